//! All that an element needs to draw its controls and its words.

use super::attributes::{Field, declared};
use super::player::Player;
use super::{Reading, Remark, Store};
use crate::figure::{Caption, Tone, Verb};
use crate::knight::Point;
use crate::number::{parse_whole, short};
use crate::schema::{self, Role};
use crate::{BigUint, OptionError};
use serde::Serialize;

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Snapshot {
    pub status: Status,
    /// The share done of work that is in hand.
    pub progress: Option<f64>,
    /// Every attribute that is given, in the table's order.
    pub attributes: Vec<(&'static str, String)>,
    pub fields: Vec<Field>,
    pub player: Player,
    /// The view's name, or `replay`.
    pub view: &'static str,
    /// What a tap on the board sets, while it is being edited.
    pub tool: Option<Verb>,
    /// How many times the reader has won.
    pub wins: u32,
    /// The knight's jumps, in the order tried.
    pub jumps: Vec<JumpInOrder>,
    /// The knight's target where none is given.
    pub corner: String,
    pub playing: bool,
    pub moment: Moment,
    /// The step on the screen, or where that is not the options' figure, the one wanted.
    pub step: String,
    /// What stands in the box for the step, where it is no step.
    pub typed_step: Option<String>,
    pub error: Option<OptionError>,
    /// Whether the error is about the field that the reader changed last.
    pub error_at_field: bool,
    /// The figure on the screen: the options', or the last one that was ready.
    pub screen: Option<Screen>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Status {
    /// Nobody has asked for the figure yet.
    Idle,
    Building,
    Ready,
    /// An option is bad.
    Refused,
}

/// One step of one figure, and the animation that leads to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Moment {
    /// Another for each change of the options or the step.
    pub serial: u32,
    pub beats: usize,
    /// Whether the animation is that of the step left, run backward.
    pub backward: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct JumpInOrder {
    pub number: u8,
    pub rows: i32,
    pub cols: i32,
}

impl JumpInOrder {
    pub fn of(jump: crate::knight::Jump) -> JumpInOrder {
        let (rows, cols) = jump.delta();
        JumpInOrder { number: jump.number(), rows, cols }
    }
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Screen {
    pub step: Amount,
    pub steps: Amount,
    pub caption: Caption,
    /// The caption's sentence, or the answer to what the reader has just done.
    pub sentence: String,
    pub tone: Tone,
    /// The number of entries in the view's list.
    pub items: String,
    pub can_undo: bool,
    /// Whether it is a game at its goal.
    pub won: bool,
    /// Whether each jump shows the routes that remain through it.
    pub shows_counts: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Amount {
    /// Every digit.
    pub full: String,
    /// As it is shown.
    pub short: String,
}

impl Amount {
    pub fn of(number: &BigUint) -> Amount {
        let full = number.to_string();
        Amount { short: short(&full), full }
    }
}

impl Store {
    pub fn snapshot(&self) -> Snapshot {
        let (player, status) = (self.player(), self.status());
        let bad_step = match &self.remark {
            Some(Remark::BadStep { typed, error }) => Some((typed, error)),
            _ => None,
        };
        let error = self.refusal().or(player.error.as_ref()).or(bad_step.map(|(_, error)| error)).cloned();
        let step = match &self.shown {
            Some(shown) if status == Status::Ready => shown.step.clone(),
            _ => parse_whole(&self.step).unwrap_or_default(),
        };
        let last = |side| self.attributes.whole(side) as i32 - 1;
        let jumps = self.attributes.order().map(JumpInOrder::of);
        let settings = declared(self.puzzle).filter(|option| option.role != Role::Game);
        Snapshot {
            status,
            progress: self.progress,
            attributes: self.attributes.given(|_| true),
            fields: settings.map(|option| self.attributes.field(option)).collect(),
            view: self.view(),
            tool: self.tool(),
            wins: self.wins,
            jumps: jumps.into(),
            corner: Point::new(last(&schema::ROWS), last(&schema::COLS)).to_string(),
            playing: self.playing && matches!(status, Status::Building | Status::Ready),
            moment: self.moment,
            step: step.to_string(),
            typed_step: bad_step.map(|(typed, _)| typed.clone()),
            error_at_field: error.as_ref().is_some_and(|error| self.edited == Some(&error.option)),
            error,
            screen: self.screen(),
            player,
        }
    }

    /// Why there is no figure for the options and the step.
    fn refusal(&self) -> Option<&OptionError> {
        match &self.reading {
            Reading::Refused(error) if self.started => Some(error),
            Reading::Shown => self.shown.as_ref()?.step_error.as_ref(),
            _ => None,
        }
    }

    fn status(&self) -> Status {
        match self.reading {
            _ if !self.started => Status::Idle,
            _ if self.refusal().is_some() => Status::Refused,
            Reading::Unread | Reading::Building(_) => Status::Building,
            _ => Status::Ready,
        }
    }

    fn screen(&self) -> Option<Screen> {
        let shown = self.shown.as_ref()?;
        let (sentence, tone) = match &self.remark {
            Some(Remark::Notice(message, tone)) => (message.clone(), *tone),
            _ => (shown.caption.sentence.clone(), shown.caption.tone),
        };
        Some(Screen {
            step: Amount::of(&shown.step),
            steps: Amount::of(&shown.steps),
            caption: shown.caption.clone(),
            sentence,
            tone,
            items: shown.items.to_string(),
            can_undo: shown.step > BigUint::ZERO || self.games.can_undo_restart(),
            won: self.is_won(),
            shows_counts: shown.live.shows_counts(),
        })
    }
}
