//! A variable whose writes are looked for, and what is told of one of those.

use crate::trace::spot::Spot;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// A variable, or a cell of one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Watch {
    pub name: String,
    #[tsify(type = "unknown")]
    pub spot: Spot,
    /// For a local: the depth of its call, and its first step. Before and after that call, its bytes are another's.
    pub life: Option<(usize, f64)>,
    pub is_parameter: bool,
    /// For an item that its container moves: the step that does so, and what it is from then on.
    pub moved: Option<(f64, Box<Watch>)>,
}

/// What is told of a watched variable at a step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Write {
    pub watch: Watch,
    /// None where nothing has written it so far.
    pub step: Option<f64>,
    pub line: u32,
    /// Whether it got its value as an argument.
    pub is_passed: bool,
    /// A value that is not set is null. Where nothing has written it, `old` is what it holds.
    pub old: Option<String>,
    pub new: Option<String>,
    /// What the line read for it.
    pub reads: Vec<(Watch, Option<String>)>,
    pub has_earlier: bool,
    pub has_later: bool,
}
