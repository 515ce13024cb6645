//! What has been found of a wrong answer's cause.

use crate::phrase::Phrase;
use qipan::scene::diagram::Diagram;

const MOST_LINES: usize = 3;

#[derive(Clone)]
pub struct Cause {
    /// None where it is not known, or an overrun or an overflow has come first.
    pub message: Option<Phrase>,
    /// The nearest first.
    pub lines: Vec<u32>,
    /// Where stepping opens.
    pub tick: f64,
    pub diagram: Option<Diagram>,
}

impl Cause {
    pub fn new(message: Phrase, suspects: impl IntoIterator<Item = u32>, tick: f64) -> Cause {
        let mut lines = Vec::new();
        for line in suspects {
            lines.extend((line > 0 && !lines.contains(&line) && lines.len() < MOST_LINES).then_some(line));
        }
        Cause { message: Some(message), lines, tick, diagram: None }
    }

    pub fn unknown(tick: f64) -> Cause {
        Cause { message: None, lines: Vec::new(), tick, diagram: None }
    }

    /// The same with a sentence before it, and a picture.
    pub fn after(self, lead: Phrase, diagram: Diagram) -> Cause {
        Cause { message: self.message.map(|message| lead.then(&message)), diagram: Some(diagram), ..self }
    }
}
