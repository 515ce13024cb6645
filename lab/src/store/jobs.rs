//! Which job the worker is to do, and what its reply changes.

use super::command::{Stage, Trouble};
use super::judging::Judging;
use super::state::{InHand, Owner, Store};
use crate::job::{Built, Job, Reply, Work};
use crate::phrase::phrase;
use crate::result::TestResult;
use crate::task::Task;
use qipan::judge::Verdict;

impl Store {
    /// The serial number of the job in hand. Any other that a worker is doing is no longer wanted.
    pub fn serial(&self) -> Option<u32> {
        self.in_hand.as_ref().map(|_| self.serial)
    }

    pub fn job(&self) -> Option<Job> {
        let mut job = self.in_hand.as_ref()?.job.clone();
        self.own.fill(&mut job.work);
        Some(job)
    }

    /// On the teacher's problem, a program waits until the model has run.
    fn wanted_by(&self, judging: &Judging, owner: Owner) -> Vec<(Job, Owner)> {
        let works = judging.wants();
        if matches!(judging.task, Task::Own(..)) && !works.is_empty() && !self.own.is_ready() {
            return Vec::from_iter(self.own.next_job().map(|job| (job, Owner::Problem)));
        }
        works.into_iter().map(|work| (Job { source: judging.source.clone(), work }, owner)).collect()
    }

    /// Takes the next job, unless the one in hand is still wanted. The reader's own come before the class's.
    pub(super) fn plan(&mut self) {
        let row = self.class.as_ref().filter(|class| !class.is_stopped).and_then(|class| class.next());
        let judgings = [(self.fresh(), Owner::Reader), (row, Owner::Class)];
        let of_programs =
            judgings.into_iter().filter_map(|(judging, owner)| Some(self.wanted_by(judging?, owner)));
        let of_model = self.own.next_job().filter(|_| self.own.is_wanted).map(|job| (job, Owner::Problem));
        let wanted = Vec::from_iter(of_programs.flatten().chain(of_model));
        let is_wanted =
            |held: &InHand| wanted.iter().any(|(job, owner)| *job == held.job && *owner == held.owner);
        if !self.in_hand.as_ref().is_some_and(is_wanted) {
            self.in_hand = wanted.into_iter().next().map(|(job, owner)| InHand { job, owner, reached: None });
            self.serial += 1;
        }
        self.trouble.take_if(|_| self.in_hand.is_some());
    }

    pub fn reply(&mut self, serial: u32, reply: Reply) {
        let Some(InHand { job, owner, .. }) = self.in_hand.take_if(|_| serial == self.serial) else {
            return;
        };
        match (owner, reply) {
            (Owner::Problem, Reply::Answered(answered)) => self.own.take(answered),
            (Owner::Class, reply) => {
                let row = self
                    .class
                    .as_mut()
                    .and_then(|class| class.next_mut())
                    .expect("the job in hand is wanted");
                row.take(job.work, reply);
                row.drop_details();
            }
            (_, reply) => self.fresh_mut().expect("the job in hand is wanted").take(job.work, reply),
        }
        self.plan();
    }

    pub(super) fn stop(&mut self) {
        self.fresh_mut().into_iter().for_each(Judging::stop);
        self.class.iter_mut().for_each(|class| class.is_stopped = true);
        self.own.is_wanted = false;
    }

    pub(super) fn fail(&mut self, trouble: Trouble) {
        if self.in_hand.is_some() {
            self.stop();
            self.trouble = Some(trouble);
        }
    }

    /// Steps are counted, so only a compilation has a right to take so long.
    pub(super) fn overdue(&mut self, seconds: u32) {
        if !matches!(self.job(), Some(Job { work: Work::Build { .. }, .. })) {
            return self.fail(Trouble::Broken);
        }
        let message = phrase!(
            "编译了 {seconds} 秒还没有结束，已经停止。可能只是这台设备太慢。",
            "It was still compiling after {seconds} s, and was stopped. This device may just be too slow."
        );
        self.reply(self.serial, Reply::Built(Built::refused(TestResult::new(Verdict::Unjudged, message))));
    }

    pub(super) fn stage(&self) -> Option<Stage> {
        let InHand { job, owner, reached } = self.in_hand.as_ref()?;
        Some(match (self.waiting, &self.class, &job.work) {
            (Some(stage), ..) => stage,
            (_, Some(class), _) if *owner == Owner::Class => {
                let all = class.members().len();
                Stage::Class(all - class.waiting().len(), all)
            }
            (.., Work::Answer(_)) => Stage::Model(self.own.progress().0, self.own.progress().1),
            (.., Work::Compare(_, generation)) => {
                Stage::Stress(generation.size, self.fresh()?.stress.as_ref()?.compared)
            }
            (.., Work::Build { .. }) => Stage::Compile,
            (.., Work::Judge(..)) => Stage::Test(self.fresh()?.verdicts.len(), self.task().tests().len()),
            (.., Work::Show(_)) => Stage::Test(0, 1),
            (.., Work::Step(..)) => Stage::Step(*reached, self.fresh()?.stepping.as_ref()?.goal()),
        })
    }
}
