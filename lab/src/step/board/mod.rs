//! Guesses which of a program's variables are the puzzle, and makes a picture of them.

mod fit;
mod path;
mod row;
mod table;

use super::paused::Paused;
use crate::trace::read_value::{MOST_CELLS, Part};
use fit::Fit;
use qipan::answer::{Answer, whole_lines};
use qipan::check::{Replay, StonesFault};
use qipan::figure::{Picture, Problem};
use qipan::stones::Row;
use std::cmp::Reverse;

/// The most mappings that are offered.
const MOST_MAPPINGS: usize = 16;

/// A way to take some variables for the puzzle.
#[derive(Clone, PartialEq)]
pub enum Mapping {
    Row(row::Mapping),
    Path(path::Mapping),
    Table(table::Mapping),
}

impl Mapping {
    pub fn picture(&self, paused: &Paused, problem: &Problem) -> Picture {
        match (self, problem) {
            (Mapping::Row(row), Problem::Stones(stones, _)) => row.picture(paused, stones.solution.n()),
            (Mapping::Table(table), Problem::Knight(knight)) => table.picture(paused, knight.board()),
            (Mapping::Path(path), _) => path.picture(paused),
            _ => unreachable!("a mapping is made for its puzzle"),
        }
    }
}

/// A mapping, and how well it fits at its best step.
pub struct Guess {
    pub mapping: Mapping,
    pub fit: Fit,
    /// Its scores at all the steps that were looked at.
    total: usize,
}

/// The guesses from the steps that have been looked at.
#[derive(Default)]
pub struct Guesser(Vec<Guess>);

impl Guesser {
    pub fn look(&mut self, paused: &Paused, problem: &Problem) {
        let fits: Vec<(Mapping, Fit)> = match problem {
            Problem::Stones(stones, _) => {
                let n = stones.solution.n();
                let rows = row::guesses(&paused.in_sight(row::part(n)), n);
                rows.into_iter().map(|(row, fit)| (Mapping::Row(row), fit)).collect()
            }
            Problem::Knight(knight) => {
                let variables = paused.in_sight(Part::beginning(MOST_CELLS));
                let paths = path::guesses(paused, &variables, knight.board()).into_iter();
                let tables = table::guesses(&variables, &knight.solver).into_iter();
                let paths = paths.map(|(path, fit)| (Mapping::Path(path), fit));
                paths.chain(tables.map(|(table, fit)| (Mapping::Table(table), fit))).collect()
            }
        };
        for (mapping, fit) in fits {
            match self.0.iter_mut().find(|known| known.mapping == mapping) {
                Some(known) => {
                    (known.fit.score, known.total) =
                        (known.fit.score.max(fit.score), known.total + fit.score);
                    known.fit.is_good |= fit.is_good;
                }
                None => self.0.push(Guess { mapping, total: fit.score, fit }),
            }
        }
    }

    /// The best mapping of each title, the best first.
    pub fn finish(mut self) -> Vec<Guess> {
        let is_path = |guess: &Guess| matches!(guess.mapping, Mapping::Path(_));
        self.0.sort_by_key(|guess| {
            Reverse((guess.fit.is_good, guess.fit.is_good && is_path(guess), guess.fit.score, guess.total))
        });
        let mut kept: Vec<Guess> = Vec::new();
        for guess in self.0 {
            if kept.len() < MOST_MAPPINGS && kept.iter().all(|better| better.fit.title != guess.fit.title) {
                kept.push(guess);
            }
        }
        kept
    }
}

/// The last row or route of an output's whole lines, or the first that is wrong.
pub fn picture_of_output(answer: &dyn Answer, output: &[u8]) -> Option<Picture> {
    let blank = match answer.figure()?.problem() {
        Problem::Stones(..) => Picture::Row(String::new()),
        Problem::Knight(_) => Picture::Path(Vec::new()),
    };
    let lines = Some(whole_lines(output)).filter(|lines| !lines.is_empty());
    Some(match lines.and_then(|lines| answer.replay(lines)) {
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
    })
}
