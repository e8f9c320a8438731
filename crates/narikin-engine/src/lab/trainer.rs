//! A training run: the order of positions, the batches, and checkpoints.
//!
//! Each thread always gets the same share of a batch, so a seed and a number of threads fix the result.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Read, Seek, Write};
use std::iter::Sum;

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::dataset::{Dataset, Extent, PackedGame};
use super::learner::Learner;
use super::optimiser::{Parameter, Schedule};
use super::sample::Sample;
use super::{policy_model, value_model};
use crate::network::Network;

/// How many positions pass between reports of progress: a whole number of each model's batches.
const STRETCH: usize = 1 << 15;
/// How many games are unpacked and shuffled together. They take about 300 MB.
const GAMES_AT_ONCE: usize = 8192;

/// What, besides the data, decides a network.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Recipe {
    /// Neurons for each side: a multiple of 64, up to 1024. A network to start from is widened to
    /// this, and never narrowed.
    pub width: usize,
    /// Passes over the data.
    pub epochs: u32,
    /// Decides the first weights and the order of positions.
    pub seed: u64,
}

/// The loss over some positions.
#[derive(Clone, Copy, Default)]
pub struct Loss {
    total: f64,
    positions: usize,
}

impl Loss {
    pub(super) fn of(position: f32) -> Loss {
        Loss { total: position.into(), positions: 1 }
    }

    /// For each position; 0 if there was none.
    pub fn mean(self) -> f64 {
        self.total / self.positions.max(1) as f64
    }

    fn and(self, other: Loss) -> Loss {
        Loss { total: self.total + other.total, positions: self.positions + other.positions }
    }
}

impl Sum for Loss {
    fn sum<I: Iterator<Item = Loss>>(losses: I) -> Loss {
        losses.fold(Loss::default(), Loss::and)
    }
}

/// A training run.
pub struct Trainer<S> {
    data: Dataset<S>,
    recipe: Recipe,
    /// Tells this run's checkpoints from any other's.
    fingerprint: u64,
    epochs_done: u32,
    /// The evaluation's, then the policy's.
    learners: [Learner; 2],
    pool: ThreadPool,
}

impl<S: Read + Write + Seek> Trainer<S> {
    /// A run from random weights, or from those of `start`. It fails if threads are refused.
    pub fn new(
        data: Dataset<S>,
        recipe: Recipe,
        start: Option<&Network>,
        threads: usize,
    ) -> io::Result<Trainer<S>> {
        let pool =
            ThreadPoolBuilder::new().num_threads(threads).build().map_err(io::Error::other)?;
        let mut hasher = DefaultHasher::new();
        (recipe, start.map(Network::to_bytes), data.fingerprint()).hash(&mut hasher);
        let mut rng = fastrand::Rng::with_seed(recipe.seed);
        let models = [
            value_model::model(start, recipe.width, &mut rng),
            policy_model::model(start.map(|it| &it.policy), &mut rng),
        ];
        let learners = pool.install(|| models.map(Learner::new));
        Ok(Trainer { data, recipe, fingerprint: hasher.finish(), epochs_done: 0, learners, pool })
    }

    /// How many epochs are behind it.
    pub fn epochs_done(&self) -> u32 {
        self.epochs_done
    }

    /// The weights so far.
    pub fn network(&self) -> Network {
        let [value, policy] = &self.learners;
        Network::from_weights(
            &value_model::rounded(&value.weights),
            policy_model::rounded(&policy.weights),
        )
    }

    fn unpack(&mut self, games: &[Extent]) -> io::Result<Vec<Vec<Sample>>> {
        let packed =
            games.iter().map(|&game| self.data.read(game)).collect::<io::Result<Vec<_>>>()?;
        Ok(self.pool.install(|| packed.par_iter().map(PackedGame::unpack).collect()))
    }

    /// Trains on every position once. The evaluation, and then the policy, each give their loss in
    /// training and in validation. `progress` hears of how many more positions are done.
    pub fn epoch(&mut self, mut progress: impl FnMut(usize)) -> io::Result<[[Loss; 2]; 2]> {
        let Recipe { seed, epochs, .. } = self.recipe;
        let mut rng = fastrand::Rng::with_seed(seed ^ u64::from(self.epochs_done + 1) << 32);
        let (mut games, in_epoch) =
            (self.data.training.games.clone(), self.data.training.positions);
        rng.shuffle(&mut games);
        let mut schedule =
            Schedule { seen: in_epoch * self.epochs_done as usize, in_epoch, epochs };
        let mut losses = [[Loss::default(); 2]; 2];
        // Parts of equal size, so that the last is as well mixed as the others.
        for games in games.chunks(games.len().div_ceil(games.len() / GAMES_AT_ONCE + 1).max(1)) {
            let unpacked = self.unpack(games)?;
            let mut samples = Vec::from_iter(unpacked.iter().flatten());
            rng.shuffle(&mut samples);
            for stretch in samples.chunks(STRETCH) {
                for (learner, [loss, _]) in self.learners.iter_mut().zip(&mut losses) {
                    *loss = loss.and(self.pool.install(|| learner.learn(stretch, schedule)));
                }
                schedule.seen += stretch.len();
                progress(stretch.len());
            }
        }
        for games in self.data.validation.games.clone().chunks(GAMES_AT_ONCE) {
            let unpacked = self.unpack(games)?;
            let samples = Vec::from_iter(unpacked.iter().flatten());
            for (learner, [_, loss]) in self.learners.iter().zip(&mut losses) {
                *loss = loss.and(self.pool.install(|| learner.loss(&samples)));
            }
        }
        self.epochs_done += 1;
        Ok(losses)
    }

    fn parameters(&mut self) -> impl Iterator<Item = &mut Parameter> {
        self.learners.iter_mut().flat_map(Learner::parameters)
    }

    /// Everything that [`resume`](Self::resume) needs.
    pub fn checkpoint(&mut self) -> Vec<u8> {
        let head = self.fingerprint.to_le_bytes().into_iter().chain(self.epochs_done.to_le_bytes());
        let numbers = self.parameters().flat_map(Parameter::numbers);
        head.chain(numbers.flat_map(|number| number.to_le_bytes())).collect()
    }

    /// Goes on from a checkpoint. `None` if it is of other data or another recipe.
    pub fn resume(&mut self, checkpoint: &[u8]) -> Option<()> {
        let (epochs_done, numbers) =
            checkpoint.strip_prefix(&self.fingerprint.to_le_bytes())?.split_first_chunk()?;
        (numbers.len() == self.parameters().count() * size_of::<Parameter>()).then(|| {
            self.epochs_done = u32::from_le_bytes(*epochs_done);
            let places = self.parameters().flat_map(Parameter::numbers);
            places
                .zip(numbers.as_chunks().0)
                .for_each(|(place, &bytes)| *place = f32::from_le_bytes(bytes));
            self.pool.install(|| self.learners.iter_mut().for_each(Learner::compose));
        })
    }
}
