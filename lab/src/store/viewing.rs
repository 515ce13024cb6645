//! Opens and closes someone else's program.

use super::draft::{Draft, Offer};
use super::guest::{Guest, Sent};
use super::state::{Store, Workspace};
use crate::job::SourceFile;
use crate::phrase::{Phrase, phrase};
use qipan::problems::folder::OWN;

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
            title: if self.problem.as_deref() == Some(OWN) { self.own.title() } else { "" }.into(),
            test: test.and_then(|test| test.file.clone()),
            step: stepping.and_then(|stepping| Some(stepping.shown.as_ref()?.step)),
        }
    }

    pub(super) fn open_sent(&mut self, Sent { program, problem, input, expected, title, test, step }: Sent) {
        self.close_guest();
        self.turn_to(problem);
        let source = SourceFile { name: String::new(), text: program };
        let draft = Draft { source, input, expected, ..Draft::default() };
        (self.guest, self.checks_output) =
            (Some((Guest::Sent { title, test, step }, Workspace { draft, judging: None })), false);
    }

    /// Why the teacher's problem that is open may not be the one that a program was sent for.
    pub(super) fn mismatch(&self) -> Option<Phrase> {
        let (Guest::Sent { title, test, .. }, _) = self.guest.as_ref()? else { return None };
        let open = Some(self.own.title()).filter(|_| self.problem.as_deref() == Some(OWN))?;
        // A zip gives its name as the title, and a browser may have numbered that.
        let is_alike = title.starts_with(open.trim_end_matches("-std")) || open.starts_with(title.as_str());
        if !title.is_empty() && (!is_alike || self.own.is_empty()) {
            return Some(phrase!(
                "这个程序做的题是“{title}”，请先打开那道题。",
                "This program is for the problem \"{title}\". Open that one first."
            ));
        }
        let test = test.as_ref().filter(|_| !self.task().tests().iter().any(|known| known.file == *test))?;
        Some(phrase!(
            "对方看的是 {test} 这组数据，现在打开的题里没有它。",
            "The sender was on the test {test}, which the open problem does not have."
        ))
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
