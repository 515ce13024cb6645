//! A round as an element draws it. Until an answer is handed in, nothing here depends on the right one.

use super::question::{AnswerForm, Choice};
use super::{Round, RoundPhase};
use crate::scene::Stage;
use crate::store::snapshot::JumpInOrder;
use crate::{Lang, say};
use serde::Serialize;

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Turn {
    pub phase: RoundPhase,
    /// The number of each question of this pass, and whether its answer was right.
    pub marks: Vec<(usize, Option<bool>)>,
    /// Which of those is asked.
    pub place: usize,
    /// After the first pass: how many it got right, and of how many.
    pub first_score: Option<(usize, usize)>,
    pub prompt: String,
    pub description: String,
    pub form: AnswerForm,
    pub choices: Vec<Offer>,
    /// The choices that are made, or the number that is typed.
    pub chosen: Vec<usize>,
    /// The right choices, once they are shown.
    pub answer: Vec<usize>,
    pub directions: Vec<JumpInOrder>,
    pub explanation: String,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Offer {
    pub label: String,
    /// For a choice on the board: its centre and its width, in CSS pixels.
    pub spot: Option<(f64, f64, f64)>,
    /// Whether it is a line of an output.
    pub is_line: bool,
}

impl Offer {
    fn new(choice: Choice, stage: &Stage, lang: Lang) -> Offer {
        let is_line = matches!(choice, Choice::Line(_));
        let (label, at) = match choice {
            Choice::Pair(left) => {
                let right = left + 1;
                (say!(lang, "第 {left}、{right} 格", "Cells {left},{right}"), Some(stage.cell_spot(left)))
            }
            Choice::Point(point) => (format!("{point:#}"), Some(stage.point_spot(point))),
            Choice::Line(text) | Choice::Call(text) => (text, None),
        };
        Offer { label, spot: at.map(|at| (at.x, at.y, stage.cell)), is_line }
    }
}

impl Turn {
    pub(super) fn new(round: &Round, stage: &Stage, lang: Lang) -> Turn {
        let question = round.question();
        let mark = |(place, index): (usize, &usize)| (index + 1, round.results.get(place).copied());
        Turn {
            phase: round.phase,
            marks: round.pass.iter().enumerate().map(mark).collect(),
            place: round.place,
            first_score: round.first_score.map(|score| (score, round.questions.len())),
            prompt: question.prompt(lang),
            description: question.description(lang),
            form: question.form(),
            choices: question.choices().into_iter().map(|choice| Offer::new(choice, stage, lang)).collect(),
            chosen: round.chosen.clone(),
            answer: if round.phase == RoundPhase::Answer { question.answer() } else { Vec::new() },
            directions: question.directions().iter().copied().map(JumpInOrder::of).collect(),
            explanation: match round.phase {
                RoundPhase::Mistake => question.objection(&round.chosen, lang),
                RoundPhase::Answer => question.reason(lang),
                RoundPhase::Asking | RoundPhase::Score => String::new(),
            },
        }
    }
}
