//! The checker, fed in slices so that a page stays responsive.

use super::convert::{read, thrown, to_js};
use crate::check::advice::Audience;
use crate::check::{self, MAX_BYTES, Replay, TooLarge};
use crate::{Lang, OptionError, Options};
use wasm_bindgen::prelude::*;

fn too_large(error: TooLarge) -> JsValue {
    thrown(OptionError { option: "text".into(), message: error.to_string() })
}

#[wasm_bindgen]
pub struct Checker {
    running: Option<check::Checker>,
    lang: Lang,
    replay: Option<Replay>,
}

#[wasm_bindgen]
impl Checker {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Pairs")] pairs: JsValue,
    ) -> Result<Checker, JsValue> {
        Checker::addressing(Audience::Options, puzzle, pairs)
    }

    /// Refuses a text of at least this many bytes, where that is too many, before it is read.
    pub fn admit(&self, bytes: f64) -> Result<(), JsValue> {
        if bytes > MAX_BYTES as f64 { Err(too_large(TooLarge::new(self.lang))) } else { Ok(()) }
    }

    pub fn feed(&mut self, chunk: &str) -> Result<(), JsValue> {
        self.running.as_mut().map_or(Ok(()), |running| running.feed(chunk)).map_err(too_large)
    }

    #[wasm_bindgen(js_name = checksFormat)]
    pub fn checks_format(&self) -> bool {
        self.running.as_ref().is_some_and(check::Checker::checks_format)
    }

    #[wasm_bindgen(unchecked_return_type = "Report")]
    pub fn finish(&mut self) -> Result<JsValue, JsValue> {
        let Some(running) = self.running.take() else { return Ok(JsValue::NULL) };
        let checked = running.try_finish().map_err(thrown)?;
        self.replay = checked.replay;
        Ok(to_js(&checked.report))
    }
}

/// The error for a label that the browser's decoder has refused.
#[wasm_bindgen(js_name = unknownEncoding, unchecked_return_type = "ThrownError")]
pub fn unknown_encoding(label: &str, lang: &str) -> JsValue {
    thrown(check::unknown_encoding(&Options::from([("encoding", label), ("lang", lang)])))
}

#[cfg(feature = "page")]
#[wasm_bindgen]
impl Checker {
    /// One whose advice names the page's controls.
    #[wasm_bindgen(js_name = onPage)]
    pub fn on_page(
        #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Pairs")] pairs: JsValue,
    ) -> Result<Checker, JsValue> {
        Checker::addressing(Audience::Page, puzzle, pairs)
    }
}

impl Checker {
    fn addressing(audience: Audience, puzzle: JsValue, pairs: JsValue) -> Result<Checker, JsValue> {
        let (puzzle, options) = read(puzzle, pairs);
        let running = check::Checker::addressing(audience, puzzle, &options).map_err(thrown)?;
        Ok(Checker { running: Some(running), lang: options.lang(), replay: None })
    }

    pub fn take_replay(&mut self) -> Option<Replay> {
        self.replay.take()
    }
}
