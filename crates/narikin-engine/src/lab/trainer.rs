//! A training run: the order of games, the batches, and checkpoints.
//!
//! Each thread always gets the same share of a batch, so a seed and a number of threads fix the result.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Read, Seek, Write};
use std::iter::Sum;

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::dataset::{Dataset, Extent, PackedGame};
use super::learner::Learner;
use super::optimiser::{Lanes, Parameter, Schedule};
use super::{policy_model, value_model};
use crate::network::Network;

/// How many games are read at once: a whole number of each model's batches.
const STRETCH: usize = 2048;

/// A part of the network.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq)]
pub enum Component {
    /// What judges positions.
    Evaluation,
    /// What ranks moves.
    Policy,
}

const COMPONENTS: [Component; 2] = [Component::Evaluation, Component::Policy];

/// What, besides the data, decides a network.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Recipe {
    /// Neurons for each side: a multiple of 64, up to 1024. A network to start from is widened to
    /// this, and never narrowed.
    pub width: usize,
    /// Passes over the data.
    pub epochs: u32,
    /// Decides the first weights and the order of games.
    pub seed: u64,
    /// The part that learns, if not both. The other stays as it starts.
    pub only: Option<Component>,
}

impl Recipe {
    fn teaches(self, part: Component) -> bool {
        self.only.is_none_or(|only| only == part)
    }
}

/// The loss over some positions.
#[derive(Clone, Copy, Default)]
pub struct Loss {
    pub(super) total: f64,
    positions: usize,
}

impl Loss {
    pub(super) fn add(&mut self, position: f32) {
        *self = self.and(Loss { total: position.into(), positions: 1 });
    }

    /// For each position, if there was any.
    pub fn mean(self) -> Option<f64> {
        (self.positions > 0).then(|| self.total / self.positions as f64)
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
    /// One for each of `COMPONENTS`.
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
        // A part that does not learn is the built-in one, unless there is a start.
        let built_in = Network::embedded();
        let start_of = |part| start.or((!recipe.teaches(part)).then_some(&built_in));
        let mut models = [
            value_model::model(start_of(Component::Evaluation), recipe.width, &mut rng),
            policy_model::model(start_of(Component::Policy).map(|it| &it.policy), &mut rng),
        ];
        for (model, _) in
            models.iter_mut().zip(COMPONENTS).filter(|(_, part)| !recipe.teaches(*part))
        {
            model.noise.fill(Lanes::default());
        }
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

    fn read(&mut self, games: &[Extent]) -> io::Result<Vec<PackedGame>> {
        games.iter().map(|&game| self.data.read(game)).collect()
    }

    /// Trains on every game once. The evaluation, and then the policy, each give their loss in
    /// training and in validation. `progress` hears what part of the epoch is done.
    pub fn epoch(&mut self, mut progress: impl FnMut(f64)) -> io::Result<[[Loss; 2]; 2]> {
        let Recipe { seed, epochs, .. } = self.recipe;
        let mut rng = fastrand::Rng::with_seed(seed ^ u64::from(self.epochs_done + 1) << 32);
        let mut games = self.data.training.games.clone();
        rng.shuffle(&mut games);
        let in_epoch = games.len();
        let mut losses = [[Loss::default(); 2]; 2];
        for (nth, stretch) in games.chunks(STRETCH).enumerate() {
            let (stretch, done) = (self.read(stretch)?, nth * STRETCH);
            let schedule =
                Schedule { seen: in_epoch * self.epochs_done as usize + done, in_epoch, epochs };
            for ((learner, [loss, _]), part) in
                self.learners.iter_mut().zip(&mut losses).zip(COMPONENTS)
            {
                if self.recipe.teaches(part) {
                    *loss = loss.and(self.pool.install(|| learner.learn(&stretch, schedule)));
                }
            }
            progress((done + stretch.len()) as f64 / in_epoch as f64);
        }
        for stretch in self.data.validation.games.clone().chunks(STRETCH) {
            let stretch = self.read(stretch)?;
            for (learner, [_, loss]) in self.learners.iter().zip(&mut losses) {
                *loss = loss.and(self.pool.install(|| learner.loss(&stretch)));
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lab::PlayedGame;
    use crate::network::ROWS;

    #[test]
    fn training_from_a_network_keeps_the_weights_of_inputs_that_the_games_never_show() {
        let mut data = Dataset::new(io::Cursor::new(Vec::new()), 0.5);
        let game = PlayedGame::parse("0 even black 7g7f:50 3c3d:-50").unwrap();
        assert!(data.add(&game).unwrap() && data.add(&game).unwrap());
        let start = Network::embedded();
        let recipe = Recipe { width: start.width(), epochs: 100, seed: 1, only: None };
        let mut trainer = Trainer::new(data, recipe, Some(&start), 1).unwrap();
        (0..recipe.epochs).for_each(|_| _ = trainer.epoch(|_| {}).unwrap());

        let [before, after] = [&start, &trainer.network()].map(|it| Vec::from_iter(it.weights()));
        let rows = before.chunks(start.width()).zip(after.chunks(start.width()));
        let changed = rows.filter(|(before, after)| before != after).count();
        assert!((1..ROWS / 50).contains(&changed), "{changed} rows of {ROWS}");
    }
}
