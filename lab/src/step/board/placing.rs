//! How a program's two numbers for a point stand to the board's.

use qipan::knight::Point;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Placing {
    /// What the program adds to a row, and to a column. A row of stones has only the second.
    pub offset: (i16, i16),
    /// Whether it has the column first.
    pub is_swapped: bool,
}

impl Placing {
    pub fn new(rows: i32, cols: i32, is_swapped: bool) -> Placing {
        Placing { offset: (rows as i16, cols as i16), is_swapped }
    }

    /// A row's and a column's in the program's order, or the other way.
    pub fn ordered<T>(self, [one, other]: [T; 2]) -> [T; 2] {
        if self.is_swapped { [other, one] } else { [one, other] }
    }

    pub fn numbers(self, Point { row, col }: Point) -> [i32; 2] {
        self.ordered([row + i32::from(self.offset.0), col + i32::from(self.offset.1)])
    }

    pub fn point(self, numbers: [i32; 2]) -> Point {
        let [row, col] = self.ordered(numbers);
        Point::new(row - i32::from(self.offset.0), col - i32::from(self.offset.1))
    }
}

/// A name with something added: `r+5`.
pub fn plus(name: &str, offset: i16) -> String {
    if offset == 0 { name.into() } else { format!("{name}{offset:+}") }
}
