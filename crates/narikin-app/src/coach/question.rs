//! A fault as a question, with the judge that it has as a drill.

use super::{Cause, Label, Mate, Note, Turn};
use crate::drills::Judge;
use crate::puzzles::mistakes::{self, Fault};
use crate::searches::Searches;

/// A longer mate is no fair question for the player who missed it.
const LONGEST_MATE: usize = 11;

impl Note {
    /// What a player would be asked to find, if the judge can tell it from the move played.
    pub(super) fn fault(&self) -> Option<Fault> {
        match self.causes.first() {
            Some(Cause::MissedMate(Mate { length: Some(..=LONGEST_MATE), .. })) => {
                Some(Fault::MissedMate)
            }
            Some(Cause::MissedMate(_)) => None,
            _ => Label::of_loss(self.loss).is_fault().then_some(Fault::Blunder),
        }
    }

    /// Judges know the official rules alone, under which no king can be taken.
    pub fn is_question(&self, turn: Turn) -> bool {
        let is_legal = |&better: &_| turn.before.is_legal(better);
        self.fault().is_some()
            && turn.before.exposed_king().is_none()
            && self.better.first().is_some_and(is_legal)
    }

    pub async fn judge(&self, turn: Turn<'_>, searches: &Searches) -> Option<Box<dyn Judge>> {
        let fault = self.fault().filter(|_| self.is_question(turn))?;
        Some(mistakes::judge(turn.before, self.played, self.better[0], fault, searches).await)
    }
}
