//! What a program did on one input, in the terms of its source.

use crate::trace::execution::{Closed, Opened};
use crate::trace::uses::Use;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Serialize, Deserialize)]
pub struct Run {
    #[serde(with = "serde_bytes")]
    pub output: Vec<u8>,
    pub errors: String,
    pub ending: Ending,
    /// The first of each kind, in order.
    pub incidents: Vec<Incident>,
    pub last: Place,
    /// How many of the calls in progress then were the same as the last, arguments and all.
    pub repeats: usize,
    pub steps: i32,
    /// Whether it asked for any input, and whether for more than there is.
    pub has_read: bool,
    pub is_starved: bool,
    /// Those of the library's that it has made, each with its line.
    pub uses: Vec<(Use, u32)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub opened: Vec<Opened>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub closed: Vec<Closed>,
    /// The global numbers that are 0 at its end.
    pub zero_globals: Vec<String>,
}

/// What other runs have shown of one.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Evidence {
    /// Whether it came back to a state that it had been in, and so could never end.
    pub is_endless: bool,
    pub unset: Option<Unset>,
    /// For one that is too deep for the browser: the share of the limit on steps that a smaller input takes.
    pub share_of_smaller: Option<f64>,
}

/// A local whose first contents change what a run does. It has no name where no single one is enough for that.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Unset {
    pub name: Option<(String, u32)>,
    pub is_array: bool,
    pub is_text: bool,
}

/// Runs one program again, since a question about a run is answered by another.
pub trait Runner {
    /// The run is stopped as it prints a byte past `most_output`.
    async fn run(&self, input: &str, most_output: usize) -> Run;
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    Exited(i32),
    TooMuchOutput,
    OutOfSteps,
    /// The same with no optimised module, which alone could tell whether a judge would wait for it.
    Untimed,
    /// The browser allows no deeper recursion.
    TooDeep,
    /// The locals of its calls have filled its own stack.
    StackFull,
    /// It has asked for more than its limit; or for less, which the browser did not have.
    OutOfMemory,
    ShortOfMemory,
    Trapped,
}

/// Where a run was at some moment.
#[derive(Clone, Serialize, Deserialize)]
pub struct Place {
    /// The innermost calls, from the running one outward, and how many there are in all.
    pub stack: Vec<Call>,
    pub depth: usize,
    /// How many bytes it had printed.
    pub printed: usize,
    /// Its last tick, or -1.
    pub tick: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Call {
    pub name: String,
    /// Its name with its arguments, as far as those are kept.
    pub label: String,
    /// The line that it has come to.
    pub line: u32,
}

/// Something that the program's own checks have caught.
#[derive(Clone, Serialize, Deserialize)]
pub struct Incident {
    pub kind: IncidentKind,
    /// Its column on the running line, or 0 where that is not known.
    pub column: u32,
    /// A type's name, or a message.
    pub text: String,
    pub value: f64,
    pub size: f64,
    pub place: Place,
}

/// In the order of lab/kit/support.c.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum IncidentKind {
    Overrun,
    Overflow,
    Division,
    NoReturn,
    BadIndex,
    Misuse,
    Assertion,
    NullPointer,
    Shift,
    /// Of a fraction to a whole type that cannot hold it.
    Cast,
    /// Of a table whose sizes are variables.
    BadRow,
    /// A vector's index that is beyond its length, but not its memory.
    PastEnd,
}

impl IncidentKind {
    pub fn of(number: usize) -> IncidentKind {
        use IncidentKind::*;
        // A wild pointer may have spoiled it.
        *[
            Overrun,
            Overflow,
            Division,
            NoReturn,
            BadIndex,
            Misuse,
            Assertion,
            NullPointer,
            Shift,
            Cast,
            BadRow,
            PastEnd,
        ]
        .get(number)
        .unwrap_or(&Misuse)
    }

    /// Whether a run goes on after it.
    pub fn is_survived(self) -> bool {
        use IncidentKind::*;
        matches!(self, Overrun | Overflow | Shift | Cast | BadRow | PastEnd)
    }
}

impl Place {
    /// The running line, or 0 outside the program's own code.
    pub fn line(&self) -> u32 {
        self.stack.first().map_or(0, |call| call.line)
    }
}
