//! What a figure says beside its picture.

use crate::number::{Digits, short};
use serde::Serialize;

/// How a sentence should feel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Tone {
    /// An ordinary step.
    #[default]
    Plain,
    /// A success.
    Good,
    /// A broken rule.
    Bad,
}

/// The words and panels of one step. Steps are text, as they may have hundreds of digits.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Caption {
    /// What is shown, as a line: the row, the route, the path or the count.
    pub text: String,
    /// What happens and why.
    pub sentence: String,
    /// How the sentence should feel.
    pub tone: Tone,
    /// The length of the step's animation, in units of one jump.
    pub beats: usize,
    /// The tags of the program's lines that the step runs, in order and parted by spaces.
    pub line: String,
    /// The line of the learner's text that this step replays.
    pub source_line: Option<usize>,
    /// Numbers worth showing.
    pub facts: Vec<Fact>,
    /// The innermost calls, innermost first.
    pub stack: Vec<String>,
    /// The number of calls on the stack.
    pub depth: usize,
    /// The recursion tree near the running call, level by level.
    pub tree: Vec<Vec<Node>>,
    /// The number of entries in the view's list.
    pub items: String,
    /// The entry of that list, from 0, that this step shows.
    pub item: Option<String>,
}

/// A labelled number.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Fact {
    /// What is counted.
    pub label: String,
    /// The number as it is shown.
    pub short: String,
    /// Every digit.
    pub full: String,
    /// Whether it is a cost, to be compared with the other costs.
    pub cost: bool,
}

impl Fact {
    pub(super) fn new(label: &str, number: &dyn Digits) -> Fact {
        let full = number.digits();
        Fact { label: label.into(), short: short(&full), full, cost: false }
    }
}

/// How far a call in the tree has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Progress {
    /// It has returned, having found a route.
    Fruitful,
    /// It has returned with none.
    Barren,
    /// It is on the stack.
    Running,
    /// It has not been made yet.
    Waiting,
}

/// A call in the recursion tree.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Node {
    /// Its point.
    pub label: String,
    /// How far it has come.
    pub progress: Progress,
    /// The step that makes the call.
    pub step: String,
}

/// An entry of a view's list: a row of the ladder, or a route.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Item {
    /// Its number, cut short where it is huge.
    pub number: String,
    /// The route; or the row in `o*-`, with `O` and `X` for stones just moved and `…` for cells left out.
    pub text: String,
    /// Whether its move breaks a rule.
    pub illegal: bool,
}
