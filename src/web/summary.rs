//! A figure's options with their defaults filled in, for controls and listings to show.

use crate::figure::{Figure, Problem};
use crate::knight::{self, Point};
use crate::stones;
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
#[serde(tag = "puzzle", rename_all = "lowercase")]
pub enum Summary {
    Stones {
        view: &'static str,
        n: usize,
        method: &'static str,
        warning: Option<String>,
    },
    Knight {
        view: &'static str,
        rows: i32,
        cols: i32,
        from: (i32, i32),
        to: (i32, i32),
        /// In the order tried: each jump's number, rows and columns.
        jumps: Vec<(u8, i32, i32)>,
        blocked: Vec<(i32, i32)>,
        hobble: bool,
        /// Whether the table of ways may overflow 64 bits.
        huge: bool,
    },
}

pub fn pair(point: Point) -> (i32, i32) {
    (point.row, point.col)
}

impl Summary {
    pub fn of(figure: &Figure) -> Summary {
        match figure.problem() {
            Problem::Stones(stones, _) => Summary::Stones {
                view: stones::View::NAMED[stones.view as usize].0,
                n: stones.solution.n(),
                method: stones.solution.method().name(),
                warning: stones.warning(figure.options().lang()),
            },
            Problem::Knight(knight) => {
                let board = knight.board();
                Summary::Knight {
                    view: knight::View::NAMED[knight.view as usize].0,
                    rows: board.rows(),
                    cols: board.cols(),
                    from: pair(board.from()),
                    to: pair(board.to()),
                    jumps: board.order().map(|jump| (jump.number(), jump.delta().0, jump.delta().1)).into(),
                    blocked: board.blocked().map(pair).collect(),
                    hobble: board.hobble(),
                    // The table's entries add up to the search's calls.
                    huge: knight.view == knight::View::Count && knight.solver.calls().bits() > 63,
                }
            }
        }
    }
}
