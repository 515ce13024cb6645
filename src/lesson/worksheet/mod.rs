//! A worksheet, as data. Each blank holds its answer, so the key is the same sheet with them shown.

mod knight;
mod listing;
mod stones;

use super::dice::{Dice, Version};
use crate::{Lang, Puzzle};
use serde::Serialize;

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Worksheet {
    pub statement: String,
    pub tasks: Vec<SheetTask>,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SheetTask {
    pub instruction: String,
    pub body: TaskBody,
}

/// Rows of a table, or lines of a program.
type Rows = Vec<Vec<SheetField>>;

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum TaskBody {
    /// Tables whose `o`, `*` and `-` are cells of the row.
    Ladders(Vec<Vec<Vec<SheetField>>>),
    Table(Vec<Vec<SheetField>>),
    Boards(Vec<SheetBoard>),
    Program(Vec<Vec<SheetField>>),
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SheetField {
    pub text: String,
    pub kind: FieldKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum FieldKind {
    Head,
    Given,
    Blank,
}

/// A board to draw a route on, as SVG without the route and with it.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SheetBoard {
    pub blank: String,
    pub filled: String,
}

fn head(text: impl ToString) -> SheetField {
    SheetField { text: text.to_string(), kind: FieldKind::Head }
}

fn field(text: impl ToString, is_given: bool) -> SheetField {
    SheetField { text: text.to_string(), kind: if is_given { FieldKind::Given } else { FieldKind::Blank } }
}

fn row(name: impl ToString, fields: impl IntoIterator<Item = SheetField>) -> Vec<SheetField> {
    std::iter::once(head(name)).chain(fields).collect()
}

impl Worksheet {
    pub fn new(puzzle: Puzzle, version: Version, lang: Lang) -> Worksheet {
        match puzzle {
            Puzzle::Stones => stones::worksheet(&mut Dice::new(version), lang),
            Puzzle::Knight => knight::worksheet(&mut Dice::new(version), lang),
        }
    }
}
