//! Every option, view, format and default.

use super::{Choice, Declaration, Kind, Role, choice, option, sampled};

pub(crate) const N: Declaration =
    option("n", Role::Rule, Kind::Whole { least: 4, most: 100_000, default: 7 })
        .help("每种颜色的棋子数", "Stones of each colour");

pub(crate) const METHODS: [Choice; 4] =
    [choice("textbook"), choice("pattern"), choice("shortest"), choice("tait")];
pub(crate) const STONES_VIEWS: [Choice; 2] = [choice("watch"), choice("play")];
pub(crate) const STONES_FORMATS: [Choice; 4] = [
    sampled("rows", "oooo****--"),
    sampled("step", "step 0:oooo****--"),
    sampled("moves", "4,5-->9,10"),
    sampled("array", "[1, 1, 0, 0, 2, 2]"),
];

pub(crate) const STONES: [Declaration; 13] = [
    N,
    option("method", Role::Method, Kind::OneOf(&METHODS)).help("解法", "The method"),
    option("format", Role::Spelling, Kind::OneOf(&STONES_FORMATS)).help("格式", "The format"),
    option("line", Role::Spelling, Kind::Template).help(
        "一行的模板，可用 {step} {step:2} {row} {move}",
        "Template of a line: {step} {step:2} {row} {move}",
    ),
    option("symbols", Role::Spelling, Kind::Text).help(
        "表示白子、黑子、空位的三个字符，如 o*-",
        "Three characters for white, black and gap, such as o*-",
    ),
    option("view", Role::View, Kind::OneOf(&STONES_VIEWS)).help("视图", "The view"),
    option("moves", Role::Game, Kind::Cells)
        .help("play 视图里已经走的各步", "The left cells of the moves made in the play view"),
    problem(&STONES_PROBLEMS),
    INPUT,
    ENCODING,
    STEP,
    THEME,
    LANG,
];

pub(crate) const ROWS: Declaration =
    option("rows", Role::Rule, Kind::Whole { least: 1, most: 1000, default: 5 }).help("棋盘的行数", "Rows");
pub(crate) const COLS: Declaration =
    option("cols", Role::Rule, Kind::Whole { least: 1, most: 1000, default: 9 })
        .help("棋盘的列数", "Columns");

pub(crate) const KNIGHT_VIEWS: [Choice; 4] =
    [choice("routes"), choice("search"), choice("count"), choice("play")];
pub(crate) const KNIGHT_FORMATS: [Choice; 3] =
    [sampled("arrows", "0,0->2,1"), sampled("numbered", "1:  0,0-->2,1"), sampled("xy", "(1,1)->(2,3)")];

pub(crate) const KNIGHT: [Declaration; 22] = [
    ROWS,
    COLS,
    option("from", Role::Rule, Kind::Point)
        .help("起点，默认是左下角 0,0", "The start; the bottom left, 0,0, by default"),
    option("to", Role::Rule, Kind::Point).help("终点，默认是右上角", "The target; the top right by default"),
    option("order", Role::Rule, Kind::Order).help(
        "方向的顺序：1 (+2,+1)，2 (+1,+2)，3 (-1,+2)，4 (-2,+1)",
        "Order of jumps: 1 (+2,+1), 2 (+1,+2), 3 (-1,+2), 4 (-2,+1)",
    ),
    option("blocked", Role::Rule, Kind::Points)
        .help("障碍，如 \"2,3 1,4\"", "Points not to land on, such as \"2,3 1,4\""),
    option("hobble", Role::Rule, Kind::Switch)
        .help("障碍会蹩马腿", "Blocked points also hobble the knight's leg"),
    option("format", Role::Spelling, Kind::OneOf(&KNIGHT_FORMATS)).help("格式", "The format"),
    option("line", Role::Spelling, Kind::Template)
        .help("一行的模板，可用 {number} {route}", "Template of a line: {number} {route}"),
    option("point", Role::Spelling, Kind::Template)
        .help("点的模板，可用 {row} {col} {x} {y}", "Template of a point: {row} {col} {x} {y}"),
    option("arrow", Role::Spelling, Kind::Text).help("两个点之间的文字", "Text between two points"),
    option("limit", Role::Spelling, Kind::Count).help("只列出前 N 条路线", "List only the first N routes"),
    option("view", Role::View, Kind::OneOf(&KNIGHT_VIEWS)).help("视图", "The view"),
    option("at", Role::Game, Kind::Point).help("count 视图里选中的点", "The chosen point of the count view"),
    option("moves", Role::Game, Kind::Points)
        .help("play 视图里已经跳到的各点", "The points jumped to in the play view"),
    option("found", Role::Game, Kind::Counts)
        .help("play 视图里已经找到的路线", "The numbers of the routes found in the play view"),
    problem(&KNIGHT_PROBLEMS),
    INPUT,
    ENCODING,
    STEP,
    THEME,
    LANG,
];

/// What each problem is stands in `exercise/table.rs`.
pub(crate) const STONES_PROBLEMS: [Choice; 3] =
    [choice("luogu-1259"), choice("ybt-1327"), choice("stones-moves")];
pub(crate) const KNIGHT_PROBLEMS: [Choice; 3] =
    [choice("ybt-5.5"), choice("luogu-1644"), choice("codevs-1219")];

const fn problem(choices: &'static [Choice]) -> Declaration {
    option("problem", Role::Problem, Kind::Optional(choices)).help("评测系统上的题目", "A judge's problem")
}

const INPUT: Declaration = option("input", Role::Problem, Kind::Input)
    .help("这道题的输入，照键盘上输入的样子写", "The problem's input, as typed");
const ENCODING: Declaration = option("encoding", Role::Problem, Kind::Text).help(
    "要检查的文件的编码，如 gbk；默认看字节顺序标记，没有则是 UTF-8",
    "The encoding of a file to check, such as gbk; its byte-order mark's by default, else UTF-8",
);

pub(crate) const STEP: Declaration = option("step", Role::Common, Kind::Step).help(
    "只要第 K 步；last 是最后一步；画图时还可以用 all",
    "Step K alone, or last; a drawing also takes all",
);

pub(crate) const THEMES: [Choice; 2] = [choice("light"), choice("dark")];
const THEME: Declaration =
    option("theme", Role::Common, Kind::OneOf(&THEMES)).help("图的配色", "Colours of a drawing");

pub(crate) const LANGUAGES: [Choice; 2] = [choice("zh"), choice("en")];
pub(crate) const LANG: Declaration = option("lang", Role::Common, Kind::Language)
    .help("提示信息的语言，默认跟随系统", "Language of messages; the locale's by default");

/// An element's attributes, beside its puzzle's options and `step`.
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) mod player {
    use super::{Choice, Declaration, Kind, Role, choice, option};

    const THEMES: [Choice; 3] = [choice("auto"), choice("light"), choice("dark")];
    const SPEEDS: [Choice; 7] =
        [choice("1"), choice("0.25"), choice("0.5"), choice("2"), choice("4"), choice("8"), choice("16")];
    const CONTROL_SETS: [Choice; 3] = [choice("full"), choice("player"), choice("none")];
    const PANEL_NAMES: [Choice; 5] =
        [choice("steps"), choice("code"), choice("tree"), choice("chart"), choice("output")];

    pub const THEME: Declaration = option("theme", Role::Layout, Kind::OneOf(&THEMES));
    pub const AUTOPLAY: Declaration = option("autoplay", Role::Playback, Kind::Switch);
    pub const LOOP: Declaration = option("loop", Role::Playback, Kind::Switch);
    pub const SPEED: Declaration = option("speed", Role::Playback, Kind::OneOf(&SPEEDS));
    pub const CONTROLS: Declaration = option("controls", Role::Layout, Kind::OneOf(&CONTROL_SETS));
    pub const PANELS: Declaration = option("panels", Role::Layout, Kind::AnyOf(&PANEL_NAMES));

    pub const ALL: [Declaration; 6] = [THEME, AUTOPLAY, LOOP, SPEED, CONTROLS, PANELS];
}

/// The keys of a link that are the page's own.
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) mod page {
    use super::{Choice, Declaration, Kind, LANG, Role, choice, option, player};

    const PUZZLES: [Choice; 2] = [choice("stones"), choice("knight")];
    const OFF_OR_ON: [Choice; 2] = [choice("0"), choice("1")];

    pub const ALL: [Declaration; 11] = [
        option("puzzle", Role::Layout, Kind::OneOf(&PUZZLES)),
        LANG,
        player::THEME,
        option("bare", Role::Layout, Kind::OneOf(&OFF_OR_ON)),
        option("check", Role::Layout, Kind::OneOf(&OFF_OR_ON)),
        option("lab", Role::Layout, Kind::OneOf(&OFF_OR_ON)),
        option("stepping", Role::Layout, Kind::OneOf(&OFF_OR_ON)),
        option("viewing", Role::Layout, Kind::OneOf(&OFF_OR_ON)),
        option("practice", Role::Layout, Kind::OneOf(&OFF_OR_ON)),
        option("sheet", Role::Layout, Kind::OneOf(&OFF_OR_ON)),
        option("key", Role::Layout, Kind::OneOf(&OFF_OR_ON)),
    ];

    /// Which round of questions, or which worksheet.
    pub const SEED: Declaration =
        option("seed", Role::Layout, Kind::Whole { least: 0, most: 999_999_999, default: 1 });
    /// A link with none is from before there was a second.
    pub const EDITION: Declaration =
        option("edition", Role::Layout, Kind::Whole { least: 1, most: 2, default: 1 });
}
