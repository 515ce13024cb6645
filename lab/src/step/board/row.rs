//! A list, taken for the row of stones.

use super::fit::Fit;
use crate::phrase::phrase;
use crate::step::paused::{Named, Paused};
use crate::step::wish::Key;
use crate::trace::read_value::Part;
use crate::trace::value::{List, Value};
use qipan::figure::Picture;
use qipan::stones::{Cell, Row};

const SYMBOLS: [u8; 3] = *b"o*-";

#[derive(Clone, PartialEq)]
pub struct Mapping {
    key: Key,
    /// The index of the row's first cell.
    first: u32,
    /// What stands for white, black and the gap.
    symbols: [Value; 3],
}

/// The cells of a row that is counted from 1.
pub fn part(n: usize) -> Part {
    Part::beginning(2 * n as u32 + 3)
}

fn symbol(cell: Cell) -> char {
    SYMBOLS[cell as usize].into()
}

pub fn picture_of(cells: &[Cell]) -> Picture {
    Picture::Row(cells.iter().copied().map(symbol).collect())
}

impl Mapping {
    fn cells(&self, list: &List, n: usize) -> String {
        let cell = |value: Option<&Value>| match self.symbols.iter().position(|symbol| Some(symbol) == value)
        {
            Some(kind) => SYMBOLS[kind].into(),
            None if matches!(
                value,
                None | Some(Value::Unset | Value::Letter(0 | b' ') | Value::Whole(0))
            ) =>
            {
                ' '
            }
            None => '?',
        };
        (self.first..).take(2 * n + 2).map(|index| cell(list.get(index))).collect()
    }

    pub fn picture(&self, paused: &Paused, n: usize) -> Picture {
        let value = paused.variable(&self.key, part(n)).map(|named| named.value);
        Picture::Row(
            value.as_deref().and_then(Value::list).map(|list| self.cells(list, n)).unwrap_or_default(),
        )
    }
}

/// The statement's own symbols; or else the three that the start would have at those places.
fn symbols_of(list: &List, first: u32, n: usize) -> [Value; 3] {
    let usual = SYMBOLS.map(Value::Letter);
    let [white, black, gap] =
        [0, 1, 2].map(|part| list.get(first + part * n as u32).cloned().unwrap_or(Value::Unset));
    let are_three =
        white != black && black != gap && gap != white && ![&white, &black, &gap].contains(&&Value::Unset);
    if are_three && !list.items.contains(&usual[0]) { [white, black, gap] } else { usual }
}

/// A list fits by the cells that it has in common with the start.
pub fn guesses(variables: &[(Key, Named)], n: usize) -> Vec<(Mapping, Fit)> {
    let (start, mut found) = (Row::start(n), Vec::new());
    for (key, Named { name, value, .. }) in variables {
        let is_flat =
            |list: &&List| list.items.iter().all(|item| !matches!(item, Value::List(_) | Value::Record(_)));
        let Some(list) = value.list().filter(is_flat) else { continue };
        for first in [0, 1] {
            let mapping = Mapping { key: key.clone(), first, symbols: symbols_of(list, first, n) };
            let cells = mapping.cells(list, n);
            let score =
                cells.chars().zip(start.cells()).filter(|(found, cell)| *found == symbol(**cell)).count();
            found.push((
                mapping,
                Fit { title: phrase!("变量 {name}", "The variable {name}"), score, is_good: score > n + 1 },
            ));
        }
    }
    found
}
