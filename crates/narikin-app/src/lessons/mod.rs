//! The course: its lessons, which are data, and the judge of what a learner plays in them.
//!
//! A step states a goal, and never compares a move with a script: a move is right if the goal can
//! still be reached after it, by the rules, in the moves that remain.

mod advice;
mod attempt;
mod course;
mod exercise;
mod fault;
mod goal;
mod judge;
mod material;
mod progress;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod truth;

use narikin_core::Color;

use attempt::{Attempt, Verdict};
pub use course::{Chapter, Lesson, Step, Track, course};
pub use progress::Progress;

/// The learner always sits at the bottom of the board, where ranks and files read as in the text.
pub const LEARNER: Color = Color::Black;
