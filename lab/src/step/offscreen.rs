//! Notices a change to a large array outside the part of it that is shown.

use super::paused::Named;
use crate::trace::memory::Memory;
use crate::trace::value::{List, Value};
use std::collections::BTreeMap;

/// The most bytes that are copied at each step.
const MOST_BYTES: u32 = 16 << 20;
/// A change is shown with so many cells before it.
const LEAD_IN: u32 = 4;

/// The bytes of each large array at one step, by its address.
#[derive(Default)]
pub struct Copies(BTreeMap<u32, Vec<u8>>);

fn first_difference(one: &[u8], other: &[u8]) -> Option<usize> {
    let (ones, others) = (one.as_chunks::<8>().0, other.as_chunks::<8>().0);
    let same = 8 * ones
        .iter()
        .zip(others)
        .take_while(|(a, b)| u64::from_ne_bytes(**a) == u64::from_ne_bytes(**b))
        .count();
    // One that has grown differs at its first new item.
    (same..one.len()).find(|at| other.get(*at) != Some(&one[*at]))
}

/// The size of a cell, where the list is a table whose rows lie in it.
fn cell_size(list: &List) -> Option<u32> {
    list.items.first()?.list().filter(|row| row.container.is_none())?.span.map(|(_, size)| size)
}

impl Copies {
    pub fn new<'a>(memory: &Memory, variables: impl Iterator<Item = &'a Named>) -> Copies {
        let (mut copies, mut room) = (BTreeMap::new(), MOST_BYTES);
        for list in variables.filter_map(|named| named.value.list()) {
            let is_whole =
                list.is_whole() && list.items.first().and_then(Value::list).is_none_or(List::is_whole);
            let Some((start, size)) = list.span.filter(|(start, _)| !is_whole && !copies.contains_key(start))
            else {
                continue;
            };
            if let Some(bytes) = size.checked_mul(list.len).filter(|bytes| *bytes <= room) {
                room -= bytes;
                copies.insert(start, (memory.fetch)(start, bytes));
            }
        }
        Copies(copies)
    }

    pub fn bytes(&self) -> usize {
        self.0.values().map(Vec::len).sum()
    }

    /// The corner to show a variable from, where its first change since `before` is out of view.
    pub fn corner(&self, before: &Copies, list: &List) -> Option<(u32, u32)> {
        let (start, size) = list.span?;
        let offset = first_difference(self.0.get(&start)?, before.0.get(&start)?)? as u32;
        let (row, col) = (offset / size, cell_size(list).and_then(|cell| (offset % size).checked_div(cell)));
        let is_in_view = match col {
            Some(col) => list.get(row).and_then(Value::list).and_then(|cells| cells.get(col)).is_some(),
            None => list.get(row).is_some(),
        };
        (!is_in_view).then(|| (row.saturating_sub(LEAD_IN), col.unwrap_or(0).saturating_sub(LEAD_IN)))
    }
}
