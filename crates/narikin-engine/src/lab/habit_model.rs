//! Fitting the weights of `habits` to people's games: softmax regression, by AdaGrad.

use narikin_core::Game;

use crate::habits::traits::{Outlook, Sight};
use crate::habits::{ONE, WEIGHTS};

const EPOCHS: usize = 3;
const RATE: f32 = 0.16;
/// Added to each weight's squared gradients, so that a trait seen once or twice stays small.
const CAUTION: f32 = 1.0;

/// The contents of `habits/weights.bin`.
pub fn fit_habits(games: &[Game]) -> Vec<u8> {
    let mut turns = Vec::from_iter(
        games.iter().flat_map(|game| (0..game.moves().len()).map(move |ply| (game, ply))),
    );
    let (mut weights, mut squares) = (vec![0f32; WEIGHTS], vec![CAUTION; WEIGHTS]);
    let (mut gradient, mut touched) = (vec![0f32; WEIGHTS], Vec::new());
    let (mut traits, mut ends, mut odds) = (Vec::new(), Vec::new(), Vec::new());
    let mut rng = fastrand::Rng::with_seed(1);
    let passes = [Sight::Careless].into_iter().chain([Sight::Careful; EPOCHS]);
    // The two sights share the table, so they take turns at its last pass.
    for (pass, usual) in passes.enumerate() {
        rng.shuffle(&mut turns);
        for &(game, ply) in &turns {
            let sight = if pass == EPOCHS && rng.usize(..4) == 0 { Sight::Careless } else { usual };
            let outlook = Outlook::new(game.positions(), &game.moves()[..ply], sight);
            let legal = game.positions()[ply].legal_moves();
            traits.clear();
            ends.clear();
            odds.clear();
            for &mv in &legal {
                let start = traits.len();
                outlook.traits(mv, |at| traits.push(at));
                odds.push(
                    traits[start..].iter().map(|&at| weights[at]).sum::<f32>().min(60.0).exp(),
                );
                ends.push(start..traits.len());
            }
            let total: f32 = odds.iter().sum();
            for ((&mv, own), odds) in legal.iter().zip(&ends).zip(&odds) {
                let error = odds / total - f32::from(mv == game.moves()[ply]);
                for &at in traits[own.clone()].iter().filter(|_| error.abs() > 1e-3) {
                    gradient[at] += error;
                    touched.push(at);
                }
            }
            for at in touched.drain(..) {
                let slope = std::mem::take(&mut gradient[at]);
                squares[at] += slope * slope;
                weights[at] -= RATE * slope / squares[at].sqrt();
            }
        }
    }
    weights.iter().map(|weight| (weight * ONE as f32).round() as i8 as u8).collect()
}
