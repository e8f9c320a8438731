//! The course: its lessons, which are data, and the judge of what a learner plays in them.
//!
//! A step states a goal: a move is right if the goal can still be reached after it, by the rules, in
//! the moves that remain. Only where an idea is too deep for that is the goal a written line, and
//! then the tests hold each of its moves against the engine.

mod advice;
mod attempt;
#[cfg(test)]
mod claims;
mod course;
mod exercise;
mod fault;
mod goal;
mod judge;
mod material;
mod progress;
mod race;
#[cfg(test)]
mod strength;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod truth;

use narikin_core::Color;

use attempt::{Attempt, Verdict};
pub use course::{Chapter, Lesson, Step, Track, course};
pub use progress::{AFTER_THE_RULES, Progress};

/// The learner always sits at the bottom of the board, where ranks and files read as in the text.
pub const LEARNER: Color = Color::Black;
