//! What problems are made of.

#[cfg(feature = "lab")]
pub mod backtracking;
pub mod definition;
pub mod grid;
pub mod homework;
pub mod input;
#[cfg(feature = "lab")]
pub mod lesson;
pub mod output;
pub mod problem;
#[cfg(test)]
pub mod testing;
pub mod walk;
