//! What a written move says, in any notation, and the search for the move that it means.

use std::cmp::Ordering;

use narikin_core::{
    Color, Move, MoveView, Piece, PieceKind, Position, RuleSet, Square, SquareSet, attacks,
};

use super::MoveError;

/// Where a piece comes from, seen from the mover's seat: 左, 直 or 右.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Left,
    Straight,
    Right,
}

/// Which way a piece goes, seen from the mover's seat: 上, 寄 or 引.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motion {
    Forward,
    Sideways,
    Back,
}

/// The parts of a written move. `None` is a part that the text leaves out.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Clue {
    pub color: Option<Color>,
    /// The piece before any promotion.
    pub kind: Option<PieceKind>,
    pub from: Option<Square>,
    pub to: Option<Square>,
    /// It goes where the previous move went (同).
    pub same: bool,
    pub side: Option<Side>,
    pub motion: Option<Motion>,
    pub promote: Option<bool>,
    pub drop: Option<bool>,
    pub capture: bool,
}

/// The mover's pieces of this kind that attack a square, pinned or not.
pub(crate) fn reaching(position: &Position, kind: PieceKind, to: Square) -> SquareSet {
    let us = position.turn();
    attacks(Piece::new(!us, kind), to, position.occupied()) & position.pieces(us, kind)
}

pub(crate) fn keep(squares: SquareSet, wanted: impl Fn(Square) -> bool) -> SquareSet {
    squares.into_iter().filter(|&square| wanted(square)).collect()
}

impl Motion {
    pub fn of(color: Color, from: Square, to: Square) -> Motion {
        match to.seen_by(color).rank().cmp(&from.seen_by(color).rank()) {
            Ordering::Less => Motion::Forward,
            Ordering::Equal => Motion::Sideways,
            Ordering::Greater => Motion::Back,
        }
    }
}

impl Side {
    /// Two dragons or horses are compared with each other; other pieces with the destination.
    pub fn of(piece: Piece, from: Square, to: Square, rivals: SquareSet) -> Side {
        let big = matches!(piece.kind(), PieceKind::Dragon | PieceKind::Horse);
        let mark = (rivals - from.into()).first().filter(|_| big).unwrap_or(to);
        match from.seen_by(piece.color()).file().cmp(&mark.seen_by(piece.color()).file()) {
            Ordering::Greater => Side::Left,
            Ordering::Equal => Side::Straight,
            Ordering::Less => Side::Right,
        }
    }
}

impl Clue {
    /// Everything about a move, for a notation to choose from; `None` if its origin is empty.
    pub fn describe(position: &Position, mv: Move, previous: Option<Move>) -> Option<Clue> {
        let (kind, promote) = match mv.view() {
            MoveView::Drop { kind, .. } => (kind, None),
            MoveView::Board { from, to, promote } => {
                let kind = position.piece_at(from)?.kind();
                let zone = SquareSet::promotion_zone(position.turn());
                let may = kind.promoted().is_some() && (zone.contains(from) || zone.contains(to));
                (kind, (may || promote).then_some(promote))
            }
        };
        Some(Clue {
            color: Some(position.turn()),
            kind: Some(kind),
            from: mv.from(),
            to: Some(mv.to()),
            same: previous.is_some_and(|previous| previous.to() == mv.to()),
            promote,
            drop: Some(mv.from().is_none()),
            capture: mv.from().is_some() && position.piece_at(mv.to()).is_some(),
            ..Clue::default()
        })
    }

    /// The one move that is meant. It may be illegal: `rules` only choose between readings.
    #[inline(always)]
    pub fn resolve(
        &self,
        position: &Position,
        previous: Option<Move>,
        rules: RuleSet,
    ) -> Result<Move, MoveError> {
        if let Some(color) = self.color.filter(|&color| color != position.turn()) {
            return Err(MoveError::OutOfTurn(color));
        }
        let to = self.to.or(previous.map(Move::to)).ok_or(MoveError::NoPreviousMove)?;
        let exact = |from| Move::board(from, to, self.promote == Some(true));
        let Some(kind) = self.kind else {
            return self.from.map(exact).ok_or(MoveError::Unreadable);
        };
        let piece = Piece::new(position.turn(), kind);
        let found = match self.from {
            _ if self.capture && position.piece_at(to).is_none() => None,
            _ if self.same && previous.is_some_and(|previous| previous.to() != to) => None,
            _ if self.drop == Some(true) => Move::drop(kind, to),
            Some(from) => (position.piece_at(from) == Some(piece)).then(|| exact(from)),
            None => self.search(position, piece, to, rules)?,
        };
        found.ok_or(MoveError::NoSuchMove(kind, to))
    }

    /// Finds the origin that the text leaves out.
    fn search(
        &self,
        position: &Position,
        piece: Piece,
        to: Square,
        rules: RuleSet,
    ) -> Result<Option<Move>, MoveError> {
        let (us, kind) = (piece.color(), piece.kind());
        let legal = |mv: &Move| rules.check(position, *mv).is_ok();
        let forced = SquareSet::dead_ends(us, kind).contains(to);
        let board_move = |from| Move::board(from, to, self.promote.unwrap_or(forced));
        let rivals = reaching(position, kind, to);
        let origins = keep(rivals, |from| self.fits(piece, from, to, rivals));
        let marked = self.side.is_some() || self.motion.is_some();
        let may_drop = self.drop.is_none() && self.promote.is_none() && !marked;
        let drop = Move::drop(kind, to).filter(|_| may_drop && position.hand(us).count(kind) > 0);

        // Not every writer counts a pinned piece as a rival, so a legal reading comes first.
        let allowed = keep(origins, |from| legal(&board_move(from)));
        if allowed.is_empty()
            && let Some(drop) = drop.filter(|drop| origins.is_empty() || legal(drop))
        {
            return Ok(Some(drop));
        }
        let origins = if allowed.is_empty() { origins } else { allowed };
        if origins.len() > 1 {
            return Err(MoveError::Ambiguous(origins.into_iter().map(board_move).collect()));
        }
        // A lone slider in line with the square is surely meant: its path is what is wrong.
        let blocked = || {
            let in_line = attacks(Piece::new(!us, kind), to, SquareSet::EMPTY);
            let in_line = in_line & position.pieces(us, kind);
            in_line.first().filter(|_| in_line.len() == 1 && !marked)
        };
        Ok(origins.first().or_else(blocked).map(board_move))
    }

    fn fits(&self, piece: Piece, from: Square, to: Square, rivals: SquareSet) -> bool {
        let motion = Motion::of(piece.color(), from, to);
        let side_fits = |side| match side {
            Side::Straight => from.file() == to.file() && motion == Motion::Forward,
            _ => side == Side::of(piece, from, to, rivals),
        };
        self.motion.is_none_or(|wanted| wanted == motion) && self.side.is_none_or(side_fits)
    }
}
