//! A person's rating: Elo against the grades of the drills that they have tried.

use super::{DAY, Entry, Kind, Mark, results};
use crate::people::Person;

/// A new player starts among the easiest problems.
const FIRST_RATING: f64 = 250.0;
/// Elo's K. It shrinks with each miss, so a strong newcomer climbs fast until problems get hard.
const FIRST_STEP: f64 = 160.0;
const SHRINK: f64 = 0.85;
const LAST_STEP: f64 = 40.0;
/// Solving a problem lifts the rating to within this of its grade.
const REACH: f64 = 400.0;

/// The results at one kind of rated drill, as they stand at one moment.
pub struct Rating {
    /// The oldest first.
    pub entries: Vec<Entry>,
    pub(super) now: i64,
}

impl Rating {
    pub fn load(person: &Person, kind: Kind, now: i64) -> rusqlite::Result<Rating> {
        Ok(Rating { entries: results(person, kind)?, now })
    }

    pub fn points(&self) -> f64 {
        self.entries.last().and_then(|entry| entry.rating).unwrap_or(FIRST_RATING)
    }

    pub fn is_today(&self, entry: &Entry) -> bool {
        (self.now - entry.at).abs() < DAY
    }

    /// The last few marks, the oldest first.
    pub fn recent(&self, count: usize) -> impl Iterator<Item = Mark> {
        self.entries[self.entries.len().saturating_sub(count)..].iter().map(|entry| entry.mark)
    }

    pub(super) fn points_after(&self, grade: f64, mark: Mark) -> f64 {
        let misses = self.entries.iter().filter(|entry| entry.mark != Mark::Solved).count();
        let step = (FIRST_STEP * SHRINK.powf(misses as f64)).max(LAST_STEP);
        let expected = 1.0 / (1.0 + 10f64.powf((grade - self.points()) / 400.0));
        let points = match mark {
            Mark::Solved => (self.points() + step * (1.0 - expected)).max(grade - REACH),
            Mark::Helped => self.points() - step * expected / 2.0,
            Mark::Failed => self.points() - step * expected,
        };
        points.max(0.0)
    }
}
