//! The call stack that an instrumented program keeps, as lab/kit/frames.c lays it out.

use super::debug::{DebugInfo, Function};
use super::types::Type;
use super::value::{Memory, Peek};

/// A browser's own stack holds a few times as many calls, and a right program needs about 100.
pub const MAX_DEPTH: usize = 2000;
pub const KEPT_ARGUMENTS: usize = 4;
pub const KEPT_LOCALS: usize = 5;
/// How many of the calls that a frame has made are kept.
pub const KEPT_CALLS: usize = 6;
pub const FRAME_BYTES: usize = 80;

/// Where a frame's fields are. Those from `ENTERED` on are written only while stepping.
pub const FUNCTION: usize = 0;
pub const CALLERS_LINE: usize = 4;
pub const ARGUMENTS: usize = 8;
const ENTERED: usize = 40;
const TIMES: usize = 48;
const CALLS_MADE: usize = 52;
pub const PLACE: usize = 56;
pub const LOCALS: usize = 60;

#[derive(Clone, Copy)]
pub struct Frame(pub [u8; FRAME_BYTES]);

impl Frame {
    fn field<const SIZE: usize>(&self, at: usize) -> [u8; SIZE] {
        std::array::from_fn(|byte| self.0[at + byte])
    }

    fn word(&self, at: usize) -> u32 {
        u32::from_le_bytes(self.field(at))
    }

    /// Its function's index, which is stored inverted where the arguments could not be kept.
    pub fn function_index(&self) -> usize {
        let stored = self.word(FUNCTION) as i32;
        stored.max(!stored) as usize
    }

    /// None where a wild pointer has spoiled the frame.
    pub fn function<'a>(&self, info: &'a DebugInfo) -> Option<&'a Function> {
        info.functions.get(self.function_index())
    }

    pub fn callers_line(&self) -> u32 {
        self.word(CALLERS_LINE)
    }

    /// The tick that made the call.
    pub fn entered(&self) -> f64 {
        f64::from_le_bytes(self.field(ENTERED))
    }

    pub fn calls_made(&self) -> usize {
        self.word(CALLS_MADE) as usize
    }

    /// The address of the row that it has come to.
    pub fn place(&self) -> u64 {
        self.word(PLACE).into()
    }

    pub fn local(&self, index: usize) -> u32 {
        self.word(LOCALS + 4 * index)
    }

    fn keeps(&self, argument: usize) -> bool {
        self.word(FUNCTION) as i32 >= 0 && argument < KEPT_ARGUMENTS
    }

    /// How many calls like it the run has made, where its kept arguments are enough to tell.
    pub fn times(&self, function: &Function) -> Option<u32> {
        let is_told = |(index, kind): (usize, &Option<std::rc::Rc<Type>>)| {
            let is_address = |kind: &Type| matches!(kind, Type::Pointer(_) | Type::Reference(_));
            self.keeps(index) && kind.as_deref().is_none_or(|kind| kind.fits_a_word() || is_address(kind))
        };
        let has_values = function.parameters.iter().flatten().any(|kind| kind.fits_a_word());
        (has_values && function.parameters.iter().enumerate().all(is_told)).then(|| self.word(TIMES))
    }

    /// Its function's name with the arguments of the call, as far as those are kept.
    pub fn label(&self, function: &Function) -> String {
        let argument = |index: usize, kind: &Type| match self.keeps(index) && kind.fits_a_word() {
            true => Peek::new(&Memory::of(&self.field::<8>(ARGUMENTS + 8 * index))).glance(kind, 0).brief(),
            false => "…".into(),
        };
        let written = function.parameters.iter().enumerate();
        let arguments: Vec<_> =
            written.filter_map(|(index, kind)| Some(argument(index, kind.as_ref()?))).collect();
        format!("{}({})", function.name, arguments.join(", "))
    }
}

/// The frames of a paused program.
pub struct Frames<'a> {
    pub memory: &'a Memory<'a>,
    pub address: u32,
}

impl Frames<'_> {
    /// The frame with `depth` others outside it.
    pub fn at(&self, depth: usize) -> Frame {
        Frame(self.memory.bytes(self.address + (depth * FRAME_BYTES) as u32).unwrap_or([0; FRAME_BYTES]))
    }

    /// The last calls that this frame has made, in order.
    pub fn made_by(&self, depth: usize) -> Vec<Frame> {
        let made = self.at(depth).calls_made();
        let kept = |call| self.at(MAX_DEPTH + depth * KEPT_CALLS + call % KEPT_CALLS);
        (made.saturating_sub(KEPT_CALLS)..made).map(kept).collect()
    }
}
