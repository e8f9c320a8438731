//! Self-play games as positions to learn from.

use narikin_core::{Color, Piece, PieceKind, Position, Refusal, Square};

use super::PlayedGame;
use super::model::winning_chance;
use crate::influence::Influence;
use crate::material::{balance, gain, value};
use crate::network::SCALE;
use crate::network::attack_inputs::AttackInputs;
use crate::network::features::Viewpoint;

/// One game in this many is kept for validation. Whole games, since a game's positions are alike.
const HELD_OUT: usize = 40;

const PIECES: usize = 40;

/// A position and its label, both for the side to move.
#[derive(Clone)]
pub struct Sample {
    /// The pieces on the board with their squares, then those in hand, for which the square's index
    /// says how many like pieces come before.
    pieces: [Option<(Piece, Square)>; PIECES],
    on_board: u8,
    attacks: [AttackInputs; 2],
    kings: [Option<Square>; 2],
    turn: Color,
    pub material: i16,
    /// The winning chance to learn, in parts of `u16::MAX`.
    pub label: u16,
}

/// The inputs that are on for one side.
pub struct Inputs {
    rows: [u16; 2 * PIECES + AttackInputs::MOST],
    len: usize,
}

impl Inputs {
    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.rows[..self.len].iter().map(|&row| row.into())
    }

    #[inline(always)]
    fn push(&mut self, row: usize) {
        self.rows[self.len] = row as u16;
        self.len += 1;
    }
}

impl Sample {
    pub fn new(position: &Position, chance: f32) -> Sample {
        let turn = position.turn();
        let placed = position
            .occupied()
            .into_iter()
            .filter_map(|square| Some((position.piece_at(square)?, square)));
        let held = Color::ALL.into_iter().flat_map(|color| {
            let run = move |(kind, count): (PieceKind, u8)| {
                Square::all().take(count.into()).map(move |nth| (Piece::new(color, kind), nth))
            };
            position.hand(color).iter().flat_map(run)
        });
        let influence = Influence::of(position);
        let mut all = placed.chain(held);
        let pieces = std::array::from_fn(|_| all.next());

        Sample {
            pieces,
            attacks: Color::ALL.map(|color| AttackInputs::of(position, &influence, color)),
            on_board: position.occupied().len() as u8,
            kings: Color::ALL.map(|color| position.king(color)),
            turn,
            material: balance(position) as i16,
            label: (chance * f32::from(u16::MAX)) as u16,
        }
    }

    /// The mover's inputs, then the opponent's.
    #[inline(always)]
    pub fn inputs(&self) -> [Inputs; 2] {
        let (placed, held) = self.pieces.split_at(self.on_board.into());
        [self.turn, !self.turn].map(|color| {
            let view = Viewpoint::new(color, self.kings[color]);
            let mut inputs = Inputs { rows: [0; _], len: 0 };
            for &(piece, square) in placed.iter().flatten() {
                view.placed(piece, square).into_iter().for_each(|row| inputs.push(row));
            }
            for &(piece, nth) in held.iter().flatten() {
                inputs.push(view.held(piece.color(), piece.kind(), nth.index() as u8));
            }
            self.attacks[color].rows().iter().for_each(|&row| inputs.push(row.into()));
            inputs
        })
    }
}

/// The positions of many games, in memory: 184 bytes each.
pub struct Dataset {
    hindsight: f32,
    pub(super) training: Vec<Sample>,
    pub(super) validation: Vec<Sample>,
    games: usize,
}

impl Dataset {
    /// A position's label is a blend: `hindsight` parts of the next position's label, and the rest
    /// its own score. After the last position comes the result. This is Sutton's TD(λ): later
    /// searches see further than this one did, and err less than the result alone.
    pub fn new(hindsight: f32) -> Dataset {
        Dataset { hindsight, training: Vec::new(), validation: Vec::new(), games: 0 }
    }

    /// Black's winning chance before each move.
    fn labels(&self, game: &PlayedGame) -> Vec<f32> {
        let first = game.start.position().turn();
        let mut later = Some(game.winner.map_or(0.5, |winner| f32::from(winner == Color::Black)));
        let mut labels = vec![0.5; game.moves.len()];
        for (ply, &(_, score)) in game.moves.iter().enumerate().rev() {
            let sign = if (ply % 2 == 0) == (first == Color::Black) { 1.0 } else { -1.0 };
            // What follows a random move says nothing of the positions before it.
            later = score.map(|score| {
                let own = winning_chance(sign * f32::from(score) / SCALE as f32);
                own + self.hindsight * (later.unwrap_or(own) - own)
            });
            labels[ply] = later.unwrap_or(0.5);
        }
        labels
    }

    /// Replays a game and keeps its quiet positions: those out of check whose best move takes a
    /// pawn at most. The score of any other rests on tactics, which the search sees for itself.
    pub fn add(&mut self, game: &PlayedGame) -> Result<(), Refusal> {
        let labels = self.labels(game);
        let samples = if self.games.is_multiple_of(HELD_OUT) {
            &mut self.validation
        } else {
            &mut self.training
        };
        self.games += 1;
        let mut position = game.start.position();
        for (&(mv, score), label) in game.moves.iter().zip(labels) {
            let before = position.clone();
            position.play(mv)?;
            if score.is_some()
                && !before.in_check()
                && gain(&before, mv) <= 2 * value(PieceKind::Pawn)
            {
                let chance = if before.turn() == Color::Black { label } else { 1.0 - label };
                samples.push(Sample::new(&before, chance));
            }
        }
        Ok(())
    }

    /// How many positions there are for training, and how many for validation.
    pub fn sizes(&self) -> (usize, usize) {
        (self.training.len(), self.validation.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_look_ahead_to_the_result_but_not_past_a_random_move() {
        let game = PlayedGame::parse("0 even white 7g7f:0 3c3d 2g2f:0 8c8d:32000").unwrap();
        assert_eq!(
            Dataset::new(0.5)
                .labels(&game)
                .iter()
                .map(|label| (label * 100.0).round())
                .collect::<Vec<_>>(),
            [50.0, 50.0, 25.0, 0.0]
        );
    }
}
