//! A board of cells, and what stands on it. It is data, and need obey no rule.

mod paint;
mod points;

use crate::knight::{Board, Point};
use crate::phrase::{Phrase, phrase};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// The most cells along a side that are kept of a large board, and the most blocks along a side of its overview.
const MOST_SIDE: i32 = 41;
const MOST_BLOCKS: usize = 40;

#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "lab", derive(Serialize, Deserialize))]
pub struct Diagram {
    /// Those that are drawn, by the numbers that the problem gives them. Nothing is drawn outside them.
    pub rows: Range<i32>,
    pub cols: Range<i32>,
    /// Whether the first row is at the bottom, and not on top.
    pub is_upward: bool,
    pub is_chequered: bool,
    /// The board of the knight's routes, where it is that one. That has points on lines, and not cells.
    pub knights: Option<Board>,
    pub numbers: Vec<Number>,
    pub blocked: Vec<Point>,
    /// The points that a piece attacks.
    pub held: Vec<Point>,
    pub pieces: Vec<(Point, Piece)>,
    /// Where the first of those has just come from.
    pub came_from: Option<Point>,
    /// The points that a search has marked as used.
    pub marked: Vec<Point>,
    /// The lines of queens, each from one end to the other.
    pub lines: Vec<([Point; 2], Line)>,
    /// Each from a point to one whose number comes from there.
    pub arrows: Vec<[Point; 2]>,
    pub target: Option<Point>,
    pub route: Vec<Point>,
    /// How the route could have gone on; and a point that it went on to against the rules.
    pub missed: Vec<Point>,
    pub stray: Option<Point>,
    /// Of a step of a run, which leaves the view where it is unless something happens: the points that have changed.
    pub changed: Option<Vec<Point>>,
    /// Two pieces that attack each other.
    pub clash: Option<[Point; 2]>,
    /// The wrong point, and the program's answer where that is about it.
    pub ring: Option<Point>,
    pub answer: Option<String>,
    pub overview: Option<Overview>,
    pub caption: Phrase,
}

/// The whole of a board of which only a part is drawn, in square blocks of cells.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Overview {
    rows: Range<i32>,
    cols: Range<i32>,
    block: usize,
    /// The deepest shade of each block, row by row, from 0 to [`Overview::SHADES`]; one more where any is wrong.
    shades: Vec<u8>,
}

impl Overview {
    const SHADES: u8 = 8;

    fn new(Diagram { rows, cols, numbers, .. }: &Diagram) -> Overview {
        let block = rows.len().max(cols.len()).div_ceil(MOST_BLOCKS);
        let across = cols.len().div_ceil(block);
        let mut shades = vec![0; across * rows.len().div_ceil(block)];
        for Number { at, shade, is_wrong, .. } in numbers {
            let index =
                (at.row - rows.start) as usize / block * across + (at.col - cols.start) as usize / block;
            let shade =
                if *is_wrong { Overview::SHADES + 1 } else { (shade * f32::from(Overview::SHADES)) as u8 };
            shades[index] = shades[index].max(shade);
        }
        Overview { rows: rows.clone(), cols: cols.clone(), block, shades }
    }
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "lab", derive(Serialize, Deserialize))]
pub struct Number {
    pub at: Point,
    pub text: String,
    /// How deeply its cell is shaded, from 0. Only a lesson goes beyond 1.
    pub shade: f32,
    pub is_wrong: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Piece {
    Knight,
    Pawn,
    Queen,
    /// Where a path begins.
    Start,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Line {
    Held,
    /// In this very step.
    Taken,
    Freed,
    /// Held, although its queen has gone.
    Left,
}

impl Number {
    pub fn new(at: Point, number: &dyn std::fmt::Display) -> Number {
        Number { at, text: number.to_string(), shade: 0.0, is_wrong: false }
    }
}

impl Diagram {
    pub fn contains(&self, point: Point) -> bool {
        self.rows.contains(&point.row) && self.cols.contains(&point.col)
    }

    /// The point that matters most.
    fn centre(&self) -> Option<Point> {
        let still = self.target.or(self.pieces.first().map(|(at, _)| *at));
        let news = self.changed.as_ref().map_or(still, |changed| changed.last().copied());
        self.ring.or(self.route.last().copied()).or(news)
    }

    /// Its route, or else its numbers.
    pub fn text(&self) -> String {
        match self.numbers.is_empty() {
            true => crate::knight::arrows(&Vec::from_iter(self.route.iter().copied().chain(self.stray))),
            false => Vec::from_iter(self.numbers.iter().map(|number| number.text.as_str())).join(" "),
        }
    }

    /// Of a large board, only the part round that point, so that a result stays small enough to keep.
    pub fn cropped(mut self) -> Diagram {
        if self.rows.len().max(self.cols.len()) <= MOST_SIDE as usize {
            return self;
        }
        let around = |side: &Range<i32>, middle: i32| {
            let start = (middle - MOST_SIDE / 2).min(side.end - MOST_SIDE).max(side.start);
            start..side.end.min(start + MOST_SIDE)
        };
        let Point { row, col } = self.centre().unwrap_or(Point::new(0, 0));
        self.overview = Some(Overview::new(&self));
        (self.rows, self.cols) = (around(&self.rows, row), around(&self.cols, col));
        self.numbers.retain(|Number { at, .. }| self.rows.contains(&at.row) && self.cols.contains(&at.col));
        self.caption = self.caption.then(&phrase!(
            "这里只画了一部分，角上的小图是整个棋盘。",
            "Only a part is drawn; the small picture is the whole board."
        ));
        self
    }

    /// Shows a wrong count at the point that it is of.
    pub fn ring_answer(&mut self, at: Point, answer: String) {
        (self.ring, self.answer) = (Some(at), Some(answer));
        self.caption = phrase!("红底的数是程序的输出。", "The number on red is what the program prints.")
            .then(&self.caption);
    }
}
