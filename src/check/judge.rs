//! What a [transcript](super::transcript) asks of either puzzle.

use super::aside::Aside;
use super::lines::Line;
use super::margins::{Damaged, Margins};
use super::replay::Replay;
use super::report::Report;
use super::total::Total;
use crate::Options;

/// Another reading of the task, which the text may be the whole answer to.
pub struct Alternative {
    pub options: Options,
    /// What to say if it is.
    pub message: String,
}

/// A puzzle's reader and rules.
pub trait Judge {
    /// Reads a line, given the margins of the answer's last one. None is no line of the answer.
    fn read(&mut self, text: &str, last: Option<Margins>) -> Option<Result<Margins, Damaged>>;

    /// Judges the line just read.
    fn judge(&mut self, line: Line) -> Result<(), Report>;

    /// The verdict on an answer that ends at `fault`, or else at its last line.
    fn conclude(&mut self, fault: Option<Report>) -> Report;

    /// Whether a closing total is right; if not, what it should be.
    fn check_total(&self, total: &Total) -> Result<(), usize>;

    /// The verdict on a text with no line of the answer, where it is something that this puzzle knows: a count, say.
    /// With it goes any total that it rests on.
    fn judge_aside<'a>(&self, aside: &'a Aside) -> Option<(Report, Option<&'a Total>)>;

    /// Whether a line that cannot be read is several lines of the answer with no newline between them.
    fn runs_together(&self, text: &str) -> bool;

    /// Another board that the line just refused would suit.
    fn alternative(&self) -> Option<Alternative> {
        None
    }

    /// A line of a right answer, fit to quote; none where the right answer has no line.
    fn example(&self) -> Option<String>;

    /// The steps taken; `wrong` is whether they end in a fault.
    fn replay(self: Box<Self>, wrong: bool) -> Option<Replay>;

    /// For a text with no steps in it, a replay of the row that was given, or of the board that is counted.
    fn bare_board(&self) -> Option<Replay>;
}
