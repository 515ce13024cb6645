//! What JavaScript calls. Steps and counts cross as text, since they may have hundreds of digits.
//!
//! Whatever is refused is thrown as an [`OptionError`]. Any other exception is a trap.

mod backdrop;
mod canvas;
mod checker;
#[cfg(feature = "page")]
mod lesson;
#[cfg(feature = "page")]
mod picture;
#[cfg(feature = "page")]
mod problems;
#[cfg(feature = "page")]
mod schema;
mod sprites;
mod store;
mod viewer;

use crate::number::short;
use crate::scene::{Palette, Theme};
use crate::stones::{Method, Solution};
use crate::store::link::Link;
use crate::{Lang, OptionError, Options, Puzzle};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const PAIRS: &str = "/** Options by name, as text. */\nexport type Pairs = [name: string, value: string][];";

#[wasm_bindgen(start)]
fn log_panics() {
    console_error_panic_hook::set_once();
}

/// A value as `JSON.parse` would give it, with null for none.
fn to_js<T: Serialize + ?Sized>(value: &T) -> JsValue {
    value
        .serialize(&serde_wasm_bindgen::Serializer::json_compatible())
        .expect("no map has other keys than text")
}

fn from_js<T: DeserializeOwned>(value: JsValue) -> T {
    serde_wasm_bindgen::from_value(value).expect("TypeScript has checked the argument's type")
}

fn thrown(error: OptionError) -> JsValue {
    to_js(&error)
}

/// The theme's colours, but for those that `lookup` returns for a name.
fn palette(dark: bool, lookup: &js_sys::Function) -> Palette {
    let lookup = |name: &str| lookup.call1(&JsValue::NULL, &name.into()).ok()?.as_string();
    Palette::custom(if dark { Theme::Dark } else { Theme::Light }, &lookup)
}

fn read(puzzle: JsValue, pairs: JsValue) -> (Puzzle, Options) {
    (from_js(puzzle), from_js::<Vec<(String, String)>>(pairs).into())
}

#[cfg(feature = "page")]
#[wasm_bindgen(js_name = readLink, unchecked_return_type = "Link")]
pub fn read_link(#[wasm_bindgen(unchecked_param_type = "Pairs")] pairs: JsValue) -> JsValue {
    to_js(&Link::read(from_js(pairs)))
}

#[derive(Serialize, Tsify)]
pub struct MethodMoves {
    method: &'static str,
    title: &'static str,
    moves: usize,
    /// The moves, as they are shown.
    short: String,
}

/// Each method's moves for `n` stones of each colour, which must be at least 4.
#[wasm_bindgen(js_name = methodMoves, unchecked_return_type = "MethodMoves[]")]
pub fn method_moves(n: usize, lang: &str) -> JsValue {
    let all = Method::NAMED.map(|(name, method)| {
        let moves = Solution::new(method, n).steps();
        MethodMoves { method: name, title: method.title(Lang::of_locale(lang)), moves, short: short(&moves) }
    });
    to_js(all.as_slice())
}
