//! Does the store's jobs. It keeps the last programs that it built, only to save time.

mod kept;
mod model;

use crate::build::Build;
use crate::diagnose::{self, compile};
use crate::host::Host;
use crate::job::{Built, Job, Reply, SourceFile, Work};
use crate::phrase::Phrase;
use crate::program::Program;
use crate::run::{Evidence, Run, Runner};
use crate::source::Source;
use crate::task::Test;
use kept::{Fallible, Kept};
use qipan::judge::Verdict;
use std::rc::Rc;

/// The one in the editor, the one of a class that is being judged, a model solution and a generator.
const KEPT_PROGRAMS: usize = 4;
/// The most that is kept of what clang says, in characters.
const MAX_SAID: usize = 6000;

pub struct Worker<H: Host> {
    host: H,
    /// The one used last comes last.
    kept: Vec<Kept<H>>,
    /// The last test that a model has answered, and that answer. Each step of a run needs it again.
    answered: Option<(Test, Result<Rc<str>, Phrase>)>,
}

impl<H: Host> Worker<H> {
    pub fn new(host: H) -> Worker<H> {
        Worker { host, kept: Vec::new(), answered: None }
    }

    /// A program, with the host to run it by; or its build, where that is refused.
    fn open(&mut self, source: &SourceFile) -> Fallible<Result<(&mut Kept<H>, &H), Build>> {
        let kept = match self.kept.iter().position(|kept| kept.source == *source) {
            Some(index) => self.kept.remove(index),
            None => {
                let clang = &mut |compilation: &_| self.host.compile(compilation);
                let mut build = Build::new(&Source::new(&source.text), &source.name, clang);
                let Some(module) = build.output.module.take() else { return Ok(Err(build)) };
                Kept::new(&self.host, source.clone(), build, module)?
            }
        };
        self.kept.drain(..(self.kept.len() + 1).saturating_sub(KEPT_PROGRAMS));
        self.kept.push(kept);
        Ok(Ok((self.kept.last_mut().ok_or("no program")?, &self.host)))
    }

    /// An error is qipan's own, and never the program's.
    pub async fn serve(&mut self, Job { source, work }: &Job) -> Fallible<Reply> {
        let test = match work {
            Work::Answer(test) => return Ok(Reply::Answered(self.answer(&source.text, test).await?)),
            Work::Compare(test, generation) => {
                return Ok(Reply::Compared(self.compare(source, test, generation).await?));
            }
            Work::Build { .. } => Ok(Test::default()),
            Work::Judge(test, _) | Work::Show(test) | Work::Step(test, _) => self.with_expected(test).await?,
        };
        let (kept, host) = match self.open(source)? {
            Ok(opened) => opened,
            Err(build) => {
                let compiler_said = build.restore_names(&build.output.said).chars().take(MAX_SAID).collect();
                return Ok(Reply::Built(Built { compiler_said, ..Built::refused(compile::refusal(&build)) }));
            }
        };
        Ok(match (work, test) {
            (Work::Build { problem }, _) => {
                let Program { build, compiled } = &kept.program;
                let notes = diagnose::notes(build, &compiled.info.global_names, problem.as_deref());
                Reply::Built(Built { notes, ..Built::default() })
            }
            (Work::Step(_, wish), Ok(test)) => {
                Reply::Stepped(kept.step(host, &test, wish).await?.map(Box::new))
            }
            (Work::Step(..), Err(_)) => Reply::Stepped(None),
            (Work::Judge(_, is_telling), Ok(test)) => Reply::Tested(
                kept.test(host, &test, |result| *is_telling && result != Some(Verdict::Accepted)).await,
            ),
            (_, Ok(test)) => Reply::Tested(kept.test(host, &test, |_| true).await),
            (_, Err(why)) => Reply::Tested(Err(why)),
        })
    }

    /// What the diagnoses get of the last program on a test, which their own tests save.
    pub async fn examine(&self, test: &Test) -> Option<(Run, Evidence)> {
        Some(self.kept.last()?.examine(&self.host, test, &*test.answer().ok()?).await)
    }

    /// The same for a run that they ask for.
    pub async fn run(&self, input: &str, most_output: usize) -> Option<Run> {
        Some(self.kept.last()?.loaded(&self.host).run(input, most_output).await)
    }
}
