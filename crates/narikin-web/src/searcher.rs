//! What `browser/workers/search.js` runs.

use std::sync::Arc;

use narikin_app::searches::{self, Progress};
use narikin_engine::{Control, Network};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = asker)]
extern "C" {
    #[wasm_bindgen(js_name = isStopped)]
    fn is_stopped() -> bool;
    fn tell(progress: &str);
}

#[wasm_bindgen]
pub struct Searcher(searches::Searcher);

#[wasm_bindgen]
impl Searcher {
    #[wasm_bindgen(constructor)]
    pub fn new(network: &[u8]) -> Result<Searcher, JsError> {
        let network = Network::from_bytes(network).ok_or_else(|| JsError::new("not a network"))?;
        Ok(Searcher(searches::Searcher::new(Arc::new(network))))
    }

    /// Returns once it has told the answer.
    pub fn answer(&mut self, question: &str) -> Result<(), JsError> {
        let say = |progress| tell(&serde_json::to_string(&progress).expect("a core's progress"));
        let control = Control::stopping_when(is_stopped);
        let answer = self.0.answer(&serde_json::from_str(question)?, &control, Arc::new(say));
        say(Progress::Done(answer));
        Ok(())
    }
}
