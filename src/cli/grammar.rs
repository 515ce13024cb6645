//! The commands and their flags, with help in both languages. The library reads the values.

use clap::{Arg, ArgAction, Command};
use qipan::{Lang, Puzzle};

/// Each flag: its name, its value's name (none for a switch), and its help in Chinese and English.
const FLAGS: &[(&str, &str, &str, &str)] = &[
    ("n", "N", "每种颜色的棋子数，4～100000", "Stones of each colour, 4 to 100000"),
    (
        "method",
        "METHOD",
        "解法：textbook（默认）、pattern、shortest、tait",
        "textbook (default), pattern, shortest or tait",
    ),
    (
        "symbols",
        "ABC",
        "表示白子、黑子、空位的三个字符，如 o*-",
        "Three characters for white, black and gap, such as o*-",
    ),
    ("rows", "N", "棋盘的行数，1～1000，默认 5", "Rows, 1 to 1000; 5 by default"),
    ("cols", "N", "棋盘的列数，1～1000，默认 9", "Columns, 1 to 1000; 9 by default"),
    ("from", "ROW,COL", "起点，默认是左下角 0,0", "The start; the bottom left, 0,0, by default"),
    ("to", "ROW,COL", "终点，默认是右上角", "The target; the top right by default"),
    (
        "order",
        "1234",
        "跳法的顺序：1 (+2,+1)，2 (+1,+2)，3 (-1,+2)，4 (-2,+1)",
        "Order of jumps: 1 (+2,+1), 2 (+1,+2), 3 (-1,+2), 4 (-2,+1)",
    ),
    ("blocked", "POINTS", "障碍，如 \"2,3 1,4\"", "Points not to land on, such as \"2,3 1,4\""),
    ("hobble", "", "障碍会蹩马腿", "Blocked points also hobble the knight's leg"),
    ("point", "TEMPLATE", "点的模板，可用 {row} {col} {x} {y}", "Template of a point: {row} {col} {x} {y}"),
    ("arrow", "TEXT", "两个点之间的文字", "Text between two points"),
    ("limit", "N", "只列出前 N 条路线", "List only the first N routes"),
    ("at", "ROW,COL", "count 视图里选中的点", "The chosen point of the count view"),
    ("moves", "MOVES", "play 视图里已经走的各步", "The moves made in the play view"),
    ("found", "NUMBERS", "play 视图里已经找到的路线", "The routes found in the play view"),
    (
        "step",
        "K",
        "只要第 K 步；last 是最后一步；draw 还可以用 all",
        "Step K alone, or last; draw also takes all",
    ),
    ("theme", "THEME", "图的配色：light（默认）或 dark", "Colours of a drawing: light (default) or dark"),
    ("lang", "zh|en", "提示信息的语言，默认跟随系统", "Language of messages; the locale's by default"),
    ("count", "", "只输出路线的条数", "Print the number of routes"),
    ("nth", "K", "只输出第 K 条路线，从 1 数起", "Print route K, from 1"),
    ("random", "", "等概率地随机输出一条路线", "Print a uniformly random route"),
    ("seed", "S", "--random 的随机种子", "The seed for --random"),
    ("json", "", "以 JSON 输出结论", "Print the verdict as JSON"),
    ("exact", "", "valid 也算失败（退出码 1）", "Exit 1 for valid too"),
    ("output", "FILE.svg", "写到这个文件；- 是标准输出", "The file to write; - for standard output"),
];

/// The flags whose help depends on the puzzle.
fn puzzle_flag(puzzle: Puzzle, name: &str, lang: Lang) -> Option<(&'static str, &'static str)> {
    Some(match (puzzle, name) {
        (Puzzle::Stones, "format") => (
            "FORMAT",
            lang.pick("格式：rows（默认）、step、moves、array", "rows (default), step, moves or array"),
        ),
        (Puzzle::Knight, "format") => {
            ("FORMAT", lang.pick("格式：arrows（默认）、numbered、xy", "arrows (default), numbered or xy"))
        }
        (Puzzle::Stones, "line") => (
            "TEMPLATE",
            lang.pick(
                "一行的模板，可用 {step} {step:2} {row} {move}",
                "Template of a line: {step} {step:2} {row} {move}",
            ),
        ),
        (Puzzle::Knight, "line") => (
            "TEMPLATE",
            lang.pick("一行的模板，可用 {number} {route}", "Template of a line: {number} {route}"),
        ),
        (Puzzle::Stones, "view") => {
            ("VIEW", lang.pick("视图：watch（默认）、play", "watch (default) or play"))
        }
        (Puzzle::Knight, "view") => (
            "VIEW",
            lang.pick("视图：routes（默认）、search、count、play", "routes (default), search, count or play"),
        ),
        _ => return None,
    })
}

fn flag(puzzle: Puzzle, name: &'static str, lang: Lang) -> Option<Arg> {
    let shared =
        FLAGS.iter().find(|flag| flag.0 == name).map(|(_, value, zh, en)| (*value, lang.pick(*zh, *en)));
    let (value, help) = puzzle_flag(puzzle, name, lang).or(shared)?;
    let arg = Arg::new(name).long(name).help(help);
    Some(match name {
        _ if value.is_empty() => arg.action(ArgAction::SetTrue),
        "output" => arg
            .short('o')
            .value_name(value)
            .required(true)
            .value_parser(clap::value_parser!(std::path::PathBuf)),
        "blocked" => arg.value_name(value).action(ArgAction::Append).allow_hyphen_values(true),
        _ => arg.value_name(value).allow_hyphen_values(true),
    })
}

fn puzzle_command(puzzle: Puzzle, extra: &[&'static str], lang: Lang) -> Command {
    let (name, about) = match puzzle {
        Puzzle::Stones => ("stones", lang.pick("黑白棋子的移动", "Black and white stones")),
        Puzzle::Knight => ("knight", lang.pick("马的遍历", "The knight's routes on half a xiangqi board")),
    };
    let names = extra.iter().chain(puzzle.options()).filter(|name| **name != "lang");
    Command::new(name).about(about).args(names.filter_map(|name| flag(puzzle, name, lang)))
}

fn examples(command: Command, lines: &[&str], lang: Lang) -> Command {
    command.after_help(format!("{}\n  {}", lang.pick("示例：", "Examples:"), lines.join("\n  ")))
}

const STONES_EXAMPLES: &[&str] = &[
    "echo 7 | qipan stones",
    "qipan stones --n 7 --format step",
    "qipan stones --n 100 --method shortest --format moves",
];
const KNIGHT_EXAMPLES: &[&str] =
    &["qipan knight", "qipan knight --rows 50 --cols 50 --count", "qipan knight --nth 14 --format xy"];
const CHECK_EXAMPLES: &[&str] =
    &["qipan stones --n 7 | qipan check stones -", "qipan knight | qipan check knight - --json"];
const DRAW_EXAMPLES: &[&str] =
    &["qipan draw stones --n 4 --step all -o ladder.svg", "qipan draw knight --step 14 -o route.svg"];

pub fn command(lang: Lang) -> Command {
    let for_both = |name, about, make: &dyn Fn(Puzzle) -> Command, lines| {
        let puzzles = [Puzzle::Stones, Puzzle::Knight].map(|puzzle| examples(make(puzzle), lines, lang));
        examples(Command::new(name).about(about).subcommand_required(true).subcommands(puzzles), lines, lang)
    };
    let file = Arg::new("FILE").required(true).value_parser(clap::value_parser!(std::path::PathBuf));
    let file = file.help(lang.pick("程序的输出；- 是标准输入", "The program's output; - for standard input"));
    let stones = puzzle_command(Puzzle::Stones, &[], lang).mut_arg("n", |n| {
        n.help(lang.pick(
            "每种颜色的棋子数，4～100000；不给则从标准输入读取",
            "Stones of each colour, 4 to 100000; read from standard input if absent",
        ))
    });
    let knight = puzzle_command(Puzzle::Knight, &["count", "nth", "random", "seed"], lang)
        .group(clap::ArgGroup::new("answer").args(["count", "nth", "random", "step"]))
        .mut_arg("seed", |seed| seed.requires("random"));
    let qipan = Command::new("qipan")
        .version(env!("CARGO_PKG_VERSION"))
        .about(lang.pick(
            "求解、绘制、检查两道经典的递归题",
            "Solves, draws and checks two classic recursion problems",
        ))
        .arg_required_else_help(true)
        .subcommand_required(true)
        .args_override_self(true)
        .args(flag(Puzzle::Stones, "lang", lang).map(|lang| lang.global(true)))
        .subcommand(examples(stones, STONES_EXAMPLES, lang))
        .subcommand(examples(knight, KNIGHT_EXAMPLES, lang))
        .subcommand(for_both(
            "check",
            lang.pick("检查程序的输出，找出第一处错误", "Finds the first fault in a program's output"),
            &|puzzle| puzzle_command(puzzle, &["json", "exact"], lang).arg(file.clone()),
            CHECK_EXAMPLES,
        ))
        .subcommand(for_both(
            "draw",
            lang.pick("把一步或全部步骤画成 SVG", "Draws one step, or all, as SVG"),
            &|puzzle| puzzle_command(puzzle, &["output"], lang),
            DRAW_EXAMPLES,
        ));
    examples(qipan, &[STONES_EXAMPLES[0], KNIGHT_EXAMPLES[1], CHECK_EXAMPLES[0], DRAW_EXAMPLES[1]], lang)
}
