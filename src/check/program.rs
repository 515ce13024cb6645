//! Checks what a program itself printed. No console has had a part in that, so nothing in it is skipped.

use super::advice::Audience;
use super::console::is_own;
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
    let (setup, lang) = (Setup::new(puzzle, options, Audience::Options)?, options.lang());
    let (mut transcript, mut lines, mut stray) = (setup.transcript(None)?, Lines::default(), None);
    for chunk in [output, "\n"] {
        lines.feed(chunk, &mut |line| {
            stray = stray.take().or_else(|| is_own(line.text).then(|| extra_line(lang, line)));
            transcript.take(line);
        });
    }
    let (report, _) = transcript.finish();
    let is_fixed = setup.exercise.is_some_and(|exercise| exercise.answer != Answer::Routes);
    let report = match report.reason {
        Reason::Empty => match stray {
            Some(stray) => Report { verdict: Verdict::Wrong, message: no_answer(lang), ..stray },
            None => Report { message: no_answer(lang), ..report },
        },
        Reason::Matches if is_fixed && stray.is_none() => {
            report.misspelled(difference(lang, output, reference))
        }
        _ => report.misspelled(stray),
    };
    // Its notes are about pasting.
    Ok(Report { notes: Vec::new(), ..report })
}

fn no_answer(lang: Lang) -> String {
    say!(lang, "程序结束了，却没有输出答案。", "The program ended without printing an answer.")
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
