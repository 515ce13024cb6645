//! What a few dozen steps of a run show of its arrays: which are worth a picture, and how much of each is used.

use super::paused::Paused;
use super::variables::{table, used};
use super::wish::Key;
use crate::trace::read_value::Part;
use crate::trace::value::Value;
use std::rc::Rc;

/// A local array with more cells than this may have been filled before it was first seen.
const SMALL: usize = 16;

pub struct Array {
    pub key: Key,
    /// The most rows and columns that it has used.
    pub used: (usize, usize),
    pub is_table: bool,
    is_parameter: bool,
    changes: usize,
    last: Rc<Value>,
}

impl Array {
    /// Whether it is a table that the program was written with, such as one of directions.
    pub fn is_constant(&self) -> bool {
        let cells = self.used.0 * self.used.1;
        self.changes == 0
            && cells > 0
            && !self.is_parameter
            && (self.key.function.is_none() || cells <= SMALL)
    }
}

#[derive(Default)]
pub struct Survey {
    pub arrays: Vec<Array>,
    has_calls: bool,
}

impl Survey {
    pub fn look(&mut self, paused: &Paused) {
        self.has_calls |= paused.stack.first().is_some_and(|main| main.call.calls_made() > 0);
        for (key, named) in paused.in_sight(Part::shown(None)) {
            let Some(list) = named.value.list() else { continue };
            let (now, is_table, last) = (used(list), table(list).is_some(), named.value.clone());
            match self.arrays.iter_mut().find(|array| array.key == key) {
                Some(array) => {
                    array.used = (array.used.0.max(now.0), array.used.1.max(now.1));
                    array.changes += usize::from(array.last.list().is_none_or(|old| old.items != list.items));
                    (array.is_table, array.last) = (array.is_table || is_table, last);
                }
                None => self.arrays.push(Array {
                    key,
                    used: now,
                    is_table,
                    is_parameter: named.is_parameter,
                    changes: 0,
                    last,
                }),
            }
        }
    }

    pub fn get(&self, function: Option<usize>, name: &str) -> Option<&Array> {
        self.arrays.iter().find(|array| array.key.function == function && array.key.name == name)
    }

    /// The array that the run is most about; none where its calls say more.
    pub fn best(&self) -> Option<&Key> {
        let is_array = |array: &&Array| {
            array.last.list().is_some_and(|list| matches!(list.container, None | Some("vector" | "string")))
        };
        let worthy = self.arrays.iter().filter(|array| {
            !self.has_calls || (is_array(array) && !array.is_constant() && !array.is_parameter)
        });
        // Of equals, the first.
        worthy
            .rev()
            .max_by_key(|array| (array.changes > 0, array.is_table, array.changes))
            .map(|array| &array.key)
    }
}
