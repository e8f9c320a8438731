//! The application's host on an operating system: threads for its tasks and searches, and the
//! user's engines as child processes.

mod external;

use std::collections::HashMap;
use std::ops::Deref;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use external::External;
use futures::executor::block_on;
use futures::future::BoxFuture;
use narikin_app::App;
use narikin_app::host::Host;
use narikin_app::people::FIRST;
use narikin_app::searches::{Job, Queue, Searcher, Searches, Worker, Workers};
use narikin_app::store::{Store, lock};
use narikin_engine::Control;

/// How soon another program's change of the database is seen. SQLite cannot announce one.
const GLANCE: Duration = Duration::from_millis(200);
/// After this an idle engine of the user's is ended, to give back its memory.
const IDLE_TIME: Duration = Duration::from_secs(15 * 60);

/// The application at work. Dropping this tells the user's engines to quit.
pub struct Running {
    app: App,
    pub store: Store,
    machine: Arc<Machine>,
    /// Never sent on: its closing ends the thread that looks for other programs' changes.
    _watching: Sender<()>,
}

impl Running {
    pub fn start(store: Store) -> Running {
        let machine = Machine::new();
        let app = App::new(store.clone(), machine.clone());
        let (watching, ended) = mpsc::channel();
        let (watched, told) = (store.clone(), app.clone());
        let mut known = store.changes_elsewhere().ok();
        thread::spawn(move || {
            while ended.recv_timeout(GLANCE) == Err(RecvTimeoutError::Timeout) {
                let latest = watched.changes_elsewhere().ok();
                if std::mem::replace(&mut known, latest) != latest {
                    told.refresh();
                }
            }
        });
        Running { app, store, machine, _watching: watching }
    }
}

impl Deref for Running {
    type Target = App;

    fn deref(&self) -> &App {
        &self.app
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let threads = lock(&self.machine.0).take().unwrap_or_default();
        threads.values().for_each(|thread| thread.latest.stop());
        for WorkerThread { jobs, handle, .. } in threads.into_values() {
            drop(jobs);
            let _ = handle.join();
        }
    }
}

/// A queue for a command that needs no database.
pub fn searches() -> Searches {
    Queue::new(Machine::new()).for_person(FIRST)
}

/// The threads of the workers that have had a job; `None` once the program is ending.
struct Machine(Mutex<Option<HashMap<Worker, WorkerThread>>>);

struct WorkerThread {
    jobs: Sender<Job>,
    latest: Control,
    handle: JoinHandle<()>,
}

impl Machine {
    fn new() -> Arc<Machine> {
        Arc::new(Machine(Mutex::new(Some(HashMap::new()))))
    }
}

impl Host for Machine {
    fn cores(&self) -> usize {
        thread::available_parallelism().map_or(1, usize::from)
    }

    fn spawn(&self, task: BoxFuture<'static, ()>) {
        thread::spawn(|| block_on(task));
    }

    fn sleep(&self, time: Duration) -> BoxFuture<'static, ()> {
        Box::pin(futures_timer::Delay::new(time))
    }
}

impl Workers for Machine {
    fn search(&self, worker: Worker, job: Job) {
        let mut threads = lock(&self.0);
        // Dropping the job would report a crash, and start the next.
        let Some(threads) = threads.as_mut() else { return std::mem::forget(job) };
        let thread = threads.entry(worker).or_insert_with(|| {
            let (jobs, inbox) = mpsc::channel();
            WorkerThread { jobs, latest: Control::default(), handle: thread::spawn(|| work(inbox)) }
        });
        thread.latest = job.control.clone();
        thread.jobs.send(job).expect("a worker outlives its inbox");
    }
}

fn work(inbox: Receiver<Job>) {
    let (mut searcher, mut external) = (Searcher::default(), External::default());
    loop {
        match inbox.recv_timeout(IDLE_TIME) {
            Ok(job) => {
                let _ = catch_unwind(AssertUnwindSafe(|| match job.question.engine() {
                    Some(_) => external.work(job),
                    None => searcher.work(job),
                }));
            }
            Err(RecvTimeoutError::Timeout) => external = External::default(),
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
