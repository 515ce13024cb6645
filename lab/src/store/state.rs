//! All that the lab holds.

use super::class::Class;
use super::command::{Stage, Trouble};
use super::draft::Draft;
use super::guest::Guest;
use super::judging::Judging;
use super::own::Own;
use super::pasted::Pasted;
use super::stepping::Stepping;
use crate::job::Job;
use crate::phrase::Phrase;
use crate::task::{Task, Test};
use qipan::problems::folder::OWN;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The key of the workspace that has no problem.
pub const NO_PROBLEM: &str = "none";

#[derive(Default)]
pub struct Store {
    pub(super) problem: Option<String>,
    /// By problem.
    pub(super) workspaces: BTreeMap<String, Workspace>,
    /// Whether an output stands in the program's place, where the problem takes one.
    pub(super) checks_output: bool,
    pub(super) pasted: Option<Pasted>,
    /// The class, and the one that was closed or replaced last.
    pub(super) class: Option<Class>,
    pub(super) earlier_class: Option<Class>,
    /// The one that is open, and the one that was closed last.
    pub(super) guest: Option<(Guest, Workspace)>,
    pub(super) last_guest: Option<(Guest, Workspace)>,
    /// The teacher's problem, and the one that it has replaced.
    pub(super) own: Own,
    pub(super) earlier_own: Option<Own>,
    /// Why the last files, or the last test, were not taken into that.
    pub(super) refusal: Option<Phrase>,
    pub(super) in_hand: Option<InHand>,
    /// The serial number of the last job.
    pub(super) serial: u32,
    pub(super) waiting: Option<Stage>,
    pub(super) trouble: Option<Trouble>,
    /// Each draft as storage has it.
    pub(super) saved: BTreeMap<String, Draft>,
}

/// A draft, and its last run.
#[derive(Default, Serialize, Deserialize)]
pub struct Workspace {
    pub draft: Draft,
    pub judging: Option<Judging>,
}

/// The job that the worker is to do.
pub struct InHand {
    pub job: Job,
    pub owner: Owner,
    /// The step that a long run has come to.
    pub reached: Option<f64>,
}

/// Whom a job is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    Reader,
    Class,
    Problem,
}

impl Store {
    pub(super) fn workspace_of(&mut self, problem: Option<&str>) -> &mut Workspace {
        self.workspaces.entry(problem.unwrap_or(NO_PROBLEM).into()).or_default()
    }

    /// The one on the screen.
    pub(super) fn workspace(&self) -> &Workspace {
        let own = || &self.workspaces[self.problem.as_deref().unwrap_or(NO_PROBLEM)];
        self.guest.as_ref().map_or_else(own, |(_, workspace)| workspace)
    }

    pub(super) fn workspace_mut(&mut self) -> &mut Workspace {
        match self.guest {
            Some((_, ref mut workspace)) => workspace,
            None => self.workspace_of(self.problem.clone().as_deref()),
        }
    }

    /// What Run would hold the program to.
    pub(super) fn task(&self) -> Task {
        let Draft { input, expected, .. } = &self.workspace().draft;
        match &self.problem {
            Some(problem) => self.task_of(problem),
            None => Task::Typed(Test { input: input.clone(), expected: expected.clone(), ..Test::default() }),
        }
    }

    pub(super) fn task_of(&self, problem: &str) -> Task {
        if problem == OWN { self.own.task() } else { Task::Problem(problem.into()) }
    }

    /// The last run, if it is of the program and the task as they now are. Nothing else is run or stepped through.
    pub(super) fn fresh(&self) -> Option<&Judging> {
        let Workspace { draft, judging } = self.workspace();
        judging.as_ref().filter(|judging| judging.source == draft.source && judging.task == self.task())
    }

    pub(super) fn fresh_mut(&mut self) -> Option<&mut Judging> {
        self.fresh()?;
        self.workspace_mut().judging.as_mut()
    }

    pub(super) fn stepping_mut(&mut self) -> Option<&mut Stepping> {
        self.fresh_mut()?.stepping.as_mut()
    }
}
