//! What problems are made of.

pub mod definition;
pub mod grid;
pub mod homework;
pub mod input;
pub mod output;
pub mod problem;
#[cfg(test)]
pub mod testing;
pub mod walk;
