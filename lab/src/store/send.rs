//! Carries commands out.

use super::class::Class;
use super::command::Command;
use super::draft::{Draft, Offer};
use super::guest::Guest;
use super::intake::is_program;
use super::judging::Judging;
use super::pasted::Pasted;
use super::state::{Store, Workspace};
use super::stepping::Stepping;
use super::stress::{Stress, USUAL_LARGEST};
use crate::job::SourceFile;
use crate::source::Source;
use crate::step::wish::Aim;
use crate::task::Test;
use qipan::Lang;
use qipan::judge::Language;
use qipan::problems::find;
use qipan::problems::folder::OWN;

impl Store {
    pub fn send(&mut self, command: Command) {
        match command {
            Command::Open { problem, stepping, viewing } => {
                self.turn_to(problem);
                if viewing {
                    self.reopen_guest();
                } else if self.guest.is_some() {
                    self.close_guest();
                }
                self.set_stepping(stepping);
            }
            Command::ChooseProblem(problem) => self.choose_problem(problem, false),
            Command::AssignProblem(problem) => self.choose_problem(Some(problem), true),
            Command::Edit(text) => self.draft().edit(&text),
            Command::TypeInput(text) => self.draft().input = text.into(),
            Command::TypeExpected(text) => self.draft().expected = text.into(),
            Command::CheckOutput(checks) => {
                self.close_guest();
                self.checks_output = checks;
            }
            Command::TypeOutput(text) if Language::of(&text) == Some(Language::C) => {
                return self.send(Command::Adopt { problem: self.problem.clone(), text });
            }
            Command::TypeOutput(text) => {
                self.close_guest();
                (self.draft().output, self.checks_output) = (text.into(), true);
            }
            Command::Adopt { problem, text } => {
                self.close_guest();
                self.checks_output = false;
                let source = SourceFile { name: String::new(), text: text.into() };
                self.workspace_of(known(problem).as_deref()).draft.replace(source, Offer::Replaced);
            }
            Command::Receive(name, text) => self.receive(SourceFile { name, text: text.into() }),
            Command::ReceiveClass(files) => {
                self.close_guest();
                (self.checks_output, self.refusal, self.workspace_mut().judging) = (false, None, None);
                let files = files.into_iter().map(|(name, text)| SourceFile { name, text: text.into() });
                self.set_class(Some(Class::new(files.collect())));
            }
            Command::OpenSent(sent) => self.open_sent(sent),
            Command::Own(command) => self.change_own(command),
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
            Command::Stress => self.stress(),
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
            Command::CloseGuest => drop(self.close_guest()),
            Command::JudgeOnly(name) => {
                self.class.iter_mut().for_each(|class| (class.only, class.is_stopped) = (name.clone(), false))
            }
            Command::CloseClass => self.set_class(None),
            Command::UndoClass => {
                if let Some(earlier) = self.earlier_class.take() {
                    self.turn_to(earlier.problem.clone().or(self.problem.clone()));
                    self.set_class(Some(earlier));
                }
            }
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

    pub(super) fn set_stepping(&mut self, is_open: bool) {
        self.stepping_mut().into_iter().for_each(|stepping| stepping.set_open(is_open));
    }

    pub(super) fn turn_to(&mut self, problem: Option<String>) {
        let problem = known(problem);
        if problem != self.problem {
            self.close_guest();
            (self.problem, self.refusal) = (problem, None);
        }
        if self.class.as_ref().is_some_and(|class| class.problem.is_none()) {
            self.bring_class();
        }
    }

    /// Turns the class to the problem that is open.
    fn bring_class(&mut self) {
        let task = self.task();
        let file = Some(&self.own.about().rules.file).filter(|_| task.problem() == Some(OWN));
        if let Some(class) = &mut self.class {
            class.turn_to(task);
            file.into_iter().for_each(|file| class.prefer(file));
        }
    }

    fn set_class(&mut self, class: Option<Class>) {
        for guest in [&mut self.guest, &mut self.last_guest] {
            guest.take_if(|(guest, _)| matches!(guest, Guest::Row(_)));
        }
        self.earlier_class = std::mem::replace(&mut self.class, class).or(self.earlier_class.take());
        self.bring_class();
    }

    pub(super) fn choose_problem(&mut self, problem: Option<String>, is_for_it: bool) {
        if let Some(sent) = self.guest.take_if(|(guest, _)| matches!(guest, Guest::Sent { .. })) {
            self.turn_to(problem);
            self.guest = Some(sent);
            return;
        }
        let row = self.close_guest();
        let (before, had_problem) = (self.workspace().draft.clone(), self.problem.is_some());
        self.turn_to(problem);
        self.bring_class();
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
        if let Some(row) = row.filter(|_| self.problem.is_some()) {
            self.open_row(row);
        }
    }

    fn receive(&mut self, file: SourceFile) {
        (self.checks_output, self.refusal) = (false, None);
        self.close_guest();
        match self.class.as_mut().filter(|class| class.problem == self.problem && is_program(&file.name)) {
            Some(class) => {
                let index = class.add(file);
                self.open_row(index);
            }
            None => {
                self.draft().replace(file, Offer::Replaced);
                if self.problem.is_some() {
                    self.run();
                }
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
        let (task, typed) = (self.task(), self.typed());
        let mut judging = Judging::new(self.workspace().draft.source.clone(), task.clone());
        match task.tests().is_empty() {
            true => judging.choose(Some(typed.clone().unwrap_or(task.sample()))),
            false => judging.typed = typed.clone(),
        }
        if let Some((Guest::Sent { test: file, step, .. }, _)) = &mut self.guest {
            let in_file = task.tests().into_iter().find(|test| test.file.is_some() && test.file == *file);
            let test = if file.is_some() { in_file } else { typed.or(Some(task.sample())) };
            let place = test.filter(|test| test.answer().is_ok()).zip(step.take());
            judging.stepping = place.map(|(test, step)| Stepping::new(test, Aim::To(step)));
        }
        self.workspace_mut().judging = Some(judging);
    }

    fn stress(&mut self) {
        if self.problem.as_deref() != Some(OWN) || !self.own.can_compare() {
            return;
        }
        if self.fresh().is_none() {
            self.run();
        }
        let largest = self.own.about().largest_size.unwrap_or(USUAL_LARGEST);
        if let Some(judging) = self.fresh_mut() {
            judging.choose(None);
            (judging.stress, judging.is_stopped) = (Some(Stress::new(largest)), false);
        }
    }

    fn show(&mut self, test: Option<Test>) {
        if let Some(judging) = self.fresh_mut().filter(|judging| judging.task.problem().is_some()) {
            judging.choose(test);
        }
    }
}

fn known(problem: Option<String>) -> Option<String> {
    problem.filter(|problem| problem == OWN || find(problem).is_some())
}
