//! The moves that people choose: a log-linear model, fitted to games between amateurs.
//!
//! A move's appeal is the sum of the weights of its [`traits`]. `docs/levels.md` has the method, and
//! the credit for the games.

pub mod traits;

use narikin_core::{Game, Move};

use traits::{Outlook, Sight};

/// A trait's weight lies at its hash, modulo this.
pub const WEIGHTS: usize = 1 << 18;
/// 1.0 for a weight. A move that appeals that much more is chosen e times as often.
pub const ONE: i32 = 32;

static FITTED: &[u8; WEIGHTS] = include_bytes!("weights.bin");

/// How much each of these legal moves appeals to a person: 0 for the most natural, and otherwise less.
pub fn appeal(game: &Game, moves: &[Move], sight: Sight) -> Vec<i32> {
    let outlook = Outlook::new(game.positions(), game.moves(), sight);
    let sums = Vec::from_iter(moves.iter().map(|&mv| {
        let mut sum = 0;
        outlook.traits(mv, |at| sum += i32::from(FITTED[at] as i8));
        sum
    }));
    let most = sums.iter().copied().max().unwrap_or(0);
    sums.into_iter().map(|sum| sum - most).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn favourite(moves: &str, sight: Sight) -> String {
        let mut game = Game::default();
        moves.split(' ').for_each(|usi| game.play(usi.parse().unwrap()).unwrap());
        let legal = game.position().legal_moves();
        let appeal = appeal(&game, &legal, sight);
        legal[appeal.iter().position(|&it| it == 0).unwrap()].to_string()
    }

    #[test]
    fn people_take_back_and_go_on_with_their_castle_from_either_side() {
        assert_eq!(favourite("7g7f 3c3d 8h2b+", Sight::Careful), "3a2b");
        let mino = "7g7f 3c3d 6g6f 8c8d 2h6h 7a6b 5i4h 5a4b 4h3h 4b3b 7i7h 6a5b";
        assert_eq!(favourite(mino, Sight::Careful), "3h2h");
        let as_white = "7g7f 3c3d 2g2f 4c4d 3i4h 8b4b 5i6h 5a6b 6h7h 3a3b 4i5h 6b7b 5g5f";
        assert_eq!(favourite(as_white, Sight::Careful), "7b8b");
    }
}
