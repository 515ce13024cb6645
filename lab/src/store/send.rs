//! Carries commands out.

use super::class::Class;
use super::command::Command;
use super::draft::{Draft, Offer};
use super::judging::Judging;
use super::pasted::Pasted;
use super::state::{Store, Workspace};
use crate::job::SourceFile;
use crate::source::Source;
use crate::task::{Task, Test};
use qipan::Lang;
use qipan::judge::Language;
use qipan::problems::find;

impl Store {
    pub fn send(&mut self, command: Command) {
        match command {
            Command::Open { problem, stepping } => {
                self.turn_to(problem);
                self.set_stepping(stepping);
            }
            Command::ChooseProblem(problem) => self.choose_problem(problem, false),
            Command::AssignProblem(problem) => self.choose_problem(Some(problem), true),
            Command::Edit(text) => self.draft().edit(&text),
            Command::TypeInput(text) => self.draft().input = text.into(),
            Command::TypeExpected(text) => self.draft().expected = text.into(),
            Command::CheckOutput(checks) => {
                self.open_row(None);
                self.checks_output = checks;
            }
            Command::TypeOutput(text) if Language::of(&text) == Some(Language::C) => {
                return self.send(Command::Adopt { problem: self.problem.clone(), text });
            }
            Command::TypeOutput(text) => {
                self.open_row(None);
                (self.draft().output, self.checks_output) = (text.into(), true);
            }
            Command::Adopt { problem, text } => {
                self.close_row();
                self.checks_output = false;
                let source = SourceFile { name: String::new(), text: text.into() };
                self.workspace_of(known(problem).as_deref()).draft.replace(source, Offer::Replaced);
            }
            Command::Receive(files) => self.receive(
                files.into_iter().map(|(name, text)| SourceFile { name, text: text.into() }).collect(),
            ),
            Command::Clear => self.draft().replace(SourceFile::default(), Offer::Cleared),
            Command::MendSpaces => {
                let mended = Source::new(&self.workspace().draft.source.text).with_plain_spaces();
                self.draft().source.text = mended.text.into();
                self.run();
            }
            Command::TakeOffer => self.draft().take_offer(),
            Command::Forget => {
                *self = Store {
                    problem: self.problem.take(),
                    serial: self.serial,
                    waiting: self.waiting,
                    ..Store::new()
                }
            }
            Command::Run => self.run(),
            Command::RunInput => {
                let typed = self.typed();
                if self.fresh().is_none_or(|judging| judging.built.is_none() || typed.is_none()) {
                    self.run();
                }
                self.show(typed);
            }
            Command::ShowTest(index) => {
                self.show(index.and_then(|index| self.task().tests().into_iter().nth(index)))
            }
            Command::Stop => self.stop(),
            Command::Resume => {
                self.trouble = None;
                self.fresh_mut().into_iter().for_each(|judging| judging.is_stopped = false);
                self.class.iter_mut().for_each(|class| class.is_stopped = false);
            }
            Command::StepThrough => self.fresh_mut().into_iter().for_each(Judging::step_through),
            Command::SetStepping(is_open) => self.set_stepping(is_open),
            Command::Step(command) => {
                self.stepping_mut().into_iter().for_each(|stepping| stepping.send(command.clone()))
            }
            Command::OpenRow(index) => self.open_row(index),
            Command::CloseClass => (self.class, self.open_row) = (None, None),
            Command::Waiting(stage) => self.waiting = stage,
            Command::Reached(step) => {
                self.in_hand.iter_mut().for_each(|in_hand| in_hand.reached = Some(step))
            }
            Command::Failed(trouble) => self.fail(trouble),
            Command::Overdue(seconds) => self.overdue(seconds),
        }
        self.plan();
        self.check_pasted();
    }

    /// A puzzle's problems have its Check tab for that.
    pub(super) fn check_pasted(&mut self) {
        let has_no_puzzle =
            |name: &&str| find(name).is_some_and(|found| found.statement(Lang::En).puzzle.is_none());
        let problem = self.problem.as_deref().filter(has_no_puzzle);
        self.checks_output &= problem.is_some();
        let last = self.pasted.take();
        self.pasted = problem
            .filter(|_| self.checks_output)
            .map(|name| Pasted::new(name, &self.workspace().draft, last));
    }

    fn draft(&mut self) -> &mut Draft {
        self.set_stepping(false);
        &mut self.workspace_mut().draft
    }

    fn set_stepping(&mut self, is_open: bool) {
        self.stepping_mut().into_iter().for_each(|stepping| stepping.set_open(is_open));
    }

    fn turn_to(&mut self, problem: Option<String>) {
        let problem = known(problem);
        if problem != self.problem {
            self.set_stepping(false);
            self.workspace_of(problem.as_deref());
            self.close_row();
            self.problem = problem;
        }
        if let Some((class, problem)) =
            self.class.as_mut().filter(|class| class.problem.is_none()).zip(self.problem.as_ref())
        {
            class.turn_to(problem);
        }
    }

    fn choose_problem(&mut self, problem: Option<String>, is_for_it: bool) {
        let row = self.close_row();
        let (before, had_problem) = (self.workspace().draft.clone(), self.problem.is_some());
        self.turn_to(problem);
        if let Some((class, problem)) = self.class.as_mut().zip(self.problem.as_ref()) {
            class.turn_to(problem);
        }
        self.set_stepping(false);
        let Workspace { draft, judging } = self.workspace_mut();
        // Many paste their program first, and only then say which problem it is for.
        if !had_problem && !before.is_blank() && (is_for_it || draft.is_blank()) {
            draft.replace(before.source, Offer::Replaced);
        } else if row.is_none()
            && !before.is_blank()
            && before.source.text != draft.source.text
            && draft.offer.as_ref().is_none_or(|(offer, _)| *offer == Offer::OtherProblem)
        {
            draft.offer = Some((Offer::OtherProblem, before.source));
            // The old draft's verdict would be taken for that of the program just pasted.
            judging.take_if(|_| !had_problem);
        }
        self.open_row(row.filter(|_| self.problem.is_some()));
    }

    fn receive(&mut self, files: Vec<SourceFile>) {
        self.checks_output = false;
        self.set_stepping(false);
        self.close_row();
        match (&files[..], self.class.as_mut().filter(|class| class.problem == self.problem)) {
            ([], _) => {}
            ([file], Some(class)) => {
                let index = class.add(file.clone());
                self.open_row(Some(index));
            }
            ([file], None) => {
                self.draft().replace(file.clone(), Offer::Replaced);
                if self.problem.is_some() {
                    self.run();
                }
            }
            _ => {
                self.workspace_mut().judging = None;
                self.class = Some(Class::new(files, self.problem.as_deref()));
            }
        }
    }

    /// The input that is typed beside a problem.
    fn typed(&self) -> Option<Test> {
        let input = &self.workspace().draft.input;
        self.problem
            .as_ref()
            .filter(|_| !input.trim().is_empty())
            .map(|problem| Test::of_problem(problem, input))
    }

    fn run(&mut self) {
        let mut judging = Judging::new(self.workspace().draft.source.clone(), self.task());
        judging.typed = self.typed();
        self.workspace_mut().judging = Some(judging);
    }

    fn show(&mut self, test: Option<Test>) {
        if let Some(judging) = self.fresh_mut().filter(|judging| matches!(judging.task, Task::Problem(_))) {
            judging.choose(test);
        }
    }

    /// Returns the index of the row that was open. Its edits are kept with the class.
    fn close_row(&mut self) -> Option<usize> {
        let (index, Workspace { draft, .. }) = self.open_row.take()?;
        self.class.as_mut()?.drafts.insert(index, draft);
        Some(index)
    }

    fn open_row(&mut self, index: Option<usize>) {
        self.set_stepping(false);
        self.close_row();
        let Some((class, index)) =
            self.class.as_ref().zip(index).filter(|(class, index)| *index < class.files.len())
        else {
            return;
        };
        let (file, mut draft) =
            (class.files[index].clone(), class.drafts.get(&index).cloned().unwrap_or_default());
        match draft.is_blank() || draft.source == file {
            true => draft.source = file,
            false => draft.offer = Some((Offer::Replaced, file)),
        }
        let judging = class.rows().get(index).cloned();
        self.turn_to(class.problem.clone());
        self.open_row = Some((index, Workspace { draft, judging }));
    }
}

fn known(problem: Option<String>) -> Option<String> {
    problem.filter(|problem| find(problem).is_some())
}
