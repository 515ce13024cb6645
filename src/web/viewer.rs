//! A figure with no element, for the library and for the files that Share makes.

use super::{canvas, read, thrown, to_js};
use crate::check::Replay;
use crate::figure::{Figure, Live, Problem};
use crate::knight::Solver;
use crate::scene::{Palette, xy};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

#[wasm_bindgen]
pub struct Viewer {
    live: Live,
    replay: Option<Replay>,
}

impl Viewer {
    /// Shows a learner's steps in place of the view, from the next `configure` on.
    pub fn show(&mut self, replay: Replay) {
        self.replay = Some(replay);
    }
}

#[wasm_bindgen]
impl Viewer {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Pairs")] pairs: JsValue,
    ) -> Result<Viewer, JsValue> {
        let (puzzle, options) = read(puzzle, pairs);
        Ok(Viewer { live: Live::new(Figure::new(puzzle, &options).map_err(thrown)?), replay: None })
    }

    /// Reads new options, keeping the tables that still hold. Where one is bad, this changes nothing.
    pub fn configure(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Pairs")] pairs: JsValue,
    ) -> Result<(), JsValue> {
        let (puzzle, options) = read(puzzle, pairs);
        let figure = Figure::after(Some(self.figure()), puzzle, &options).map_err(thrown)?;
        self.live.replace(match &self.replay {
            #[cfg(feature = "page")]
            Some(replay) => figure.replaying(replay.clone()),
            _ => figure,
        });
        Ok(())
    }

    fn figure(&self) -> &Figure {
        self.live.figure()
    }

    fn solver(&self) -> Option<&Solver> {
        match self.figure().problem() {
            Problem::Knight(knight) => Some(&knight.solver),
            Problem::Stones(..) => None,
        }
    }

    #[wasm_bindgen(js_name = readStep)]
    pub fn read_step(&self, text: &str) -> Result<String, JsValue> {
        Ok(self.figure().read_step(text, false).map_err(thrown)?.to_string())
    }

    #[wasm_bindgen(unchecked_return_type = "Caption")]
    pub fn seek(&mut self, step: &str) -> Result<JsValue, JsValue> {
        let step = self.figure().read_step(step, false).map_err(thrown)?;
        Ok(to_js(&self.live.seek(&step)))
    }

    pub fn count(&self) -> Option<String> {
        Some(self.solver()?.count().to_string())
    }

    #[wasm_bindgen(unchecked_return_type = "[row: number, col: number][]")]
    pub fn route(&self, k: &str) -> Result<JsValue, JsValue> {
        let Some(solver) = self.solver() else { return Ok(JsValue::NULL) };
        let options = self.figure().options().clone().with("route", k);
        let number = solver.read_number(&options, "route").map_err(thrown)?;
        let route = number.and_then(|number| solver.route(&number)).unwrap_or_default();
        Ok(to_js(&route.iter().map(|point| (point.row, point.col)).collect::<Vec<_>>()))
    }

    pub fn text(&self) -> Result<String, JsValue> {
        self.figure().text().map_err(thrown)
    }

    /// The SVG of the `step` option, unless it would pass `megabytes`, or else the usual limit.
    pub fn svg(&self, megabytes: Option<usize>) -> Result<String, JsValue> {
        megabytes.map_or_else(|| self.figure().svg(), |most| self.figure().svg_within(most)).map_err(thrown)
    }
}

/// The files that Share makes.
#[cfg(feature = "page")]
#[wasm_bindgen]
impl Viewer {
    /// Paints the whole canvas `t` of the way into the step, given its size in CSS pixels.
    pub fn paint(
        &mut self,
        context: &CanvasRenderingContext2d,
        width: f64,
        height: f64,
        t: f64,
    ) -> Result<(), JsValue> {
        let Some(scene) = self.live.scene(xy(width, height), t, false) else { return Ok(()) };
        canvas::paint(context, &scene, &Palette::new(self.figure().theme()))
    }

    /// A good width and height for a picture at most about `width` wide.
    #[wasm_bindgen(js_name = naturalSize, unchecked_return_type = "[width: number, height: number]")]
    pub fn natural_size(&self, width: f64) -> JsValue {
        let size = self.figure().natural_size(width);
        to_js(&(size.x, size.y))
    }
}
