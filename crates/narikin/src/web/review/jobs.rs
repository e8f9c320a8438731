//! Reviews under way. They take turns, and one that no page asks after is given up.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use narikin_core::Color;

use super::Case;
use crate::coach::rows::{self, Key};
use crate::coach::{Evidence, Examiner, Subject};
use crate::engines::EngineError;
use crate::locale::Lang;
use crate::store::{Store, lock};

/// A tab in the background still asks once a second.
const PATIENCE: Duration = Duration::from_secs(15);

static JOBS: Mutex<Vec<Arc<Job>>> = Mutex::new(Vec::new());
/// One review already uses every core.
static TURN: Mutex<()> = Mutex::new(());

struct Job {
    key: Key,
    fingerprint: String,
    state: Mutex<State>,
}

struct State {
    evidence: Vec<Evidence>,
    asked_at: Instant,
    /// Kept until a page has heard it.
    failure: Option<Failure>,
}

pub enum Failure {
    Engine(EngineError),
    Ours(String),
}

impl Failure {
    pub fn words(&self, lang: Lang) -> String {
        match self {
            Failure::Engine(error) => error.words(lang),
            Failure::Ours(cause) => t!(lang, "error-failed", cause = cause),
        }
    }
}

fn find(jobs: &[Arc<Job>], key: &Key, subject: &Subject) -> Option<usize> {
    let fingerprint = subject.fingerprint();
    jobs.iter().position(|job| job.key == *key && job.fingerprint == fingerprint)
}

/// What the review under way has found, if there is one.
pub fn evidence(key: &Key, subject: &Subject) -> Vec<Evidence> {
    let jobs = lock(&JOBS);
    let found = find(&jobs, key, subject).map(|index| lock(&jobs[index].state).evidence.clone());
    found.unwrap_or_default()
}

/// Starts this review, or shows that it is still wanted. After a failure, the next call tries again.
pub fn attend(case: &Case) -> Result<(), Failure> {
    let mut jobs = lock(&JOBS);
    if let Some(index) = find(&jobs, &case.key, &case.subject) {
        let job = jobs[index].clone();
        let mut state = lock(&job.state);
        state.asked_at = Instant::now();
        let Some(failure) = state.failure.take() else { return Ok(()) };
        jobs.remove(index);
        return Err(failure);
    }
    let state = Mutex::new(State { evidence: Vec::new(), asked_at: Instant::now(), failure: None });
    let job =
        Arc::new(Job { key: case.key.clone(), fingerprint: case.subject.fingerprint(), state });
    jobs.push(job.clone());
    let (store, subject, own) = (case.app.store.clone(), case.subject.clone(), case.own.clone());
    thread::spawn(move || {
        let worked = panic::catch_unwind(AssertUnwindSafe(|| job.work(&store, &subject, &own)));
        match worked.unwrap_or_else(|_| Err(Failure::Ours("panic".to_owned()))) {
            Err(failure) if job.is_wanted() => lock(&job.state).failure = Some(failure),
            _ => lock(&JOBS).retain(|other| !Arc::ptr_eq(other, &job)),
        }
    });
    Ok(())
}

impl Job {
    fn is_wanted(&self) -> bool {
        lock(&self.state).asked_at.elapsed() < PATIENCE
    }

    fn work(&self, store: &Store, subject: &Subject, own: &[Color]) -> Result<(), Failure> {
        let _turn = lock(&TURN);
        // A page may have asked just as an earlier job finished.
        let stored = store.read(|db| rows::load(db, &self.key, subject));
        if !self.is_wanted() || matches!(stored, Ok(Some(_))) {
            return Ok(());
        }
        let engine = Some((store, self.key.engine.as_str())).filter(|(_, name)| !name.is_empty());
        let examined = Examiner::new(subject, engine).run(|found| {
            lock(&self.state).evidence.push(found);
            self.is_wanted()
        });
        examined.map_err(Failure::Engine)?;
        let evidence = lock(&self.state).evidence.clone();
        if evidence.len() < subject.len() {
            return Ok(());
        }
        let saved = store.write(|db| rows::save(db, &self.key, subject, &evidence, own));
        saved.map_err(|error| Failure::Ours(format!("{error:#}")))
    }
}
