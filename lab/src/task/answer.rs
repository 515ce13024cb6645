//! What the lab needs to know of a test's right answer. It knows no puzzle beyond this.

use crate::phrase::Phrase;
use qipan::check::Replay;
use qipan::figure::Figure;
use qipan::judge::Verdict;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use tsify::Tsify;

pub trait Answer {
    /// The input, as a program reads it.
    fn input(&self) -> &str;

    /// The most bytes that a program may print.
    fn most_output(&self) -> usize;

    /// Judges all that a program printed; none where there is nothing to hold it to.
    fn compare(&self, output: &[u8]) -> Option<Comparison>;

    /// The fault of the output of a run that was cut short, if there is one beside its being short.
    fn compare_beginning(&self, output: &[u8]) -> Option<Comparison>;

    /// Whether no program can be right without reading the input.
    fn needs_input(&self) -> bool {
        false
    }

    /// Whether there is anything to hold an output to.
    fn is_known(&self) -> bool {
        true
    }

    fn is_right(&self, output: &[u8]) -> bool {
        self.compare(output).is_some_and(|comparison| !comparison.verdict.is_failure())
    }

    /// What to say of a run that has used up its steps.
    fn why_slow(&self, is_recursing: bool) -> Phrase;

    /// How deep a sound recursion goes, where that is known.
    fn depth(&self) -> Option<usize> {
        None
    }

    /// The answer, where it is one whole number.
    fn number(&self) -> Option<u64>;

    /// What the program's outputs, by their inputs, show of a wrong number.
    fn pattern(&self, _outputs: &BTreeMap<String, String>) -> Pattern {
        Pattern::None
    }

    /// The board that the input sets, if it sets one.
    fn figure(&self) -> Option<&Figure> {
        None
    }

    /// An output's steps on that board.
    fn replay(&self, _output: &[u8]) -> Option<Replay> {
        None
    }
}

pub enum Pattern {
    None,
    /// It cannot be told without the output on this input too.
    Needs(String),
    Found(Phrase),
}

pub struct Comparison {
    pub verdict: Verdict,
    pub message: Phrase,
    /// For a wrong number: the same with no guess at its cause.
    pub bare_message: Option<Phrase>,
    pub difference: Difference,
    /// The byte of the output at which its first wrong character is.
    pub wrong_byte: Option<usize>,
}

/// The first wrong line of an output, from 1, beside a right one. Each is cut to fit.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Difference {
    pub line: Option<usize>,
    pub expected: Option<String>,
    pub found: Option<String>,
}

/// The byte of an output that is so many bytes into a line, from 1, or else ends that line.
pub fn byte_at(output: &[u8], line: usize, within: impl FnOnce(&[u8]) -> usize) -> Option<usize> {
    let mut lines = output.split_inclusive(|byte| *byte == b'\n');
    let start: usize = lines.by_ref().take(line - 1).map(<[u8]>::len).sum();
    let line = lines.next()?;
    Some(start + within(line).min(line.len() - 1))
}

/// How many bytes two lines start with alike.
pub fn common_bytes(one: &[u8], other: &[u8]) -> usize {
    one.iter().zip(other).take_while(|(one, other)| one == other).count()
}

/// An output without any line that it has not ended.
pub fn whole_lines(output: &[u8]) -> &[u8] {
    &output[..output.iter().rposition(|byte| *byte == b'\n').map_or(0, |end| end + 1)]
}
