//! The commands and their flags, with help in both languages. The library reads the values.

use super::judge::USUAL_SECONDS;
use clap::{Arg, ArgAction, Command};
use qipan::schema::{Declaration, Kind};
use qipan::stones::{MAX_N, MIN_N};
use qipan::{Lang, Puzzle, say};
use std::ffi::OsString;
use std::path::PathBuf;

/// A flag with no value.
fn switch(name: &'static str, help: &str) -> Arg {
    Arg::new(name).long(name).help(help.to_owned()).action(ArgAction::SetTrue)
}

fn valued(name: &'static str, value: &str, help: &str) -> Arg {
    Arg::new(name).long(name).help(help.to_owned()).value_name(value.to_owned()).allow_hyphen_values(true)
}

/// The flag of one of a puzzle's options.
fn flag(option: &Declaration, lang: Lang) -> Arg {
    let help = option.describe(lang);
    let value = match option.kind {
        Kind::Switch => return switch(option.name, &help),
        Kind::Whole { .. } | Kind::Count => "N",
        Kind::Counts | Kind::Cells => lang.pick("数", "NUMBERS"),
        Kind::Point => lang.pick("行,列", "ROW,COL"),
        Kind::Points => lang.pick("点", "POINTS"),
        Kind::Order => "1234",
        Kind::Text | Kind::Input => lang.pick("文字", "TEXT"),
        Kind::Template => lang.pick("模板", "TEMPLATE"),
        Kind::Step => "K",
        Kind::Language => "zh|en",
        _ => &lang.pick("名称".into(), option.name.to_uppercase()),
    };
    let flag = valued(option.name, value, &help);
    if option.name == "blocked" { flag.action(ArgAction::Append) } else { flag }
}

/// The flags that make `qipan knight` print one line.
fn answer_flags(lang: Lang) -> [Arg; 4] {
    [
        switch("count", lang.pick("只输出路线的条数", "Print the number of routes")),
        valued("nth", "K", lang.pick("只输出第 K 条路线，从 1 数起", "Print route K, from 1")),
        switch("random", lang.pick("等概率地随机输出一条路线", "Print a uniformly random route")),
        valued("seed", "S", lang.pick("--random 的随机种子", "The seed for --random")).requires("random"),
    ]
}

fn check_flags(lang: Lang) -> [Arg; 3] {
    let file = Arg::new("FILE")
        .value_name(lang.pick("文件", "FILE"))
        .required(true)
        .value_parser(clap::value_parser!(PathBuf));
    [
        switch("json", lang.pick("以 JSON 输出结论", "Print the verdict as JSON")),
        switch("exact", lang.pick("valid 也算失败（退出码 1）", "Exit 1 for valid too")),
        file.help(lang.pick("程序的输出；- 是标准输入", "The program's output; - for standard input")),
    ]
}

fn draw_flags(lang: Lang) -> [Arg; 1] {
    let output = Arg::new("output")
        .long("output")
        .short('o')
        .value_name(lang.pick("文件.svg", "FILE.svg"))
        .required(true);
    let help = lang.pick("写到这个文件；- 是标准输出", "The file to write; - for standard output");
    [output.help(help).value_parser(clap::value_parser!(PathBuf))]
}

fn problem_operand(lang: Lang) -> Arg {
    let help = lang.pick("题目，见 qipan problems", "The problem, as qipan problems names it");
    Arg::new("PROBLEM").value_name(lang.pick("题目", "PROBLEM")).required(true).help(help)
}

fn tests_command(lang: Lang) -> Command {
    let folder = Arg::new("output")
        .long("output")
        .short('o')
        .value_name(lang.pick("文件夹", "FOLDER"))
        .required(true)
        .help(
            lang.pick("写到这个文件夹；不会覆盖已有的文件", "The folder to write in; no file is overwritten"),
        )
        .value_parser(clap::value_parser!(PathBuf));
    Command::new("tests")
        .about(lang.pick(
            "写出一道题的测试数据（1.in、1.out……）和标程。数据是 qipan 自己准备的",
            "Writes qipan's own tests of a problem as 1.in, 1.out…, with a model solution",
        ))
        .args([problem_operand(lang), folder])
        .arg(valued(
            "most",
            "N",
            lang.pick(
                "只要 N 组，从第一组到最后一组均匀选取，文件名是 01.in、02.in……",
                "Only N tests, spread from the first to the last, as 01.in, 02.in…",
            ),
        ))
        .arg(switch("data-only", lang.pick("不写标程和说明", "Write no model solution and no statement")))
}

fn judge_command(lang: Lang) -> Command {
    let program =
        Arg::new("COMMAND").value_name(lang.pick("命令", "COMMAND")).required(true).last(true).num_args(1..);
    let seconds = say!(
        lang,
        "每组输入的时限，默认 {USUAL_SECONDS} 秒",
        "The time limit for each input; {USUAL_SECONDS} by default"
    );
    Command::new("judge")
        .about(lang.pick(
            "用一道题的全部输入评测任意语言的程序。程序以你的身份运行，没有沙箱",
            "Judges a program in any language on a problem's inputs. It runs as you, with no sandbox",
        ))
        .arg(problem_operand(lang).help(lang.pick(
            "题目，见 qipan problems；或者一个放着 1.in、1.out……的文件夹",
            "The problem, as qipan problems names it; or a folder with 1.in, 1.out…",
        )))
        .arg(switch("json", lang.pick("以 JSON 输出结论", "Print the verdict as JSON")))
        .arg(valued("seconds", "S", &seconds))
        .arg(
            program
                .help(lang.pick("运行程序的命令", "The command that runs the program"))
                .value_parser(clap::value_parser!(OsString)),
        )
}

fn is_language(option: &&Declaration) -> bool {
    option.kind == Kind::Language
}

/// A puzzle's command, with some flags of its `own` before those of the puzzle's options.
fn puzzle_command(puzzle: Puzzle, own: &[Arg], lang: Lang) -> Command {
    let about = match puzzle {
        Puzzle::Stones => lang.pick("黑白棋子的移动", "Black and white stones"),
        Puzzle::Knight => lang.pick("马的遍历", "The knight's routes on half a xiangqi board"),
    };
    let options = puzzle.schema().iter().filter(|option| !is_language(option));
    Command::new(puzzle.name()).about(about).args(own).args(options.map(|option| flag(option, lang)))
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
const CHECK_EXAMPLES: &[&str] = &[
    "qipan stones --n 7 | qipan check stones -",
    "qipan knight | qipan check knight - --json",
    "qipan check knight out.txt --problem luogu-1644 --input \"6 10\"",
];
const JUDGE_EXAMPLES: &[&str] = &[
    "qipan judge luogu-1259 -- qipan stones",
    "qipan judge luogu-1644 --json --seconds 5 -- qipan knight --problem luogu-1644",
];
const TESTS_EXAMPLES: &[&str] =
    &["qipan tests luogu-1259 -o tests", "qipan tests luogu-1443 --most 20 --data-only -o data"];
const DRAW_EXAMPLES: &[&str] =
    &["qipan draw stones --n 4 --step all -o ladder.svg", "qipan draw knight --step 14 -o route.svg"];

pub fn command(lang: Lang) -> Command {
    let for_both = |name, about, make: &dyn Fn(Puzzle) -> Command, lines| {
        let puzzles = [Puzzle::Stones, Puzzle::Knight].map(|puzzle| examples(make(puzzle), lines, lang));
        examples(Command::new(name).about(about).subcommand_required(true).subcommands(puzzles), lines, lang)
    };
    let stones = puzzle_command(Puzzle::Stones, &[], lang).mut_arg("n", |n| {
        n.help(say!(
            lang,
            "每种颜色的棋子数，{MIN_N}～{MAX_N}；不给则从标准输入读取",
            "Stones of each colour, {MIN_N} to {MAX_N}; read from standard input if absent",
        ))
    });
    let knight = puzzle_command(Puzzle::Knight, &answer_flags(lang), lang)
        .group(clap::ArgGroup::new("answer").args(["count", "nth", "random", "step"]));
    let language =
        Puzzle::Stones.schema().iter().find(is_language).map(|option| flag(option, lang).global(true));
    let qipan = Command::new("qipan")
        .version(env!("CARGO_PKG_VERSION"))
        .about(lang.pick(
            "求解、绘制、检查两道经典的递归题",
            "Solves, draws and checks two classic recursion problems",
        ))
        .arg_required_else_help(true)
        .subcommand_required(true)
        .args_override_self(true)
        .args(language)
        .subcommand(examples(stones, STONES_EXAMPLES, lang))
        .subcommand(examples(knight, KNIGHT_EXAMPLES, lang))
        .subcommand(for_both(
            "check",
            lang.pick("检查程序的输出，找出第一处错误", "Finds the first fault in a program's output"),
            &|puzzle| puzzle_command(puzzle, &check_flags(lang), lang),
            CHECK_EXAMPLES,
        ))
        .subcommand(for_both(
            "draw",
            lang.pick("把一步或全部步骤画成 SVG", "Draws one step, or all, as SVG"),
            &|puzzle| puzzle_command(puzzle, &draw_flags(lang), lang),
            DRAW_EXAMPLES,
        ))
        .subcommand(examples(judge_command(lang), JUDGE_EXAMPLES, lang))
        .subcommand(examples(tests_command(lang), TESTS_EXAMPLES, lang))
        .subcommand(
            Command::new("problems").about(lang.pick("列出内置的题目", "Lists the built-in problems")),
        );
    examples(qipan, &[STONES_EXAMPLES[0], KNIGHT_EXAMPLES[1], CHECK_EXAMPLES[0], DRAW_EXAMPLES[1]], lang)
}
