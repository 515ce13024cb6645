//! Variables as the page shows them.

use super::paused::Named;
use crate::diagnose::run::Overrun;
use crate::trace::value::{List, Value};
use serde::Serialize;
use tsify::Tsify;

/// A list this short is shown whole. A longer one ends where its items stop differing, but no sooner than this.
const SHORT: usize = 12;

#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Variable {
    pub name: String,
    /// The length of a list, or those of a table; none for a single value.
    sizes: Vec<u32>,
    /// The index of a list's first cell, or of a table's first row.
    first: u32,
    /// One row, but for a table. A value that is not yet set is null.
    rows: Vec<Vec<Option<String>>>,
    /// The row and the column of each cell that has just changed.
    pub changed: Vec<(usize, usize)>,
    /// Whether it is too long to be read at once.
    is_paged: bool,
    /// An index that it lacks, and which of its sizes that is beyond.
    beyond: Option<(f64, usize)>,
}

fn text(value: &Value) -> Option<String> {
    Some(match value {
        Value::Unset => return None,
        Value::Letter(_) => value.brief().strip_prefix('\'')?.strip_suffix('\'')?.into(),
        _ => value.brief(),
    })
}

/// The rows of a list of lists.
fn table(list: &List) -> Option<Vec<&[Value]>> {
    list.items.first()?;
    list.items.iter().map(|row| Some(&row.list()?.items[..])).collect()
}

/// The cells of any value, row by row.
fn cells(value: &Value) -> Vec<&[Value]> {
    match value.list() {
        Some(list) => table(list).unwrap_or(vec![&list.items]),
        None => vec![std::slice::from_ref(value)],
    }
}

impl Variable {
    /// `before` is its value at the step that changes are marked from.
    pub fn new(Named { name, value, .. }: &Named, before: Option<&Value>) -> Variable {
        let (rows, old) = (cells(value), before.map(cells));
        let places =
            || rows.iter().enumerate().flat_map(|(row, cells)| (0..cells.len()).map(move |col| (row, col)));
        let has_changed = |&(row, col): &(usize, usize)| {
            old.as_ref()
                .is_some_and(|old| old.get(row).and_then(|cells| cells.get(col)) != Some(&rows[row][col]))
        };
        let changed: Vec<_> = places().filter(has_changed).collect();
        let Some(list) = value.list() else {
            let rows = vec![vec![(**value != Value::Unset).then(|| value.brief())]];
            return Variable { name: name.clone(), rows, changed, ..Variable::default() };
        };
        // What fills the far end of an array is how it began; a string or a vector has no such end.
        let filling = rows.last().and_then(|row| row.last()).filter(|last| {
            matches!(last, Value::Unset | Value::Letter(0) | Value::Whole(_) | Value::Record(_))
        });
        let used =
            places().filter(|(row, col)| Some(&rows[*row][*col]) != filling).chain(changed.iter().copied());
        let (height, width) = used
            .fold((SHORT, SHORT), |(height, width), (row, col)| (height.max(row + 2), width.max(col + 2)));
        let widest = list.items.iter().filter_map(Value::list).map(|row| row.len).max();
        Variable {
            name: name.clone(),
            sizes: std::iter::once(list.len).chain(widest.filter(|_| table(list).is_some())).collect(),
            first: list.first,
            rows: rows.iter().take(height).map(|row| row.iter().take(width).map(text).collect()).collect(),
            changed,
            is_paged: list.items.len() < list.len as usize,
            beyond: None,
        }
    }

    /// Marks the overrun if it is of this variable, whose `value` is then shown to its end.
    pub fn take_overrun(&mut self, value: &Value, Overrun { name, index, size, has_rows }: &Overrun) -> bool {
        let has_name = self.name.split(['.', '>']).any(|part| part == name);
        let fits = |dimension: &usize| size.is_none_or(|size| size == self.sizes[*dimension]);
        let mut dimensions = (0..self.sizes.len()).filter(fits);
        let dimension = if *has_rows { dimensions.next() } else { dimensions.next_back() };
        self.beyond = dimension.filter(|_| has_name).map(|dimension| (*index, dimension));
        if self.beyond.is_some() {
            self.rows = cells(value).iter().map(|row| row.iter().map(text).collect()).collect();
        }
        self.beyond.is_some()
    }
}
