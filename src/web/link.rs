//! The page's address.

use super::convert::{from_js, to_js};
use crate::store::link::Link;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = readLink, unchecked_return_type = "Link")]
pub fn read_link(#[wasm_bindgen(unchecked_param_type = "Pairs")] pairs: JsValue) -> JsValue {
    to_js(&Link::read(from_js(pairs)))
}
