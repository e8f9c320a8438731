//! Reviews under way. One that no page asks after is given up.

use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex};

use futures::{FutureExt, StreamExt};
use narikin_core::Color;

use super::rows::{self, Key};
use super::{Evidence, Examiner, Subject};
use crate::engines::{self, EngineError};
use crate::locale::Lang;
use crate::people::Person;
use crate::store::{self, lock};

/// A tab in the background still asks once a second.
const PATIENCE_MS: i64 = 15_000;
const TRIES_KEPT: usize = 64;

/// Everyone's. A key names a game or a record, and so belongs to one person.
#[derive(Default)]
pub struct Jobs {
    running: Mutex<Vec<Arc<Job>>>,
    /// The latest moves tried, by key and fingerprint, so that their lines can be stepped through.
    tries: Mutex<Vec<((Key, String), Evidence)>>,
}

/// One person's reviews. A [`Key`] must name a game or record that was loaded as theirs.
#[derive(Clone)]
pub struct Reviews {
    person: Person,
    jobs: Arc<Jobs>,
}

struct Job {
    key: Key,
    fingerprint: String,
    state: Mutex<State>,
}

struct State {
    evidence: Vec<Evidence>,
    asked_at: i64,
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

impl Reviews {
    pub(crate) fn new(person: Person, jobs: Arc<Jobs>) -> Reviews {
        Reviews { person, jobs }
    }

    /// What has been found so far, and whether that is a finished review from the database. An
    /// earlier network's review stands in until the new one is whole.
    pub fn evidence(
        &self,
        key: &Key,
        subject: &Subject,
    ) -> Result<(Vec<Evidence>, bool), store::Error> {
        // In this order, since a job stores its review before it goes.
        let jobs = lock(&self.jobs.running);
        let partial = find(&jobs, key, subject).map(|it| lock(&jobs[it].state).evidence.clone());
        drop(jobs);
        Ok(match rows::load(&self.person, key, subject)? {
            Some(stored) => (stored.evidence, stored.is_current),
            None => (partial.unwrap_or_default(), false),
        })
    }

    /// The evidence on the last move of `tried`, which a player asks about in place of the game's.
    /// `reviewed` is the game's own evidence, as far as it has come.
    pub async fn try_move(
        &self,
        key: &Key,
        tried: &Subject,
        reviewed: &[Evidence],
    ) -> Result<Evidence, EngineError> {
        let asked = (key.clone(), tried.fingerprint());
        if let Some((_, evidence)) = lock(&self.jobs.tries).iter().find(|it| it.0 == asked) {
            return Ok(evidence.clone());
        }
        let known = reviewed.get(tried.len() - 1).map(|evidence| evidence.before.clone());
        let engine = engines::chosen(&self.person, &key.engine)?;
        let examiner = Examiner::new(tried, &self.person.searches, engine);
        let evidence = examiner.times(key.effort.factor()).try_last(known).await?;
        let mut tries = lock(&self.jobs.tries);
        tries.truncate(TRIES_KEPT - 1);
        tries.insert(0, (asked, evidence.clone()));
        Ok(evidence)
    }

    /// Starts this review, or shows that it is still wanted. The faults of the sides in `own` become
    /// exercises. After a failure, the next call tries again.
    pub fn attend(&self, key: &Key, subject: &Subject, own: &[Color]) -> Result<(), Failure> {
        let mut jobs = lock(&self.jobs.running);
        if let Some(index) = find(&jobs, key, subject) {
            let job = jobs[index].clone();
            let mut state = lock(&job.state);
            state.asked_at = store::now();
            let Some(failure) = state.failure.take() else { return Ok(()) };
            jobs.remove(index);
            return Err(failure);
        }
        let state = State { evidence: Vec::new(), asked_at: store::now(), failure: None };
        let (key, fingerprint) = (key.clone(), subject.fingerprint());
        let job = Arc::new(Job { key, fingerprint, state: Mutex::new(state) });
        jobs.push(job.clone());
        let (Reviews { person, jobs }, subject, own) =
            (self.clone(), subject.clone(), own.to_vec());
        self.person.host.spawn(Box::pin(async move {
            let worked = AssertUnwindSafe(job.work(&person, &subject, &own)).catch_unwind().await;
            match worked.unwrap_or_else(|_| Err(Failure::Ours("panic".to_owned()))) {
                Err(failure) if job.is_wanted() => lock(&job.state).failure = Some(failure),
                _ => lock(&jobs.running).retain(|other| !Arc::ptr_eq(other, &job)),
            }
        }));
        Ok(())
    }
}

impl Job {
    fn is_wanted(&self) -> bool {
        store::now() - lock(&self.state).asked_at < PATIENCE_MS
    }

    async fn work(&self, person: &Person, subject: &Subject, own: &[Color]) -> Result<(), Failure> {
        // A page may have asked just as an earlier job finished.
        if matches!(rows::load(person, &self.key, subject), Ok(Some(stored)) if stored.is_current) {
            return Ok(());
        }
        let engine = engines::chosen(person, &self.key.engine).map_err(Failure::Engine)?;
        let examiner =
            Examiner::new(subject, &person.searches, engine).times(self.key.effort.factor());
        let mut findings = examiner.run();
        while let Some(found) = findings.next().await {
            let found = found.map_err(Failure::Engine)?;
            lock(&self.state).evidence.push(found);
            if !self.is_wanted() {
                return Ok(());
            }
        }
        let evidence = lock(&self.state).evidence.clone();
        let saved = rows::save(person, &self.key, subject, &evidence, own);
        saved.map_err(|error| Failure::Ours(format!("{error:#}")))
    }
}
