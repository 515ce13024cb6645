//! A verdict on a program, with the place and the words for it.

use crate::cause_kind::CauseKind;
use crate::phrase::{Phrase, phrase};
use crate::run::Call;
use qipan::answer::Difference;
use qipan::check::Replay;
use qipan::judge::Verdict;
use qipan::scene::diagram::Diagram;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// What came of one test, or of a program that could not be run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TestResult {
    /// None where the run ended well, and there is nothing to hold its output to.
    pub verdict: Option<Verdict>,
    /// A risky run may have come to its end, or not.
    pub is_output_right: bool,
    /// Whether it went too deep, or printed too much.
    pub is_cut: bool,
    pub message: Phrase,
    pub source_line: Option<u32>,
    /// Whether that line only printed the fault, whose cause may be elsewhere.
    pub is_printed_there: bool,
    /// Up to three lines where it went wrong, the nearest first; and whether the message starts by telling of them.
    pub cause_lines: Vec<u32>,
    pub has_cause: bool,
    #[tsify(type = "string | null")]
    pub cause_kind: Option<CauseKind>,
    /// The innermost calls at that line, and how many there are in all.
    pub stack: Vec<Call>,
    pub depth: usize,
    pub difference: Difference,
    /// None where nothing was run.
    pub printed: Option<Printed>,
    /// The output's steps, where the test is of a puzzle.
    #[tsify(type = "unknown")]
    pub replay: Option<Replay>,
    /// The cause on the board; or else the output, for a problem that is of neither puzzle.
    #[tsify(type = "unknown")]
    pub diagram: Option<Diagram>,
    /// What the run has shown of the whole program.
    #[tsify(type = "unknown")]
    pub notes: Vec<Note>,
    /// Whether the program would do if its odd spaces were plain ones.
    pub has_odd_spaces: bool,
    /// The tick of the fault, in a module that ticks.
    #[serde(skip)]
    pub tick: Option<f64>,
}

/// What is said of a program whatever its verdict.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Note {
    pub message: Phrase,
    pub line: Option<u32>,
    /// Whether a judge may refuse the program for it, or run it otherwise.
    pub is_risk: bool,
    pub cause_kind: Option<CauseKind>,
}

/// As much as is shown of what a run wrote.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Printed {
    pub output: String,
    /// The number of the line that it starts with, and whether more follows it.
    pub first_line: usize,
    pub is_cut: bool,
    pub errors: String,
}

impl TestResult {
    pub fn new(verdict: Verdict, message: Phrase) -> TestResult {
        TestResult { verdict: Some(verdict), message, ..TestResult::default() }
    }

    /// The same without what the run printed, and its picture.
    pub fn bare(&self) -> TestResult {
        TestResult { printed: None, replay: None, diagram: None, ..self.clone() }
    }

    pub fn is_fault(&self) -> bool {
        !matches!(self.verdict, None | Some(Verdict::Accepted | Verdict::Valid))
    }
}

/// A verdict as the page names it.
pub fn title(verdict: Option<Verdict>) -> Phrase {
    match verdict {
        None => phrase!("运行结束", "Finished"),
        Some(Verdict::Accepted) => phrase!("通过", "Accepted"),
        Some(Verdict::Valid) => phrase!("符合规则，但和标准答案不同", "Valid, but not the reference answer"),
        Some(Verdict::Format) => phrase!("格式不对", "Wrong format"),
        Some(Verdict::CompileError) => phrase!("编译错误", "Compile error"),
        Some(Verdict::Crashed) => phrase!("运行错误", "Crashed"),
        Some(Verdict::TooSlow) => phrase!("超时", "Too slow"),
        Some(Verdict::Risky) => phrase!("有隐患", "Risky"),
        Some(Verdict::Unjudged) => phrase!("无法评测", "Not judged"),
        Some(_) => phrase!("答案错误", "Wrong"),
    }
}
