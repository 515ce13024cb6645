//! The built-in problems. Each that is of neither puzzle is one folder; docs/adding-a-problem.md says how to add one.

pub mod folder;
mod jumps;
#[cfg(feature = "lab")]
pub mod lessons;
mod maze;
mod pawn;
mod queens;
mod released;
mod shared;
#[cfg(test)]
mod tests;
mod tour;

pub use shared::grid::{Grid, Move};
pub use shared::homework::{Choice, homework};
pub use shared::problem::{Problem, Statement};
pub use shared::walk::{Goal, Walk};

use crate::exercise::Exercise;
use crate::options::choice_index;
use crate::{Lang, OptionError};

pub static ALL: &[&dyn Problem] = &[
    &Exercise::ALL[0],
    &Exercise::ALL[1],
    &Exercise::ALL[2],
    &Exercise::ALL[3],
    &Exercise::ALL[4],
    &Exercise::ALL[5],
    &pawn::LUOGU,
    &pawn::YIBENTONG,
    &maze::PROBLEM,
    &tour::PROBLEM,
    &queens::PROBLEM,
    &jumps::PROBLEM,
];

pub fn statements(lang: Lang) -> impl Iterator<Item = Statement> {
    ALL.iter().map(move |problem| problem.statement(lang))
}

/// The problem that someone has named, in any case.
pub fn read(name: &str, lang: Lang) -> Result<&'static dyn Problem, OptionError> {
    let names = Vec::from_iter(statements(lang).map(|statement| statement.name));
    Ok(ALL[choice_index(lang, "problem", name, &names)?])
}

/// The problem of exactly this name.
pub fn find(name: &str) -> Option<&'static dyn Problem> {
    ALL.iter().copied().find(|problem| problem.statement(Lang::En).name == name)
}

/// An input as a table or a sentence shows it.
pub fn on_one_line(input: &str) -> String {
    Vec::from_iter(input.split_whitespace()).join(" ")
}
