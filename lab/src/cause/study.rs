//! Studies one run of a program on a problem that has a board: how to read its variables, and why it is wrong.

use super::filled::Filled;
use super::found::Cause;
use super::inquiry::Inquiry;
use super::search::{Search, calls_of};
use super::tally::Tally;
use super::{blame, printing, queue, stones};
use crate::cause_kind::CauseKind;
use crate::history::History;
use crate::host::Host;
use crate::phrase::phrase;
use crate::program::Loaded;
use crate::step::board::path::Path;
use crate::step::board::reading::{self, Holder, Reading, readings};
use crate::task::Test;
use crate::trace::types::Type;
use qipan::answer::{Answer, Comparison};
use qipan::judge::Verdict;
use qipan::problems::{Goal, Walk};

/// A run that does more than this is not looked into. The smallest input that fails rarely needs a tenth of it.
const MOST_EVENTS: usize = 1_500_000;
const MOST_EVENTS_OF_EXAMPLE: usize = 150_000;

#[derive(Default)]
pub struct Study {
    pub readings: Vec<Reading>,
    /// Only a wrong answer has one.
    pub cause: Option<Cause>,
}

pub fn has_board(answer: &dyn Answer) -> bool {
    reading::stones(answer).is_some() || !answer.walks().is_empty()
}

/// The first wrong word of an output: its index, the tick that printed it, and its number.
struct WrongWord {
    index: usize,
    tick: f64,
    number: Option<i64>,
}

async fn in_search<H: Host>(
    inquiry: &Inquiry<'_, H>,
    walks: &[Walk],
    (reading, path): (&Reading, &Path),
    wrong: &WrongWord,
) -> Option<Cause> {
    let (history, info) = (inquiry.history, inquiry.loaded.program.info());
    let case = if walks.len() > 1 { wrong.index } else { 0 };
    let roots = Some(calls_of(history, path.function, None)).filter(|roots| roots.len() == walks.len())?;
    let (root, walk) = (*roots.get(case)?, &walks[case]);
    let walk = &if reading.is_backward { walk.reversed()? } else { walk.clone() };
    let returns = matches!(info.types[info.functions[path.function].result], Type::Whole { .. });
    let tally = match walk.lists_paths {
        true => Tally::Lines(history.line_starts().collect()),
        false => Tally::of(history, root, returns, (wrong.tick, wrong.number?))?,
    };
    let (start, added) = (history.calls[root].events.start, tally.added_by(history, root));
    let (first, right) = (
        tally.before(history, start),
        if walk.grid.blocked.contains(&walk.start) { 0 } else { walk.completions(&[walk.start]).0 },
    );
    if added != right {
        let is_printed = walk.lists_paths || wrong.number == Some(first.wrapping_add(added));
        let search = Search {
            inquiry,
            walk,
            path,
            placing: reading.placing,
            is_doubtful: reading.is_doubtful,
            tally,
            root,
        };
        return if is_printed && !walk.grid.blocked.contains(&walk.start) {
            search.cause().await
        } else {
            None
        };
    }
    let lead = phrase!(
        "搜索找到了 {right} 条路，条数是对的。",
        "The search finds the right number of paths, {right}."
    );
    if let (Tally::Counter(..), true) = (&tally, first != 0) {
        let read = history
            .reads(history.of_tick(wrong.tick))
            .rfind(|at| Some(history.events[*at].value) == wrong.number)?;
        let last =
            history.last_write(history.events[read].address, start).map(|write| history.events[write].line);
        let (name, line) = (history.name_read(read)?, history.calls[root].line);
        let message = phrase!(
            "可是第 {line} 行开始搜索时，{name} 已经是 {first} 了。",
            "But {name} is {first} already when line {line} starts it."
        );
        let declared = blame::declared(info, name).filter(|_| last.is_none());
        return Some(Cause::new(
            CauseKind::OldCount,
            lead.then(&message),
            [line].into_iter().chain(last).chain(declared),
            history.events[start].tick,
        ));
    }
    printing::cause(inquiry, lead, wrong.tick).await
}

async fn on_grid<H: Host>(
    inquiry: &Inquiry<'_, H>,
    readings: &[Reading],
    wrong: &WrongWord,
) -> Option<Cause> {
    let (history, walks) = (inquiry.history, inquiry.history.answer.walks());
    let words = |text: &[u8]| text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty()).count();
    let (output, reference) = (&history.output[..], history.answer.reference().as_bytes());
    let lines = |text: &[u8]| text.split(|byte| *byte == b'\n').filter(|line| words(line) > 0).count();
    let is_transposed = lines(output) != lines(reference)
        && lines(output) * lines(reference) == words(reference)
        && walks[0].goal == Goal::Distances;
    if !walks[0].lists_paths && (words(output) != words(reference) || is_transposed) {
        return printing::of_shape(inquiry);
    }
    for reading in readings.iter().filter(|reading| reading.is_good) {
        let cause = match (&reading.holder, walks[0].goal) {
            (Holder::Path(path), Goal::Target(_) | Goal::AllPoints) => {
                in_search(inquiry, &walks, (reading, path), wrong).await
            }
            (Holder::Table(name), goal) => {
                let walk = if reading.is_backward { walks[0].reversed()? } else { walks[0].clone() };
                let filled = Filled::new(inquiry, &walk, reading, name, *history.printed_at.first()?).await?;
                if goal == Goal::Distances { queue::cause(&filled).await } else { filled.cause().await }
            }
            _ => None,
        };
        if let Some(cause) = cause {
            let back = phrase!("程序是从终点倒着算的。", "The program works back from the target.");
            let message =
                cause.message.map(|message| if reading.is_backward { back.then(&message) } else { message });
            return Some(Cause { message, ..cause });
        }
    }
    None
}

async fn find<H: Host>(
    inquiry: &Inquiry<'_, H>,
    readings: &[Reading],
    comparison: &Comparison,
) -> Option<Cause> {
    let history = inquiry.history;
    let byte = comparison.wrong_byte.unwrap_or(usize::MAX).min(history.output.len());
    let tick = history.printed_at.get(byte).copied();
    let tick = tick.or(history
        .events
        .last()
        .map(|last| last.tick)
        .filter(|_| history.printed_at.len() == history.output.len()))?;
    let found = match (reading::stones(history.answer), comparison.difference.line) {
        (Some(n), Some(line)) => match readings.first().filter(|reading| reading.is_good) {
            Some(Reading { holder: Holder::Row(row), placing, .. }) => {
                stones::of_row(inquiry, (row, *placing), n, line - 1, tick).await
            }
            _ if history.answer.reference().contains("-->") => {
                stones::of_moves(inquiry, line - 1, tick).await
            }
            _ => None,
        },
        (Some(_), None) => None,
        (None, _) => {
            let index = history.output[..byte]
                .split_inclusive(u8::is_ascii_whitespace)
                .filter(|word| word.len() > 1 && word[word.len() - 1].is_ascii_whitespace())
                .count();
            let number = history
                .printed_words()
                .nth(index)
                .and_then(|(_, word)| str::from_utf8(word).ok()?.parse().ok());
            on_grid(inquiry, readings, &WrongWord { index, tick, number }).await
        }
    };
    found
        .filter(|cause| !cause.lines.is_empty())
        .or(Some(Cause::untold([], printing::last_write(history, tick))))
}

/// The lines behind an overrun or an overflow at a tick. `later` are those of a cause that may be only its effect.
fn of_incident<H: Host>(inquiry: &Inquiry<'_, H>, tick: f64, later: Vec<u32>) -> Option<Cause> {
    let (history, info) = (inquiry.history, inquiry.loaded.program.info());
    let events = history.of_tick(tick);
    let at = events.clone().next()?;
    let since = history
        .turn_of(at)
        .map_or(history.calls[history.events[at].call].events.start, |turn| turn.events.start);
    let sources = blame::sources(history, info, history.reads(events).filter(|at| !history.reads_cell(*at)));
    let tests = blame::tests(history, since..at);
    let array = history.incident.as_ref().filter(|check| check.value > 0.0);
    let array =
        array.and_then(|check| blame::declared(info, history.source.word_at(check.line, check.column)));
    let lines = [history.events[at].line]
        .into_iter()
        .chain(later.into_iter().take(1))
        .chain(array)
        .chain(tests.into_iter().take(1))
        .chain(sources);
    Some(Cause::untold(lines, tick))
}

/// `logging` is the program's module that logs. A cause is looked for only where the run `is_wrong`.
pub async fn study<H: Host>(
    logging: &Loaded<'_, H>,
    test: &Test,
    answer: &dyn Answer,
    is_wrong: bool,
) -> Study {
    let history =
        History::record(logging, answer, if is_wrong { MOST_EVENTS } else { MOST_EVENTS_OF_EXAMPLE }).await;
    let example = answer
        .walks()
        .first()
        .and_then(|walk| Test { input: walk.example.into(), ..test.clone() }.answer().ok());
    let other = match example.as_deref().filter(|example| example.input() != answer.input()) {
        Some(example) => Some(History::record(logging, example, MOST_EVENTS_OF_EXAMPLE).await),
        None => None,
    };
    let readings = readings(logging, &Vec::from_iter([&history].into_iter().chain(&other))).await;
    let comparison = answer
        .compare(&history.output)
        .filter(|comparison| is_wrong && history.is_whole && comparison.verdict == Verdict::Wrong);
    let inquiry = &Inquiry { loaded: logging, history: &history };
    let mut cause = match comparison {
        Some(comparison) => find(inquiry, &readings, &comparison).await,
        None => None,
    };
    let incident = history.incident.as_ref().map(|check| check.moment.tick).filter(|_| is_wrong);
    let is_first =
        |tick: &f64| cause.as_ref().is_none_or(|cause| cause.lines.is_empty() || cause.tick >= *tick);
    if let Some(tick) = incident.filter(is_first) {
        cause = of_incident(inquiry, tick, cause.map(|cause| cause.lines).unwrap_or_default());
    }
    Study { readings, cause: cause.or(is_wrong.then(|| Cause::untold([], -1.0))) }
}
