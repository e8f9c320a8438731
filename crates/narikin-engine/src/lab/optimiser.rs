//! Weights in floating point, their gradients, and Adam's step.

use std::ops::AddAssign;

pub const LANES: usize = 32;

/// As many numbers as are handled at a time, on whole cache lines.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Lanes(pub [f32; LANES]);

impl Lanes {
    #[inline(always)]
    pub fn from_fn(number: impl FnMut(usize) -> f32) -> Lanes {
        Lanes(std::array::from_fn(number))
    }

    #[inline(always)]
    pub fn times(&self, factor: f32) -> Lanes {
        Lanes::from_fn(|lane| self.0[lane] * factor)
    }

    #[inline(always)]
    pub fn clamped(&self, least: f32, most: f32) -> Lanes {
        Lanes::from_fn(|lane| self.0[lane].max(least).min(most))
    }

    /// The sum of the lanes. It adds half to half, since a sum from left to right cannot become vector code.
    #[inline(always)]
    pub fn total(mut self) -> f32 {
        // Without this barrier, the compiler narrows the caller's loop to two lanes at a time.
        std::hint::black_box(&mut self);
        for half in [16, 8, 4, 2, 1] {
            (0..half).for_each(|lane| self.0[lane] += self.0[half + lane]);
        }
        self.0[0]
    }
}

impl AddAssign<&Lanes> for Lanes {
    #[inline(always)]
    fn add_assign(&mut self, other: &Lanes) {
        *self = Lanes::from_fn(|lane| self.0[lane] + other.0[lane]);
    }
}

/// One thread's part of a batch's gradient. A batch leaves many rows out, and they cost nothing.
#[derive(Clone)]
pub struct Gradient {
    slopes: Vec<Lanes>,
    touched: Vec<bool>,
}

impl Gradient {
    pub fn new(length: usize) -> Gradient {
        Gradient { slopes: vec![Lanes::default(); length], touched: vec![false; length] }
    }

    #[inline(always)]
    pub fn add(&mut self, at: usize, slopes: &Lanes) {
        self.slopes[at] += slopes;
        self.touched[at] = true;
    }

    /// Adds to a whole row, whose cache lines lie together.
    #[inline(always)]
    pub fn add_row(&mut self, row: usize, slopes: &[Lanes], sign: f32) {
        let places = row * slopes.len()..(row + 1) * slopes.len();
        let ours = self.slopes[places.clone()].iter_mut().zip(&mut self.touched[places]);
        for ((sums, touched), slopes) in ours.zip(slopes) {
            *sums += &slopes.times(sign);
            *touched = true;
        }
    }

    #[inline(always)]
    pub fn get(&self, at: usize) -> Option<&Lanes> {
        self.touched[at].then(|| &self.slopes[at])
    }

    pub fn clear(&mut self) {
        for (slopes, touched) in self.slopes.iter_mut().zip(&mut self.touched) {
            if std::mem::take(touched) {
                *slopes = Lanes::default();
            }
        }
    }
}

/// Weights, with Adam's running means of their gradient and of its square.
#[derive(Clone, Copy, Default)]
pub struct Parameter {
    pub weights: Lanes,
    mean: Lanes,
    squares: Lanes,
}

impl Parameter {
    pub fn new(weights: Lanes) -> Parameter {
        Parameter { weights, ..Parameter::default() }
    }

    pub fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        [&mut self.weights, &mut self.mean, &mut self.squares].into_iter().flat_map(|it| &mut it.0)
    }
}

/// Adam's epsilon. It is large, so that a weight with little evidence takes short steps.
const CAUTION: f32 = 0.03;
const MOMENTUM: f32 = 0.9;
const SQUARES_MEMORY: f32 = 0.999;

/// Where a run stands, counted in games.
#[derive(Clone, Copy)]
pub struct Schedule {
    pub seen: usize,
    pub in_epoch: usize,
    pub epochs: u32,
}

impl Schedule {
    /// The part of the run that is still to come.
    fn left(self) -> f32 {
        1.0 - self.seen as f32 / (self.in_epoch as f32 * self.epochs as f32)
    }
}

/// How one model is trained.
#[derive(Clone, Copy)]
pub struct Pace {
    /// In games.
    pub batch: usize,
    /// The rate falls from this to nothing, in a straight line over the whole run.
    pub first_rate: f32,
    /// How many times as fast the weights after the inputs' learn.
    pub haste: f32,
    /// Weight decay, as the exponent by which a weight shrinks in an epoch at the first rate. It
    /// keeps inputs that the games seldom show from learning those few games by heart.
    pub decay: f32,
    /// No weight may pass this, so that the integer network cannot overflow.
    pub limit: f32,
}

impl Pace {
    /// How far a batch moves the weights.
    pub fn rate(self, schedule: Schedule) -> f32 {
        let nth = (schedule.seen / self.batch.min(schedule.in_epoch) + 1) as f32;
        // Both of Adam's means start at zero, so early steps are too uncertain to take at full length.
        let warm_up = (nth / 100.0).min(1.0) * (1.0 - SQUARES_MEMORY.powf(nth)).sqrt();
        self.first_rate * schedule.left() * warm_up
    }

    /// What decay leaves of a weight over so many games.
    pub fn kept(self, schedule: Schedule, games: usize) -> f32 {
        let epochs = games as f32 / schedule.in_epoch.max(100 * self.batch) as f32;
        (-schedule.left() * self.decay * epochs).exp()
    }
}

vectorised! {
    /// One step against the sum of the gradients at these places. `false` if none was touched.
    pub fn descend(parameter: &mut Parameter, gradients: &[Gradient], places: &[usize], rate: f32, limit: f32) -> bool {
        // Keeps idle numbers from sinking into subnormal ones, which are slow.
        const FLOOR: f32 = 1e-12;

        let Parameter { weights, mean, squares } = parameter;
        let (mut slopes, mut touched) = (Lanes::default(), false);
        for gradient in gradients {
            for part in places.iter().filter_map(|&at| gradient.get(at)) {
                slopes += part;
                touched = true;
            }
        }
        if touched {
            for lane in 0..LANES {
                let slope = slopes.0[lane];
                mean.0[lane] = MOMENTUM * mean.0[lane] + (1.0 - MOMENTUM) * (slope + FLOOR);
                squares.0[lane] = SQUARES_MEMORY * squares.0[lane] + (1.0 - SQUARES_MEMORY) * (slope * slope + FLOOR);
                weights.0[lane] -= rate * mean.0[lane] / (squares.0[lane].sqrt() + CAUTION);
            }
            *weights = weights.clamped(-limit, limit);
        }
        touched
    }
}
