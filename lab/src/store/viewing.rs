//! Opens and closes someone else's program.

use super::draft::{Draft, Offer};
use super::guest::{Guest, Sent};
use super::state::{Store, Workspace};
use crate::job::SourceFile;

impl Store {
    /// The program on the screen, with the run that is shown of it.
    pub fn to_send(&self) -> Sent {
        let (draft, judging) = (&self.workspace().draft, self.fresh());
        let stepping =
            judging.and_then(|judging| judging.stepping.as_ref()).filter(|stepping| stepping.is_open);
        let test =
            stepping.map(|stepping| &stepping.test).or(judging.and_then(|judging| judging.shown_test()));
        Sent {
            program: draft.source.text.clone(),
            problem: self.problem.clone(),
            input: test.map_or(&draft.input, |test| &test.input).clone(),
            expected: if self.problem.is_none() { draft.expected.clone() } else { "".into() },
            test: test.and_then(|test| test.file.clone()),
            step: stepping.and_then(|stepping| Some(stepping.shown.as_ref()?.step)),
        }
    }

    pub(super) fn open_sent(&mut self, Sent { program, problem, input, expected, test, step }: Sent) {
        self.close_guest();
        self.turn_to(problem);
        let source = SourceFile { name: String::new(), text: program };
        let draft = Draft { source, input, expected, ..Draft::default() };
        (self.guest, self.checks_output) =
            (Some((Guest::Sent { test, step }, Workspace { draft, judging: None })), false);
    }

    /// Returns the index of the row that was open, if one was. Its edits are kept with the class.
    pub(super) fn close_guest(&mut self) -> Option<usize> {
        self.set_stepping(false);
        let (guest, workspace) = self.last_guest.insert(self.guest.take()?);
        let Guest::Row(index) = *guest else { return None };
        self.class.as_mut()?.drafts.insert(index, workspace.draft.clone());
        Some(index)
    }

    /// As Forward does, after Back has closed it.
    pub(super) fn reopen_guest(&mut self) {
        match self.last_guest.take_if(|_| self.guest.is_none()) {
            Some((Guest::Row(index), _)) => self.open_row(index),
            Some(sent) => self.guest = Some(sent),
            None => {}
        }
    }

    pub(super) fn open_row(&mut self, index: usize) {
        self.close_guest();
        let Some(class) = self.class.as_ref().filter(|class| index < class.files.len()) else { return };
        let (file, mut draft) =
            (class.files[index].clone(), class.drafts.get(&index).cloned().unwrap_or_default());
        match draft.is_blank() || draft.source == file {
            true => draft.source = file,
            false => draft.offer = Some((Offer::Replaced, file)),
        }
        let judging = class.rows().get(index).map(|row| row.opened());
        self.turn_to(class.problem.clone());
        self.guest = Some((Guest::Row(index), Workspace { draft, judging }));
    }
}
