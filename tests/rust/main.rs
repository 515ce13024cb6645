//! The crate's tests, as one program so that it links once.

mod knight;
mod options;
mod oracle;
mod stones;
mod support;
