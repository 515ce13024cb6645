//! Rounds of questions, and worksheets.

use super::canvas;
use super::convert::{from_js, palette, thrown, to_js};
use crate::lesson::Version;
use crate::lesson::practice::Round;
use crate::lesson::worksheet::Worksheet;
use crate::scene::{Palette, Theme, xy};
use crate::schema::page::{EDITION, SEED};
use crate::{Lang, OptionError, Options, Puzzle};
use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

#[wasm_bindgen]
pub struct Practice {
    round: Round,
    seed: usize,
    palette: Palette,
}

#[wasm_bindgen]
impl Practice {
    /// From an element's `puzzle`, `seed`, `edition` and `lang`.
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "Pairs")] pairs: JsValue) -> Result<Practice, JsValue> {
        let options = Options::from(from_js::<Vec<(String, String)>>(pairs));
        let puzzles = [Puzzle::Stones, Puzzle::Knight].map(|puzzle| (puzzle.name(), puzzle));
        let puzzle = options.choice_or_first("puzzle", &puzzles).map_err(thrown)?;
        let seed = SEED.read_whole(&options).map_err(thrown)?;
        let edition = EDITION.read_whole(&options).map_err(thrown)?;
        Ok(Practice {
            round: Round::new(puzzle, Version { seed, edition }),
            seed,
            palette: Palette::new(Theme::Light),
        })
    }

    pub fn seed(&self) -> usize {
        self.seed
    }

    pub fn choose(&mut self, chosen: Vec<usize>) {
        self.round.choose(chosen);
    }

    pub fn proceed(&mut self) {
        self.round.proceed();
    }

    #[wasm_bindgen(unchecked_return_type = "Turn")]
    pub fn turn(&self, width: f64, height: f64, lang: &str) -> JsValue {
        to_js(&self.round.turn(xy(width, height), Lang::of_locale(lang)))
    }

    #[wasm_bindgen(js_name = setColours)]
    pub fn set_colours(
        &mut self,
        dark: bool,
        #[wasm_bindgen(unchecked_param_type = "(name: string) => string | undefined")] lookup: &Function,
    ) {
        self.palette = palette(dark, lookup);
    }

    /// Paints the whole canvas, `t` of the way through playing an answer out.
    pub fn paint(
        &self,
        context: &CanvasRenderingContext2d,
        width: f64,
        height: f64,
        t: f64,
    ) -> Result<(), JsValue> {
        canvas::paint(context, &self.round.scene(xy(width, height), t), &self.palette)
    }
}

/// The seed that is typed in a field with this label; or what is wrong with it, in Chinese and in English.
#[wasm_bindgen(js_name = readSeed, unchecked_return_type = "number | [string, string]")]
pub fn read_seed(text: &str, zh_label: &str, en_label: &str) -> JsValue {
    let read = |lang: Lang, label| {
        let seed = SEED.read_whole(&Options::from([("seed", text), ("lang", lang.code())]));
        seed.map_err(|error| OptionError::new(lang, label, error.problem()).message)
    };
    match read(Lang::Zh, zh_label) {
        Ok(seed) => seed.into(),
        Err(zh) => to_js(&(zh, read(Lang::En, en_label).err())),
    }
}

#[wasm_bindgen(js_name = newestEdition)]
pub fn newest_edition() -> usize {
    EDITION.bounds().most
}

#[wasm_bindgen(js_name = nextSeed)]
pub fn next_seed(seed: usize) -> usize {
    (seed + 1) % (SEED.bounds().most + 1)
}

#[wasm_bindgen(unchecked_return_type = "Worksheet")]
pub fn worksheet(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
    seed: usize,
    edition: usize,
    lang: &str,
) -> JsValue {
    to_js(&Worksheet::new(from_js(puzzle), Version { seed, edition }, Lang::of_locale(lang)))
}
