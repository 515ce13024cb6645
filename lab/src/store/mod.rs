//! The one owner of the lab's state. It takes a [`Command`](command::Command) or a worker's reply, and gives a
//! snapshot and the job that it wants done. That job follows from the state, so no flag says that the lab is busy.

mod class;
mod class_table;
pub mod command;
mod csv;
mod draft;
mod guest;
pub mod intake;
mod jobs;
mod judging;
mod own;
mod own_commands;
mod pasted;
mod saved;
mod send;
mod snapshot;
pub mod state;
mod stepping;
mod stress;
#[cfg(test)]
mod tests;
mod viewing;
