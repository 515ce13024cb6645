//! The lines that some values came from.

use crate::history::History;
use crate::trace::debug::DebugInfo;
use crate::trace::log::Kind;
use std::collections::VecDeque;

/// No more reads than this are followed back.
const MOST_FOLLOWED: usize = 24;

pub fn declared(info: &DebugInfo, name: &str) -> Option<u32> {
    let locals = info.functions.iter().flat_map(|function| &function.variables);
    info.globals.iter().chain(locals).find(|variable| variable.name == name).map(|variable| variable.line)
}

/// The line that reads the most of the input.
fn input_line(history: &History) -> Option<u32> {
    let calls = history.events.iter().filter(|event| event.kind == Kind::Calling).map(|event| event.line);
    let count = |line: &u32| {
        let code = history.source.code_of(*line).unwrap_or_default();
        if code.contains("scanf") { code.matches(',').count() } else { code.matches(">>").count() }
    };
    calls.take(100).filter(|line| count(line) > 0).min_by_key(|line| std::cmp::Reverse(count(line)))
}

/// The last write to an array by each line that has made one before an event, the latest first.
pub fn writes_to(history: &History, array: &str, before: usize) -> Vec<usize> {
    let mut writes: Vec<usize> = Vec::new();
    for (at, event) in history.events[..before].iter().enumerate().rev() {
        let is_new = || writes.iter().all(|known| history.events[*known].line != event.line);
        if event.kind == Kind::Store
            && event.column > 0
            && is_new()
            && history.array_written(at) == Some(array)
        {
            writes.push(at);
        }
    }
    writes
}

/// The lines of those.
pub fn writers_of(history: &History, array: &str, before: usize) -> Vec<u32> {
    writes_to(history, array, before).into_iter().map(|at| history.events[at].line).collect()
}

/// The lines that wrote what some events read, then those that wrote what those read, and so on.
pub fn sources(history: &History, info: &DebugInfo, reads: impl IntoIterator<Item = usize>) -> Vec<u32> {
    let (mut waiting, mut lines, mut seen) = (VecDeque::from_iter(reads), Vec::new(), Vec::new());
    while let Some(read) = waiting.pop_front().filter(|_| seen.len() < MOST_FOLLOWED) {
        let (event, name) = (&history.events[read], history.name_read(read).unwrap_or_default());
        let write = history.last_write(event.address, read);
        if seen.contains(&(event.address, write)) {
            continue;
        }
        seen.push((event.address, write));
        match write {
            Some(write) => {
                lines.push(history.events[write].line);
                let is_own = |at: &usize| history.events[*at].address != event.address;
                waiting.extend(history.reads(history.leading_to(write)).rev().filter(is_own));
            }
            // What should have written it may have written another cell.
            None => match &writes_to(history, name, read)[..] {
                [] if event.value != 0 => lines.extend(declared(info, name)),
                [] => lines.extend(input_line(history).filter(|_| !history.reads_cell(read))),
                writes => {
                    let mut writes = writes.to_vec();
                    writes.sort_by_key(|at| history.events[*at].value == event.value);
                    let turns = std::iter::successors(history.turn_of(writes[0]), |turn| {
                        Some(&history.turns[turn.outer?])
                    });
                    lines.push(history.events[writes[0]].line);
                    lines.extend(
                        turns
                            .map(|turn| history.line_of(turn))
                            .chain(writes.iter().map(|at| history.events[*at].line)),
                    );
                }
            },
        }
    }
    lines
}

/// The test that let an event happen within its loop, if there is one; and that loop's head.
pub fn control_of(history: &History, at: usize) -> Vec<u32> {
    let Some(turn) = history.turn_of(at) else { return Vec::new() };
    tests(history, turn.events.start..at).into_iter().take(1).chain([history.line_of(turn)]).collect()
}

/// The lines of the conditions that a call has tested in a range, the latest first.
pub fn tests(history: &History, range: std::ops::Range<usize>) -> Vec<u32> {
    let branches = range.rev().filter(|at| history.events[*at].kind == Kind::Branch);
    let mut lines = Vec::from_iter(
        branches.filter_map(|at| Some(history.events[history.reads(0..at).next_back()?].line)),
    );
    lines.dedup();
    lines
}
