//! The searches behind a review.
//!
//! Every position gets a quick search. Where a move then looks faulty, the positions before and
//! after it get a deep one, and so does the position after the better move, whose promise may not
//! survive a closer look. Each search starts from an empty table and is limited by nodes, so the
//! result is the same with any number of workers.

use std::time::Duration;

use futures::lock::Mutex;
use futures::stream::{self, BoxStream, StreamExt};
use narikin_core::{Game, Position};
use narikin_engine::{Decision, Limits, Score};
use narikin_mate::{Goal, Verdict};

use super::evidence::{Evidence, Outlook, Proof, WON};
use super::play::Play;
use super::{Label, Note, Subject};
use crate::engines::{EngineError, Registered};
use crate::searches::{Mate, Searches, Solution, Urgency};

/// Moves under examination at once, for each worker, so that a slow one leaves no worker idle.
const MOVES_PER_WORKER: usize = 4;

const QUICK_NODES: u64 = 18_000;
/// How many times longer a deep search is.
const DEEP: u64 = 6;
/// A loss that a deep search may well turn into a fault.
const SUSPECT: f64 = 4.0;
/// The solver gets one node for so many of the engine's.
const SOLVER_SHARE: u64 = 4;
const SOLVER_MEGABYTES: usize = 16;
/// Other engines' nodes cost anything from a microsecond to a millisecond, so they are given time.
const OTHERS_NANOS_PER_NODE: u64 = 3_000;
/// Beyond this an engine's line is a guess.
const LINE_LENGTH: usize = 12;
/// A shorter line shows too little, and cannot prove a fork or a pin.
const SHORTEST_LINE: usize = 6;
/// How many of a line's moves are tested for a threat of mate.
const THREATS: usize = 6;

pub struct Examiner<'a> {
    subject: &'a Subject,
    searches: &'a Searches,
    /// `None` for our own.
    engine: Option<Registered>,
    nodes: u64,
    urgency: Urgency,
    /// The quick and the deep outlook of each position, which two moves share.
    outlooks: Vec<[Mutex<Option<Outlook>>; 2]>,
}

impl<'a> Examiner<'a> {
    pub fn new(subject: &'a Subject, searches: &'a Searches, engine: Option<Registered>) -> Self {
        let outlooks = subject.positions.iter().map(|_| Default::default()).collect();
        Examiner {
            subject,
            searches,
            engine,
            nodes: QUICK_NODES,
            urgency: Urgency::Review,
            outlooks,
        }
    }

    /// Makes every search so many times as long.
    pub fn times(self, factor: f64) -> Examiner<'a> {
        Examiner { nodes: (self.nodes as f64 * factor) as u64, ..self }
    }

    /// Lets every other search go first.
    pub fn in_background(self) -> Examiner<'a> {
        Examiner { urgency: Urgency::Background, ..self }
    }

    /// Each move's evidence, in order. Dropping the stream calls the searches off.
    pub fn run(&self) -> BoxStream<'_, Result<Evidence, EngineError>> {
        let moves = stream::iter(0..self.subject.len()).map(|index| self.examine(index));
        moves.buffered(self.searches.at_once() * MOVES_PER_WORKER).boxed()
    }

    async fn examine(&self, index: usize) -> Result<Evidence, EngineError> {
        let mut evidence = self.gather(index, false).await?;
        let note = Note::new(self.subject.turn(index), &evidence);
        // A fall after the engine's own choice is suspect too: it chose badly.
        let walks_into_mate = evidence.after.is_short_mate() && note.label != Label::Best;
        if note.label.is_fault() || note.before - note.after >= SUSPECT || walks_into_mate {
            evidence = self.confirm(index).await?;
        }
        Ok(self.complete(index, evidence).await)
    }

    /// The evidence on the last move, which is tried in a position whose outlook may be `known`.
    /// With that, a try is held to the very move that the review calls best.
    pub async fn try_last(mut self, known: Option<Outlook>) -> Result<Evidence, EngineError> {
        self.urgency = Urgency::Hint;
        let index = self.subject.len() - 1;
        *self.outlooks[index][1].lock().await = known;
        Ok(self.complete(index, self.confirm(index).await?).await)
    }

    /// Adds what only the solver can tell.
    async fn complete(&self, index: usize, mut evidence: Evidence) -> Evidence {
        let turn = self.subject.turn(index);
        if let Ok(after) = turn.after.map(passed)
            && let Some(passed) = after.filter(|_| !evidence.after.line.is_empty())
        {
            evidence.threat = mate(&self.solve(&passed, false, self.nodes).await, WON);
        }
        if Note::new(turn, &evidence).label.is_fault() {
            self.find_threats(index, &mut evidence).await;
        }
        evidence
    }

    /// Finds who threatens mate before a move, and early in each of its lines.
    pub async fn find_threats(&self, index: usize, evidence: &mut Evidence) {
        let turn = self.subject.turn(index);
        evidence.was_threatened = evidence.after.mates() && self.is_threatened(turn.before).await;
        let best = evidence.before.line.first().and_then(|&best| turn.before.after(best).ok());
        let lines = [
            Some((turn.before, &mut evidence.before)),
            turn.after.ok().zip(Some(&mut evidence.after)),
            best.as_ref().zip(evidence.instead.as_mut()),
        ];
        for (start, outlook) in lines.into_iter().flatten() {
            let (play, mut threats) = (Play::new(start, &outlook.line), Vec::new());
            for (index, position) in play.positions.iter().skip(1).take(THREATS).enumerate() {
                if self.is_threatened(position).await {
                    threats.push(index);
                }
            }
            outlook.threats = threats;
        }
    }

    /// Whether it is proved that the side to move would be mated if it passed.
    async fn is_threatened(&self, position: &Position) -> bool {
        let Some(position) = passed(position) else { return false };
        let (nodes, megabytes) = (self.nodes / SOLVER_SHARE, SOLVER_MEGABYTES);
        let mate = Mate { position, defends: false, goal: Goal::Quick, nodes, megabytes };
        self.searches.solve(self.urgency, mate).await.verdict == Verdict::Mate
    }

    /// The evidence on a move under suspicion.
    pub async fn confirm(&self, index: usize) -> Result<Evidence, EngineError> {
        let mut evidence = self.gather(index, true).await?;
        let note = Note::new(self.subject.turn(index), &evidence);
        let mut game = self.subject.game(index);
        if (note.label >= Label::Mistake || evidence.after.mates())
            && !evidence.before.mates()
            && note.better.first().is_some_and(|&best| game.play(best).is_ok())
        {
            evidence.instead = Some(self.look(&game, self.nodes * DEEP / 2).await?);
        }
        Ok(evidence)
    }

    async fn gather(&self, index: usize, deep: bool) -> Result<Evidence, EngineError> {
        let nodes = self.nodes * if deep { DEEP } else { 1 };
        let outlook = |ply: usize| async move {
            let mut known = self.outlooks[ply][usize::from(deep)].lock().await;
            let outlook = match known.take() {
                Some(outlook) => outlook,
                None => self.look(&self.subject.game(ply), nodes).await?,
            };
            Ok::<_, EngineError>(known.insert(outlook).clone())
        };
        let Ok(position) = self.subject.turn(index).after else {
            let after = Outlook { score: WON, ..Outlook::default() };
            return Ok(Evidence { before: outlook(index).await?, after, ..Evidence::default() });
        };
        // In this order, since the move before is likely to be busy with the earlier position.
        let (mut after, before) = (outlook(index + 1).await?, outlook(index).await?);
        let mut escapes = before.mates() && position.exposed_king().is_some();
        if before.mates() && !escapes && !after.line.is_empty() {
            let answer = self.solve(position, true, nodes).await;
            escapes = answer.verdict == Verdict::NoMate;
            after = mate(&answer, -WON).unwrap_or(after);
        }
        Ok(Evidence { before, after, escapes, ..Evidence::default() })
    }

    async fn look(&self, game: &Game, nodes: u64) -> Result<Outlook, EngineError> {
        let position = game.position();
        if let Some(outcome) = game.outcome() {
            let score = |winner| if winner == position.turn() { WON } else { -WON };
            return Ok(Outlook { score: outcome.winner().map_or(0, score), ..Outlook::default() });
        }
        if position.exposed_king().is_none()
            && let Some(mate) = mate(&self.solve(position, false, nodes).await, WON)
        {
            return Ok(mate);
        }
        let mut outlook = self.search(game, nodes).await?;
        // A search that is stopped just as it changes its mind knows only the first move.
        let (mut end, known) = (game.clone(), outlook.line.len());
        if known < SHORTEST_LINE && outlook.line.iter().all(|&mv| end.play(mv).is_ok()) {
            outlook
                .line
                .extend(self.search(&end, nodes / 4).await?.line.iter().take(LINE_LENGTH - known));
        }
        Ok(outlook)
    }

    async fn search(&self, game: &Game, nodes: u64) -> Result<Outlook, EngineError> {
        if let Some(engine) = &self.engine {
            let mut limits = Limits::default();
            limits.time = Some(Duration::from_nanos(nodes * OTHERS_NANOS_PER_NODE));
            // It gives no score when it resigns, declares or plays from its book.
            if let (Some(outlook), _) = self.ask(Some(engine), game, &limits).await? {
                return Ok(outlook);
            }
        }
        let mut limits = Limits::default();
        limits.nodes = Some(nodes);
        let (outlook, decision) = self.ask(None, game, &limits).await?;
        if decision != Decision::Declare {
            return Ok(outlook.unwrap_or_default());
        }
        // The game is won, but a review needs a move to compare with.
        limits.only = game.legal_moves().to_vec();
        let (outlook, _) = self.ask(None, game, &limits).await?;
        Ok(Outlook { score: WON, ..outlook.unwrap_or_default() })
    }

    async fn ask(
        &self,
        engine: Option<&Registered>,
        game: &Game,
        limits: &Limits,
    ) -> Result<(Option<Outlook>, Decision), EngineError> {
        let (decision, best) = self.searches.think(self.urgency, game, limits, engine).await?;
        let outlook = best.map(|best| {
            let score = match best.score {
                Score::Centipawns(score) => score.clamp(1 - WON, WON - 1),
                Score::Mate(plies) if plies > 0 => WON,
                Score::Mate(_) => -WON,
            };
            let line = best.moves.into_iter().take(LINE_LENGTH).collect();
            Outlook { score, line, ..Outlook::default() }
        });
        Ok((outlook, decision))
    }

    async fn solve(&self, position: &Position, defends: bool, engine_nodes: u64) -> Solution {
        let (position, nodes) = (position.clone(), engine_nodes / SOLVER_SHARE);
        let mate =
            Mate { position, defends, goal: Goal::Composer, nodes, megabytes: SOLVER_MEGABYTES };
        self.searches.solve(self.urgency, mate).await
    }
}

/// The solver cannot be given a position in which a king can be taken.
fn passed(position: &Position) -> Option<Position> {
    position.passed().filter(|_| position.exposed_king().is_none())
}

fn mate(answer: &Solution, score: i32) -> Option<Outlook> {
    let proof = Some(if answer.is_shortest { Proof::ShortestMate } else { Proof::Mate });
    let line = answer.moves.clone();
    (answer.verdict == Verdict::Mate).then_some(Outlook { score, line, proof, threats: Vec::new() })
}
