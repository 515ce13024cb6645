//! One program on one task: what has come of it so far, and the work that is left.

use super::stepping::Stepping;
use super::stress::Stress;
use crate::diagnose::pasted::unfit;
use crate::job::{Built, Reply, SourceFile, Work};
use crate::phrase::{Phrase, phrase};
use crate::result::TestResult;
use crate::step::wish::Aim;
use crate::task::{Task, Test};
use qipan::judge::{Tally, Verdict};
use serde::{Deserialize, Serialize};

/// A run that is too slow, or cut short otherwise, takes seconds. After so many of the one, or of the other in a row,
/// the other tests wait to be asked for.
const MOST_TOO_SLOW: usize = 2;
const MOST_CUT: usize = 3;

#[derive(Clone, Serialize, Deserialize)]
pub struct Judging {
    pub source: SourceFile,
    pub task: Task,
    pub is_stopped: bool,
    pub built: Option<Built>,
    /// Those on the first tests, in order.
    pub verdicts: Vec<Verdict>,
    /// How many tests there are, and on how many its output is right.
    tests: usize,
    right_outputs: usize,
    /// How many of the latest were cut short.
    cut: usize,
    /// The test that shows the program's verdict, as far as the tests have come.
    pub decisive: Option<(Test, TestResult)>,
    /// The verdict on the whole program, once no further test can change it.
    pub overall: Option<TestResult>,
    /// The test that the reader has turned to.
    pub chosen: Option<Chosen>,
    /// The input that was typed beside a problem, which is shown unless a test is at fault.
    pub typed: Option<Test>,
    pub stepping: Option<Stepping>,
    /// Whether the run that was last stepped through has no step.
    pub has_no_steps: bool,
    pub stress: Option<Stress>,
    /// Whether the decisive test is to run again, for the output and the picture that a class does not keep.
    lacks_details: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Chosen {
    pub test: Test,
    /// An error says why the input is none of the problem's.
    pub result: Option<Result<TestResult, Phrase>>,
}

impl Judging {
    pub fn new(source: SourceFile, task: Task) -> Judging {
        let overall = unfit(&source);
        Judging {
            source,
            tests: task.tests().len(),
            task,
            is_stopped: false,
            built: overall.clone().map(Built::refused),
            verdicts: Vec::new(),
            right_outputs: 0,
            cut: 0,
            decisive: None,
            overall,
            chosen: None,
            typed: None,
            stepping: None,
            has_no_steps: false,
            stress: None,
            lacks_details: false,
        }
    }

    /// Drops what only an open program shows, so that a class takes little memory.
    pub fn drop_details(&mut self) {
        let results = self.overall.iter_mut().chain(self.decisive.iter_mut().map(|(_, result)| result));
        results.for_each(|result| *result = result.bare());
    }

    /// A copy of such a one, to be shown.
    pub fn opened(&self) -> Judging {
        Judging { lacks_details: self.decisive.is_some(), ..self.clone() }
    }

    pub fn is_runnable(&self) -> bool {
        self.built.as_ref().is_some_and(|built| built.refusal.is_none())
    }

    /// The share of the tests whose output is right, from 0 to 100; none where nothing is known.
    pub fn score(&self) -> Option<usize> {
        let share = (100 * self.right_outputs).checked_div(self.tests)?;
        (self.overall.as_ref()?.verdict != Some(Verdict::Unjudged)).then_some(share)
    }

    /// The test that the whole program's verdict is told by.
    pub fn decisive_test(&self) -> Option<&Test> {
        self.decisive.as_ref().map(|(test, _)| test)
    }

    /// The same, unless the reader has turned to another.
    pub fn shown_test(&self) -> Option<&Test> {
        let chosen = self.chosen.as_ref().filter(|chosen| !matches!(chosen.result, Some(Err(_))));
        chosen.map(|chosen| &chosen.test).or(self.decisive_test())
    }

    /// Whether no more of its task's tests are to run.
    pub fn is_done(&self) -> bool {
        let too_slow = || self.verdicts.iter().filter(|verdict| **verdict == Verdict::TooSlow).count();
        let gives_up = || self.overall.is_some() && (too_slow() >= MOST_TOO_SLOW || self.cut >= MOST_CUT);
        self.built.is_some() && (!self.is_runnable() || self.verdicts.len() >= self.tests || gives_up())
    }

    /// What is left of judging it, whether or not that has been stopped.
    pub fn next(&self) -> Option<Work> {
        if self.built.is_none() {
            return Some(Work::Build { problem: self.task.problem().map(String::from) });
        }
        if self.is_done() {
            return self.stress.as_ref().filter(|_| self.is_runnable())?.next();
        }
        let test = self.task.tests().into_iter().nth(self.verdicts.len())?;
        let is_telling = self
            .decisive
            .as_ref()
            .is_none_or(|(_, result)| !result.is_fault() || result.verdict == Some(Verdict::Unjudged));
        Some(if test.problem.is_some() { Work::Judge(test, is_telling) } else { Work::Show(test) })
    }

    /// All that it wants done now, the most urgent first.
    pub fn wants(&self) -> Vec<Work> {
        let step = self
            .stepping
            .as_ref()
            .filter(|_| self.is_runnable())
            .and_then(|stepping| Some(Work::Step(stepping.test.clone(), stepping.wish()?.into())));
        let chosen = self.chosen.as_ref().filter(|chosen| chosen.result.is_none() && self.is_runnable());
        let next = self.next().filter(|_| !self.is_stopped);
        let details = self.decisive_test().filter(|_| self.lacks_details);
        let shown =
            [chosen.map(|chosen| &chosen.test), details].into_iter().flatten().cloned().map(Work::Show);
        step.into_iter().chain(shown).chain(next).collect()
    }

    pub fn stop(&mut self) {
        (self.is_stopped, self.lacks_details) = (true, false);
        self.chosen.take_if(|chosen| chosen.result.is_none());
        self.stepping.iter_mut().for_each(Stepping::stop);
        self.stepping.take_if(|stepping| stepping.shown.is_none());
    }

    pub fn choose(&mut self, test: Option<Test>) {
        let is_shown = self.overall.is_some() && test.as_ref() == self.decisive_test();
        self.chosen = test.filter(|_| !is_shown).map(|test| Chosen { test, result: None });
        (self.typed, self.has_no_steps) = (None, false);
    }

    pub fn step_through(&mut self) {
        if self.is_runnable() {
            let test = self.shown_test().cloned().unwrap_or_else(|| self.task.sample());
            self.stepping = Some(Stepping::new(test, Aim::Fault));
        }
    }

    /// Takes the reply to some work that it wants.
    pub fn take(&mut self, work: Work, reply: Reply) {
        match (work, reply) {
            (_, Reply::Built(built)) => {
                if let Some(refusal) = &built.refusal {
                    *self = Judging {
                        overall: Some(refusal.clone()),
                        ..Judging::new(self.source.clone(), self.task.clone())
                    };
                }
                self.built = Some(built);
            }
            (Work::Show(test), Reply::Tested(Ok(shown)))
                if self.lacks_details && self.decisive_test() == Some(&test) =>
            {
                let TestResult { printed, replay, diagram, .. } = shown;
                for result in
                    self.overall.iter_mut().chain(self.decisive.iter_mut().map(|(_, result)| result))
                {
                    (result.printed, result.replay, result.diagram) =
                        (printed.clone(), replay.clone(), diagram.clone());
                }
                self.lacks_details = false;
            }
            (Work::Show(test), Reply::Tested(result)) if test.problem.is_some() => {
                self.chosen = Some(Chosen { test, result: Some(result) })
            }
            (Work::Show(test) | Work::Judge(test, _), Reply::Tested(result)) => {
                self.add(test, result.expect("a task's own inputs are good"))
            }
            (_, Reply::Stepped(Some(step))) => {
                self.stepping.iter_mut().for_each(|stepping| stepping.arrive((*step).clone()))
            }
            (_, Reply::Stepped(None)) => (self.stepping, self.has_no_steps) = (None, true),
            (_, Reply::Compared(compared)) => {
                if let Some(found) = self.stress.as_mut().and_then(|stress| stress.take(compared)) {
                    self.choose(Some(found));
                }
            }
            (_, Reply::Tested(_) | Reply::Answered(_)) => {
                unreachable!("no work of a program's is answered so")
            }
        }
    }

    fn add(&mut self, test: Test, result: TestResult) {
        self.verdicts.push(result.verdict.unwrap_or(Verdict::Accepted));
        self.right_outputs += usize::from(result.is_output_right);
        self.cut = if result.is_cut { self.cut + 1 } else { 0 };
        let notes = &mut self.built.get_or_insert_default().notes;
        for note in &result.notes {
            notes.extend((!notes.contains(note)).then(|| note.clone()));
        }
        if test.problem.is_none() {
            (self.overall, self.decisive) = (Some(self.with_risk(result.clone())), Some((test, result)));
            return;
        }
        let mut tally = Tally::default();
        self.verdicts.iter().for_each(|verdict| tally.add(*verdict));
        if tally.shown() == Some(self.verdicts.len() - 1) {
            self.decisive = Some((test, result));
        }
        if self.overall.is_some()
            || (tally.failure().is_none() && self.verdicts.len() < self.tests && self.cut < MOST_CUT)
        {
            return;
        }
        let tests = self.task.tests();
        let shown = self.decisive.as_ref().map(|(_, result)| result.clone()).unwrap_or_default();
        let message = Phrase::of(|lang| {
            tally.describe_by(
                tests.len(),
                &|index| tests[index].name(lang),
                (shown.message.say(lang), shown.has_cause),
                lang,
            )
        });
        let overall = TestResult { verdict: Some(tally.verdict()), message, ..shown };
        if let Some(typed) = self.typed.take().filter(|_| !overall.is_fault()) {
            self.choose(Some(typed));
        }
        self.overall = Some(self.with_risk(overall));
    }

    /// Right outputs are not enough where a judge may refuse the program itself.
    fn with_risk(&self, result: TestResult) -> TestResult {
        let is_right = matches!(result.verdict, Some(Verdict::Accepted | Verdict::Valid));
        let mut notes = self.built.iter().flat_map(|built| &built.notes);
        let Some(risk) = notes.find(|note| note.is_risk && is_right) else { return result };
        TestResult {
            verdict: Some(Verdict::Risky),
            message: risk
                .message
                .then(&phrase!("在本站运行的结果：", "As it runs here:"))
                .then(&result.message),
            source_line: risk.line,
            cause_lines: Vec::from_iter(risk.line),
            cause_kind: risk.cause_kind,
            is_printed_there: false,
            stack: Vec::new(),
            depth: 0,
            ..result
        }
    }

    /// Those that its verdict does not say already.
    pub fn notes(&self) -> impl Iterator<Item = &Phrase> {
        let is_told =
            |note: &Phrase| self.overall.as_ref().is_some_and(|overall| overall.message.1.contains(&note.1));
        self.built
            .iter()
            .flat_map(|built| &built.notes)
            .map(|note| &note.message)
            .filter(move |note| !is_told(note))
    }
}
