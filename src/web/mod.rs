//! What JavaScript calls. Steps and counts cross as text, since they may have hundreds of digits.
//!
//! Whatever is refused is thrown as an [`OptionError`](crate::OptionError). Any other exception is a trap.

mod backdrop;
mod canvas;
mod checker;
mod convert;
#[cfg(feature = "page")]
mod lesson;
#[cfg(feature = "page")]
mod link;
mod methods;
mod painter;
#[cfg(feature = "page")]
mod picture;
#[cfg(feature = "page")]
mod problems;
#[cfg(feature = "page")]
mod schema;
mod sprites;
mod store;
mod viewer;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn log_panics() {
    console_error_panic_hook::set_once();
}
