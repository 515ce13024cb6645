//! One step, as the page shows it.

use super::board::placing::Placing;
use super::printed::PrintedLine;
use super::state::StackEntry;
use super::tree::Tree;
use super::variables::Variable;
use super::watch::Write;
use super::wish::Subject;
use crate::phrase::Phrase;
use qipan::figure::Exhibit;
use qipan::judge::Verdict;
use qipan::scene::diagram::Diagram;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Step {
    pub step: f64,
    pub last: f64,
    pub fault: Option<f64>,
    /// What the run comes to, and the line of its fault.
    pub verdict: Option<Verdict>,
    pub message: Phrase,
    pub faulty_line: Option<u32>,
    pub cause_lines: Vec<u32>,
    pub sentence: Phrase,
    /// What was found, where a write was asked for.
    pub write: Option<Write>,
    /// The innermost calls, and the depth of the one whose locals are shown.
    pub stack: Vec<StackEntry>,
    pub frame: usize,
    pub locals: Vec<Variable>,
    pub globals: Vec<Variable>,
    pub output: Vec<PrintedLine>,
    pub errors: Vec<PrintedLine>,
    /// Whether more has been printed than is kept.
    pub output_is_cut: bool,
    /// What the picture can be of, and which of those it is.
    pub subjects: Vec<(Subject, Phrase)>,
    pub subject: Subject,
    /// How that is placed on the board, where it is on one.
    pub placing: Option<Placing>,
    pub picture: StepPicture,
}

#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum StepPicture {
    /// These two are for a puzzle's figure, which alone reads them.
    Row(#[tsify(type = "unknown")] Exhibit),
    Board(#[tsify(type = "unknown")] Box<Diagram>),
    /// None while it does not exist.
    Array(Option<Variable>),
    Tree(Tree),
}
