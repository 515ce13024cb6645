//! What every kind of question provides.

use crate::Lang;
use crate::knight::{Jump, Point};
use crate::scene::{Scene, Stage, Subject};
use serde::Serialize;

/// How a question is answered. An answer is the indices of some of its choices, in order; or else a number.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum AnswerForm {
    One,
    Several,
    Number,
}

pub enum Choice {
    /// By its left cell.
    Pair(usize),
    Point(Point),
    /// A line of an output.
    Line(String),
    Call(String),
}

/// What the board shows. A number runs from 0 to 1 as that is played out.
#[derive(Clone, Copy)]
pub enum Showing<'a> {
    /// The question, with what is chosen so far.
    Asked(&'a [usize]),
    Mistake(&'a [usize], f64),
    Answer(f64),
}

pub trait Question {
    fn subject(&self) -> Subject;

    fn prompt(&self, lang: Lang) -> String;

    /// What the board shows before any answer, for someone who cannot see it.
    fn description(&self, lang: Lang) -> String;

    fn form(&self) -> AnswerForm {
        AnswerForm::One
    }

    fn choices(&self) -> Vec<Choice>;

    /// The jumps in their order, where that matters.
    fn directions(&self) -> &[Jump] {
        &[]
    }

    fn answer(&self) -> Vec<usize>;

    /// Why another answer is wrong.
    fn objection(&self, given: &[usize], lang: Lang) -> String;

    /// Why the answer is right.
    fn reason(&self, lang: Lang) -> String;

    fn draw(&self, stage: &Stage, showing: Showing) -> Scene;
}
