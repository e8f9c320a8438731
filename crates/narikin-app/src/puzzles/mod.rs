//! Mate problems and the player's own exercises.
//!
//! Either is a [`Task`], which judges moves and keeps no state. What the player has done is in the
//! database: [`Progress`] for problems, and [`exercises`] for the rest.

pub mod exercises;
mod miner;
mod problem;
mod progress;
mod task;
#[cfg(test)]
mod tests;

pub use miner::Miner;
pub use problem::{COLLECTION, LENGTHS, Problem, positions};
pub use progress::{Mark, Progress};
pub use task::{Aim, Ruling, Task};

/// In the database's milliseconds.
const HOUR: i64 = 3_600_000;
/// A little short, so that what was done yesterday evening counts as a day ago this afternoon.
const DAY: i64 = 24 * HOUR - 4 * HOUR;
