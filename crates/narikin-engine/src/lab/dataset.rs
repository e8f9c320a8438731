//! Self-play games as positions to learn from.

use narikin_core::{Color, Piece, PieceKind, Position, Refusal, Square};

use super::PlayedGame;
use crate::material::{gain, value};
use crate::network::features::Viewpoint;

/// One game in this many is kept for validation. Whole games, since a game's positions are alike.
const HELD_OUT: usize = 40;

/// A position, its search score and its game's result, all for the side to move.
#[derive(Clone)]
pub struct Sample {
    /// The pieces on the board with their squares, then those in hand, for which the square's index
    /// says how many like pieces come before.
    pieces: [Option<(Piece, Square)>; 40],
    on_board: u8,
    kings: [Option<Square>; 2],
    turn: Color,
    pub material: i16,
    pub score: i16,
    /// 0 for a loss, 1 for a draw, 2 for a win.
    pub half_points: u8,
}

/// The inputs that are on for one side.
pub struct Inputs {
    rows: [u16; 80],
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
    pub fn new(position: &Position, score: i16, winner: Option<Color>) -> Sample {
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
        let mut all = placed.chain(held);
        let pieces = std::array::from_fn(|_| all.next());
        let worth = |&(piece, _): &(Piece, Square)| {
            value(piece.kind()) * if piece.color() == turn { 1 } else { -1 }
        };
        Sample {
            pieces,
            on_board: position.occupied().len() as u8,
            kings: Color::ALL.map(|color| position.king(color)),
            turn,
            material: pieces.iter().flatten().map(worth).sum::<i32>() as i16,
            score,
            half_points: winner.map_or(1, |winner| if winner == turn { 2 } else { 0 }),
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
            inputs
        })
    }
}

/// The positions of many games, in memory: 88 bytes each.
#[derive(Default)]
pub struct Dataset {
    pub(super) training: Vec<Sample>,
    pub(super) validation: Vec<Sample>,
    games: usize,
}

impl Dataset {
    /// Replays a game and keeps its quiet positions: those out of check whose best move takes a
    /// pawn at most. The score of any other rests on tactics, which the search sees for itself.
    pub fn add(&mut self, game: &PlayedGame) -> Result<(), Refusal> {
        let samples = if self.games.is_multiple_of(HELD_OUT) {
            &mut self.validation
        } else {
            &mut self.training
        };
        self.games += 1;
        let mut position = game.start.position();
        for &(mv, score) in &game.moves {
            let before = position.clone();
            position.play(mv)?;
            if let Some(score) = score
                .filter(|_| !before.in_check() && gain(&before, mv) <= 2 * value(PieceKind::Pawn))
            {
                samples.push(Sample::new(&before, score, game.winner));
            }
        }
        Ok(())
    }

    /// How many positions there are for training, and how many for validation.
    pub fn sizes(&self) -> (usize, usize) {
        (self.training.len(), self.validation.len())
    }
}
