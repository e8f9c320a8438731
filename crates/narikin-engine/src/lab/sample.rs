//! One position to learn from.

use narikin_core::{Move, PieceKind, Position};

use crate::material::{gain, value};
use crate::network::policy::Recent;

/// A position that is out of check, and what the search made of it.
#[derive(Clone)]
pub struct Sample {
    pub position: Position,
    pub recent: Recent,
    pub best: Move,
    /// The mover's winning chance.
    pub label: f32,
}

impl Sample {
    /// Whether the best move takes a pawn at most. The score of any other position rests on
    /// tactics, which the search sees for itself.
    pub fn teaches_value(&self) -> bool {
        gain(&self.position, self.best) <= 2 * value(PieceKind::Pawn)
    }

    /// The policy ranks quiet moves alone, and in a lost game no move is better than another.
    pub fn teaches_policy(&self) -> bool {
        self.position.piece_at(self.best.to()).is_none() && self.label > 0.005
    }
}
