//! Making a network: self-play and training.
//!
//! This serves the `narikin` program alone. It is no part of the library's interface, and may
//! change in any release.

mod dataset;
mod kinship;
mod model;
mod selfplay;
mod trainer;

use std::sync::Arc;

pub use crate::network::Network;
pub use dataset::Dataset;
pub use selfplay::{PlayedGame, SelfPlay};
pub use trainer::{Recipe, Trainer};

use crate::Engine;
use crate::cpu::Vectors;

/// An engine with these weights instead of its own, and without AVX2 if `baseline`.
pub fn engine(network: Option<Arc<Network>>, baseline: bool) -> Engine {
    let vectors = if baseline { Vectors::BASELINE } else { Vectors::best() };
    Engine::with_network(network.unwrap_or_else(Network::embedded), vectors)
}
