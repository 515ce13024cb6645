//! The ways to or from every point as floats: for pruning, shading and short labels.
//!
//! Counts pass the range of a float, so each column's are halved once more than the last's. That
//! keeps 1,000 columns between 2^-1000 and 2^450: zero stays exact, as does any count below 2^53.

use super::sweep::reach;
use super::{Board, Point};
use crate::sliced::Sliced;

const MARGIN: usize = 2;
const POINTS_PER_SLICE: usize = 100_000;

/// The ways from the start to each point, or with `TO_TARGET` from each point to the target.
#[derive(Debug)]
pub struct Estimates<const TO_TARGET: bool> {
    origin: Point,
    height: usize,
    /// Two columns of zeros, then the columns in the order they are filled.
    scaled: Vec<f64>,
}

impl<const TO_TARGET: bool> Estimates<TO_TARGET> {
    fn distance(&self, col: i32) -> i32 {
        if TO_TARGET { self.origin.col - col } else { col - self.origin.col }
    }

    /// The ways, halved once for each column from the origin.
    pub fn scaled(&self, point: Point) -> f64 {
        let (Ok(distance), Ok(row)) = (usize::try_from(self.distance(point.col)), usize::try_from(point.row))
        else {
            return 0.0;
        };
        let index = (distance + 2) * self.height + MARGIN + row;
        self.scaled.get(index).filter(|_| MARGIN + row < self.height).copied().unwrap_or(0.0)
    }

    /// The ways, infinite where they pass the range of a float.
    pub fn ways(&self, point: Point) -> f64 {
        self.scaled(point) * 2f64.powi(self.distance(point.col))
    }

    /// The decimal logarithm of the ways, where there are any.
    pub fn magnitude(&self, point: Point) -> Option<f64> {
        let scaled = self.scaled(point);
        (scaled > 0.0)
            .then(|| scaled.log10() + f64::from(self.distance(point.col)) * std::f64::consts::LOG10_2)
    }

    /// The first four digits of the ways, and their number of digits, where there are any.
    pub fn leading(&self, point: Point) -> Option<(u32, usize)> {
        let normalise = |value: f64| {
            let power = value.log10().floor() as i32;
            (value / 10f64.powi(power), power)
        };
        let scaled = Some(self.scaled(point)).filter(|scaled| *scaled > 0.0)?;
        let ((a, a_power), (b, b_power)) =
            (normalise(scaled), normalise(2f64.powi(self.distance(point.col))));
        let (mantissa, power) = normalise(a * b);
        Some((((mantissa * 1000.0) as u32).clamp(1000, 9999), (a_power + b_power + power + 1) as usize))
    }

    fn fill(&mut self, board: &Board, col: i32) {
        let (start, rows) = (self.scaled.len(), reach(board, self.origin, col));
        self.scaled.resize(start + self.height, 0.0);
        let first = MARGIN + rows.start as usize;
        if (col - 2..=col + 2).any(|near| !board.blocked_rows(near).is_empty()) {
            for (index, row) in (start + first..).zip(rows) {
                self.scaled[index] = self.by_the_rule(board, Point::new(row, col));
            }
            return;
        }
        let (filled, column) = self.scaled.split_at_mut(start);
        let near = filled[start - self.height + first - 2..].windows(5);
        let far = filled[start - 2 * self.height + first - 1..].windows(3);
        for ((sum, near), far) in column[first..first + rows.len()].iter_mut().zip(near).zip(far) {
            *sum = (near[0] + near[4]) * 0.5 + (far[0] + far[2]) * 0.25;
        }
    }

    fn by_the_rule(&self, board: &Board, point: Point) -> f64 {
        let term = |other: Point| self.scaled(other) * 0.5 / f64::from((other.col - point.col).abs());
        match TO_TARGET {
            _ if board.is_blocked(point) => 0.0,
            true => board.next(point).map(term).sum(),
            false => board.previous(point).map(term).sum(),
        }
    }
}

impl<const TO_TARGET: bool> Sliced for Estimates<TO_TARGET> {
    type Input = Board;

    fn begin(board: &Board) -> Self {
        let origin = if TO_TARGET { board.to } else { board.from };
        let height = board.rows as usize + 2 * MARGIN;
        let mut scaled = Vec::with_capacity((board.cols as usize + 2) * height);
        scaled.resize(3 * height, 0.0);
        scaled[2 * height + MARGIN + origin.row as usize] = 1.0;
        Estimates { origin, height, scaled }
    }

    fn advance(&mut self, board: &Board) -> f64 {
        let columns = (board.to.col - board.from.col).max(0) + 1;
        let filled = (self.scaled.len() / self.height - 2) as i32;
        let until = columns.min(filled + (POINTS_PER_SLICE / self.height) as i32);
        for distance in filled..until {
            self.fill(board, self.origin.col + if TO_TARGET { -distance } else { distance });
        }
        f64::from(until) / f64::from(columns)
    }
}
