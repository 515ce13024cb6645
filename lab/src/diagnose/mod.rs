//! Says what went wrong, in a child's words.

pub mod assess;
mod causes;
pub mod compile;
mod ending;
mod files;
mod findings;
mod habits;
pub mod incident;
mod mistakes;
pub mod pasted;
mod signs;
mod slips;
#[cfg(test)]
mod tests;

pub use habits::notes_of_run;

use crate::build::Build;
use crate::result::Note;

/// What is said of a program that compiles, whatever its verdict. `globals` are its variables, each with its line.
pub fn notes(build: &Build, globals: &[(String, u32)], problem: Option<&str>) -> Vec<Note> {
    let slips = slips::notes(build).into_iter().map(|message| Note {
        message,
        line: None,
        is_risk: false,
        cause_kind: None,
    });
    slips.chain(habits::notes(build, globals, problem)).collect()
}
