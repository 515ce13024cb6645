//! One program that has been built, and what the worker does with it.

use crate::build::Build;
use crate::cause::study::{Study, has_board, study};
use crate::diagnose::{self, assess::Assessment};
use crate::examine::Examiner;
use crate::host::Host;
use crate::job::SourceFile;
use crate::phrase::Phrase;
use crate::program::{Loaded, Program};
use crate::result::TestResult;
use crate::run::{Ending, Evidence, Run};
use crate::step::overview::Overview;
use crate::step::shown::Step;
use crate::step::stepper::Stepper;
use crate::step::wish::Wish;
use crate::task::Test;
use crate::trace::instrument::{Compiled, Detail};
use crate::trace::meter::metered;
use qipan::answer::{Answer, Comparison};
use qipan::judge::Verdict;
use std::cell::OnceCell;
use std::error::Error;

pub type Fallible<T> = Result<T, Box<dyn Error>>;

pub struct Kept<H: Host> {
    pub source: SourceFile,
    pub program: Program,
    checked: H::Module,
    /// Only a long run needs it. It is none where clang could not make it.
    optimised: OnceCell<Option<H::Module>>,
    /// The module that ticks is made only for a program that is stepped through.
    ticking: OnceCell<H::Module>,
    /// The same for the one that logs, and a wrong answer.
    logging: OnceCell<H::Module>,
    stepper: Option<(Test, Stepper)>,
}

impl<H: Host> Kept<H> {
    pub fn new(host: &H, source: SourceFile, build: Build, module: Vec<u8>) -> Fallible<Kept<H>> {
        let compiled = Compiled::new(module, build.settings.language.file(), &build.source, &|name| {
            build.restore_names(name)
        })?;
        Ok(Kept {
            source,
            checked: host.load(&compiled.instrumented(Detail::Checks, &build.source)?),
            program: Program { build, compiled },
            optimised: OnceCell::new(),
            ticking: OnceCell::new(),
            logging: OnceCell::new(),
            stepper: None,
        })
    }

    pub fn loaded<'a>(&'a self, host: &'a H) -> Loaded<'a, H> {
        Loaded { program: &self.program, host, module: &self.checked }
    }

    pub async fn examine(&self, host: &H, test: &Test, answer: &dyn Answer) -> (Run, Evidence) {
        let build = || {
            Some(host.load(&metered(&self.program.build.optimised(&mut |asked| host.compile(asked))?).ok()?))
        };
        let optimised = &|| self.optimised.get_or_init(build).as_ref();
        Examiner { checked: &self.loaded(host), answer, is_early: test.is_early(), optimised }.examine().await
    }

    fn with_detail<'a>(&'a self, host: &'a H, detail: Detail) -> Fallible<Loaded<'a, H>> {
        let (program, cell) =
            (&self.program, if detail == Detail::Logs { &self.logging } else { &self.ticking });
        let module = match cell.get() {
            Some(module) => module,
            None => {
                let module = host.load(&program.compiled.instrumented(detail, &program.build.source)?);
                cell.get_or_init(|| module)
            }
        };
        Ok(Loaded { program, host, module })
    }

    /// Whether a run has ended with a wrong answer or an overrun, which no unset variable explains.
    fn is_wrong(answer: &dyn Answer, (run, evidence): &(Run, Evidence)) -> bool {
        let is_wrong = |comparison: Comparison| comparison.verdict == Verdict::Wrong;
        run.ending == Ending::Exited(0)
            && evidence.unset.is_none()
            && (answer.compare(&run.output).is_some_and(is_wrong) || !run.incidents.is_empty())
    }

    async fn study(&self, host: &H, test: &Test, answer: &dyn Answer, is_wrong: bool) -> Study {
        match has_board(answer).then(|| self.with_detail(host, Detail::Logs)) {
            Some(Ok(logging)) => study(&logging, test, answer, is_wrong).await,
            _ => Study::default(),
        }
    }

    /// `is_shown` says whether a result with some verdict is.
    pub async fn test(
        &self,
        host: &H,
        test: &Test,
        is_shown: impl Fn(Option<Verdict>) -> bool,
    ) -> Result<TestResult, Phrase> {
        let (answer, runner) = (&*test.answer()?, &self.loaded(host));
        let examined @ (run, evidence) = &self.examine(host, test, answer).await;
        let cause = match is_shown(Some(Verdict::Wrong)) && Self::is_wrong(answer, examined) {
            true => self.study(host, test, answer, true).await.cause,
            false => None,
        };
        let assessment =
            Assessment { build: &self.program.build, answer, run, evidence, runner, cause: cause.as_ref() };
        let notes = diagnose::notes_of_run(&self.program.build, answer, run, test.problem.is_some());
        let result = TestResult { notes, ..assessment.result().await };
        if !is_shown(result.verdict) {
            return Ok(TestResult { printed: None, ..result });
        }
        if result.diagram.is_some() {
            return Ok(result);
        }
        // Where no output is wrong, the board is as the risk found it.
        let risk = run.incidents.first().filter(|_| result.verdict == Some(Verdict::Risky));
        let output = &run.output[..risk.map_or(run.output.len(), |risk| risk.place.printed)];
        // What a variable with no value holds here is nothing that a judge would print.
        let numbers = if evidence.unset.is_some() { &[] } else { &run.output[..] };
        let diagram = answer.diagram(numbers, run.ending != Ending::Exited(0));
        Ok(TestResult { replay: answer.replay(output), diagram, ..result })
    }

    pub async fn step(&mut self, host: &H, test: &Test, wish: &Wish) -> Fallible<Option<Step>> {
        let kept = self.stepper.take().filter(|(kept, _)| kept == test);
        let ticking = &self.with_detail(host, Detail::Ticks)?;
        let mut stepper = match kept {
            Some((_, stepper)) => stepper,
            None => {
                let answer = test.answer().map_err(|why| why.1)?;
                let examined = self.examine(host, test, &*answer).await;
                let study = self.study(host, test, &*answer, Self::is_wrong(&*answer, &examined)).await;
                Stepper::new(Overview::new(ticking, answer, &examined, study).await)
            }
        };
        let logging = wish.aim.is_about_writes().then(|| self.with_detail(host, Detail::Logs)).transpose()?;
        let step = stepper.go(ticking, logging.as_ref(), wish).await;
        self.stepper = Some((test.clone(), stepper));
        Ok(step)
    }
}
