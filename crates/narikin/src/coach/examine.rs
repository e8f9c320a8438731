//! The searches behind a review.
//!
//! Every position gets a quick search. Where a move then looks faulty, the positions before and
//! after it get a deep one, and so does the position after the better move, whose promise may not
//! survive a closer look. Each search starts from an empty table and is limited by nodes, so the
//! result is the same with any number of threads.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{OnceLock, mpsc};
use std::thread;
use std::time::Duration;

use narikin_core::{Game, Position};
use narikin_engine::{Control, Decision, Limits, Score};
use narikin_mate::{Answer, Goal, Solver, Verdict};

use super::evidence::{Evidence, Outlook, Proof, WON};
use super::play::exposed_king;
use super::{Label, Note, Subject};
use crate::engines::{Analyst, EngineError};
use crate::store::Store;

/// Each holds an engine's 22 MB.
const MAX_THREADS: usize = 8;

const QUICK_NODES: u64 = 40_000;
/// How many times longer a deep search is.
const DEEP: u64 = 4;
/// A loss that a deep search may well turn into a fault.
const SUSPECT: f64 = 4.0;
/// The solver gets one node for so many of the engine's.
const SOLVER_SHARE: u64 = 4;
const SOLVER_MEGABYTES: usize = 16;
/// Other engines' nodes cost anything from a microsecond to a millisecond, so they are given time.
const OTHERS_NANOS_PER_NODE: u64 = 2_500;
/// Beyond this an engine's line is a guess.
const LINE_LENGTH: usize = 12;
/// A shorter line shows too little, and cannot prove a fork or a pin.
const SHORTEST_LINE: usize = 6;

pub struct Examiner<'a> {
    subject: &'a Subject,
    /// A registered engine's name, and where it is registered.
    engine: Option<(&'a Store, &'a str)>,
    nodes: u64,
    /// The quick and the deep outlook of each position, which two moves share.
    outlooks: Vec<[OnceLock<Result<Outlook, EngineError>>; 2]>,
    control: Control,
}

impl<'a> Examiner<'a> {
    pub fn new(subject: &'a Subject, engine: Option<(&'a Store, &'a str)>) -> Examiner<'a> {
        let outlooks = subject.positions.iter().map(|_| Default::default()).collect();
        Examiner { subject, engine, nodes: QUICK_NODES, outlooks, control: Control::default() }
    }

    /// Makes every search so many times as long.
    pub fn times(self, factor: f64) -> Examiner<'a> {
        Examiner { nodes: (self.nodes as f64 * factor) as u64, ..self }
    }

    /// Gives each move's evidence to `found`, in order, for as long as that returns true.
    pub fn run(self, mut found: impl FnMut(Evidence) -> bool) -> Result<(), EngineError> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        // A registered engine has threads of its own, and may be large.
        let threads = if self.engine.is_some() { 1 } else { cores.min(MAX_THREADS) };
        let (next, (sender, results)) = (AtomicUsize::new(0), mpsc::channel());
        let work = |sender: mpsc::Sender<_>| {
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            for index in indices.take_while(|&index| index < self.subject.len()) {
                if sender.send((index, self.examine(index))).is_err() {
                    break;
                }
            }
        };
        thread::scope(|scope| {
            for sender in vec![sender; threads] {
                scope.spawn(|| work(sender));
            }
            let (mut early, mut due) = (BTreeMap::new(), 0);
            let deliver = || {
                for (index, result) in results {
                    early.insert(index, result?);
                    while let Some(evidence) = early.remove(&due) {
                        due += 1;
                        if !found(evidence) {
                            return Ok(());
                        }
                    }
                }
                Ok(())
            };
            let delivered = deliver();
            self.control.stop();
            delivered
        })
    }

    fn examine(&self, index: usize) -> Result<Evidence, EngineError> {
        let mut evidence = self.gather(index, false)?;
        let turn = self.subject.turn(index);
        let note = Note::new(turn, &evidence);
        // A fall after the engine's own choice is suspect too: it chose badly.
        if note.label.is_fault() || note.before - note.after >= SUSPECT {
            evidence = self.confirm(index)?;
        }
        if let Ok(after) = turn.after
            && !evidence.after.line.is_empty()
            && let Some(passed) = after.passed().filter(|_| exposed_king(after).is_none())
        {
            evidence.threat = mate(&solve(&passed, Solver::solve, self.nodes), WON);
        }
        Ok(evidence)
    }

    /// The evidence on a move under suspicion.
    pub fn confirm(&self, index: usize) -> Result<Evidence, EngineError> {
        let mut evidence = self.gather(index, true)?;
        let note = Note::new(self.subject.turn(index), &evidence);
        let mut game = self.subject.game(index);
        if (note.label >= Label::Mistake || evidence.after.mates())
            && !evidence.before.mates()
            && note.better.first().is_some_and(|&best| game.play(best).is_ok())
        {
            evidence.instead = Some(self.look(&game, self.nodes * DEEP / 2)?);
        }
        Ok(evidence)
    }

    fn gather(&self, index: usize, deep: bool) -> Result<Evidence, EngineError> {
        let nodes = self.nodes * if deep { DEEP } else { 1 };
        let outlook = |ply: usize| {
            let known = &self.outlooks[ply][usize::from(deep)];
            known.get_or_init(|| self.look(&self.subject.game(ply), nodes)).clone()
        };
        let Ok(position) = self.subject.turn(index).after else {
            let after = Outlook { score: WON, ..Outlook::default() };
            return Ok(Evidence { before: outlook(index)?, after, ..Evidence::default() });
        };
        // In this order, since another thread is likely to be busy with the earlier position.
        let (mut after, before) = (outlook(index + 1)?, outlook(index)?);
        let mut escapes = before.mates() && exposed_king(position).is_some();
        if before.mates() && !escapes && !after.line.is_empty() {
            let answer = solve(position, Solver::defend, nodes);
            escapes = answer.verdict() == Verdict::NoMate;
            after = mate(&answer, -WON).unwrap_or(after);
        }
        Ok(Evidence { before, after, escapes, ..Evidence::default() })
    }

    fn look(&self, game: &Game, nodes: u64) -> Result<Outlook, EngineError> {
        let position = game.position();
        if let Some(outcome) = game.outcome() {
            let score = |winner| if winner == position.turn() { WON } else { -WON };
            return Ok(Outlook { score: outcome.winner().map_or(0, score), ..Outlook::default() });
        }
        if exposed_king(position).is_none()
            && let Some(mate) = mate(&solve(position, Solver::solve, nodes), WON)
        {
            return Ok(mate);
        }
        let mut outlook = self.search(game, nodes)?;
        // A search that is stopped just as it changes its mind knows only the first move.
        let (mut end, known) = (game.clone(), outlook.line.len());
        if known < SHORTEST_LINE && outlook.line.iter().all(|&mv| end.play(mv).is_ok()) {
            outlook
                .line
                .extend(self.search(&end, nodes / 4)?.line.iter().take(LINE_LENGTH - known));
        }
        Ok(outlook)
    }

    fn search(&self, game: &Game, nodes: u64) -> Result<Outlook, EngineError> {
        if let Some((store, name)) = self.engine {
            let mut limits = Limits::default();
            limits.time = Some(Duration::from_nanos(nodes * OTHERS_NANOS_PER_NODE));
            // It gives no score when it resigns, declares or plays from its book.
            if let (Some(outlook), _) =
                self.ask(Analyst::open(store, Some(name))?, game, &limits)?
            {
                return Ok(outlook);
            }
        }
        let mut limits = Limits::default();
        limits.nodes = Some(nodes);
        let (outlook, decision) = self.ask(Analyst::built_in(), game, &limits)?;
        if decision != Decision::Declare {
            return Ok(outlook.unwrap_or_default());
        }
        // The game is won, but a review needs a move to compare with.
        limits.only = game.legal_moves().to_vec();
        let (outlook, _) = self.ask(Analyst::built_in(), game, &limits)?;
        Ok(Outlook { score: WON, ..outlook.unwrap_or_default() })
    }

    fn ask(
        &self,
        mut analyst: Analyst,
        game: &Game,
        limits: &Limits,
    ) -> Result<(Option<Outlook>, Decision), EngineError> {
        let mut outlook: Option<Outlook> = None;
        let decision = analyst.search(game, limits, &self.control, |report| {
            let best = &report.lines[0];
            let score = match best.score {
                Score::Centipawns(score) => score.clamp(1 - WON, WON - 1),
                Score::Mate(plies) if plies > 0 => WON,
                Score::Mate(_) => -WON,
            };
            let mut line = Vec::from_iter(best.moves.iter().copied().take(LINE_LENGTH));
            if let Some(earlier) = outlook.take().filter(|earlier| earlier.line.starts_with(&line))
            {
                line = earlier.line;
            }
            outlook = Some(Outlook { score, line, proof: None });
        })?;
        Ok((outlook, decision))
    }
}

type Question = fn(&mut Solver, &Position, Goal, &narikin_mate::Limits) -> Answer;

fn solve(position: &Position, question: Question, engine_nodes: u64) -> Answer {
    let limits = narikin_mate::Limits::default().nodes(engine_nodes / SOLVER_SHARE);
    question(&mut Solver::new(SOLVER_MEGABYTES), position, Goal::Composer, &limits)
}

fn mate(answer: &Answer, score: i32) -> Option<Outlook> {
    let proof = Some(if answer.is_shortest() { Proof::ShortestMate } else { Proof::Mate });
    let line = answer.moves().to_vec();
    (answer.verdict() == Verdict::Mate).then_some(Outlook { score, line, proof })
}
