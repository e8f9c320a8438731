//! A game's way through the evaluation in floating point, and its loss's way back.
//!
//! Each position's sums are updated from the last one's, as in a search. Going back, an input that
//! came on gets the slopes of every later position at once, and gives back those after it went off.
//! So a position costs a few rows for its move, and not one for each piece.

use narikin_core::{Color, Position};

use super::Loss;
use super::optimiser::{Gradient, LANES, Lanes};
use super::sample::Sample;
use crate::influence::Influence;
use crate::material::balance;
use crate::network::anchors::Seen;
use crate::network::attack_inputs::AttackInputs;
use crate::network::features::Viewpoint;
use crate::network::{BIAS_ROW, DIRECT, HEAD_ROW, HIDDEN, MATERIAL_ONE, ROWS, SCALE, dense_row};

/// The loss is the squared error in winning chance, plus this much cross-entropy. Without that,
/// a one-sided position would teach next to nothing.
const ENTROPY_SHARE: f32 = 0.2;

pub fn winning_chance(output: f32) -> f32 {
    1.0 / (1.0 + (-output).exp())
}

vectorised! {
    pub fn judge(weights: &[Lanes], samples: &[Sample], gradient: Option<&mut Gradient>) -> Loss {
        let samples = Vec::from_iter(samples.iter().filter(|sample| sample.teaches_value()));
        let (mut gradient, mut loss, blocks) = (gradient, Loss::default(), weights.len() / ROWS);
        let mut layer = FirstLayer::new(blocks);
        for sample in &samples {
            layer.add(&sample.position);
        }
        layer.forward(weights);
        for (sample, neurons) in samples.iter().zip(layer.neurons.chunks_mut(2 * blocks)) {
            let (head, label) = (Head::forward(weights, neurons, balance(&sample.position)), sample.label);
            let chance = winning_chance(head.score);
            let entropy = head.score.max(0.0) + (-head.score.abs()).exp().ln_1p() - label * head.score;
            loss.add((chance - label).powi(2) + ENTROPY_SHARE * entropy);
            if let Some(gradient) = &mut gradient {
                let slope = (chance - label) * (2.0 * chance * (1.0 - chance) + ENTROPY_SHARE);
                head.backward(weights, neurons, slope, gradient);
            }
        }
        if let Some(gradient) = gradient {
            layer.backward(gradient);
        }
        loss
    }
}

/// How one side's inputs in a position differ from those in the last.
struct Step {
    /// Whether the sums start again from nothing, since the king has moved.
    is_fresh: bool,
    /// Where its neurons start in `FirstLayer::neurons`.
    first_block: usize,
    /// In `FirstLayer::rows`: where the rows that go on start, then those that go off, then the
    /// attack inputs, and where those end.
    bounds: [usize; 4],
}

struct FirstLayer {
    blocks: usize,
    /// By side.
    steps: [Vec<Step>; 2],
    last: [Option<(usize, Seen)>; 2],
    rows: Vec<usize>,
    /// Kept only for its room.
    off: Vec<usize>,
    /// For each position, the mover's clipped neurons and then the opponent's. On the way back,
    /// their slopes take their place.
    neurons: Vec<Lanes>,
}

impl FirstLayer {
    fn new(blocks: usize) -> FirstLayer {
        let (steps, last, off, neurons) = Default::default();
        FirstLayer { blocks, steps, last, rows: Vec::with_capacity(1 << 13), off, neurons }
    }

    #[inline(always)]
    fn add(&mut self, position: &Position) {
        let influence = Influence::of(position);
        for side in Color::ALL {
            let (view, start) = (Viewpoint::new(side, position.king(side)), self.rows.len());
            self.last[side].take_if(|(index, _)| *index != view.index());
            let is_fresh = self.last[side].is_none();
            self.rows.extend(is_fresh.then_some(BIAS_ROW));
            let (_, seen) = self.last[side].get_or_insert((view.index(), Seen::EMPTY));
            seen.turn_into(view, position, &mut self.rows, &mut self.off);
            let (off, attacks) = (self.rows.len(), self.rows.len() + self.off.len());
            self.rows.append(&mut self.off);
            let inputs = AttackInputs::of(position, &influence, side);
            self.rows.extend(inputs.rows().iter().map(|&row| usize::from(row)));
            let nth = 2 * self.steps[side].len() + usize::from(side != position.turn());
            let bounds = [start, off, attacks, self.rows.len()];
            self.steps[side].push(Step { is_fresh, first_block: nth * self.blocks, bounds });
        }
    }

    #[inline(always)]
    fn rows(&self, step: &Step) -> [&[usize]; 3] {
        let [on, off, attacks, end] = step.bounds;
        [&self.rows[on..off], &self.rows[off..attacks], &self.rows[attacks..end]]
    }

    #[inline(always)]
    fn forward(&mut self, weights: &[Lanes]) {
        let blocks = self.blocks;
        let mut neurons = vec![Lanes::default(); 2 * self.steps[0].len() * blocks];
        let mut placed = vec![Lanes::default(); blocks];
        for step in self.steps.iter().flatten() {
            let [on, off, attacks] = self.rows(step);
            for (block, placed) in placed.iter_mut().enumerate() {
                let mut sums = if step.is_fresh { Lanes::default() } else { *placed };
                for row in on {
                    sums += &weights[row * blocks + block];
                }
                for row in off {
                    sums += &weights[row * blocks + block].times(-1.0);
                }
                *placed = sums;
                for row in attacks {
                    sums += &weights[row * blocks + block];
                }
                neurons[step.first_block + block] = sums.clamped(0.0, 1.0);
            }
        }
        self.neurons = neurons;
    }

    #[inline(always)]
    fn backward(&self, gradient: &mut Gradient) {
        let (blocks, mut later) = (self.blocks, vec![Lanes::default(); self.blocks]);
        for step in self.steps.iter().flatten().rev() {
            let [on, off, attacks] = self.rows(step);
            let slopes = &self.neurons[step.first_block..][..blocks];
            later.iter_mut().zip(slopes).for_each(|(later, slopes)| *later += slopes);
            for (rows, slopes, sign) in
                [(attacks, slopes, 1.0), (on, &later, 1.0), (off, &later, -1.0)]
            {
                for &row in rows {
                    gradient.add_row(row, slopes, sign);
                }
            }
            if step.is_fresh {
                later.fill(Lanes::default());
            }
        }
    }
}

/// One position's way through the layers after the first.
struct Head {
    material: f32,
    hidden: [f32; HIDDEN],
    /// In units of `SCALE` centipawns, material included.
    score: f32,
}

impl Head {
    #[inline(always)]
    fn forward(weights: &[Lanes], neurons: &[Lanes], balance: i32) -> Head {
        let (blocks, mut sums) = (neurons.len() / 2, [0.0; DIRECT + 1]);
        for (nth, sum) in sums.iter_mut().enumerate() {
            let mut terms = Lanes::default();
            for (Lanes(neurons), Lanes(weights)) in
                neurons.iter().zip(&weights[dense_row(nth) * blocks..])
            {
                terms += &Lanes::from_fn(|lane| neurons[lane] * neurons[lane] * weights[lane]);
            }
            *sum = terms.total();
        }
        let (Lanes(head), material) =
            (&weights[HEAD_ROW * blocks], balance as f32 / MATERIAL_ONE as f32);
        let (mut hidden, mut score) = ([0.0; _], sums[DIRECT] + balance as f32 / SCALE as f32);
        for (nth, hidden) in hidden.iter_mut().enumerate() {
            *hidden = (sums[nth] + head[nth] + head[HIDDEN + nth] * material).clamp(0.0, 1.0);
            score += 2.0 * *hidden * *hidden * head[2 * HIDDEN + nth];
        }
        Head { material, hidden, score }
    }

    /// `slope` is that of the loss against the score. The neurons give way to the slopes of their sums.
    #[inline(always)]
    fn backward(
        &self,
        weights: &[Lanes],
        neurons: &mut [Lanes],
        slope: f32,
        gradient: &mut Gradient,
    ) {
        let (blocks, mut of_head, mut of_sums) =
            (neurons.len() / 2, [0.0; LANES], [slope; DIRECT + 1]);
        for (nth, &hidden) in self.hidden.iter().enumerate() {
            let say = weights[HEAD_ROW * blocks].0[2 * HIDDEN + nth];
            of_sums[nth] = 4.0 * slope * say * hidden * f32::from(hidden < 1.0);
            of_head[nth] = of_sums[nth];
            of_head[HIDDEN + nth] = of_sums[nth] * self.material;
            of_head[2 * HIDDEN + nth] = 2.0 * slope * hidden * hidden;
        }
        gradient.add(HEAD_ROW * blocks, &Lanes(of_head));
        for (block, neurons) in neurons.iter_mut().enumerate() {
            let Lanes(clipped) = *neurons;
            let (squares, mut of_squares) =
                (Lanes::from_fn(|lane| clipped[lane] * clipped[lane]), Lanes::default());
            for (nth, &slope) in of_sums.iter().enumerate() {
                let at = dense_row(nth) * blocks + block;
                of_squares += &weights[at].times(slope);
                gradient.add(at, &squares.times(slope));
            }
            *neurons = Lanes::from_fn(|lane| {
                2.0 * of_squares.0[lane] * clipped[lane] * f32::from(clipped[lane] < 1.0)
            });
        }
    }
}

#[cfg(test)]
pub mod tests {
    use narikin_core::{PieceKind, Square};

    use super::*;

    pub fn lively_weights() -> Vec<Lanes> {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut weights = crate::lab::value_model::model(None, 128, &mut rng).noise;
        weights.iter_mut().for_each(|it| *it += &Lanes::from_fn(|_| (rng.f32() - 0.5) * 0.15));
        weights
    }

    fn inputs(position: &Position, side: Color) -> Vec<usize> {
        let (view, mut rows) = (Viewpoint::new(side, position.king(side)), vec![BIAS_ROW]);
        for square in Square::all() {
            rows.extend(position.piece_at(square).iter().flat_map(|&it| view.placed(it, square)));
        }
        for (owner, kind) in PieceKind::IN_HAND.iter().flat_map(|&it| Color::ALL.map(|by| (by, it)))
        {
            rows.extend(
                (0..position.hand(owner).count(kind)).map(|nth| view.held(owner, kind, nth)),
            );
        }
        let attacks = AttackInputs::of(position, &Influence::of(position), side);
        rows.extend(attacks.rows().iter().map(|&row| usize::from(row)));
        rows
    }

    /// With every input summed afresh.
    fn neurons(weights: &[Lanes], position: &Position) -> Vec<Lanes> {
        let blocks = weights.len() / ROWS;
        let sides = [position.turn(), !position.turn()].map(|side| inputs(position, side));
        let block = |nth: usize| {
            let mut sums = Lanes::default();
            sides[nth / blocks]
                .iter()
                .for_each(|row| sums += &weights[row * blocks + nth % blocks]);
            sums.clamped(0.0, 1.0)
        };
        (0..2 * blocks).map(block).collect()
    }

    pub fn score(weights: &[Lanes], position: &Position) -> f32 {
        Head::forward(weights, &neurons(weights, position), balance(position)).score
    }

    #[test]
    fn sums_updated_along_a_game_agree_with_fresh_ones() {
        let (weights, mut rng) = (lively_weights(), fastrand::Rng::with_seed(1));
        let (mut layer, mut fresh) = (FirstLayer::new(weights.len() / ROWS), Vec::new());
        let mut position = Position::default();
        for _ in 0..600 {
            // A game's samples skip some of its positions.
            if rng.u8(..3) > 0 {
                layer.add(&position);
                fresh.extend(neurons(&weights, &position));
            }
            match rng.choice(position.legal_moves().to_vec()) {
                Some(mv) => position.play_unchecked(mv),
                None => position = Position::default(),
            }
        }
        layer.forward(&weights);
        assert_eq!(layer.neurons.len(), fresh.len());
        for (Lanes(updated), Lanes(fresh)) in layer.neurons.iter().zip(&fresh) {
            assert!(updated.iter().zip(fresh).all(|(a, b)| (a - b).abs() < 1e-5));
        }
    }
}
