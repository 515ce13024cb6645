//! Solves, draws and checks two classic contest problems: [`stones`] and the [`knight`]'s routes.
//!
//! Any step is computed, never recorded: a position is a function of the [`Options`] and a number.
//!
//! ```
//! use qipan::{Options, stones::Stones};
//!
//! let stones = Stones::new(&Options::from([("n", "4")]))?;
//! let mut text = Vec::new();
//! stones.write(&mut text)?;
//! assert!(text.ends_with(b"--o*o*o*o*\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! What these docs leave out is shared by the command and the lab, and is no promise.

#![warn(missing_docs)]
#![cfg_attr(not(feature = "page"), allow(dead_code, unused_imports))]

#[cfg(any(not(target_arch = "wasm32"), feature = "lab"))]
#[doc(hidden)]
#[allow(missing_docs)]
pub mod answer;
pub mod check;
pub mod exercise;
pub mod figure;
pub mod judge;
pub mod knight;
mod lang;
#[cfg(any(test, all(target_arch = "wasm32", feature = "page")))]
mod lesson;
pub mod number;
mod options;
#[cfg(any(not(target_arch = "wasm32"), feature = "lab"))]
#[doc(hidden)]
#[allow(missing_docs)]
pub mod phrase;
#[cfg(any(not(target_arch = "wasm32"), feature = "lab"))]
#[doc(hidden)]
#[allow(missing_docs)]
pub mod problems;
#[cfg(any(not(target_arch = "wasm32"), feature = "web", feature = "lab"))]
mod programs;
mod puzzle;
pub mod scene;
pub mod schema;
mod sliced;
pub mod stones;
#[cfg(any(test, all(target_arch = "wasm32", feature = "web")))]
mod store;
pub mod template;
#[cfg(all(target_arch = "wasm32", feature = "web"))]
mod web;

pub use lang::Lang;
pub use num_bigint::BigUint;
pub use options::{OptionError, Options};
pub use puzzle::Puzzle;
