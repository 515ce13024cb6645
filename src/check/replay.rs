//! What the checker saw, kept so that a figure can replay it.

use crate::knight::{Board, Point, Route};
use crate::stones::{Cell, Move};

/// The most routes kept for a replay: the last ones before the fault.
pub const MAX_REPLAYED_ROUTES: usize = 500;

/// A learner's own steps, up to the first fault.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "lab", derive(serde::Serialize, serde::Deserialize))]
pub enum Replay {
    /// Of the stones.
    Stones(StonesReplay),
    /// Of the knight.
    Knight(KnightReplay),
}

/// Something read from one line of the text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "lab", derive(serde::Serialize, serde::Deserialize))]
pub struct OnLine<T> {
    /// The line, from 1.
    pub line: usize,
    /// What it holds.
    pub value: T,
}

/// The moves in a learner's text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "lab", derive(serde::Serialize, serde::Deserialize))]
pub struct StonesReplay {
    /// The number of stones of each colour.
    pub n: usize,
    /// The left cell of each legal move from the start.
    pub moves: Vec<OnLine<usize>>,
    /// What came next, where the text is wrong.
    pub fault: Option<StonesFault>,
}

/// What stood where the next row should have.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "lab", derive(serde::Serialize, serde::Deserialize))]
pub enum StonesFault {
    /// A row, of any length, that no legal move leads to.
    Row(Vec<Cell>),
    /// An illegal move. Its cells may lie off the row.
    Move(Move),
    /// The text's end, or a line that cannot be read.
    Nothing,
}

/// The routes in a learner's text. For a problem that asks for a count, there is only the board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "lab", derive(serde::Serialize, serde::Deserialize))]
pub struct KnightReplay {
    /// The board that they were judged on.
    pub board: Board,
    /// Good routes, at most [`MAX_REPLAYED_ROUTES`].
    pub routes: Vec<OnLine<Route>>,
    /// What came next, where the text is wrong.
    pub fault: Option<KnightFault>,
}

/// What is wrong with a list of routes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "lab", derive(serde::Serialize, serde::Deserialize))]
pub enum KnightFault {
    /// A line that goes astray.
    Astray {
        /// Its legal beginning; empty where the first point is wrong.
        path: Vec<Point>,
        /// Its first wrong point, maybe off the board; none where it stops short or cannot be read.
        found: Option<Point>,
    },
    /// A route that is listed twice.
    Repeated(Route),
    /// The first route that is not listed.
    Missing(Route),
}
