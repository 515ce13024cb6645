//! Exact counting, column by column from the target's column leftward.

use super::limbs::{COLUMNS_PER_CARRY, Column};
use super::{Board, Point};
use num_bigint::BigUint;
use std::ops::Range;

/// Rows kept beyond each end of a column, so that jumps off the board read zeros.
const MARGIN: i32 = 2;

/// What is counted for each point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// The routes from it to the target.
    Routes,
    /// The calls that the unpruned search makes from it, its own included.
    Calls,
}

/// Two neighbouring columns of the table, which decide every column to their left.
#[derive(Clone, Debug)]
pub struct Front {
    /// The column that `near` holds; `far` holds the next.
    pub col: i32,
    /// The row at index 0.
    bottom: i32,
    near: Column,
    far: Column,
}

impl Front {
    /// The value of a point in one of the two columns.
    pub fn value(&self, point: Point) -> BigUint {
        let column = if point.col == self.col { &self.near } else { &self.far };
        column.value((point.row - self.bottom) as usize)
    }

    /// The part that matters to points that `apex` can reach.
    pub fn seen_from(&self, board: &Board, apex: Point) -> Front {
        let rows = reach(board, apex, self.col + 1);
        let range = self.indices(rows.start - MARGIN..rows.end + MARGIN);
        Front {
            col: self.col,
            bottom: rows.start - MARGIN,
            near: self.near.crop(range.clone()),
            far: self.far.crop(range),
        }
    }

    fn indices(&self, rows: Range<i32>) -> Range<usize> {
        (rows.start - self.bottom) as usize..(rows.end - self.bottom) as usize
    }
}

/// The rows of column `col` that are near enough to `apex` for a knight to go between them.
pub fn reach(board: &Board, apex: Point, col: i32) -> Range<i32> {
    let spread = 2 * (col - apex.col).abs();
    (apex.row - spread).max(0)..(apex.row + spread + 1).min(board.rows)
}

/// A front on its way to `apex`. Rows that `apex` cannot reach are left stale: nothing reads them.
#[derive(Debug)]
pub struct Sweep {
    pub front: Front,
    measure: Measure,
    apex: Point,
    spare: Column,
}

impl Sweep {
    /// A sweep from the target's column to the start.
    pub fn new(board: &Board, measure: Measure) -> Sweep {
        let far = Column::zeros((board.rows + 2 * MARGIN) as usize);
        let mut front = Front { col: board.to.col, bottom: -MARGIN, near: far.clone(), far };
        let ones = match measure {
            Measure::Routes => board.to.row..board.to.row + 1,
            Measure::Calls => 0..board.rows,
        };
        front.near.add_one(front.indices(ones));
        for row in board.blocked_rows(front.col) {
            front.near.set_sum((row + MARGIN) as usize, &[]);
        }
        Sweep::resume(front, measure, board.from)
    }

    pub fn resume(front: Front, measure: Measure, apex: Point) -> Sweep {
        Sweep { spare: front.near.zeros_like(), front, measure, apex }
    }

    pub fn is_done(&self) -> bool {
        self.front.col <= self.apex.col
    }

    /// The rows of a column whose values are needed and can be other than zero.
    fn band(&self, board: &Board, col: i32) -> Range<i32> {
        let needed = reach(board, self.apex, col);
        let live = if self.measure == Measure::Routes { reach(board, board.to, col) } else { 0..board.rows };
        let start = needed.start.max(live.start).min(needed.end);
        start..needed.end.min(live.end).max(start)
    }

    /// Moves the front one column left.
    pub fn step(&mut self, board: &Board) {
        let col = self.front.col - 1;
        let band = self.band(board, col);
        let range = self.front.indices(band.clone());
        self.spare.sum_jumps(&self.front.near, &self.front.far, range.clone());
        if self.measure == Measure::Calls {
            self.spare.add_one(range.clone());
        }
        for row in irregular_rows(board, col).filter(|row| band.contains(row)) {
            self.recount(board, Point::new(row, col));
        }
        let far_range = self.front.indices(self.band(board, col + 1));
        let Front { near, far, .. } = &mut self.front;
        std::mem::swap(near, far);
        std::mem::swap(near, &mut self.spare);
        if (board.to.col - col) % COLUMNS_PER_CARRY == 0 {
            near.carry(range);
            far.carry(far_range);
        }
        near.widen_to(far);
        far.widen_to(near);
        self.front.col = col;
    }

    /// Counts one point of the new column by the full rule.
    fn recount(&mut self, board: &Board, point: Point) {
        let Front { col, bottom, near, far } = &self.front;
        let index = |point: Point| (point.row - bottom) as usize;
        if board.is_blocked(point) {
            return self.spare.set_sum(index(point), &[]);
        }
        let terms: Vec<_> =
            board.next(point).map(|to| (if to.col == *col { near } else { far }, index(to))).collect();
        self.spare.set_sum(index(point), &terms);
        if self.measure == Measure::Calls {
            self.spare.add_one(index(point)..index(point) + 1);
        }
    }

    /// The value of the start, once the sweep is done.
    pub fn total(&self) -> BigUint {
        match self.front.col == self.apex.col {
            true => self.front.value(self.apex),
            // The target lies to the left: the search makes its first call and no other.
            false => BigUint::from(u8::from(self.measure == Measure::Calls)),
        }
    }
}

/// The rows of a column that are blocked or may be hobbled, so that the plain sum is wrong there.
fn irregular_rows(board: &Board, col: i32) -> impl Iterator<Item = i32> {
    let here = board.blocked_rows(col);
    let (beside, ahead) = if board.hobble { (here, board.blocked_rows(col + 1)) } else { (&[][..], &[][..]) };
    here.iter().chain(ahead).copied().chain(beside.iter().flat_map(|row| [row - 1, row + 1]))
}

/// The number of routes, with nothing kept.
pub fn count(board: &Board) -> BigUint {
    let mut sweep = Sweep::new(board, Measure::Routes);
    while !sweep.is_done() {
        sweep.step(board);
    }
    sweep.total()
}
