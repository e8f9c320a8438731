//! The names of openings (戦型). The message `review-opening-NAME` words each.
//!
//! Shogi's openings go by where the rooks settle and what is exchanged, not by sequences of moves.

use narikin_core::{Color, Handicap, PieceKind, Position};

use super::castle::has;

/// How many moves make the opening, counting both sides'.
const OPENING: usize = 30;
/// For how many positions a rook must stay on a file to have settled, unless it goes up that
/// file, or the game stops, early on.
const SETTLED: usize = 6;
/// A rook that is still at home after so many moves is static by choice.
const UNDECIDED: usize = 16;
/// A later exchange of bishops is part of the fight, and names no opening.
pub(super) const LAST_EXCHANGE: usize = 20;

pub(super) const STATIC: &str = "static-rook";
/// The first is for a game that is none of the others.
pub(super) const DOUBLE_STATIC: [&str; 6] = [
    "double-static-rook",
    "yagura",
    "gangi",
    "bishop-exchange",
    "double-wing-attack",
    "side-pawn-capture",
];
/// A rook's squares, as Black's. It ranges if it goes to the first four.
const ROOKS: [(&str, &str); 6] = [
    ("central-rook", "R5h"),
    ("fourth-file-rook", "R6h"),
    ("third-file-rook", "R7h"),
    ("opposing-rook", "R8h"),
    ("right-fourth-file-rook", "R4h"),
    ("sleeve-rook", "R3h"),
];

pub(super) fn names() -> impl Iterator<Item = &'static str> {
    let others = [STATIC, "ishida", "cheerful-central-rook", "double-ranging-rook"];
    others.into_iter().chain(ROOKS.map(|rook| rook.0)).chain(DOUBLE_STATIC)
}

/// The opening of an even game, once both sides have shown their plans.
pub fn of(positions: &[Position]) -> Option<&'static str> {
    let positions = &positions[..positions.len().min(OPENING + 1)];
    if Handicap::of(&positions[0]) != Some(Handicap::Even) {
        return None;
    }
    let [black, white] = Color::ALL.map(|side| plan(positions, side));
    match [black?, white?].map(|plan| ranges(plan).then_some(plan)) {
        [Some(_), Some(_)] => Some("double-ranging-rook"),
        [Some(ranging), None] | [None, Some(ranging)] => Some(ranging),
        [None, None] => Some(double_static(positions)),
    }
}

pub(super) fn ranges(plan: &str) -> bool {
    matches!(plan, "ishida" | "cheerful-central-rook") || ROOKS[..4].iter().any(|it| it.0 == plan)
}

/// What one side did with its rook, in an even or a handicap game.
pub fn plan(positions: &[Position], side: Color) -> Option<&'static str> {
    // The cheerful way is an answer to a static rook.
    match rook(positions, side)? {
        "cheerful-central-rook" if rook(positions, !side).is_some_and(ranges) => Some(ROOKS[0].0),
        plan => Some(plan),
    }
}

fn rook(positions: &[Position], side: Color) -> Option<&'static str> {
    let positions = &positions[..positions.len().min(OPENING + 1)];
    let at_home = |position: &Position| has(position, side, "R2h");
    if Handicap::of(&positions[0]).is_none() || !at_home(&positions[0]) {
        return None;
    }
    let ever = |shape| positions.iter().any(|position| has(position, side, shape));
    // A rook that has gone up its own file is static, wherever it is chased afterwards. One that
    // gives check has chosen a target, and not a file.
    let is_back = |position: &&Position| {
        let mut rooks = (position.pieces(side, PieceKind::Rook) - position.checkers()).into_iter();
        rooks.any(|rook| rook.seen_by(side).rank() == 8)
    };
    let early = Vec::from_iter(positions.iter().take_while(is_back));
    let stay = |shape| early.iter().filter(|position| has(position, side, shape)).count();
    let last = early.last().filter(|_| early.len() <= UNDECIDED + SETTLED);
    let has_settled = |shape| stay(shape) >= SETTLED || last.is_some_and(|it| has(it, side, shape));
    let settled = ROOKS.into_iter().filter(|it| has_settled(it.1));
    Some(match settled.max_by_key(|it| (ranges(it.0), stay(it.1))) {
        Some(("third-file-rook", _)) if ever("R7h P7e") || ever("R7f P7e") => "ishida",
        Some(("central-rook", _)) if ever("R5h P7f P6g P5f B8h") => "cheerful-central-rook",
        Some((name, _)) => name,
        None if ever("P2f") || positions.len() > UNDECIDED => STATIC,
        None => return None,
    })
}

fn double_static(positions: &[Position]) -> &'static str {
    let either = |shape| {
        positions.iter().any(|position| Color::ALL.iter().any(|&side| has(position, side, shape)))
    };
    let both = |shape| {
        Color::ALL.iter().all(|&side| positions.iter().any(|position| has(position, side, shape)))
    };
    let takes_side_pawn = positions.windows(2).any(|pair| {
        let side = pair[0].turn();
        // With a silver up or a diagonal closed, the capture belongs to another opening.
        has(&pair[0], side, "R2d S3i P6g")
            && has(&pair[0], !side, "P7f")
            && has(&pair[1], side, "R3d")
    });
    let holds_bishop = |it: &Position, side| it.hand(side).count(PieceKind::Bishop) > 0;
    let mut early = positions.iter().take(LAST_EXCHANGE + 1);
    let exchanged = early.position(|it| Color::ALL.iter().all(|&side| holds_bishop(it, side)));
    let raid = positions.iter().position(|it| Color::ALL.iter().any(|&side| has(it, side, "R2d")));
    if takes_side_pawn && both("P2e") {
        "side-pawn-capture"
    } else if exchanged.is_some_and(|exchanged| raid.is_none_or(|raid| exchanged < raid)) {
        "bishop-exchange"
    } else if either("S7g B8h") || either("S7g B7i") {
        "yagura"
    } else if either("S6g P6f G7h") {
        "gangi"
    } else if both("P2e") && both("G7h") {
        "double-wing-attack"
    } else {
        "double-static-rook"
    }
}

#[cfg(test)]
mod tests {
    use narikin_core::Game;

    use super::*;
    use crate::locale::Lang;

    fn played(start: Handicap, moves: &str) -> Vec<Position> {
        let mut game = Game::new(start.position(), Default::default());
        moves.split(' ').for_each(|usi| game.play(usi.parse().unwrap()).expect(usi));
        game.positions().to_vec()
    }

    #[test]
    fn openings_are_named_once_both_plans_show() {
        let cases = [
            ("", "7g7f 3c3d"),
            ("", "2g2f 3c3d 7g7f 4c4d"),
            ("fourth-file-rook", "7g7f 3c3d 2g2f 4c4d 3i4h 8b4b"),
            ("third-file-rook", "7g7f 8c8d 6g6f 3c3d 2h7h"),
            ("ishida", "7g7f 3c3d 7f7e 8c8d 2h7h"),
            ("cheerful-central-rook", "7g7f 3c3d 2g2f 5c5d 2f2e 8b5b"),
            ("central-rook", "7g7f 8c8d 6g6f 3c3d 5g5f 7a6b 2h5h"),
            ("opposing-rook", "7g7f 8c8d 8h7g 8d8e 2h8h"),
            ("double-ranging-rook", "7g7f 3c3d 6g6f 8b3b 2h6h"),
            (
                "double-wing-attack",
                "2g2f 8c8d 2f2e 8d8e 6i7h 4a3b 3i3h 3c3d 2e2d 2c2d 2h2d 7a7b 2d3d",
            ),
            ("yagura", "7g7f 8c8d 7i6h 3c3d 6h7g 7a6b 2g2f"),
            ("gangi", "7g7f 8c8d 6g6f 3c3d 7i6h 7a6b 6h6g 6a5b 6i7h 4a3b 2g2f"),
            ("bishop-exchange", "7g7f 8c8d 2g2f 8d8e 8h7g 3c3d 7i8h 2b7g+ 8h7g"),
            ("double-wing-attack", "2g2f 8c8d 2f2e 8d8e 6i7h 4a3b 2e2d 2c2d 2h2d P*2c 2d2h"),
            (
                "side-pawn-capture",
                "7g7f 3c3d 2g2f 8c8d 2f2e 8d8e 6i7h 4a3b 2e2d 2c2d 2h2d 8e8f 8g8f 8b8f 2d3d",
            ),
            ("double-static-rook", "2g2f 8c8d"),
            // A rook that only visits a file has not ranged.
            ("double-static-rook", "2h5h 8c8d 5h2h 8d8e 2g2f"),
        ];
        for (name, moves) in cases {
            assert_eq!(of(&played(Handicap::Even, moves)).unwrap_or(""), name, "{moves}");
            assert!(name.is_empty() || Lang::English.has(&format!("review-opening-{name}")));
        }
    }

    #[test]
    fn a_rook_that_checks_or_comes_late_has_not_ranged() {
        let checking = "2g2f 8c8d 5g5f 5c5d 5f5e 5d5e 9g9f 5e5f 9f9e 5f5g+ 1g1f 5g6g 2h5h";
        assert_eq!(plan(&played(Handicap::Even, checking), Color::Black), Some(STATIC));
        let late = "2g2f 8c8d 5i4h 5a4b 4h5i 4b5a 5i6h 5a6b 6h5i 6b5a 1g1f 1c1d 9g9f 9c9d \
            3g3f 3c3d 4g4f 4c4d 7g7f 7c7d 6g6f 6c6d 2h5h";
        assert_eq!(plan(&played(Handicap::Even, late), Color::Black), Some(STATIC));
    }

    #[test]
    fn two_central_rooks_are_not_cheerful() {
        let positions = played(Handicap::Even, "7g7f 3c3d 5g5f 5c5d 2h5h 8b5b");
        assert_eq!(Color::ALL.map(|side| plan(&positions, side)), [Some("central-rook"); 2]);
    }

    #[test]
    fn a_handicap_game_has_plans_only_for_a_side_with_a_rook() {
        let positions = played(Handicap::Rook, "3c3d 7g7f 4c4d 2h4h");
        assert_eq!((of(&positions), plan(&positions, Color::White)), (None, None));
        assert_eq!(plan(&positions, Color::Black), Some("right-fourth-file-rook"));
    }
}
