//! A figure with no element, for the library.

use super::convert::{read, thrown, to_js};
use crate::figure::{Figure, Live, Problem};
use crate::knight::Solver;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Viewer {
    live: Live,
}

#[wasm_bindgen]
impl Viewer {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Pairs")] pairs: JsValue,
    ) -> Result<Viewer, JsValue> {
        let (puzzle, options) = read(puzzle, pairs);
        Ok(Viewer { live: Live::new(Figure::new(puzzle, &options).map_err(thrown)?) })
    }

    /// Reads new options, keeping the tables that still hold. Where one is bad, this changes nothing.
    pub fn configure(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Pairs")] pairs: JsValue,
    ) -> Result<(), JsValue> {
        let (puzzle, options) = read(puzzle, pairs);
        let figure = Figure::after(Some(self.figure()), puzzle, &options).map_err(thrown)?;
        self.live.replace(figure);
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

    /// The SVG of the `step` option.
    pub fn svg(&self) -> Result<String, JsValue> {
        self.figure().svg().map_err(thrown)
    }
}
