//! Says what went wrong, in a child's words.

pub mod assess;
mod causes;
pub mod compile;
mod ending;
mod findings;
mod habits;
pub mod incident;
mod slips;
#[cfg(test)]
mod tests;

use crate::build::Build;
use crate::phrase::Phrase;
use crate::source::Source;

/// What is said of a program that compiles, whatever its verdict. `source` is as the learner wrote it.
pub fn notes(source: &Source, build: &Build, has_problem: bool) -> Vec<Phrase> {
    [slips::notes(build), habits::notes(source, build, has_problem)].concat()
}
