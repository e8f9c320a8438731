//! An opening that a player asks the engine for.
//!
//! Only its first few moves are set down. From there the engine goes on as people do.

use narikin_core::{Game, Handicap, Move, PieceKind};

/// By then the opening has been played, or the game has gone another way.
const LAST_MOVE: usize = 30;

/// Where the rook goes (戦型).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Opening {
    /// 居飛車
    StaticRook,
    /// 中飛車
    CentralRook,
    /// 四間飛車
    FourthFileRook,
    /// 三間飛車
    ThirdFileRook,
    /// 向かい飛車
    OpposingRook,
}

impl Opening {
    /// From the rook's own file to the furthest.
    pub const ALL: &[Opening] = {
        use Opening::*;
        &[StaticRook, CentralRook, FourthFileRook, ThirdFileRook, OpposingRook]
    };

    /// Such as `fourth-file-rook`.
    pub const fn name(self) -> &'static str {
        ["static-rook", "central-rook", "fourth-file-rook", "third-file-rook", "opposing-rook"]
            [self as usize]
    }

    /// The opening with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Opening> {
        Opening::ALL.iter().copied().find(|opening| opening.name() == name)
    }

    /// As Black would play them.
    fn first_moves(self) -> &'static str {
        ["2g2f 2f2e", "5g5f 2h5h", "7g7f 6g6f 2h6h", "7g7f 2h7h", "7g7f 6g6f 8h7g 2h8h"]
            [self as usize]
    }

    /// For a legal move: 1 if it is the opening's next, -1 if it takes the rook elsewhere, else 0.
    pub(crate) fn favour(self, game: &Game, mv: Move) -> i32 {
        let (position, us) = (game.position(), game.position().turn());
        if game.moves().len() > LAST_MOVE || Handicap::of(&game.positions()[0]).is_none() {
            return 0;
        }
        let turned =
            |mv: Move| Some(Move::board(mv.from()?.seen_by(us), mv.to().seen_by(us), false));
        let is_due =
            |own: &Move| game.moves().iter().rev().skip(1).step_by(2).all(|played| played != own);
        let mut steps = self.first_moves().split(' ').filter_map(|usi| turned(usi.parse().ok()?));
        if steps.find(|step| is_due(step) && position.is_legal(*step)) == Some(mv) {
            return 1;
        }
        let is_rook = |from| position.pieces(us, PieceKind::Rook).contains(from);
        let leaves = mv.from().is_some_and(|from| is_rook(from) && from.file() != mv.to().file());
        let to = mv.to().seen_by(us);
        -i32::from(leaves && to.rank() == 8 && (self != Opening::StaticRook || to.file() > 4))
    }
}
