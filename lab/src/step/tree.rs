//! The recursion tree round the running call: the calls on the stack, and as many of the finished ones as fit.

use super::paused::Paused;
use crate::trace::frames::{Call, PastCall};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, VecDeque};
use tsify::Tsify;

/// The most calls of the stack that are in it, and the most of the last calls that each of those has made.
const MOST_RUNNING: usize = 8;
const MOST_MADE: usize = 8;
/// The most calls that are under the finished ones, and the most levels in all.
const MOST_UNDER: usize = 48;
const MOST_LEVELS: usize = 14;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Tree {
    /// How many calls are outside its root.
    pub above: usize,
    pub root: CallNode,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CallNode {
    label: String,
    /// The step that made it.
    step: f64,
    returned: Option<String>,
    /// How many like it the run has made, where it only does an earlier one's work again.
    times: Option<u32>,
    is_on_stack: bool,
    /// How many calls it made before those that are shown.
    hidden: usize,
    calls: Vec<CallNode>,
}

/// The functions whose calls did unequal work for equal arguments, by their indices.
pub struct Varying(pub Vec<bool>);

impl Varying {
    /// How many like a recursive call the run has made, where that is several and all do the same.
    pub fn repeats(&self, paused: &Paused, call: &Call, caller: &Call) -> Option<u32> {
        let function = call.function_index();
        let is_repeat = function == caller.function_index() && self.0.get(function) == Some(&false);
        call.times(paused.info).filter(|times| is_repeat && *times > 1)
    }
}

struct Grower<'a> {
    paused: &'a Paused<'a>,
    varying: &'a Varying,
    /// The last calls at each depth.
    past: BTreeMap<usize, Vec<PastCall>>,
}

impl Grower<'_> {
    /// Those that are kept of the calls that one at a depth has made.
    fn made_by(&self, call: &Call, depth: usize) -> Vec<&PastCall> {
        self.past
            .get(&(depth + 1))
            .into_iter()
            .flatten()
            .filter(|past| past.caller_entered == call.entered())
            .collect()
    }

    /// The steps of the finished calls that are opened: the nearest to the stack, and of those the latest.
    fn opened(&self, top: usize) -> Vec<f64> {
        let (stack, mut waiting) = (&self.paused.stack, VecDeque::new());
        for depth in (top..stack.len()).rev() {
            let made = self.made_by(&stack[depth].call, depth).into_iter().rev().take(MOST_MADE);
            let is_running = |past: &PastCall| {
                stack.get(depth + 1).is_some_and(|inner| inner.call.entered() == past.call.entered())
            };
            waiting.extend(made.filter(|past| !is_running(past)).map(|past| (past, depth + 1)));
        }
        let (mut opened, mut room) = (Vec::new(), MOST_UNDER);
        while let Some((past, depth)) = waiting.pop_front() {
            let made = self.made_by(&past.call, depth);
            if made.len() == past.call.calls_made() && made.len() <= room.min(MOST_MADE) {
                room -= made.len();
                opened.push(past.call.entered());
                waiting.extend(made.into_iter().rev().map(|past| (past, depth + 1)));
            }
        }
        opened
    }

    fn node(&self, call: &Call, caller: Option<&Call>, depth: usize, opened: &[f64]) -> CallNode {
        let Grower { paused, varying, .. } = self;
        let frame = paused.stack.get(depth).filter(|frame| frame.call.entered() == call.entered());
        let call = frame.map_or(call, |frame| &frame.call);
        let mut made: Vec<&Call> = match frame.is_some() || opened.contains(&call.entered()) {
            true => self.made_by(call, depth).into_iter().map(|past| &past.call).collect(),
            false => Vec::new(),
        };
        // A deeper call may have taken the running one's place among the last.
        let inner = frame.and(paused.stack.get(depth + 1)).map(|inner| &inner.call);
        made.extend(inner.filter(|inner| made.last().is_none_or(|last| last.entered() != inner.entered())));
        let made = &made[made.len().saturating_sub(MOST_MADE)..];
        let own =
            self.past.get(&depth).into_iter().flatten().find(|past| past.call.entered() == call.entered());
        CallNode {
            label: frame.map_or_else(|| call.label(paused.info, |_, _| None), |frame| paused.label(frame)),
            step: call.entered(),
            returned: own.and_then(|past| past.returned(paused.info)),
            times: caller.and_then(|caller| varying.repeats(paused, call, caller)),
            is_on_stack: frame.is_some(),
            hidden: call.calls_made().saturating_sub(made.len()),
            calls: made.iter().map(|inner| self.node(inner, Some(call), depth + 1, opened)).collect(),
        }
    }
}

impl Tree {
    pub fn new(paused: &Paused, varying: &Varying) -> Tree {
        let (stack, top) = (&paused.stack, paused.stack.len().saturating_sub(MOST_RUNNING));
        let past =
            (top..top + MOST_LEVELS).map(|depth| (depth, PastCall::all_at(paused.memory, depth))).collect();
        let grower = Grower { paused, varying, past };
        let caller = top.checked_sub(1).map(|depth| &stack[depth].call);
        Tree { above: top, root: grower.node(&stack[top].call, caller, top, &grower.opened(top)) }
    }
}
