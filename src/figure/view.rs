//! What every view of a puzzle provides. A view has no state: it makes a position for any step.

use super::{Caption, Item, Tone};
use crate::scene::{Scene, Stage, Subject, Xy};
use crate::{BigUint, Lang};
use serde::{Deserialize, Serialize};

pub(super) trait View {
    fn subject(&self) -> Subject;

    /// Does a slice of the work that the view needs first, and returns the share done.
    fn prepare(&self) -> f64 {
        1.0
    }

    fn steps(&self) -> BigUint;

    /// The position at a step from 0 to `steps`.
    fn position(&self, step: &BigUint) -> Box<dyn Position>;

    /// Up to `count` entries of the view's list, from entry `first`.
    fn items(&self, _first: &BigUint, _count: usize) -> Vec<Item> {
        Vec::new()
    }

    /// The step that shows an entry of the list.
    fn step_of_item(&self, item: &BigUint) -> Option<BigUint> {
        Some(item.clone())
    }
}

pub(super) trait Position {
    fn caption(&self, lang: Lang) -> Caption;

    /// The picture, `t` of the way from the step before to this one.
    fn draw(&self, stage: &Stage, t: f64, marks: &Marks) -> Scene;

    /// The place in that picture where the action is.
    fn focus(&self, stage: &Stage, t: f64, marks: &Marks) -> Option<Xy>;

    fn act(&self, _action: Action, _stage: &Stage, _marks: &mut Marks, _lang: Lang) -> Outcome {
        Outcome::default()
    }

    /// The left cell of the pair that a drag from a place picks up.
    #[cfg(any(test, target_arch = "wasm32"))]
    fn pair_to_lift(&self, _at: Xy, _stage: &Stage, _marks: &Marks) -> Option<usize> {
        None
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    fn put_down(&self, _held: Held, _stage: &Stage, _marks: &mut Marks, _lang: Lang) -> Outcome {
        Outcome::default()
    }
}

/// A pair of stones that is being dragged.
#[derive(Clone, Copy, Debug)]
pub(super) struct Held {
    /// Its left cell.
    pub from: usize,
    /// Where the pointer is, and how far that is from the left stone's centre.
    pub at: Xy,
    pub grip: Xy,
}

/// Passing marks on a picture, which are no part of its state.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Marks {
    /// The left cell of the pair under the pointer or the keyboard's cursor.
    pub cursor: Option<usize>,
    /// The left cell of a pair that was hinted (good) or refused (bad).
    pub pair: Option<(usize, Tone)>,
    pub held: Option<Held>,
    /// Whether each jump shows the routes that remain through it.
    pub counts: bool,
}

/// Something that a user does to a figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Verb {
    /// Picks the pair or point at the place.
    Tap,
    /// Points at the place.
    Hover,
    /// Makes the point at the place the start.
    SetFrom,
    /// Makes it the target.
    SetTo,
    /// Blocks or frees it.
    Block,
    /// Moves the keyboard's cursor by `x` cells or columns and `y` rows.
    Cursor,
    /// Picks the pair at the cursor.
    Confirm,
    /// Makes jump number `x`.
    Jump,
    /// Asks for the best move, or for the routes through each jump.
    Hint,
    /// Skips to the next route that the search finds.
    NextRoute,
    /// Skips to the return of the running call.
    StepOver,
}

/// A verb, and the place or numbers that it takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Action {
    /// What is done.
    pub verb: Verb,
    /// Where, or by how much.
    pub at: Xy,
}

/// What an action asks of the figure's owner, who holds the options and the step.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Outcome {
    /// Options to set; an empty value removes one.
    pub changes: Vec<(String, String)>,
    /// The step to go to.
    pub step: Option<String>,
    /// What to tell the user; empty for nothing.
    pub message: String,
    /// How the message should feel.
    pub tone: Tone,
}

impl Outcome {
    pub(super) fn saying(message: String, tone: Tone) -> Outcome {
        Outcome { message, tone, ..Outcome::default() }
    }

    pub(super) fn going_to(step: &dyn std::fmt::Display) -> Outcome {
        Outcome { step: Some(step.to_string()), ..Outcome::default() }
    }

    /// Also sets an option to a list of values.
    pub(super) fn setting<T: ToString>(mut self, name: &str, values: impl IntoIterator<Item = T>) -> Outcome {
        let values: Vec<String> = values.into_iter().map(|value| value.to_string()).collect();
        self.changes.push((name.into(), values.join(" ")));
        self
    }
}
