//! Evaluates the end of a line by updating the sums of an earlier position in it.
//!
//! Moves are only noted on the way down, since many positions are never evaluated.

use std::sync::Arc;

use narikin_core::{Color, Move, MoveView, Piece, PieceKind, Position, Square};

use super::anchors::Anchors;
use super::attack_inputs::AttackInputs;
use super::features::Viewpoint;
use super::policy::{self, Recent, Survey};
use super::{BLOCK, Block, NEURON_ONE, Network, OUTPUT_ONE, OUTPUT_ROWS, SCALE, ZERO_ROW};
use crate::cpu::{Vectors, dots};
use crate::influence::Influence;
use crate::material::{after, balance, capture_value, mover, value};
use crate::search::{MAX_EVAL, MAX_PLY};

/// What a move did.
#[derive(Clone, Copy)]
struct Change {
    moved: Piece,
    landed: PieceKind,
    from: Option<Square>,
    to: Square,
    captured: Option<Piece>,
    /// For a drop or a capture: how many more of that kind the hand has besides.
    others_held: u8,
}

/// One position of the current line.
#[derive(Clone, Copy, Default)]
struct Step {
    /// `None` at the root and after a null move.
    change: Option<Change>,
    /// The mover's material less the other side's.
    material: i32,
    /// By side: whether its sums are up to date.
    ready: [bool; 2],
    /// By side: whether its sums follow from the last position's. A king's move changes too many.
    follows: [bool; 2],
}

#[derive(Clone)]
pub struct Evaluator {
    network: Arc<Network>,
    pub vectors: Vectors,
    line: Vec<Step>,
    /// A row for each side at each ply.
    sums: Vec<Block>,
    anchors: Anchors,
    /// By ply.
    influences: Vec<Influence>,
    /// Kept only for its room.
    survey: Survey,
}

impl Evaluator {
    pub fn new(network: Arc<Network>, vectors: Vectors) -> Evaluator {
        Evaluator {
            line: vec![Step::default(); MAX_PLY + 2],
            sums: vec![Block([0; _]); (MAX_PLY + 2) * 2 * network.blocks],
            anchors: Anchors::new(&network),
            influences: vec![Influence::default(); MAX_PLY + 2],
            survey: Survey::default(),
            network,
            vectors,
        }
    }

    /// Makes this position ply 0.
    pub fn start(&mut self, root: &Position) {
        self.line[0] = Step { material: balance(root), ..Step::default() };
    }

    /// Notes a move from `position`, which is at `ply`.
    #[inline(always)]
    pub fn play(&mut self, ply: usize, position: &Position, legal: Move) {
        let (us, kind, captured) =
            (position.turn(), mover(position, legal), position.piece_at(legal.to()));
        let landed = after(kind, legal);
        let others_held = match (legal.view(), captured) {
            (MoveView::Drop { .. }, _) => position.hand(us).count(kind) - 1,
            (_, Some(piece)) => position.hand(us).count(piece.kind().unpromoted()),
            _ => 0,
        };
        let gain =
            captured.map_or(0, |piece| capture_value(piece.kind())) + value(landed) - value(kind);
        let (moved, from, to) = (Piece::new(us, kind), legal.from(), legal.to());
        let mut follows = [true; 2];
        follows[us] = kind != PieceKind::King;
        self.line[ply + 1] = Step {
            change: Some(Change { moved, landed, from, to, captured, others_held }),
            material: -(self.line[ply].material + gain),
            ready: [false; 2],
            follows,
        };
    }

    /// Notes a null move from the position at `ply`.
    pub fn pass(&mut self, ply: usize) {
        self.line[ply + 1] =
            Step { material: -self.line[ply].material, follows: [true; 2], ..Step::default() };
    }

    /// The score of `position`, which is at `ply`, in centipawns for the side to move.
    #[inline(always)]
    pub fn evaluate(&mut self, ply: usize, position: &Position) -> i32 {
        evaluate(self.vectors, self, ply, position).clamp(-MAX_EVAL, MAX_EVAL)
    }

    /// Stands for [`evaluate`](Self::evaluate) in check, where a position has no score of its own.
    #[inline(always)]
    pub fn skip(&mut self, ply: usize) {
        self.influences[ply] = Influence::default();
    }

    /// That of the position last evaluated at `ply`; empty if it was skipped.
    #[inline(always)]
    pub fn influence(&self, ply: usize) -> &Influence {
        &self.influences[ply]
    }

    /// Puts in `priors` the logarithm of each quiet move's chance of being the best, in the position
    /// last evaluated at `ply`.
    pub fn survey(
        &mut self,
        ply: usize,
        position: &Position,
        recent: Recent,
        quiets: &[Move],
        priors: &mut [i32],
    ) {
        let (policy, survey) = (&self.network.policy, &mut self.survey);
        policy::look(self.vectors, policy, position, &self.influences[ply], recent, survey);
        policy::rank(self.vectors, policy, position, quiets, priors, survey);
    }

    /// Brings one side's sums at `ply` up to date, and says where they start.
    #[inline(always)]
    fn catch_up(&mut self, ply: usize, color: Color, position: &Position) -> usize {
        let (network, view) = (&*self.network, Viewpoint::new(color, position.king(color)));
        let row = |ply| (2 * ply + color as usize) * network.blocks;
        let mut known = ply;
        while !self.line[known].ready[color] {
            if !self.line[known].follows[color] {
                let sums = self.anchors.sums(self.vectors, network, view, position);
                self.sums[row(ply)..].iter_mut().zip(sums).for_each(|(ours, sums)| *ours = *sums);
                self.line[ply].ready[color] = true;
                return row(ply);
            }
            known -= 1;
        }
        for next in known + 1..ply + 1 {
            let step = &mut self.line[next];
            step.ready[color] = true;
            let (on, off) = match step.change {
                Some(change) => change.rows(view),
                None => ([ZERO_ROW; _], [ZERO_ROW; _]),
            };
            for block in 0..network.blocks {
                let before = self.sums[row(next - 1) + block].0;
                self.sums[row(next) + block].0 = network.updated(before, block, &on, &off);
            }
        }
        row(ply)
    }
}

impl Change {
    /// The rows to add and to subtract: always as many, so that no loop's end is mispredicted.
    #[inline(always)]
    fn rows(self, view: Viewpoint) -> ([usize; 3], [usize; 4]) {
        let us = self.moved.color();
        let arrived = view.placed(Piece::new(us, self.landed), self.to);
        let left = match self.from {
            Some(from) => view.placed(self.moved, from),
            None => [view.held(us, self.landed, self.others_held), ZERO_ROW],
        };
        let (taken, held) = match self.captured {
            Some(piece) => (
                view.placed(piece, self.to),
                view.held(us, piece.kind().unpromoted(), self.others_held),
            ),
            None => ([ZERO_ROW; 2], ZERO_ROW),
        };
        ([arrived[0], arrived[1], held], [left[0], left[1], taken[0], taken[1]])
    }
}

vectorised! {
    fn evaluate(evaluator: &mut Evaluator, ply: usize, position: &Position) -> i32 {
        // The sums come first, so that the rest fills the wait for their rows.
        let starts = [evaluator.catch_up(ply, Color::Black, position), evaluator.catch_up(ply, Color::White, position)];
        evaluator.influences[ply] = Influence::of(position);
        let mut output = 0;
        for (color, output_row) in [(position.turn(), OUTPUT_ROWS[0]), (!position.turn(), OUTPUT_ROWS[1])] {
            let (start, attacks) = (starts[color], AttackInputs::of(position, &evaluator.influences[ply], color));
            for block in 0..evaluator.network.blocks {
                let sums = evaluator.network.updated(evaluator.sums[start + block].0, block, attacks.rows(), &[]);
                let weights = evaluator.network.block(output_row, block);
                output += i64::from(weigh(&sums, weights));
            }
        }
        let learnt = output * i64::from(SCALE) / i64::from(NEURON_ONE * NEURON_ONE * OUTPUT_ONE);
        evaluator.line[ply].material + learnt as i32
    }
}

/// Multiplying by the weight first keeps both factors in 16 bits, for one multiply-add instruction.
#[inline(always)]
fn weigh(sums: &[i16; BLOCK], weights: &[i16; BLOCK]) -> i32 {
    let clipped: [i16; BLOCK] = std::array::from_fn(|lane| sums[lane].clamp(0, NEURON_ONE as i16));
    let weighed: [i16; BLOCK] =
        std::array::from_fn(|lane| clipped[lane].wrapping_mul(weights[lane]));
    let (clipped, weighed) = (clipped.as_chunks().0, weighed.as_chunks().0);
    dots([&clipped[0], &weighed[0]], [&clipped[1], &weighed[1]])
}
