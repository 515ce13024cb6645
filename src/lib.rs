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

#![warn(missing_docs)]
#![cfg_attr(not(feature = "page"), allow(dead_code, unused_imports))]

pub mod check;
pub mod exercise;
pub mod figure;
pub mod knight;
mod lang;
pub mod number;
mod options;
#[cfg(any(test, target_arch = "wasm32"))]
mod programs;
mod puzzle;
pub mod scene;
pub mod schema;
mod sliced;
pub mod stones;
#[cfg(any(test, target_arch = "wasm32"))]
mod store;
pub mod template;
#[cfg(target_arch = "wasm32")]
mod web;

pub use lang::Lang;
pub use num_bigint::BigUint;
pub use options::{OptionError, Options};
pub use puzzle::Puzzle;
