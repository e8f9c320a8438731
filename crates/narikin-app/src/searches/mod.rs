//! The one queue for every search, whether by our engine, the solver or a registered engine.
//!
//! A feature asks a [`Question`] through a person's [`Searches`]. The [`Queue`] decides when and on
//! which [`Worker`] it runs, and the host's [`Workers`] have a [`Searcher`] answer it there.

mod plain;
mod question;
mod queue;
mod race;
mod searcher;
#[cfg(test)]
mod tests;

use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};

use futures::channel::mpsc;
use futures::{Stream, StreamExt};
use narikin_core::{Game, Position};
use narikin_engine::{Decision, Limits};

pub use question::{Answer, Composition, Mate, Progress, Question, Report, Solution};
pub use question::{Thought, Variation};
pub use queue::{Job, Queue, Ticket, Urgency, Worker, Workers};
pub use race::{Attack, Nearness};
pub use searcher::{Searcher, starts_with_defence};

use crate::programs::{EngineError, Fault, Registered};

/// One person's way into the queue.
#[derive(Clone)]
pub struct Searches {
    queue: Arc<Queue>,
    person: i64,
}

/// The progress of a search, which ends with [`Progress::Done`]. Dropping it calls the search off.
pub struct Pending {
    progress: mpsc::UnboundedReceiver<Progress>,
    _ticket: Ticket,
}

impl Stream for Pending {
    type Item = Progress;

    fn poll_next(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<Progress>> {
        self.progress.poll_next_unpin(context)
    }
}

impl Searches {
    /// How many searches of our own can run at once.
    pub fn at_once(&self) -> usize {
        self.queue.cores
    }

    /// `listener` may be called on any thread, and must return at once.
    pub fn ask_with(
        &self,
        urgency: Urgency,
        question: Question,
        listener: impl Fn(Progress) + Send + Sync + 'static,
    ) -> Ticket {
        self.queue.add(self.person, urgency, question, Arc::new(listener))
    }

    pub fn ask(&self, urgency: Urgency, question: Question) -> Pending {
        let (sender, progress) = mpsc::unbounded();
        let listener = move |progress| drop(sender.unbounded_send(progress));
        Pending { progress, _ticket: self.ask_with(urgency, question, listener) }
    }

    /// Ends this person's analysis of one kind as a time limit would, so that it still answers.
    pub fn end_analysis(&self, is_of_kind: impl Fn(&Question) -> bool) {
        self.queue.cut_short(self.person, Urgency::Analysis, &is_of_kind);
    }

    /// What an engine would do, and its best line if it gave one. With no `engine`, ours is asked.
    pub async fn think(
        &self,
        urgency: Urgency,
        game: &Game,
        limits: &Limits,
        engine: Option<&Registered>,
    ) -> Result<(Decision, Option<Variation>), EngineError> {
        let thought = Thought::new(game.clone(), limits.clone(), engine.cloned());
        let (mut pending, mut best) = (self.ask(urgency, thought.into()), None::<Variation>);
        while let Some(progress) = pending.next().await {
            match progress {
                Progress::Started => best = None,
                Progress::Report(mut report) => {
                    let mut latest = report.variations.swap_remove(0);
                    // A search that is stopped within a depth may know less of the same line.
                    if let Some(earlier) = best.filter(|it| it.moves.starts_with(&latest.moves)) {
                        latest.moves = earlier.moves;
                    }
                    best = Some(latest);
                }
                Progress::Done(Answer::Decision(decision)) => return Ok((decision, best)),
                Progress::Done(Answer::Failure(error)) => return Err(error),
                _ => {}
            }
        }
        Err(Fault::Crashed.of(""))
    }

    /// Black's attack and White's.
    pub async fn race(&self, position: &Position) -> [Attack; 2] {
        let mut pending = self.ask(Urgency::Hint, Question::Race(position.clone().into()));
        while let Some(progress) = pending.next().await {
            if let Progress::Done(Answer::Race(attacks)) = progress {
                return attacks;
            }
        }
        [Nearness::Unsettled; 2].map(Attack::bare)
    }

    pub async fn solve(&self, urgency: Urgency, mate: Mate) -> Solution {
        self.solution(urgency, Question::Mate(mate.into())).await
    }

    /// A solver that crashes has settled nothing.
    pub async fn solution(&self, urgency: Urgency, question: Question) -> Solution {
        let mut pending = self.ask(urgency, question);
        while let Some(progress) = pending.next().await {
            if let Progress::Done(Answer::Solution(solution)) = progress {
                return solution;
            }
        }
        Solution::UNKNOWN
    }
}
