//! Runs a teacher's model solution and generator.

use super::Worker;
use super::kept::Fallible;
use crate::diagnose::assess::Assessment;
use crate::diagnose::compile;
use crate::diagnose::pasted::unfit;
use crate::host::Host;
use crate::job::{Answered, Compared, Generation, SourceFile};
use crate::phrase::{Phrase, phrase};
use crate::result::TestResult;
use crate::run::{Ending, Run};
use crate::task::Test;
use crate::trace::execution::MAX_STEPS;
use qipan::answer::text::{MAX_SECONDS, Rules};
use qipan::judge::Verdict;
use qipan::problems::folder::{GENERATOR, MODEL, OWN};
use std::rc::Rc;

/// How one of the two has failed.
struct Failure {
    result: TestResult,
    has_run: bool,
}

impl Failure {
    /// `on` names the input.
    fn tell(&self, program: &str, Phrase(on_zh, on): Phrase) -> Phrase {
        let TestResult { message, source_line, difference, .. } = &self.result;
        let at = source_line.map(|line| phrase!("（第 {line} 行）", " (line {line})"));
        let Phrase(at_zh, at) = at.unwrap_or_default();
        let lead = match self.has_run {
            true => phrase!("{program} 在{on_zh}上出错了{at_zh}。", "{program} fails on {on}{at}."),
            false => phrase!("{program} 没能通过编译{at_zh}。", "{program} does not compile{at}."),
        };
        let lines = difference.expected.as_ref().zip(difference.found.as_ref()).map(|(expected, found)| {
            phrase!(
                "文件里是“{expected}”，它输出的是“{found}”。",
                "The file has \"{expected}\", and it prints \"{found}\"."
            )
        });
        lead.then(message).then(&lines.unwrap_or_default())
    }

    /// Whether a larger input may fare better.
    fn may_pass(&self) -> bool {
        self.has_run && !self.result.is_cut && self.result.verdict != Some(Verdict::TooSlow)
    }
}

fn printed(run: &Run) -> Rc<str> {
    String::from_utf8_lossy(&run.output).into()
}

impl<H: Host> Worker<H> {
    /// The run of a program of the teacher's. It may open any files, and take any time unless the teacher has set one.
    async fn run_teachers(&mut self, text: &Rc<str>, test: &Test) -> Fallible<Result<Run, Failure>> {
        let source = SourceFile { name: String::new(), text: text.clone() };
        let refused = |result| Ok(Err(Failure { result, has_run: false }));
        if let Some(result) = unfit(&source) {
            return refused(result);
        }
        let (kept, host) = match self.open(&source)? {
            Ok(opened) => opened,
            Err(build) => return refused(compile::refusal(&build)),
        };
        let seconds = test.rules.seconds.or(Some(MAX_SECONDS));
        let test =
            Test { model: None, rules: Rules { seconds, file: String::new(), ..test.rules }, ..test.clone() };
        let answer = &*test.answer().map_err(|why| why.1)?;
        let (run, evidence) = kept.examine(host, &test, answer).await;
        // With nothing to hold it to, an overrun or a variable with no value may have made the output.
        let is_sound = run.incidents.is_empty() && evidence.unset.is_none();
        let is_good = if answer.is_known() { answer.is_right(&run.output) } else { is_sound };
        if is_good && run.ending == Ending::Exited(0) {
            return Ok(Ok(run));
        }
        let (build, runner) = (&kept.program.build, &kept.loaded(host));
        let assessment = Assessment { build, answer, run: &run, evidence: &evidence, runner, cause: None };
        Ok(Err(Failure { result: assessment.result().await, has_run: true }))
    }

    /// A test with no `file` has no output yet.
    pub(super) async fn answer(
        &mut self,
        model: &Rc<str>,
        test: &Test,
    ) -> Fallible<Result<Answered, Phrase>> {
        let answered = |run: Run| Answered {
            output: test.file.is_none().then(|| printed(&run)),
            seconds: f64::from(run.steps) / f64::from(MAX_STEPS),
        };
        let on = phrase!("这组数据", "this test");
        Ok(self.run_teachers(model, test).await?.map(answered).map_err(|failure| failure.tell(MODEL, on)))
    }

    /// The same test with the output of its model, if it has one.
    pub(super) async fn with_expected(&mut self, test: &Test) -> Fallible<Result<Test, Phrase>> {
        let Some(model) = &test.model else { return Ok(Ok(test.clone())) };
        let expected = match self.answered.take().filter(|(known, _)| known == test) {
            Some((_, expected)) => expected,
            None => (self.run_teachers(model, test).await?)
                .map(|run| printed(&run))
                .map_err(|failure| failure.tell(MODEL, phrase!("这组输入", "this input"))),
        };
        self.answered = Some((test.clone(), expected.clone()));
        Ok(expected.map(|expected| Test { expected, ..test.clone() }))
    }

    pub(super) async fn compare(
        &mut self,
        source: &SourceFile,
        test: &Test,
        Generation { generator, size, seed }: &Generation,
    ) -> Fallible<Compared> {
        let on = || phrase!("规模 {size}、种子 {seed} ", "size {size}, seed {seed}");
        let failed =
            |program, failure: Failure| Ok(Compared::Failed(failure.tell(program, on()), failure.may_pass()));
        let input = match self
            .run_teachers(generator, &Test::of_problem(OWN, &format!("{size} {seed}")))
            .await?
        {
            Ok(run) if run.has_read => printed(&run),
            Ok(_) => {
                let why = phrase!(
                    "{GENERATOR} 要先读入规模和种子，比如 cin >> n >> seed; srand(seed); 本站的时钟不走，srand(time(0)) 每次得到的数都一样。",
                    "{GENERATOR} must read a size and a seed, as in cin >> n >> seed; srand(seed); The clock stands still here, so srand(time(0)) gives the same numbers every time."
                );
                return Ok(Compared::Failed(why, false));
            }
            Err(failure) => return failed(GENERATOR, failure),
        };
        let test = Test { input, ..test.clone() };
        let expected = match self.run_teachers(test.model.as_ref().ok_or("no model")?, &test).await? {
            Ok(run) => printed(&run),
            Err(failure) => return failed(MODEL, failure),
        };
        let (kept, host) = self.open(source)?.map_err(|_| "the program has been built before")?;
        let result =
            kept.test(host, &Test { expected, ..test.clone() }, |_| false).await.map_err(|why| why.1)?;
        Ok(match result.verdict {
            Some(Verdict::Unjudged) => Compared::Failed(result.message, false),
            Some(verdict) if verdict.is_failure() => {
                Compared::Differs(test.input, verdict == Verdict::TooSlow || result.is_cut)
            }
            _ => Compared::Same,
        })
    }
}
