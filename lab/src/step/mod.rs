//! Steps through one run of a program. No run is recorded: step k is a run of k ticks, and where that is long, the
//! steps round it are kept too.

mod board;
mod paused;
mod printed;
mod runner;
mod sight;
mod stop;
mod variables;

pub use runner::Runner;

use crate::diagnose::run::Overrun;
use crate::session::{Program, SHOWN_BYTES};
use crate::trace::execution::{Errand, Kind, Wake};
use crate::trace::frames::FRAME_BYTES;
use crate::trace::instrument::MAX_STEPS;
use crate::trace::value::MOST_CELLS;
use board::{Guess, Guesser};
use paused::Paused;
use printed::Printed;
use qipan::judge::{Case, Verdict};
use serde::Deserialize;
use sight::{Focus, Sight};
use std::rc::Rc;
use stop::Stop;
use tsify::Tsify;

/// Keeping a step costs about as much as running this many of the judge's, so a window never doubles a run.
const WORK_PER_KEPT_STEP: f64 = 100_000.0;
/// The most steps that are kept on each side of the one wanted.
const MOST_RADIUS: f64 = 100.0;

/// The board is guessed from steps that lie ever further apart, by this factor, up to the last that is quick to reach.
const GUESS_SPREAD: f64 = 1.3;
const GUESS_UNTIL: f64 = 2e6;

/// Where to go from a step. A flag says whether that is backward.
#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Aim {
    Here,
    /// The fault; or in a run with none, the start.
    Fault,
    Over(bool),
    Out(bool),
    Printed(bool),
    OutputLine(usize),
    SourceLine(u32),
}

#[derive(Deserialize, Tsify)]
pub struct Look {
    pub input: String,
    step: f64,
    aim: Aim,
    /// The depth of the call whose variables are wanted; none for the running one.
    frame: Option<usize>,
    focus: Focus,
}

pub struct Stepper {
    case: Case,
    errand: Errand,
    /// The last step, which is -1 where there is none.
    last: f64,
    /// The judge's steps for each of these, on average.
    work: f64,
    verdict: Verdict,
    fault: Option<f64>,
    overrun: Option<Overrun>,
    printed: Printed,
    guesses: Vec<Guess>,
    /// Steps that follow one another, as they were seen with `focus`.
    window: Vec<Rc<Sight>>,
    focus: Focus,
}

impl Stepper {
    /// Runs the program to its end, to learn its length, its output and its fault.
    pub fn new(program: &Program, case: Case, runner: &Runner) -> Stepper {
        let run = runner.finish(&Errand { timed_bytes: SHOWN_BYTES, ..program.errand(&case) });
        let trial = program.assess(&case, &run, &mut |errand| runner.finish(errand));
        let is_right = matches!(trial.verdict, Verdict::Accepted | Verdict::Valid);
        let fault = trial.tick.or((!is_right).then_some(run.last.tick)).map(|tick| tick.max(0.0));
        let mut overruns =
            run.incidents.iter().filter(|incident| matches!(incident.kind(), Kind::Overrun | Kind::BadIndex));
        let mut stepper = Stepper {
            errand: program.errand(&case),
            case,
            last: run.last.tick,
            work: f64::from(MAX_STEPS - run.steps_left.max(0)) / run.last.tick.max(1.0),
            verdict: trial.verdict,
            fault,
            overrun: overruns
                .find(|one| Some(one.moment.tick) == fault)
                .map(|one| Overrun::of(&program.build, one)),
            printed: Printed::new(&run.output, run.printed_at),
            guesses: Vec::new(),
            window: Vec::new(),
            focus: Focus::default(),
        };
        stepper.guesses = stepper.guess(program, runner);
        stepper
    }

    pub fn input(&self) -> String {
        self.case.input()
    }

    fn guess(&self, program: &Program, runner: &Runner) -> Vec<Guess> {
        let telling = [self.printed.line_ends().next(), self.fault, Some(self.last - 1.0)];
        let mut guesser = Guesser::default();
        runner.follow(&self.errand, Wake::at(0.0), |pause, memory| {
            guesser.look(&Paused::new(program, memory, pause.depth()), self.case.figure().problem());
            let later = telling.into_iter().flatten().filter(|step| *step > pause.tick);
            let next = later.fold((pause.tick * GUESS_SPREAD).ceil(), f64::min);
            (next * self.work.max(1.0) <= GUESS_UNTIL).then_some(Wake::at(next))
        });
        guesser.finish()
    }

    /// Which of the guesses is on the board; past them, the output is.
    fn reading(&self) -> usize {
        let guessed =
            if self.guesses.first().is_some_and(|guess| guess.is_good) { 0 } else { self.guesses.len() };
        self.focus.reading.unwrap_or(guessed).min(self.guesses.len())
    }

    fn kept(&self, step: f64) -> Option<Rc<Sight>> {
        self.window.iter().find(|sight| sight.pause.tick == step).cloned()
    }

    /// A step, with the one before it in the window too, and the variables of the call at depth `frame`.
    fn sight(
        &mut self,
        program: &Program,
        runner: &Runner,
        step: f64,
        frame: Option<usize>,
    ) -> Option<Rc<Sight>> {
        let has_frame = |sight: &Rc<Sight>| frame.is_none_or(|depth| sight.locals_at(depth).is_some());
        if let Some(kept) =
            self.kept(step).filter(|sight| has_frame(sight) && self.kept((step - 1.0).max(0.0)).is_some())
        {
            return Some(kept);
        }
        let radius = (step * self.work / WORK_PER_KEPT_STEP).floor().min(MOST_RADIUS);
        let board =
            self.guesses.get(self.reading()).map(|guess| (&guess.reading, self.case.figure().problem()));
        // A long array is read at the end that it is overrun at.
        let overrun = self.overrun.iter().filter(|overrun| overrun.index > 0.0 && Some(step) == self.fault);
        let end = overrun.filter_map(|Overrun { name, size, .. }| {
            Some((name.clone(), size.filter(|size| *size > MOST_CELLS)? - 20))
        });
        let starts: Vec<_> = self.focus.starts.iter().cloned().chain(end).collect();
        let mut window: Vec<Rc<Sight>> = Vec::new();
        runner.follow(&self.errand, Wake::at(step - 1.0 - radius), |pause, memory| {
            let mut sight =
                Sight::new(&Paused::new(program, memory, pause.depth()), pause, &starts, frame, board);
            window.last().into_iter().for_each(|before| sight.share_with(before));
            window.push(Rc::new(sight));
            (pause.tick < (step + radius).min(self.last)).then_some(Wake::at(0.0))
        });
        self.window = window;
        self.kept(step)
    }

    /// The first step after `step` that `wanted` wakes at.
    fn find(&self, runner: &Runner, step: f64, wanted: Wake) -> Option<f64> {
        let mut kept =
            self.window.iter().map(|sight| sight.pause).skip_while(|pause| pause.tick != step).skip(1);
        let mut found = kept.find(|pause| wanted.is_met_by(pause)).map(|pause| pause.tick);
        if found.is_none() && step < self.last {
            runner.follow(&self.errand, Wake::at(step + 1.0), |pause, _| {
                found = wanted.is_met_by(&pause).then_some(pause.tick);
                found.is_none().then_some(wanted)
            });
        }
        found
    }

    /// The step that an aim leads to; none for a line that never runs.
    fn target(&mut self, program: &Program, runner: &Runner, step: f64, aim: Aim) -> Option<f64> {
        Some(match aim {
            Aim::Here => step,
            Aim::Fault => self.fault.unwrap_or(0.0),
            Aim::Over(false) | Aim::Out(false) => {
                let leaving = if matches!(aim, Aim::Out(_)) { FRAME_BYTES } else { 0 };
                let stack_bytes = self.sight(program, runner, step, None)?.pause.stack_bytes - leaving;
                self.find(runner, step, Wake { stack_bytes, ..Wake::NEVER }).unwrap_or(self.last)
            }
            Aim::Over(true) => {
                let depth = self.sight(program, runner, step, None)?.pause.depth();
                self.kept(step - 1.0)
                    .and_then(|before| before.caller(depth).map(|call| call.step))
                    .unwrap_or(step)
                    - 1.0
            }
            Aim::Out(true) => self.sight(program, runner, step, None)?.stack.first()?.step - 1.0,
            Aim::Printed(false) => self.printed.line_ends().find(|end| *end > step).unwrap_or(self.last),
            Aim::Printed(true) => self.printed.line_ends().rfind(|end| *end < step).unwrap_or(0.0),
            Aim::OutputLine(number) => self.printed.line_ends().nth(number.checked_sub(1)?)?,
            Aim::SourceLine(line) => {
                let wanted = Wake { line, ..Wake::NEVER };
                self.find(runner, step, wanted).or_else(|| self.find(runner, -1.0, wanted))?
            }
        })
    }

    pub fn look(
        &mut self,
        program: &Program,
        Look { step, aim, frame, focus, .. }: Look,
        runner: &Runner,
    ) -> Option<Stop> {
        if self.last < 0.0 {
            return None;
        }
        if focus != self.focus {
            (self.window, self.focus) = (Vec::new(), focus);
        }
        let from = step.clamp(0.0, self.last);
        // Across a call, all that the call has changed is marked.
        let origin = matches!(aim, Aim::Over(false) | Aim::Out(false))
            .then(|| self.sight(program, runner, from, None))
            .flatten();
        let target = self.target(program, runner, from, aim);
        let step = target.unwrap_or(from).clamp(0.0, self.last);
        let sight = self.sight(program, runner, step, frame)?;
        let before = origin.or_else(|| self.kept(step - 1.0));
        let idle_line = if let (Aim::SourceLine(line), None) = (aim, target) { Some(line) } else { None };
        Some(Stop::new(self, &sight, before.as_deref(), frame, idle_line))
    }
}
