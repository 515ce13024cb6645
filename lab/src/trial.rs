//! A verdict on a program, with the place and the words for it.

use crate::Phrase;
use crate::trace::execution::{Call, Moment};
use qipan::check::Report;
use qipan::judge::Verdict;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The most calls of a stack that are shown.
const SHOWN_CALLS: usize = 8;

/// What came of one input, or of a program that could not be run.
#[derive(Clone, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Trial {
    #[tsify(
        type = r#""accepted" | "valid" | "format" | "wrong" | "compile-error" | "crashed" | "too-slow" | "risky""#
    )]
    pub verdict: Verdict,
    /// On one line; none where the trial is of no one input.
    pub input: Option<String>,
    pub message: Phrase,
    pub source_line: Option<u32>,
    /// Whether that line only printed the fault, whose cause may be elsewhere.
    pub is_printed_there: bool,
    /// The innermost calls at that line, and how many there are in all.
    pub stack: Vec<Call>,
    pub depth: usize,
    /// What was printed: all of it, or where the fault is not in the output, up to the fault.
    pub output: String,
    pub output_line: Option<usize>,
    pub expected: Option<String>,
    pub found: Option<String>,
    /// The tick of the fault, in a module that ticks.
    #[serde(skip)]
    pub tick: Option<f64>,
}

impl Trial {
    pub fn new(verdict: Verdict, message: Phrase) -> Trial {
        Trial {
            verdict,
            input: None,
            message,
            source_line: None,
            is_printed_there: false,
            stack: Vec::new(),
            depth: 0,
            output: String::new(),
            output_line: None,
            expected: None,
            found: None,
            tick: None,
        }
    }

    pub fn at(self, moment: &Moment, mut stack: Vec<Call>) -> Trial {
        let depth = stack.len();
        stack.truncate(SHOWN_CALLS);
        Trial {
            source_line: stack.first().map(|call| call.line).filter(|line| *line > 0),
            stack,
            depth,
            tick: Some(moment.tick),
            ..self
        }
    }

    pub fn about(self, report: Option<Report>) -> Trial {
        let Some(Report { line, expected, found, .. }) = report else { return self };
        Trial { output_line: line, expected, found, ..self }
    }

    pub fn with_wrong_line_of(self, other: Trial) -> Trial {
        Trial { output_line: other.output_line, expected: other.expected, found: other.found, ..self }
    }
}
