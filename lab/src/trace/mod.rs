//! Makes a compiled program tell where it is, and reads what it told.

mod containers;
pub mod debug;
mod dwarf;
pub mod execution;
pub mod frames;
pub mod instrument;
pub mod layout;
pub mod log;
mod logger;
pub mod memory;
pub mod meter;
mod module;
mod read_debug;
mod read_types;
pub mod read_value;
pub mod spot;
mod ticker;
pub mod types;
pub mod uses;
pub mod value;
pub mod word;
