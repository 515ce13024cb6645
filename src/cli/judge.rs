//! `qipan judge`.

use super::process::{self, Ending, INTERRUPTED, Run};
use super::{Failure, check, explain_io};
use clap::ArgMatches;
use indicatif::{ProgressBar, ProgressStyle};
use qipan::check::Reason;
use qipan::exercise::Exercise;
use qipan::judge::{Case, Finding, MAX_OUTPUT_BYTES, Tally, Verdict};
use qipan::{Lang, OptionError, Options, Puzzle, say};
use serde::Serialize;
use std::ffi::OsString;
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

fn read_seconds(flags: &ArgMatches, lang: Lang) -> Result<f64, OptionError> {
    let Some(text) = flags.get_one::<String>("seconds") else { return Ok(USUAL_SECONDS) };
    text.trim().parse().ok().filter(|seconds| *seconds > 0.0 && *seconds <= MOST_SECONDS).ok_or_else(|| {
        let expected = say!(
            lang,
            "大于 0、不超过 {MOST_SECONDS} 的秒数",
            "a number of seconds above 0, up to {MOST_SECONDS}"
        );
        OptionError::expected(lang, "seconds", &expected, text)
    })
}

pub fn read_problem(flags: &ArgMatches, lang: Lang) -> Result<&'static Exercise, OptionError> {
    let name = flags.get_one::<String>("PROBLEM").map_or("", String::as_str);
    let options = Options::from([("problem", name), ("lang", lang.code())]);
    let named =
        Exercise::named(Puzzle::Stones, &options).or_else(|_| Exercise::named(Puzzle::Knight, &options))?;
    Ok(named.expect("a problem is named"))
}

fn assess(case: &Case, run: &Run, seconds: f64, lang: Lang) -> Finding {
    match run.ending {
        Ending::Exited(status) if status.success() => case.check(&run.output, lang),
        Ending::Exited(status) => {
            let how = match status.code() {
                Some(code) => say!(lang, "退出码 {code}", "exit code {code}"),
                None => say!(lang, "被系统终止", "{status}"),
            };
            let problem =
                say!(lang, "程序没有正常结束（{how}）。", "The program did not end normally ({how}).");
            let last = run.errors.lines().rfind(|line| !line.trim().is_empty()).map(|line| {
                let line: String = line.chars().filter(|c| !c.is_control()).take(QUOTED).collect();
                say!(lang, "它的最后一条错误信息是“{line}”。", "Its last error was \"{line}\".")
            });
            Finding::new(Verdict::Crashed, lang.then(&problem, &last.unwrap_or_default()))
        }
        Ending::TooMuchOutput => {
            let megabytes = MAX_OUTPUT_BYTES >> 20;
            let message = say!(
                lang,
                "输出超过了 {megabytes} MB，远比答案长。",
                "It printed over {megabytes} MB, far more than the answer."
            );
            Finding::new(Verdict::Crashed, message)
        }
        Ending::OutOfTime | Ending::Interrupted => {
            let problem =
                say!(lang, "程序在 {seconds} 秒内没有结束。", "The program did not end within {seconds} s.");
            Finding::new(
                Verdict::TooSlow,
                lang.then(&problem, &case.cost_of_search(lang).unwrap_or_default()),
            )
        }
    }
}

/// Prints the verdict, and returns its exit code.
pub fn print(flags: &ArgMatches, lang: Lang) -> Result<u8, Failure> {
    let (exercise, seconds) = (read_problem(flags, lang)?, read_seconds(flags, lang)?);
    let command: Vec<OsString> = flags.get_many("COMMAND").into_iter().flatten().cloned().collect();
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))
        .map_err(|error| Failure::Usage(error.to_string()))?;
    let run = |case: &Case| match process::run(&command, &case.text(), Duration::from_secs_f64(seconds)) {
        Ok(Run { ending: Ending::Interrupted, .. }) => {
            Err(Failure::Usage(say!(lang, "已中断。", "interrupted.")))
        }
        Ok(run) => Ok(run),
        Err(error) => {
            let (name, error) = (command[0].to_string_lossy(), explain_io(&error, lang));
            Err(Failure::Usage(say!(lang, "无法运行 {name}：{error}", "cannot run {name}: {error}")))
        }
    };

    let cases: Vec<Case> = Case::all(exercise).collect();
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {msg}").expect("the template is valid");
    let bar = ProgressBar::new(cases.len() as u64)
        .with_style(style)
        .with_finish(indicatif::ProgressFinish::AndClear);
    let (mut tally, mut findings) = (Tally::default(), Vec::new());
    for case in &cases {
        bar.set_message(case.input());
        let finding = assess(case, &run(case)?, seconds, lang);
        tally.add(finding.verdict);
        findings.push(finding);
        bar.inc(1);
        if tally.failure().is_some() {
            break;
        }
    }
    bar.finish_and_clear();

    let shown = tally.shown().map(|index| (&cases[index], &findings[index]));
    let message = shown.map(|(case, finding)| {
        let is_miscount = finding.report.as_ref().is_some_and(|report| report.reason == Reason::WrongCount);
        let swapped = is_miscount.then(|| case.swaps_sides(lang, &mut |other| Some(run(other).ok()?.output)));
        swapped.flatten().unwrap_or(finding.message.clone())
    });
    let judgement = Judgement {
        verdict: tally.verdict(),
        input: shown.map(|(case, _)| case.input()),
        output_line: shown.and_then(|(_, finding)| finding.output_line()),
        message: tally.describe(&cases, &message.unwrap_or_default(), lang),
    };
    let report = shown.and_then(|(_, finding)| finding.report.as_ref());
    check::announce(&match flags.get_flag("json") {
        true => check::in_json(&judgement)?,
        false => check::describe(judgement.verdict.name(), &judgement.message, report, lang),
    })?;
    Ok(match judgement.verdict {
        Verdict::Accepted | Verdict::Valid => 0,
        Verdict::Format => 2,
        _ => 1,
    })
}
