//! `qipan judge`.

use super::process::{self, Ending, INTERRUPTED, Run};
use super::{Failure, check, explain_io, folder};
use clap::ArgMatches;
use indicatif::{ProgressBar, ProgressStyle};
use qipan::answer::text::TextAnswer;
use qipan::answer::{Answer, Comparison, Pattern};
use qipan::judge::{Tally, Verdict, name_file, name_input};
use qipan::phrase::{Phrase, phrase};
use qipan::problems::folder::Folder;
use qipan::problems::{self, Problem, on_one_line};
use qipan::{Lang, OptionError, say};
use serde::Serialize;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::Path;
use std::sync::atomic::Ordering;
use std::time::Duration;

pub const USUAL_SECONDS: f64 = 2.0;
const MOST_SECONDS: f64 = 3600.0;

/// The most characters that are quoted of what a program wrote to standard error.
const QUOTED: usize = 200;

#[derive(Serialize)]
struct Judgement {
    verdict: Verdict,
    input: Option<String>,
    output_line: Option<usize>,
    message: String,
}

/// What a program is judged on.
enum Tests {
    BuiltIn(&'static dyn Problem, Vec<String>),
    Folder(Folder),
}

impl Tests {
    fn read(flags: &ArgMatches, lang: Lang) -> Result<Tests, Failure> {
        let word = flags.get_one::<String>("PROBLEM").map_or("", String::as_str);
        match read_problem(flags, lang) {
            Ok(problem) => Ok(Tests::BuiltIn(problem, problem.tests())),
            Err(_) if Path::new(word).is_dir() => Ok(Tests::Folder(folder::read(Path::new(word), lang)?)),
            Err(_) if word.to_ascii_lowercase().ends_with(".zip") => Err(Failure::Usage(say!(
                lang,
                "{word} 是压缩包。请先解压，再给出那个文件夹。",
                "{word} is an archive. Unpack it, and name its folder."
            ))),
            Err(error) => {
                let nor = lang.pick("也没有这个文件夹。", "There is no such folder either.");
                Err(Failure::Usage(lang.then(&error.message, nor)))
            }
        }
    }

    fn seconds(&self) -> Option<f64> {
        if let Tests::Folder(folder) = self { folder.about.rules.seconds } else { None }
    }

    /// Each test as the JSON has it, and as a sentence names it.
    fn names(&self, lang: Lang) -> Vec<(String, String)> {
        match self {
            Tests::BuiltIn(_, inputs) => {
                inputs.iter().map(|input| (on_one_line(input), name_input(input, lang))).collect()
            }
            Tests::Folder(folder) => {
                folder.tests.iter().map(|test| (test.name.to_string(), name_file(&test.name, lang))).collect()
            }
        }
    }

    fn answer(&self, index: usize) -> Box<dyn Answer> {
        match self {
            Tests::BuiltIn(problem, inputs) => {
                problem.answer(&inputs[index]).expect("a problem's own inputs are good")
            }
            Tests::Folder(Folder { about, tests, .. }) => {
                let expected = tests[index].output.as_ref().map(|(_, text)| &**text);
                Box::new(TextAnswer::by_rules(&tests[index].input, expected, about.rules.clone()))
            }
        }
    }
}

fn read_seconds(flags: &ArgMatches, tests: &Tests, lang: Lang) -> Result<f64, OptionError> {
    let Some(text) = flags.get_one::<String>("seconds") else {
        return Ok(tests.seconds().unwrap_or(USUAL_SECONDS));
    };
    text.trim().parse().ok().filter(|seconds| *seconds > 0.0 && *seconds <= MOST_SECONDS).ok_or_else(|| {
        let expected = say!(
            lang,
            "大于 0、不超过 {MOST_SECONDS} 的秒数",
            "a number of seconds above 0, up to {MOST_SECONDS}"
        );
        OptionError::expected(lang, "seconds", &expected, text)
    })
}

pub fn read_problem(flags: &ArgMatches, lang: Lang) -> Result<&'static dyn Problem, OptionError> {
    problems::read(flags.get_one::<String>("PROBLEM").map_or("", String::as_str), lang)
}

fn assess(answer: &dyn Answer, run: &Run, seconds: f64) -> Comparison {
    match run.ending {
        Ending::Exited(status) if status.success() => {
            answer.compare(run.output.as_bytes()).expect("a problem knows its answer")
        }
        Ending::Exited(status) => {
            let Phrase(zh, en) = match status.code() {
                Some(code) => phrase!("退出码 {code}", "exit code {code}"),
                None => phrase!("被系统终止", "{status}"),
            };
            let problem = phrase!("程序没有正常结束（{zh}）。", "The program did not end normally ({en}).");
            let last = run.errors.lines().rfind(|line| !line.trim().is_empty()).map(|line| {
                let line: String = line.chars().filter(|c| !c.is_control()).take(QUOTED).collect();
                phrase!("它的最后一条错误信息是“{line}”。", "Its last error was \"{line}\".")
            });
            Comparison::new(Verdict::Crashed, problem.then(&last.unwrap_or_default()))
        }
        Ending::TooMuchOutput => {
            let megabytes = answer.most_output() >> 20;
            let message = phrase!(
                "输出超过了 {megabytes} MB，远比答案长。",
                "It printed over {megabytes} MB, far more than the answer."
            );
            Comparison::new(Verdict::Crashed, message)
        }
        Ending::OutOfTime | Ending::Interrupted => {
            let problem =
                phrase!("程序在 {seconds} 秒内没有结束。", "The program did not end within {seconds} s.");
            Comparison::new(Verdict::TooSlow, problem.then(&answer.cost_of_search().unwrap_or_default()))
        }
    }
}

/// What a program's outputs on other inputs show of its wrong number.
fn find_pattern(answer: &dyn Answer, output: String, run: impl Fn(&str) -> Option<Run>) -> Option<Phrase> {
    let mut outputs = BTreeMap::from([(answer.input().into(), output)]);
    loop {
        match answer.pattern(&outputs) {
            Pattern::Needs(input) => outputs.insert(input.clone(), run(&input)?.output),
            Pattern::Found(message) => return Some(message),
            Pattern::None => return None,
        };
    }
}

/// Prints the verdict, and returns its exit code.
pub fn print(flags: &ArgMatches, lang: Lang) -> Result<u8, Failure> {
    let tests = Tests::read(flags, lang)?;
    let seconds = read_seconds(flags, &tests, lang)?;
    let command: Vec<OsString> = flags.get_many("COMMAND").into_iter().flatten().cloned().collect();
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))
        .map_err(|error| Failure::Usage(error.to_string()))?;
    let limit = Duration::from_secs_f64(seconds);
    let run = |input: &str, most_output| match process::run(&command, input, limit, most_output) {
        Ok(Run { ending: Ending::Interrupted, .. }) => {
            Err(Failure::Usage(say!(lang, "已中断。", "interrupted.")))
        }
        Ok(run) => Ok(run),
        Err(error) => {
            let (name, error) = (command[0].to_string_lossy(), explain_io(&error, lang));
            Err(Failure::Usage(say!(lang, "无法运行 {name}：{error}", "cannot run {name}: {error}")))
        }
    };

    let names = tests.names(lang);
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {msg}").expect("the template is valid");
    let bar = ProgressBar::new(names.len() as u64)
        .with_style(style)
        .with_finish(indicatif::ProgressFinish::AndClear);
    let (mut tally, mut results) = (Tally::default(), Vec::new());
    for (index, (label, _)) in names.iter().enumerate() {
        bar.set_message(label.clone());
        let answer = &*tests.answer(index);
        let ended = run(answer.input(), answer.most_output())?;
        let mut result = assess(answer, &ended, seconds);
        if result.bare_message.is_some() {
            let pattern = find_pattern(answer, ended.output, |other| run(other, answer.most_output()).ok());
            result.message = pattern.unwrap_or(result.message);
        }
        tally.add(result.verdict);
        results.push(result);
        bar.inc(1);
        if tally.failure().is_some() {
            break;
        }
    }
    bar.finish_and_clear();

    let shown = tally.shown().map(|index| &results[index]);
    let (message, difference) =
        shown.map(|result| (result.message.say(lang), result.difference.clone())).unwrap_or_default();
    let judgement = Judgement {
        verdict: tally.verdict(),
        input: tally.shown().map(|index| names[index].0.clone()),
        output_line: difference.line,
        message: tally.describe_by(names.len(), &|index| names[index].1.clone(), (message, false), lang),
    };
    check::announce(&match flags.get_flag("json") {
        true => check::in_json(&judgement)?,
        false => check::describe(judgement.verdict.name(), &judgement.message, &difference, lang),
    })?;
    Ok(match judgement.verdict {
        Verdict::Accepted | Verdict::Valid => 0,
        Verdict::Format => 2,
        _ => 1,
    })
}
