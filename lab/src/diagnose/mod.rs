//! Says what went wrong, in a child's words.

pub mod compile;
pub mod habits;
pub mod hidden;
pub mod run;
pub mod slips;
