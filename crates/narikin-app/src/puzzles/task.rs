//! Judging a player's moves: by the solver where the aim is mate, and else by the engine.

use narikin_core::{Game, Move, Position, Refusal, Rules};
use narikin_engine::{Limits, Score};
use narikin_mate::{Goal, Verdict};

use super::exercises::{Exercise, Fault};
use super::problem::{Problem, after};
use crate::chances::{self, Label};
use crate::searches::{Mate, Searches, Solution, Urgency, Variation};

/// Nodes for whether a check mates, and then for the best defence to it.
const VERDICT: u64 = 2_000_000;
const DEFENCE: u64 = 200_000;
const TABLE_MEGABYTES: usize = 64;
/// Nodes for the engine's opinion of one move.
const OPINION: u64 = 150_000;
/// The most moves shown of an escape, or of the engine's line.
const SHOWN: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Mate, with a check on every move.
    Mate,
    /// One move about as good as the best.
    GoodMove,
}

/// A position, and what the side to move must do in it.
pub struct Task {
    pub start: Position,
    pub aim: Aim,
    /// One way to do it. For a good move, that move alone.
    pub known: Vec<Move>,
}

/// What a player's move is worth.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ruling {
    Illegal(Refusal),
    NotCheck,
    /// The solver found neither a mate nor an escape.
    Unsettled,
    /// The mate is still forced.
    Continues {
        defence: Move,
        is_longer: bool,
    },
    /// Checkmate, or only futile interpositions are left.
    Mates,
    /// The escape, and perhaps some more checks that lead nowhere.
    Escapes(Vec<Move>),
    /// The fourth time in one position, which loses for the side that checks.
    Repeats,
    /// Each of these has the play that the engine expects to follow.
    AsGood(Vec<Move>),
    Worse(Vec<Move>),
}

impl Task {
    pub fn of_problem(problem: &Problem) -> Task {
        Task { start: problem.position.clone(), aim: Aim::Mate, known: problem.solution.clone() }
    }

    /// A missed mate that the solver cannot prove again is left to the engine.
    pub async fn of_exercise(exercise: &Exercise, searches: &Searches) -> Task {
        let (start, better) = (exercise.position.clone(), exercise.better);
        if exercise.fault == Fault::MissedMate {
            let mate = settle(searches, &after(&start, better), true).await;
            if mate.verdict == Verdict::Mate {
                return Task { start, aim: Aim::Mate, known: [vec![better], mate.moves].concat() };
            }
        }
        Task { start, aim: Aim::GoodMove, known: vec![better] }
    }

    /// The attempt after these moves, if they could have been played and leave the player to move.
    pub fn resume(&self, moves: &[Move]) -> Option<Game> {
        let mut game = Game::new(self.start.clone(), Rules::default());
        for pair in moves.chunks(2) {
            let (&[check, defence], Aim::Mate) = (pair, self.aim) else { return None };
            game.play(check).ok().filter(|()| game.position().in_check())?;
            game.play(defence).ok()?;
        }
        Some(game)
    }

    pub async fn judge(&self, attempt: &Game, mv: Move, searches: &Searches) -> Ruling {
        let mut game = attempt.clone();
        match (game.play(mv), self.aim) {
            (Err(refusal), _) => Ruling::Illegal(refusal),
            (Ok(()), _) if game.position().is_checkmate() => Ruling::Mates,
            (Ok(()), Aim::GoodMove) => self.compare(attempt, mv, searches).await,
            (Ok(()), Aim::Mate) => self.judge_check(game, searches).await,
        }
    }

    async fn judge_check(&self, mut game: Game, searches: &Searches) -> Ruling {
        let checked = game.position().clone();
        if !checked.in_check() {
            return Ruling::NotCheck;
        }
        let rest = match self.known.strip_prefix(game.moves()) {
            Some(rest) => rest.to_vec(),
            None if game.outcome().is_some() => return Ruling::Repeats,
            None => match settle(searches, &checked, true).await {
                mate if mate.verdict == Verdict::Mate => mate.moves,
                open if open.verdict == Verdict::Unknown => return Ruling::Unsettled,
                none => {
                    return Ruling::Escapes(plainest_escape(searches, &checked, &none.moves).await);
                }
            },
        };
        let Some(&defence) = rest.first() else { return Ruling::Mates };
        let is_longer = game.moves().len() + rest.len() > self.known.len();
        if game.play(defence).is_err() || game.outcome().is_some() {
            return Ruling::Repeats;
        }
        Ruling::Continues { defence, is_longer }
    }

    /// Both moves get a search of their own, so that their scores are of one quality.
    async fn compare(&self, game: &Game, mv: Move, searches: &Searches) -> Ruling {
        let Some(tried) = opinion(searches, game, mv).await else { return Ruling::Unsettled };
        let best =
            if mv == self.known[0] { None } else { opinion(searches, game, self.known[0]).await };
        let loss = best.map_or(0.0, |best| chance(best.score) - chance(tried.score));
        let sequel = tried.moves[1..].to_vec();
        if Label::of_loss(loss).is_fault() { Ruling::Worse(sequel) } else { Ruling::AsGood(sequel) }
    }

    /// The next move of a solution from where the attempt stands.
    pub async fn hint(&self, attempt: &Game, searches: &Searches) -> Option<Move> {
        match self.known.strip_prefix(attempt.moves()) {
            Some(rest) => rest.first().copied(),
            None => settle(searches, attempt.position(), false).await.moves.first().copied(),
        }
    }

    /// A whole solution, from the start.
    pub async fn solution(&self, searches: &Searches) -> Vec<Move> {
        let start = Game::new(self.start.clone(), Rules::default());
        if self.aim == Aim::GoodMove
            && let Some(line) = opinion(searches, &start, self.known[0]).await
        {
            return line.moves;
        }
        self.known.clone()
    }
}

fn mate(position: Position, defends: bool, goal: Goal, nodes: u64) -> Mate {
    Mate { position, defends, goal, nodes, megabytes: TABLE_MEGABYTES }
}

/// The composer's line if it comes cheaply, and else the first that a longer search finds.
async fn settle(searches: &Searches, position: &Position, defends: bool) -> Solution {
    let ask =
        |goal, nodes| searches.solve(Urgency::Hint, mate(position.clone(), defends, goal, nodes));
    match ask(Goal::Composer, DEFENCE).await {
        answer if answer.verdict != Verdict::Unknown => answer,
        _ => ask(Goal::Quick, VERDICT).await,
    }
}

/// The solver gives any escape. A person would sooner capture, or else move the king.
async fn plainest_escape(searches: &Searches, checked: &Position, found: &[Move]) -> Vec<Move> {
    let oddness = |mv: &Move| {
        (!checked.checkers().contains(mv.to()), mv.from() != checked.king(checked.turn()))
    };
    let mut plainer = checked.legal_moves().to_vec();
    plainer.retain(|mv| found.first().is_none_or(|escape| oddness(mv) < oddness(escape)));
    plainer.sort_by_key(oddness);
    for escape in plainer {
        let question = mate(after(checked, escape), false, Goal::Quick, DEFENCE / 10);
        if searches.solve(Urgency::Hint, question).await.verdict == Verdict::NoMate {
            return vec![escape];
        }
    }
    found.iter().copied().take(SHOWN).collect()
}

async fn opinion(searches: &Searches, game: &Game, mv: Move) -> Option<Variation> {
    let mut limits = Limits::default();
    (limits.nodes, limits.only) = (Some(OPINION), vec![mv]);
    let (_, line) = searches.think(Urgency::Hint, game, &limits, None).await.ok()?;
    line.filter(|line| line.moves[0] == mv).map(|mut line| {
        line.moves.truncate(SHOWN);
        line
    })
}

fn chance(score: Score) -> f64 {
    match score {
        Score::Centipawns(centipawns) => chances::of(centipawns),
        Score::Mate(moves) if moves > 0 => 100.0,
        Score::Mate(_) => 0.0,
    }
}
