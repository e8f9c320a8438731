//! The names of castles (囲い).

use narikin_core::{Color, Piece, PieceKind, Position, Square};

/// Later on, pieces fall into these shapes by chance.
pub(super) const LAST_MOVE: usize = 80;

/// Each with its pieces, the king first, as Black builds it. A castle stands before any that it
/// grows out of. The message `review-castle-NAME` words it.
const CASTLES: &[(&str, &str)] = &[
    ("static-anaguma", "K9i L9h S8h"),
    ("ranging-anaguma", "K1i L1h S2h"),
    ("millennium", "K8i S8h G7i N7g"),
    ("silver-crown", "K2h S2g G3h"),
    ("silver-crown", "K8h S8g G7h"),
    ("diamond-mino", "K2h S3h G4i G5h S4g"),
    ("high-mino", "K2h S3h G4i G4g"),
    ("kimura-mino", "K2h G3h S4g"),
    ("mino", "K2h S3h G4i G5h"),
    ("mino", "K3i S3h G4i G5h"),
    ("half-mino", "K2h S3h G4i"),
    ("tower-mino", "K8g S7h G6i"),
    ("gold-yagura", "K8h G7h S7g G6g"),
    ("silver-yagura", "K8h G7h S7g S6g"),
    ("half-yagura", "K7h G6h S7g G6g"),
    ("yagura", "K8h G7h S7g"),
    ("yagura", "K7i G7h S7g G6g"),
    ("yagura", "K6i G7h S7g G6g"),
    ("left-mino", "K8h S7h G6i"),
    ("left-mino", "K7i S7h G6i"),
    ("gangi", "K6i G7h S6g G5h"),
    ("gangi", "K7i G7h S6g G5h"),
    ("bonanza", "K7h S7g G6h G5h"),
    ("elmo", "K7h S6h G7i"),
    ("twin-golds", "K3h G4h G5h"),
    ("right-king", "K4h S4g N3g R2i"),
    ("right-king", "K3h S4g N3g R2i"),
    ("nakahara", "K6i G7h S8h G5i S4h"),
    ("central-house", "K5h G7h G3h S4h"),
    ("central-house", "K5h G7h S3h G4h"),
    ("boat", "K7h S7i G6i G5h"),
    ("boat", "K7h S6h G6i G5h"),
    ("crab", "K6i G7h S6h G5h"),
];

pub(super) fn names() -> Vec<&'static str> {
    let mut names = Vec::from_iter(CASTLES.iter().map(|castle| castle.0));
    names.dedup();
    names
}

/// The most developed castle that `side` stood in.
pub fn of(positions: &[Position], side: Color) -> Option<&'static str> {
    let positions = &positions[..positions.len().min(LAST_MOVE + 1)];
    // Most castles are ruled out by where the king never stood.
    let mut stands = Vec::from_iter(positions.iter().filter(|it| it.king(side).is_some()));
    stands.dedup_by_key(|it| it.king(side));
    let was_built = |shape: &str| {
        stands.iter().any(|it| has(it, side, &shape[..3]))
            && positions.iter().any(|it| has(it, side, shape))
    };
    CASTLES.iter().find(|(_, shape)| was_built(shape)).map(|&(name, _)| name)
}

/// Whether `side` has all of these pieces, which are written as for Black: `K2h S3h`.
pub fn has(position: &Position, side: Color, shape: &str) -> bool {
    shape.as_bytes().chunks(4).all(|word| {
        let kind = PieceKind::from_letter(word[0].into()).expect("a piece's letter");
        let square = Square::new(word[1] - b'0', word[2] - b'a' + 1).expect("a square");
        position.piece_at(square.seen_by(side)) == Some(Piece::new(side, kind))
    })
}

#[cfg(test)]
mod tests {
    use narikin_core::Setup;

    use super::*;
    use crate::locale::Lang;

    fn built(shape: &str, side: Color) -> Position {
        let mut setup = Setup::empty();
        for word in shape.split(' ') {
            let kind = PieceKind::from_letter(word.chars().next().unwrap()).unwrap();
            setup[word[1..].parse::<Square>().unwrap().seen_by(side)] =
                Some(Piece::new(side, kind));
        }
        Position::new(&setup).unwrap()
    }

    #[test]
    fn no_castle_is_hidden_by_another_or_named_with_a_piece_missing() {
        for (&(name, shape), side) in CASTLES.iter().zip(Color::ALL.into_iter().cycle()) {
            assert_eq!(of(&[built(shape, side)], side), Some(name));
            assert_eq!(of(&[built(shape, side)], !side), None);
            assert_eq!(of(&[built(&shape[4..], side)], side), None, "{name} with no king");
            assert!(Lang::English.has(&format!("review-castle-{name}")));
        }
    }

    #[test]
    fn a_castle_keeps_its_name_as_it_crumbles() {
        let stages = ["K2h S3h G4i", "K2h S3h G4i G5h", "K2h S3h G4i", "K2h"];
        assert_eq!(of(&stages.map(|it| built(it, Color::White)), Color::White), Some("mino"));
    }
}
