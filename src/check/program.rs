//! Checks what a program itself printed. No console has had a part in that, so nothing in it is skipped.

use super::advice::Audience;
use super::console::is_own;
use super::foreign::has_junk;
use super::lines::{Line, Lines, trim};
use super::proofreader::{self, extra_line};
use super::report::{Reason, Report, Verdict};
use super::setup::Setup;
use crate::exercise::Answer;
use crate::{Lang, OptionError, Options, Puzzle, say};

/// Whether a judge that compares text, but for white space at the ends of lines and of the text, finds two the same.
pub fn same_text(one: &str, other: &str) -> bool {
    one.trim_end().lines().map(str::trim_end).eq(other.trim_end().lines().map(str::trim_end))
}

/// The verdict on `output`, for options that name a problem and its input. `reference` is their answer.
pub fn check(
    puzzle: Puzzle,
    options: &Options,
    output: &str,
    reference: &str,
) -> Result<Report, OptionError> {
    let (setup, lang) = (Setup::new(puzzle, options, Audience::Program)?, options.lang());
    let (mut transcript, mut lines, mut stray) = (setup.transcript(None)?, Lines::default(), None);
    let mut junk = Vec::new();
    for chunk in [output, "\n"] {
        lines.feed(chunk, &mut |line| {
            stray = stray.take().or_else(|| is_own(line.text).then(|| extra_line(lang, line)));
            junk.extend(has_junk(line.text).then_some(line.number));
            transcript.take(line);
        });
    }
    let (report, _) = transcript.finish();
    let is_fixed = setup.exercise.is_some_and(|exercise| exercise.answer != Answer::Routes);
    let mut report = match report.reason {
        Reason::Empty => match stray {
            Some(stray) => Report { verdict: Verdict::Wrong, message: report.message, ..stray },
            None => report,
        },
        Reason::Matches if is_fixed && stray.is_none() => {
            report.misspelled(difference(lang, output, reference))
        }
        _ => report.misspelled(stray),
    };
    if matches!(report.verdict, Verdict::Wrong | Verdict::Format) {
        report.message = lang.then(&report.message, &not_text(lang, &junk, report.line));
    }
    // Its notes are about pasting.
    Ok(Report { notes: Vec::new(), ..report })
}

/// What to say of the `lines` that hold bytes which are not text. Causes are given only for the `faulty` one.
fn not_text(lang: Lang, lines: &[usize], faulty: Option<usize>) -> String {
    match lines.first() {
        _ if faulty.is_some_and(|line| lines.contains(&line)) => say!(
            lang,
            "这一行里有不是文字的字节。输出了没有赋值的数组元素、字符串末尾少了 '\\0'，或者输出了中文字符，都可能这样。",
            "This line holds bytes that are not text. They can come from an array element that was never set, a string with no '\\0' at its end, or Chinese characters in what is printed."
        ),
        Some(line) => say!(
            lang,
            "另外，输出的第 {line} 行里有不是文字的字节。",
            "Also, line {line} of the output holds bytes that are not text."
        ),
        None => String::new(),
    }
}

/// The first line of a right answer that is not the reference's to the character.
fn difference(lang: Lang, output: &str, reference: &str) -> Option<Report> {
    let wanted = reference.lines().chain(std::iter::repeat(""));
    let mut pairs = (1..).zip(output.trim_end().lines().map(trim).zip(wanted));
    let (number, (text, expected)) = pairs.find(|(_, (found, expected))| found != expected)?;
    let line = Line { number, text };
    Some(match (text, expected) {
        ("", _) => {
            let message = say!(
                lang,
                "内容正确，但多输出了一个空行。",
                "The content is right, but this line is blank, and the answer has no blank lines."
            );
            Report::new(Reason::ExtraLine, message).on(line)
        }
        (_, "") => extra_line(lang, line),
        _ => proofreader::describe(lang, line, expected),
    })
}
