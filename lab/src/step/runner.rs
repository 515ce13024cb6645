//! Runs the module that ticks, through the worker.

use crate::trace::execution::{Errand, Execution, Pause, Wake};
use crate::trace::value::Memory;
use crate::web::to_js;
use wasm_bindgen::prelude::*;

/// About a tenth of a second.
const TICKS_PER_REPORT: f64 = 20e6;

#[wasm_bindgen(typescript_custom_section)]
const RUNNER: &str = "export interface Runner {
    /** `paused` says when to pause next, or with null ends the run. */
    run(errand: Errand, wake: Wake, paused: (pause: Pause) => Wake | null): Execution;
    /** As many of some bytes of the paused program's memory as there are. */
    read(start: number, length: number): Uint8Array;
    /** A long run has come so far. */
    progress(tick: number): void;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Runner")]
    pub type Runner;

    #[wasm_bindgen(method)]
    fn run(
        this: &Runner,
        errand: JsValue,
        wake: JsValue,
        paused: &mut dyn FnMut(JsValue) -> JsValue,
    ) -> JsValue;

    #[wasm_bindgen(method)]
    fn read(this: &Runner, start: u32, length: u32) -> Vec<u8>;

    #[wasm_bindgen(method)]
    fn progress(this: &Runner, tick: f64);
}

impl Runner {
    /// Runs until `wake`. Then `paused` looks, and says when to pause next; or with none, ends the run.
    pub fn follow(
        &self,
        errand: &Errand,
        mut wake: Wake,
        mut paused: impl FnMut(Pause, &Memory) -> Option<Wake>,
    ) -> Execution {
        let checked = "TypeScript has checked the type";
        let or_to_report =
            |wake: Wake, tick: f64| Wake { tick: wake.tick.min(tick + TICKS_PER_REPORT), ..wake };
        let first = to_js(&or_to_report(wake, 0.0));
        let run = self.run(to_js(errand), first, &mut |pause| {
            let pause: Pause = serde_wasm_bindgen::from_value(pause).expect(checked);
            if wake.is_met_by(&pause) {
                let Some(next) = paused(pause, &Memory::new(|start, length| self.read(start, length))) else {
                    return JsValue::NULL;
                };
                wake = next;
            } else {
                self.progress(pause.tick);
            }
            to_js(&or_to_report(wake, pause.tick))
        });
        serde_wasm_bindgen::from_value(run).expect(checked)
    }

    /// A run with no pause.
    pub fn finish(&self, errand: &Errand) -> Execution {
        self.follow(errand, Wake::NEVER, |_, _| None)
    }
}
