//! Playing one move under either rule set, with no history.

use narikin_core::{Game, Move, Position, Refusal, RuleSet};

/// Plays a move that has passed [`RuleSet::check`].
#[inline]
pub(crate) fn play(position: &mut Position, legal: Move, rules: RuleSet) {
    if rules == RuleSet::Standard {
        return position.play_unchecked(legal);
    }
    *position = rules.after(position, legal).expect("the move was checked");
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
