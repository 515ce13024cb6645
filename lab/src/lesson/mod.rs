//! The lessons: a problem's model solution, or one of its mistakes, which the build has compiled, stepped by what
//! happens on the board. With the feature `lessons`, this is all that the wasm module exports.

mod lines;
mod listing;
mod moment;
mod run;
pub mod snapshot;
mod spans;
pub mod store;
