//! The knight's routes on half a xiangqi board (马的遍历).

mod board;
mod estimate;
mod limbs;
mod listing;
mod read;
mod routes;
mod search;
mod solver;
mod spelling;
mod sweep;
mod table;

pub use board::{Board, Jump, Point, Refusal};
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) use read::read_order;
pub use routes::{Route, Routes};
pub use search::{Branch, Frame, Search};
pub use solver::{Need, Solver};
pub use spelling::{Format, Spelling, arrows};

use crate::number::parse_whole;
use crate::{OptionError, Options, Puzzle, exercise, say, schema};
use num_bigint::BigUint;
use std::{io, rc::Rc};

/// The most rows, and the most columns.
pub const MAX_SIDE: usize = schema::ROWS.bounds().most;

/// The names of the puzzle's options.
pub const OPTIONS: &[&str] = Puzzle::Knight.options();

/// A way to look at the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    /// One route per step.
    Routes,
    /// One event of the search per step.
    Search,
    /// One column of the table of ways per step.
    Count,
    /// The player's own jumps.
    Play,
}

impl View {
    /// Each view under its option value.
    pub const NAMED: [(&str, View); 4] =
        schema::named(schema::KNIGHT_VIEWS, [View::Routes, View::Search, View::Count, View::Play]);
}

/// The puzzle as its options describe it.
///
/// ```
/// use qipan::{Options, knight::Knight};
///
/// let knight = Knight::new(&Options::default())?;
/// assert_eq!(knight.solver.count(), 37u8.into());
/// assert_eq!(knight.line(&14u8.into()).unwrap(), "0,0->2,1->3,3->1,4->3,5->2,7->4,8");
/// # Ok::<(), qipan::OptionError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Knight {
    /// The board and its tables.
    pub solver: Rc<Solver>,
    /// How routes are written.
    pub spelling: Spelling,
    /// The most routes to list.
    pub limit: Option<BigUint>,
    /// The view asked for.
    pub view: View,
    /// The point chosen in the table of ways.
    pub at: Option<Point>,
    /// The start, then each point that the player has jumped to.
    pub path: Vec<Point>,
    /// The numbers of the routes that the player has found.
    pub found: Vec<BigUint>,
}

impl Knight {
    /// Reads the options.
    pub fn new(options: &Options) -> Result<Knight, OptionError> {
        options.allow_only(OPTIONS)?;
        let options = &exercise::expand(Puzzle::Knight, options)?;
        let board = Board::new(options)?;
        let lang = options.lang();
        let whole = |name, text| {
            let expected = lang.pick("非负整数", "a whole number, 0 or more");
            parse_whole(text).ok_or_else(|| OptionError::expected(lang, name, expected, text))
        };
        Ok(Knight {
            spelling: Spelling::new(options)?,
            limit: options.get("limit").map(|text| whole("limit", text)).transpose()?,
            view: options.choice_or_first("view", &View::NAMED)?,
            at: board.read_point(options, "at")?,
            path: read_path(options, &board)?,
            found: options.words("found").map(|word| whole("found", word)).collect::<Result<_, _>>()?,
            solver: Rc::new(Solver::new(board)),
        })
    }

    /// The board.
    pub fn board(&self) -> &Board {
        self.solver.board()
    }

    /// The line of route `number`, from 1.
    pub fn line(&self, number: &BigUint) -> Option<String> {
        Some(self.spelling.line(number, &self.solver.route(number)?))
    }

    /// The number of lines in the listing: the count, or `limit` where that is less.
    pub fn line_count(&self) -> BigUint {
        let count = self.solver.count();
        self.limit.clone().filter(|limit| *limit < count).unwrap_or(count)
    }

    /// Streams the routes, in memory that does not grow with their number.
    pub fn write(&self, out: &mut dyn io::Write) -> io::Result<()> {
        let limit = self.limit.as_ref().and_then(|limit| u64::try_from(limit).ok());
        listing::write(&self.solver, &self.spelling, limit.unwrap_or(u64::MAX), out)
    }
}

fn read_path(options: &Options, board: &Board) -> Result<Vec<Point>, OptionError> {
    let (lang, mut path) = (options.lang(), vec![board.from]);
    for point in board.read_points(options, "moves")? {
        let last = path[path.len() - 1];
        if !board.next(last).any(|next| next == point) {
            let expected = say!(
                lang,
                "马从 {last:#} 一步能跳到的点",
                "a point that the knight can jump to from {last:#}"
            );
            return Err(OptionError::expected(lang, "moves", &expected, &point.to_string()));
        }
        path.push(point);
    }
    Ok(path)
}
