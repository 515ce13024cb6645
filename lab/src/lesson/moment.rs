//! Reads a paused program's whole numbers, for a lesson to tell of.

use crate::step::paused::{Named, Paused};
use crate::trace::execution::Event;
use crate::trace::read_value::Part;
use crate::trace::value::Value;
use qipan::problems::lessons::Moment;

/// As much of an array as a lesson's board and its queue can take.
const PART: Part = Part::corner(410, 22);
const ROWS: usize = 22;

/// What is seen at one tick, before its line runs.
pub struct Look {
    pub moment: Moment,
    pub line: u32,
    pub event: Event,
    /// The running call with its arguments, and its locals.
    pub call: String,
    pub locals: Vec<(String, i64)>,
}

fn whole(value: &Value) -> Option<i64> {
    value.whole()?.try_into().ok()
}

fn numbers(items: &[Value]) -> Vec<i64> {
    items.iter().map_while(whole).collect()
}

/// `function` is the index of `dfs`, if it has one.
pub fn read(paused: &Paused, function: Option<usize>) -> Moment {
    let mut moment = Moment::default();
    let scopes = [None].into_iter().chain(paused.stack.last().map(Some));
    for Named { name, value, .. } in scopes.flat_map(|frame| paused.variables(frame, &|_| Some(PART))) {
        let Some(list) = value.list() else {
            moment.numbers.extend(whole(&value).map(|number| (name, number)));
            continue;
        };
        let rows =
            Vec::from_iter(list.items.iter().take(ROWS).map_while(|row| Some(numbers(&row.list()?.items))));
        moment.arrays.push((name, if rows.is_empty() { vec![numbers(&list.items)] } else { rows }));
    }
    let calls =
        paused.stack.iter().map(|frame| frame.call).filter(|call| Some(call.function_index()) == function);
    moment.calls = calls
        .map(|call| (0..).map_while(|index| whole(&call.argument(paused.info, index)?)).collect())
        .collect();
    moment
}

/// The running call's own numbers.
pub fn locals(paused: &Paused) -> Vec<(String, i64)> {
    let all = paused.variables(paused.stack.last(), &|_| Some(Part::beginning(0)));
    all.iter().filter_map(|named| Some((named.name.clone(), whole(&named.value)?))).collect()
}
