//! One step, as the page shows it.

use super::printed::PrintedLine;
use super::state::StackEntry;
use super::tree::Tree;
use super::variables::Variable;
use super::wish::Subject;
use crate::phrase::Phrase;
use qipan::figure::Exhibit;
use qipan::judge::Verdict;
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
    pub sentence: Phrase,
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
    pub picture: StepPicture,
}

#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum StepPicture {
    /// For the puzzle's figure, which alone reads it.
    Board(#[tsify(type = "unknown")] Exhibit),
    /// None while it does not exist.
    Array(Option<Variable>),
    Tree(Tree),
}
