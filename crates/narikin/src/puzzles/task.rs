//! Judging a player's moves: by the solver where the aim is mate, and else by the engine.

use narikin_core::{Game, Move, Position, Refusal, Rules};
use narikin_engine::{Control, Score};
use narikin_mate::{Answer, Goal, Limits, Solver, Verdict};

use super::exercises::{Exercise, Fault};
use super::problem::{Problem, after};

use crate::coach::{Label, chances};
use crate::engines::{Analyst, Line};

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
    pub fn of_exercise(exercise: &Exercise) -> Task {
        let (start, better) = (exercise.position.clone(), exercise.better);
        let answer = (exercise.fault == Fault::MissedMate).then(|| defend(&after(&start, better)));
        match answer.filter(|answer| answer.verdict() == Verdict::Mate) {
            Some(mate) => Task { start, aim: Aim::Mate, known: [&[better], mate.moves()].concat() },
            None => Task { start, aim: Aim::GoodMove, known: vec![better] },
        }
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

    pub fn judge(&self, attempt: &Game, mv: Move) -> Ruling {
        let mut game = attempt.clone();
        match (game.play(mv), self.aim) {
            (Err(refusal), _) => Ruling::Illegal(refusal),
            (Ok(()), _) if game.position().is_checkmate() => Ruling::Mates,
            (Ok(()), Aim::GoodMove) => self.compare(attempt, mv),
            (Ok(()), Aim::Mate) => self.judge_check(game),
        }
    }

    fn judge_check(&self, mut game: Game) -> Ruling {
        let checked = game.position().clone();
        if !checked.in_check() {
            return Ruling::NotCheck;
        }
        let rest = match self.known.strip_prefix(game.moves()) {
            Some(rest) => rest.to_vec(),
            None if game.outcome().is_some() => return Ruling::Repeats,
            None => match defend(&checked) {
                mate if mate.verdict() == Verdict::Mate => mate.moves().to_vec(),
                open if open.verdict() == Verdict::Unknown => return Ruling::Unsettled,
                none => return Ruling::Escapes(plainest_escape(&checked, none.moves())),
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
    fn compare(&self, game: &Game, mv: Move) -> Ruling {
        let Some(tried) = opinion(game, mv) else { return Ruling::Unsettled };
        let best = (mv != self.known[0]).then(|| opinion(game, self.known[0])).flatten();
        let loss = best.map_or(0.0, |best| chance(best.score) - chance(tried.score));
        let sequel = tried.moves[1..].to_vec();
        if Label::of_loss(loss).is_fault() { Ruling::Worse(sequel) } else { Ruling::AsGood(sequel) }
    }

    /// The next move of a solution from where the attempt stands.
    pub fn hint(&self, attempt: &Game) -> Option<Move> {
        match self.known.strip_prefix(attempt.moves()) {
            Some(rest) => rest.first().copied(),
            None => settle(attempt.position(), Solver::solve).moves().first().copied(),
        }
    }

    /// A whole solution, from the start.
    pub fn solution(&self) -> Vec<Move> {
        let start = Game::new(self.start.clone(), Rules::default());
        let line = (self.aim == Aim::GoodMove).then(|| opinion(&start, self.known[0])).flatten();
        line.map_or_else(|| self.known.clone(), |line| line.moves)
    }
}

fn defend(checked: &Position) -> Answer {
    settle(checked, Solver::defend)
}

/// The composer's line if it comes cheaply, and else the first that a longer search finds.
fn settle(position: &Position, ask: fn(&mut Solver, &Position, Goal, &Limits) -> Answer) -> Answer {
    let mut solver = Solver::new(TABLE_MEGABYTES);
    match ask(&mut solver, position, Goal::Composer, &Limits::default().nodes(DEFENCE)) {
        answer if answer.verdict() != Verdict::Unknown => answer,
        _ => ask(&mut solver, position, Goal::Quick, &Limits::default().nodes(VERDICT)),
    }
}

/// The solver gives any escape. A person would sooner capture, or else move the king.
fn plainest_escape(checked: &Position, found: &[Move]) -> Vec<Move> {
    let oddness = |mv: &Move| {
        (!checked.checkers().contains(mv.to()), mv.from() != checked.king(checked.turn()))
    };
    let mut plainer = checked.legal_moves().to_vec();
    plainer.retain(|mv| found.first().is_none_or(|escape| oddness(mv) < oddness(escape)));
    plainer.sort_by_key(oddness);
    let (mut solver, limits) =
        (Solver::new(TABLE_MEGABYTES), Limits::default().nodes(DEFENCE / 10));
    let escapes = |&mv: &Move| {
        solver.solve(&after(checked, mv), Goal::Quick, &limits).verdict() == Verdict::NoMate
    };
    match plainer.into_iter().find(escapes) {
        Some(escape) => vec![escape],
        None => found.iter().copied().take(SHOWN).collect(),
    }
}

fn opinion(game: &Game, mv: Move) -> Option<Line> {
    let (mut limits, mut line) = (narikin_engine::Limits::default(), None);
    (limits.nodes, limits.only) = (Some(OPINION), vec![mv]);
    let mut analyst = Analyst::built_in();
    analyst
        .search(game, &limits, &Control::default(), |it| line = it.lines.first().cloned())
        .ok()?;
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
