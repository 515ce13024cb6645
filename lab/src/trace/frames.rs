//! The calls that an instrumented program keeps a record of.

use super::debug::{DebugInfo, Function};
use super::layout::*;
use super::memory::Memory;
use super::types::{Type, TypeId};
use super::value::Value;
use super::word;

/// What is kept of any call, whether it is running or has returned.
#[derive(Clone, Copy)]
pub struct Call(pub [u8; CALL_BYTES]);

/// A call on the stack of a paused program.
pub struct Frame {
    pub call: Call,
    /// The address of the row that it has come to.
    pub place: u64,
    pub locals: [u32; KEPT_LOCALS],
}

/// One of the last calls at some depth.
pub struct PastCall {
    pub call: Call,
    pub caller_entered: f64,
    /// The word that it returned, once it has.
    pub result: Option<[u8; 8]>,
}

fn field<const SIZE: usize>(bytes: &[u8], at: u32) -> [u8; SIZE] {
    std::array::from_fn(|byte| bytes[at as usize + byte])
}

impl Call {
    fn word(&self, at: u32) -> u32 {
        u32::from_le_bytes(field(&self.0, at))
    }

    /// Its function's index, which is stored inverted where the arguments could not be kept.
    pub fn function_index(&self) -> usize {
        let stored = self.word(FUNCTION) as i32;
        stored.max(!stored) as usize
    }

    /// None where a wild pointer has spoiled the record.
    pub fn function<'a>(&self, info: &'a DebugInfo) -> Option<&'a Function> {
        info.functions.get(self.function_index())
    }

    pub fn callers_line(&self) -> u32 {
        self.word(CALLERS_LINE)
    }

    /// The tick that made the call.
    pub fn entered(&self) -> f64 {
        f64::from_le_bytes(field(&self.0, ENTERED))
    }

    pub fn calls_made(&self) -> usize {
        self.word(CALLS_MADE) as usize
    }

    /// Whether it is of the same function as another, with the same kept arguments.
    pub fn is_like(&self, other: &Call) -> bool {
        let arguments = ARGUMENTS as usize..ENTERED as usize;
        self.word(FUNCTION) == other.word(FUNCTION) && self.0[arguments.clone()] == other.0[arguments]
    }

    fn keeps(&self, argument: usize) -> bool {
        self.word(FUNCTION) as i32 >= 0 && argument < KEPT_ARGUMENTS
    }

    /// How many calls like it the run has made, where its kept arguments are enough to tell.
    pub fn times(&self, info: &DebugInfo) -> Option<u32> {
        let (parameters, types) = (&self.function(info)?.parameters, &info.types);
        let is_told = |(index, kind): (usize, &Option<TypeId>)| {
            let is_address = |kind| matches!(types[kind], Type::Pointer(_) | Type::Reference(_));
            self.keeps(index) && kind.is_none_or(|kind| types.fits_a_word(kind) || is_address(kind))
        };
        let has_values = parameters.iter().flatten().any(|kind| types.fits_a_word(*kind));
        (has_values && parameters.iter().enumerate().all(is_told)).then(|| self.word(TIMES))
    }

    /// An argument as it was passed, if that is kept.
    pub fn argument(&self, info: &DebugInfo, index: usize) -> Option<Value> {
        let kind = info.types.kept((*self.function(info)?.parameters.get(index)?)?)?;
        self.keeps(index).then(|| word::read(&info.types, kind, field(&self.0, ARGUMENTS + 8 * index as u32)))
    }

    /// Its function's name with the arguments as they were passed. `name_of` may know what is at an address.
    pub fn label(&self, info: &DebugInfo, name_of: impl Fn(u32, TypeId) -> Option<String>) -> String {
        let Some(function) = self.function(info) else { return "…".into() };
        let argument = |index: usize, kind: TypeId| {
            let at = self.keeps(index).then_some(ARGUMENTS + 8 * index as u32)?;
            match info.types[kind] {
                Type::Pointer(_) if self.word(at) == 0 => Some("NULL".into()),
                Type::Pointer(target) => name_of(self.word(at), target),
                _ => Some(self.argument(info, index)?.brief()),
            }
        };
        let written =
            function.parameters.iter().enumerate().filter_map(|(index, kind)| Some((index, (*kind)?)));
        let arguments = written.map(|(index, kind)| argument(index, kind).unwrap_or("…".into()));
        format!("{}({})", function.name, Vec::from_iter(arguments).join(", "))
    }
}

impl Frame {
    /// The frame with `depth` others outside it.
    pub fn at(memory: &Memory, depth: usize) -> Frame {
        const SIZE: usize = FRAME_BYTES as usize;
        let bytes = memory.bytes::<SIZE>(FRAMES + depth as u32 * FRAME_BYTES).unwrap_or([0; SIZE]);
        let word = |at| u32::from_le_bytes(field(&bytes, at));
        let locals = std::array::from_fn(|index| word(LOCALS + 4 * index as u32));
        Frame { call: Call(field(&bytes, 0)), place: word(PLACE).into(), locals }
    }
}

impl PastCall {
    /// The last calls that had `depth` others outside them, in order. Some may be of another depth, or empty.
    pub fn all_at(memory: &Memory, depth: usize) -> Vec<PastCall> {
        let first = PAST_CALLS + depth as u32 % LEVELS * KEPT_CALLS * PAST_CALL_BYTES;
        let read = |index| {
            let bytes = memory.bytes::<{ PAST_CALL_BYTES as usize }>(first + index * PAST_CALL_BYTES)?;
            let tick = |at| f64::from_le_bytes(field(&bytes, at));
            let result = (tick(RETURNED) > 0.0).then(|| field(&bytes, RESULT));
            Some(PastCall { call: Call(field(&bytes, 0)), caller_entered: tick(CALLER_ENTERED), result })
        };
        let mut all: Vec<_> =
            (0..KEPT_CALLS).filter_map(read).filter(|past| past.call.entered() > 0.0).collect();
        all.sort_by(|one, other| one.call.entered().total_cmp(&other.call.entered()));
        all
    }

    /// What it returned, where that is kept.
    pub fn returned(&self, info: &DebugInfo) -> Option<String> {
        let kind = self.call.function(info)?.result;
        let word = self.result?;
        match info.types[kind] {
            Type::Truth => Some((word[0] & 1 == 1).to_string()),
            Type::Pointer(_) => Some(word::read(&info.types, kind, word).brief()),
            Type::Opaque { size: 0, .. } => None,
            _ if info.types.kept(kind) == Some(kind) => Some(word::read(&info.types, kind, word).brief()),
            _ => Some("…".into()),
        }
    }
}

/// The address of the word that says whether equal arguments have led a function to unequal work.
pub fn varies_at(function: usize) -> u32 {
    VARIES + 4 * (function as u32 % FUNCTIONS)
}
