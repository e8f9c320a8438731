//! Seeded random problems.

use narikin_core::{Color, Piece, PieceKind, Position, Setup, Square};

/// How many times the usual number of cases to try: set NARIKIN_CASES for a longer run.
pub fn cases(usual: u64) -> std::ops::Range<u64> {
    0..usual * std::env::var("NARIKIN_CASES").map_or(1, |times| times.parse().unwrap())
}

/// A few pieces around a king. The defender's hand is small, so that it runs out of some kinds.
pub fn random_problem(seed: u64) -> Position {
    let mut rng = fastrand::Rng::with_seed(seed);
    loop {
        let mut setup = Setup::empty();
        let attacker = Color::ALL[rng.usize(..2)];
        let near = |rng: &mut fastrand::Rng, reach: u8| {
            Square::new(rng.u8(1..=reach), rng.u8(1..=reach)).unwrap().seen_by(attacker)
        };
        for (color, count) in [(attacker, rng.u8(1..=4)), (!attacker, rng.u8(..=4))] {
            for _ in 0..count {
                let kind = PieceKind::ALL[rng.usize(..14)];
                setup[near(&mut rng, 5)] = Some(Piece::new(color, kind));
            }
            for _ in 0..rng.u8(..=2) {
                let kind = PieceKind::IN_HAND[rng.usize(..9).min(6)];
                let hand = setup.hands[color];
                setup.hands[color] = hand.with_count(kind, hand.count(kind) + 1);
            }
        }
        setup[near(&mut rng, 2)] = Some(Piece::new(!attacker, PieceKind::King));
        setup.turn = attacker;
        if let Ok(position) = Position::new(&setup) {
            return position;
        }
    }
}
