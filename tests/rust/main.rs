//! The crate's tests, as one program so that it links once.

mod check;
mod check_console;
mod check_knight;
mod check_program;
mod check_properties;
mod check_stones;
mod cli;
mod figures;
mod knight;
mod options;
mod oracle;
mod problems;
mod stones;
mod support;
