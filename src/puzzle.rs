//! Which of the two puzzles is meant.

use crate::{knight, stones};
use serde::Deserialize;

/// One of the two puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Puzzle {
    /// Black and white stones.
    Stones,
    /// The knight's routes.
    Knight,
}

impl Puzzle {
    /// The names of its options.
    pub fn options(self) -> &'static [&'static str] {
        match self {
            Puzzle::Stones => stones::OPTIONS,
            Puzzle::Knight => knight::OPTIONS,
        }
    }
}
