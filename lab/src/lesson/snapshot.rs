//! All that the page draws of a lesson.

use super::listing::ListedLine;
use crate::phrase::Phrase;
use qipan::problems::lessons::Tone;
use qipan::scene::diagram::Diagram;
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LessonSnapshot {
    pub problem: &'static str,
    /// What a link to it has.
    pub pairs: Vec<(&'static str, String)>,
    /// What could not be done, of the last command or link.
    pub trouble: Option<Phrase>,
    /// The input that has been typed, where that is the trouble.
    pub refused: Option<String>,
    pub input: String,
    /// Which of the lesson's sizes is the nearest, and the board's own.
    pub size: usize,
    pub sides: (usize, usize),
    pub mistake: Option<&'static str>,
    /// Its first wrong step.
    pub fault: Option<usize>,
    pub by_line: bool,
    pub step: usize,
    pub last: usize,
    /// Its caption is the step's sentence.
    #[tsify(type = "{ caption: Phrase }")]
    pub diagram: Diagram,
    #[tsify(type = r#""plain" | "good" | "bad""#)]
    pub tone: Tone,
    pub listing: Vec<ListedLine>,
    /// Those that the step has run, the chief one first.
    pub lines: Vec<u32>,
    /// The calls, the innermost first; or the queue, from its front. A table has neither.
    pub stack: Option<Vec<String>>,
    pub queue: Option<Vec<String>>,
    pub facts: Vec<(Phrase, i64)>,
}
