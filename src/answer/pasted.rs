//! An output that has been copied from a console, which has lines of its own and echoes the input.

use super::text::with_plain_newlines;
use super::{Answer, Comparison};
use crate::check::console::{follows_rule, is_dashes, is_own, tells_of_crash};
use crate::options::excerpt;
use crate::phrase::phrase;
use crate::scene::diagram::Diagram;

/// A line of the text, and its number from 1.
type Line<'a> = (usize, &'a str);

/// The part of a line that the program printed, if any. A console goes on in a line that has not been ended.
fn printed_part<'a>(line: &'a str, next: Option<&&str>) -> Option<&'a str> {
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ' || c == '-');
    let is_rule = is_dashes(line.trim()) && next.is_some_and(|next| follows_rule(next));
    match &line[..line.len() - rest.len()] {
        numbers if numbers.contains(|c: char| c.is_ascii_digit()) && is_own(rest.trim()) => Some(numbers),
        _ => (!is_rule && !is_own(line.trim())).then_some(line),
    }
}

/// The lines but for the input's, where the text starts with that and has all of it. Answers may stand between those.
fn without_echo<'a>(lines: &[Line<'a>], input: &str) -> Option<Vec<Line<'a>>> {
    let numbers = Vec::from_iter(input.split_whitespace());
    let (mut left, mut kept) = (&numbers[..], Vec::new());
    for line @ (_, text) in lines {
        let words = Vec::from_iter(text.split_whitespace());
        let is_first = left.len() == numbers.len();
        // Later, a lone number is likelier an answer that is like the next of the input.
        match left.strip_prefix(&words[..]).filter(|rest| is_first || words.len() > 1 || rest.is_empty()) {
            Some(rest) if !left.is_empty() => left = rest,
            _ if is_first => return None,
            _ if words.is_empty() && !left.is_empty() => {}
            _ => kept.push(*line),
        }
    }
    left.is_empty().then_some(kept)
}

/// The verdict on a pasted text, with the lines of that, and its picture.
pub fn check(answer: &dyn Answer, text: &str) -> Option<(Comparison, Option<Diagram>)> {
    let text = with_plain_newlines(text).replace('\u{a0}', " ");
    let all = Vec::from_iter(text.lines());
    let printed =
        (1..).zip(&all).filter_map(|(number, line)| Some((number, printed_part(line, all.get(number))?)));
    let lines = Vec::from_iter(printed.skip_while(|(_, line)| line.trim().is_empty()));
    let lines = without_echo(&lines, answer.input()).unwrap_or(lines);
    let output = Vec::from_iter(lines.iter().map(|(_, line)| *line)).join("\n");
    let mut comparison = answer.compare(output.as_bytes())?;
    comparison.difference.line = comparison.difference.line.map(|line| lines[line - 1].0);
    if let Some(crash) = all.iter().find(|line| tells_of_crash(line)).map(|line| excerpt(line.trim())) {
        comparison.message = comparison.message.then(&phrase!(
            "注意：程序没有正常结束（“{crash}”），评测系统会判为运行错误。",
            "Note that the program did not end normally (\"{crash}\"), which a judge counts as a runtime error."
        ));
    }
    Some((comparison, answer.diagram(output.as_bytes(), false)))
}
