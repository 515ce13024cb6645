//! The step of a run that the reader is at, and where they are going.

use super::command::StepCommand;
use crate::step::shown::Step;
use crate::step::wish::{Aim, Focus, Subject, Wish};
use crate::task::Test;
use serde::{Deserialize, Serialize};

/// A held key leaves no longer a queue than this.
const MOST_AIMS: usize = 4;

#[derive(Clone, Serialize, Deserialize)]
pub struct Stepping {
    pub test: Test,
    /// Whether it is on the screen. Its step is kept while it is not.
    pub is_open: bool,
    pub shown: Option<Step>,
    focus: Focus,
    /// What the picture was of before the tree.
    before_tree: Option<Subject>,
    /// The first is being fetched.
    #[serde(skip)]
    aims: Vec<Aim>,
    #[serde(skip)]
    pub is_playing: bool,
    /// Whether the last step that was asked for was given up.
    #[serde(skip)]
    pub is_stopped: bool,
}

impl Stepping {
    pub fn new(test: Test) -> Stepping {
        let (focus, aims) = (Focus::default(), vec![Aim::Fault]);
        Stepping {
            test,
            is_open: true,
            shown: None,
            focus,
            before_tree: None,
            aims,
            is_playing: false,
            is_stopped: false,
        }
    }

    pub fn wish(&self) -> Option<Wish> {
        let from = self.shown.as_ref().map_or(0.0, |shown| shown.step);
        Some(Wish { from, aim: *self.aims.first()?, focus: self.focus.clone() })
    }

    /// The step that the reader has asked for by its number, until it is shown.
    pub fn goal(&self) -> Option<f64> {
        if let Some(Aim::To(step)) = self.aims.last() { Some(*step) } else { None }
    }

    pub fn arrive(&mut self, step: Step) {
        self.aims.remove(0);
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
        self.is_stopped = false;
        match (&mut self.aims[..], aim) {
            ([_, .., Aim::By(steps)], Aim::By(more)) => *steps += more,
            (_, Aim::To(_) | Aim::Fault) => drop(self.aims.splice(self.aims.len().min(1).., [aim])),
            (waiting, _) if waiting.len() < MOST_AIMS => self.aims.push(aim),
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
            StepCommand::ChooseSubject(chosen) => self.focus.subject = Some(chosen),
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
