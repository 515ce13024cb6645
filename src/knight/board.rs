//! The board and the rule of a jump.

use crate::{Lang, say};
use std::fmt;

/// An intersection, from 0,0 at the bottom left. It may lie off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "lab", derive(serde::Serialize, serde::Deserialize))]
pub struct Point {
    /// Upward from 0.
    pub row: i32,
    /// Rightward from 0.
    pub col: i32,
}

impl Point {
    /// The point `row,col`.
    pub const fn new(row: i32, col: i32) -> Point {
        Point { row, col }
    }

    /// Where `jump` lands from here.
    pub fn after(self, jump: Jump) -> Point {
        let (rows, cols) = jump.delta();
        Point::new(self.row + rows, self.col + cols)
    }

    /// Where `jump` starts to land here.
    pub fn before(self, jump: Jump) -> Point {
        let (rows, cols) = jump.delta();
        Point::new(self.row - rows, self.col - cols)
    }
}

/// `2,5`; or with `{:#}`, as a sentence has it, `(2,5)`.
impl fmt::Display for Point {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Point { row, col } = self;
        if out.alternate() { write!(out, "({row},{col})") } else { write!(out, "{row},{col}") }
    }
}

/// One of the four rightward jumps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "lab", derive(serde::Serialize, serde::Deserialize))]
pub struct Jump(u8);

impl Jump {
    /// Jumps 1 to 4.
    pub const ALL: [Jump; 4] = [Jump(0), Jump(1), Jump(2), Jump(3)];

    /// Its number, from 1.
    pub fn number(self) -> u8 {
        self.0 + 1
    }

    /// The rows and columns that it adds.
    pub fn delta(self) -> (i32, i32) {
        [(2, 1), (1, 2), (-1, 2), (-2, 1)][usize::from(self.0 & 3)]
    }

    /// The jump from one point to another, if there is one.
    pub fn between(from: Point, to: Point) -> Option<Jump> {
        Jump::ALL.into_iter().find(|jump| from.after(*jump) == to)
    }

    /// The point that hobbles this jump when it is blocked (马腿).
    pub fn leg(self, from: Point) -> Point {
        let (rows, cols) = self.delta();
        Point::new(from.row + rows / 2, from.col + cols / 2)
    }
}

/// Why a jump cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It leaves the board.
    OffBoard,
    /// It passes the target's column.
    PastTarget,
    /// It lands on a blocked point.
    Blocked,
    /// This blocked point is in the way of the knight's leg.
    Hobbled(Point),
}

impl Refusal {
    /// The reason, as the end of a sentence about the jump.
    pub fn reason(self, lang: Lang) -> String {
        match self {
            Refusal::OffBoard => say!(lang, "出界", "leaves the board"),
            Refusal::PastTarget => say!(lang, "越过了终点所在的列", "passes the target's column"),
            Refusal::Blocked => say!(lang, "落在障碍上", "lands on a blocked point"),
            Refusal::Hobbled(leg) => say!(lang, "被 {leg:#} 蹩住了马腿", "is hobbled by {leg:#}"),
        }
    }
}

/// A board with its start, target and obstacles. [`Board::new`] reads one from options.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "lab", derive(serde::Serialize, serde::Deserialize))]
pub struct Board {
    pub(super) rows: i32,
    pub(super) cols: i32,
    pub(super) from: Point,
    pub(super) to: Point,
    pub(super) order: [Jump; 4],
    pub(super) hobble: bool,
    /// The blocked rows of each column, in order.
    pub(super) blocked: Vec<Vec<i32>>,
}

impl Board {
    /// The number of rows.
    pub fn rows(&self) -> i32 {
        self.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> i32 {
        self.cols
    }

    /// The start.
    pub fn from(&self) -> Point {
        self.from
    }

    /// The target.
    pub fn to(&self) -> Point {
        self.to
    }

    /// The order in which jumps are tried.
    pub fn order(&self) -> [Jump; 4] {
        self.order
    }

    /// Whether the leg rule holds.
    pub fn hobble(&self) -> bool {
        self.hobble
    }

    /// Whether the point is on the board.
    pub fn contains(&self, point: Point) -> bool {
        (0..self.rows).contains(&point.row) && (0..self.cols).contains(&point.col)
    }

    /// The blocked rows of one column, in order.
    pub fn blocked_rows(&self, col: i32) -> &[i32] {
        self.blocked.get(col as usize).map_or(&[], Vec::as_slice)
    }

    /// Every blocked point, column by column.
    pub fn blocked(&self) -> impl Iterator<Item = Point> {
        (0..self.cols).flat_map(|col| self.blocked_rows(col).iter().map(move |row| Point::new(*row, col)))
    }

    /// Whether the knight may not land on the point.
    pub fn is_blocked(&self, point: Point) -> bool {
        self.blocked_rows(point.col).binary_search(&point.row).is_ok()
    }

    /// Where a jump lands, or why it cannot be made.
    pub fn jump(&self, from: Point, jump: Jump) -> Result<Point, Refusal> {
        let to = from.after(jump);
        if !self.contains(to) {
            Err(Refusal::OffBoard)
        } else if to.col > self.to.col {
            Err(Refusal::PastTarget)
        } else if self.is_blocked(to) {
            Err(Refusal::Blocked)
        } else if self.hobble && self.is_blocked(jump.leg(from)) {
            Err(Refusal::Hobbled(jump.leg(from)))
        } else {
            Ok(to)
        }
    }

    /// The points one jump on, in the order they are tried.
    pub fn next(&self, from: Point) -> impl Iterator<Item = Point> {
        self.order.into_iter().filter_map(move |jump| self.jump(from, jump).ok())
    }

    /// The points from which one jump lands on `to`.
    pub fn previous(&self, to: Point) -> impl Iterator<Item = Point> {
        Jump::ALL.into_iter().filter_map(move |jump| {
            let from = to.before(jump);
            (self.contains(from) && !self.is_blocked(from) && self.jump(from, jump).is_ok()).then_some(from)
        })
    }

    /// The same board with another target.
    pub fn aimed_at(&self, to: Point) -> Board {
        Board { to, ..self.clone() }
    }

    /// The same board with another order of jumps.
    pub fn ordered(&self, order: [Jump; 4]) -> Board {
        Board { order, ..self.clone() }
    }
}
