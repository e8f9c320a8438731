//! Opening plans, so that games differ and look like shogi.
//!
//! A plan is not a book: it ignores the opponent. Its next move only gets a bonus in the search,
//! which leaves the plan whenever something more urgent is on the board.

use narikin_core::{Game, Handicap, Move, MoveView};

/// In centipawns: less than winning a pawn for nothing.
pub const PLAN_BONUS: i32 = 170;

/// One side's moves, written for Black.
const PLANS: [&str; 10] = [
    // Static rook, Yagura castle.
    "7g7f 7i6h 6h7g 2g2f 3i4h 6i7h 5g5f 4i5h 5i6i 6g6f 5h6g 8h7i 3g3f 7i6h 6i7i 7i8h 2f2e",
    // Static rook, climbing silver.
    "2g2f 2f2e 6i7h 3i3h 7g7f 7i6h 6h7g 3h2g 5i6i 2g2f 4i5h 1g1f",
    // Static rook, boat castle.
    "2g2f 7g7f 3i4h 5i6h 6h7h 4i5h 5g5f 9g9f 2f2e 3g3f 7i6h",
    // Static rook, left Mino castle.
    "7g7f 2g2f 3i4h 2f2e 7i7h 5i6h 4i5h 6h7i 4g4f 4h4g 9g9f 3g3f 2i3g",
    // Static rook, Gangi castle.
    "7g7f 6g6f 7i6h 6h6g 6i7h 2g2f 3i4h 8h7g 4g4f 4h4g 4i5h 5i6i 3g3f 2f2e",
    // Fourth-file rook, Mino castle.
    "7g7f 6g6f 2h6h 7i7h 5i4h 4h3h 8h7g 3h2h 3i3h 6i5h 1g1f 7h6g 4g4f",
    // Third-file rook, Mino castle.
    "7g7f 6g6f 2h7h 8h7g 7i6h 5i4h 4h3h 3h2h 3i3h 6i5h 1g1f 5g5f",
    // Central rook, half Mino castle.
    "5g5f 2h5h 7g7f 5i4h 8h7g 4h3h 3h2h 3i3h 5f5e 7i6h 1g1f 6i7h",
    // Fourth-file rook, Anaguma castle.
    "7g7f 6g6f 2h6h 8h7g 7i7h 5i4h 4h3h 3h2h 1i1h 2h1i 3i2h 4i3i 6i5h 5h4h",
    // Opposing rook, Mino castle.
    "7g7f 6g6f 8h7g 2h8h 7i6h 5i4h 4h3h 3h2h 3i3h 6h6g 6i5h 1g1f",
];

/// Plans end here, finished or not.
const LAST_MOVE: usize = 44;

/// The next move of the plan that the side to move has followed furthest. `seed` settles ties.
pub fn planned_move(game: &Game, seed: u64) -> Option<Move> {
    let (position, us) = (game.position(), game.position().turn());
    if game.moves().len() > LAST_MOVE || Handicap::of(&game.positions()[0]).is_none() {
        return None;
    }
    let ours = || game.moves().iter().rev().skip(1).step_by(2);
    let turned = |mv: Move| match mv.view() {
        MoveView::Board { from, to, promote } => {
            Move::board(from.seen_by(us), to.seen_by(us), promote)
        }
        MoveView::Drop { .. } => mv,
    };
    let mut plans =
        PLANS.map(|plan| plan.split(' ').flat_map(str::parse).map(turned).collect::<Vec<_>>());
    fastrand::Rng::with_seed(seed).shuffle(&mut plans);
    let played = |mv: &&Move| ours().any(|ours| ours == *mv);
    let plan = plans.iter().max_by_key(|plan| {
        plan.iter().take_while(played).count() + plan.iter().filter(played).count()
    })?;
    plan.iter().find(|mv| !played(mv) && position.is_legal(**mv)).copied()
}

#[cfg(test)]
mod tests {
    use super::*;
    use narikin_core::Position;

    #[test]
    fn every_plan_can_be_played_through() {
        for plan in PLANS {
            let mut position = Position::default();
            for mv in plan.split(' ') {
                position.play(mv.parse().unwrap()).unwrap();
                position = position.passed().unwrap();
            }
        }
    }

    #[test]
    fn white_keeps_to_the_plan_it_began_whatever_the_seed() {
        let mut game = Game::default();
        for mv in ["2g2f", "5c5d", "2f2e"] {
            game.play(mv.parse().unwrap()).unwrap();
        }
        assert!((0..20).all(|seed| planned_move(&game, seed) == "8b5b".parse().ok()));
    }
}
