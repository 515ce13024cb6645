//! The command line: arguments in, text out, and an exit code.

mod answer;
mod check;
mod folder;
mod grammar;
mod help;
mod homework;
mod judge;
mod output;
mod problems;
mod process;

use clap::ArgMatches;
use clap::error::{ContextKind, ErrorKind};
use qipan::figure::Figure;
use qipan::{Lang, OptionError, Options, Puzzle, say};
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Why a command did not finish.
enum Failure {
    /// Bad options or input.
    Usage(String),
    /// The answer could not be written.
    Write(io::Error),
}

impl From<OptionError> for Failure {
    fn from(error: OptionError) -> Self {
        Failure::Usage(error.message)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Failure::Write(error)
    }
}

/// Writes to standard error, which may be closed without that being a reason to stop.
fn note(message: &str) {
    let _ = writeln!(io::stderr(), "qipan: {message}");
}

/// Why a file could not be read or written. The system says so in English, so Chinese has its own words.
fn explain_io(error: &io::Error, lang: Lang) -> String {
    match (lang, error.kind(), error.raw_os_error()) {
        (Lang::En, ..) | (.., None) => error.to_string(),
        (_, io::ErrorKind::NotFound, _) => "找不到这个文件或文件夹".into(),
        (_, io::ErrorKind::PermissionDenied, _) => "没有权限".into(),
        (_, io::ErrorKind::IsADirectory, _) => "这是文件夹，不是文件".into(),
        (_, io::ErrorKind::StorageFull, _) => "磁盘已满".into(),
        (.., Some(code)) => format!("系统错误 {code}"),
    }
}

/// The language of `--lang`, found before parsing so that help and errors can use it.
fn language(arguments: &[String]) -> Lang {
    let after_flag = arguments.windows(2).filter(|pair| pair[0] == "--lang").map(|pair| pair[1].clone());
    let joined = arguments.iter().filter_map(|argument| argument.strip_prefix("--lang=").map(String::from));
    Lang::of_locale(&after_flag.chain(joined).next_back().or_else(locale).unwrap_or_default())
}

/// The user's locale. macOS and Windows keep theirs in the system's settings, which these variables outrank.
fn locale() -> Option<String> {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    variable("LANGUAGE").or_else(|| variable("LC_ALL")).or_else(sys_locale::get_locale)
}

pub fn run() -> ExitCode {
    let raw: Vec<OsString> = std::env::args_os().collect();
    // What follows `--` is not for qipan.
    let arguments: Vec<String> = raw
        .iter()
        .skip(1)
        .take_while(|word| *word != "--")
        .map(|word| word.to_string_lossy().into())
        .collect();
    let lang = language(&arguments);
    let command = arguments
        .iter()
        .find(|word| ["stones", "knight", "check", "draw", "judge", "tests"].contains(&word.as_str()));
    // Under `check` and `judge`, 1 and 2 are verdicts.
    let (usage, failed) =
        if command.is_some_and(|word| word == "check" || word == "judge") { (3, 3) } else { (2, 1) };
    let result = match help::translate(grammar::command(lang), lang).try_get_matches_from(raw) {
        Ok(matches) => dispatch(&matches, lang),
        Err(error) if matches!(error.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) => {
            error.print().map(|()| 0).map_err(Failure::Write)
        }
        Err(error) => Err(Failure::Usage(explain(&error, &arguments, lang))),
    };
    ExitCode::from(result.unwrap_or_else(|failure| match failure {
        Failure::Write(error) if error.kind() == io::ErrorKind::BrokenPipe => 0,
        Failure::Write(error) => {
            let error = explain_io(&error, lang);
            note(&say!(lang, "无法写出结果：{error}", "cannot write the output: {error}"));
            failed
        }
        Failure::Usage(message) => {
            note(&message);
            usage
        }
    }))
}

/// Clap's error in qipan's own words, where it is about one flag.
fn explain(error: &clap::Error, arguments: &[String], lang: Lang) -> String {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (culprit, other) = (context(ContextKind::InvalidArg), context(ContextKind::PriorArg));
    let puzzle = arguments.iter().find_map(|word| puzzle_named(word));
    match (error.kind(), culprit.strip_prefix("--"), puzzle) {
        (ErrorKind::UnknownArgument, Some(name), Some(puzzle)) => {
            OptionError::unknown(lang, name, puzzle.options()).message
        }
        (ErrorKind::UnknownArgument, None, Some(puzzle)) => {
            let example = if puzzle == Puzzle::Stones { "--n 7" } else { "--blocked \"2,3 1,4\"" };
            say!(
                lang,
                "多出了“{culprit}”。选项要写成 {example} 这样；开关后面不带值。",
                "unexpected \"{culprit}\". Write an option as in {example}; a switch takes no value."
            )
        }
        (ErrorKind::InvalidValue, ..) => {
            say!(lang, "{culprit} 后面缺少值。", "{culprit} needs a value, and none was given.")
        }
        (ErrorKind::MissingRequiredArgument, ..) => {
            say!(lang, "还缺少 {culprit}。", "{culprit} is required.")
        }
        (ErrorKind::ArgumentConflict, ..) => {
            say!(lang, "{culprit} 不能和 {other} 同时使用。", "{culprit} cannot be used with {other}.")
        }
        (ErrorKind::InvalidSubcommand, ..) => {
            let word = context(ContextKind::InvalidSubcommand);
            say!(
                lang,
                "没有“{word}”这个命令。用 --help 可以看到全部命令。",
                "unknown command \"{word}\". --help lists them."
            )
        }
        (ErrorKind::MissingSubcommand, ..) => {
            let commands = context(ContextKind::ValidSubcommand);
            say!(lang, "还缺少一个命令：{commands}。", "a command is required: {commands}.")
        }
        (ErrorKind::UnknownArgument, ..) => {
            say!(
                lang,
                "这里不能用“{culprit}”。用 --help 可以看到用法。",
                "unexpected \"{culprit}\". --help shows the usage."
            )
        }
        (ErrorKind::TooManyValues, ..) => {
            say!(lang, "{culprit} 是开关，后面不带值。", "{culprit} is a switch, and takes no value.")
        }
        (ErrorKind::InvalidUtf8, ..) => {
            say!(lang, "有一个参数不是 UTF-8 文字。", "an argument is not UTF-8.")
        }
        _ => error.render().to_string().trim_start_matches("error: ").trim_end().into(),
    }
}

fn puzzle_named(word: &str) -> Option<Puzzle> {
    [Puzzle::Stones, Puzzle::Knight].into_iter().find(|puzzle| puzzle.name() == word)
}

fn dispatch(matches: &ArgMatches, lang: Lang) -> Result<u8, Failure> {
    let path: Vec<_> = std::iter::successors(matches.subcommand(), |(_, inner)| inner.subcommand()).collect();
    let ((command, _), (name, flags)) = (path[0], path[path.len() - 1]);
    let puzzle = match puzzle_named(name) {
        Some(puzzle) => puzzle,
        None if command == "judge" => return judge::print(flags, lang),
        None if command == "tests" => return homework::write(flags, lang).map(|()| 0),
        None => return Ok(output::print(&problems::table(lang)).map(|()| 0)?),
    };
    let options = with_flags(Options::from([("lang", lang.code())]), flags, puzzle.options());
    match command {
        "check" => check::print(puzzle, &options, flags),
        "draw" => draw(&Figure::new(puzzle, &options)?, flags).map(|()| 0),
        _ => answer::print(puzzle, options, flags).map(|()| 0),
    }
}

/// The options, with each of the named flags that was given.
fn with_flags(options: Options, flags: &ArgMatches, names: &[&str]) -> Options {
    names.iter().fold(options, |options, name| {
        match (flags.try_get_many::<String>(name), flags.try_get_one(name)) {
            (Ok(Some(values)), _) => options.with(name, &values.cloned().collect::<Vec<_>>().join(" ")),
            (_, Ok(Some(true))) => options.with(name, "1"),
            _ => options,
        }
    })
}

/// The file that a flag names; none for `-`.
fn file<'a>(flags: &'a ArgMatches, name: &str) -> Option<&'a Path> {
    flags.get_one::<PathBuf>(name).map(PathBuf::as_path).filter(|path| *path != Path::new("-"))
}

fn draw(figure: &Figure, flags: &ArgMatches) -> Result<(), Failure> {
    let (lang, ending) = (figure.options().lang(), file(flags, "output").and_then(Path::extension));
    if let Some(ending) = ending.filter(|ending| {
        ["png", "gif", "jpg", "jpeg", "pdf"].iter().any(|other| ending.eq_ignore_ascii_case(other))
    }) {
        let expected = lang.pick(
            " svg 文件（PNG 和 GIF 可以在网页的“分享”里下载）",
            "an svg file (the page's Share makes PNG and GIF)",
        );
        return Err(OptionError::expected(lang, "output", expected, &ending.to_string_lossy()).into());
    }
    let svg = figure.svg()?;
    answer::warn(figure);
    match file(flags, "output") {
        Some(path) => std::fs::write(path, svg)
            .map_err(|error| io::Error::other(format!("{}: {}", path.display(), explain_io(&error, lang))))?,
        None => output::print(&svg)?,
    }
    Ok(())
}
