//! Which steps the player has solved, and so where to go on.

use super::{Lesson, Step, Track, course};
use crate::drills::{Kind, Mark, results};
use crate::people::Person;

/// Where someone who knows the rules from chess joins the first course.
pub const AFTER_THE_RULES: &str = "fork";

pub struct Progress {
    /// Ids of steps, the one solved last at the end.
    solved: Vec<String>,
}

impl Progress {
    pub fn load(person: &Person) -> rusqlite::Result<Progress> {
        let solved = results(person, Kind::Step)?.into_iter().filter(|it| it.mark == Mark::Solved);
        Ok(Progress { solved: solved.map(|entry| entry.item).collect() })
    }

    pub fn has_solved(&self, step: &Step) -> bool {
        self.solved.contains(&step.id)
    }

    pub fn has_finished(&self, lesson: &Lesson) -> bool {
        lesson.steps.iter().all(|step| self.has_solved(step))
    }

    /// The lesson worked on last; `None` for a newcomer.
    pub fn latest(&self) -> Option<&'static Lesson> {
        self.solved.iter().rev().find_map(|id| course().holding(id))
    }

    /// The track worked on last.
    pub fn track(&self) -> Track {
        self.latest().map(|lesson| lesson.track).unwrap_or_default()
    }

    /// The next lesson of that track or, once it is finished, of the course that follows it.
    pub fn next(&self) -> Option<&'static Lesson> {
        let track = self.track();
        let joined = course().track(Track::Beginner).skip_while(|it| it.id != AFTER_THE_RULES);
        let mut beyond =
            joined.filter(|_| track == Track::Chess).chain(course().track(Track::Club));
        self.next_in(track).or_else(|| beyond.find(|it| !self.has_finished(it)))
    }

    /// A track's next unfinished lesson: from the latest onward, and then any that was skipped.
    pub fn next_in(&self, track: Track) -> Option<&'static Lesson> {
        let (latest, lessons) = (self.latest(), course().track(track));
        let onward =
            lessons.clone().skip_while(|it| latest.is_some_and(|latest| latest.id != it.id));
        onward.chain(lessons).find(|lesson| !self.has_finished(lesson))
    }
}
