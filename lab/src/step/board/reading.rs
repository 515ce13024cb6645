//! The ways to read a program's variables as the board, from what it does on this input and on a telling one.

use super::path::{self, Path};
use super::placing::{Placing, plus};
use super::row::{self, Row};
use super::table;
use crate::history::History;
use crate::host::Host;
use crate::phrase::{Phrase, phrase};
use crate::program::Loaded;
use crate::step::paused::Paused;
use crate::trace::execution::{Breakpoint, Pause};
use crate::trace::memory::Memory;
use qipan::answer::Answer;
use qipan::figure::Problem;

/// The most readings that are offered.
const MOST_READINGS: usize = 12;
/// So many of a run's first calls are looked at, and as many more that are spread over the rest.
const CALLS_SEEN: usize = 12;

#[derive(Clone, PartialEq)]
pub enum Holder {
    Row(Row),
    Path(Path),
    /// A table, by its name.
    Table(String),
}

#[derive(Clone)]
pub struct Reading {
    pub holder: Holder,
    pub placing: Placing,
    /// Whether the program works from the target back to the start.
    pub is_backward: bool,
    /// Whether the runs bear it out. Others are only offered.
    pub is_good: bool,
    /// Whether another placing fits about as well.
    pub is_doubtful: bool,
}

/// The number of stones of each colour, where the input is of that puzzle.
pub fn stones(answer: &dyn Answer) -> Option<usize> {
    if let Problem::Stones(stones, _) = answer.figure()?.problem() { Some(stones.solution.n()) } else { None }
}

impl Reading {
    /// It says all that the picture assumes.
    pub fn title(&self) -> Phrase {
        let Placing { offset: (rows, cols), .. } = self.placing;
        match &self.holder {
            Holder::Row(Row { name, .. }) => {
                let first = cols + 1;
                phrase!("{name}，从 {name}[{first}] 起", "{name}, from {name}[{first}] on")
            }
            Holder::Path(path) => {
                let (name, [row, col]) = (&path.name, self.placing.ordered(path.series_names()));
                let (row, col) = (plus(&row, -rows), plus(&col, -cols));
                phrase!("{name} 的路径：行 {row}，列 {col}", "The path of {name}: row {row}, column {col}")
            }
            Holder::Table(name) => Phrase::of(|lang| {
                let [first, second] = self
                    .placing
                    .ordered([plus(lang.pick("行", "row"), rows), plus(lang.pick("列", "column"), cols)]);
                format!("{name}[{first}][{second}]")
            }),
        }
    }
}

/// Lets `look` see a run at its first printing, at some of its calls, and near its end.
async fn look_through<H: Host>(loaded: &Loaded<'_, H>, history: &History<'_>, mut look: impl FnMut(&Paused)) {
    let calls = history.calls.len();
    let spread = (CALLS_SEEN..calls).step_by(calls / CALLS_SEEN + 1);
    let mut ticks =
        Vec::from_iter((0..calls.min(CALLS_SEEN)).chain(spread).map(|call| history.entered(call)));
    ticks.extend(history.line_ends().take(2).chain(history.events.last().map(|last| last.tick)));
    ticks.sort_by(|one, other| other.total_cmp(one));
    ticks.dedup();
    let first = Breakpoint::at(ticks.pop().unwrap_or(0.0));
    loaded
        .follow(&history.request, first, |pause, memory| {
            look(&Paused::new(loaded.program, memory, pause.depth(), &[]));
            ticks.pop().map(Breakpoint::at)
        })
        .await;
}

/// The best first. The first history is that of the run that is shown.
pub async fn readings<H: Host>(loaded: &Loaded<'_, H>, histories: &[&History<'_>]) -> Vec<Reading> {
    let (mut rows, mut paths, mut tables) =
        (row::Guesser::default(), path::Guesser::default(), table::Guesser::default());
    for history in histories {
        let walks = history.answer.walks();
        match stones(history.answer) {
            Some(n) => look_through(loaded, history, |paused| rows.look(paused, n)).await,
            None => look_through(loaded, history, |paused| paths.look(paused, &walks, history.source)).await,
        }
        let end = history.printed_at.first().or(history.events.last().map(|last| &last.tick));
        if let Some((walk, tick)) = walks.first().zip(end) {
            let look = |pause: Pause, memory: &Memory| {
                tables.look(&Paused::new(loaded.program, memory, pause.depth(), &[]), walk, history, *tick)
            };
            loaded.at(&history.request, *tick, look).await;
        }
    }
    let reading = |holder, placing, is_backward, is_good| Reading {
        holder,
        placing,
        is_backward,
        is_good,
        is_doubtful: false,
    };
    let rows =
        rows.finish().map(|(row, placing, is_good)| reading(Holder::Row(row), placing, false, is_good));
    let paths = Vec::from_iter(paths.finish());
    // A table of marks is indexed as the path's numbers are.
    let usual = paths.first().filter(|guess| guess.is_good).map(|guess| guess.placing).unwrap_or_default();
    let paths = paths.into_iter().map(|guess| Reading {
        is_doubtful: guess.is_doubtful(),
        ..reading(Holder::Path(guess.path), guess.placing, guess.is_backward, guess.is_good)
    });
    let tables = tables
        .finish(usual)
        .map(|guess| reading(Holder::Table(guess.name), guess.placing, guess.is_backward, guess.is_good));
    let mut all = Vec::from_iter(rows.chain(paths).chain(tables));
    all.sort_by_key(|reading| !reading.is_good);
    all.truncate(MOST_READINGS);
    all
}
