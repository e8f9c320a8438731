//! `--brinkmate`: whether the side to move can give brinkmate, and whether it is in one.

use narikin_app::locale::{Lang, mate};
use narikin_core::Position;
use narikin_mate::{Answer, Brinkmate, Candidates, Goal, Limits, Solver, Verdict};
use serde_json::{Value, json};

use super::answer::usi;

pub struct Race {
    moves: Candidates,
    threat: Answer,
    brinkmate: Brinkmate,
}

impl Race {
    /// How many questions it puts to the solver, each with the limits given.
    pub const QUESTIONS: u32 = 3;

    pub fn of(solver: &mut Solver, position: &Position, goal: Goal, limits: &Limits) -> Race {
        Race {
            moves: solver.brinkmate_moves(position, usize::MAX, limits),
            threat: solver.threat(position, goal, limits),
            brinkmate: solver.brinkmate(position, limits),
        }
    }

    /// A paragraph for each finding. Nothing is said of a king that is not on the board.
    pub fn words(&self, lang: Lang, position: &Position) -> Vec<String> {
        let mut paragraphs = Vec::new();
        if position.king(!position.turn()).is_some() {
            paragraphs.extend(mate::brinkmate_moves(lang, position, &self.moves));
        }
        if position.king(position.turn()).is_some() {
            paragraphs.extend(mate::danger(lang, position, &self.threat, &self.brinkmate));
        }
        paragraphs
    }

    pub fn to_json(&self) -> Value {
        let known = |verdict| (verdict != Verdict::Unknown).then_some(verdict == Verdict::Mate);
        json!({
            "moves": usi(self.moves.proved()),
            "unsettled_moves": usi(self.moves.unsettled()),
            "threatened": known(self.threat.verdict()),
            "threat": usi(self.threat.moves()),
            "in_brinkmate": known(self.brinkmate.verdict()),
            "only_checks_left": self.brinkmate.only_checks_left(),
            "defence": self.brinkmate.defence().map(|mv| mv.to_string()),
            "nodes": self.moves.nodes() + self.threat.nodes() + self.brinkmate.nodes(),
        })
    }
}
