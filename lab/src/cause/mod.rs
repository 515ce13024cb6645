//! Finds the first moment at which a run parts from its problem's rules. Every sentence is of what the run did.

mod blame;
mod condition;
mod filled;
pub mod found;
mod illegal;
mod inquiry;
mod left_out;
mod miscount;
mod moves;
mod printing;
mod queue;
mod search;
mod stones;
pub mod study;
mod table;
mod tally;
