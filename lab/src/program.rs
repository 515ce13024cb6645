//! A program that has been built, and how it is run.

use crate::build::Build;
use crate::host::Host;
use crate::run::{Call, Ending, Incident, IncidentKind, Place, Run, Runner};
use crate::trace::debug::DebugInfo;
use crate::trace::execution::{Breakpoint, Execution, FailedCheck, Halt, Moment, Pause, RunRequest};
use crate::trace::frames;
use crate::trace::instrument::Compiled;
use crate::trace::layout::{FRAME_BYTES, MAX_MEMORY, STACK_BYTES};
use crate::trace::log::{self, Entry, FULL_LOG};
use crate::trace::memory::Memory;

/// The most calls of a stack that a verdict shows.
const SHOWN_CALLS: usize = 8;
/// About a tenth of a second.
const TICKS_PER_REPORT: f64 = 20e6;

pub struct Program {
    pub build: Build,
    pub compiled: Compiled,
}

/// A program with one of its modules: the one that is checked, ticks or logs, or the optimised one.
pub struct Loaded<'a, H: Host> {
    pub program: &'a Program,
    pub host: &'a H,
    pub module: &'a H::Module,
}

impl Program {
    pub fn info(&self) -> &DebugInfo {
        &self.compiled.info
    }

    /// It watches the uses of the library first, and then the global numbers.
    pub fn request<'a>(&self, input: &'a str, most_output: usize) -> RunRequest<'a> {
        let globals = self.info().global_numbers().map(|(_, address)| address);
        RunRequest::new(input, most_output, self.compiled.uses.addresses().chain(globals).collect())
    }

    fn repeats(&self, moment: &Moment) -> usize {
        let frames = moment.frames.chunks_exact(FRAME_BYTES as usize);
        let calls = frames.filter_map(|bytes| Some(frames::Call(*bytes.first_chunk()?)));
        let last = calls.clone().next_back().filter(|last| last.times(self.info()).is_some());
        last.map_or(0, |last| calls.filter(|call| call.is_like(&last)).count())
    }

    /// `line` is the running one, where that is known better than the moment knows it.
    fn place(&self, moment: &Moment, line: u32) -> Place {
        let mut line = if line > 0 { line } else { moment.line };
        let frames = moment.frames.chunks_exact(FRAME_BYTES as usize);
        let call = |bytes: &[u8]| {
            let call = frames::Call(*bytes.first_chunk()?);
            let name = call.function(self.info())?.name.clone();
            let line = std::mem::replace(&mut line, call.callers_line());
            Some(Call { name, label: call.label(self.info(), |_, _| None), line })
        };
        let depth = frames.len();
        Place {
            stack: frames.rev().filter_map(call).take(SHOWN_CALLS).collect(),
            depth,
            printed: moment.printed,
            tick: moment.tick,
        }
    }

    pub fn describe(&self, request: &RunRequest, execution: &Execution) -> Run {
        let ending = match execution.halt {
            Halt::NoMemory => Ending::ShortOfMemory,
            // After a `malloc` has failed, a program goes astray in any way.
            _ if execution.refused_pages > MAX_MEMORY >> 16 => Ending::OutOfMemory,
            _ if execution.refused_pages > 0 => Ending::ShortOfMemory,
            Halt::Exited(code) => Ending::Exited(code),
            Halt::Stopped => Ending::TooMuchOutput,
            Halt::TooDeep => Ending::TooDeep,
            Halt::Trapped if execution.steps_left < 0 => Ending::OutOfSteps,
            Halt::Trapped if execution.last.frames.len() as u32 >= request.most_stack_bytes => {
                Ending::TooDeep
            }
            // The stack grows down from there, and wraps round.
            Halt::Trapped if execution.stack_pointer > STACK_BYTES => Ending::StackFull,
            Halt::Trapped => Ending::Trapped,
        };
        let incident =
            |FailedCheck { kind, line, column, text, value, size, moment }: &FailedCheck| Incident {
                kind: IncidentKind::of(*kind),
                column: *column,
                text: self.build.restore_names(text),
                value: *value,
                size: *size,
                place: self.place(moment, *line),
            };
        let (marks, numbers) = execution.watched.split_at(self.compiled.uses.all.len());
        let (uses, globals) =
            (self.compiled.uses.all.iter().zip(marks), self.info().global_numbers().zip(numbers));
        Run {
            output: execution.output.bytes.clone(),
            errors: String::from_utf8_lossy(&execution.errors.bytes).into(),
            ending,
            incidents: execution.failed_checks.iter().map(incident).collect(),
            last: self.place(&execution.last, 0),
            repeats: self.repeats(&execution.last),
            steps: request.most_steps - execution.steps_left.max(0),
            has_read: execution.has_read,
            is_starved: execution.is_starved,
            uses: uses.filter(|(_, mark)| **mark == 1).map(|(one, _)| *one).collect(),
            opened: execution.opened.clone(),
            closed: execution.closed.clone(),
            zero_globals: globals
                .filter(|(_, value)| **value == 0)
                .map(|((name, _), _)| name.into())
                .collect(),
        }
    }
}

impl<H: Host> Loaded<'_, H> {
    /// Runs until `breakpoint`. Then `paused` looks, and says when to pause next; or with none, ends the run.
    pub async fn follow(
        &self,
        request: &RunRequest<'_>,
        mut breakpoint: Breakpoint,
        mut paused: impl FnMut(Pause, &Memory) -> Option<Breakpoint>,
    ) -> Execution {
        let or_to_report = |wanted: Breakpoint, tick: f64| Breakpoint {
            tick: wanted.tick.min(tick + TICKS_PER_REPORT),
            ..wanted
        };
        let first = or_to_report(breakpoint, 0.0);
        self.host
            .run(self.module, request, first, &mut |pause, fetch| {
                match breakpoint.is_met_by(&pause) {
                    true => breakpoint = paused(pause, &Memory::new(fetch))?,
                    false => self.host.progress(pause.tick),
                }
                Some(or_to_report(breakpoint, pause.tick))
            })
            .await
    }

    /// Runs a module that logs up to a tick, and gives each entry to `take`, which says whether to go on.
    pub async fn log(
        &self,
        request: &RunRequest<'_>,
        until: f64,
        mut take: impl FnMut(Entry) -> bool,
    ) -> Execution {
        let next = |tick: f64| Breakpoint::at((until + 1.0).min(tick + TICKS_PER_REPORT));
        let mut goes_on = true;
        let execution = self
            .host
            .run(self.module, request, next(0.0), &mut |pause, fetch| {
                match pause.is_for_log() {
                    true => goes_on = log::entries(&fetch(FULL_LOG.0, FULL_LOG.1)).all(&mut take),
                    false => self.host.progress(pause.tick),
                }
                (goes_on && (pause.is_for_log() || pause.tick <= until)).then(|| next(pause.tick))
            })
            .await;
        _ = goes_on && log::entries(&execution.log).all(take);
        execution
    }

    /// What `look` makes of the program at a tick.
    pub async fn at<T>(
        &self,
        request: &RunRequest<'_>,
        tick: f64,
        look: impl FnOnce(Pause, &Memory) -> T,
    ) -> Option<T> {
        let (mut look, mut seen) = (Some(look), None);
        self.follow(request, Breakpoint::at(tick), |pause, memory| {
            seen = look.take().map(|look| look(pause, memory));
            None
        })
        .await;
        seen
    }

    /// A run with no pause.
    pub async fn finish(&self, request: &RunRequest<'_>) -> Execution {
        self.follow(request, Breakpoint::NEVER, |_, _| None).await
    }

    pub async fn run_as(&self, request: &RunRequest<'_>) -> Run {
        self.program.describe(request, &self.finish(request).await)
    }
}

impl<H: Host> Runner for Loaded<'_, H> {
    async fn run(&self, input: &str, most_output: usize) -> Run {
        self.run_as(&self.program.request(input, most_output)).await
    }
}
