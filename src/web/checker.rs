//! The checker, fed in slices so that a page stays responsive.

use super::{read, thrown, to_js};
use crate::check::{self, MAX_BYTES, Replay, TooLarge};
use crate::{Lang, OptionError};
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
        let (puzzle, options) = read(puzzle, pairs);
        let running = check::Checker::new(puzzle, &options).map_err(thrown)?;
        Ok(Checker { running: Some(running), lang: options.lang(), replay: None })
    }

    /// Refuses a text of at least this many bytes, where that is too many, before it is read.
    pub fn admit(&self, bytes: f64) -> Result<(), JsValue> {
        if bytes > MAX_BYTES as f64 { Err(too_large(TooLarge::new(self.lang))) } else { Ok(()) }
    }

    pub fn feed(&mut self, chunk: &str) -> Result<(), JsValue> {
        self.running.as_mut().map_or(Ok(()), |running| running.feed(chunk)).map_err(too_large)
    }

    #[wasm_bindgen(unchecked_return_type = "Report")]
    pub fn finish(&mut self) -> JsValue {
        let Some(checked) = self.running.take().map(check::Checker::finish) else { return JsValue::NULL };
        self.replay = checked.replay;
        to_js(&checked.report)
    }
}

impl Checker {
    pub fn take_replay(&mut self) -> Option<Replay> {
        self.replay.take()
    }
}
