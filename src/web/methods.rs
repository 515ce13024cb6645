//! The stones' methods, for their chart.

use super::convert::to_js;
use crate::Lang;
use crate::number::short;
use crate::stones::{Method, Solution};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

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
