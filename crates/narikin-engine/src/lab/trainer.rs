//! Gradient descent with Adam and decoupled weight decay, on one thread, so that a seed fixes the result.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::dataset::{Dataset, Sample};
use super::families::families;
use super::model::{MAX_WEIGHT, Model, Neurons, judge};
use crate::cpu::Vectors;
use crate::network::{BIAS_ROW, Network, ROWS};

const BATCH: usize = 4096;
/// The learning rate falls from this to nothing, in a straight line over the whole run.
const FIRST_RATE: f32 = 0.002;
/// Weight decay, as the exponent by which a weight shrinks in an epoch at the first rate. It keeps
/// inputs that the games seldom show from learning those few games by heart.
const OWN_DECAY: f32 = 6.0;
const SHARED_DECAY: f32 = 0.3;
/// Adam's epsilon. It is large, so that a weight with little evidence takes short steps.
const CAUTION: f32 = 0.03;
const MOMENTUM: f32 = 0.9;
const SQUARES_MEMORY: f32 = 0.999;

/// What, besides the data, decides a network.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    /// Neurons for each side: a multiple of 64, up to 1024. A network to start from brings its own.
    pub width: usize,
    /// Passes over the data.
    pub epochs: u32,
    /// Decides the first weights and the order of positions.
    pub seed: u64,
}

/// A training run.
pub struct Trainer<'a> {
    data: &'a Dataset,
    recipe: Recipe,
    /// Tells this run's checkpoints from any other's.
    fingerprint: u64,
    epochs_done: u32,
    /// The sum of `start`, each input's own row and its families'.
    model: Model,
    /// The network that the run began from, or zeros: what weight decay pulls toward.
    start: Vec<f32>,
    members: Vec<(usize, usize)>,
    /// The model's own rows, then the families'.
    parameters: Vec<f32>,
    /// Adam's running means of the gradient and of its square.
    mean: Vec<f32>,
    squares: Vec<f32>,
}

impl<'a> Trainer<'a> {
    /// A run from random weights, or from those of `start`.
    pub fn new(data: &'a Dataset, recipe: Recipe, start: Option<&Network>) -> Trainer<'a> {
        let model = start.map_or_else(
            || Model::random(recipe.width, &mut fastrand::Rng::with_seed(recipe.seed)),
            Model::from_network,
        );
        let mut hasher = DefaultHasher::new();
        format!("{recipe:?}").hash(&mut hasher);
        model.weights.iter().for_each(|weight| weight.to_bits().hash(&mut hasher));
        data.training.iter().for_each(|sample| sample.label.hash(&mut hasher));
        let (members, families) = families();

        let zeros = vec![0.0; (ROWS + families) * model.width];
        let (mut parameters, mut fixed) = (zeros.clone(), vec![0.0; model.weights.len()]);
        let first = if start.is_some() { &mut fixed } else { &mut parameters };
        first[..model.weights.len()].copy_from_slice(&model.weights);
        Trainer {
            data,
            recipe,
            fingerprint: hasher.finish(),
            epochs_done: 0,
            model,
            start: fixed,
            members,
            parameters,
            mean: zeros.clone(),
            squares: zeros,
        }
    }

    /// Works the model out from the parameters.
    fn compose(&mut self) {
        let (width, weights) = (self.model.width, &mut self.model.weights);
        let (own, shared) = self.parameters.split_at(weights.len());
        weights.copy_from_slice(own);
        add(weights, &self.start);
        for &(input, family) in &self.members {
            add(&mut weights[input * width..][..width], &shared[family * width..]);
        }
        weights.iter_mut().for_each(|weight| *weight = weight.clamp(-MAX_WEIGHT, MAX_WEIGHT));
    }

    /// How many epochs are behind it.
    pub fn epochs_done(&self) -> u32 {
        self.epochs_done
    }

    /// The weights so far.
    pub fn network(&self) -> Network {
        self.model.to_network()
    }

    /// Trains on every position once, and gives the mean loss in training and in validation.
    /// `progress` hears of each batch's size.
    pub fn epoch(&mut self, mut progress: impl FnMut(usize)) -> [f64; 2] {
        let (vectors, Dataset { training, validation, .. }) = (Vectors::best(), self.data);
        let mut order = Vec::from_iter(0..training.len() as u32);
        fastrand::Rng::with_seed(self.recipe.seed ^ u64::from(self.epochs_done + 1) << 32)
            .shuffle(&mut order);
        let batches = training.len().div_ceil(BATCH);
        let (mut gradient, mut neurons) =
            (Model::zeros(self.model.width), Box::<Neurons>::new([[[0.0; _]; _]; 2]));
        gradient.weights.resize(self.parameters.len(), 0.0);
        let mut training_loss = 0.0;
        for (batch, step) in order.chunks(BATCH).zip(batches * self.epochs_done as usize..) {
            // Copying first lets the cache misses overlap.
            let samples: Vec<Sample> =
                batch.iter().map(|&at| training[at as usize].clone()).collect();
            for sample in &samples {
                let judged = judge(vectors, &self.model, sample, &mut neurons, Some(&mut gradient));
                training_loss += f64::from(judged.loss);
            }
            let rate =
                FIRST_RATE * (1.0 - step as f32 / (batches as f32 * self.recipe.epochs as f32));
            // Both means start at zero, so early steps are too uncertain to take at full length.
            let warm_up = ((step + 1) as f32 / 100.0).min(1.0)
                * (1.0 - SQUARES_MEMORY.powf((step + 1) as f32)).sqrt();
            let width = self.model.width;
            let (own, shared) = gradient.weights.split_at_mut(ROWS * width);
            for &(input, family) in &self.members {
                add(&mut shared[family * width..][..width], &own[input * width..]);
            }
            descend(
                vectors,
                &mut self.parameters,
                &mut gradient.weights,
                &mut self.mean,
                &mut self.squares,
                rate * warm_up,
            );
            let (own, shared) = self.parameters.split_at_mut(ROWS * width);
            for (weights, decay) in
                [(&mut own[..BIAS_ROW * width], OWN_DECAY), (shared, SHARED_DECAY)]
            {
                weights.iter_mut().for_each(|weight| {
                    *weight *= 1.0 - rate / FIRST_RATE * decay / batches.max(100) as f32
                });
            }
            self.compose();
            progress(batch.len());
        }
        self.epochs_done += 1;
        let loss = |sample| f64::from(judge(vectors, &self.model, sample, &mut neurons, None).loss);
        [
            training_loss / training.len() as f64,
            validation.iter().map(loss).sum::<f64>() / validation.len() as f64,
        ]
    }

    /// Everything that [`resume`](Self::resume) needs.
    pub fn checkpoint(&self) -> Vec<u8> {
        let numbers = [&self.parameters, &self.mean, &self.squares]
            .into_iter()
            .flatten()
            .flat_map(|number| number.to_le_bytes());
        self.fingerprint
            .to_le_bytes()
            .into_iter()
            .chain(self.epochs_done.to_le_bytes())
            .chain(numbers)
            .collect()
    }

    /// Goes on from a checkpoint. `None` if it is of other data or another recipe.
    pub fn resume(&mut self, checkpoint: &[u8]) -> Option<()> {
        let (epochs_done, numbers) =
            checkpoint.strip_prefix(&self.fingerprint.to_le_bytes())?.split_first_chunk()?;
        (numbers.len() == 3 * size_of_val(&self.mean[..])).then(|| {
            self.epochs_done = u32::from_le_bytes(*epochs_done);
            let places =
                [&mut self.parameters, &mut self.mean, &mut self.squares].into_iter().flatten();
            places
                .zip(numbers.as_chunks().0)
                .for_each(|(place, &bytes)| *place = f32::from_le_bytes(bytes));
            self.compose();
        })
    }
}

fn add(sums: &mut [f32], amounts: &[f32]) {
    sums.iter_mut().zip(amounts).for_each(|(sum, amount)| *sum += amount);
}

vectorised! {
    /// One step against the gradient, which it clears.
    fn descend(weights: &mut [f32], gradient: &mut [f32], mean: &mut [f32], squares: &mut [f32], rate: f32) {
        // Keeps the means of unused inputs from sinking into subnormal numbers, which are slow.
        const FLOOR: f32 = 1e-12;

        for (((weight, slope), mean), square) in weights.iter_mut().zip(gradient).zip(mean).zip(squares) {
            *mean = MOMENTUM * *mean + (1.0 - MOMENTUM) * (*slope + FLOOR);
            *square = SQUARES_MEMORY * *square + (1.0 - SQUARES_MEMORY) * (*slope * *slope + FLOOR);
            *weight = (*weight - rate * *mean / (square.sqrt() + CAUTION)).clamp(-MAX_WEIGHT, MAX_WEIGHT);
            *slope = 0.0;
        }
    }
}
