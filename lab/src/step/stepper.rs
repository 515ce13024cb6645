//! Goes to any step of one run, by running the program as far as that.

use super::offscreen::Copies;
use super::overview::Overview;
use super::paused::Paused;
use super::picture;
use super::present::Presenter;
use super::shown::Step;
use super::state::{Plan, State};
use super::watch::{Watch, Write};
use super::wish::{Aim, Focus, Key, Shown, Subject, Wish};
use super::writes::Watcher;
use crate::host::Host;
use crate::program::Loaded;
use crate::trace::execution::{Breakpoint, Pause};
use crate::trace::layout::FRAME_BYTES;
use crate::trace::memory::Memory;
use crate::trace::read_value::{MOST_CELLS, Part};
use qipan::knight::Point;
use std::rc::Rc;

/// Keeping a step costs about as much as running this many of the judge's, so a window never doubles a run.
const WORK_PER_KEPT_STEP: f64 = 100_000.0;
/// So many bytes of a large array are copied and compared in the time of one of those.
const BYTES_PER_WORK: f64 = 16.0;
/// The most steps that are kept on each side of the one wanted.
const MOST_RADIUS: f64 = 100.0;

pub struct Stepper {
    run: Overview,
    /// Steps that follow one another, as they were read with `focus` and `followed`.
    window: Vec<Rc<State>>,
    focus: Focus,
    /// Where each large variable last changed, by its name.
    followed: Vec<(String, (u32, u32))>,
    /// The size of the large arrays at the last step that was read.
    copied_bytes: usize,
}

impl Stepper {
    pub fn new(run: Overview) -> Stepper {
        Stepper { run, window: Vec::new(), focus: Focus::default(), followed: Vec::new(), copied_bytes: 0 }
    }

    fn kept(&self, step: f64) -> Option<Rc<State>> {
        self.window.iter().find(|state| state.pause.tick == step).cloned()
    }

    /// A step, with the one before it in the window too, and the variables of the call at depth `frame`.
    async fn state<H: Host>(
        &mut self,
        loaded: &Loaded<'_, H>,
        step: f64,
        frame: Option<usize>,
    ) -> Option<Rc<State>> {
        let has_frame = |state: &Rc<State>| frame.is_none_or(|depth| state.locals_at(depth).is_some());
        if let Some(kept) =
            self.kept(step).filter(|state| has_frame(state) && self.kept((step - 1.0).max(0.0)).is_some())
        {
            return Some(kept);
        }
        let Stepper { run, focus, .. } = &*self;
        let cost = WORK_PER_KEPT_STEP + self.copied_bytes as f64 / BYTES_PER_WORK;
        let radius = (step * run.work / cost).floor().min(MOST_RADIUS);
        let subject = run.subject(focus);
        let corners = focus
            .corners
            .iter()
            .cloned()
            .chain(run.overrun_corner(step))
            .chain(self.followed.clone())
            .collect();
        let plan = Plan { corners, frame, source: run.source(focus, &subject), varying: &run.varying };
        let (mut window, mut before) = (Vec::<Rc<State>>::new(), Copies::default());
        loaded
            .follow(&run.request(loaded.program), Breakpoint::at(step - 1.0 - radius), |pause, memory| {
                let mut state = State::new(
                    &Paused::new(loaded.program, memory, pause.depth(), &focus.opened),
                    pause,
                    &plan,
                );
                let copies = Copies::new(memory, state.variables());
                let moved = state.variables().filter_map(|named| {
                    Some((named.name.clone(), copies.corner(&before, named.value.list()?)?))
                });
                (state.offscreen, before) = (moved.collect(), copies);
                window.last().into_iter().for_each(|before| state.share_with(before));
                window.push(Rc::new(state));
                (pause.tick < (step + radius).min(run.last)).then_some(Breakpoint::at(0.0))
            })
            .await;
        (self.window, self.copied_bytes) = (window, before.bytes());
        self.kept(step)
    }

    /// The same, with each large variable shown where it has just changed, unless the reader has chosen its corner.
    async fn state_in_view<H: Host>(
        &mut self,
        loaded: &Loaded<'_, H>,
        step: f64,
        frame: Option<usize>,
    ) -> Option<Rc<State>> {
        let state = self.state(loaded, step, frame).await?;
        let mut moved = state.offscreen.clone();
        moved.retain(|(name, _)| self.focus.corners.iter().all(|(chosen, _)| chosen != name));
        if moved.is_empty() || moved.iter().all(|corner| self.followed.contains(corner)) {
            return Some(state);
        }
        self.followed.retain(|(name, _)| moved.iter().all(|(other, _)| other != name));
        self.followed.extend(moved);
        self.window.clear();
        self.state(loaded, step, frame).await
    }

    /// The first step after `step` that meets a breakpoint.
    async fn find<H: Host>(&self, loaded: &Loaded<'_, H>, step: f64, wanted: Breakpoint) -> Option<f64> {
        let mut kept =
            self.window.iter().map(|state| state.pause).skip_while(|pause| pause.tick != step).skip(1);
        let mut found = kept.find(|pause| wanted.is_met_by(pause)).map(|pause| pause.tick);
        if found.is_none() && step < self.run.last {
            loaded
                .follow(&self.run.request(loaded.program), Breakpoint::at(step + 1.0), |pause, _| {
                    found = wanted.is_met_by(&pause).then_some(pause.tick);
                    found.is_none().then_some(wanted)
                })
                .await;
        }
        found
    }

    /// The step that an aim leads to; none for a line that never runs.
    async fn target<H: Host>(&mut self, loaded: &Loaded<'_, H>, step: f64, aim: &Aim) -> Option<f64> {
        let last = self.run.last;
        Some(match *aim {
            Aim::To(step) => step.floor(),
            Aim::By(steps) => step + steps,
            Aim::Frame(_) | Aim::Why(_) | Aim::Write(..) => step,
            Aim::Fault => self.run.fault.unwrap_or(0.0),
            Aim::Over(false) | Aim::Out(false) => {
                let leaving = if matches!(aim, Aim::Out(_)) { FRAME_BYTES } else { 0 };
                let stack_bytes = self.state(loaded, step, None).await?.pause.stack_bytes - leaving;
                self.find(loaded, step, Breakpoint { stack_bytes, ..Breakpoint::NEVER }).await.unwrap_or(last)
            }
            Aim::Over(true) => {
                let depth = self.state(loaded, step, None).await?.pause.depth();
                self.kept(step - 1.0)
                    .and_then(|before| before.entry(depth).map(|call| call.step))
                    .unwrap_or(step)
                    - 1.0
            }
            Aim::Out(true) => self.state(loaded, step, None).await?.stack.first()?.step - 1.0,
            // A line of output is seen at the step after the one that prints it.
            Aim::Printed(false) => self.run.output.line_ends().find(|end| *end >= step).unwrap_or(last) + 1.0,
            Aim::Printed(true) => {
                self.run.output.line_ends().rfind(|end| end + 1.0 < step).unwrap_or(-1.0) + 1.0
            }
            Aim::OutputLine(number) => self.run.output.line_ends().nth(number.checked_sub(1)?)?,
            Aim::SourceLine(line) => {
                let wanted = Breakpoint { line, ..Breakpoint::NEVER };
                match self.find(loaded, step, wanted).await {
                    Some(next) => next,
                    None => self.find(loaded, -1.0, wanted).await?,
                }
            }
        })
    }

    /// What is meant by something that is shown at a step.
    async fn watch<H: Host>(&self, loaded: &Loaded<'_, H>, step: f64, shown: &Shown) -> Option<Watch> {
        let Stepper { run, focus, .. } = self;
        let look = |pause: Pause, memory: &Memory| {
            let paused = Paused::new(loaded.program, memory, pause.depth(), &focus.opened);
            let in_frame = |frame, name: &str, indices: &[u32]| {
                let all = paused
                    .variables(frame, &|own| name.starts_with(own).then_some(Part::beginning(MOST_CELLS)));
                paused.cell(frame, all.iter().rfind(|named| named.name == name)?, indices)
            };
            let found = match (shown, run.subject(focus)) {
                (Shown::Variable { depth, name, indices }, _) => {
                    in_frame(depth.and_then(|depth| paused.stack.get(depth)), name, indices)
                }
                (Shown::Drawn(indices), Subject::Array(Key { function, name })) => in_frame(
                    paused.stack.iter().rfind(|frame| Some(frame.call.function_index()) == function),
                    &name,
                    indices,
                ),
                (Shown::Point(row, col), _) => {
                    picture::cell_at(&paused, &run.reading(focus)?, &run.walks, Point::new(*row, *col))
                }
                _ => None,
            };
            Some(Watch::new(&paused, found?))
        };
        loaded.at(&run.request(loaded.program), step, look).await?
    }

    async fn write<H: Host>(
        &self,
        ticking: &Loaded<'_, H>,
        logging: &Loaded<'_, H>,
        step: f64,
        aim: &Aim,
    ) -> Option<Write> {
        let watcher =
            Watcher { ticking, logging, request: self.run.request(ticking.program), last: self.run.last };
        Some(match aim {
            Aim::Why(shown) => watcher.find(&self.watch(ticking, step, shown).await?, step, false).await,
            Aim::Write(watch, is_backward) => watcher.find(watch, step, !is_backward).await,
            _ => return None,
        })
    }

    /// None where the run has no step. An aim that is about writes needs the module that logs.
    pub async fn go<H: Host>(
        &mut self,
        loaded: &Loaded<'_, H>,
        logging: Option<&Loaded<'_, H>>,
        Wish { from, aim, focus }: &Wish,
    ) -> Option<Step> {
        let last = Some(self.run.last).filter(|last| *last >= 0.0)?;
        if *focus != self.focus {
            (self.window, self.focus) = (Vec::new(), focus.clone());
        }
        let (asked, from) = (*from, from.clamp(0.0, last));
        // Across a call, all that the call has changed is marked.
        let origin = match aim {
            Aim::Over(false) | Aim::Out(false) => self.state(loaded, from, None).await,
            _ => None,
        };
        let write = match logging {
            Some(logging) => self.write(loaded, logging, asked, aim).await,
            None => None,
        };
        let target =
            self.target(loaded, write.as_ref().and_then(|write| write.step).unwrap_or(from), aim).await;
        let step = target.unwrap_or(from).clamp(0.0, last);
        let frame = if let Aim::Frame(depth) = aim { Some(*depth) } else { None };
        let state = self.state_in_view(loaded, step, frame).await?;
        let before = origin.or_else(|| self.kept(step - 1.0));
        let idle_line = if let (Aim::SourceLine(line), None) = (aim, target) { Some(*line) } else { None };
        let presenter = Presenter {
            info: loaded.program.info(),
            run: &self.run,
            focus,
            state: &state,
            before: before.as_deref(),
        };
        Some(Step { write, ..presenter.step(frame, idle_line)? })
    }
}
