//! What the options make of the programs' regions.

use super::marks::Regions;
use crate::knight::{self, Board, Jump, Point};
use crate::stones;

/// Python stops at this many nested calls unless told otherwise.
const PYTHON_DEPTH: usize = 1000;
/// Room for the calls that a program makes beside its recursion.
const SPARE_DEPTH: usize = 100;

/// The arrays are large enough for the judges' problems, whatever the figure's size.
const LEAST_N: usize = 100;
const LEAST_SIDE: i32 = 20;

/// The regions of a program that recurses at most `depth` deep.
fn of_recursion(depth: usize) -> Regions {
    let needed = depth + SPARE_DEPTH;
    Regions {
        texts: vec![("depth", needed.to_string())],
        wanted: Vec::from_iter((needed > PYTHON_DEPTH).then_some("deep")),
    }
}

pub fn of_row(n: usize, format: stones::Format) -> Regions {
    let mut regions = of_recursion(n);
    let symbols = if format == stones::Format::Array { ["'1'", "'0'", "'2'"] } else { ["'o'", "'*'", "'-'"] };
    regions.texts.extend(["white", "black", "gap"].into_iter().zip(symbols.map(String::from)));
    regions.texts.push(("cells", (2 * n.max(LEAST_N) + 5).to_string()));
    regions.wanted.extend_from_slice(match format {
        stones::Format::Rows => &["rows"],
        stones::Format::Step => &["rows", "step"],
        stones::Format::Array => &["rows", "array"],
        stones::Format::Moves => &["moves"],
    });
    regions
}

/// The top row, and the last column that matters: the knight never comes back from beyond the target.
pub fn far_corner(board: &Board) -> Point {
    Point::new(board.rows() - 1, board.to().col.max(board.from().col))
}

/// With `tuples`, points are written in round brackets.
pub fn of_board(board: &Board, format: knight::Format, tuples: bool) -> Regions {
    let (deltas, from, to) = (board.order().map(Jump::delta), board.from(), board.to());
    let corner = far_corner(board);
    let named =
        |index: i32, last: i32, name: &str| if index == last { name.into() } else { index.to_string() };
    let (open, close) = if tuples { ('(', ')') } else { ('{', '}') };
    let blocked: Vec<String> =
        board.blocked().map(|point| format!("{open}{}, {}{close}", point.row, point.col)).collect();
    let mut regions = of_recursion(board.cols() as usize);
    regions.texts.extend([
        ("top-row", corner.row.to_string()),
        ("last-col", to.col.to_string()),
        ("height", board.rows().max(LEAST_SIDE).to_string()),
        ("width", board.cols().max(LEAST_SIDE).to_string()),
        ("from-row", from.row.to_string()),
        ("from-col", from.col.to_string()),
        // A target in the corner goes by the program's own names for that.
        ("to-row", named(to.row, corner.row, "R")),
        ("target-cell", format!("[{}][{}]", named(to.row, corner.row, "n"), named(to.col, corner.col, "m"))),
        ("jump-rows", deltas.map(|(rows, _)| rows.to_string()).join(", ")),
        ("jump-cols", deltas.map(|(_, cols)| cols.to_string()).join(", ")),
        ("blocked", blocked.join(", ")),
        ("arrow", if format == knight::Format::Numbered { "-->" } else { "->" }.into()),
    ]);
    regions.wanted.push(knight::Format::NAMED[format as usize].0);
    if !blocked.is_empty() {
        regions.wanted.push("blocked");
        regions.wanted.extend(board.hobble().then_some("hobble"));
    }
    regions
}
