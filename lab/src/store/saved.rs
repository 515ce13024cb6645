//! What outlasts the page: each draft for good, and the results and the step for a reload.

use super::class::Class;
use super::draft::Draft;
use super::guest::Guest;
use super::judging::Judging;
use super::own::Own;
use super::state::{NO_PROBLEM, Store, Workspace};
use qipan::Lang;
use qipan::problems::folder::OWN;
use qipan::problems::statements;
use std::collections::BTreeMap;
use std::rc::Rc;

/// The most bytes of an input, or an expected output, that is kept. Browsers store about five million for a site.
const MAX_KEPT: usize = 500_000;

/// It is no stored format: what a later release cannot read is run again.
type Session = (BTreeMap<String, Judging>, Option<Class>, Option<(Guest, Workspace)>, Option<String>, bool);

impl Draft {
    /// The same without what is too long to keep.
    fn kept(&self) -> Draft {
        let kept = |text: &Rc<str>| if text.len() <= MAX_KEPT { text.clone() } else { "".into() };
        Draft {
            input: kept(&self.input),
            expected: kept(&self.expected),
            output: kept(&self.output),
            ..self.clone()
        }
    }

    pub(super) fn keeps_output(&self) -> bool {
        self.output.len() <= MAX_KEPT
    }

    pub(super) fn is_kept_whole(&self) -> bool {
        self.input.len().max(self.expected.len()) <= MAX_KEPT
    }
}

impl Store {
    /// A lab with nothing in it.
    pub fn new() -> Store {
        let mut store = Store::default();
        store.workspace_of(None);
        store.workspace_of(Some(OWN));
        store.own = Own::restore(None);
        store
            .workspaces
            .extend(statements(Lang::En).map(|statement| (statement.name.into(), Workspace::default())));
        store
    }

    /// `stored` gives the draft of a problem, or of `none`; `own` is the teacher's problem, in its two parts; `session` is
    /// from before a reload. No work is taken up.
    pub fn restore(
        stored: &dyn Fn(&str) -> Option<String>,
        own: Option<[&str; 2]>,
        session: Option<&str>,
    ) -> Store {
        let mut store = Store { own: Own::restore(own), ..Store::new() };
        let session: Option<Session> = session.and_then(|text| serde_json::from_str(text).ok());
        let (mut judgings, class, guest, problem, checks_output) = session.unwrap_or_default();
        for (key, workspace) in &mut store.workspaces {
            workspace.draft =
                stored(key).and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default();
            workspace.judging = judgings.remove(key);
            store.saved.insert(key.clone(), workspace.draft.clone());
        }
        store.problem =
            problem.filter(|problem| problem != NO_PROBLEM && store.workspaces.contains_key(problem));
        (store.class, store.guest, store.checks_output) = (class, guest, checks_output);
        // Another tab may have changed the teacher's problem.
        let task = store
            .class
            .as_ref()
            .and_then(|class| class.problem.as_deref())
            .map(|problem| store.task_of(problem));
        store.class.iter_mut().zip(task).for_each(|(class, task)| class.turn_to(task));
        let workspaces =
            store.workspaces.values_mut().chain(store.guest.iter_mut().map(|(_, workspace)| workspace));
        workspaces.filter_map(|workspace| workspace.judging.as_mut()).for_each(Judging::stop);
        store.stop();
        store.check_pasted();
        store
    }

    /// Each draft that has changed since this was last asked, by its key.
    pub fn unsaved(&mut self) -> Vec<(String, String)> {
        let mut changed = Vec::new();
        for (key, Workspace { draft, .. }) in &self.workspaces {
            let saved = self.saved.entry(key.clone()).or_default();
            if *saved != draft.kept() {
                *saved = draft.kept();
                changed.extend(serde_json::to_string(saved).map(|text| (key.clone(), text)));
            }
        }
        changed
    }

    /// The same for the two parts of the teacher's problem.
    pub fn unsaved_problem(&mut self) -> [Option<String>; 2] {
        self.own.unsaved()
    }

    /// That problem as the files of a zip.
    pub fn problem_files(&self, has_model: bool) -> Vec<(String, Rc<str>)> {
        self.own.files(has_model)
    }

    pub fn session(&self) -> String {
        let kept = self.workspaces.iter().filter(|(_, workspace)| workspace.draft.is_kept_whole());
        let judgings: BTreeMap<_, _> =
            kept.filter_map(|(key, workspace)| Some((key, workspace.judging.as_ref()?))).collect();
        serde_json::to_string(&(judgings, &self.class, &self.guest, &self.problem, self.checks_output))
            .expect("its keys are text")
    }
}
