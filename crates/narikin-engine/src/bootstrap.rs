//! A small hand-written evaluation: material, and who controls the squares around each king.

use narikin_core::{Color, PieceKind, Position, Square, SquareSet, attacks};

use crate::material::value;

/// By distance from a king: what a general is worth beside its own, and a piece near the enemy's.
const GUARD: [i32; 9] = [0, 90, 65, 25, 0, -15, -30, -40, -50];
const MENACE: [i32; 9] = [0, 110, 100, 50, 15, 0, -10, -20, -30];
/// By file and by rank, from the king's own seat.
const KING_FILE: [i32; 9] = [60, 90, 60, 20, 0, 20, 60, 90, 60];
const KING_RANK: [i32; 9] = [250, 250, 150, -50, -140, -130, -70, 0, 0];

fn distance(a: Square, b: Square) -> usize {
    a.file().abs_diff(b.file()).max(a.rank().abs_diff(b.rank())).into()
}

vectorised! {
    /// The score for the side to move.
    pub fn evaluate(position: &Position) -> i32 {
        let occupied = position.occupied();
        let kings = Color::ALL.map(|color| position.king(color));
        let mut score = [0; 2];
        let (mut once, mut twice) = ([SquareSet::EMPTY; 2], [SquareSet::EMPTY; 2]);
        for from in occupied {
            let Some(piece) = position.piece_at(from) else { continue };
            let (us, kind) = (piece.color(), piece.kind());
            let seen = from.seen_by(us);
            if kind == PieceKind::King {
                score[us] += KING_FILE[usize::from(seen.file()) - 1] + KING_RANK[usize::from(seen.rank()) - 1];
                continue;
            }
            let reach = attacks(piece, from, occupied);
            twice[us] |= once[us] & reach;
            once[us] |= reach;
            score[us] += value(kind);
            let near = |table: [i32; 9], king: Option<Square>| king.map_or(0, |king| table[distance(king, from)]);
            let free = (reach - position.occupied_by(us)).len() as i32;
            score[us] += match kind {
                PieceKind::Pawn => near(MENACE, kings[!us]) / 4 + [0, 10, 20, 20, 16, 10, 0, -15, -25][usize::from(seen.rank()) - 1],
                PieceKind::Lance => 4 * free - 6 * (9 - i32::from(seen.rank())),
                PieceKind::Knight => near(MENACE, kings[!us]) / 2 - if seen.rank() < 7 { 25 } else { 0 },
                PieceKind::Bishop | PieceKind::Rook => 9 * free - 40,
                PieceKind::Horse | PieceKind::Dragon => 7 * free - 40 + near(MENACE, kings[!us]) / 2,
                _ => near(GUARD, kings[us]).max(near(MENACE, kings[!us])),
            };
        }
        for us in Color::ALL {
            let mut ammunition = 0;
            for (kind, count) in position.hand(us).iter() {
                let count = i32::from(count);
                score[us] += value(kind) * count + if kind == PieceKind::Pawn { 50 - 12 * count } else { value(kind) / 7 };
                ammunition += if kind == PieceKind::Pawn { 1 } else { 2 * count };
            }
            let Some(king) = kings[!us] else { continue };
            let crown = narikin_core::Piece::new(us, PieceKind::King);
            let ring = attacks(crown, king, occupied);
            let outer = ring.into_iter().fold(ring, |all, at| all | attacks(crown, at, occupied)) - ring;
            let count = |set: SquareSet| set.len() as i32;
            let weak = (once[us] - once[!us]) | (twice[us] - twice[!us]);
            let holes = ring - once[!us] - occupied;
            let flights = count(ring - once[us] - position.occupied_by(!us)).min(3);
            let danger = 22 * count(ring & once[us]) + 30 * count(ring & weak) + 20 * count(ring & twice[us])
                + 7 * count(outer & once[us]) + 9 * count(outer & weak) + 8 * count(holes) + 8 * (3 - flights);
            score[us] += danger * (6 + ammunition.min(12)) / 10 + 2 * count(once[us]);
            score[!us] += 7 * count(ring & once[!us]) + 3 * count(outer & once[!us]);
        }
        score[position.turn()] - score[!position.turn()] + 30
    }
}
