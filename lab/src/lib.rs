//! Builds, runs, explains and steps through a learner's C or C++ program. The same wasm module runs twice: in the
//! page it is the [`store`], which owns the lab's state, and in a worker it is the [`worker`], which does the store's
//! jobs. JavaScript supplies only clang and a way to run a module.

mod build;
mod cause;
mod cause_kind;
mod diagnose;
mod examine;
mod history;
pub mod host;
pub mod job;
pub mod lesson;
mod program;
mod result;
mod run;
mod source;
mod step;
pub mod store;
mod task;
mod trace;
#[cfg(target_arch = "wasm32")]
mod web;
pub mod worker;

use qipan::phrase;
