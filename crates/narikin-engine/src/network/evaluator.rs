//! Evaluates a position by updating the sums from the last one in which the king stood there.
//!
//! A king's move changes half of its side's inputs, so sums are kept for each king square. The
//! search moves between near neighbours, and the difference is usually a few pieces.

use std::sync::Arc;

use narikin_core::{Color, Hand, Piece, PieceKind, Position, Square};

use super::features::Viewpoint;
use super::{BIAS_ROW, BLOCK, Block, NEURON_ONE, Network, OUTPUT_ONE, OUTPUT_ROWS, SCALE};
use crate::cpu::Vectors;
use crate::material::value;
use crate::search::MAX_EVAL;

/// Padded to whole vectors.
type Board = [Option<Piece>; 96];

/// The position that one viewpoint's sums stand for.
#[derive(Clone)]
struct Seen {
    board: Board,
    hands: [Hand; 2],
    /// This side's material less the other's.
    material: i32,
}

#[derive(Clone)]
pub struct Evaluator {
    network: Option<Arc<Network>>,
    pub vectors: Vectors,
    cache: Cache,
}

/// By `Viewpoint::index`.
#[derive(Clone)]
struct Cache {
    seen: Vec<Seen>,
    sums: Vec<Block>,
    on: Rows,
    off: Rows,
}

/// Rows to add or to subtract: at most two for each of 40 pieces.
#[derive(Clone)]
struct Rows {
    rows: [u16; 128],
    len: usize,
}

impl Rows {
    #[inline(always)]
    fn push(&mut self, row: usize) {
        self.rows[self.len % 128] = row as u16;
        self.len += 1;
    }
}

impl Evaluator {
    pub fn new(network: Option<Arc<Network>>, vectors: Vectors) -> Evaluator {
        let nothing = Seen { board: [None; _], hands: [Hand::EMPTY; 2], material: 0 };
        let biases = network.as_ref().map_or(&[][..], |network| {
            &network.rows[BIAS_ROW * network.blocks..][..network.blocks]
        });
        let none = Rows { rows: [0; _], len: 0 };
        let cache = Cache {
            seen: vec![nothing; 162],
            sums: biases.repeat(162),
            on: none.clone(),
            off: none,
        };
        Evaluator { network, vectors, cache }
    }

    /// The score for the side to move, in centipawns.
    #[inline]
    pub fn evaluate(&mut self, position: &Position) -> i32 {
        match &self.network {
            Some(network) => evaluate(self.vectors, network, &mut self.cache, position),
            None => crate::bootstrap::evaluate(self.vectors, position),
        }
        .clamp(-MAX_EVAL, MAX_EVAL)
    }
}

vectorised! {
    fn evaluate(network: &Network, cache: &mut Cache, position: &Position) -> i32 {
        let mut board: Board = [None; _];
        for square in Square::all() {
            board[square.index()] = position.piece_at(square);
        }
        let (mut output, mut material) = (0, 0);
        // The mover comes last, so that its count of material is the one kept.
        for (color, output_row) in [(!position.turn(), OUTPUT_ROWS[1]), (position.turn(), OUTPUT_ROWS[0])] {
            let view = Viewpoint::new(color, position.king(color));
            material = cache.catch_up(view, color, &board, position);
            let sums = &mut cache.sums[view.index() * network.blocks..][..network.blocks];
            for (block, Block(kept)) in sums.iter_mut().enumerate() {
                // Wrapping makes the sums independent of the order of updates, whatever the weights.
                let mut sums = *kept;
                for &row in &cache.on.rows[..cache.on.len] {
                    let weights = network.block(row.into(), block);
                    sums = std::array::from_fn(|lane| sums[lane].wrapping_add(weights[lane]));
                }
                for &row in &cache.off.rows[..cache.off.len] {
                    let weights = network.block(row.into(), block);
                    sums = std::array::from_fn(|lane| sums[lane].wrapping_sub(weights[lane]));
                }
                *kept = sums;
                output += i64::from(weigh(&sums, network.block(output_row, block)));
            }
        }
        material + (output * i64::from(SCALE) / i64::from(NEURON_ONE * NEURON_ONE * OUTPUT_ONE)) as i32
    }
}

/// Multiplying by the weight first keeps both factors in 16 bits, for one multiply-add instruction.
#[inline(always)]
fn weigh(sums: &[i16; BLOCK], weights: &[i16; BLOCK]) -> i32 {
    let mut total = 0;
    for lane in 0..BLOCK {
        let clipped = sums[lane].clamp(0, NEURON_ONE as i16);
        total += i32::from(clipped.wrapping_mul(weights[lane])) * i32::from(clipped);
    }
    total
}

impl Cache {
    /// Lists the rows by which this position differs from the last one seen, and returns its material.
    #[inline(always)]
    fn catch_up(
        &mut self,
        view: Viewpoint,
        color: Color,
        board: &Board,
        position: &Position,
    ) -> i32 {
        let seen = &mut self.seen[view.index()];
        let worth = |owner, kind| if owner == color { value(kind) } else { -value(kind) };
        (self.on.len, self.off.len) = (0, 0);

        let mut changed = 0u128;
        for (part, (old, new)) in
            seen.board.as_chunks::<32>().0.iter().zip(board.as_chunks::<32>().0).enumerate()
        {
            let mask = (0..32).fold(0u32, |mask, at| mask | u32::from(old[at] != new[at]) << at);
            changed |= u128::from(mask) << (32 * part);
        }
        while changed != 0 {
            let index = changed.trailing_zeros() as usize;
            changed &= changed - 1;
            let Some(square) = Square::all().nth(index) else { break };
            if let Some(piece) = seen.board[index] {
                view.placed(piece, square).into_iter().for_each(|row| self.off.push(row));
                seen.material -= worth(piece.color(), piece.kind());
            }
            if let Some(piece) = board[index] {
                view.placed(piece, square).into_iter().for_each(|row| self.on.push(row));
                seen.material += worth(piece.color(), piece.kind());
            }
        }
        seen.board = *board;

        for owner in Color::ALL {
            let (old, new) = (seen.hands[owner], position.hand(owner));
            let mut changed = (0..7).fold(0u8, |mask, at| {
                mask | u8::from(old.count(PieceKind::ALL[at]) != new.count(PieceKind::ALL[at]))
                    << at
            });
            while changed != 0 {
                let kind = PieceKind::ALL[changed.trailing_zeros() as usize];
                changed &= changed - 1;
                let (old, new) = (old.count(kind), new.count(kind));
                let rows = if new > old { &mut self.on } else { &mut self.off };
                (old.min(new)..old.max(new)).for_each(|nth| rows.push(view.held(owner, kind, nth)));
                seen.material += (i32::from(new) - i32::from(old)) * worth(owner, kind);
            }
            seen.hands[owner] = new;
        }
        seen.material
    }
}
