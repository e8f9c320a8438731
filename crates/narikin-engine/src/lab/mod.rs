//! Making a network: self-play and training.
//!
//! This serves the `narikin` program alone. It is no part of the library's interface, and may
//! change in any release.

mod dataset;
mod families;
mod model;
mod selfplay;
mod trainer;

pub use dataset::Dataset;
pub use selfplay::{PlayedGame, SelfPlay};
pub use trainer::{Recipe, Trainer};
