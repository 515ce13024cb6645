//! A figure's store, with the canvas that shows it.

use super::canvas;
use super::checker::Checker;
use super::convert::{from_js, thrown, to_js};
#[cfg(feature = "page")]
use super::picture::Picture;
use crate::figure::{Action, Live, Verb};
use crate::number::parse_whole;
use crate::programs::program;
use crate::scene::{Camera, Palette, Theme, xy};
use crate::store;
use js_sys::{Function, Uint8Array};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    fn get_random_values(bytes: &Uint8Array);
}

fn fill_at_random(bytes: &mut [u8]) {
    let random = Uint8Array::new_with_length(bytes.len() as u32);
    get_random_values(&random);
    random.copy_to(bytes);
}

#[wasm_bindgen]
pub struct Store {
    store: store::Store,
    palette: Palette,
}

#[wasm_bindgen]
impl Store {
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue) -> Store {
        Store {
            store: store::Store::new(from_js(puzzle), fill_at_random),
            palette: Palette::new(Theme::Light),
        }
    }

    pub fn send(&mut self, #[wasm_bindgen(unchecked_param_type = "Command")] command: JsValue) {
        self.store.send(from_js(command));
    }

    /// Does about a millisecond of work, and returns whether there is more.
    pub fn work(&mut self) -> bool {
        self.store.work()
    }

    #[wasm_bindgen(unchecked_return_type = "Snapshot")]
    pub fn snapshot(&self) -> JsValue {
        to_js(&self.store.snapshot())
    }
}

/// The Check tab, and Share.
#[cfg(feature = "page")]
#[wasm_bindgen]
impl Store {
    /// Shows the steps that a finished checker saw, or the view where it saw none.
    pub fn replay(&mut self, checker: &mut Checker) {
        self.store.replay(checker.take_replay());
    }

    /// Shows what the lab has made of a run: one step of it, or else its output as a diagram or as steps.
    #[wasm_bindgen(js_name = showRun)]
    pub fn show_run(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "unknown")] exhibit: JsValue,
        #[wasm_bindgen(unchecked_param_type = "unknown")] diagram: JsValue,
        #[wasm_bindgen(unchecked_param_type = "unknown")] replay: JsValue,
    ) {
        self.store.replay(from_js(replay));
        let step = from_js::<Option<_>>(exhibit).map(|step| store::LabPicture::Step(Rc::new(step)));
        let diagram =
            from_js::<Option<_>>(diagram).map(|diagram| store::LabPicture::Diagram(Rc::new(diagram)));
        self.store.exhibit(step.or(diagram));
    }

    #[wasm_bindgen(js_name = pointAt, unchecked_return_type = "[row: number, col: number] | null")]
    pub fn point_at(&self, x: f64, y: f64) -> JsValue {
        to_js(&self.store.point_at(xy(x, y)).map(|point| (point.row, point.col)))
    }

    #[wasm_bindgen(unchecked_return_type = "Held")]
    pub fn held(&self, has_problem: bool) -> JsValue {
        to_js(&self.store.held(has_problem))
    }

    /// A copy of what is on the screen, for Share.
    pub fn picture(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = r#""light" | "dark" | "white""#)] background: &str,
    ) -> Result<Option<Picture>, JsValue> {
        Picture::of(&mut self.store, background).map_err(thrown)
    }
}

/// The panels' contents, which are null until there is a figure on the screen.
#[wasm_bindgen]
impl Store {
    #[wasm_bindgen(unchecked_return_type = "Item[] | null")]
    pub fn items(&mut self, first: &str, count: usize) -> JsValue {
        to_js(&self.store.shown().map(|shown| shown.window(parse_whole(first).unwrap_or_default(), count)))
    }

    #[wasm_bindgen(unchecked_return_type = "Excerpt | null")]
    pub fn excerpt(&mut self) -> JsValue {
        to_js(&self.store.shown().map(|shown| shown.excerpt()))
    }

    #[wasm_bindgen(unchecked_return_type = "Program | null")]
    pub fn program(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Language")] preferred: JsValue,
    ) -> JsValue {
        let figure = self.store.shown().map(|shown| shown.figure());
        to_js(&figure.map(|figure| program(figure, from_js(preferred))))
    }

    /// The whole answer.
    pub fn text(&mut self) -> Result<Option<String>, JsValue> {
        self.store.shown().map(|shown| shown.text()).transpose().map_err(thrown)
    }
}

/// The picture. The camera and the pointer's mark are no part of a snapshot, so moving them needs only a paint.
#[wasm_bindgen]
impl Store {
    fn live(&mut self) -> Option<&mut Live> {
        Some(&mut self.store.shown()?.live)
    }

    #[wasm_bindgen(js_name = setColours)]
    pub fn set_colours(
        &mut self,
        dark: bool,
        #[wasm_bindgen(unchecked_param_type = "(name: string) => string | undefined")] lookup: &Function,
    ) {
        self.palette = super::convert::palette(dark, lookup);
    }

    /// Paints the whole canvas, given its size in CSS pixels. Returns whether some of the picture is out of view,
    /// now or at its first zoom: zooming out must not take away the means to zoom in.
    pub fn paint(
        &mut self,
        context: &CanvasRenderingContext2d,
        width: f64,
        height: f64,
        t: f64,
        backward: bool,
    ) -> Result<bool, JsValue> {
        let Some(shown) = self.store.shown() else { return Ok(false) };
        if let Some(scene) = shown.live.scene(xy(width, height), t, backward) {
            canvas::paint(context, &scene, &self.palette)?;
        }
        let now = shown.live.stage();
        let at_first = Camera::default().stage(now.subject, now.size);
        Ok([now, at_first].iter().any(|stage| stage.overflows() != (false, false)))
    }

    pub fn hover(&mut self, x: f64, y: f64) {
        if let Some(live) = self.live() {
            live.act(Action { verb: Verb::Hover, at: xy(x, y) });
        }
    }

    /// Picks up the pair of stones at a place, and returns whether there is one.
    pub fn lift(&mut self, x: f64, y: f64) -> bool {
        self.live().is_some_and(|live| live.lift(xy(x, y)))
    }

    /// Moves that pair to a place; with none, puts it back.
    pub fn carry(&mut self, x: Option<f64>, y: Option<f64>) {
        if let Some(live) = self.live() {
            live.carry(x.zip(y).map(|(x, y)| xy(x, y)));
        }
    }

    /// Drags the picture, and scales it by `factor` about the place `x`, `y`.
    #[wasm_bindgen(js_name = moveCamera)]
    pub fn move_camera(&mut self, right: f64, down: f64, factor: f64, x: f64, y: f64) {
        if let Some(live) = self.live() {
            live.adjust_camera(xy(right, down), factor, xy(x, y));
        }
    }

    /// Lets the camera follow the action again; with `reset`, at its first zoom.
    pub fn follow(&mut self, reset: bool) {
        if let Some(live) = self.live() {
            live.follow(reset);
        }
    }
}
