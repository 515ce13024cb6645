//! Finds out what a program does on an input, by as many runs as that takes.
//!
//! The checked module sees faults, but is many times slower than a judge's build. So it has a short turn first, and
//! whether a longer run ends in time is left to the optimised one.

use crate::host::Host;
use crate::program::Loaded;
use crate::run::{Ending, Evidence, Place, Run, Unset};
use crate::trace::debug::Variable;
use crate::trace::execution::{Filling, RunRequest};
use crate::trace::layout::{FRAME_BYTES, GLOBALS};
use crate::trace::types::{Home, Type};
use qipan::answer::Answer;

/// The checked module's first turn, which takes a fraction of the time of compiling another.
const FIRST_STEPS: i32 = 10_000_000;
const WARMING_STEPS: i32 = 3_000_000;
/// Multiples of every short period: of a loop, in steps, and of a recursion, in calls.
const LOOP_PERIODS: i32 = 720_720;
const CALL_PERIODS: u32 = 840;
/// So many of a run's steps are made again with other fillings of its locals. One that is right must be far shorter.
const REFILLED_STEPS: i32 = 10_000_000;
const REFILLED_IF_RIGHT: i32 = 1_000_000;
/// As numbers these are 0 and about a billion, and the usual filling is below 0.
const FILLINGS: [u8; 2] = [0, 0x3f];

pub struct Examiner<'a, H: Host> {
    pub checked: &'a Loaded<'a, H>,
    pub answer: &'a dyn Answer,
    /// Whether it is one of a task's first tests, on which even a right output may be luck.
    pub is_early: bool,
    /// Builds the optimised module if it has not been yet.
    pub optimised: &'a dyn Fn() -> Option<&'a H::Module>,
}

/// What a run comes to, as far as its first incident: what follows that may hang on anything.
fn outcome(run: &Run) -> impl PartialEq + use<> {
    let first = run.incidents.first();
    // How deep a browser goes shifts from run to run, and with that how much is printed.
    let whole = if run.ending == Ending::TooDeep { 0 } else { run.output.len() };
    let output = run.output[..first.map_or(whole, |first| first.place.printed)].to_vec();
    (output, first.map(|first| (first.kind, first.place.line(), first.value)).ok_or(run.ending))
}

impl<H: Host> Examiner<'_, H> {
    fn request(&self) -> RunRequest<'_> {
        self.checked.program.request(self.answer.input(), self.answer.most_output())
    }

    fn is_right(&self, run: &Run) -> bool {
        run.ending == Ending::Exited(0) && run.incidents.is_empty() && self.answer.is_right(&run.output)
    }

    async fn fast_run(&self) -> Option<Run> {
        self.fast_run_on(self.answer.input()).await
    }

    async fn fast_run_on(&self, input: &str) -> Option<Run> {
        let (usual, seconds) = (self.request(), self.answer.seconds());
        // A longer limit is so many larger steps, since more of them would not fit their counter.
        let request = RunRequest { input, work_per_step: seconds * usual.work_per_step, ..usual };
        // So that the page does not take the worker for dead.
        self.checked.host.progress(0.0);
        let module = (self.optimised)()?;
        let fast = Loaded { module, ..*self.checked };
        // A browser compiles a function well once it has run a while, but uses that only from its next call. For
        // `main`, that is the next run.
        let warming = fast.run_as(&RunRequest { most_steps: WARMING_STEPS, ..request.clone() }).await;
        let run = if warming.ending == Ending::OutOfSteps { fast.run_as(&request).await } else { warming };
        Some(Run { steps: (seconds * f64::from(run.steps)) as i32, ..run })
    }

    /// Whether the memory from an address on is the same where two requests end.
    async fn is_same(&self, from: u32, requests: [RunRequest<'_>; 2]) -> bool {
        let mut ends = Vec::new();
        for request in requests {
            let execution = self.checked.finish(&RunRequest { hashed_from: Some(from), ..request }).await;
            ends.push((execution.hash, execution.last.line));
        }
        ends[0] == ends[1] && ends[0].0 != 0
    }

    /// Whether a recursion with no arguments changes nothing as it goes deeper.
    async fn recurses_in_place(&self, run: &Run) -> bool {
        let to_depth = |depth| RunRequest { most_stack_bytes: depth * FRAME_BYTES, ..self.request() };
        run.last.depth > 2 * CALL_PERIODS as usize
            && run.last.stack.iter().all(|call| call.label.ends_with("()"))
            && self.is_same(GLOBALS, [CALL_PERIODS, 2 * CALL_PERIODS].map(to_depth)).await
    }

    async fn after_depth(&self, run: Run) -> (Run, bool) {
        let is_endless = run.repeats >= (run.last.depth / 100).max(20) || self.recurses_in_place(&run).await;
        if is_endless || !run.incidents.is_empty() {
            return (run, is_endless);
        }
        // Its calls take less room there, or none. With no end to it, an optimiser may make anything of a recursion.
        let fast = self.fast_run().await.filter(|fast| self.is_right(fast));
        (fast.map_or(run.clone(), |fast| Run { uses: run.uses, ..fast }), false)
    }

    async fn share_of_smaller(&self) -> Option<f64> {
        let (input, _) = self.answer.smaller().filter(|(_, times)| *times > 1)?;
        Some(f64::from(self.fast_run_on(input).await?.steps) / f64::from(self.request().most_steps))
    }

    async fn after_steps(&self, first: Run) -> (Run, bool) {
        let until = |most_steps| RunRequest { most_steps, ..self.request() };
        if self.is_same(0, [LOOP_PERIODS, 2 * LOOP_PERIODS].map(until)).await {
            return (first, true);
        }
        // A right output spares the checked module's long run, and a checked run that ends spares a compilation.
        let mut fast = if self.answer.is_known() { self.fast_run().await } else { None };
        if let Some(fast) = fast.take_if(|fast| first.incidents.is_empty() && self.is_right(fast)) {
            return (Run { uses: first.uses, ..fast }, false);
        }
        self.checked.host.progress(0.0);
        let whole = self.checked.run_as(&self.request()).await;
        let is_cut = matches!(whole.ending, Ending::OutOfSteps | Ending::TooDeep);
        if is_cut && fast.is_none() {
            fast = self.fast_run().await;
        }
        let run = match fast {
            Some(fast) if fast.ending != whole.ending && (is_cut || fast.ending == Ending::OutOfSteps) => {
                let last = Place { printed: fast.output.len(), ..fast.last };
                Run { incidents: whole.incidents, uses: whole.uses, steps: whole.steps, last, ..fast }
            }
            None if whole.ending == Ending::OutOfSteps => Run { ending: Ending::Untimed, ..whole },
            _ => whole,
        };
        let is_endless = run.ending == Ending::OutOfSteps
            && self.is_same(0, [FIRST_STEPS, FIRST_STEPS + LOOP_PERIODS].map(until)).await;
        (run, is_endless)
    }

    /// Each local, and the filling that sets it alone.
    fn locals(&self, byte: u8) -> impl Iterator<Item = (&Variable, Filling)> {
        let info = self.checked.program.info();
        info.functions.iter().enumerate().flat_map(move |(index, function)| {
            function.variables.iter().filter(|local| !local.is_parameter).filter_map(move |local| {
                let (room, offset, bytes) = match (local.home, info.types.fixed_size(local.kind)) {
                    (Home::InFrame { local: 0, offset, is_indirect: false }, Some(bytes)) => {
                        (Filling::of_function(index), offset, bytes)
                    }
                    (Home::InFrame { .. }, None) => (Filling::of_line(local.line), 0, u32::MAX),
                    _ => return None,
                };
                Some((local, Filling { room, offset, bytes, byte }))
            })
        })
    }

    /// The local that a run has used with no value, which shows in its going otherwise when that starts otherwise.
    async fn unset(&self, run: &Run) -> Option<Unset> {
        let refilled = async |filling| {
            outcome(
                &self
                    .checked
                    .run_as(&RunRequest { filling, most_steps: REFILLED_STEPS, ..self.request() })
                    .await,
            )
        };
        let usual =
            if run.steps < REFILLED_STEPS { outcome(run) } else { refilled(Filling::default()).await };
        for byte in FILLINGS {
            if refilled(Filling { room: Filling::ALL, offset: 0, bytes: u32::MAX, byte }).await == usual {
                continue;
            }
            let types = &self.checked.program.info().types;
            for (local, filling) in self.locals(byte) {
                if refilled(filling).await != usual {
                    let item =
                        if let Type::Array(item, _) = types[local.kind] { Some(&types[item]) } else { None };
                    let name = Some((local.name.clone(), local.line));
                    return Some(Unset {
                        name,
                        is_array: item.is_some(),
                        is_text: matches!(item, Some(Type::Letter)),
                    });
                }
            }
            return Some(Unset::default());
        }
        None
    }

    pub async fn examine(&self) -> (Run, Evidence) {
        let first = self.checked.run_as(&RunRequest { most_steps: FIRST_STEPS, ..self.request() }).await;
        let (run, is_endless) = match first.ending {
            Ending::OutOfSteps => self.after_steps(first.clone()).await,
            Ending::TooDeep | Ending::StackFull => self.after_depth(first.clone()).await,
            _ => (first.clone(), false),
        };
        let is_doubted = self.is_early && first.steps <= REFILLED_IF_RIGHT && first.ending == run.ending;
        let is_settled = !is_doubted && self.is_right(&run);
        let unset = if is_settled { None } else { self.unset(&first).await };
        let is_too_deep = run.ending == Ending::TooDeep && !is_endless;
        let share_of_smaller = if is_too_deep { self.share_of_smaller().await } else { None };
        (run, Evidence { is_endless, unset, share_of_smaller })
    }
}
