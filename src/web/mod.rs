//! What JavaScript calls. Steps and counts cross as text, since they may have hundreds of digits.

mod canvas;
mod checker;
mod summary;
mod viewer;

use crate::number::short;
use crate::stones::{MIN_N, Method, Solution};
use crate::{Options, Puzzle};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// Smaller than the standard allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// A value as `JSON.parse` would give it, with null for none.
fn to_js<T: Serialize + ?Sized>(value: &T) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or(JsValue::NULL)
}

/// An option's error, to be thrown.
fn thrown(error: crate::OptionError) -> JsValue {
    to_js(&error)
}

/// A puzzle's name, and its options as pairs of a name and its text.
fn read(puzzle: JsValue, pairs: JsValue) -> Result<(Puzzle, Options), JsValue> {
    let pairs: Vec<(String, String)> = serde_wasm_bindgen::from_value(pairs)?;
    Ok((serde_wasm_bindgen::from_value(puzzle)?, pairs.into()))
}

/// A number's digits, cut short where it is huge.
#[wasm_bindgen(js_name = shortNumber)]
pub fn short_number(digits: String) -> String {
    short(&digits)
}

/// Each method's name, and its moves for `n` stones of each colour.
#[wasm_bindgen(js_name = methodMoves, unchecked_return_type = "[string, number][]")]
pub fn method_moves(n: usize) -> JsValue {
    to_js(&Method::NAMED.map(|(name, method)| (name, Solution::new(method, n.max(MIN_N)).steps()))[..])
}
