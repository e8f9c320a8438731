//! What a player's games say of them: reviews made in the background, and a report on them all.
//!
//! A review is too large to read two thousand times, so each leaves a [`digest`], which is all that
//! a [`Report`] adds up.

mod backlog;
mod clock;
mod digest;
mod report;
#[cfg(test)]
mod tests;

pub use backlog::{Backlog, Runs, Standing, review};
pub use digest::Accuracy;
pub use report::{Aspect, ENOUGH, Figure, Report};
