//! How well some variables fit the puzzle at one step.

use crate::phrase::Phrase;

pub struct Fit {
    /// Mappings with the same title differ only in what the pupil need not choose.
    pub title: Phrase,
    pub score: usize,
    pub is_good: bool,
}
