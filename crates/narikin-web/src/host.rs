//! The service worker's tasks and clock, and its way to the pages' workers.

use std::time::Duration;

use futures::FutureExt;
use futures::channel::oneshot;
use futures::future::BoxFuture;
use narikin_app::engines::Fault;
use narikin_app::host::Host;
use narikin_app::searches::{Answer, Job, Progress, Worker, Workers};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    fn cores() -> usize;
    fn after(milliseconds: f64, wake: JsValue);
    fn search(worker: usize, question: &str, search: Search);
}

/// A timer that is set for longer rings at once.
const LONGEST_SLEEP: Duration = Duration::from_millis(i32::MAX as u64);

pub struct Browser;

impl Host for Browser {
    fn cores(&self) -> usize {
        cores()
    }

    fn spawn(&self, task: BoxFuture<'static, ()>) {
        wasm_bindgen_futures::spawn_local(task);
    }

    fn sleep(&self, time: Duration) -> BoxFuture<'static, ()> {
        let (wake, woken) = oneshot::channel();
        let milliseconds = (time.min(LONGEST_SLEEP).as_secs_f64() * 1000.0).ceil();
        after(milliseconds, Closure::once_into_js(move || _ = wake.send(())));
        woken.map(drop).boxed()
    }
}

impl Workers for Browser {
    fn search(&self, worker: Worker, job: Job) {
        match worker {
            Worker::Core(number) => {
                let question = serde_json::to_string(&*job.question).expect("a core's question");
                search(number, &question, Search { job: Some(job) });
            }
            // A game from the installed program may name one. The answer must not come at once.
            Worker::Engine(name) => self.spawn(Box::pin(async move {
                job.finish(Answer::Failure(Fault::Unregistered.of(&name)));
            })),
        }
    }
}

/// A job in a script's hands.
#[wasm_bindgen]
pub struct Search {
    job: Option<Job>,
}

#[wasm_bindgen]
impl Search {
    #[wasm_bindgen(js_name = isStopped)]
    pub fn is_stopped(&self) -> bool {
        self.job.as_ref().is_none_or(|job| job.control.is_stopped())
    }

    /// Passes on what the searcher has told, and says whether that was its answer.
    pub fn hear(&mut self, progress: &str) -> Result<bool, JsError> {
        match (serde_json::from_str(progress)?, self.job.take()) {
            (Progress::Done(answer), Some(job)) => job.finish(answer),
            (progress, Some(job)) => self.job.insert(job).listener()(progress),
            (_, None) => {}
        }
        Ok(self.job.is_none())
    }
}
