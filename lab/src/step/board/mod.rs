//! Guesses which of a program's variables are the puzzle, and makes a picture of them.

mod path;
mod row;
mod table;

use super::paused::{Named, Paused};
use crate::Phrase;
use crate::trace::frames::Frame;
use crate::trace::value::{MOST_CELLS, Part, Value};
use qipan::Puzzle;
use qipan::check::{Checker, Replay, StonesFault};
use qipan::figure::{Figure, Picture, Problem};
use qipan::stones::Row;
use std::cmp::Reverse;
use std::rc::Rc;

/// The most readings that are offered.
const MOST_READINGS: usize = 16;

/// A variable, in whichever call of its function is the innermost.
#[derive(Clone, PartialEq)]
pub struct Key {
    /// None for a global.
    function: Option<usize>,
    name: String,
}

impl Key {
    fn value(&self, paused: &Paused, most_cells: u32) -> Option<Rc<Value>> {
        let frame = match self.function {
            Some(function) => Some(paused.stack.iter().rfind(|frame| frame.function_index() == function)?),
            None => None,
        };
        let wanted = |name: &str| (name == self.name).then(|| Part::new(0, most_cells));
        paused.variables(frame, &wanted).pop().map(|named| named.value)
    }
}

/// A way to take some variables for the puzzle.
#[derive(Clone, PartialEq)]
pub enum Reading {
    Row(row::Reading),
    Path(path::Reading),
    Table(table::Reading),
}

impl Reading {
    pub fn picture(&self, paused: &Paused, problem: &Problem) -> Picture {
        match (self, problem) {
            (Reading::Row(row), Problem::Stones(stones, _)) => row.picture(paused, stones.solution.n()),
            (Reading::Table(table), Problem::Knight(knight)) => table.picture(paused, knight.board()),
            (Reading::Path(path), _) => path.picture(paused),
            _ => unreachable!("a reading is made for its puzzle"),
        }
    }
}

/// A reading, and how well it fits the puzzle.
pub struct Guess {
    pub reading: Reading,
    /// Readings with the same title differ only in what the pupil need not choose.
    pub title: Phrase,
    pub is_good: bool,
    /// At its best step, and at all the steps that were looked at.
    best: usize,
    total: usize,
}

impl Guess {
    fn new(reading: Reading, title: Phrase, score: usize, is_good: bool) -> Guess {
        Guess { reading, title, is_good, best: score, total: score }
    }
}

/// The guesses from the steps that have been looked at.
#[derive(Default)]
pub struct Guesser(Vec<Guess>);

impl Guesser {
    pub fn look(&mut self, paused: &Paused, problem: &Problem) {
        let guesses = match problem {
            Problem::Stones(stones, _) => {
                let n = stones.solution.n();
                row::guesses(&in_sight(paused, row::cells_needed(n)), n)
            }
            Problem::Knight(knight) => {
                let variables = in_sight(paused, MOST_CELLS);
                let mut guesses = path::guesses(paused, &variables, knight.board());
                guesses.extend(table::guesses(&variables, &knight.solver));
                guesses
            }
        };
        for guess in guesses {
            match self.0.iter_mut().find(|known| known.reading == guess.reading) {
                Some(known) => {
                    (known.best, known.total) = (known.best.max(guess.best), known.total + guess.total);
                    known.is_good |= guess.is_good;
                }
                None => self.0.push(guess),
            }
        }
    }

    /// The best reading of each title, the best first.
    pub fn finish(mut self) -> Vec<Guess> {
        let is_path = |guess: &Guess| matches!(guess.reading, Reading::Path(_));
        self.0.sort_by_key(|guess| {
            Reverse((guess.is_good, guess.is_good && is_path(guess), guess.best, guess.total))
        });
        let mut kept: Vec<Guess> = Vec::new();
        for guess in self.0 {
            if kept.len() < MOST_READINGS && kept.iter().all(|better| better.title != guess.title) {
                kept.push(guess);
            }
        }
        kept
    }
}

/// The innermost frame of each function on the stack, the outermost first.
fn innermost_frames<'a>(paused: &'a Paused) -> Vec<&'a Frame> {
    let mut found: Vec<&Frame> = Vec::new();
    for frame in paused.stack.iter().rev() {
        if found.iter().all(|inner| inner.function_index() != frame.function_index()) {
            found.insert(0, frame);
        }
    }
    found
}

/// Every variable that a key can name.
fn in_sight(paused: &Paused, most_cells: u32) -> Vec<(Key, Named)> {
    let scopes = std::iter::once(None).chain(innermost_frames(paused).into_iter().map(Some));
    let of_scope = |frame: Option<&Frame>| {
        let function = frame.map(Frame::function_index);
        let variables = paused.variables(frame, &|_| Some(Part::new(0, most_cells)));
        variables.into_iter().map(move |named| (Key { function, name: named.name.clone() }, named))
    };
    scopes.flat_map(of_scope).collect()
}

/// The last row or route of an output's whole lines, or the first that is wrong.
pub fn picture_of_output(figure: &Figure, output: &[u8]) -> Picture {
    let lines = &output[..output.iter().rposition(|byte| *byte == b'\n').map_or(0, |end| end + 1)];
    let (puzzle, blank) = match figure.problem() {
        Problem::Stones(..) => (Puzzle::Stones, Picture::Row(String::new())),
        Problem::Knight(_) => (Puzzle::Knight, Picture::Path(Vec::new())),
    };
    let checker = Checker::new(puzzle, figure.options()).ok().filter(|_| !lines.is_empty());
    let replay = checker.and_then(|mut checker| {
        checker.feed(&String::from_utf8_lossy(lines)).ok()?;
        checker.finish().replay
    });
    match replay {
        Some(Replay::Stones(replay)) => {
            let mut row = Row::start(replay.n);
            for made in &replay.moves {
                row.play(made.value).expect("a replay's moves are legal");
            }
            row::picture_of(if let Some(StonesFault::Row(wrong)) = &replay.fault {
                wrong
            } else {
                row.cells()
            })
        }
        Some(Replay::Knight(replay)) => {
            let points = replay.routes.last().into_iter().flat_map(|route| &route.value);
            Picture::Path(points.map(|point| (point.row, point.col)).collect())
        }
        None => blank,
    }
}
