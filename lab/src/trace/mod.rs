//! Makes a compiled program tell where it is, and reads what it told.

pub mod debug;
pub mod execution;
pub mod frames;
pub mod instrument;
mod module;
pub mod ticker;
pub mod types;
pub mod value;
