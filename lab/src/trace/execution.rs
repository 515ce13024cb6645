//! One run of a module, as it is asked of JavaScript and told by it.

use super::layout::{FRAME_BYTES, FRAMES, MAX_DEPTH};
use super::log::LogRequest;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RunRequest<'a> {
    pub input: &'a str,
    /// The run is stopped as it prints a byte past these. Of standard error, the bytes past its own are dropped.
    pub most_output: usize,
    pub most_errors: usize,
    /// For how many of the first bytes of each the tick is noted.
    pub timed_bytes: usize,
    /// The addresses of the 32-bit numbers to read at the end.
    pub watched: Vec<u32>,
    /// Where the frames are, and how many bytes of them it may have.
    pub frames: u32,
    pub most_stack_bytes: u32,
    pub most_steps: i32,
    /// An optimised module counts so much work for each of those.
    pub work_per_step: f64,
    pub filling: Filling,
    /// If the run traps, its memory from this address on is hashed.
    pub hashed_from: Option<u32>,
    /// For a module that logs.
    pub log: Option<LogRequest>,
}

/// Some locals that are to start with another byte than the usual filling.
#[derive(Clone, Copy, Default, Serialize, Tsify)]
pub struct Filling {
    /// Which room on the stack: [`Filling::ALL`], [that of a function](Filling::of_function) or
    /// [of an array whose size is a variable](Filling::of_line). With 0 there is none.
    pub room: i32,
    /// The part of it, which ends with the room at the latest.
    pub offset: u32,
    pub bytes: u32,
    pub byte: u8,
}

impl Filling {
    pub const ALL: i32 = i32::MAX;

    pub fn of_function(index: usize) -> i32 {
        index as i32 + 1
    }

    pub fn of_line(line: u32) -> i32 {
        -(line as i32)
    }
}

/// A step is a call, or a turn of a loop. In an optimised module it is so many simple instructions.
pub const MAX_STEPS: i32 = 400_000_000;
const WORK_PER_STEP: f64 = 27.0;

/// The most of an output, or of standard error, that is shown.
pub const SHOWN_BYTES: usize = 60_000;

impl RunRequest<'_> {
    pub fn new(input: &str, most_output: usize, watched: Vec<u32>) -> RunRequest<'_> {
        let most_stack_bytes = MAX_DEPTH * FRAME_BYTES;
        RunRequest {
            input,
            most_output,
            most_errors: SHOWN_BYTES,
            timed_bytes: 0,
            watched,
            frames: FRAMES,
            most_stack_bytes,
            most_steps: MAX_STEPS,
            work_per_step: WORK_PER_STEP,
            filling: Filling::default(),
            hashed_from: None,
            log: None,
        }
    }
}

/// When a module that ticks is to pause: from a tick on, with no more than so much on its stack, or on a line.
#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Breakpoint {
    pub tick: f64,
    pub stack_bytes: u32,
    pub line: u32,
}

/// What a tick is of.
#[derive(Clone, Copy, PartialEq)]
pub enum Event {
    Call,
    Line,
    Return,
}

/// Where it has paused.
#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Pause {
    pub tick: f64,
    pub stack_bytes: u32,
    pub line: u32,
    event: usize,
}

impl Breakpoint {
    pub const NEVER: Breakpoint = Breakpoint::at(f64::MAX);

    pub const fn at(tick: f64) -> Breakpoint {
        Breakpoint { tick, stack_bytes: 0, line: 0 }
    }

    pub fn is_met_by(&self, pause: &Pause) -> bool {
        pause.tick >= self.tick || pause.stack_bytes <= self.stack_bytes || pause.line == self.line
    }
}

impl Pause {
    pub fn event(&self) -> Event {
        [Event::Call, Event::Line, Event::Return][self.event]
    }

    /// Whether it is of no tick, but for the log to be read.
    pub fn is_for_log(&self) -> bool {
        self.event == 3
    }

    pub fn depth(&self) -> usize {
        (self.stack_bytes / FRAME_BYTES) as usize
    }
}

/// Where a run was.
#[derive(Deserialize, Tsify)]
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

/// What a check in lab/kit/support.c has reported.
#[derive(Deserialize, Tsify)]
pub struct FailedCheck {
    pub kind: usize,
    /// Its place, or 0 where that is the moment's.
    pub line: u32,
    pub column: u32,
    /// A type's name, or a message.
    pub text: String,
    pub value: f64,
    pub size: f64,
    pub moment: Moment,
}

/// A file that the program has opened.
#[derive(Clone, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Opened {
    pub name: String,
    pub mode: String,
    /// The standard stream that `freopen` was given.
    pub stream: Option<u32>,
    /// Whether that had been used already.
    pub is_late: bool,
}

/// A standard stream that the program has closed.
#[derive(Clone, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Closed {
    pub stream: u32,
    pub line: u32,
    /// Whether `cout` had printed something since it was last flushed.
    pub is_unflushed: bool,
    pub is_used_after: bool,
}

#[derive(Clone, Copy, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Halt {
    Exited(i32),
    Trapped,
    /// The browser's own stack is full.
    TooDeep,
    /// The browser has no memory to start it in.
    NoMemory,
    /// At the most output, or at a pause.
    Stopped,
}

/// What was written to standard output or standard error, with the tick of each timed byte.
#[derive(Deserialize, Tsify)]
pub struct Written {
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    pub bytes: Vec<u8>,
    pub ticks: Vec<f64>,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Execution {
    pub output: Written,
    pub errors: Written,
    pub halt: Halt,
    /// The first of each kind, in order.
    pub failed_checks: Vec<FailedCheck>,
    pub opened: Vec<Opened>,
    pub closed: Vec<Closed>,
    pub last: Moment,
    /// Whether it asked for any input, and whether for more than there is.
    pub has_read: bool,
    pub is_starved: bool,
    pub steps_left: i32,
    /// The size that its memory could not grow to, in pages; or 0.
    pub refused_pages: u32,
    pub hash: u32,
    pub stack_pointer: u32,
    pub watched: Vec<i32>,
    /// The entries of its log that no pause has read.
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    pub log: Vec<u8>,
}
