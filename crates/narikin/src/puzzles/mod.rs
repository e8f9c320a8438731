//! Mate problems and the player's own exercises.

pub mod exercises;
