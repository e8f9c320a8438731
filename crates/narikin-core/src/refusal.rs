//! Whether one given move is legal, and if not, why.

use std::fmt;

use crate::attacks::{Gait, between, reach};
use crate::{Move, MoveView, PieceKind, Position, Square, SquareSet};

/// The rule that a move breaks. Each variant says what [`Refusal::squares`] then holds.
///
/// A move is refused over its promotion only if the other choice would be legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// The origin is empty: that square.
    NoPiece,
    /// The piece is the other side's: its square.
    NotYourPiece,
    /// The piece does not move that way: its square.
    CannotReach,
    /// A slide passes over pieces: their squares.
    PathBlocked,
    /// The destination holds a piece of the same side: that square.
    OwnPieceOnTarget,
    /// A gold, a king or a promoted piece tries to promote: its square.
    CannotPromote,
    /// A promotion neither starts nor ends in the zone: the zone.
    OutsideZone,
    /// Without promoting, the piece could never move again: the destination.
    MustPromote,
    /// The hand has no such piece: no square.
    NotInHand,
    /// A drop cannot capture: the occupied square.
    DropOnOccupied,
    /// The dropped piece could never move (行き所のない駒): the destination.
    DeadPiece,
    /// The file has an unpromoted pawn of that side (nifu, 二歩): its square.
    TwoPawns,
    /// The mover's king would be under attack: the attackers, such as the piece that pins.
    KingInCheck,
    /// A dropped pawn may not mate (uchifuzume, 打ち歩詰め): the king that it would mate.
    PawnDropMate,
    /// The game has ended: no square.
    GameOver,
}

impl Reason {
    /// The reason as an identifier, such as `two-pawns`.
    pub const fn name(self) -> &'static str {
        match self {
            Reason::NoPiece => "no-piece",
            Reason::NotYourPiece => "not-your-piece",
            Reason::CannotReach => "cannot-reach",
            Reason::PathBlocked => "path-blocked",
            Reason::OwnPieceOnTarget => "own-piece-on-target",
            Reason::CannotPromote => "cannot-promote",
            Reason::OutsideZone => "outside-zone",
            Reason::MustPromote => "must-promote",
            Reason::NotInHand => "not-in-hand",
            Reason::DropOnOccupied => "drop-on-occupied",
            Reason::DeadPiece => "dead-piece",
            Reason::TwoPawns => "two-pawns",
            Reason::KingInCheck => "king-in-check",
            Reason::PawnDropMate => "pawn-drop-mate",
            Reason::GameOver => "game-over",
        }
    }
}

/// Why a move was refused, as data for an application to word.
///
/// ```
/// use narikin_core::{Position, Reason};
///
/// let position: Position = "4k4/9/9/9/9/9/9/4P4/4K4 b P 1".parse()?;
/// let refusal = position.check("P*5c".parse()?).unwrap_err();
/// assert_eq!(refusal.reason(), Reason::TwoPawns);
/// assert_eq!(refusal.squares().first(), Some("5h".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refusal {
    attempt: Move,
    reason: Reason,
    squares: SquareSet,
    double_check: bool,
}

impl Refusal {
    pub(crate) fn new(position: &Position, attempt: Move, (reason, squares): Fault) -> Refusal {
        let double_check = reason == Reason::KingInCheck && position.checkers().has_several();
        Refusal { attempt, reason, squares, double_check }
    }

    pub(crate) fn game_over(attempt: Move) -> Refusal {
        Refusal {
            attempt,
            reason: Reason::GameOver,
            squares: SquareSet::EMPTY,
            double_check: false,
        }
    }

    /// The move that was refused.
    pub fn attempt(&self) -> Move {
        self.attempt
    }

    /// The rule that it breaks.
    pub fn reason(&self) -> Reason {
        self.reason
    }

    /// The squares that show why; see [`Reason`].
    pub fn squares(&self) -> SquareSet {
        self.squares
    }

    /// Whether the move fails to answer a double check (両王手), from which only the king can move.
    /// [`squares`](Self::squares) cannot tell, since the move may have dealt with one checker.
    pub fn is_double_check(&self) -> bool {
        self.double_check
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is illegal: {}", self.attempt, self.reason.name())
    }
}

impl std::error::Error for Refusal {}

pub(crate) type Fault = (Reason, SquareSet);

#[inline(always)]
fn forbid(broken: bool, reason: Reason, squares: impl Into<SquareSet>) -> Result<(), Fault> {
    if broken { Err((reason, squares.into())) } else { Ok(()) }
}

impl Position {
    /// Whether a move is legal. Any move may be asked about, such as one from a hash table.
    #[inline]
    pub fn is_legal(&self, mv: Move) -> bool {
        is_legal(self, mv)
    }

    /// Says why a move is illegal, if it is.
    pub fn check(&self, mv: Move) -> Result<(), Refusal> {
        self.find_fault(mv).map_err(|fault| Refusal::new(self, mv, fault))
    }

    #[inline(always)]
    fn find_fault(&self, mv: Move) -> Result<(), Fault> {
        self.check_placement(mv)?;
        self.check_own_king(mv)?;
        self.check_promotion(mv)?;
        let us = self.turn();
        if let MoveView::Drop { kind: PieceKind::Pawn, to } = mv.view()
            && let Some(king) = (reach(us, Gait::Pawn, to) & self.side(!us, Gait::King)).first()
        {
            forbid(self.pawn_drop_mates(us, to, king), Reason::PawnDropMate, king)?;
        }
        Ok(())
    }

    /// Whether the piece can get to its square, whatever becomes of the kings.
    #[inline(always)]
    pub(crate) fn check_placement(&self, mv: Move) -> Result<(), Fault> {
        match mv.view() {
            MoveView::Board { from, to, .. } => self.check_board_move(from, to),
            MoveView::Drop { kind, to } => self.check_drop(kind, to),
        }
    }

    #[inline(always)]
    fn check_board_move(&self, from: Square, to: Square) -> Result<(), Fault> {
        let us = self.turn();
        let piece = self.piece_at(from).ok_or((Reason::NoPiece, from.into()))?;
        forbid(piece.color() != us, Reason::NotYourPiece, from)?;
        forbid(!reach(us, Gait::of_piece(piece), from).contains(to), Reason::CannotReach, from)?;
        let blockers = between(from, to) & self.occupied();
        forbid(!blockers.is_empty(), Reason::PathBlocked, blockers)?;
        forbid(self.occupied_by(us).contains(to), Reason::OwnPieceOnTarget, to)
    }

    #[inline(always)]
    pub(crate) fn check_promotion(&self, mv: Move) -> Result<(), Fault> {
        let MoveView::Board { from, to, promote } = mv.view() else { return Ok(()) };
        let us = self.turn();
        let piece = self.piece_at(from).ok_or((Reason::NoPiece, from.into()))?;
        if promote {
            let zone = SquareSet::promotion_zone(us);
            forbid(piece.kind().promoted().is_none(), Reason::CannotPromote, from)?;
            forbid(!zone.contains(from) && !zone.contains(to), Reason::OutsideZone, zone)
        } else {
            forbid(SquareSet::dead_ends(us, piece.kind()).contains(to), Reason::MustPromote, to)
        }
    }

    #[inline(always)]
    fn check_drop(&self, kind: PieceKind, to: Square) -> Result<(), Fault> {
        let us = self.turn();
        forbid(!self.hand(us).has(kind), Reason::NotInHand, SquareSet::EMPTY)?;
        forbid(self.piece_at(to).is_some(), Reason::DropOnOccupied, to)?;
        forbid(SquareSet::dead_ends(us, kind).contains(to), Reason::DeadPiece, to)?;
        let file = reach(us, Gait::Lance, to) | reach(!us, Gait::Lance, to);
        let pawns = self.side(us, Gait::Pawn) & file;
        forbid(kind == PieceKind::Pawn && !pawns.is_empty(), Reason::TwoPawns, pawns)
    }

    #[inline(always)]
    fn check_own_king(&self, mv: Move) -> Result<(), Fault> {
        let Some(king) = self.king(self.turn()) else { return Ok(()) };
        let left = mv.from().map_or(SquareSet::EMPTY, SquareSet::from);
        if !self.in_check() && !left.intersects(self.pinned() | king.into()) {
            return Ok(());
        }
        let king = if left.contains(king) { mv.to() } else { king };
        let occupied = (self.occupied() - left) | mv.to().into();
        let attackers = self.attackers(!self.turn(), king, occupied) - mv.to().into();
        forbid(!attackers.is_empty(), Reason::KingInCheck, attackers)
    }
}

tuned! {
    fn is_legal(position: &Position, mv: Move) -> bool {
        position.find_fault(mv).is_ok()
    }
}
