//! Making a network, by self-play and training, and fitting the levels' habits.
//!
//! This serves the `narikin` program alone. It is no part of the library's interface, and may
//! change in any release.

mod dataset;
mod families;
mod habit_model;
mod learner;
mod optimiser;
mod played_game;
mod policy_model;
mod sample;
mod selfplay;
mod trainer;
mod value_model;
mod value_pass;

pub use dataset::Dataset;
pub use habit_model::fit_habits;
pub use played_game::PlayedGame;
pub use selfplay::SelfPlay;
pub use trainer::{Component, Loss, Recipe, Trainer};
