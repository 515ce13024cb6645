//! What a run printed, and when.

use serde::Serialize;
use tsify::Tsify;

/// The most lines that are shown: as many as the textbook's board has routes, and few enough to lay out in a frame.
const SHOWN_LINES: usize = 37;

pub struct Printed {
    bytes: Vec<u8>,
    /// The step that printed each.
    steps: Vec<f64>,
    is_whole: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PrintedLine {
    number: usize,
    /// What earlier steps printed of it, and what this step prints.
    before: String,
    now: String,
    /// Whether this step prints any of it, if only its end.
    is_current: bool,
}

impl Printed {
    pub fn new(output: &[u8], steps: Vec<f64>) -> Printed {
        Printed { bytes: output[..steps.len()].into(), is_whole: steps.len() == output.len(), steps }
    }

    /// The output once a step has run.
    pub fn through(&self, step: f64) -> &[u8] {
        &self.bytes[..self.steps.partition_point(|printed| *printed <= step)]
    }

    /// Whether the run has by then printed more than is kept.
    pub fn is_cut_at(&self, step: f64) -> bool {
        !self.is_whole && self.through(step).len() == self.bytes.len()
    }

    /// The step that ends each line.
    pub fn line_ends(&self) -> impl DoubleEndedIterator<Item = f64> {
        let ends = (0..self.bytes.len()).filter(|at| self.bytes[*at] == b'\n' || at + 1 == self.bytes.len());
        ends.map(|at| self.steps[at])
    }

    /// The last lines as a step leaves them.
    pub fn lines(&self, step: f64) -> Vec<PrintedLine> {
        let (all, earlier) = (self.through(step), self.through(step - 1.0).len());
        let lines: Vec<&[u8]> = all.split_inclusive(|byte| *byte == b'\n').collect();
        let text = |bytes| String::from_utf8_lossy(bytes).trim_end_matches(['\r', '\n']).into();
        let mut end = all.len();
        let line = |(index, line): (usize, &&'_ [u8])| {
            end -= line.len();
            let (before, now) =
                all[end..end + line.len()].split_at(earlier.saturating_sub(end).min(line.len()));
            PrintedLine {
                number: index + 1,
                before: text(before),
                now: text(now),
                is_current: !now.is_empty(),
            }
        };
        let mut shown: Vec<_> = lines.iter().enumerate().rev().take(SHOWN_LINES).map(line).collect();
        shown.reverse();
        shown
    }
}
