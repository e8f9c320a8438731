//! The judge of a mate with a check on every move. It asks the solver.

use narikin_core::{Game, Move, Position, Refusal, Rules};
use narikin_mate::{Goal, Verdict};

use super::SHOWN;
use crate::searches::{Mate, Searches, Solution, Urgency};

/// Nodes for whether a check mates, and then for the best defence to it.
const VERDICT: u64 = 2_000_000;
const DEFENCE: u64 = 200_000;
const TABLE_MEGABYTES: usize = 64;

pub struct ForcedMate {
    pub start: Position,
    /// One way to do it.
    pub known: Vec<Move>,
    /// The move with which the player missed it in their game.
    pub played: Option<Move>,
    /// Whether the player is not told that there is a mate, and has to choose between it and defence.
    pub is_race: bool,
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
}

impl ForcedMate {
    pub fn new(start: Position, known: Vec<Move>) -> ForcedMate {
        ForcedMate { start, known, played: None, is_race: false }
    }

    /// The mate that `first` begins, if the solver can prove one.
    pub async fn beginning(
        start: &Position,
        first: Move,
        searches: &Searches,
    ) -> Option<Vec<Move>> {
        let mate = settle(searches, &start.after_unchecked(first), true).await;
        (mate.verdict == Verdict::Mate).then(|| [vec![first], mate.moves].concat())
    }

    /// The attempt after these moves, if they could have been played and leave the player to move.
    pub fn resume(&self, moves: &[Move]) -> Option<Game> {
        let mut game = Game::new(self.start.clone(), Rules::default());
        for pair in moves.chunks(2) {
            let &[check, defence] = pair else { return None };
            game.play(check).ok().filter(|()| game.position().in_check())?;
            game.play(defence).ok()?;
        }
        Some(game)
    }

    pub async fn rule(&self, attempt: &Game, mv: Move, searches: &Searches) -> Ruling {
        let mut game = attempt.clone();
        match game.play(mv) {
            Err(refusal) => Ruling::Illegal(refusal),
            Ok(()) if game.position().is_checkmate() => Ruling::Mates,
            Ok(()) => self.rule_on_check(game, searches).await,
        }
    }

    async fn rule_on_check(&self, mut game: Game, searches: &Searches) -> Ruling {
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

    /// The next move of a solution from where the attempt stands.
    pub async fn hint(&self, attempt: &Game, searches: &Searches) -> Option<Move> {
        match self.known.strip_prefix(attempt.moves()) {
            Some(rest) => rest.first().copied(),
            None => settle(searches, attempt.position(), false).await.moves.first().copied(),
        }
    }
}

pub(super) fn mate(position: Position, defends: bool, goal: Goal, nodes: u64) -> Mate {
    Mate { position, defends, goal, nodes, megabytes: TABLE_MEGABYTES }
}

/// The composer's line if it comes cheaply, and else the first that a longer search finds.
pub(super) async fn settle(searches: &Searches, position: &Position, defends: bool) -> Solution {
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
        let question = mate(checked.after_unchecked(escape), false, Goal::Quick, DEFENCE / 10);
        if searches.solve(Urgency::Hint, question).await.verdict == Verdict::NoMate {
            return vec![escape];
        }
    }
    found.iter().copied().take(SHOWN).collect()
}
