//! Carries out the commands that change the teacher's problem.

use super::command::OwnCommand;
use super::own::Own;
use super::state::Store;
use qipan::problems::folder::{Folder, OWN};

impl Store {
    pub(super) fn change_own(&mut self, command: OwnCommand) {
        let (before, task) = (self.own.clone(), self.own.task());
        self.refusal = None;
        match command {
            OwnCommand::Open(title, files) => match Folder::read(files) {
                Ok(folder) => {
                    (self.own, self.earlier_own) = (Own::new(title, folder), Some(before.clone()));
                    self.choose_problem(Some(OWN.into()), false);
                }
                Err(why) => self.refusal = Some(why),
            },
            OwnCommand::Change(heading) => self.own.change(heading),
            OwnCommand::AddTest(input, output) => self.refusal = self.own.add_test(&input, &output).err(),
            OwnCommand::RemoveTest(index) => {
                self.own.remove_test(index);
                self.earlier_own = Some(before.clone());
            }
            OwnCommand::Check => (self.own.is_wanted, self.trouble) = (true, None),
            OwnCommand::Clear => (self.own, self.earlier_own) = (Own::default(), Some(before.clone())),
            OwnCommand::Undo => {
                if let Some(earlier) = self.earlier_own.replace(before.clone()) {
                    self.own = earlier.to_save();
                }
            }
        }
        self.earlier_own.take_if(|earlier| earlier.is_empty());
        let (old, new, changed) = (before.about(), self.own.about().clone(), self.own.task());
        // A job names a test only by its file, which may now hold another.
        self.in_hand.take_if(|_| changed != task || new.generator != old.generator);
        if let Some(class) =
            self.class.as_mut().filter(|class| class.problem.as_deref() == Some(OWN) && changed != task)
        {
            class.turn_to(changed);
            class.is_stopped = !self.own.is_wanted && new.model != old.model;
        }
        if (&new.generator, new.largest_size) != (&old.generator, old.largest_size) {
            self.fresh_mut().into_iter().for_each(|judging| judging.stress = None);
        }
    }
}
