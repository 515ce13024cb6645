//! What has been found of a wrong answer's cause.

use crate::cause_kind::CauseKind;
use crate::phrase::Phrase;
use qipan::scene::diagram::Diagram;

const MOST_LINES: usize = 3;

#[derive(Clone)]
pub struct Cause {
    /// None where it is not known, or an overrun or an overflow has come first.
    pub message: Option<Phrase>,
    pub kind: Option<CauseKind>,
    /// The nearest first.
    pub lines: Vec<u32>,
    /// Where stepping opens.
    pub tick: f64,
    pub diagram: Option<Diagram>,
}

impl Cause {
    pub fn new(
        kind: CauseKind,
        message: Phrase,
        suspects: impl IntoIterator<Item = u32>,
        tick: f64,
    ) -> Cause {
        Cause { message: Some(message), kind: Some(kind), ..Cause::untold(suspects, tick) }
    }

    /// One that has no words of its own.
    pub fn untold(suspects: impl IntoIterator<Item = u32>, tick: f64) -> Cause {
        let mut lines = Vec::new();
        for line in suspects {
            lines.extend((line > 0 && !lines.contains(&line) && lines.len() < MOST_LINES).then_some(line));
        }
        Cause { message: None, kind: None, lines, tick, diagram: None }
    }

    /// The same with a sentence before it, and a picture.
    pub fn after(self, lead: Phrase, diagram: Diagram) -> Cause {
        Cause { message: self.message.map(|message| lead.then(&message)), diagram: Some(diagram), ..self }
    }
}
