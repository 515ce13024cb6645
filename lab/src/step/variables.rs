//! Variables as the page shows them.

use super::paused::Named;
use crate::diagnose::incident::Overrun;
use crate::trace::value::{List, Value};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// A side this short is shown whole. A longer one ends where its cells stop differing, but no sooner than `LEAST`.
const SHORT: usize = 12;
const LEAST: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Variable {
    pub name: String,
    /// The library's name for it, such as `queue`.
    container: Option<String>,
    /// For an array that came as a parameter, the caller's name for it.
    alias: Option<String>,
    /// An array's lengths, as its declaration has them: `[5][9]`. A container has none, lest that read as an index.
    shape: String,
    /// The length of a list, or those of a table; none for a single value.
    sizes: Vec<u32>,
    /// The index that each of those is shown from, and whether it is too long to be read at once.
    firsts: Vec<u32>,
    is_paged: Vec<bool>,
    /// One row, but for a table. A value that is not yet set is null.
    rows: Vec<Vec<Option<String>>>,
    /// The key of each cell of a map.
    keys: Vec<String>,
    /// The row and the column of each cell that has just changed. A list may change with none, by losing an item.
    changed: Vec<(usize, usize)>,
    pub has_changed: bool,
    /// The cells that point to structs, and so can be followed.
    links: Vec<usize>,
    /// An index that it lacks, and which of its sizes that is beyond.
    pub beyond: Option<(f64, usize)>,
    /// Its value on one line, where it is folded away.
    pub folded: Option<String>,
}

fn text(value: &Value) -> Option<String> {
    Some(match value {
        Value::Unset => return None,
        Value::Letter(_) => value.brief().strip_prefix('\'')?.strip_suffix('\'')?.into(),
        _ => value.brief(),
    })
}

/// Whether a program reaches its items by their indices.
fn is_indexed(list: &List) -> bool {
    matches!(list.container, None | Some("vector" | "deque" | "string" | "bitset"))
}

/// The rows of a list of lists.
pub fn table(list: &List) -> Option<Vec<&List>> {
    list.items.first().filter(|_| is_indexed(list))?;
    list.items.iter().map(|row| row.list().filter(|row| !row.is_map())).collect()
}

fn rows(list: &List) -> Vec<&List> {
    table(list).unwrap_or(vec![list])
}

fn places<'a>(rows: &'a [&List]) -> impl Iterator<Item = (usize, usize)> + 'a {
    rows.iter().enumerate().flat_map(|(row, cells)| (0..cells.items.len()).map(move |col| (row, col)))
}

fn extent(places: impl Iterator<Item = (usize, usize)>) -> (usize, usize) {
    places.fold((0, 0), |(height, width), (row, col)| (height.max(row + 1), width.max(col + 1)))
}

/// How many rows and columns hold anything but what fills the far end, which is how an array began.
pub fn used(list: &List) -> (usize, usize) {
    let rows = rows(list);
    let can_be_filled = |row: &&&List| matches!(row.container, None | Some("vector" | "bitset"));
    let filling = rows.last().filter(can_be_filled).and_then(|row| row.items.last());
    extent(places(&rows).filter(|(row, col)| Some(&rows[*row].items[*col]) != filling))
}

/// Whether the cell at a place of what is shown is new, or has another value.
fn is_new(now: &List, old: &List, index: usize) -> bool {
    let item = &now.items[index];
    match now.container {
        // An item keeps its place among the others when one before it is taken or put.
        Some("queue" | "deque" | "list") if now.len < old.len && old.items.get(1) == now.items.first() => {
            old.items.get(index + 1).is_some_and(|before| before != item)
        }
        Some("deque" | "list") if now.items.ends_with(&old.items) && !now.items.starts_with(&old.items) => {
            index < now.items.len() - old.items.len()
        }
        Some(
            "priority_queue" | "set" | "multiset" | "map" | "multimap" | "unordered_set" | "unordered_map",
        ) => {
            let count = |items: &[Value]| items.iter().filter(|other| *other == item).count();
            old.is_whole() && count(&now.items[..=index]) > count(&old.items)
        }
        _ => {
            let index = now.first + index as u32;
            index >= old.len || old.get(index).is_some_and(|before| before != item)
        }
    }
}

fn changed_cells(list: &List, old: &Value) -> Vec<(usize, usize)> {
    let (rows, is_table) = (rows(list), table(list).is_some());
    // A variable that has just been declared has changed wherever it has a value.
    let Some(old) = old.list() else {
        return places(&rows).filter(|(row, col)| rows[*row].items[*col] != Value::Unset).collect();
    };
    let has_changed = |&(row, col): &(usize, usize)| match (is_table, list.first + row as u32) {
        (false, _) => is_new(list, old, col),
        (true, row_index) => old
            .get(row_index)
            .and_then(Value::list)
            .map_or(row_index >= old.len, |old| is_new(rows[row], old, col)),
    };
    places(&rows).filter(has_changed).collect()
}

impl Variable {
    /// `before` is its value at the step that changes are marked from. The run uses at least `least` rows and columns.
    pub fn new(named: &Named, before: Option<&Value>, least: (usize, usize)) -> Variable {
        let Named { name, value, alias, links, .. } = named;
        let plain = Variable {
            name: name.clone(),
            alias: alias.clone(),
            links: links.clone(),
            ..Variable::default()
        };
        let Some(list) = value.list() else {
            let has_changed = before.is_some_and(|before| before != &**value);
            let rows = vec![vec![(**value != Value::Unset).then(|| value.brief())]];
            return Variable {
                rows,
                changed: Vec::from_iter(has_changed.then_some((0, 0))),
                has_changed,
                ..plain
            };
        };
        let changed = before.map(|before| changed_cells(list, before)).unwrap_or_default();
        let has_changed =
            !changed.is_empty() || before.and_then(Value::list).is_some_and(|old| old.len != list.len);
        let sides = Vec::from_iter(
            std::iter::once(list)
                .chain(table(list).and_then(|rows| rows.into_iter().max_by_key(|row| row.len))),
        );
        let (rows, marked, used) = (rows(list), extent(changed.iter().copied()), used(list));
        let shown = |all: usize, needed: [usize; 3]| {
            if all <= SHORT { all } else { needed.into_iter().fold(LEAST, |most, one| most.max(one + 1)) }
        };
        let height = shown(rows.len(), [marked.0, used.0, least.0]);
        let width = shown(sides[sides.len() - 1].items.len(), [marked.1, used.1, least.1]);
        let member = |item: &Value, index: usize| match item {
            Value::Record(pair) if list.is_map() => pair.get(index).map(|(_, value)| value.brief()),
            _ => text(item),
        };
        Variable {
            container: list.container.map(String::from),
            shape: std::iter::successors(Some(list), |list| list.items.first()?.list())
                .take_while(|list| list.container.is_none())
                .map(|list| format!("[{}]", list.len))
                .collect(),
            sizes: sides.iter().map(|side| side.len).collect(),
            firsts: sides.iter().map(|side| side.first).collect(),
            is_paged: sides.iter().map(|side| !side.is_whole() && is_indexed(side)).collect(),
            rows: rows
                .iter()
                .take(height)
                .map(|row| row.items.iter().take(width).map(|item| member(item, 1)).collect())
                .collect(),
            keys: list.items.iter().filter(|_| list.is_map()).filter_map(|item| member(item, 0)).collect(),
            changed,
            has_changed,
            ..plain
        }
    }

    /// Marks the overrun if it is of this variable, whose `value` is then shown to its end.
    pub fn take_overrun(&mut self, value: &Value, Overrun { name, index, size, has_rows }: &Overrun) -> bool {
        let has_name = self.name.split(['.', '>']).any(|part| part == name);
        let fits = |dimension: &usize| size.is_none_or(|size| size == self.sizes[*dimension]);
        let mut dimensions = (0..self.sizes.len()).filter(fits);
        let dimension = if *has_rows { dimensions.next() } else { dimensions.next_back() };
        self.beyond = dimension.filter(|_| has_name).map(|dimension| (*index, dimension));
        if let Some(list) = value.list().filter(|_| self.beyond.is_some()) {
            self.rows = rows(list).iter().map(|row| row.items.iter().map(text).collect()).collect();
            self.folded = None;
        }
        self.beyond.is_some()
    }
}
