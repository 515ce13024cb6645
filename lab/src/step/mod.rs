//! Steps through one run of a program. No run is recorded: step k is a run of k ticks, and where that is long, the
//! steps round it are kept too.

pub mod board;
mod offscreen;
pub mod overview;
pub mod paused;
pub mod picture;
mod pointers;
mod present;
mod printed;
mod sentence;
pub mod shown;
mod state;
pub mod stepper;
mod survey;
mod tree;
mod variables;
pub mod watch;
pub mod wish;
mod writes;
