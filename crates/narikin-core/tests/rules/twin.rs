//! The rules again, square by square, with no set, table or short cut.

use narikin_core::PieceKind::*;
use narikin_core::{Color, Move, MoveView, Piece, PieceKind, Setup, Square};

type Steps = &'static [(i8, i8)];

/// Black's single steps and slides, as (files, ranks).
fn movement(kind: PieceKind) -> (Steps, Steps) {
    const DIAGONAL: Steps = &[(1, 1), (1, -1), (-1, 1), (-1, -1)];
    const STRAIGHT: Steps = &[(0, 1), (0, -1), (1, 0), (-1, 0)];
    match kind {
        Pawn => (&[(0, -1)], &[]),
        Lance => (&[], &[(0, -1)]),
        Knight => (&[(1, -2), (-1, -2)], &[]),
        Silver => (&[(0, -1), (1, -1), (-1, -1), (1, 1), (-1, 1)], &[]),
        Bishop => (&[], DIAGONAL),
        Rook => (&[], STRAIGHT),
        Horse => (STRAIGHT, DIAGONAL),
        Dragon => (DIAGONAL, STRAIGHT),
        King => (&[(1, 1), (1, -1), (-1, 1), (-1, -1), (0, 1), (0, -1), (1, 0), (-1, 0)], &[]),
        _ => (&[(0, -1), (1, -1), (-1, -1), (1, 0), (-1, 0), (0, 1)], &[]),
    }
}

pub fn attacks(setup: &Setup, piece: Piece, from: Square) -> Vec<Square> {
    let sign = if piece.color() == Color::Black { 1 } else { -1 };
    let step = |at: Square, (files, ranks): (i8, i8)| {
        Square::new(
            at.file().checked_add_signed(files)?,
            at.rank().checked_add_signed(sign * ranks)?,
        )
    };
    let (steps, slides) = movement(piece.kind());
    let mut squares: Vec<_> = steps.iter().filter_map(|&by| step(from, by)).collect();
    for &by in slides {
        let mut next = step(from, by);
        while let Some(at) = next {
            squares.push(at);
            next = step(at, by).filter(|_| setup[at].is_none());
        }
    }
    squares
}

pub fn checkers(setup: &Setup, color: Color) -> Vec<Square> {
    let is_king = |at: &Square| setup[*at] == Some(Piece::new(color, King));
    let checks = |&(from, piece): &(Square, Piece)| {
        piece.color() != color && attacks(setup, piece, from).iter().any(is_king)
    };
    setup.pieces().filter(checks).map(|(from, _)| from).collect()
}

pub fn after(setup: &Setup, mv: Move) -> Setup {
    let (mut next, us) = (setup.clone(), setup.turn);
    let hand = setup.hands[us];
    match mv.view() {
        MoveView::Drop { kind, to } => {
            next.hands[us] = hand.with_count(kind, hand.count(kind) - 1);
            next[to] = Some(Piece::new(us, kind));
        }
        MoveView::Board { from, to, promote } => {
            if let Some(captured) = setup[to].map(|piece| piece.kind().unpromoted()) {
                next.hands[us] = hand.with_count(captured, hand.count(captured) + 1);
            }
            let kind = next[from].take().unwrap().kind();
            next[to] = Some(Piece::new(us, if promote { kind.promoted().unwrap() } else { kind }));
        }
    }
    next.turn = !us;
    next.move_number += 1;
    next
}

/// The moves allowed by every rule but the two about kings.
fn candidates(setup: &Setup) -> Vec<Move> {
    let us = setup.turn;
    let in_zone = |at: Square| at.seen_by(us).rank() <= 3;
    let could_move = |kind, at| !attacks(setup, Piece::new(us, kind), at).is_empty();
    let mut moves = Vec::new();
    for (from, piece) in setup.pieces().filter(|(_, piece)| piece.color() == us) {
        for to in attacks(setup, piece, from) {
            if setup[to].is_some_and(|other| other.color() == us) {
                continue;
            }
            if could_move(piece.kind(), to) {
                moves.push(Move::board(from, to, false));
            }
            if piece.kind().promoted().is_some() && (in_zone(from) || in_zone(to)) {
                moves.push(Move::board(from, to, true));
            }
        }
    }
    for (kind, _) in setup.hands[us].iter() {
        for to in Square::all().filter(|&to| setup[to].is_none() && could_move(kind, to)) {
            let is_rival = |(at, piece): (Square, Piece)| {
                piece == Piece::new(us, Pawn) && at.file() == to.file()
            };
            if kind != Pawn || !setup.pieces().any(is_rival) {
                moves.extend(Move::drop(kind, to));
            }
        }
    }
    moves
}

pub fn legal_moves(setup: &Setup, king_capture: bool) -> Vec<Move> {
    let us = setup.turn;
    let mut moves = candidates(setup);
    moves.retain(|&mv| {
        let next = after(setup, mv);
        if !checkers(&next, us).is_empty() {
            return king_capture;
        }
        let pawn_checks = matches!(mv.view(), MoveView::Drop { kind: Pawn, to } if checkers(&next, !us).contains(&to));
        !pawn_checks || !legal_moves(&next, false).is_empty()
    });
    moves
}
