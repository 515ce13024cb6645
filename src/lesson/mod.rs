//! What a class does after the demonstration: a round of questions, and a worksheet. Each is a function of a version.

mod dice;
pub mod practice;
pub mod worksheet;

#[cfg(test)]
mod tests;

pub use dice::Version;

use crate::knight::{Board, Point, Solver};
use crate::scene::Subject;
use crate::{Lang, Options};

/// The corner of the textbook's board, which every question and sheet uses.
const CORNER: Point = Point::new(4, 8);

const BOARD: Subject = Subject::Board { rows: CORNER.row + 1, cols: CORNER.col + 1, close: false };

/// That board with a start in its first column and a target in its last.
fn board_options(from_row: i32, to_row: i32) -> Options {
    let (from, to) = (Point::new(from_row, 0), Point::new(to_row, CORNER.col));
    Options::of(&[("from", from.to_string()), ("to", to.to_string())])
}

fn solver(options: &Options) -> Solver {
    Solver::new(Board::new(options).expect("a lesson's points are on the board"))
}

/// Points as a sentence lists them.
fn listed(points: impl IntoIterator<Item = Point>, lang: Lang) -> String {
    lang.list(&Vec::from_iter(points.into_iter().map(|point| format!("{point:#}"))))
}
