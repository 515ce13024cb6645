//! The condition that decided a branch: its text, and the values that it read.

use super::blame;
use super::inquiry::{Inquiry, Read, values};
use crate::history::History;
use crate::host::Host;
use crate::phrase::{Phrase, phrase};
use crate::source::{Source, last_word};
use crate::trace::log::Kind;
use std::ops::Range;

/// The most values that are told of one, and the most bytes of its text.
const MOST_VALUES: usize = 4;
const MOST_TEXT: usize = 48;

pub struct Condition {
    pub line: u32,
    pub tick: f64,
    /// None where it is long, or not as the program has it.
    text: Option<String>,
    /// The events in which it read, and what those were.
    events: Vec<usize>,
    pub reads: Vec<Read>,
    /// The cell that it was about, if any, among those.
    cell: Option<usize>,
}

/// The part of a condition that a place is in: as far as any `&&` or `||`.
fn operand(source: &Source, place: usize) -> Option<Range<usize>> {
    let (code, mut depth, mut start) = (source.code.as_str(), 0, place);
    let joins = |before: &str| {
        before.ends_with("&&")
            || before.ends_with("||")
            || ["and", "or", "return"].contains(&last_word(before))
    };
    while let Some(last) = code.get(..start)?.chars().next_back() {
        let (before, outside) = (&code[..start], &code[..start - last.len_utf8()]);
        let is_head = || ["if", "while"].contains(&last_word(outside.trim_end()));
        let has_parts =
            || source.end_of_group(start, &['&', '|']).is_some_and(|end| !code[end..].starts_with(')'));
        match last {
            ';' | '{' | '}' | '?' => break,
            _ if depth == 0
                && joins(before)
                && !code[start..].starts_with(|c: char| c.is_alphanumeric() && last.is_alphanumeric()) =>
            {
                break;
            }
            '(' if depth == 0 && (is_head() || has_parts()) => break,
            ')' | ']' => depth += 1,
            '(' | '[' => depth = 0.max(depth - 1),
            _ => {}
        }
        start = outside.len();
    }
    let mut end = source.end_of_group(start, &[';', '?', '&', '|'])?;
    for word in [" and ", " or "] {
        end = code[start..end].find(word).map_or(end, |at| start + at);
    }
    Some(start..end).filter(|range| range.contains(&place))
}

/// The last branch of a range.
pub fn last_branch(history: &History, range: Range<usize>) -> Option<usize> {
    range.rev().find(|at| history.events[*at].kind == Kind::Branch)
}

impl Condition {
    pub async fn of<H: Host>(inquiry: &Inquiry<'_, H>, branch: usize) -> Option<Condition> {
        let (history, build) = (inquiry.history, &inquiry.loaded.program.build);
        let last = history.reads(0..branch).next_back()?;
        let place = |at: usize| history.source.offset(history.events[at].line, history.events[at].column);
        let range = operand(history.source, place(last)?).unwrap_or(place(last)?..place(last)? + 1);
        let within = history.reads(history.leading_to(last + 1).start.min(last)..last + 1).rev();
        let mut events =
            Vec::from_iter(within.take_while(|at| place(*at).is_some_and(|place| range.contains(&place))));
        events.reverse();
        let (line, reads) = (history.events[last].line, inquiry.named(&events).await);
        let text = build.restore_names(history.source.text.get(range.clone())?.trim());
        let is_plain = text.len() > 1
            && text.len() <= MOST_TEXT
            && !text.contains('\n')
            && build.written.text.contains(&text);
        // A cell that is added to something is a direction, and no mark.
        let is_mark = |read: &Read| {
            history.reads_cell(read.at)
                && place(read.at)
                    .is_some_and(|at| !history.source.code[..at].trim_end().ends_with(['+', '-']))
        };
        let is_sum = text.split(['[', ']']).step_by(2).any(|outside| outside.contains('+'));
        let cell = reads.iter().rposition(is_mark).filter(|_| !is_sum);
        Some(Condition {
            line,
            tick: history.events[last].tick,
            text: is_plain.then_some(text),
            events,
            reads,
            cell,
        })
    }

    pub fn is_equality(&self) -> bool {
        self.text.as_ref().is_some_and(|text| text.contains("==") || text.contains("!="))
    }

    pub fn cell(&self) -> Option<&Read> {
        self.reads.get(self.cell?)
    }

    /// What it found, as the end of a sentence that names its line.
    pub fn finding(&self) -> Phrase {
        let shown = match self.cell {
            Some(at) => &self.reads[at..self.reads.len().min(at + MOST_VALUES)],
            None => &self.reads[..self.reads.len().min(MOST_VALUES)],
        };
        let Phrase(zh, en) = values(shown);
        match &self.text {
            Some(text) if shown.is_empty() => {
                phrase!("：它最后判断的是 {text}。", ": its last test is {text}.")
            }
            Some(text) => phrase!("：判断 {text} 时，{zh}。", ": it tests {text} when {en}."),
            None if shown.is_empty() => phrase!("。", "."),
            None => phrase!("：{zh}。", ": {en}."),
        }
    }

    /// Its line, and those that its values came from.
    pub fn lines<H: Host>(&self, inquiry: &Inquiry<'_, H>) -> Vec<u32> {
        let reads = self.cell().map(|cell| cell.at).into_iter().chain(self.events.iter().copied());
        [vec![self.line], blame::sources(inquiry.history, inquiry.loaded.program.info(), reads)].concat()
    }
}
