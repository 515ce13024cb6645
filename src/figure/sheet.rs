//! All steps in one SVG file, in which what they share is drawn once.

use super::{Figure, Problem, stones};
use crate::number::{saturate, short};
use crate::scene::svg::Document;
use crate::scene::{Ink, Palette, Scene, Shape, Xy, xy};
use crate::stones::{Move, Stones, View::Watch};
use crate::{OptionError, knight, say};
use std::ops::RangeInclusive;

/// The most steps that one sheet holds.
pub const MAX_SHEET_STEPS: usize = 500;

const MEGABYTE: usize = 1_000_000;

const TILE_WIDTH: f64 = 300.0;
const TILES_ACROSS: usize = 4;
/// The room between tiles, which holds each one's number.
const GUTTER: Xy = xy(10.0, 34.0);
const FIRST_CORNER: Xy = xy(10.0, 32.0);
/// How many tiles are drawn to foresee the size of them all.
const SAMPLES: usize = 7;

impl Figure {
    pub(super) fn sheet(
        &self,
        megabytes: usize,
        palette: &Palette,
        title: &str,
    ) -> Result<String, OptionError> {
        let lang = self.options.lang();
        let routes = match &self.problem {
            Problem::Knight(knight) if knight.view == knight::View::Routes && !self.replays => {
                Some(knight.line_count())
            }
            _ => None,
        };
        let steps = routes.clone().unwrap_or_else(|| self.steps());
        let last = saturate(&steps);
        if last > MAX_SHEET_STEPS {
            let steps = short(&steps);
            return Err(self.no_sheet(&say!(
                lang,
                "一张图最多画 {MAX_SHEET_STEPS} 步，这里有 {steps} 步。请只画一步，或把问题改小。",
                "one drawing holds up to {MAX_SHEET_STEPS} steps, and there are {steps}. Draw one step, or a smaller puzzle."
            )));
        }
        let room = megabytes.saturating_mul(MEGABYTE);
        let sheet = match &self.problem {
            Problem::Stones(puzzle, _) if !self.replays => Some(self.ladder(puzzle, palette, title)?),
            _ => self.tiles(usize::from(routes.is_some() && last > 0)..=last, palette, title, room),
        };
        sheet.filter(|sheet| sheet.len() <= room).ok_or_else(|| {
            self.no_sheet(&say!(
                lang,
                "把全部步骤画在一起，文件会超过 {megabytes} MB。请只画一步，或把问题改小。",
                "a drawing of all steps would be over {megabytes} MB. Draw one step, or a smaller puzzle."
            ))
        })
    }

    fn no_sheet(&self, problem: &str) -> OptionError {
        OptionError::new(self.options.lang(), "step", problem)
    }

    fn ladder(&self, puzzle: &Stones, palette: &Palette, title: &str) -> Result<String, OptionError> {
        let n = puzzle.solution.n();
        let moves: Vec<Move> = match puzzle.view {
            Watch => puzzle.solution.moves().collect(),
            _ => stones::moves(n, puzzle.moves.iter().copied()).collect(),
        };
        stones::sheet(n, &moves, palette, title).ok_or_else(|| {
            let lang = self.options.lang();
            self.no_sheet(lang.pick(
                "这一行太长，一张图画不下全部步骤。请只画一步。",
                "this row is too long for a drawing of all steps. Draw one step.",
            ))
        })
    }

    /// A small picture of each step; none where samples of them show that they will not fit in `room` bytes.
    fn tiles(
        &self,
        steps: RangeInclusive<usize>,
        palette: &Palette,
        title: &str,
        room: usize,
    ) -> Option<String> {
        let (tile, count) = (self.natural_size(TILE_WIDTH), steps.clone().count());
        let shapes_of = |step: usize| self.scene(&step.into(), tile).shapes;
        let backdrop = common_start(shapes_of(*steps.start()), &shapes_of(*steps.end()));

        let pitch = tile + GUTTER;
        let place = |across: usize, down: usize| xy(across as f64 * pitch.x, down as f64 * pitch.y);
        let size = place(count.min(TILES_ACROSS), count.div_ceil(TILES_ACROSS)) + xy(GUTTER.x, 8.0);
        let mut document = Document::new(size, palette, title);
        document.draw(&Scene::plain(size, Ink::Paper).shapes);
        let shared = document.define(&backdrop);

        let sample_sizes = steps.clone().step_by(count.div_ceil(SAMPLES)).map(|step| {
            let shapes = shapes_of(step);
            document.markup(shapes.strip_prefix(&backdrop[..]).unwrap_or(&shapes)).len()
        });
        let sample_sizes: Vec<usize> = sample_sizes.collect();
        let usual_size = sample_sizes.iter().sum::<usize>() / sample_sizes.len();
        if document.len() + usual_size * count > room {
            return None;
        }

        for (index, step) in steps.enumerate() {
            let corner = FIRST_CORNER + place(index % TILES_ACROSS, index / TILES_ACROSS);
            let mut number = Scene::empty(size);
            number.text(&step, corner + xy(tile.x / 2.0, -13.0), 12.0, Ink::Line.solid());
            document.draw(&number.shapes);
            let shapes = shapes_of(step);
            document.inset(corner, tile, |document| match shapes.strip_prefix(&backdrop[..]) {
                Some(own) => {
                    document.place(shared, Xy::default());
                    document.draw(own);
                }
                None => document.draw(&shapes),
            });
            if document.len() > room {
                return None;
            }
        }
        Some(document.finish())
    }
}

/// The shapes that two pictures both begin with: the wood, and while the camera is still, the board.
fn common_start(mut one: Vec<Shape>, other: &[Shape]) -> Vec<Shape> {
    one.truncate(one.iter().zip(other).take_while(|(a, b)| a == b).count());
    one
}
