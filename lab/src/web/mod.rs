//! What JavaScript calls. Commands, snapshots, jobs and replies cross as JSON.

mod host;
#[cfg(not(feature = "lessons"))]
mod lab;
#[cfg(feature = "lessons")]
mod lessons;
