//! What JavaScript calls. Commands, snapshots, jobs and replies cross as JSON.

use crate::build::clang::{Compilation, CompilerOutput};
use crate::host::{Host, OnPause};
use crate::store::state::Store;
use crate::trace::execution::{Breakpoint, Execution, RunRequest};
use crate::worker::Worker;
use js_sys::{Function, Promise};
use qipan::Lang;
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

fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).expect("it has no map")
}

fn from_js<T: DeserializeOwned>(value: JsValue) -> T {
    serde_wasm_bindgen::from_value(value).expect("TypeScript has checked the type")
}

fn to_json(value: &impl Serialize) -> String {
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

#[wasm_bindgen]
pub struct LabWorker(Worker<JsHost>);

#[wasm_bindgen]
impl LabWorker {
    #[wasm_bindgen(constructor)]
    pub fn new(host: JsHost) -> LabWorker {
        LabWorker(Worker::new(host))
    }

    /// The reply to a job. It takes one at a time.
    pub async fn serve(&mut self, job: String) -> Result<String, JsError> {
        let reply = self.0.serve(&serde_json::from_str(&job)?).await;
        Ok(to_json(&reply.map_err(|error| JsError::new(&error.to_string()))?))
    }

    /// These two give runs of the last program, as the diagnoses' tests save them.
    pub async fn examine(&self, test: String) -> Result<String, JsError> {
        Ok(to_json(&self.0.examine(&serde_json::from_str(&test)?).await))
    }

    pub async fn run(&self, input: String, most_output: usize) -> String {
        to_json(&self.0.run(&input, most_output).await)
    }
}

#[wasm_bindgen]
pub struct LabStore(Store);

#[wasm_bindgen]
impl LabStore {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "(key: string) => string | undefined")] stored: &Function,
        session: Option<String>,
    ) -> LabStore {
        let stored = |key: &str| stored.call1(&JsValue::NULL, &key.into()).ok()?.as_string();
        LabStore(Store::restore(&stored, session.as_deref()))
    }

    pub fn send(&mut self, command: &str) -> Result<(), JsError> {
        self.0.send(serde_json::from_str(command)?);
        Ok(())
    }

    pub fn snapshot(&self, lang: &str) -> String {
        to_json(&self.0.snapshot(Lang::of_locale(lang)))
    }

    /// That of the job in hand.
    pub fn serial(&self) -> Option<u32> {
        self.0.job().map(|(serial, _)| serial)
    }

    pub fn job(&self) -> Option<String> {
        self.0.job().map(|(_, job)| to_json(job))
    }

    pub fn reply(&mut self, serial: u32, reply: &str) -> Result<(), JsError> {
        self.0.reply(serial, serde_json::from_str(reply)?);
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "[key: string, draft: string][]")]
    pub fn unsaved(&mut self) -> JsValue {
        to_js(&self.0.unsaved())
    }

    pub fn session(&self) -> String {
        self.0.session()
    }
}
