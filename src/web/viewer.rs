//! One figure, as an element or the library drives it.

use super::checker::Checker;
use super::summary::{Summary, pair};
use super::{canvas, read, thrown, to_js};
use crate::check::Replay;
use crate::figure::{Action, Figure, Live, Problem};
use crate::knight::Solver;
use crate::number::{Digits, parse_whole};
use crate::scene::{Palette, Theme, xy};
use crate::{BigUint, Options};
use js_sys::{Function, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    fn get_random_values(bytes: &Uint8Array);
}

fn number(digits: &str) -> BigUint {
    parse_whole(digits).unwrap_or_default()
}

#[wasm_bindgen]
pub struct Viewer {
    live: Live,
    palette: Palette,
    replay: Option<Replay>,
}

impl Viewer {
    fn figure(&self) -> &Figure {
        self.live.figure()
    }

    fn solver(&self) -> Option<&Solver> {
        match self.figure().problem() {
            Problem::Knight(knight) => Some(&knight.solver),
            Problem::Stones(..) => None,
        }
    }
}

#[wasm_bindgen]
impl Viewer {
    /// The stones at their defaults, until `configure` says otherwise.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Result<Viewer, JsValue> {
        let figure = Figure::new(crate::Puzzle::Stones, &Options::default()).map_err(thrown)?;
        Ok(Viewer { live: Live::new(figure), palette: Palette::new(Theme::Light), replay: None })
    }

    /// Reads new options. Where one is bad, this throws its `OptionError` and changes nothing.
    pub fn configure(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
        #[wasm_bindgen(unchecked_param_type = "[string, string][]")] pairs: JsValue,
    ) -> Result<(), JsValue> {
        let (puzzle, options) = read(puzzle, pairs)?;
        let figure = Figure::after(Some(self.figure()), puzzle, &options).map_err(thrown)?;
        self.live.replace(match self.replay.clone() {
            Some(replay) => figure.replaying(replay),
            None => figure,
        });
        Ok(())
    }

    /// From the next `configure` on, shows the steps that a finished checker saw. False where it saw none.
    pub fn replay(&mut self, checker: &mut Checker) -> bool {
        self.replay = checker.take_replay();
        self.replay.is_some()
    }

    #[wasm_bindgen(js_name = endReplay)]
    pub fn end_replay(&mut self) {
        self.replay = None;
    }

    pub fn prepare(&self) -> f64 {
        self.figure().prepare()
    }

    #[wasm_bindgen(js_name = prepareHints)]
    pub fn prepare_hints(&self) -> f64 {
        self.live.prepare_hints()
    }

    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn summary(&self) -> JsValue {
        to_js(&Summary::of(self.figure()))
    }

    #[wasm_bindgen(js_name = readStep)]
    pub fn read_step(&self, text: &str, clamp: bool) -> Result<String, JsValue> {
        Ok(self.figure().read_step(text, clamp).map_err(thrown)?.digits())
    }

    #[wasm_bindgen(unchecked_return_type = "Caption")]
    pub fn seek(&mut self, step: &str) -> JsValue {
        to_js(&self.live.seek(&number(step)))
    }

    #[wasm_bindgen(unchecked_return_type = "Item[]")]
    pub fn items(&self, first: &str, count: usize) -> JsValue {
        to_js(&self.figure().items(&number(first), count))
    }

    #[wasm_bindgen(js_name = stepOfItem)]
    pub fn step_of_item(&self, item: &str) -> Option<String> {
        Some(self.figure().step_of_item(&number(item))?.digits())
    }

    #[wasm_bindgen(unchecked_return_type = "Outcome")]
    pub fn act(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Verb")] verb: JsValue,
        x: f64,
        y: f64,
    ) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.live.act(Action { verb: serde_wasm_bindgen::from_value(verb)?, at: xy(x, y) })))
    }

    /// The changes that go with a new number of `rows`, or else of columns.
    #[wasm_bindgen(unchecked_return_type = "Outcome")]
    pub fn resize(&self, rows: bool, side: u16) -> JsValue {
        let (given, kept) = (Some(side.into()), None);
        to_js(&if rows { self.figure().resize(given, kept) } else { self.figure().resize(kept, given) })
    }

    #[wasm_bindgen(js_name = showsCounts)]
    pub fn shows_counts(&self) -> bool {
        self.live.shows_counts()
    }

    #[wasm_bindgen(js_name = randomRoute)]
    pub fn random_route(&self) -> Option<String> {
        let number = self.solver()?.random_number(|bytes| {
            let random = Uint8Array::new_with_length(bytes.len() as u32);
            get_random_values(&random);
            random.copy_to(bytes);
        });
        Some(number?.digits())
    }

    /// Takes the theme's colours, but for those that `lookup` returns for a name.
    #[wasm_bindgen(js_name = setColours)]
    pub fn set_colours(
        &mut self,
        dark: bool,
        #[wasm_bindgen(unchecked_param_type = "(name: string) => string | undefined")] lookup: &Function,
    ) {
        let lookup = |name: &str| lookup.call1(&JsValue::NULL, &name.into()).ok()?.as_string();
        self.palette = Palette::custom(if dark { Theme::Dark } else { Theme::Light }, &lookup);
    }

    /// Paints the whole canvas, given its width and height in CSS pixels and then in its own.
    pub fn paint(
        &mut self,
        context: &CanvasRenderingContext2d,
        sizes: &[f64],
        t: f64,
        undoing: bool,
    ) -> Result<(), JsValue> {
        let &[width, height, across, down] = sizes else { return Ok(()) };
        let Some(scene) = self.live.scene(xy(width, height), t, undoing) else { return Ok(()) };
        canvas::paint(context, &scene, &self.palette, xy(across / scene.size.x, down / scene.size.y))
    }

    #[wasm_bindgen(js_name = naturalSize)]
    pub fn natural_size(&self, width: f64) -> Vec<f64> {
        let size = self.figure().natural_size(width);
        vec![size.x, size.y]
    }

    /// Whether some of the picture is out of view.
    pub fn overflows(&self) -> bool {
        self.live.stage().overflows() != (false, false)
    }

    #[wasm_bindgen(js_name = adjustCamera)]
    pub fn adjust_camera(&mut self, right: f64, down: f64, factor: f64, x: f64, y: f64) {
        self.live.adjust_camera(xy(right, down), factor, xy(x, y));
    }

    pub fn follow(&mut self, reset: bool) {
        self.live.follow(reset);
    }

    pub fn count(&self) -> Option<String> {
        Some(self.solver()?.count().digits())
    }

    #[wasm_bindgen(unchecked_return_type = "[number, number][]")]
    pub fn route(&self, k: &str) -> Result<JsValue, JsValue> {
        let Some(solver) = self.solver() else { return Ok(JsValue::NULL) };
        let k =
            solver.read_number(&self.figure().options().clone().with("route", k), "route").map_err(thrown)?;
        Ok(to_js(&k.and_then(|k| solver.route(&k)).into_iter().flatten().map(pair).collect::<Vec<_>>()))
    }

    pub fn text(&self) -> Result<String, JsValue> {
        self.figure().text().map_err(thrown)
    }

    /// The text's first `room` bytes, with `…` after them where there is more.
    pub fn beginning(&self, room: usize) -> String {
        let (text, whole) = self.figure().beginning(room);
        text + if whole { "" } else { "…" }
    }

    pub fn svg(&self) -> Result<String, JsValue> {
        self.figure().svg().map_err(thrown)
    }
}
