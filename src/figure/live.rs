//! A figure on a screen: its step, its camera, and what the user does to it.

use super::still::shoot;
#[cfg(any(test, target_arch = "wasm32"))]
use super::view::Held;
use super::view::{Marks, Position};
use super::{Action, Caption, Figure, Outcome, Problem, Verb, knight};
use crate::BigUint;
use crate::scene::{Camera, Scene, Stage, Xy, xy};

/// A smaller viewport has no room to lay anything out in.
const LEAST_SIZE: Xy = xy(80.0, 60.0);
const SIZE_UNTIL_PAINTED: Xy = xy(640.0, 400.0);

/// A figure that someone is looking at.
pub struct Live {
    figure: Figure,
    position: Option<Box<dyn Position>>,
    /// The position before the last seek, whose animation is run backward to undo it.
    left: Option<Box<dyn Position>>,
    camera: Camera,
    size: Xy,
    marks: Marks,
}

impl Live {
    /// Shows a figure, which has no position until the first [`seek`](Self::seek).
    pub fn new(figure: Figure) -> Live {
        Live {
            figure,
            position: None,
            left: None,
            camera: Camera::default(),
            size: SIZE_UNTIL_PAINTED,
            marks: Marks::default(),
        }
    }

    /// The figure.
    pub fn figure(&self) -> &Figure {
        &self.figure
    }

    /// Shows another figure. The camera stays where the subject is the same.
    pub fn replace(&mut self, figure: Figure) {
        if figure.view.subject() != self.figure.view.subject() {
            (self.camera, self.marks.cursor) = (Camera::default(), None);
        }
        (self.figure, self.position, self.left) = (figure, None, None);
    }

    /// Goes to a step, or to the last where `step` is past it.
    pub fn seek(&mut self, step: &BigUint) -> Caption {
        let position = self.figure.view.position(step.min(&self.figure.steps()));
        let caption = position.caption(self.figure.options.lang());
        self.left = self.position.replace(position);
        (self.camera.following, self.marks.pair, self.marks.held) = (true, None, None);
        caption
    }

    /// The picture `t` of the way into this step; with `undoing`, into the step that was left.
    pub fn scene(&mut self, size: Xy, t: f64, undoing: bool) -> Option<Scene> {
        self.size = xy(size.x.max(LEAST_SIZE.x), size.y.max(LEAST_SIZE.y));
        let position = if undoing { &self.left } else { &self.position }.as_deref()?;
        Some(shoot(
            position,
            self.figure.view.subject(),
            &mut self.camera,
            self.size,
            t.clamp(0.0, 1.0),
            &self.marks,
        ))
    }

    /// The layout of the last picture.
    pub fn stage(&self) -> Stage {
        self.camera.stage(self.figure.view.subject(), self.size)
    }

    /// Drags the picture by `shift`, and scales it by `factor` about `anchor`.
    pub fn adjust_camera(&mut self, shift: Xy, factor: f64, anchor: Xy) {
        self.camera.adjust(&self.stage(), shift, factor, anchor);
    }

    /// Lets the camera follow the action again; with `reset`, at its first zoom.
    pub fn follow(&mut self, reset: bool) {
        self.camera = if reset { Camera::default() } else { self.camera };
        self.camera.following = true;
    }

    /// Does a slice of the search behind hints, and returns the share done.
    pub fn prepare_hints(&self) -> f64 {
        match &self.figure.problem {
            Problem::Stones(_, hints) => hints.prepare(),
            Problem::Knight(_) => 1.0,
        }
    }

    /// Whether each jump shows the routes that remain through it.
    pub fn shows_counts(&self) -> bool {
        self.marks.counts
    }

    /// Marks what `other` has hinted or refused, but not where its pointer is.
    #[cfg(all(target_arch = "wasm32", feature = "page"))]
    pub(crate) fn copy_hint(&mut self, other: &Live) {
        self.marks = Marks { cursor: None, held: None, ..other.marks };
    }

    /// Answers something that the user does.
    pub fn act(&mut self, action: Action) -> Outcome {
        let (stage, lang) = (self.stage(), self.figure.options.lang());
        match action.verb {
            Verb::Hover => self.camera.following &= self.marks.cursor == stage.cell_at(action.at),
            Verb::Cursor | Verb::Hint => self.camera.following = true,
            _ => {}
        }
        let outcome = match (action.verb, &self.figure.problem) {
            (Verb::SetFrom | Verb::SetTo | Verb::Block, Problem::Knight(puzzle)) => {
                let place = |point| knight::edit::place(puzzle.board(), action.verb, point, lang);
                Some(stage.point_at(action.at).map_or_else(|| knight::missed(&stage, lang), place))
            }
            _ => self.position.as_ref().map(|position| position.act(action, &stage, &mut self.marks, lang)),
        };
        outcome.unwrap_or_default()
    }
}

/// Dragging a pair of stones.
#[cfg(any(test, target_arch = "wasm32"))]
impl Live {
    /// Picks up the pair at a place, and returns whether there is one.
    pub(crate) fn lift(&mut self, at: Xy) -> bool {
        let stage = self.stage();
        let from = self.position.as_ref().and_then(|position| position.pair_to_lift(at, &stage, &self.marks));
        self.marks.held = from.map(|from| Held { from, grip: at - stage.cell_spot(from), at });
        self.camera.following &= from.is_none();
        from.is_some()
    }

    /// Moves it to a place; with none, puts it back.
    pub(crate) fn carry(&mut self, at: Option<Xy>) {
        self.marks.held = self.marks.held.zip(at).map(|(held, at)| Held { at, ..held });
    }

    /// Lets it go where it is.
    pub(crate) fn put_down(&mut self) -> Outcome {
        let (stage, lang) = (self.stage(), self.figure.options.lang());
        let held = self.marks.held.take().zip(self.position.as_ref());
        held.map(|(held, position)| position.put_down(held, &stage, &mut self.marks, lang))
            .unwrap_or_default()
    }
}
