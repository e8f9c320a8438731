//! What the library looks things up by. These values are stored, so they must never change.

use narikin_core::{Color, PieceKind, Position, Square};
use narikin_kifu::{NodeId, Record};
use sha2::{Digest, Sha256};

use super::Verdict;
use crate::locale::folded;

/// The first eight bytes of the SHA-256 of 96 bytes: each square from 1a, 1b, … to 9i, as 0 or its
/// letter in SFEN plus 128 if promoted; the counts of RBGSNLP in Black's hand, and in White's; and
/// `b` or `w` for the side to move.
pub fn position_key(position: &Position) -> i64 {
    use PieceKind::*;
    let mut bytes = [0; 96];
    let place = |square: Square| usize::from(square.file() * 9 + square.rank() - 10);
    for square in position.occupied() {
        let Some(piece) = position.piece_at(square) else { continue };
        let (letter, promoted) = (piece.kind().unpromoted().letter(), piece.kind().is_promoted());
        let letter = [letter, letter.to_ascii_lowercase()][piece.color()];
        bytes[place(square)] = letter as u8 + if promoted { 128 } else { 0 };
    }
    for (color, counts) in Color::ALL.into_iter().zip(bytes[81..].chunks_exact_mut(7)) {
        let kinds = [Rook, Bishop, Gold, Silver, Knight, Lance, Pawn];
        counts.copy_from_slice(&kinds.map(|kind| position.hand(color).count(kind)));
    }
    bytes[95] = [b'b', b'w'][position.turn()];
    digest(&bytes)
}

/// The same for two records if the second would add nothing that a player would miss.
///
/// It leaves out what formats write differently, such as times and lesser headers, so one game is
/// one game in KIF and in CSA. A copy with other comments or variations is another record.
pub fn fingerprint(record: &Record, result: Verdict) -> i64 {
    let [black, white] = Color::ALL.map(|color| folded(record.player(color).unwrap_or("")));
    let (start, rules) = (position_key(record.start()), record.rules().set.name());
    let (day, result) = (day(record).unwrap_or(0), result.name());
    let mut text = format!("{start} {rules} {black} {white} {day} {result}\n");
    let is_move = |id: &NodeId| record.step(*id).attempt().is_some();
    for id in record.nodes() {
        if let Some(mv) = record.step(id).attempt() {
            // In depth-first order, the number of continuations fixes the shape of the tree.
            text += &format!("\n{mv} {}", record.children(id).filter(is_move).count());
        }
        let notes = [record.comment(id), record.bookmark(id)];
        notes.into_iter().flat_map(str::split_whitespace).for_each(|word| text.extend([" ", word]));
    }
    digest(text.as_bytes())
}

fn digest(bytes: &[u8]) -> i64 {
    Sha256::digest(bytes)[..8].iter().fold(0, |key, &byte| key << 8 | i64::from(byte))
}

/// When a game was played, as 20250830.
pub fn day(record: &Record) -> Option<u32> {
    let (year, month, day) = record.date()?;
    Some(u32::from(year) * 10_000 + u32::from(month) * 100 + u32::from(day))
}
