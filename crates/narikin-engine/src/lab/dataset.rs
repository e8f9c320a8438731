//! Self-play games as positions to learn from.
//!
//! A position is packed as the move played in it and its label, in four bytes, and kept in a store
//! such as a temporary file. Only the games now being learnt from are unpacked.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Read, Seek, SeekFrom, Write};

use narikin_core::{Color, Handicap, Move};

use super::PlayedGame;
use super::sample::Sample;
use super::value_pass::winning_chance;
use crate::network::SCALE;

/// One game in this many is kept for validation. Whole games, since a game's positions are alike.
const HELD_OUT: usize = 40;

/// The label of a position that is only passed through. Others are parts of `u16::MAX`.
const SKIPPED: u16 = 0;

/// Where a game lies in the store.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    offset: u64,
    moves: usize,
    start: Handicap,
}

/// A game as it comes back from the store.
pub(super) struct PackedGame {
    start: Handicap,
    moves: Vec<[u8; 4]>,
}

impl PackedGame {
    /// Replays the game, and keeps the positions that teach something.
    pub fn unpack(&self) -> Vec<Sample> {
        let (mut position, mut recent) = (self.start.position(), [None; 2]);
        let mut samples = Vec::with_capacity(self.moves.len());
        for &[a, b, c, d] in &self.moves {
            let best = Move::from_bits(u16::from_le_bytes([a, b])).expect("a move that was packed");
            let label = u16::from_le_bytes([c, d]);
            if label != SKIPPED {
                let label = f32::from(label) / f32::from(u16::MAX);
                let sample = Sample { position: position.clone(), recent, best, label };
                if sample.teaches_value() || sample.teaches_policy() {
                    samples.push(sample);
                }
            }
            position.play_unchecked(best);
            recent = [Some(best.to()), recent[0]];
        }
        samples
    }
}

/// Some of the games, and how many of their positions teach something.
#[derive(Default)]
pub(super) struct Part {
    pub games: Vec<Extent>,
    pub positions: usize,
}

/// The positions of many games. Memory holds 24 bytes for each game, and the store holds the rest.
pub struct Dataset<S> {
    store: S,
    length: u64,
    hindsight: f32,
    pub(super) training: Part,
    pub(super) validation: Part,
    hasher: DefaultHasher,
}

impl<S: Read + Write + Seek> Dataset<S> {
    /// A position's label is a blend: `hindsight` parts of the next position's label, and the rest
    /// its own score. After the last position comes the result. This is Sutton's TD(λ): later
    /// searches see further than this one did, and err less than the result alone.
    pub fn new(store: S, hindsight: f32) -> Dataset<S> {
        let [training, validation] = Default::default();
        Dataset { store, length: 0, hindsight, training, validation, hasher: DefaultHasher::new() }
    }

    /// Black's winning chance before each move.
    fn labels(&self, game: &PlayedGame) -> Vec<f32> {
        let first = game.start.position().turn();
        let mut later = Some(game.winner.map_or(0.5, |winner| f32::from(winner == Color::Black)));
        let mut labels = vec![0.5; game.moves.len()];
        for (ply, &(_, score)) in game.moves.iter().enumerate().rev() {
            let sign = if (ply % 2 == 0) == (first == Color::Black) { 1.0 } else { -1.0 };
            // What follows an unscored move says nothing of the positions before it.
            later = score.map(|score| {
                let own = winning_chance(sign * f32::from(score) / SCALE as f32);
                own + self.hindsight * (later.unwrap_or(own) - own)
            });
            labels[ply] = later.unwrap_or(0.5);
        }
        labels
    }

    /// Adds a game, unless it has an illegal move: that gives `false`.
    pub fn add(&mut self, game: &PlayedGame) -> io::Result<bool> {
        let mut position = game.start.position();
        let mut packed = PackedGame { start: game.start, moves: Vec::new() };
        for (&(mv, score), label) in game.moves.iter().zip(self.labels(game)) {
            let chance = if position.turn() == Color::Black { label } else { 1.0 - label };
            let label = match score {
                Some(_) if !position.in_check() => {
                    ((chance * f32::from(u16::MAX)) as u16).max(SKIPPED + 1)
                }
                _ => SKIPPED,
            };
            if position.play(mv).is_err() {
                return Ok(false);
            }
            packed.moves.push((u32::from(label) << 16 | u32::from(mv.to_bits())).to_le_bytes());
        }
        let bytes = packed.moves.as_flattened();
        self.store.seek(SeekFrom::Start(self.length))?;
        self.store.write_all(bytes)?;
        bytes.hash(&mut self.hasher);

        let held_out =
            (self.training.games.len() + self.validation.games.len()).is_multiple_of(HELD_OUT);
        let part = if held_out { &mut self.validation } else { &mut self.training };
        part.games.push(Extent { offset: self.length, moves: game.moves.len(), start: game.start });
        part.positions += packed.unpack().len();
        self.length += bytes.len() as u64;
        Ok(true)
    }

    pub(super) fn read(&mut self, extent: Extent) -> io::Result<PackedGame> {
        let mut moves = vec![[0; 4]; extent.moves];
        self.store.seek(SeekFrom::Start(extent.offset))?;
        self.store.read_exact(moves.as_flattened_mut())?;
        Ok(PackedGame { start: extent.start, moves })
    }

    /// How many positions there are for training, and how many for validation.
    pub fn sizes(&self) -> (usize, usize) {
        (self.training.positions, self.validation.positions)
    }

    /// Differs between sets of games, and between ways to label them.
    pub(super) fn fingerprint(&self) -> u64 {
        self.hasher.finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_look_ahead_to_the_result_but_not_past_a_random_move() {
        let mut data = Dataset::new(io::Cursor::new(Vec::new()), 0.5);
        let mut add = |line| data.add(&PlayedGame::parse(line).unwrap()).unwrap();
        assert!(add("0 even black 2g2f:0") && !add("1 even draw 7g7e:0"));
        assert!(add("2 even white 7g7f:0 3c3d 2g2f:0 8c8d:32000"));
        let game = data.read(data.training.games[0]).unwrap();
        let [first, second, third] = &game.unpack()[..] else { panic!("three have a score") };
        assert_eq!(
            [first, second, third].map(|it| (it.label * 100.0).round()),
            [50.0, 25.0, 100.0]
        );
        assert_eq!(third.best.to_string(), "8c8d");
        assert_eq!(third.recent, ["2f", "3d"].map(|square| square.parse().ok()));
        assert_eq!(data.sizes(), (3, 1));
    }
}
