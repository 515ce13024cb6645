//! Which step of a run the reader wants, and what they want to see of it.

use super::board::placing::Placing;
use super::watch::Watch;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wish {
    /// The step that the aim is taken from.
    pub from: f64,
    pub aim: Aim,
    pub focus: Focus,
}

/// Where to go from a step. A flag says whether that is backward.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Aim {
    To(f64),
    By(f64),
    /// The same step, with the variables of the call at this depth.
    Frame(usize),
    /// The fault; or in a run with none, the start.
    Fault,
    Over(bool),
    Out(bool),
    Printed(bool),
    OutputLine(usize),
    SourceLine(u32),
    /// The last write of something that is shown at this step; or the write of something before or after it.
    Why(Shown),
    Write(Watch, bool),
}

impl Aim {
    pub fn is_about_writes(&self) -> bool {
        matches!(self, Aim::Why(_) | Aim::Write(..))
    }
}

/// Something on the screen that has a value.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Shown {
    /// A variable of the call at a depth, or a global; and the indices of any cell of it.
    Variable { depth: Option<usize>, name: String, indices: Vec<u32> },
    /// A cell of the array that is the picture.
    Drawn(Vec<u32>),
    /// A point of the board, by its row and its column.
    Point(i32, i32),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Focus {
    /// The row and the column from which each of some large variables is shown, by its name.
    pub corners: Vec<(String, (u32, u32))>,
    /// The pointers that are followed, and the folded tables that are opened.
    pub opened: Vec<String>,
    /// What the picture is of; none for the guess.
    pub subject: Option<Subject>,
    /// How the reader has placed that on the board, if they have.
    pub placing: Option<Placing>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Subject {
    /// The problem's board, by one of the guesses at which variables it is.
    Board(usize),
    /// The same, as the output has it.
    Output,
    Array(Key),
    Tree,
}

/// A variable, in whichever call of its function is the innermost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Key {
    /// None for a global.
    pub function: Option<usize>,
    pub name: String,
}
