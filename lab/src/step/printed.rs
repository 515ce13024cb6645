//! What a run wrote to its output or to standard error, and when.

use crate::trace::execution::Written;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The most lines that are shown: as many as the textbook's board has routes, and few enough to lay out quickly.
const SHOWN_LINES: usize = 37;

pub struct Timeline {
    bytes: Vec<u8>,
    /// The step whose line printed each.
    steps: Vec<f64>,
    is_whole: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct PrintedLine {
    number: usize,
    /// What was there already, and what has just been printed.
    before: String,
    now: String,
}

impl Timeline {
    pub fn new(Written { bytes, ticks }: &Written) -> Timeline {
        Timeline {
            bytes: bytes[..ticks.len()].into(),
            is_whole: ticks.len() == bytes.len(),
            steps: ticks.clone(),
        }
    }

    /// What has been printed when a step's line is about to run.
    pub fn before(&self, step: f64) -> &[u8] {
        &self.bytes[..self.steps.partition_point(|printed| *printed < step)]
    }

    /// What that line is about to print.
    pub fn at(&self, step: f64) -> &[u8] {
        &self.before(step + 1.0)[self.before(step).len()..]
    }

    /// Whether the run has by then printed more than is kept.
    pub fn is_cut_at(&self, step: f64) -> bool {
        !self.is_whole && self.before(step).len() == self.bytes.len()
    }

    /// The step that prints the end of each line.
    pub fn line_ends(&self) -> impl DoubleEndedIterator<Item = f64> {
        let ends = (0..self.bytes.len()).filter(|at| self.bytes[*at] == b'\n' || at + 1 == self.bytes.len());
        ends.map(|at| self.steps[at])
    }

    /// The last lines at a step, with what has been printed since an earlier one apart.
    pub fn lines(&self, step: f64, since: f64) -> Vec<PrintedLine> {
        let (all, earlier) = (self.before(step), self.before(since).len());
        let lines: Vec<&[u8]> = all.split_inclusive(|byte| *byte == b'\n').collect();
        let text = |bytes| String::from_utf8_lossy(bytes).trim_end_matches(['\r', '\n']).into();
        let mut end = all.len();
        let line = |(index, line): (usize, &&'_ [u8])| {
            end -= line.len();
            let (before, now) =
                all[end..end + line.len()].split_at(earlier.saturating_sub(end).min(line.len()));
            PrintedLine { number: index + 1, before: text(before), now: text(now) }
        };
        let mut shown: Vec<_> = lines.iter().enumerate().rev().take(SHOWN_LINES).map(line).collect();
        shown.reverse();
        shown
    }
}
