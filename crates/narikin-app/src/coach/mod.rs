//! The review of a game: what each move cost, why, and what was better.
//!
//! [`examine`] searches, and yields [`Evidence`] for each move. All the rest follows from that by
//! the rules alone, so it is the evidence that is stored: [`Review`] judges it, and [`Voice`] words
//! the result.

mod batch;
mod cause;
mod contrast;
mod evidence;
mod examine;
mod export;
mod jobs;
mod lapses;
mod moments;
pub(crate) mod motifs;
mod note;
pub(crate) mod play;
mod question;
mod reasons;
mod rows;
mod subject;
pub(crate) mod tactics;
#[cfg(test)]
mod tests;
mod theme;
mod words;

use narikin_core::Color;

pub use batch::review_whole;
pub use cause::{Cause, Mate, Role};
pub use evidence::Evidence;
pub use examine::Examiner;
pub use jobs::{Failure, Jobs, Reviews};
pub use moments::{Moment, Praise};
pub use motifs::{Idea, Motif};
pub use note::Note;
pub use rows::{Key, forget_engine, reviewed, stored_evidence};
pub use subject::{Subject, Turn};
pub use tactics::Tactic;
pub use theme::{Skill, TOPICS, Theme, Topic};
pub use words::{Voice, Written};

use crate::chances;
pub use crate::chances::Label;
use crate::openings::{castle, opening};

const TURNING_POINTS: usize = 4;
/// How much a sound move counts towards accuracy once the game is decided, when most moves are.
const DECIDED_WEIGHT: f64 = 0.25;

/// The notes on a game's moves, as far as they have come.
pub struct Review<'a> {
    pub subject: &'a Subject,
    pub notes: Vec<Note>,
}

impl<'a> Review<'a> {
    pub fn new(subject: &'a Subject, evidence: &[Evidence]) -> Review<'a> {
        let notes = subject.turns().zip(evidence).map(|(turn, found)| Note::new(turn, found));
        Review { subject, notes: notes.collect() }
    }

    pub fn is_complete(&self) -> bool {
        self.notes.len() == self.subject.len()
    }

    /// Black's winning chances at the start and after each move.
    pub fn graph(&self) -> Vec<f64> {
        let start = self.notes.first().map(|note| (note.side, note.before));
        let points = start.into_iter().chain(self.notes.iter().map(|note| (note.side, note.after)));
        points.map(|(side, own)| if side == Color::Black { own } else { 100.0 - own }).collect()
    }

    /// From 0 to 100; `None` for a side that has not moved.
    pub fn accuracy(&self, side: Color) -> Option<f64> {
        let (mut sum, mut weights) = (0.0, 0.0);
        for note in self.notes.iter().filter(|note| note.side == side) {
            let weight = Review::weight(note);
            sum += weight * chances::accuracy(note.cost());
            weights += weight;
        }
        (weights > 0.0).then(|| sum / weights)
    }

    /// How much a move counts towards accuracy.
    pub fn weight(note: &Note) -> f64 {
        if note.is_undecided() || note.label.is_fault() { 1.0 } else { DECIDED_WEIGHT }
    }

    pub fn count(&self, side: Color, label: Label) -> usize {
        self.notes.iter().filter(|note| (note.side, note.label) == (side, label)).count()
    }

    /// The costliest mistakes and blunders, as indices, in the order of the game.
    pub fn turning_points(&self) -> Vec<usize> {
        let mut faults = Vec::from_iter(self.notes.iter().enumerate());
        faults.retain(|(_, note)| note.loss >= Label::Mistake.least_loss());
        faults.sort_by(|a, b| b.1.loss.total_cmp(&a.1.loss));
        let mut points = Vec::new();
        for (index, note) in faults {
            // Mistakes in a row tend to be one chance that both sides overlook.
            let is_apart = points.iter().all(|&other| index.abs_diff(other) > 2);
            if points.len() < TURNING_POINTS && (is_apart || note.label == Label::Blunder) {
                points.push(index);
            }
        }
        points.sort();
        points
    }
}
