//! Pan and zoom, and following the action.

use super::stage::CellSizes;
use super::{Stage, Subject, Xy, xy};

/// The share of the viewport, at each edge, that the action is kept out of.
const EDGE: f64 = 0.28;

/// Which part of a subject is in view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The cell's size, as a multiple of its size at first.
    zoom: f64,
    scroll: Xy,
    /// Whether the view keeps up with the action; moving it by hand stops that.
    pub following: bool,
}

impl Default for Camera {
    fn default() -> Camera {
        Camera { zoom: 1.0, scroll: Xy::default(), following: true }
    }
}

impl Camera {
    /// The subject as this camera sees it. What fits is centred.
    pub fn stage(&self, subject: Subject, size: Xy) -> Stage {
        let CellSizes { least, home, most } = subject.cell_sizes(size);
        let cell = (home * self.zoom).max(least).min(most);
        let spare = size - subject.extent(size, cell);
        let place =
            |spare: f64, scroll: f64| if spare >= 0.0 { spare / 2.0 } else { (-scroll).max(spare).min(0.0) };
        Stage {
            subject,
            size,
            cell,
            origin: xy(place(spare.x, self.scroll.x), place(spare.y, self.scroll.y)),
        }
    }

    /// Scrolls just enough to keep `focus`, a place on `stage`, away from the edges.
    pub fn follow(&mut self, stage: &Stage, focus: Xy) {
        let excess = |at: f64, size: f64| at - at.max(size * EDGE).min(size * (1.0 - EDGE));
        if self.following {
            self.scroll = xy(excess(focus.x, stage.size.x), excess(focus.y, stage.size.y)) - stage.origin;
        }
    }

    /// Drags the subject by `shift`, and scales it by `factor` about the place `anchor`.
    pub fn adjust(&mut self, stage: &Stage, shift: Xy, factor: f64, anchor: Xy) {
        let CellSizes { least, home, most } = stage.subject.cell_sizes(stage.size);
        self.zoom = (stage.cell * factor).max(least).min(most) / home;
        let (before, after) = (stage.extent(), self.stage(stage.subject, stage.size).extent());
        let held = anchor - stage.origin;
        self.scroll = xy(held.x * after.x / before.x, held.y * after.y / before.y) - anchor - shift;
        self.following = false;
    }
}
