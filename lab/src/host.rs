//! What JavaScript does for the worker: it calls clang, and runs a module.

use crate::build::clang::{Compilation, CompilerOutput};
use crate::trace::execution::{Breakpoint, Execution, Pause, RunRequest};
use crate::trace::memory::Fetch;

/// Looks at a paused program, and says when to pause next; or with none, ends the run.
pub type OnPause<'a> = &'a mut dyn FnMut(Pause, Fetch) -> Option<Breakpoint>;

#[expect(async_fn_in_trait, reason = "there is one thread")]
pub trait Host {
    type Module;

    fn compile(&self, compilation: &Compilation) -> CompilerOutput;

    fn load(&self, wasm: &[u8]) -> Self::Module;

    /// Only a module that ticks ever pauses.
    async fn run(
        &self,
        module: &Self::Module,
        request: &RunRequest<'_>,
        first: Breakpoint,
        paused: OnPause<'_>,
    ) -> Execution;

    /// A long run has come to this tick.
    fn progress(&self, tick: f64);
}
