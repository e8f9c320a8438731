//! Answering questions with our own engine and solver.

use std::sync::Arc;
use std::time::Duration;

use narikin_core::Position;
use narikin_engine::{Control, Engine, Network};
use narikin_mate::{Goal, Limits, Solver, Verdict};

use super::queue::Listener;
use super::{Answer, Composition, Job, Mate, Progress, Question, Report};
use super::{Solution, Thought, Variation, race};
use crate::locale::mate;

/// For each of the few questions that make up a race.
const RACE_NODES: u64 = 60_000;

/// What one worker keeps between questions. An engine's tables take 22 MB, and the allocator would
/// keep those of every engine that was made and freed.
pub struct Searcher {
    network: Arc<Network>,
    engine: Option<Engine>,
}

impl Default for Searcher {
    fn default() -> Searcher {
        Searcher::new(Network::embedded())
    }
}

impl Searcher {
    /// For the site, which downloads the built-in weights apart from the program.
    pub fn new(network: Arc<Network>) -> Searcher {
        Searcher { network, engine: None }
    }

    /// Blocks until the job is done.
    pub fn work(&mut self, job: Job) {
        let answer = self.answer(&job.question, &job.control, job.listener());
        job.finish(answer);
    }

    /// `tell` hears all progress but the answer.
    pub fn answer(&mut self, question: &Question, control: &Control, tell: Listener) -> Answer {
        tell(Progress::Started);
        match question {
            Question::Thought(thought) => self.think(thought, control, tell),
            Question::Mate(mate) => solve(mate, control),
            Question::Brinkmate(mate) => brinkmate(mate, control),
            Question::Composition(composition) => describe(composition, control, tell),
            Question::Race(position) => {
                Answer::Race(race::count(position, &until_stopped(control).nodes(RACE_NODES)))
            }
            Question::GameOver { .. } => Answer::Nothing,
        }
    }

    fn think(&mut self, thought: &Thought, control: &Control, tell: Listener) -> Answer {
        // Taken out, so that an engine that panics is never used again.
        let mut engine =
            self.engine.take().unwrap_or_else(|| Engine::with_network(self.network.clone()));
        engine.set_threads(thought.threads);
        // A low level must not inherit what a hint has found, and a review must be repeatable.
        engine.clear();
        let decision = engine.search(&thought.game, &thought.limits, control, |found| {
            let variations = found.lines.iter();
            let variations =
                variations.map(|line| Variation { score: line.score, moves: line.moves.clone() });
            let (depth, nodes) = (found.depth, found.nodes);
            tell(Progress::Report(Report { depth, nodes, variations: variations.collect() }));
        });
        self.engine = Some(engine);
        Answer::Decision(decision)
    }
}

fn until_stopped(control: &Control) -> Limits {
    let control = control.clone();
    Limits::default().stop_when(move || control.is_stopped())
}

fn solve(mate: &Mate, control: &Control) -> Answer {
    let limits = until_stopped(control).nodes(mate.nodes);
    let ask = if mate.defends { Solver::defend } else { Solver::solve };
    let answer = ask(&mut Solver::new(mate.megabytes), &mate.position, mate.goal, &limits);
    Answer::Solution(Solution {
        verdict: answer.verdict(),
        moves: answer.moves().to_vec(),
        is_shortest: answer.is_shortest(),
    })
}

fn brinkmate(mate: &Mate, control: &Control) -> Answer {
    let limits = until_stopped(control).nodes(mate.nodes);
    let answer = Solver::new(mate.megabytes).brinkmate(&mate.position, &limits);
    let moves = Vec::from_iter(answer.defence());
    Answer::Solution(Solution { verdict: answer.verdict(), moves, is_shortest: false })
}

fn describe(composition: &Composition, control: &Control, tell: Listener) -> Answer {
    let &Composition { ref position, with_report, seconds, lang, notation } = composition;
    let limits = until_stopped(control).time(Duration::from_secs(seconds));
    let mut solver = Solver::default();
    solver.on_progress(move |so_far| tell(Progress::Solving(mate::progress(lang, so_far))));
    let defending = starts_with_defence(position);
    let report = (with_report && !defending).then(|| solver.report(position, &limits));
    let answer = match &report {
        Some(report) => report.answer().clone(),
        None if defending => solver.defend(position, Goal::Composer, &limits),
        None => solver.solve(position, Goal::Composer, &limits),
    };
    let mut paragraphs = mate::answer(lang, notation, position, Goal::Composer, &answer);
    paragraphs.extend(report.iter().flat_map(|it| mate::report(lang, notation, position, it)));
    let moves = if answer.verdict() == Verdict::Mate { answer.moves() } else { &[] };
    Answer::Composition { paragraphs, moves: moves.to_vec() }
}

/// Whether the only king on the board is in check, so that a mate problem goes on with his move.
pub fn starts_with_defence(position: &Position) -> bool {
    position.in_check() && position.king(!position.turn()).is_none()
}
