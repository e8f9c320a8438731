//! Each theme where it holds and where it only seems to, and the review as a whole.

mod ideas;
mod material;
mod moments;
mod random;
mod searched;

use narikin_core::{Color, Move, Piece, PieceKind, Position, RuleSet, Setup, Square};
use narikin_kifu::{NodeId, Record};

use super::{Note, Review, Theme, Voice};
use crate::locale::Lang;

fn moves(line: &str) -> Vec<Move> {
    line.split_whitespace().map(|usi| usi.parse().unwrap()).collect()
}

/// Black to move. `K9i` is Black's king, `r4b` White's rook, and `n*` a knight in White's hand.
fn position(pieces: &str) -> Position {
    let mut setup = Setup::empty();
    for word in pieces.split(' ') {
        let letter = word.chars().next().unwrap();
        let color = if letter.is_uppercase() { Color::Black } else { Color::White };
        let kind = PieceKind::from_letter(letter.to_ascii_uppercase()).unwrap();
        match word[1..].parse::<Square>() {
            Ok(square) => setup[square] = Some(Piece::new(color, kind)),
            Err(_) => {
                let hand = &mut setup.hands[color];
                *hand = hand.with_count(kind, hand.count(kind) + 1);
            }
        }
    }
    Position::new(&setup).unwrap()
}

/// The last move may be a foul.
fn record(start: Position, rules: RuleSet, line: &str) -> Record {
    let mut record = Record::new(start, rules.into());
    moves(line).into_iter().fold(NodeId::START, |at, mv| {
        record.add_move(at, mv).ok().or_else(|| record.add_foul(at, mv)).unwrap()
    });
    record
}

/// A move's English comment. A message that is missing from any language stops the test.
fn comment(review: &Review, index: usize) -> String {
    let [_, english, _] = Lang::ALL
        .map(|lang| Voice::plain(lang).comment(review.subject, index, &review.notes[index]));
    english
}

fn themes(note: &Note) -> Vec<&'static str> {
    note.themes().into_iter().map(Theme::name).collect()
}
