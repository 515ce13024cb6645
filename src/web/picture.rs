//! A copy of the figure on the screen, from which Share makes its files.

use super::canvas;
use super::convert::{from_js, thrown, to_js};
use crate::OptionError;
use crate::figure::{Figure, Live};
use crate::scene::{Ink, Palette, Theme, Xy, svg, xy};
use crate::store::Store;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

/// The light theme's colours that change on white. White stones are darker, or they would not be seen.
const ON_WHITE: [(&str, &str); 6] = [
    ("board", "#ffffff"),
    ("grain", "#ffffff"),
    ("paper", "#ffffff"),
    ("line", "#3b3b3b"),
    ("white", "#e6e6e6"),
    ("shadow", "#333333"),
];

fn palette(background: &str) -> Palette {
    let on_white =
        |name: &str| ON_WHITE.iter().find(|(ink, _)| *ink == name).map(|(_, colour)| (*colour).into());
    match background {
        "white" => Palette::custom(Theme::Light, &on_white),
        "dark" => Palette::new(Theme::Dark),
        _ => Palette::new(Theme::Light),
    }
}

#[wasm_bindgen]
pub struct Picture {
    live: Live,
    palette: Palette,
}

impl Picture {
    /// What a store shows, at its step and with its hint. The tables are shared, and not built again.
    pub fn of(store: &mut Store, background: &str) -> Result<Option<Picture>, OptionError> {
        let Some((figure, shown)) = store.copy_figure().transpose()?.zip(store.shown()) else {
            return Ok(None);
        };
        let mut live = Live::new(figure);
        live.seek(&shown.step);
        live.copy_hint(&shown.live);
        Ok(Some(Picture { live, palette: palette(background) }))
    }

    fn figure(&self) -> &Figure {
        self.live.figure()
    }
}

#[wasm_bindgen]
impl Picture {
    /// The colours of a caption under it.
    #[wasm_bindgen(unchecked_return_type = "[paper: string, ink: string]")]
    pub fn colours(&self) -> JsValue {
        to_js(&[Ink::Paper, Ink::Line].map(|ink| self.palette.colour(ink)))
    }

    /// A good width and height for one step, at most about `width` wide.
    #[wasm_bindgen(js_name = naturalSize, unchecked_return_type = "[width: number, height: number]")]
    pub fn natural_size(&self, width: f64) -> JsValue {
        let Xy { x, y } = self.figure().natural_size(width);
        to_js(&(x, y))
    }

    /// The SVG of its step.
    pub fn still(&mut self, width: f64, title: &str) -> String {
        let scene = self.live.scene(self.figure().natural_size(width), 1.0, false);
        svg::paint(&scene.expect("it has been to a step"), &self.palette, title)
    }

    #[wasm_bindgen(unchecked_return_type = "Drawing[]")]
    pub fn drawings(&self) -> JsValue {
        to_js(&self.figure().drawings())
    }

    pub fn legend(&self, #[wasm_bindgen(unchecked_param_type = "Drawing")] drawing: JsValue) -> String {
        self.figure().legend(from_js(drawing))
    }

    /// The SVG of a whole run, unless it would pass `megabytes`.
    pub fn draw(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Drawing")] drawing: JsValue,
        megabytes: usize,
    ) -> Result<String, JsValue> {
        self.figure().draw(from_js(drawing), &self.palette, megabytes).map_err(thrown)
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

    /// Paints the whole canvas `t` of the way into the step, given its size in CSS pixels.
    pub fn paint(
        &mut self,
        context: &CanvasRenderingContext2d,
        width: f64,
        height: f64,
        t: f64,
    ) -> Result<(), JsValue> {
        let Some(scene) = self.live.scene(xy(width, height), t, false) else { return Ok(()) };
        canvas::paint(context, &scene, &self.palette)
    }
}
