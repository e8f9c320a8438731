//! What a match's results say about strength.
//!
//! The two games of a pair share an opening and so are not independent. The variance is therefore
//! taken over pairs, each scoring 0 to 4 half points (the pentanomial model).

/// For the first engine.
#[derive(Default)]
pub struct Tally {
    /// Losses, draws and wins.
    pub games: [u64; 3],
    /// By the pair's half points.
    pub pairs: [u64; 5],
}

/// The log-likelihood ratio at which a sequential test stops, with 5% of errors either way: ln 19.
pub const SPRT_BOUND: f64 = 2.944_438_979_166_44;

fn elo(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

impl Tally {
    pub fn add(&mut self, half_points: [usize; 2]) {
        half_points.into_iter().for_each(|result| self.games[result] += 1);
        self.pairs[half_points[0] + half_points[1]] += 1;
    }

    /// The share of the points, from 0 to 1.
    pub fn score(&self) -> f64 {
        (self.games[2] as f64 + self.games[1] as f64 / 2.0)
            / self.games.iter().sum::<u64>().max(1) as f64
    }

    /// The variance of the score. Half a pair won and half a pair lost are imagined, so that a few
    /// like results do not pass for certainty.
    fn variance(&self) -> f64 {
        let counts: [f64; 5] =
            std::array::from_fn(|at| self.pairs[at] as f64 + if at % 4 == 0 { 0.5 } else { 0.0 });
        let total: f64 = counts.iter().sum();
        let squares = counts
            .iter()
            .zip(0..)
            .map(|(count, points)| count * (f64::from(points) / 4.0 - self.score()).powi(2));
        squares.sum::<f64>() / (total * total)
    }

    /// The Elo difference, between the ends of its 95% interval. Infinite where a score is 0 or 1.
    pub fn elo(&self) -> [f64; 3] {
        [-1.96, 0.0, 1.96].map(|deviations| {
            elo((self.score() + deviations * self.variance().sqrt()).clamp(0.0, 1.0))
        })
    }

    /// The evidence that the difference is `high` Elo and not `low`, by the normal approximation.
    pub fn log_likelihood_ratio(&self, (low, high): (f64, f64)) -> f64 {
        let (low, high) = (expected_score(low), expected_score(high));
        (high - low) * (2.0 * self.score() - low - high) / (2.0 * self.variance())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(lost: usize, split: usize, won: usize) -> Tally {
        let mut tally = Tally::default();
        [[[0, 0]].repeat(lost), [[2, 0]].repeat(split), [[2, 2]].repeat(won)]
            .concat()
            .into_iter()
            .for_each(|pair| tally.add(pair));
        tally
    }

    #[test]
    fn three_points_in_four_are_191_elo() {
        // Pairs score 1 or 1/2 equally often: a deviation of 0.25, over the root of 10,000.
        assert_eq!(tally(0, 5000, 5000).elo().map(f64::round), [186.0, 191.0, 195.0]);
    }

    #[test]
    fn the_sequential_test_needs_evidence_either_way() {
        let ratio = |tally: Tally| tally.log_likelihood_ratio((0.0, 20.0));
        assert!(ratio(tally(0, 0, 2)).abs() < SPRT_BOUND);
        assert!(ratio(tally(100, 200, 160)) > SPRT_BOUND);
        assert!(ratio(tally(250, 500, 250)) < -SPRT_BOUND);
    }
}
