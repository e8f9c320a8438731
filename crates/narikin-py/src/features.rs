//! Positions as dlshogi's networks see them: from the seat of the side to move.

use narikin_core::PieceKind::{self, *};
use narikin_core::{Game, Position, attacks};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::board::Board;
use crate::label::{LABELS, label};

const KINDS: usize = PieceKind::ALL.len();
/// A side's pieces by kind, their attacks by kind, and the squares attacked once, twice and thrice.
const SIDE: usize = 2 * KINDS + 3;
/// A hand has this many planes for each kind, and fills one for each piece.
const HELD: [(PieceKind, usize); 7] =
    [(Pawn, 8), (Lance, 4), (Knight, 4), (Silver, 4), (Gold, 4), (Bishop, 2), (Rook, 2)];
const HAND: usize = 28;
/// The last plane is full in check.
pub const PLANES: usize = 2 * SIDE + 2 * HAND + 1;

/// A board without its history, which later moves on the original do not change.
#[pyfunction]
pub fn snapshot(board: &Bound<PyAny>) -> PyResult<Board> {
    Board::with(board, |game| Board::starting(game.position().clone(), game.rules().set))
}

/// The planes and the masks of some boards, with a byte for each value.
#[pyfunction]
pub fn features<'py>(py: Python<'py>, boards: Vec<PyRef<Board>>) -> [Bound<'py, PyBytes>; 2] {
    let games: Vec<&Game> = boards.iter().map(|board| &board.game).collect();
    let (planes, masks) = py.detach(|| {
        let mut planes = vec![[0; 81]; games.len() * PLANES];
        let mut masks = vec![0; games.len() * LABELS];
        for (at, game) in games.iter().enumerate() {
            draw(game.position(), &mut planes[at * PLANES..][..PLANES]);
            for &mv in game.legal_moves().iter() {
                masks[at * LABELS + label(mv, game.position().turn())] = 1;
            }
        }
        (planes, masks)
    });
    [PyBytes::new(py, planes.as_flattened()), PyBytes::new(py, &masks)]
}

fn draw(position: &Position, planes: &mut [[u8; 81]]) {
    let us = position.turn();
    for (side, color) in [us, !us].into_iter().enumerate() {
        let (board, mut attackers) = (&mut planes[side * SIDE..], [0; 81]);
        for from in position.occupied_by(color) {
            let Some(piece) = position.piece_at(from) else { continue };
            let kind = piece.kind().index();
            board[kind][from.seen_by(us).index()] = 1;
            for to in attacks(piece, from, position.occupied()) {
                let to = to.seen_by(us).index();
                board[KINDS + kind][to] = 1;
                board[2 * KINDS + attackers[to].min(2)][to] = 1;
                attackers[to] += 1;
            }
        }
        let mut first = 2 * SIDE + side * HAND;
        for (kind, room) in HELD {
            planes[first..][..room.min(position.hand(color).count(kind).into())].fill([1; 81]);
            first += room;
        }
    }
    planes[PLANES - 1].fill(position.in_check().into());
}
