//! The main variations (戦法) within an opening. Each is one side's doing.

use narikin_core::{Color, PieceKind, Position};

use super::castle::has;
use super::opening::{self, LAST_EXCHANGE, ranges};

/// Where a shape earns its name.
#[derive(Clone, Copy)]
enum Setting {
    /// The side has one of these plans.
    Own(&'static [&'static str]),
    /// The side's rook is static, and the opponent has one of these plans.
    Against(&'static [&'static str]),
    /// Both rooks are static, and the opening is one of these.
    Opening(&'static [&'static str]),
    Any,
}

use Setting::*;

const CENTRAL: &[&str] = &["central-rook", "cheerful-central-rook"];
const RANGING: &[&str] = &["fourth-file-rook", "third-file-rook", "opposing-rook"];
const SIDE_PAWN: Setting = Opening(&["side-pawn-capture"]);
const SILVERS: Setting =
    Opening(&["bishop-exchange", "double-wing-attack", "double-static-rook", "gangi", "yagura"]);

/// A name, its setting, the last move by which it must show, and its shapes as Black's. The first
/// that fits is the one.
const SHAPES: &[(&str, Setting, usize, &[&str])] = &[
    ("demon-slayer", Any, 6, &["N6e"]),
    ("wrong-diagonal-bishop", Any, 10, &["B4e"]),
    ("ureshino", Any, 10, &["S6h B7i P7g", "S5g B7i P7g"]),
    ("left-anaguma", Own(CENTRAL), 50, &["R5h K9i L9h", "R5f K9i L9h"]),
    ("quick-ishida", Own(&["ishida"]), 8, &["R7h P7e P6g B8h"]),
    ("true-ishida", Own(&["ishida"]), 50, &["R7f P7e N7g"]),
    ("tateishi", Own(&["fourth-file-rook"]), 40, &["R6f P6e P7e", "R7f P6e P7e"]),
    (
        "fujii-system",
        Own(&["fourth-file-rook"]),
        30,
        &["R6h K5i S3h P1e P4f", "R6h K5i S3h P3f P4f"],
    ),
    ("super-speed", Against(CENTRAL), 22, &["S4f P3f P5g R2h"]),
    ("left-silver-rush", Against(RANGING), 40, &["S4f S4h P3f K7h", "S4f S4h P3e K7h"]),
    ("pawn-45-rush", Against(RANGING), 42, &["P4e P3f S5g S4h K7h R2h"]),
    ("aono", SIDE_PAWN, 24, &["R3d K5h P3f"]),
    ("rook-85", SIDE_PAWN, 26, &["R2e B7g"]),
    ("bishop-45", SIDE_PAWN, 26, &["B6e R2d"]),
    ("twisting-rook", Opening(&["double-wing-attack"]), 44, &["R7f P7e", "R8f P7e N7g"]),
    ("knight-rush", Opening(&["bishop-exchange"]), 30, &["N4e S4h", "N4e S3h"]),
    ("climbing-silver", Any, 40, &["S2f R2h P2e", "S2g R2h P3g"]),
    ("rapid-silver", SILVERS, 36, &["S4f P3f P4g", "S4f P3e P4g"]),
    ("reclining-silver", SILVERS, 44, &["S5f P5g P4f R2h", "S5f P5g P4f R2i"]),
];

/// These two go by who exchanges bishops and when, which no shape shows.
const EXCHANGE_RANGING: &str = "bishop-exchange-ranging";
const TEMPO_LOSS: &str = "tempo-loss-exchange";
/// A name that shows by this move outranks them.
const EARLY: usize = 10;

pub fn names() -> impl Iterator<Item = &'static str> {
    [EXCHANGE_RANGING, TEMPO_LOSS].into_iter().chain(SHAPES.iter().map(|it| it.0))
}

pub fn of(
    positions: &[Position],
    side: Color,
    opening: &str,
    plans: [Option<&str>; 2],
) -> Option<&'static str> {
    let (own, other) = (plans[side]?, plans[!side]?);
    let fits = |setting| match setting {
        Own(plans) => plans.contains(&own),
        Against(plans) => !ranges(own) && plans.contains(&other),
        Opening(openings) => own == opening::STATIC && openings.contains(&opening),
        Any => true,
    };
    let shows = |last: usize, shape| positions.iter().take(last + 1).any(|it| has(it, side, shape));
    let shaped = SHAPES.iter().find(|&&(_, setting, last, shapes)| {
        fits(setting) && shapes.iter().any(|shape| shows(last, shape))
    });
    let holds = |it: &Position, side| it.hand(side).count(PieceKind::Bishop) > 0;
    let early = &positions[..positions.len().min(LAST_EXCHANGE + 1)];
    let exchange = early.iter().position(|it| holds(it, side) && holds(it, !side));
    let by_exchange = exchange.filter(|&at| at >= 2).and_then(|at| {
        // Taking a bishop that has not moved only brings the opponent's silver out.
        let before = &positions[at - 2];
        let loses_tempo =
            side == Color::White && before.turn() == side && has(before, !side, "B8h");
        match opening {
            "bishop-exchange" => loses_tempo.then_some(TEMPO_LOSS),
            _ => (RANGING.contains(&own) && has(&positions[at], side, "P6g"))
                .then_some(EXCHANGE_RANGING),
        }
    });
    match shaped {
        Some(&(name, _, last, _)) if last <= EARLY => Some(name),
        _ => by_exchange.or(shaped.map(|it| it.0)),
    }
}

#[cfg(test)]
mod tests {
    use narikin_core::Game;

    use super::super::{CASTLES, OPENINGS, Style, castle_words, opening_words};
    use crate::locale::Lang;

    #[test]
    fn each_side_has_its_own_variation() {
        let exchange = "7g7f 8c8d 2g2f 8d8e 8h7g 3c3d 7i8h 2b7g+ 8h7g 3a2b";
        let side_pawn =
            "7g7f 3c3d 2g2f 8c8d 2f2e 8d8e 6i7h 4a3b 2e2d 2c2d 2h2d 8e8f 8g8f 8b8f 2d3d";
        let cases = [
            ("-", "-", exchange.to_owned()),
            ("climbing-silver", "-", format!("{exchange} 3i3h 7a6b 2f2e 2b3c 3h2g")),
            (
                "rapid-silver",
                "reclining-silver",
                format!("{exchange} 3i4h 7a6b 3g3f 6c6d 4h3g 6b6c 3g4f 6c5d"),
            ),
            ("aono", "-", format!("{side_pawn} 2b3c 5i5h 5a5b 3g3f")),
            ("-", "rook-85", format!("{side_pawn} 2b3c 3d3f 3a2b P*8g 8f8e")),
            ("-", "bishop-45", format!("{side_pawn} 2b8h+ 7i8h P*2h 3i2h B*4e")),
            ("-", "tempo-loss-exchange", "7g7f 3c3d 2g2f 2b8h+ 7i8h 3a2b 3i4h 8c8d".into()),
            ("-", "bishop-exchange-ranging", "7g7f 3c3d 2g2f 8b4b 5i6h 2b8h+ 7i8h".into()),
            ("quick-ishida", "-", "7g7f 3c3d 7f7e 8c8d 2h7h".into()),
            ("wrong-diagonal-bishop", "-", "7g7f 3c3d 8h2b+ 3a2b B*4e 8c8d 2g2f".into()),
            ("ureshino", "-", "7i6h 8c8d 8h7i 3c3d 2g2f".into()),
            (
                "super-speed",
                "-",
                "7g7f 3c3d 2g2f 5c5d 2f2e 8b5b 3i4h 5d5e 5i6h 2b3c 3g3f 5a6b 4h3g 6b7b 3g4f".into(),
            ),
        ];
        for (black, white, moves) in cases {
            let mut game = Game::default();
            moves.split(' ').for_each(|usi| game.play(usi.parse().unwrap()).expect(usi));
            let style = Style::of(game.positions());
            assert_eq!(style.variations.map(|it| it.unwrap_or("-")), [black, white], "{moves}");
            let [openings, castles] = style.stored();
            assert_eq!(Style::from_stored(&openings, &castles), style);
        }
    }

    #[test]
    fn every_name_has_its_words() {
        assert!(OPENINGS.iter().all(|name| !opening_words(Lang::English, name).contains(name)));
        assert!(CASTLES.iter().all(|name| !castle_words(Lang::English, name).contains(name)));
    }
}
