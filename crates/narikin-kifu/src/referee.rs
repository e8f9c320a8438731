//! Checking and playing one move under either rule set, with no history.

use narikin_core::{Game, Move, Position, Refusal, RuleSet};

/// Says why a move is illegal, if it is.
#[inline]
pub(crate) fn check(position: &Position, mv: Move, rules: RuleSet) -> Result<(), Refusal> {
    match rules {
        RuleSet::Standard if position.is_legal(mv) => Ok(()),
        RuleSet::Standard => position.check(mv),
        _ => Game::new(position.clone(), rules.into()).play(mv),
    }
}

/// Plays a move that has passed [`check`].
#[inline]
pub(crate) fn play(position: &mut Position, legal: Move, rules: RuleSet) {
    if rules == RuleSet::Standard {
        return position.play_unchecked(legal);
    }
    let mut game = Game::new(position.clone(), rules.into());
    game.play(legal).expect("the move was checked");
    position.clone_from(game.position());
}

/// Whether the side to move has lost the king that it started with.
#[inline]
pub(crate) fn king_taken(start: &Position, now: &Position) -> bool {
    now.king(now.turn()).is_none() && start.king(now.turn()).is_some()
}

/// The refusal of a move that comes after the end. Only a finished game can make one.
pub(crate) fn game_over(mv: Move) -> Refusal {
    let mut game = Game::default();
    game.declare();
    game.play(mv).expect_err("a declaration ends the game")
}
