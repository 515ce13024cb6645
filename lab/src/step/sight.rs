//! All that is kept of one step, once the run has gone on.

use super::board::Reading;
use super::paused::{Named, Paused};
use crate::trace::execution::Pause;
use crate::trace::frames::Frame;
use crate::trace::value::{MOST_CELLS, Part};
use qipan::figure::{Picture, Problem};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The innermost calls that are listed, beside the outermost.
const LISTED_CALLS: usize = 24;
/// The most levels of the tree under its top node.
pub const TREE_LEVELS: usize = 4;

/// What the reader wants to see of each step.
#[derive(Clone, Default, PartialEq, Deserialize, Tsify)]
pub struct Focus {
    /// The index from which each of some long lists is shown, by its name.
    pub starts: Vec<(String, u32)>,
    /// Which of the readings is on the board; none for the guess.
    pub reading: Option<usize>,
}

#[derive(Clone, Serialize, Tsify)]
pub struct Caller {
    pub label: String,
    pub line: u32,
    /// How many calls are outside it.
    pub depth: usize,
    /// The step that made it.
    pub step: f64,
}

/// A call in the tree.
#[derive(Clone, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Twig {
    label: String,
    step: f64,
    /// How many like it the run has made, where it is recursive and is not the first.
    pub times: Option<u32>,
    is_running: bool,
}

/// The last calls that one on the stack has made.
#[derive(Clone, Serialize, Tsify)]
pub struct Level {
    earlier: usize,
    pub calls: Vec<Twig>,
}

pub struct Sight {
    pub pause: Pause,
    /// The innermost first.
    pub stack: Vec<Caller>,
    pub tree: Vec<Level>,
    pub globals: Vec<Named>,
    /// Those of the running call, and of any other that was asked for, each with its depth.
    pub locals: Vec<(usize, Vec<Named>)>,
    /// None where the board shows the output.
    pub picture: Option<Picture>,
}

impl Sight {
    /// `frame` is the depth of a call whose variables are wanted too.
    pub fn new(
        paused: &Paused,
        pause: Pause,
        starts: &[(String, u32)],
        frame: Option<usize>,
        board: Option<(&Reading, &Problem)>,
    ) -> Sight {
        let part = |name: &str| {
            let start = starts.iter().find(|(list, _)| list == name).map_or(0, |(_, start)| *start);
            Some(Part::new(start, MOST_CELLS))
        };
        let caller = |(depth, frame): (usize, &Frame)| {
            let line = if depth + 1 == pause.depth() { pause.line } else { paused.line(frame) };
            Caller { label: paused.label(frame), line, depth, step: frame.entered() }
        };
        let is_listed = |(depth, _): &(usize, &Frame)| *depth == 0 || depth + LISTED_CALLS >= pause.depth();
        let locals = |depth: usize| Some((depth, paused.variables(Some(paused.stack.get(depth)?), &part)));
        Sight {
            pause,
            stack: paused.stack.iter().enumerate().rev().filter(is_listed).map(caller).collect(),
            tree: tree(paused),
            globals: paused.variables(None, &part),
            locals: pause.depth().checked_sub(1).into_iter().chain(frame).filter_map(locals).collect(),
            picture: board.map(|(reading, problem)| reading.picture(paused, problem)),
        }
    }

    pub fn caller(&self, depth: usize) -> Option<&Caller> {
        self.stack.iter().find(|caller| caller.depth == depth)
    }

    pub fn locals_at(&self, depth: usize) -> Option<&[Named]> {
        self.locals.iter().find(|(at, _)| *at == depth).map(|(_, locals)| &locals[..])
    }

    /// Shares the globals that are as they were, so that a window of steps holds a large table once.
    pub fn share_with(&mut self, before: &Sight) {
        for (global, old) in
            self.globals.iter_mut().zip(&before.globals).filter(|(global, old)| *global == *old)
        {
            global.value = old.value.clone();
        }
    }
}

fn tree(paused: &Paused) -> Vec<Level> {
    let (stack, top) = (&paused.stack, paused.stack.len().saturating_sub(TREE_LEVELS));
    let twig = |call: &Frame, caller: Option<&Frame>, running: Option<&Frame>| {
        let function = paused.function(call)?;
        let running = running.filter(|running| running.entered() == call.entered());
        let recurses = caller.is_some_and(|caller| caller.function_index() == call.function_index());
        Some(Twig {
            label: running
                .map_or_else(|| paused.restored(&call.label(function)), |running| paused.label(running)),
            step: call.entered(),
            times: call.times(function).filter(|times| recurses && *times > 1),
            is_running: running.is_some(),
        })
    };
    let level = |depth: usize| {
        let made = paused.frames.made_by(depth);
        let calls =
            made.iter().filter_map(|call| twig(call, stack.get(depth), stack.get(depth + 1))).collect();
        Level { earlier: stack[depth].calls_made() - made.len(), calls }
    };
    let root = stack
        .get(top)
        .and_then(|root| twig(root, top.checked_sub(1).map(|caller| &stack[caller]), Some(root)));
    let levels = (top..stack.len()).map(level).filter(|level| !level.calls.is_empty());
    std::iter::once(Level { earlier: 0, calls: Vec::from_iter(root) }).chain(levels).collect()
}
