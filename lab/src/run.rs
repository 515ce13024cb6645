//! What a program did on one input, in the terms of its source.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Serialize, Deserialize)]
pub struct Run {
    #[serde(with = "serde_bytes")]
    pub output: Vec<u8>,
    pub errors: String,
    pub ending: Ending,
    /// The first of each kind, in order.
    pub incidents: Vec<Incident>,
    pub last: Place,
    /// Whether it asked for any input.
    pub has_read: bool,
    /// The global numbers that are 0 at its end.
    pub zero_globals: Vec<String>,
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
    /// The browser allows no deeper recursion.
    TooDeep,
    /// The locals of its calls have filled its own stack.
    StackFull,
    OutOfMemory,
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
#[derive(Serialize, Deserialize)]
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
}

impl IncidentKind {
    pub fn of(number: usize) -> IncidentKind {
        use IncidentKind::*;
        // A wild pointer may have spoiled it.
        *[Overrun, Overflow, Division, NoReturn, BadIndex, Misuse, Assertion].get(number).unwrap_or(&Misuse)
    }

    /// Whether a run goes on after it.
    pub fn is_survived(self) -> bool {
        matches!(self, IncidentKind::Overrun | IncidentKind::Overflow)
    }
}

impl Place {
    /// The running line, or 0 outside the program's own code.
    pub fn line(&self) -> u32 {
        self.stack.first().map_or(0, |call| call.line)
    }
}
