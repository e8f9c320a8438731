//! Which search runs when, and where.
//!
//! The most urgent goes first and, among equals, that of the person who has the fewest running. So
//! that no one can starve the rest, that also puts a hint before a move. An analysis or a review
//! gives way to anything more urgent, and starts again later. Analyses, which last minutes, also
//! take turns with one another.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use narikin_engine::Control;

use super::{Answer, Progress, Question, Searches};
use crate::host::Host;
use crate::programs::Fault;
use crate::store::lock;

/// Each holds an engine's 22 MB.
const MOST_CORES: usize = 8;
/// How often analyses that outnumber the workers change places.
const TURN: Duration = Duration::from_secs(2);

/// The most urgent is the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    Move,
    /// A hint, or the judging of a puzzle.
    Hint,
    Analysis,
    Review,
    /// A review that no one waits for.
    Background,
}

/// Where one search runs at a time.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Worker {
    Core(usize),
    /// A registered engine is a worker of its own, so one that hangs holds up nothing else.
    Engine(String),
}

pub trait Workers: Send + Sync + 'static {
    /// Has this worker, which is idle, do the job, and returns at once.
    fn search(&self, worker: Worker, job: Job);
}

pub type Listener = Arc<dyn Fn(Progress) + Send + Sync>;

/// A question in a worker's hands. If it is dropped unfinished, as in a panic, its asker is told.
pub struct Job {
    pub question: Arc<Question>,
    /// Ends the search, whether by an engine or by the solver.
    pub control: Control,
    listener: Listener,
    answer: Option<Answer>,
    queue: Arc<Queue>,
    id: u64,
}

impl Job {
    /// Hears all progress but the answer.
    pub fn listener(&self) -> Listener {
        self.listener.clone()
    }

    pub fn finish(mut self, answer: Answer) {
        self.answer = Some(answer);
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        let engine = self.question.engine().map_or("", |engine| &engine.name);
        let answer = self.answer.take().unwrap_or(Answer::Failure(Fault::Crashed.of(engine)));
        if self.queue.release(self.id) {
            (self.listener)(Progress::Done(answer));
        }
        self.queue.schedule();
    }
}

/// A place in the queue. Dropping it calls the search off.
#[must_use]
pub struct Ticket {
    queue: Arc<Queue>,
    /// `None` once the search is left to run.
    id: Option<u64>,
}

impl Ticket {
    /// Lets the search run though no one waits for it.
    pub fn detach(mut self) {
        self.id = None;
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let entries = &mut lock(&self.queue.state).entries;
        let Some(index) = entries.iter().position(|it| Some(it.id) == self.id) else { return };
        entries[index].end(Fate::Unwanted);
        if entries[index].worker.is_none() {
            entries.remove(index);
        }
    }
}

pub struct Queue {
    host: Arc<dyn Host>,
    workers: Arc<dyn Workers>,
    pub(super) cores: usize,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// Those that have waited longest come first.
    entries: Vec<Entry>,
    last_id: u64,
    is_timing_a_turn: bool,
}

struct Entry {
    id: u64,
    person: i64,
    urgency: Urgency,
    question: Arc<Question>,
    listener: Listener,
    control: Control,
    /// `None` while it waits.
    worker: Option<Worker>,
    /// Why it has been stopped.
    fate: Option<Fate>,
    /// The turns for which it has kept another analysis waiting, and how many it may. That doubles
    /// at each start, since a search that starts again must get further than before.
    turns: (u32, u32),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fate {
    GivesWay,
    CutShort,
    Unwanted,
}

impl Entry {
    fn end(&mut self, fate: Fate) {
        self.fate = self.fate.max(Some(fate));
        self.control.stop();
    }

    fn gives_way_to(&self, urgency: Urgency) -> bool {
        let has_had_its_turn = self.urgency == Urgency::Analysis && self.turns.0 >= self.turns.1;
        self.urgency >= Urgency::Analysis
            && (urgency < self.urgency || (urgency == self.urgency && has_had_its_turn))
    }
}

impl Queue {
    pub fn new(host: Arc<impl Host + Workers>) -> Arc<Queue> {
        let cores = host.cores().clamp(1, MOST_CORES);
        Arc::new(Queue { workers: host.clone(), host, cores, state: Mutex::default() })
    }

    pub fn for_person(self: &Arc<Queue>, person: i64) -> Searches {
        Searches { queue: self.clone(), person }
    }

    pub(super) fn add(
        self: &Arc<Queue>,
        person: i64,
        urgency: Urgency,
        question: Question,
        listener: Listener,
    ) -> Ticket {
        let mut state = lock(&self.state);
        state.last_id += 1;
        let (id, control) = (state.last_id, Control::default());
        if self.workers_for(&question).iter().all(|worker| state.user_of(worker).is_some()) {
            listener(Progress::Waiting);
        }
        let (question, worker, fate, turns) = (Arc::new(question), None, None, (0, 1));
        let entry = Entry { id, person, urgency, question, listener, control, worker, fate, turns };
        state.entries.push(entry);
        drop(state);
        self.schedule();
        Ticket { queue: self.clone(), id: Some(id) }
    }

    pub(super) fn cut_short(&self, person: i64, urgency: Urgency, is: &dyn Fn(&Question) -> bool) {
        for entry in &mut lock(&self.state).entries {
            if (entry.person, entry.urgency) == (person, urgency) && is(&entry.question) {
                entry.end(Fate::CutShort);
            }
        }
    }

    fn workers_for(&self, question: &Question) -> Vec<Worker> {
        match question.engine() {
            Some(engine) => vec![Worker::Engine(engine.name.clone())],
            None => (0..self.cores).map(Worker::Core).collect(),
        }
    }

    /// Frees a job's worker, and says whether its answer is wanted.
    fn release(&self, id: u64) -> bool {
        let entries = &mut lock(&self.state).entries;
        let Some(index) = entries.iter().position(|entry| entry.id == id) else { return false };
        let entry = entries.remove(index);
        if entry.fate != Some(Fate::GivesWay) {
            return entry.fate != Some(Fate::Unwanted);
        }
        let turns = (0, entry.turns.1.max(entry.turns.0.saturating_mul(2)));
        entries.push(Entry {
            control: Control::default(),
            worker: None,
            fate: None,
            turns,
            ..entry
        });
        false
    }

    /// Starts whatever can start, and stops whatever must give way.
    fn schedule(self: &Arc<Queue>) {
        let (mut state, mut jobs) = (lock(&self.state), Vec::new());
        // Entries that are stopping, and whose workers someone already waits for.
        let (mut claimed, mut analysis_waits) = (Vec::new(), false);
        for index in state.waiting() {
            let workers = self.workers_for(&state.entries[index].question);
            if let Some(idle) = workers.iter().find(|worker| state.user_of(worker).is_none()) {
                state.entries[index].worker = Some(idle.clone());
                jobs.push((idle.clone(), self.job(&state.entries[index])));
                continue;
            }
            let urgency = state.entries[index].urgency;
            let users = workers.iter().filter_map(|worker| state.user_of(worker));
            let users = users.filter(|user| !claimed.contains(user));
            let users = users.map(|user| (&state.entries[user], user));
            let users = users.filter(|(it, _)| it.fate.is_some() || it.gives_way_to(urgency));
            match users.max_by_key(|(it, _)| (it.fate.is_some(), it.urgency, it.turns.0)) {
                Some((_, user)) => {
                    state.entries[user].end(Fate::GivesWay);
                    claimed.push(user);
                }
                None => analysis_waits |= urgency == Urgency::Analysis,
            }
        }
        let times_a_turn = analysis_waits && !std::mem::replace(&mut state.is_timing_a_turn, true);
        drop(state);
        jobs.into_iter().for_each(|(worker, job)| self.workers.search(worker, job));
        if times_a_turn {
            self.host.spawn(Box::pin(self.clone().time_a_turn()));
        }
    }

    fn job(self: &Arc<Queue>, entry: &Entry) -> Job {
        Job {
            question: entry.question.clone(),
            control: entry.control.clone(),
            listener: entry.listener.clone(),
            answer: None,
            queue: self.clone(),
            id: entry.id,
        }
    }

    pub(super) async fn time_a_turn(self: Arc<Queue>) {
        self.host.sleep(TURN).await;
        let mut state = lock(&self.state);
        state.is_timing_a_turn = false;
        state.entries.iter_mut().filter(|it| it.worker.is_some()).for_each(|it| it.turns.0 += 1);
        drop(state);
        self.schedule();
    }
}

impl State {
    /// The index of the entry that has this worker.
    fn user_of(&self, worker: &Worker) -> Option<usize> {
        self.entries.iter().position(|entry| entry.worker.as_ref() == Some(worker))
    }

    /// The indices of the entries that wait, in the order that they are to start.
    fn waiting(&self) -> Vec<usize> {
        let indices = 0..self.entries.len();
        let (mut waiting, running): (Vec<_>, Vec<_>) =
            indices.partition(|&index| self.entries[index].worker.is_none());
        waiting.sort_by_cached_key(|&index| {
            let Entry { urgency, person, .. } = self.entries[index];
            let own = running.iter().filter(|&&other| self.entries[other].person == person);
            (urgency.max(Urgency::Hint), own.count(), urgency)
        });
        waiting
    }
}
