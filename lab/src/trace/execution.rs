//! One run, as the worker asks for it and tells of it.

use super::debug::DebugInfo;
use super::frames::{FRAME_BYTES, Frame};
use super::ticker::Event;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Errand {
    pub input: String,
    /// The run is stopped as it prints a byte past these.
    pub most_output: usize,
    /// The addresses of the 32-bit numbers to read at the end.
    pub watched: Vec<u32>,
    /// For how many of the first bytes of the output the tick is noted.
    pub timed_bytes: usize,
}

/// When a module that ticks is to pause: from a tick on, with no more than so much on its stack, or on a line.
#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Wake {
    pub tick: f64,
    pub stack_bytes: usize,
    pub line: u32,
}

/// Where it has paused.
#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Pause {
    pub tick: f64,
    pub stack_bytes: usize,
    pub line: u32,
    event: usize,
}

impl Wake {
    pub const NEVER: Wake = Wake::at(f64::MAX);

    pub const fn at(tick: f64) -> Wake {
        Wake { tick, stack_bytes: 0, line: 0 }
    }

    pub fn is_met_by(&self, pause: &Pause) -> bool {
        pause.tick >= self.tick || pause.stack_bytes <= self.stack_bytes || pause.line == self.line
    }
}

impl Pause {
    pub fn event(&self) -> Event {
        Event::ALL[self.event]
    }

    pub fn depth(&self) -> usize {
        self.stack_bytes / FRAME_BYTES
    }
}

/// Where a run was.
#[derive(Clone, Deserialize, Tsify)]
pub struct Moment {
    pub line: u32,
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    pub frames: Vec<u8>,
    /// How many bytes it had printed.
    pub printed: usize,
    /// Its last tick, or -1.
    pub tick: f64,
}

/// What lab/kit/support.c reports, in its order.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Overrun,
    Overflow,
    Division,
    NoReturn,
    BadIndex,
    Misuse,
    Assertion,
}

#[derive(Clone, Deserialize, Tsify)]
pub struct Incident {
    kind: usize,
    /// Its place, or 0 where that is the moment's.
    pub line: u32,
    pub column: u32,
    /// A type's name, or a message.
    pub text: String,
    pub value: f64,
    pub size: f64,
    pub moment: Moment,
}

impl Incident {
    pub fn kind(&self) -> Kind {
        use Kind::*;
        // A wild pointer may have spoiled it.
        *[Overrun, Overflow, Division, NoReturn, BadIndex, Misuse, Assertion]
            .get(self.kind)
            .unwrap_or(&Misuse)
    }
}

#[derive(Clone, Copy, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Ending {
    Exited(i32),
    Trapped,
    /// The browser's own stack is full.
    TooDeep,
    Stopped,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Execution {
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    pub output: Vec<u8>,
    pub ending: Ending,
    /// The first of each kind, in order.
    pub incidents: Vec<Incident>,
    pub last: Moment,
    pub steps_left: i32,
    pub memory_bytes: u32,
    pub watched: Vec<i32>,
    /// The tick of each timed byte of the output.
    pub printed_at: Vec<f64>,
}

/// A call on the stack.
#[derive(Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Call {
    pub name: String,
    /// Its name with its arguments, as far as those are kept.
    pub label: String,
    /// The line that it has come to.
    pub line: u32,
}

impl Moment {
    pub fn depth(&self) -> usize {
        self.frames.len() / FRAME_BYTES
    }

    /// The calls, the innermost first.
    pub fn stack(&self, info: &DebugInfo) -> Vec<Call> {
        let mut line = self.line;
        let call = |bytes: &[u8]| {
            let frame = Frame(bytes.try_into().ok()?);
            let function = frame.function(info)?;
            let line = std::mem::replace(&mut line, frame.callers_line());
            Some(Call { name: function.name.clone(), label: frame.label(function), line })
        };
        self.frames.chunks_exact(FRAME_BYTES).rev().filter_map(call).collect()
    }
}
