//! The lab's worker and its store.

use super::host::{JsHost, to_js, to_json};
use crate::store::intake;
use crate::store::state::Store;
use crate::worker::Worker;
use js_sys::Function;
use qipan::Lang;
use wasm_bindgen::prelude::*;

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

/// The `Intake` of a list of paths, each with its bytes.
#[wasm_bindgen(js_name = sortFiles)]
pub fn sort_files(listing: &str, are_tests: bool) -> Result<String, JsError> {
    Ok(to_json(&intake::sort(&serde_json::from_str::<Vec<_>>(listing)?, are_tests)))
}

#[wasm_bindgen]
pub struct LabStore(Store);

#[wasm_bindgen]
impl LabStore {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "(key: string) => string | undefined")] stored: &Function,
        session: Option<String>,
        heading: Option<String>,
        data: Option<String>,
    ) -> LabStore {
        let stored = |key: &str| stored.call1(&JsValue::NULL, &key.into()).ok()?.as_string();
        let own = heading.as_deref().zip(data.as_deref()).map(<[_; 2]>::from);
        LabStore(Store::restore(&stored, own, session.as_deref()))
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
        self.0.serial()
    }

    pub fn job(&self) -> Option<String> {
        self.0.job().map(|job| to_json(&job))
    }

    pub fn reply(&mut self, serial: u32, reply: &str) -> Result<(), JsError> {
        self.0.reply(serial, serde_json::from_str(reply)?);
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "[key: string, draft: string][]")]
    pub fn unsaved(&mut self) -> JsValue {
        to_js(&self.0.unsaved())
    }

    #[wasm_bindgen(js_name = unsavedProblem, unchecked_return_type = "[heading?: string | null, data?: string | null]")]
    pub fn unsaved_problem(&mut self) -> JsValue {
        to_js(&self.0.unsaved_problem())
    }

    #[wasm_bindgen(js_name = problemFiles, unchecked_return_type = "[name: string, text: string][]")]
    pub fn problem_files(&self, has_model: bool) -> JsValue {
        to_js(&self.0.problem_files(has_model))
    }

    /// A `Sent`.
    #[wasm_bindgen(js_name = toSend)]
    pub fn to_send(&self) -> String {
        to_json(&self.0.to_send())
    }

    pub fn session(&self) -> String {
        self.0.session()
    }
}
