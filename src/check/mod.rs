//! Judges a program's output by the rules, and finds its first fault.

mod replay;

pub use replay::{KnightFault, KnightReplay, MAX_REPLAYED_ROUTES, OnLine, Replay, StonesFault, StonesReplay};
