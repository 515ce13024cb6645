//! The lab's worker and its store.

use super::host::{JsHost, to_js, to_json};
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
