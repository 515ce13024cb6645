//! One run, as the worker asks for it and tells of it.

use super::debug::DebugInfo;
use super::instrument::{FRAME_BYTES, KEPT_ARGUMENTS};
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
}

/// A call on the stack.
#[derive(Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Call {
    pub name: String,
    /// Its name with its arguments, as far as those are whole numbers.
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
        let call = |frame: &[u8]| {
            let word = |index: usize| i64::from_le_bytes(std::array::from_fn(|byte| frame[8 * index + byte]));
            let (mark, callers_line) = (word(0) as i32, (word(0) >> 32) as u32);
            let function = info.functions.get(mark.max(!mark) as usize)?;
            let argument =
                |(index, numeric): (usize, &bool)| match *numeric && mark >= 0 && index < KEPT_ARGUMENTS {
                    true => word(1 + index).to_string(),
                    false => "…".into(),
                };
            let arguments: Vec<String> = function.numeric.iter().enumerate().map(argument).collect();
            let label = format!("{}({})", function.name, arguments.join(", "));
            Some(Call {
                name: function.name.clone(),
                label,
                line: std::mem::replace(&mut line, callers_line),
            })
        };
        self.frames.chunks_exact(FRAME_BYTES).rev().filter_map(call).collect()
    }
}
