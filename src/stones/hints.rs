//! The best next move: exact for small rows, along a known solution for the rest.

use super::row::rule;
use super::{Cell, Ending, Method, Row, Solution};
use crate::sliced::{Lazy, Sliced};
use std::collections::VecDeque;

/// The largest n whose every position is searched: 923,780 of them.
pub const EXACT_N: usize = 9;

const UNSEEN: u8 = u8::MAX;
const POSITIONS_PER_SLICE: usize = 8192;

/// Advice to a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The row is the goal already.
    Solved,
    /// No way to the goal is shorter than this one.
    Best {
        /// The left cell of the pair to move.
        from: usize,
        /// The moves left, this one included.
        remaining: usize,
    },
    /// The row lies on a known solution.
    Along {
        /// The method of that solution.
        method: Method,
        /// The left cell of the pair to move.
        from: usize,
        /// The moves left, this one included.
        remaining: usize,
    },
    /// The row lies on no known solution.
    Astray {
        /// The last of the player's steps that followed one from the start.
        since: usize,
    },
}

/// Gives hints for one size of row.
#[derive(Debug)]
pub struct Hints {
    n: usize,
    distances: Lazy<Distances>,
}

impl Hints {
    /// Hints for `n` stones of each colour. Nothing is searched until it is needed.
    pub fn new(n: usize) -> Hints {
        Hints { n, distances: Lazy::default() }
    }

    /// The size of row.
    pub fn n(&self) -> usize {
        self.n
    }

    /// Does a slice of the search, and returns the share done.
    pub fn prepare(&self) -> f64 {
        if self.n <= EXACT_N { self.distances.advance(&self.n) } else { 1.0 }
    }

    /// Advice for the player whose `moves` led to `row`.
    pub fn hint(&self, row: &Row, moves: &[usize]) -> Hint {
        if row.ending() == Some(Ending::WhiteFirst) {
            return Hint::Solved;
        }
        let known = [Method::Shortest, Method::Textbook].map(|method| Solution::new(method, self.n));
        let hint = match self.n <= EXACT_N {
            true => self.distances.get(&self.n).best(row),
            false => known.iter().find_map(|solution| along(*solution, row)),
        };
        hint.unwrap_or_else(|| {
            let followed =
                |solution: Solution| solution.moves().zip(moves).take_while(|(a, b)| a.from == **b).count();
            Hint::Astray { since: followed(known[0]).max(followed(known[1])) }
        })
    }
}

/// Finds `row` among a solution's rows, by keeping count of the cells that differ.
fn along(solution: Solution, row: &Row) -> Option<Hint> {
    let mut known = Row::start(row.n());
    let differing = |known: &Row, cells: &mut dyn Iterator<Item = usize>| {
        cells.filter(|cell| known.cells()[cell - 1] != row.cells()[cell - 1]).count()
    };
    let mut distance = differing(&known, &mut (1..=row.cells().len()));
    for (made, next) in solution.moves().enumerate() {
        if distance == 0 {
            return Some(Hint::Along {
                method: solution.method(),
                from: next.from,
                remaining: solution.steps() - made,
            });
        }
        let touched = [next.from, next.from + 1, next.to, next.to + 1];
        distance -= differing(&known, &mut touched.into_iter());
        known.carry(next);
        distance += differing(&known, &mut touched.into_iter());
    }
    None
}

/// A row as its gap and one bit per cell, set for a black stone.
#[derive(Clone, Copy, Debug)]
struct Packed {
    gap: u32,
    black: u32,
}

impl Packed {
    fn of(row: &Row) -> Packed {
        let black =
            row.cells().iter().rev().fold(0, |bits, cell| bits << 1 | u32::from(*cell == Cell::Black));
        Packed { gap: row.gap() as u32, black }
    }

    /// The gap's two bits are always clear, so the index leaves them out.
    fn index(self, n: usize) -> usize {
        let below = self.black & ((1 << (self.gap - 1)) - 1);
        ((self.gap - 1) << (2 * n) | (self.black ^ below) >> 2 | below) as usize
    }

    fn neighbours(self, n: usize) -> impl Iterator<Item = Packed> {
        let legal = (1..2 * n + 2).filter(move |from| rule(2 * n + 2, self.gap as usize, *from).is_ok());
        legal.map(move |from| {
            let pair = self.black >> (from - 1) & 3;
            Packed { gap: from as u32, black: self.black ^ pair << (from - 1) | pair << (self.gap - 1) }
        })
    }
}

/// Each position's distance from the goal, by breadth-first search from it: every move can be undone.
#[derive(Debug)]
struct Distances {
    moves: Vec<u8>,
    queue: VecDeque<Packed>,
    seen: usize,
}

impl Distances {
    fn best(&self, row: &Row) -> Option<Hint> {
        let distance = |position: &Packed| self.moves[position.index(row.n())];
        let next = Packed::of(row).neighbours(row.n()).min_by_key(distance)?;
        let remaining = distance(&next).checked_add(1)?.into();
        Some(Hint::Best { from: next.gap as usize, remaining })
    }
}

impl Sliced for Distances {
    type Input = usize;

    fn begin(&n: &usize) -> Self {
        let alternating = 0xaaaa_aaaa & ((1 << (2 * n)) - 1);
        let goals = [
            Packed { gap: 1, black: alternating << 2 },
            Packed { gap: 2 * n as u32 + 1, black: alternating },
        ];
        let mut moves = vec![UNSEEN; (2 * n + 1) << (2 * n)];
        goals.iter().for_each(|goal| moves[goal.index(n)] = 0);
        Distances { moves, queue: goals.into(), seen: 0 }
    }

    fn advance(&mut self, &n: &usize) -> f64 {
        for _ in 0..POSITIONS_PER_SLICE {
            let Some(position) = self.queue.pop_front() else {
                self.queue.shrink_to_fit();
                return 1.0;
            };
            self.seen += 1;
            let distance = self.moves[position.index(n)] + 1;
            for next in position.neighbours(n) {
                if self.moves[next.index(n)] == UNSEEN {
                    self.moves[next.index(n)] = distance;
                    self.queue.push_back(next);
                }
            }
        }
        let positions = (1..=n).fold(2 * n + 1, |ways, k| ways * (n + k) / k);
        self.seen as f64 / (positions + 1) as f64
    }
}
