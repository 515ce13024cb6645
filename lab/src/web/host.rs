//! What JavaScript does for Rust, and how values cross.

use crate::build::clang::{Compilation, CompilerOutput};
use crate::host::{Host, OnPause};
use crate::trace::execution::{Breakpoint, Execution, RunRequest};
use js_sys::Promise;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type Verdict = "accepted" | "valid" | "format" | "wrong" | "compile-error" | "crashed" | "too-slow" | "risky" | "unjudged";

export interface JsHost {
    compile(compilation: Compilation): CompilerOutput;
    load(wasm: Uint8Array): WebAssembly.Module;
    /** `paused` says when to pause next, or with null ends the run. It lasts only until this call returns. */
    run(
        module: WebAssembly.Module,
        request: RunRequest,
        first: Breakpoint,
        paused: (pause: Pause) => Breakpoint | null,
    ): Promise<Execution>;
    /** As many of some bytes of the paused program's memory as there are. */
    read(start: number, length: number): Uint8Array;
    progress(tick: number): void;
}"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "JsHost")]
    pub type JsHost;

    #[wasm_bindgen(method, js_name = compile)]
    fn js_compile(this: &JsHost, compilation: JsValue) -> JsValue;

    #[wasm_bindgen(method, js_name = load)]
    fn js_load(this: &JsHost, wasm: &[u8]) -> JsValue;

    #[wasm_bindgen(method, js_name = run)]
    fn js_run(
        this: &JsHost,
        module: &JsValue,
        request: JsValue,
        first: JsValue,
        paused: &mut dyn FnMut(JsValue) -> JsValue,
    ) -> Promise;

    #[wasm_bindgen(method)]
    fn read(this: &JsHost, start: u32, length: u32) -> Vec<u8>;

    #[wasm_bindgen(method, js_name = progress)]
    fn js_progress(this: &JsHost, tick: f64);
}

#[wasm_bindgen(start)]
fn log_panics() {
    console_error_panic_hook::set_once();
}

pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).expect("it has no map")
}

fn from_js<T: DeserializeOwned>(value: JsValue) -> T {
    serde_wasm_bindgen::from_value(value).expect("TypeScript has checked the type")
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("its keys are text")
}

impl Host for JsHost {
    type Module = JsValue;

    fn compile(&self, compilation: &Compilation) -> CompilerOutput {
        from_js(self.js_compile(to_js(compilation)))
    }

    fn load(&self, wasm: &[u8]) -> JsValue {
        self.js_load(wasm)
    }

    async fn run(
        &self,
        module: &JsValue,
        request: &RunRequest<'_>,
        first: Breakpoint,
        paused: OnPause<'_>,
    ) -> Execution {
        let ended = self.js_run(module, to_js(request), to_js(&first), &mut |pause| {
            to_js(&paused(from_js(pause), &|start, length| self.read(start, length)))
        });
        from_js(JsFuture::from(ended).await.unwrap_or_else(|thrown| wasm_bindgen::throw_val(thrown)))
    }

    fn progress(&self, tick: f64) {
        self.js_progress(tick);
    }
}
