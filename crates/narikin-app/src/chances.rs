//! Scores as winning chances, in percent, and what losing some of them is called.

use narikin_engine::Score;

/// The lead, in centipawns, that multiplies the odds of winning by e. It belongs to the embedded
/// network: `narikin lab curve` fits it to that network's games.
pub const SCALE: f64 = 480.0;

pub fn of(centipawns: i32) -> f64 {
    curve(centipawns, SCALE)
}

pub fn of_score(score: Score) -> f64 {
    match score {
        Score::Centipawns(centipawns) => of(centipawns),
        Score::Mate(moves) if moves > 0 => 100.0,
        Score::Mate(_) => 0.0,
    }
}

fn curve(centipawns: i32, scale: f64) -> f64 {
    100.0 / (1.0 + (-f64::from(centipawns) / scale).exp())
}

/// The scale under which these scores and results, from 0 to 100, are likeliest.
pub fn fit(samples: &[(i32, f64)]) -> f64 {
    let (mut low, mut high) = (1.0, 100_000.0);
    while high - low > 0.1 {
        let scale = f64::midpoint(low, high);
        // The likelihood's slope, which is positive if the curve is too sure of itself.
        let excess = |&(score, result)| f64::from(score) * (curve(score, scale) - result);
        *if samples.iter().map(excess).sum::<f64>() > 0.0 { &mut low } else { &mut high } = scale;
    }
    low
}

/// One move's accuracy: 100, halved for every ten points that it lost.
pub fn accuracy(loss: f64) -> f64 {
    100.0 * (-loss / 10.0).exp2()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Label {
    /// The engine's own choice, or a mate as short as the solver's.
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Label {
    pub const FAULTS: [Label; 3] = [Label::Inaccuracy, Label::Mistake, Label::Blunder];

    /// For a move that is not the best.
    pub fn of_loss(loss: f64) -> Label {
        Label::FAULTS.into_iter().rfind(|it| loss >= it.least_loss()).unwrap_or(Label::Good)
    }

    /// The points of winning chance that earn the label.
    pub fn least_loss(self) -> f64 {
        match self {
            Label::Best | Label::Good => 0.0,
            Label::Inaccuracy => 5.0,
            Label::Mistake => 10.0,
            Label::Blunder => 20.0,
        }
    }

    pub fn is_fault(self) -> bool {
        self >= Label::Inaccuracy
    }

    pub fn name(self) -> &'static str {
        ["best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }

    /// What annotators write after such a move.
    pub fn mark(self) -> &'static str {
        ["", "", "?!", "?", "??"][self as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fit_finds_the_scale_that_games_were_drawn_from() {
        let mut rng = fastrand::Rng::with_seed(1);
        for scale in [300.0, 1400.0] {
            let mut game = || {
                let score = rng.i32(-2500..2500);
                (score, if rng.f64() * 100.0 < curve(score, scale) { 100.0 } else { 0.0 })
            };
            let samples = Vec::from_iter((0..20_000).map(|_| game()));
            assert!((fit(&samples) / scale - 1.0).abs() < 0.05, "{}", fit(&samples));
        }
    }

    #[test]
    fn labels_change_at_5_10_and_20_points() {
        let labels = [0.0, 4.9, 5.0, 9.9, 10.0, 19.9, 20.0].map(|loss| Label::of_loss(loss).name());
        let expected =
            ["good", "good", "inaccuracy", "inaccuracy", "mistake", "mistake", "blunder"];
        assert_eq!(labels, expected);
    }
}
