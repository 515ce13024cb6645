//! Which of the two puzzles is meant.

use crate::schema::{self, Declaration};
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
    /// Its name in a command or a link.
    pub fn name(self) -> &'static str {
        match self {
            Puzzle::Stones => "stones",
            Puzzle::Knight => "knight",
        }
    }

    /// Its options.
    pub fn schema(self) -> &'static [Declaration] {
        match self {
            Puzzle::Stones => &schema::STONES,
            Puzzle::Knight => &schema::KNIGHT,
        }
    }

    /// The names of its options.
    pub const fn options(self) -> &'static [&'static str] {
        match self {
            Puzzle::Stones => const { &schema::names(&schema::STONES) },
            Puzzle::Knight => const { &schema::names(&schema::KNIGHT) },
        }
    }
}
