//! Everything that can change a figure.

use crate::figure::{Tone, Verb};
use serde::Deserialize;

/// A command, which takes effect at once. Steps are text, as they may have hundreds of digits.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Command {
    /// The figure is wanted, so its tables may be built.
    Start,
    /// The figure has left the page, so its tables may go.
    Release,
    /// The host has set these attributes, or removed them.
    Attributes(Vec<(String, Option<String>)>),
    /// The host's language, and whether the reader prefers reduced motion.
    Surroundings {
        locale: String,
        still: bool,
    },
    /// A link's options take the place of all others. `revisit` is for one reached by Back or Forward.
    #[cfg(feature = "page")]
    Open {
        options: Vec<(String, String)>,
        revisit: bool,
    },
    /// The reader sets an option with a control, or resets it.
    Choose {
        option: String,
        value: Option<String>,
    },
    /// The reader moves the jump in this place of the order one place earlier.
    PromoteJump(usize),
    /// The reader starts to edit the knight's board, and chooses what a tap sets; or with none, stops.
    ChooseTool(Option<Verb>),
    Play,
    Pause,
    /// The view takes the place of a learner's own steps again.
    #[cfg(feature = "page")]
    EndReplay,
    Ask(Request),
}

/// A command that needs the figure's tables, and waits its turn while they are built.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Request {
    /// Playback's first step: the next, or from the end the first.
    Resume,
    /// The same for a figure not yet seen, which stays a while on its step unless that is the last.
    Rewind,
    /// Playback's next step.
    Advance,
    /// A script sets the step, and playback goes on.
    SetStep(String),
    /// The reader goes to a step, with its animation where it is the next or the one before.
    GoTo(String),
    /// The same, with no animation.
    SkipTo(String),
    StepBy(i32),
    /// The reader chooses this entry of the view's list.
    ChooseItem(String),
    RandomRoute,
    /// Takes back a move, or at the start of a game, a restart.
    Undo,
    Restart,
    /// A click or a tap at a place on the picture.
    Tap {
        x: f64,
        y: f64,
    },
    /// The pair that is being dragged is let go.
    PutDown,
    /// A key or a button of the view, with the numbers that its verb takes.
    Act {
        verb: Verb,
        x: f64,
        y: f64,
    },
    /// The store's own: an action's move has been made, and this is what the action had to say.
    #[serde(skip)]
    Conclude(String, Tone),
}

impl Request {
    /// Whether it is the reader taking over from playback.
    pub(super) fn interrupts(&self) -> bool {
        !matches!(self, Request::Resume | Request::Rewind | Request::Advance | Request::SetStep(_))
    }
}
