//! Checking and playing one move under either rule set, with no history.

use narikin_core::{Game, Move, Position, Refusal, RuleSet};

/// Says why a move is illegal, if it is.
pub(crate) fn check(position: &Position, mv: Move, rules: RuleSet) -> Result<(), Refusal> {
    match rules {
        RuleSet::Standard => position.check(mv),
        _ => Game::new(position.clone(), rules.into()).play(mv),
    }
}
