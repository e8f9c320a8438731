//! Mate problems and the player's own exercises.

#[allow(dead_code, reason = "the review is about to call it")]
pub mod exercises;
