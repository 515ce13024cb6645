//! Values on their way to and from JavaScript.

use crate::scene::{Palette, Theme};
use crate::{OptionError, Options, Puzzle};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const PAIRS: &str = "/** Options by name, as text. */\nexport type Pairs = [name: string, value: string][];";

/// A value as `JSON.parse` would give it, with null for none.
pub fn to_js<T: Serialize + ?Sized>(value: &T) -> JsValue {
    value
        .serialize(&serde_wasm_bindgen::Serializer::json_compatible())
        .expect("no map has other keys than text")
}

pub fn from_js<T: DeserializeOwned>(value: JsValue) -> T {
    serde_wasm_bindgen::from_value(value).expect("TypeScript has checked the argument's type")
}

/// An [`OptionError`] as it is thrown.
#[derive(Serialize, Tsify)]
struct ThrownError<'a> {
    option: &'a str,
    message: &'a str,
    /// The message without the option's name, for where a field has a label of its own.
    problem: &'a str,
}

pub fn thrown(error: OptionError) -> JsValue {
    to_js(&ThrownError { option: &error.option, message: &error.message, problem: error.problem() })
}

/// The theme's colours, but for those that `lookup` returns for a name.
pub fn palette(dark: bool, lookup: &js_sys::Function) -> Palette {
    let lookup = |name: &str| lookup.call1(&JsValue::NULL, &name.into()).ok()?.as_string();
    Palette::custom(if dark { Theme::Dark } else { Theme::Light }, &lookup)
}

pub fn read(puzzle: JsValue, pairs: JsValue) -> (Puzzle, Options) {
    (from_js(puzzle), from_js::<Vec<(String, String)>>(pairs).into())
}
