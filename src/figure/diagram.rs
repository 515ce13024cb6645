//! A diagram of the lab's, in the knight's figure.

use super::view::{Marks, Position, View};
use super::{Caption, Figure};
use crate::scene::diagram::Diagram;
use crate::scene::{Scene, Stage, Subject, Xy};
use crate::{BigUint, Lang};
use std::rc::Rc;

impl Figure {
    /// This figure, showing a diagram in place of its view.
    pub(crate) fn showing(self, diagram: Rc<Diagram>) -> Figure {
        Figure { view: Box::new(diagram), replays: true, ..self }
    }
}

impl View for Rc<Diagram> {
    fn subject(&self) -> Subject {
        Diagram::subject(self)
    }

    fn steps(&self) -> BigUint {
        BigUint::ZERO
    }

    fn position(&self, _: &BigUint) -> Box<dyn Position> {
        Box::new(self.clone())
    }
}

impl Position for Rc<Diagram> {
    fn caption(&self, lang: Lang) -> Caption {
        Caption { text: self.text(), sentence: self.caption.say(lang).into(), ..Caption::default() }
    }

    fn draw(&self, stage: &Stage, t: f64, _: &Marks) -> Scene {
        self.paint(stage, t)
    }

    fn focus(&self, stage: &Stage, _: f64, _: &Marks) -> Option<Xy> {
        Diagram::focus(self, stage)
    }
}
