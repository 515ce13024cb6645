//! The cause among the stones: the write that made the first wrong row, and the calls that led there.

use super::blame;
use super::found::Cause;
use super::inquiry::Inquiry;
use super::printing;
use crate::cause_kind::CauseKind;
use crate::history::History;
use crate::host::Host;
use crate::phrase::{Phrase, phrase};
use crate::step::board::placing::Placing;
use crate::step::board::row::{self, Row};
use crate::step::paused::Paused;
use crate::trace::layout::GLOBALS;
use crate::trace::log::Kind;
use std::collections::BTreeSet;

/// What a row has in a cell, from 0.
fn stone(row: &str, cell: usize) -> Phrase {
    match row.chars().nth(cell) {
        Some('o') => phrase!("白子", "a white stone"),
        Some('*') => phrase!("黑子", "a black stone"),
        Some('-') => phrase!("空位", "a gap"),
        _ => phrase!("别的东西", "something else"),
    }
}

/// The lines of the calls that an event is within, the innermost first.
fn callers(history: &History, at: usize) -> Vec<u32> {
    let calls = std::iter::successors(Some(history.events[at].call), |call| history.calls[*call].caller);
    calls.map(|call| history.calls[call].line).filter(|line| *line > 0).collect()
}

/// The call that a tick is in, as `line 29 called move(10)`; nothing in `main`.
async fn called<H: Host>(inquiry: &Inquiry<'_, H>, at: usize) -> Phrase {
    let label = inquiry
        .at(inquiry.history.events[at].tick, |paused| Some(paused.label(paused.stack.last()?)))
        .await
        .flatten();
    let told = |(line, label): (&u32, String)| {
        phrase!("这发生在第 {line} 行调用 {label} 时。", "That is within {label}, called on line {line}.")
    };
    callers(inquiry.history, at).first().zip(label).map(told).unwrap_or_default()
}

/// An event's line; the lines that its numbers came from, of those that `matters` picks; and the test that led to it.
fn lines_behind<H: Host>(inquiry: &Inquiry<'_, H>, at: usize, matters: impl Fn(i64) -> bool) -> Vec<u32> {
    let history = inquiry.history;
    let numbers = Vec::from_iter(history.reads(history.through(at)).filter(|at| !history.reads_cell(*at)));
    let telling = numbers.iter().copied().filter(|at| matters(history.events[*at].value));
    let loops = printing::loops_round(history, at);
    let sources = blame::sources(history, inquiry.loaded.program.info(), telling)
        .into_iter()
        .filter(|line| !loops.contains(line));
    // A number that is no argument and no counter is likely to be the gap's place, which an earlier move has set.
    let is_kept = |at: &usize| history.events[*at].address >= GLOBALS && matters(history.events[*at].value);
    let gap = blame::sources(history, inquiry.loaded.program.info(), numbers.iter().copied().filter(is_kept))
        .into_iter()
        .take(1);
    let caller = callers(history, at).into_iter().take(1);
    let test = blame::tests(
        history,
        history.calls[history.calls[history.events[at].call].caller.unwrap_or(0)].events.start..at,
    )
    .into_iter()
    .take(1);
    [history.events[at].line]
        .into_iter()
        .chain(caller)
        .chain(gap)
        .chain(sources)
        .chain(loops.clone())
        .chain(test)
        .chain(blame::sources(history, inquiry.loaded.program.info(), numbers.clone()))
        .collect()
}

/// For a program that prints moves, whose first wrong line, from 0, comes at `tick`.
pub async fn of_moves<H: Host>(inquiry: &Inquiry<'_, H>, wrong: usize, tick: f64) -> Option<Cause> {
    let at = inquiry.history.of_tick(tick).next_back()?;
    let (line, within) = (inquiry.history.events[at].line, called(inquiry, at).await);
    let message =
        phrase!("出错的那一步是第 {line} 行输出的。", "Line {line} prints the wrong move.").then(&within);
    let right = inquiry.history.answer.reference().lines().nth(wrong).unwrap_or_default();
    let matters =
        |value: i64| !right.split(|c: char| !c.is_ascii_digit()).any(|number| number.parse() == Ok(value));
    Some(Cause::new(CauseKind::WrongMove, message, lines_behind(inquiry, at, matters), tick))
}

/// `line` is the first wrong one of the output, from 0, and `tick` prints its first wrong character.
pub async fn of_row<H: Host>(
    inquiry: &Inquiry<'_, H>,
    (row, placing): (&Row, Placing),
    n: usize,
    line: usize,
    tick: f64,
) -> Option<Cause> {
    let (history, answer) = (inquiry.history, inquiry.history.answer);
    let reference = Vec::from_iter(answer.reference().split_inclusive('\n'));
    let is_of_moves = reference[0].contains("-->");
    let wanted = row::of_output(answer, reference.get(..=line)?.concat().as_bytes());
    let look = |paused: &Paused| {
        (
            row.read(paused, placing, n),
            Vec::from_iter((1..=2 * n + 2).map(|cell| row.cell(paused, placing, cell))),
        )
    };
    let printed = history.output.split(|byte| *byte == b'\n').nth(line).unwrap_or_default();
    let printed = String::from_iter(
        printed.iter().filter(|byte| b"o*-\0".contains(byte)).map(|byte| char::from(*byte.max(&b' '))),
    );
    let is_printed =
        |held: &str| printed.starts_with(held.trim_end()) || held.starts_with(printed.trim_end());
    let (mut held, mut cells) = inquiry.at(tick, look).await?;
    // One line may both move and print.
    if !is_printed(&held) {
        (held, cells) = inquiry
            .at(tick + 1.0, look)
            .await
            .filter(|(after, _)| is_printed(after))
            .unwrap_or((held, cells));
    }
    if is_of_moves || held.is_empty() {
        return of_moves(inquiry, line, tick).await;
    }
    if held == wanted {
        let name = &row.name;
        return printing::cause(
            inquiry,
            phrase!("{name} 里的这一行棋子是对的。", "The row in {name} is right."),
            tick,
        )
        .await;
    }
    // Where the printed row is another than the one that is held, the variable may have been misread.
    is_printed(&held).then_some(())?;
    let since = line
        .checked_sub(1)
        .and_then(|before| history.line_ends().nth(before))
        .map_or(0, |end| history.of_tick(end).end);
    let wrong =
        Vec::from_iter((0..cells.len()).filter(|at| held.as_bytes().get(*at) != wanted.as_bytes().get(*at)));
    let written = |at: usize| {
        let event = Some(&history.events[at]).filter(|event| event.is_write())?;
        Some((
            at,
            cells
                .iter()
                .position(|cell| cell.as_ref().is_some_and(|(_, spot)| event.covers(spot.address)))?,
        ))
    };
    let writes = Vec::from_iter((since..history.of_tick(tick).end).filter_map(written));
    let is_last =
        |(at, cell): &&(usize, usize)| writes.iter().all(|(other, same)| other <= at || same != cell);
    let name = |cell: usize| cells[cell].as_ref().map(|(name, _)| name.clone());
    if line == 0 {
        let cell = *wrong.first()?;
        let (own, Phrase(right_zh, right)) =
            (name(cell).unwrap_or_else(|| row.name.clone()), stone(&wanted, cell));
        let message = phrase!(
            "开始时的棋子没有摆对：{own} 应该是{right_zh}。",
            "The first row is not set up right: {own} should be {right}."
        );
        let mut nearest = writes.clone();
        nearest.sort_by_key(|(at, other)| (other.abs_diff(cell), std::cmp::Reverse(*at)));
        let (first, _) = *nearest.first()?;
        let lines = nearest.iter().flat_map(|(at, _)| {
            [history.events[*at].line].into_iter().chain(printing::loops_round(history, *at))
        });
        return Some(Cause::new(CauseKind::FirstRow, message, lines, history.events[first].tick));
    }
    let (at, cell, message) = match writes
        .iter()
        .filter(is_last)
        .find(|(at, cell)| wrong.contains(cell) && history.events[*at].kind == Kind::Store)
    {
        Some(&(at, cell)) => {
            let (line, name, Phrase(right_zh, right)) =
                (history.events[at].line, name(cell)?, stone(&wanted, cell));
            let Phrase(zh, en) = stone(&held, cell);
            (
                at,
                cell,
                phrase!(
                    "第 {line} 行把 {name} 写成了{zh}，按课本的移法，这一格应该是{right_zh}。",
                    "Line {line} makes {name} {en}, where the textbook's row has {right}."
                ),
            )
        }
        None => {
            let cell = *wrong.first()?;
            let (own, Phrase(right_zh, right)) =
                (name(cell).unwrap_or_else(|| row.name.clone()), stone(&wanted, cell));
            let Phrase(zh, en) = phrase!(
                "按课本的移法，{own} 这时应该是{right_zh}",
                "The textbook's row has {right} in {own} by now"
            );
            let others = BTreeSet::from_iter(writes.iter().map(|(_, cell)| *cell));
            let names = Vec::from_iter(others.iter().filter_map(|cell| name(*cell)));
            let are_stores = writes.iter().all(|(at, _)| history.events[*at].kind == Kind::Store);
            match writes.first().filter(|_| are_stores && others.len() <= 4 && !others.contains(&cell)) {
                Some(&(at, first)) => {
                    let Phrase(names_zh, names) = Phrase::of(|lang| lang.list(&names));
                    (
                        at,
                        first,
                        phrase!(
                            "{zh}，可是这一步只写了 {names_zh}。",
                            "{en}, but this move writes only {names}."
                        ),
                    )
                }
                None => (
                    writes.last().map_or(history.of_tick(tick).next()?, |(at, _)| *at),
                    cell,
                    phrase!("{zh}，却没有被写成这样。", "{en}, but the program's has not."),
                ),
            }
        }
    };
    let is_written = wrong.contains(&cell) && writes.contains(&(at, cell));
    let kind = if is_written { CauseKind::WrongStone } else { CauseKind::StoneLeft };
    let index = cell as i64 + 1 + i64::from(placing.offset.1);
    let near = |value: i64| (value - index).abs() <= 2 || (2 * value - index).abs() <= 3;
    // What a move that is short of a cell has left out may be up to its loop.
    let mut lines = lines_behind(inquiry, at, near);
    lines.splice(1..1, printing::loops_round(history, at).into_iter().take(usize::from(writes.len() < 3)));
    // A cell that is left out may be any of the move's lines' fault.
    lines.splice(
        1..1,
        writes.iter().map(|(at, _)| history.events[*at].line).filter(|_| !is_written).rev().take(8),
    );
    Some(Cause::new(kind, message.then(&called(inquiry, at).await), lines, history.events[at].tick))
}
