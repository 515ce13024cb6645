//! All that is kept of one step, once the run has gone on.

use super::board::reading::Reading;
use super::paused::{Named, Paused};
use super::picture::Seen;
use super::tree::{Tree, Varying};
use super::wish::Key;
use crate::trace::execution::{Event, Pause};
use crate::trace::frames::{Frame, PastCall};
use crate::trace::read_value::Part;
use qipan::answer::Answer;
use qipan::problems::Walk;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The innermost calls that are listed, beside the outermost.
const LISTED_CALLS: usize = 24;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct StackEntry {
    pub label: String,
    pub line: u32,
    /// How many calls are outside it.
    pub depth: usize,
    /// The step that made it.
    pub step: f64,
}

/// What is to be read of each step.
pub struct Plan<'a> {
    /// Where each of some large variables is read from, by its name. The first for a name counts.
    pub corners: Vec<(String, (u32, u32))>,
    /// The depth of a call whose variables are wanted beside the running one's.
    pub frame: Option<usize>,
    pub source: Source<'a>,
    pub varying: &'a Varying,
}

/// What the picture is made from.
pub enum Source<'a> {
    Board(Box<Reading>, &'a dyn Answer, &'a [Walk]),
    Output,
    Array(&'a Key),
    Tree,
}

pub enum Drawn {
    Board(Seen),
    Output,
    /// None while it does not exist.
    Array(Option<Named>),
    Tree(Tree),
}

pub struct Locals {
    pub depth: usize,
    pub function: usize,
    pub variables: Vec<Named>,
}

pub struct State {
    pub pause: Pause,
    /// The innermost first.
    pub stack: Vec<StackEntry>,
    pub globals: Vec<Named>,
    locals: Vec<Locals>,
    pub drawn: Drawn,
    /// At a call, how many like it there have been, where it repeats one; at a return, what is returned.
    pub times: Option<u32>,
    pub returned: Option<String>,
    /// The variables that have just changed out of view, each with a corner that would show that.
    pub offscreen: Vec<(String, (u32, u32))>,
}

impl State {
    pub fn new(paused: &Paused, pause: Pause, plan: &Plan) -> State {
        let part = |name: &str| {
            Part::shown(plan.corners.iter().find(|(own, _)| own == name).map(|(_, corner)| *corner))
        };
        let entry = |(depth, frame): (usize, &Frame)| {
            let line = if depth + 1 == pause.depth() { pause.line } else { paused.line(frame) };
            StackEntry { label: paused.label(frame), line, depth, step: frame.call.entered() }
        };
        let is_listed = |(depth, _): &(usize, &Frame)| *depth == 0 || depth + LISTED_CALLS >= pause.depth();
        let locals = |depth: usize| {
            let frame = paused.stack.get(depth)?;
            let variables = paused.variables(Some(frame), &|name| Some(part(name)));
            Some(Locals { depth, function: frame.call.function_index(), variables })
        };
        let called = paused.stack.last_chunk().map(|[caller, frame]| (&frame.call, &caller.call));
        let returned = called.filter(|_| pause.event() == Event::Return).and_then(|(call, _)| {
            let past = PastCall::all_at(paused.memory, pause.depth() - 1);
            past.iter().find(|past| past.call.entered() == call.entered())?.returned(paused.info)
        });
        State {
            pause,
            stack: paused.stack.iter().enumerate().rev().filter(is_listed).map(entry).collect(),
            globals: paused.variables(None, &|name| Some(part(name))),
            locals: pause.depth().checked_sub(1).into_iter().chain(plan.frame).filter_map(locals).collect(),
            drawn: match &plan.source {
                Source::Board(reading, answer, walks) => {
                    Drawn::Board(Seen::new(paused, reading, *answer, walks, part))
                }
                Source::Output => Drawn::Output,
                Source::Array(key) => Drawn::Array(paused.variable(key, part(&key.name))),
                Source::Tree => Drawn::Tree(Tree::new(paused, plan.varying)),
            },
            times: called.and_then(|(call, caller)| plan.varying.repeats(paused, call, caller)),
            returned,
            offscreen: Vec::new(),
        }
    }

    pub fn entry(&self, depth: usize) -> Option<&StackEntry> {
        self.stack.iter().find(|entry| entry.depth == depth)
    }

    pub fn locals_at(&self, depth: usize) -> Option<&Locals> {
        self.locals.iter().find(|locals| locals.depth == depth)
    }

    pub fn array(&self) -> Option<&Named> {
        if let Drawn::Array(named) | Drawn::Board(Seen::Table(named)) = &self.drawn {
            named.as_ref()
        } else {
            None
        }
    }

    pub fn variables(&self) -> impl Iterator<Item = &Named> {
        self.globals.iter().chain(self.locals.iter().flat_map(|locals| &locals.variables)).chain(self.array())
    }

    /// Shares the globals that are as they were, so that a window of steps holds a large table once.
    pub fn share_with(&mut self, before: &State) {
        for (global, old) in
            self.globals.iter_mut().zip(&before.globals).filter(|(global, old)| *global == *old)
        {
            global.value = old.value.clone();
        }
    }
}
