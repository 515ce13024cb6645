//! What a judge needs to know of a test's right answer. The lab and the command know no problem beyond this.

pub mod pasted;
pub mod text;

use crate::check::{Replay, Report};
use crate::figure::Figure;
use crate::judge::Verdict;
use crate::phrase::Phrase;
use crate::problems::Walk;
use crate::scene::diagram::Diagram;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The characters of a line that are shown before its first difference, and in all.
const LEAD_IN: usize = 24;
const SHOWN: usize = 64;

pub trait Answer {
    /// The input, as a program reads it.
    fn input(&self) -> &str;

    /// What a right program prints; empty where that is not known.
    fn reference(&self) -> &str;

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

    /// What a teacher may have set, where it is no built-in problem's.
    fn rules(&self) -> Option<&text::Rules> {
        None
    }

    /// The time limit, on a judge.
    fn seconds(&self) -> f64 {
        self.rules().and_then(|rules| rules.seconds).unwrap_or(1.0)
    }

    /// Whether there is anything to hold an output to.
    fn is_known(&self) -> bool {
        true
    }

    fn is_right(&self, output: &[u8]) -> bool {
        self.compare(output).is_some_and(|comparison| !comparison.verdict.is_failure())
    }

    /// What a depth-first search would cost, where that is enough to make a program too slow.
    fn cost_of_search(&self) -> Option<Phrase> {
        None
    }

    /// Whether any sound method is quick on this input; none where that is not known.
    fn is_small(&self) -> Option<bool> {
        None
    }

    /// An input on which even a deep recursion fits in a browser, and how many times larger this one is.
    fn smaller(&self) -> Option<(&'static str, u32)> {
        None
    }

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

    /// The input as moves on a grid, if it is that: one walk for each of its cases.
    fn walks(&self) -> Vec<Walk> {
        Vec::new()
    }

    /// The puzzle that the input sets, if it sets one.
    fn figure(&self) -> Option<&Figure> {
        None
    }

    /// An output's steps in that puzzle.
    fn replay(&self, _output: &[u8]) -> Option<Replay> {
        None
    }

    /// An output on the board, for a problem that is of neither puzzle. `is_cut` says that its run was cut short.
    fn diagram(&self, _output: &[u8], _is_cut: bool) -> Option<Diagram> {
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

impl Comparison {
    /// One that is of no place in the output.
    pub fn new(verdict: Verdict, message: Phrase) -> Comparison {
        Comparison {
            verdict,
            message,
            bare_message: None,
            difference: Difference::default(),
            wrong_byte: None,
        }
    }
}

/// The first wrong line of an output, from 1, beside a right one. Each is cut to fit.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Difference {
    pub line: Option<usize>,
    pub expected: Option<String>,
    pub found: Option<String>,
}

impl Difference {
    pub fn of(Report { line, expected, found, .. }: &Report) -> Difference {
        Difference { line: *line, expected: expected.clone(), found: found.clone() }
    }
}

/// A line round a character, with what cannot be seen spelled out.
pub fn excerpt(line: &str, index: usize) -> String {
    let (start, len) = (index.saturating_sub(LEAD_IN), line.chars().count());
    let visible = |c: char| match c {
        '\t' | '\0' => c.escape_debug().to_string(),
        _ if c.is_control() || (c.is_whitespace() && c != ' ') || ('\u{200b}'..='\u{200f}').contains(&c) => {
            c.escape_unicode().to_string()
        }
        _ => c.into(),
    };
    let middle: String = line.chars().skip(start).take(SHOWN).map(visible).collect();
    [if start > 0 { "…" } else { "" }, &middle, if start + SHOWN < len { "…" } else { "" }].concat()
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
