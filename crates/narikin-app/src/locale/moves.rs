//! Moves as sentences, for those who do not read notation and for screen readers.

use narikin_core::{Move, MoveView, Position};

use super::Lang;
use super::shogi::{self, capitalized};

/// A move that is about to be played, without notation: "pawn from 77 to 76".
pub fn move_in_words(lang: Lang, before: &Position, mv: Move) -> String {
    let to = shogi::square(lang, mv.to());
    let name = |square| before.piece_at(square).map(|piece| shogi::piece(lang, piece));
    match mv.view() {
        MoveView::Drop { kind, .. } => {
            t!(lang, "words-drop", piece = shogi::kind(lang, kind), to = to)
        }
        MoveView::Board { from, promote, .. } => {
            let (piece, from) = (name(from).unwrap_or_default(), shogi::square(lang, from));
            let mut words = t!(lang, "words-step", piece = piece, from = from, to = to);
            if let Some(taken) = name(mv.to()) {
                words = t!(lang, "words-capture", words = words, taken = taken);
            }
            match mv.from().map(|from| Move::board(from, mv.to(), true)) {
                _ if promote => t!(lang, "words-promotion", words = words),
                Some(promoting) if before.is_legal(promoting) => {
                    t!(lang, "words-no-promotion", words = words)
                }
                _ => words,
            }
        }
    }
}

/// A move with its side, as a sentence.
pub fn spoken_move(lang: Lang, before: &Position, mv: Move) -> String {
    let color = capitalized(&shogi::color(lang, before.turn()));
    t!(lang, "spoken-move", color = color, words = move_in_words(lang, before, mv))
}
