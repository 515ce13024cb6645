//! A program's memory: its stack, then the record of its calls as lab/kit/frames.c lays it out, then its globals.

pub const MAX_MEGABYTES: u32 = 256;
pub const STACK_MEGABYTES: u32 = 8;
pub const STACK_BYTES: u32 = STACK_MEGABYTES << 20;
pub const GLOBALS: u32 = 16 << 20;
/// The record is not the program's, so it has that much more.
pub const MAX_MEMORY: u32 = (MAX_MEGABYTES << 20) + GLOBALS - STACK_BYTES;

/// What a function's variables hold until they are set. No program means it: it is no address, and each of its bytes is
/// true as a `bool`, is not −1, and is in no UTF-8 text.
pub const UNSET: i32 = 0xfdfb_f9f7_u32 as i32;

/// More than any browser's own stack holds.
pub const MAX_DEPTH: u32 = 50_000;
pub const KEPT_ARGUMENTS: usize = 4;
pub const KEPT_LOCALS: usize = 5;
/// So many of the last calls are kept at each depth. Depths that are `LEVELS` apart share their places.
pub const KEPT_CALLS: u32 = 32;
pub const LEVELS: u32 = 512;
pub const FUNCTIONS: u32 = 1024;
pub const MOST_USES: u32 = 256;

pub const CALL_BYTES: usize = 56;
pub const FRAME_BYTES: u32 = 88;
pub const PAST_CALL_BYTES: u32 = 80;

/// The addresses of the record's parts. An overrun of an array in `main` ends in the gap before the first.
pub const FRAMES: u32 = STACK_BYTES + (1 << 18);
/// A word for each [use](super::uses) of the library, which is 1 once that has run.
pub const USES: u32 = FRAMES - 4 * MOST_USES;
pub const PAST_CALLS: u32 = FRAMES + MAX_DEPTH * FRAME_BYTES;
pub const VARIES: u32 = PAST_CALLS + LEVELS * (KEPT_CALLS * PAST_CALL_BYTES + 4);

pub const LOG: u32 = 0xf8_0000;

/// Where a call's fields are. Those from `ENTERED` on are written only while stepping.
pub const FUNCTION: u32 = 0;
pub const CALLERS_LINE: u32 = 4;
pub const ARGUMENTS: u32 = 8;
pub const ENTERED: u32 = 40;
pub const TIMES: u32 = 48;
pub const CALLS_MADE: u32 = 52;
/// After those, a frame's.
pub const PLACE: u32 = 56;
pub const LOCALS: u32 = 60;
/// After those, a past call's.
pub const CALLER_ENTERED: u32 = 56;
pub const RETURNED: u32 = 64;
pub const RESULT: u32 = 72;
