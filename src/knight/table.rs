//! Exact values along any one path, in an eighth of the memory of the whole table.
//!
//! Only every 16th front of the sweep is kept. A path asks for the points just ahead of it, and those
//! depend on a narrow cone of the next kept front, which is swept again.

use super::limbs::COLUMNS_PER_CARRY;
use super::sweep::{Front, Measure, Sweep};
use super::{Board, Point};
use crate::sliced::Sliced;
use num_bigint::BigUint;

const SPACING: i32 = 2 * COLUMNS_PER_CARRY;

/// Routes from each point, or with `CALLS` the size of the search below it.
#[derive(Debug)]
pub struct Table<const CALLS: bool>(Checkpoints);

#[derive(Debug)]
struct Checkpoints {
    measure: Measure,
    sweep: Sweep,
    fronts: Vec<Front>,
}

impl<const CALLS: bool> Sliced for Table<CALLS> {
    type Input = Board;

    fn begin(board: &Board) -> Self {
        let measure = if CALLS { Measure::Calls } else { Measure::Routes };
        Table(Checkpoints { measure, sweep: Sweep::new(board, measure), fronts: Vec::new() })
    }

    fn advance(&mut self, board: &Board) -> f64 {
        let Checkpoints { sweep, fronts, .. } = &mut self.0;
        if !sweep.is_done() {
            fronts.push(sweep.front.seen_from(board, board.from));
        }
        for _ in 0..SPACING {
            if sweep.is_done() {
                return 1.0;
            }
            sweep.step(board);
        }
        f64::from(board.to.col - sweep.front.col) / f64::from(board.to.col - board.from.col + 1)
    }
}

impl<const CALLS: bool> Table<CALLS> {
    /// The value of the start.
    pub fn total(&self) -> BigUint {
        self.0.sweep.total()
    }

    pub fn walk<'a>(&'a self, board: &'a Board) -> Walk<'a> {
        Walk { table: &self.0, board, ahead: Vec::new() }
    }
}

/// Reads the table along one path from the start.
pub struct Walk<'a> {
    table: &'a Checkpoints,
    board: &'a Board,
    /// The next checkpoint, then every second front back from it, so that each column is there once.
    ahead: Vec<Front>,
}

impl Walk<'_> {
    /// The points one jump on from `point`, in order, with their values.
    /// Each call's point must be reachable from that of the call before.
    pub fn next(&mut self, point: Point) -> impl Iterator<Item = (Point, BigUint)> {
        if point.col < self.board.to.col
            && self.ahead.first().is_none_or(|checkpoint| checkpoint.col <= point.col)
        {
            self.sweep_to(point);
        }
        let ahead = &self.ahead;
        self.board.next(point).map(move |to| (to, ahead[(ahead[0].col + 1 - to.col) as usize / 2].value(to)))
    }

    fn sweep_to(&mut self, point: Point) {
        let board = self.board;
        let checkpoint = &self.table.fronts[((board.to.col - point.col - 1) / SPACING) as usize];
        let mut sweep = Sweep::resume(checkpoint.seen_from(board, point), self.table.measure, point);
        self.ahead.clear();
        self.ahead.push(sweep.front.clone());
        while sweep.front.col > point.col + 1 {
            sweep.step(board);
            sweep.step(board);
            self.ahead.push(sweep.front.seen_from(board, point));
        }
    }
}
