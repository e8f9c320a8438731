//! Makes problems of the engine's games. Every limit is in nodes, so a run can be repeated.

mod brinkmate;
mod clear;
mod grade;
mod material;
mod mates;
mod race;
mod shape;
mod tactics;
#[cfg(test)]
mod tests;

pub use mates::MateMiner;
pub use tactics::{Moment, TacticsMiner};
#[cfg(test)]
pub(crate) use {mates::is_alike, shape::idea};
