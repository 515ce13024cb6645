//! The step of a run that the reader is at, and where they are going.

use super::command::StepCommand;
use crate::step::shown::Step;
use crate::step::watch::Write;
use crate::step::wish::{Aim, Focus, Subject, Wish};
use crate::task::Test;
use serde::{Deserialize, Serialize};

/// A held key leaves no longer a queue than this.
const MOST_AIMS: usize = 4;
const MOST_TRAIL: usize = 100;

#[derive(Clone, Serialize, Deserialize)]
pub struct Stepping {
    pub test: Test,
    /// Whether it is on the screen. Its step is kept while it is not.
    pub is_open: bool,
    pub shown: Option<Step>,
    focus: Focus,
    /// What the picture was of before the tree.
    before_tree: Option<Subject>,
    /// The write that is shown, and the steps that the reader has come by, each with the write that was shown there.
    pub write: Option<Write>,
    pub trail: Vec<(f64, Option<Write>)>,
    /// The first is being fetched.
    #[serde(skip)]
    aims: Vec<Aim>,
    /// Whether the last of those is the trail's last step.
    #[serde(skip)]
    is_retracing: bool,
    #[serde(skip)]
    pub is_playing: bool,
    /// Whether the last step that was asked for was given up.
    #[serde(skip)]
    pub is_stopped: bool,
}

impl Stepping {
    pub fn new(test: Test, aim: Aim) -> Stepping {
        let (focus, aims) = (Focus::default(), vec![aim]);
        Stepping {
            test,
            is_open: true,
            shown: None,
            focus,
            before_tree: None,
            write: None,
            trail: Vec::new(),
            aims,
            is_retracing: false,
            is_playing: false,
            is_stopped: false,
        }
    }

    pub fn wish(&self) -> Option<Wish> {
        let aim = self.aims.first()?.clone();
        // Where nothing has written it so far, the step that is shown may be the first to.
        let is_early = matches!(aim, Aim::Write(_, false))
            && self.write.as_ref().is_some_and(|write| write.step.is_none());
        let from = self.shown.as_ref().map_or(0.0, |shown| shown.step) - f64::from(u8::from(is_early));
        Some(Wish { from, aim, focus: self.focus.clone() })
    }

    /// The step that the reader has asked for by its number, until it is shown.
    pub fn goal(&self) -> Option<f64> {
        if let Some(Aim::To(step)) = self.aims.last() { Some(*step) } else { None }
    }

    pub fn arrive(&mut self, step: Step) {
        let (aim, left) = (self.aims.remove(0), self.shown.as_ref().map_or(0.0, |shown| shown.step));
        match (aim, step.write.clone()) {
            (_, Some(write)) => {
                self.trail.push((left, self.write.replace(write)));
                self.trail.drain(..self.trail.len().saturating_sub(MOST_TRAIL));
            }
            (Aim::To(wanted), _)
                if self.is_retracing && self.trail.last().is_some_and(|(step, _)| *step == wanted) =>
            {
                self.write = self.trail.pop().and_then(|(_, write)| write)
            }
            _ if step.step != left => self.trail.extend(self.write.take().map(|write| (left, Some(write)))),
            _ => {}
        }
        self.is_retracing &= !self.aims.is_empty();
        self.is_playing &= step.step < step.last;
        self.shown = Some(step);
    }

    pub fn stop(&mut self) {
        self.is_stopped = !self.aims.is_empty();
        (self.aims, self.is_playing) = (Vec::new(), false);
    }

    pub fn set_open(&mut self, is_open: bool) {
        if is_open != self.is_open {
            self.stop();
            (self.is_open, self.is_stopped) = (is_open && self.shown.is_some(), false);
        }
    }

    fn go(&mut self, aim: Aim) {
        (self.is_stopped, self.is_retracing) = (false, false);
        match (&mut self.aims[..], aim) {
            ([_, .., Aim::By(steps)], Aim::By(more)) => *steps += more,
            (_, aim @ (Aim::To(_) | Aim::Fault)) => drop(self.aims.splice(self.aims.len().min(1).., [aim])),
            // What was clicked is of the step that is shown, and of no other.
            ([_, ..], aim) if aim.is_about_writes() => {}
            (waiting, aim) if waiting.len() < MOST_AIMS => self.aims.push(aim),
            _ => {}
        }
    }

    pub fn send(&mut self, command: StepCommand) {
        let Some(&Step { step, last, frame, ref subject, .. }) = self.shown.as_ref().filter(|_| self.is_open)
        else {
            return;
        };
        let (subject, focus) = (self.focus.subject.clone().unwrap_or(subject.clone()), self.focus.clone());
        match command {
            StepCommand::Go(aim) => {
                self.is_playing = false;
                self.go(aim);
            }
            StepCommand::Play => {
                self.is_playing = last > 0.0;
                self.go(if step < last { Aim::By(1.0) } else { Aim::To(0.0) });
            }
            StepCommand::Pause => self.is_playing = false,
            StepCommand::Advance if self.is_playing && self.aims.is_empty() => self.go(Aim::By(1.0)),
            StepCommand::Advance => {}
            StepCommand::Retrace => {
                if let Some(&(step, _)) = self.trail.last() {
                    self.go(Aim::To(step));
                    (self.is_retracing, self.is_playing) = (true, false);
                }
            }
            StepCommand::CloseTrail => (self.write, self.trail) = (None, Vec::new()),
            StepCommand::ChooseSubject(chosen) => {
                (self.focus.subject, self.focus.placing) = (Some(chosen), None)
            }
            StepCommand::Place(placing) => self.focus.placing = Some(placing),
            StepCommand::ToggleTree if subject == Subject::Tree => {
                self.focus.subject = self.before_tree.take()
            }
            StepCommand::ToggleTree => {
                (self.before_tree, self.focus.subject) = (Some(subject), Some(Subject::Tree))
            }
            StepCommand::ChooseCorner(name, corner) => {
                self.focus.corners.retain(|(other, _)| *other != name);
                self.focus.corners.push((name, corner));
            }
            StepCommand::Toggle(name) => match self.focus.opened.iter().position(|opened| *opened == name) {
                Some(index) => drop(self.focus.opened.remove(index)),
                None => self.focus.opened.push(name),
            },
        }
        if self.focus != focus && self.aims.is_empty() {
            self.go(Aim::Frame(frame));
        }
    }

    pub fn opened(&self) -> &[String] {
        &self.focus.opened
    }
}
