//! The four methods. Each move comes from a formula, so none needs recursion or history.

use super::row::{Illegal, Move, Row, rule};
use crate::{Lang, schema};

/// A way to solve the row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// The textbook's recursion, in 2n−3 moves.
    Textbook,
    /// A popular answer in 2n−2 moves, two of which break the rules.
    Pattern,
    /// n+1 moves, white first.
    Shortest,
    /// n moves, black first.
    Tait,
}

const TEXTBOOK_BASE: [usize; 5] = [4, 8, 2, 7, 1];
const SHORTEST_BASES: [&[usize]; 4] =
    [&TEXTBOOK_BASE, &[3, 8, 11, 2, 7, 1], &[6, 3, 10, 5, 2, 9, 1], &[7, 2, 12, 6, 3, 8, 11, 1]];
const TAIT_BASES: [&[usize]; 4] =
    [&[2, 5, 8, 1], &[2, 8, 5, 10, 1], &[2, 8, 4, 9, 12, 1], &[2, 11, 5, 10, 7, 14, 1]];

/// What a move does for the call that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// It prepares the smaller problem.
    Reduce,
    /// It is one of the fixed moves of the smallest case.
    Base,
    /// It tidies up after the smaller problem is solved.
    Finish,
}

/// Where a move stands in the recursion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The number of calls above the one that makes the move.
    pub depth: usize,
    /// What the move does for that call.
    pub phase: Phase,
    /// Its number within the phase, from 1.
    pub number: usize,
    /// The number of moves in the phase.
    pub of: usize,
    /// Its left cell.
    pub from: usize,
}

/// One call of the recursion: a smaller puzzle within the row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call {
    /// Its number of stones of each colour.
    pub n: usize,
    /// Its first cell.
    pub first: usize,
    /// Its last cell.
    pub last: usize,
    /// The method that solves it.
    pub method: Method,
}

impl Method {
    /// Each method under its option value.
    pub const NAMED: [(&str, Method); 4] =
        schema::named(schema::METHODS, [Method::Textbook, Method::Pattern, Method::Shortest, Method::Tait]);

    /// The option value.
    pub fn name(self) -> &'static str {
        Method::NAMED[self as usize].0
    }

    /// What a lesson calls it.
    pub(crate) fn title(self, lang: Lang) -> &'static str {
        match self {
            Method::Textbook => lang.pick("课本递归", "Textbook"),
            Method::Pattern => lang.pick("找规律（违规）", "Pattern (illegal)"),
            Method::Shortest => lang.pick("最短解法", "Shortest"),
            Method::Tait => lang.pick("黑子在前", "Black first"),
        }
    }
}

/// A method applied to one size of row.
///
/// ```
/// use qipan::stones::{Method, Solution};
///
/// let solution = Solution::new(Method::Tait, 100_000);
/// assert_eq!(solution.steps(), 100_000);
/// assert!(solution.row(100_000).to_string().starts_with("--*o*o"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    method: Method,
    n: usize,
}

impl Solution {
    /// The solution for `n` stones of each colour.
    ///
    /// # Panics
    /// Where `n` is below 4.
    pub fn new(method: Method, n: usize) -> Solution {
        assert!(n >= super::MIN_N);
        Solution { method, n }
    }

    /// The method.
    pub fn method(self) -> Method {
        self.method
    }

    /// The number of stones of each colour.
    pub fn n(self) -> usize {
        self.n
    }

    /// The number of moves.
    pub fn steps(self) -> usize {
        match self.method {
            Method::Textbook => 2 * self.n - 3,
            Method::Pattern => 2 * self.n - 2,
            Method::Shortest => self.n + 1,
            Method::Tait => self.n,
        }
    }

    /// Move `step`, from 1 to [`steps`](Self::steps).
    pub fn nth(self, step: usize) -> Move {
        self.nth_into(step, if step == 1 { 2 * self.n + 1 } else { self.place(step - 1).from })
    }

    fn nth_into(self, step: usize, gap: usize) -> Move {
        let from = self.place(step).from;
        if self.method == Method::Pattern && step == self.steps() {
            return Move { from, to: 3, stones: 1 };
        }
        Move { from, to: gap, stones: 2 }
    }

    /// Every move, in order.
    pub fn moves(self) -> impl Iterator<Item = Move> {
        let mut gap = 2 * self.n + 1;
        (1..self.steps() + 1).map(move |step| {
            let next = self.nth_into(step, gap);
            gap = next.from;
            next
        })
    }

    /// The rule that move `step` breaks, if any.
    pub fn broken_rule(self, step: usize) -> Option<Illegal> {
        let Move { from, to, stones } = self.nth(step);
        if stones == 1 { Some(Illegal::Single) } else { rule(2 * self.n + 2, to, from).err() }
    }

    /// The row after `step` moves, in time proportional to its length.
    pub fn row(self, step: usize) -> Row {
        let mut row = Row::start(self.n);
        self.moves().take(step).for_each(|next| row.carry(next));
        row
    }

    /// The call at `depth`, where 0 is the whole row.
    pub fn call(self, depth: usize) -> Call {
        let (n, first, method) = match self.method {
            Method::Textbook | Method::Pattern => (self.n - depth, 1, self.method),
            Method::Shortest if depth == 0 => (self.n, 1, self.method),
            // The inner problem is Tait's, mirrored, from cell 2.
            Method::Shortest => (self.n - 4 * depth, 4 * depth - 2, Method::Tait),
            Method::Tait => (self.n - 4 * depth, 4 * depth + 1, self.method),
        };
        Call { n, first, last: first + 2 * n + 1, method }
    }

    /// Where move `step` stands in the recursion.
    pub fn place(self, step: usize) -> Place {
        let (n, index) = (self.n, step - 1);
        match self.method {
            Method::Textbook => by_ones(n, index, 4, &TEXTBOOK_BASE),
            Method::Pattern => by_ones(n, index, 2, &[2, 1]),
            Method::Tait => tait(n, index),
            Method::Shortest if n < 8 => among(0, Phase::Base, SHORTEST_BASES[n - 4], index),
            Method::Shortest if index < 3 => among(0, Phase::Reduce, &[n, 2 * n - 2, 2], index),
            Method::Shortest if index + 1 >= n => among(0, Phase::Finish, &[2 * n - 3, 1], index + 1 - n),
            Method::Shortest => {
                let inner = tait(n - 4, index - 3);
                Place { depth: inner.depth + 1, from: 2 * (n - 4) + 3 - inner.from, ..inner }
            }
        }
    }
}

fn among(depth: usize, phase: Phase, cells: &[usize], index: usize) -> Place {
    Place { depth, phase, number: index + 1, of: cells.len(), from: cells[index] }
}

/// Two moves take m to m−1, until the `base` moves solve `smallest`.
fn by_ones(n: usize, index: usize, smallest: usize, base: &[usize]) -> Place {
    let depth = (index / 2).min(n - smallest);
    let m = n - depth;
    let (phase, cells) =
        if m > smallest { (Phase::Reduce, &[m, 2 * m - 1][..]) } else { (Phase::Base, base) };
    among(depth, phase, cells, index - 2 * depth)
}

/// Two moves on the way down and two on the way back take m to m−4.
fn tait(n: usize, index: usize) -> Place {
    let (deepest, left) = (n / 4 - 1, n - 1 - index);
    let depth = deepest.min(index / 2).min(left / 2);
    let m = n - 4 * depth;
    let place = if depth == deepest {
        among(depth, Phase::Base, TAIT_BASES[m - 4], index - 2 * depth)
    } else if index < left {
        among(depth, Phase::Reduce, &[2, 2 * m - 3], index % 2)
    } else {
        among(depth, Phase::Finish, &[2 * m, 1], 1 - left % 2)
    };
    Place { from: place.from + 4 * depth, ..place }
}
