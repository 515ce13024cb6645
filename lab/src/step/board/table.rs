//! A two-dimensional array, taken for numbers on the board.

use super::fit::Fit;
use crate::phrase::phrase;
use crate::step::paused::{Named, Paused};
use crate::step::wish::Key;
use crate::trace::read_value::{MOST_CELLS, Part};
use crate::trace::value::{List, Value};
use qipan::figure::Picture;
use qipan::knight::{Board, Point, Solver};

/// The most points along a side that are read.
const MOST_SIDE: i32 = 57;
/// A margin of two spares a program its tests of the edge, and it may count from 1 as well.
const MOST_MARGIN: u32 = 3;

#[derive(Clone, PartialEq)]
pub struct Mapping {
    key: Key,
    /// The index of the board's first row and column.
    margin: u32,
    is_column_first: bool,
}

fn points(board: &Board) -> impl Iterator<Item = Point> {
    let cols = board.cols().min(MOST_SIDE);
    (0..board.rows().min(MOST_SIDE)).flat_map(move |row| (0..cols).map(move |col| Point::new(row, col)))
}

impl Mapping {
    fn at<'a>(&self, table: &'a List, Point { row, col }: Point) -> Option<&'a Value> {
        let (outer, inner) = if self.is_column_first { (col, row) } else { (row, col) };
        table.get(outer as u32 + self.margin)?.list()?.get(inner as u32 + self.margin)
    }

    pub fn picture(&self, paused: &Paused, board: &Board) -> Picture {
        let array = paused.variable(&self.key, Part::beginning(MOST_CELLS));
        let number = |point: Point| {
            let value = self.at(array.as_ref()?.value.list()?, point)?;
            Some((point.row, point.col, value.whole().map_or("?".into(), |number| number.to_string())))
        };
        Picture::Table(points(board).filter_map(number).collect())
    }
}

/// A table fits by the points at which it has the ways from the start, or those to the target.
pub fn guesses(variables: &[(Key, Named)], solver: &Solver) -> Vec<(Mapping, Fit)> {
    let is_ways = |point: Point, number: f64| {
        let is_from_start =
            solver.magnitude_to(point).is_some_and(|digits| (digits - number.log10()).abs() < 1e-9);
        is_from_start || solver.rough_ways_from(point) == number
    };
    let mut found = Vec::new();
    for (key, Named { name, value, .. }) in variables {
        let holds_numbers = |table: &&List| {
            matches!(
                table.get(0).and_then(Value::list).and_then(|row| row.get(0)),
                Some(Value::Whole(_) | Value::Unset)
            )
        };
        let Some(table) = value.list().filter(holds_numbers) else { continue };
        for is_column_first in [false, true] {
            let title = match is_column_first {
                true => phrase!("数组 {name}[列][行]", "The array {name}[column][row]"),
                false => phrase!("数组 {name}[行][列]", "The array {name}[row][column]"),
            };
            for margin in 0..=MOST_MARGIN {
                let mapping = Mapping { key: key.clone(), margin, is_column_first };
                let number =
                    |point| Some((point, mapping.at(table, point)?.whole().filter(|number| *number > 0)?));
                let filled: Vec<_> = points(solver.board()).filter_map(number).collect();
                let score = filled.iter().filter(|(point, number)| is_ways(*point, *number as f64)).count();
                found.push((
                    mapping,
                    Fit { title: title.clone(), score, is_good: score > 1 && 3 * score > 2 * filled.len() },
                ));
            }
        }
    }
    found
}
