//! The picture of one step, standing alone.

use super::Figure;
use super::view::{Marks, Position};
use crate::scene::{Camera, Palette, Scene, Subject, Xy, svg};
use crate::{BigUint, OptionError};

/// The largest drawing, in millions of bytes.
pub const MAX_SVG_MEGABYTES: usize = 500;

const STILL_WIDTH: f64 = 900.0;

/// A position as `camera` sees it once it has followed the action.
pub(super) fn shoot(
    position: &dyn Position,
    subject: Subject,
    camera: &mut Camera,
    size: Xy,
    t: f64,
    marks: &Marks,
) -> Scene {
    let stage = camera.stage(subject, size);
    if let Some(focus) = position.focus(&stage, t, marks) {
        camera.follow(&stage, focus);
    }
    position.draw(&camera.stage(subject, size), t, marks)
}

impl Figure {
    /// A good size for a picture at most about `width` wide.
    pub fn natural_size(&self, width: f64) -> Xy {
        self.view.subject().natural_size(width)
    }

    /// The picture of a step, or of the last where `step` is past it.
    pub fn scene(&self, step: &BigUint, size: Xy) -> Scene {
        let position = self.view.position(step.min(&self.steps()));
        shoot(&*position, self.view.subject(), &mut Camera::default(), size, 1.0, &Marks::default())
    }

    /// The SVG of the `step` option, which may also be `all`.
    pub fn svg(&self) -> Result<String, OptionError> {
        self.svg_within(MAX_SVG_MEGABYTES)
    }

    /// The same, refused before it is drawn where it would be larger than `megabytes`.
    pub fn svg_within(&self, megabytes: usize) -> Result<String, OptionError> {
        let palette = Palette::new(self.theme);
        if self.options.get("step").map(str::trim) == Some("all") {
            return self.sheet(megabytes, &palette, &self.caption(&BigUint::ZERO).sentence);
        }
        // One step is seen through a viewport, which bounds what it holds.
        let step = self.step()?.unwrap_or_default();
        let scene = self.scene(&step, self.natural_size(STILL_WIDTH));
        Ok(svg::paint(&scene, &palette, &self.caption(&step).sentence))
    }
}
