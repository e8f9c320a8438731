//! A host for tests, with a thread for each task and each search.

use std::path::Path;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

pub use futures::executor::block_on;
use futures::future::BoxFuture;
use tempfile::TempDir;

use crate::App;
use crate::host::Host;
use crate::people::Person;
use crate::searches::{Job, Queue, Searcher, Searches, Worker, Workers};
use crate::store::Store;

/// Gives each job to the function.
pub struct Threads(pub Box<dyn Fn(Job) + Send + Sync>);

impl Threads {
    pub fn with(search: impl Fn(Job) + Send + Sync + 'static) -> Arc<Threads> {
        Arc::new(Threads(Box::new(search)))
    }

    pub fn searching() -> Arc<Threads> {
        Threads::with(|job| drop(thread::spawn(|| Searcher::default().work(job))))
    }
}

impl Host for Threads {
    fn cores(&self) -> usize {
        2
    }

    fn spawn(&self, task: BoxFuture<'static, ()>) {
        thread::spawn(|| block_on(task));
    }

    fn sleep(&self, time: Duration) -> BoxFuture<'static, ()> {
        Box::pin(futures_timer::Delay::new(time))
    }
}

impl Workers for Threads {
    fn search(&self, _: Worker, job: Job) {
        self.0(job);
    }
}

pub fn app(dir: &Path) -> App {
    App::new(Store::open(dir).unwrap(), Threads::searching())
}

/// The only person of a new database.
pub fn person() -> (TempDir, Person) {
    let dir = tempfile::tempdir().unwrap();
    let person = app(dir.path()).people.usual().unwrap();
    (dir, person)
}

pub fn searches() -> Searches {
    Queue::new(Threads::searching()).for_person(1)
}
