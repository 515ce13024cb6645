//! A board with the tables that answer questions about it, each built when first needed.

use super::estimate::Estimates;
use super::table::Table;
use super::{Board, Point, sweep};
use crate::number::uniform_below;
use crate::sliced::Lazy;
use crate::{Lang, OptionError, Options, say};
use num_bigint::BigUint;

/// A table that a view may want ready before it draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// Exact routes from each point.
    Ways,
    /// Exact sizes of the search below each point.
    Sizes,
    /// Estimated ways from the start.
    FromStart,
    /// Estimated ways to the target.
    ToTarget,
}

/// Counts, lists and searches one board.
///
/// ```
/// use qipan::{Options, knight::{Board, Solver}};
///
/// let solver = Solver::new(Board::new(&Options::from([("rows", "50"), ("cols", "50")]))?);
/// assert_eq!(solver.count().to_string(), "2134157890803328");
/// let last = solver.route(&solver.count()).unwrap();
/// assert_eq!(solver.number_of(&last), solver.count());
/// # Ok::<(), qipan::OptionError>(())
/// ```
#[derive(Debug)]
pub struct Solver {
    pub(super) board: Board,
    ways: Lazy<Table<false>>,
    sizes: Lazy<Table<true>>,
    from_start: Lazy<Estimates<false>>,
    to_target: Lazy<Estimates<true>>,
}

impl Solver {
    /// A solver that has computed nothing yet.
    pub fn new(board: Board) -> Solver {
        Solver {
            board,
            ways: Lazy::default(),
            sizes: Lazy::default(),
            from_start: Lazy::default(),
            to_target: Lazy::default(),
        }
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Builds a slice of the first unfinished table, and returns the share of all `needs` that is done.
    pub fn prepare(&self, needs: &[Need]) -> f64 {
        for (done, need) in needs.iter().enumerate() {
            let share = match need {
                Need::Ways => self.ways.advance(&self.board),
                Need::Sizes => self.sizes.advance(&self.board),
                Need::FromStart => self.from_start.advance(&self.board),
                Need::ToTarget => self.to_target.advance(&self.board),
            };
            if share < 1.0 {
                return (done as f64 + share) / needs.len() as f64;
            }
        }
        1.0
    }

    pub(super) fn ways(&self) -> &Table<false> {
        self.ways.get(&self.board)
    }

    pub(super) fn sizes(&self) -> &Table<true> {
        self.sizes.get(&self.board)
    }

    /// The exact number of routes.
    pub fn count(&self) -> BigUint {
        self.ways.finished().map_or_else(|| sweep::count(&self.board), Table::total)
    }

    /// The exact number of ways from the start to `point`, which is also how often the search calls it.
    pub fn ways_to(&self, point: Point) -> BigUint {
        match self.from_start.get(&self.board).ways(point) {
            ways if ways < (1u64 << 53) as f64 => BigUint::from(ways as u64),
            _ => sweep::count(&self.board.aimed_at(point)),
        }
    }

    /// The ways from the start to `point`, at once: their digits, or the first three where there are
    /// over 15, and how many digits there are.
    pub fn rough_ways_to(&self, point: Point) -> (String, usize) {
        let (mut digits, count) = self.leading_ways_to(point);
        digits.truncate(if digits.len() < count { 3 } else { count });
        (digits, count)
    }

    /// The same with four digits in place of three, so that they can be rounded.
    pub(crate) fn leading_ways_to(&self, point: Point) -> (String, usize) {
        let estimates = self.from_start.get(&self.board);
        let exact = (estimates.ways(point) as u64).to_string();
        let rough = estimates.leading(point).filter(|_| exact.len() > 15);
        rough.map_or((exact.clone(), exact.len()), |(leading, count)| (leading.to_string(), count))
    }

    /// The decimal logarithm of the ways from the start to `point`, where there are any.
    pub fn magnitude_to(&self, point: Point) -> Option<f64> {
        self.from_start.get(&self.board).magnitude(point)
    }

    /// The ways from `point` to the target, exact below 2^53 and infinite past the range of a float.
    pub fn rough_ways_from(&self, point: Point) -> f64 {
        self.to_target.get(&self.board).ways(point)
    }

    /// Whether the target can be reached from `point`.
    pub fn leads_on(&self, point: Point) -> bool {
        self.to_target.get(&self.board).scaled(point) > 0.0
    }

    /// The share of all routes that make the jump from `from` to `to`; with equal points, that pass there.
    pub fn share(&self, from: Point, to: Point) -> f64 {
        let (before, after) = (self.from_start.get(&self.board), self.to_target.get(&self.board));
        let through = before.scaled(from) * after.scaled(to) / f64::from(1 << (to.col - from.col));
        if through > 0.0 { through / after.scaled(self.board.from) } else { 0.0 }
    }

    /// The number of a uniformly random route, given a source of random bytes.
    pub fn random_number(&self, fill: impl FnMut(&mut [u8])) -> Option<BigUint> {
        let count = self.ways().total();
        (count != BigUint::ZERO).then(|| uniform_below(&count, fill) + 1u8)
    }

    /// The number of a route in option `name`, where it is given.
    pub fn read_number(&self, options: &Options, name: &str) -> Result<Option<BigUint>, OptionError> {
        let lang = options.lang();
        options.big(name, 1, &self.ways().total()).map_err(|error| match self.why_no_route(lang) {
            Some(why) => OptionError::new(lang, name, &why),
            None => error,
        })
    }

    /// Why there is no route, where there is none.
    pub fn why_no_route(&self, lang: Lang) -> Option<String> {
        let Board { from, to, .. } = self.board;
        let (rows, cols) = ((to.row - from.row).abs(), to.col - from.col);
        let unblocked = || Board { blocked: Vec::new(), ..self.board.clone() };
        Some(if self.leads_on(from) {
            return None;
        } else if cols <= 0 {
            say!(
                lang,
                "没有路线：马只能向右跳，而终点 {to:#} 不在起点 {from:#} 的右边。",
                "No route: the knight only jumps rightward, and the target {to:#} is not to the right of the start {from:#}."
            )
        } else if rows > 2 * cols {
            say!(
                lang,
                "没有路线：马每向右一列，最多上下移动两行，而终点 {to:#} 与起点相差 {rows} 行，却只隔 {cols} 列。",
                "No route: the knight moves at most two rows per column, and the target {to:#} is {rows} rows away but only {cols} to the right."
            )
        } else if self.board.blocked().next().is_some() && Solver::new(unblocked()).leads_on(from) {
            say!(
                lang,
                "没有路线：从 {from:#} 到 {to:#} 的路全被障碍挡住了。",
                "No route: the blocked points cut every way from {from:#} to {to:#}."
            )
        } else {
            say!(
                lang,
                "没有路线：在这个棋盘上，从 {from:#} 出发无论怎样向右跳，都不会正好落在 {to:#}。",
                "No route: on this board, no rightward jumps from {from:#} land exactly on {to:#}."
            )
        })
    }
}
