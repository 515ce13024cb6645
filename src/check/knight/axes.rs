//! Which of a point's two numbers is the row, and what they count from.

use crate::knight::{Point, Spelling};
use crate::template::Piece;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Axes {
    pub column_first: bool,
    /// What the first and the second number count from.
    pub bases: [i32; 2],
}

impl Axes {
    pub const ROW_COL: Axes = Axes { column_first: false, bases: [0, 0] };
    pub const XY: Axes = Axes { column_first: true, bases: [1, 1] };
    pub const COL_ROW: Axes = Axes { column_first: true, bases: [0, 0] };
    pub const YX: Axes = Axes { column_first: false, bases: [1, 1] };

    /// The axes of the `point` template, as far as its first two placeholders show them.
    pub fn of(spelling: &Spelling) -> Axes {
        let mut fields = spelling.point.pieces().iter().filter_map(|piece| match piece {
            Piece::Field { name, .. } => Some(*name),
            Piece::Text(_) => None,
        });
        let names = [fields.next().unwrap_or("row"), fields.next().unwrap_or("col")];
        Axes {
            column_first: matches!(names[0], "col" | "x"),
            bases: names.map(|name| i32::from(matches!(name, "x" | "y"))),
        }
    }

    pub fn point(self, first: i32, second: i32) -> Point {
        let (first, second) = (first - self.bases[0], second - self.bases[1]);
        if self.column_first { Point::new(second, first) } else { Point::new(first, second) }
    }

    /// A point in the learner's own numbers.
    pub fn spell(self, Point { row, col }: Point) -> String {
        let (first, second) = if self.column_first { (col, row) } else { (row, col) };
        format!("{},{}", first + self.bases[0], second + self.bases[1])
    }

    /// The same, as a sentence has it.
    pub fn name(self, point: Point) -> String {
        format!("({})", self.spell(point))
    }

    pub fn spell_path(self, path: &[Point]) -> String {
        path.iter().map(|point| self.spell(*point)).collect::<Vec<_>>().join("->")
    }

    /// A row by the learner's own number.
    pub fn row(self, row: i32) -> i32 {
        row + self.bases[usize::from(self.column_first)]
    }
}
