//! What a report needs of one side's moves in one review.

use std::collections::HashMap;

use narikin_core::{Color, PieceKind, Position};
use rusqlite::OptionalExtension;
use serde::{Deserialize, Serialize};

use super::clock;
use crate::chances::{self, Label};
use crate::coach::Review;
use crate::library::{RecordId, Sided, Stored};
use crate::people::Person;

/// The message `report-phases-NAME` words each.
pub const PHASES: [&str; 3] = ["opening", "middle", "end"];
/// The winning chances of a position that ought to be won.
const WINNING: f64 = 90.0;
const LONGEST_OPENING: usize = 40;

/// A weighted mean, which can be added to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Accuracy {
    sum: f32,
    weight: f32,
    pub moves: u32,
}

impl Accuracy {
    /// From 0 to 100, as a review gives it.
    pub fn percent(self) -> Option<f64> {
        (self.moves > 0).then(|| f64::from(self.sum / self.weight))
    }
}

impl std::ops::AddAssign for Accuracy {
    fn add_assign(&mut self, other: Accuracy) {
        self.sum += other.sum;
        self.weight += other.weight;
        self.moves += other.moves;
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Digest {
    pub phases: [Accuracy; PHASES.len()],
    pub clock: [Accuracy; clock::STAGES.len()],
    /// For each theme of a mistake or a blunder, the number and the cost of the costliest.
    pub faults: Vec<(String, u32, u8)>,
    /// The number of the last move made in a winning position.
    pub last_winning: Option<u32>,
}

impl Digest {
    fn of(review: &Review, stages: &[usize], side: Color) -> Digest {
        let (mut digest, phases) = (Digest::default(), phases(&review.subject.positions));
        let notes = review.notes.iter().enumerate().filter(|(_, note)| note.side == side);
        for (index, note) in notes {
            let (number, weight) = (index as u32 + 1, Review::weight(note) as f32);
            let sum = weight * chances::accuracy(note.cost()) as f32;
            let accuracy = Accuracy { sum, weight, moves: 1 };
            digest.phases[phases[index]] += accuracy;
            if let Some(&stage) = stages.get(index) {
                digest.clock[stage] += accuracy;
            }
            if note.before >= WINNING {
                digest.last_winning = Some(number);
            }
            if let Some(theme) = note.theme().filter(|_| note.label >= Label::Mistake) {
                digest.faults.push((theme.name().to_owned(), number, note.cost() as u8));
            }
        }
        digest.faults.sort_by(|a, b| a.0.cmp(&b.0).then(b.2.cmp(&a.2)));
        digest.faults.dedup_by(|a, b| a.0 == b.0);
        digest
    }
}

/// Each position's index in [`PHASES`]. The opening ends when anything but a pawn or a bishop is
/// taken, and the endgame begins when anything but a pawn comes within two squares of the enemy king.
fn phases(positions: &[Position]) -> Vec<usize> {
    use PieceKind::*;
    let has_taken = |it: &Position, side| {
        [Lance, Knight, Silver, Gold, Rook].iter().any(|&kind| it.hand(side).count(kind) > 0)
    };
    let is_close = |it: &Position, side: Color| {
        let mut attackers = (it.occupied_by(side) - it.pieces(side, Pawn)).into_iter();
        it.king(!side).is_some_and(|king| {
            attackers
                .any(|at| at.file().abs_diff(king.file()).max(at.rank().abs_diff(king.rank())) <= 2)
        })
    };
    let mut phase = 0;
    let of = |(ply, position): (usize, &Position)| {
        let either = |is: &dyn Fn(&Position, Color) -> bool| {
            Color::ALL.iter().any(|&side| is(position, side))
        };
        phase = match phase {
            0 => usize::from(ply >= LONGEST_OPENING || either(&has_taken)),
            1 => 1 + usize::from(either(&is_close)),
            last => last,
        };
        phase
    };
    positions.iter().enumerate().map(of).collect()
}

/// With no review, marks a game that can have none, so that it is not tried again.
pub fn save(person: &Person, game: &Stored, review: Option<&Review>) -> anyhow::Result<()> {
    let stages = clock::stages(&game.record);
    let of = |side| review.map(|review| Digest::of(review, &stages, side)).unwrap_or_default();
    let [black, white] = Color::ALL.map(|side| serde_json::to_string(&of(side)));
    let values = (game.summary.id, game.summary.line_print.unwrap_or(0), black?, white?);
    person.store.derive(|db| db.execute("REPLACE INTO digests VALUES (?, ?, ?, ?)", values))?;
    Ok(())
}

/// The player's own, for those of their games that have one.
pub fn load(person: &Person, games: &[Sided]) -> rusqlite::Result<HashMap<RecordId, Digest>> {
    person.read(|db| {
        let query = "SELECT iif(?, black, white) FROM digests WHERE record = ? AND line_print = ?";
        let (mut query, mut digests) = (db.prepare_cached(query)?, HashMap::new());
        for Sided { summary, side } in games {
            let values = (*side == Color::Black, summary.id, summary.line_print);
            let json: Option<String> = query.query_row(values, |row| row.get(0)).optional()?;
            let digest = json.and_then(|json| serde_json::from_str(&json).ok());
            digests.extend(digest.map(|digest| (summary.id, digest)));
        }
        Ok(digests)
    })
}
