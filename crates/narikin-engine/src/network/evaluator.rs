//! Evaluates the end of a line by updating the sums of an earlier position in it.
//!
//! Moves are only noted on the way down, since many positions are never evaluated.

use std::sync::Arc;

use narikin_core::{Color, Move, MoveView, Piece, PieceKind, Position, Square};

use super::anchors::Anchors;
use super::attack_inputs::AttackInputs;
use super::features::Viewpoint;
use super::policy::{self, Recent, Survey};
use super::{
    Block, DENSE_ONE, DIRECT, HEAD_ROW, HIDDEN, MATERIAL_ONE, NEURON_ONE, Network, SCALE,
    SQUARE_ONE, ZERO_ROW, dense_row,
};
use crate::cpu::{Vectors, dots, prefetch};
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
    /// The mover's squared neurons and then the opponent's, kept only for their room.
    squares: Vec<Block>,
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
            squares: vec![Block([0; _]); 2 * network.blocks],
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

    /// Asks for the rows of the piece that has just moved to make `position`, which is at `ply`.
    #[inline(always)]
    pub fn prefetch(&self, ply: usize, position: &Position) {
        let Some(Change { moved, landed, to, .. }) = self.line[ply].change else { return };
        for color in Color::ALL {
            let view = Viewpoint::new(color, position.king(color));
            for row in view.placed(Piece::new(moved.color(), landed), to) {
                for block in &self.network.rows[row * self.network.blocks..][..self.network.blocks]
                {
                    prefetch(&block.0[0]);
                    prefetch(&block.0[32]);
                }
            }
        }
    }

    /// Notes a null move from the position at `ply`.
    pub fn pass(&mut self, ply: usize) {
        self.line[ply + 1] =
            Step { material: -self.line[ply].material, follows: [true; 2], ..Step::default() };
    }

    /// The score of `position`, which is at `ply`, in centipawns for the side to move.
    #[inline(always)]
    pub fn evaluate(&mut self, ply: usize, position: &Position) -> i32 {
        self.note_influence(ply, position);
        self.evaluate_noted(ply, position)
    }

    /// The first half of [`evaluate`](Self::evaluate), which is all that a known score needs.
    #[inline(always)]
    pub fn note_influence(&mut self, ply: usize, position: &Position) {
        note_influence(self.vectors, &mut self.influences[ply], position);
    }

    /// The second half.
    #[inline(always)]
    pub fn evaluate_noted(&mut self, ply: usize, position: &Position) -> i32 {
        evaluate(self.vectors, self, ply, position).clamp(-MAX_EVAL, MAX_EVAL)
    }

    /// Stands for both halves in check, where a position has no score of its own.
    #[inline(always)]
    pub fn skip(&mut self, ply: usize) {
        self.influences[ply] = Influence::default();
    }

    /// That of the position last noted at `ply`; empty if it was skipped.
    #[inline(always)]
    pub fn influence(&self, ply: usize) -> &Influence {
        &self.influences[ply]
    }

    /// Puts in `priors` the logarithm of each quiet move's chance of being the best, in the position
    /// last noted at `ply`.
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
        let Evaluator { network, sums, squares, influences, line, .. } = evaluator;
        let (network, influence) = (&**network, &influences[ply]);
        let attacks = [AttackInputs::of(position, influence, Color::Black), AttackInputs::of(position, influence, Color::White)];
        for color in Color::ALL {
            let first = network.blocks * usize::from(color != position.turn());
            for block in 0..network.blocks {
                let sums = network.updated(sums[starts[color] + block].0, block, attacks[color].rows(), &[]);
                squares[first + block].0 = std::array::from_fn(|lane| squared(sums[lane]));
            }
        }
        line[ply].material + weigh(network, squares, line[ply].material)
    }
}

vectorised! {
    fn note_influence(influence: &mut Influence, position: &Position) {
        *influence = Influence::of(position);
    }
}

/// A neuron's sum, clipped and squared, in parts of `SQUARE_ONE`.
#[inline(always)]
fn squared(sum: i16) -> i16 {
    let clipped = sum.clamp(0, NEURON_ONE as i16) as u16;
    ((clipped * clipped + 32) / 64) as i16
}

/// The layers after the first: what they add to the material, in centipawns.
#[inline(always)]
fn weigh(network: &Network, squares: &[Block], material: i32) -> i32 {
    let mut sums = [0i64; DIRECT + 1];
    for (nth, sum) in sums.iter_mut().enumerate() {
        let weights = &network.rows[dense_row(nth) * network.blocks..];
        for (squares, weights) in squares.iter().zip(weights) {
            let (squares, weights) = (squares.0.as_chunks().0, weights.0.as_chunks().0);
            *sum += i64::from(dots([&squares[0], &weights[0]], [&squares[1], &weights[1]]));
        }
    }
    let (one, head) = (i64::from(SQUARE_ONE), network.block(HEAD_ROW, 0));
    let material = i64::from(material * SQUARE_ONE / MATERIAL_ONE);
    let mut output = sums[DIRECT] * one;
    for nth in 0..HIDDEN {
        let [bias, weight, say] = [0, 1, 2].map(|part| i64::from(head[part * HIDDEN + nth]));
        let sum = (sums[nth] + bias * one + weight * material) / i64::from(DENSE_ONE);
        output += 2 * sum.clamp(0, one).pow(2) * say;
    }
    (output * i64::from(SCALE) / (one * one * i64::from(DENSE_ONE))) as i32
}
