//! Makes a compiled program tell where it is, and reads what it told.

pub mod debug;
pub mod execution;
pub mod instrument;
