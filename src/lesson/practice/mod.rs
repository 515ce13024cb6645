//! A round of questions: which is asked, what has been answered, and the score.

mod knight;
mod question;
mod stones;
mod turn;

pub use turn::Turn;

use super::dice::{Dice, Version};
use crate::scene::{Camera, Scene, Stage, Xy};
use crate::{Lang, Puzzle};
use question::{AnswerForm, Question, Showing};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum RoundPhase {
    Asking,
    /// A wrong answer is played out; and then the right one.
    Mistake,
    Answer,
    Score,
}

pub struct Round {
    questions: Vec<Box<dyn Question>>,
    /// Which of them this pass asks: all, and then those that the pass before has missed.
    pass: Vec<usize>,
    /// Whether each that it has had an answer to was right.
    results: Vec<bool>,
    /// How many the first pass got right, once there is another.
    first_score: Option<usize>,
    place: usize,
    phase: RoundPhase,
    chosen: Vec<usize>,
}

impl Round {
    pub fn new(puzzle: Puzzle, version: Version) -> Round {
        let questions = match puzzle {
            Puzzle::Stones => stones::questions(&mut Dice::new(version)),
            Puzzle::Knight => knight::questions(&mut Dice::new(version)),
        };
        Round {
            pass: (0..questions.len()).collect(),
            questions,
            results: Vec::new(),
            first_score: None,
            place: 0,
            phase: RoundPhase::Asking,
            chosen: Vec::new(),
        }
    }

    fn question(&self) -> &dyn Question {
        &*self.questions[self.pass[self.place]]
    }

    /// Takes the reader's choices so far, or their number.
    pub fn choose(&mut self, mut chosen: Vec<usize>) {
        let question = self.question();
        if question.form() != AnswerForm::Number {
            let count = question.choices().len();
            chosen.retain(|index| *index < count);
        }
        chosen.sort_unstable();
        if self.phase == RoundPhase::Asking {
            self.chosen = chosen;
        }
    }

    /// Hands the answer in; shows the right one; asks the next; or after the score, asks the misses again.
    pub fn proceed(&mut self) {
        match self.phase {
            RoundPhase::Asking if self.chosen.is_empty() => {}
            RoundPhase::Asking => {
                let is_right = self.chosen == self.question().answer();
                self.results.push(is_right);
                self.phase = if is_right { RoundPhase::Answer } else { RoundPhase::Mistake };
            }
            RoundPhase::Mistake => self.phase = RoundPhase::Answer,
            RoundPhase::Answer if self.results.len() == self.pass.len() => self.phase = RoundPhase::Score,
            RoundPhase::Answer => self.ask(self.place + 1),
            RoundPhase::Score if self.score() == self.pass.len() => {}
            RoundPhase::Score => {
                self.first_score = self.first_score.or(Some(self.score()));
                let outcomes = self.pass.iter().zip(std::mem::take(&mut self.results));
                self.pass = outcomes.filter(|(_, is_right)| !is_right).map(|(index, _)| *index).collect();
                self.ask(0);
            }
        }
    }

    fn ask(&mut self, place: usize) {
        (self.place, self.phase, self.chosen) = (place, RoundPhase::Asking, Vec::new());
    }

    fn score(&self) -> usize {
        self.results.iter().filter(|is_right| **is_right).count()
    }

    fn stage(&self, size: Xy) -> Stage {
        Camera::default().stage(self.question().subject(), size)
    }

    /// All but the board, whose `size` places the choices on it.
    pub fn turn(&self, size: Xy, lang: Lang) -> Turn {
        Turn::new(self, &self.stage(size), lang)
    }

    /// The board, `t` of the way through playing an answer out.
    pub fn scene(&self, size: Xy, t: f64) -> Scene {
        let showing = match self.phase {
            RoundPhase::Asking => Showing::Asked(&self.chosen),
            RoundPhase::Mistake => Showing::Mistake(&self.chosen, t),
            RoundPhase::Answer | RoundPhase::Score => Showing::Answer(t),
        };
        self.question().draw(&self.stage(size), showing)
    }
}
