//! Pictures that stand alone: one step, or all steps on a sheet.

use super::view::{Marks, Position};
use super::{Figure, Problem, stones};
use crate::number::{saturate, short};
use crate::scene::{Camera, Ink, Palette, Scene, Shape, Subject, Xy, svg, xy};
use crate::stones::View::Watch;
use crate::{BigUint, OptionError, knight, say};

/// The most steps that one sheet holds.
pub const MAX_SHEET_STEPS: usize = 500;

const STILL_WIDTH: f64 = 900.0;
const TILE_WIDTH: f64 = 300.0;
const TILES_ACROSS: usize = 4;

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
        let all = self.options.get("step").map(str::trim) == Some("all");
        let step = if all { None } else { self.step()? }.unwrap_or_default();
        let scene = if all { self.sheet()? } else { self.scene(&step, self.natural_size(STILL_WIDTH)) };
        Ok(svg::paint(&scene, &Palette::new(self.theme), &self.caption(&step).sentence))
    }

    fn sheet(&self) -> Result<Scene, OptionError> {
        let routes = matches!(&self.problem, Problem::Knight(knight) if knight.view == knight::View::Routes);
        let steps = if routes { self.line_count() } else { self.steps() };
        let last = saturate(&steps);
        if last > MAX_SHEET_STEPS {
            let (lang, steps) = (self.options.lang(), short(&steps));
            let problem = say!(
                lang,
                "all 最多画 {MAX_SHEET_STEPS} 步，这里有 {steps} 步。请只画一步，或把问题改小。",
                "all draws up to {MAX_SHEET_STEPS} steps, and there are {steps}. Draw one step, or a smaller puzzle."
            );
            return Err(OptionError::new(lang, "step", &problem));
        }
        Ok(match &self.problem {
            Problem::Stones(puzzle, _) => {
                let n = puzzle.solution.n();
                let played = stones::moves(n, puzzle.moves.iter().copied());
                let moves: Vec<_> =
                    if puzzle.view == Watch { puzzle.solution.moves().collect() } else { played.collect() };
                stones::sheet(n, &moves).ok_or_else(|| {
                    let lang = self.options.lang();
                    OptionError::new(
                        lang,
                        "step",
                        lang.pick(
                            "这一行太长，all 画不下。请只画一步。",
                            "this row is too long for all. Draw one step.",
                        ),
                    )
                })?
            }
            Problem::Knight(_) => self.contact_sheet(usize::from(routes && last > 0), last),
        })
    }

    fn contact_sheet(&self, first: usize, last: usize) -> Scene {
        let (tile, count) = (self.natural_size(TILE_WIDTH), last + 1 - first);
        let pitch = tile + xy(10.0, 34.0);
        let corner = |index: usize| {
            xy((index % TILES_ACROSS) as f64 * pitch.x + 10.0, (index / TILES_ACROSS) as f64 * pitch.y + 32.0)
        };
        let size = xy(
            count.min(TILES_ACROSS) as f64 * pitch.x + 10.0,
            count.div_ceil(TILES_ACROSS) as f64 * pitch.y + 8.0,
        );
        let mut sheet = Scene::plain(size, Ink::Paper);
        for (index, step) in (first..=last).enumerate() {
            sheet.text(&step, corner(index) + xy(tile.x / 2.0, -13.0), 12.0, Ink::Line.solid());
            sheet.shapes.push(Shape::Inset(corner(index), self.scene(&step.into(), tile)));
        }
        sheet
    }
}
