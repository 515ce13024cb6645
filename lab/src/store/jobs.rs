//! Which job the worker is to do, and what its reply changes.

use super::command::{Stage, Trouble};
use super::judging::Judging;
use super::state::{InHand, Store};
use crate::job::{Built, Job, Reply, Work};
use crate::phrase::phrase;
use crate::result::TestResult;
use qipan::judge::Verdict;

impl Store {
    /// The job in hand, with its serial number. Any other that a worker is doing is no longer wanted.
    pub fn job(&self) -> Option<(u32, &Job)> {
        self.in_hand.as_ref().map(|in_hand| (self.serial, &in_hand.job))
    }

    /// Takes the next job, unless the one in hand is still wanted. The reader's own come before the class's.
    pub(super) fn plan(&mut self) {
        let of = |judging: Option<&Judging>, is_of_class| {
            let job = |judging: &Judging, work| InHand {
                job: Job { source: judging.source.clone(), work },
                is_of_class,
                reached: None,
            };
            judging.map_or(Vec::new(), |judging| {
                judging.wants().into_iter().map(|work| job(judging, work)).collect()
            })
        };
        let row = self.class.as_ref().filter(|class| !class.is_stopped).and_then(|class| class.next());
        let wanted: Vec<InHand> = of(self.fresh(), false).into_iter().chain(of(row, true)).collect();
        let is_wanted = |held: &InHand| {
            wanted.iter().any(|other| other.job == held.job && other.is_of_class == held.is_of_class)
        };
        if !self.in_hand.as_ref().is_some_and(is_wanted) {
            self.in_hand = wanted.into_iter().next();
            self.serial += 1;
        }
        self.trouble.take_if(|_| self.in_hand.is_some());
    }

    pub fn reply(&mut self, serial: u32, reply: Reply) {
        let Some(InHand { job, is_of_class, .. }) = self.in_hand.take_if(|_| serial == self.serial) else {
            return;
        };
        let owner = if is_of_class {
            self.class.as_mut().and_then(|class| class.next_mut())
        } else {
            self.fresh_mut()
        };
        owner.expect("the job in hand is wanted").take(job.work, reply);
        self.plan();
    }

    pub(super) fn stop(&mut self) {
        self.fresh_mut().into_iter().for_each(Judging::stop);
        self.class.iter_mut().for_each(|class| class.is_stopped = true);
    }

    pub(super) fn fail(&mut self, trouble: Trouble) {
        if self.in_hand.is_some() {
            self.stop();
            self.trouble = Some(trouble);
        }
    }

    /// Steps are counted, so only a compilation has a right to take so long.
    pub(super) fn overdue(&mut self, seconds: u32) {
        if !matches!(self.job(), Some((_, Job { work: Work::Build { .. }, .. }))) {
            return self.fail(Trouble::Broken);
        }
        let message = phrase!(
            "编译了 {seconds} 秒还没有结束，已经停止。可能只是这台设备太慢。",
            "It was still compiling after {seconds} s, and was stopped. This device may just be too slow."
        );
        self.reply(self.serial, Reply::Built(Built::refused(TestResult::new(Verdict::Unjudged, message))));
    }

    pub(super) fn stage(&self) -> Option<Stage> {
        let InHand { job, is_of_class, reached } = self.in_hand.as_ref()?;
        Some(match (self.waiting, &self.class, &job.work) {
            (Some(stage), ..) => stage,
            (_, Some(class), _) if *is_of_class => Stage::Class(class.judged(), class.files.len()),
            (.., Work::Build { .. }) => Stage::Compile,
            (.., Work::Judge(..)) => Stage::Test(self.fresh()?.verdicts.len(), self.task().tests().len()),
            (.., Work::Show(_)) => Stage::Test(0, 1),
            (.., Work::Step(..)) => Stage::Step(*reached, self.fresh()?.stepping.as_ref()?.goal()),
        })
    }
}
