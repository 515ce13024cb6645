//! The lessons' store.

use super::host::{JsHost, to_json};
use crate::lesson::store::Store;
use wasm_bindgen::prelude::*;

/// What the build needs to know of each lesson, and the page before it opens one.
#[wasm_bindgen]
pub fn catalogue() -> String {
    to_json(&qipan::problems::lessons::ALL)
}

#[wasm_bindgen]
pub struct LessonStore(Store<JsHost>);

fn thrown(error: impl ToString) -> JsError {
    JsError::new(&error.to_string())
}

#[wasm_bindgen]
impl LessonStore {
    #[wasm_bindgen(constructor)]
    pub fn new(host: JsHost) -> LessonStore {
        LessonStore(Store::new(host))
    }

    pub fn add(
        &mut self,
        problem: String,
        name: String,
        text: String,
        compiled: String,
        module: Vec<u8>,
    ) -> Result<(), JsError> {
        self.0.add([problem, name, text, compiled], module).map_err(thrown)
    }

    /// The snapshot after a command. It takes one at a time.
    pub async fn send(&mut self, command: String) -> Result<String, JsError> {
        Ok(to_json(&self.0.send(serde_json::from_str(&command)?).await.map_err(thrown)?))
    }
}
