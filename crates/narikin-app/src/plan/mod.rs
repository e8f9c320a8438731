//! A person's plan for today: the mistakes that are due, the next lesson, and problems that fit.

mod themes;

use fastrand::Rng;
use serde::Deserialize;

pub use themes::{Form, theme_named};

use crate::drills::{HOUR, Kind, Rating, results, spacing};
use crate::lessons::{Lesson, Progress, course};
use crate::people::Person;
use crate::puzzles::sets::Set;
use crate::puzzles::{COLLECTION, Problem, Theme, choice, mistake_item, mistake_name};

/// How many problems make a day's share.
pub const DAILY_PROBLEMS: usize = 5;
/// What was done this long ago is ticked off. A day would tick off the morning with last evening.
const SITTING: i64 = 10 * HOUR;

/// Whether something done at this instant belongs to the present sitting.
pub fn is_recent(at: i64, now: i64) -> bool {
    (now - at).abs() < SITTING
}

/// What has been done in the present sitting.
pub struct Done {
    pub mistakes: usize,
    /// The lesson that was finished, if one was.
    pub lesson: Option<&'static Lesson>,
    pub problems: usize,
}

impl Done {
    pub fn load(person: &Person, now: i64) -> rusqlite::Result<Done> {
        let recent = |kind| {
            let mut entries = results(person, kind)?;
            entries.retain(|entry| is_recent(entry.at, now));
            Ok::<_, rusqlite::Error>(entries)
        };
        let (progress, steps) = (Progress::load(person)?, recent(Kind::Step)?);
        let lesson = steps.iter().rev().find_map(|entry| {
            let has_step = |lesson: &&Lesson| lesson.steps.iter().any(|step| step.id == entry.item);
            course().lessons().find(has_step).filter(|lesson| progress.has_finished(lesson))
        });
        let problems = recent(Kind::Problem)?.len() + recent(Kind::Imported)?.len();
        Ok(Done { mistakes: recent(Kind::Mistake)?.len(), lesson, problems })
    }
}

pub struct Plan {
    /// `None` once the course is finished.
    pub lesson: Option<&'static Lesson>,
    /// At our problems.
    pub rating: Rating,
    /// The mistakes still to be learnt, the soonest first, with the days until each is due.
    mistakes: Vec<(String, u64)>,
}

/// Which puzzles the player asked for. By default, due mistakes alternate with problems.
#[derive(Clone, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub struct Selection {
    /// Problems of this length alone.
    pub length: Option<usize>,
    /// Problems of this theme alone, which may go by the name of a kind of mistake that it trains.
    pub theme: Option<String>,
    /// The imported problems of this folder alone.
    pub set: Option<String>,
    /// Own mistakes alone.
    pub own: bool,
    /// The name of the puzzle just left.
    pub after: String,
}

impl Plan {
    pub fn load(person: &Person, now: i64) -> rusqlite::Result<Plan> {
        Ok(Plan {
            lesson: Progress::load(person)?.next(),
            rating: Rating::load(person, Kind::Problem, now)?,
            mistakes: spacing::waiting(person, Kind::Mistake, now)?,
        })
    }

    /// The mistakes that are due, those that have waited longest first.
    pub fn due(&self) -> impl Iterator<Item = &str> {
        self.mistakes.iter().take_while(|(_, days)| *days == 0).map(|(item, _)| item.as_str())
    }

    /// Whole days until any mistake is due, if one ever will be.
    pub fn days_to_next_due(&self) -> Option<u64> {
        self.mistakes.first().map(|&(_, days)| days)
    }

    /// How the person does at each theme that they have met.
    pub fn forms(&self) -> Vec<Form> {
        themes::forms(&self.rating.entries)
    }

    /// `None` until some theme has been tried a few times, and missed.
    pub fn weakest_theme(&self) -> Option<Theme> {
        themes::weakest(&self.forms())
    }

    /// The name of the puzzle to do next; `None` if the selection has none. A set has an order of
    /// its own, and is not looked at.
    pub fn puzzle(&self, selection: &Selection, rng: &mut Rng) -> Option<String> {
        let Selection { length, own, ref theme, ref after, .. } = *selection;
        let left = mistake_item(after);
        // Skipping goes round all that are due.
        let due = self.due().skip_while(|&item| Some(item) != left).nth(1).or(self.due().next());
        if own || (due.is_some() && (length, theme, left) == (None, &None, None)) {
            return due.map(mistake_name);
        }
        self.problem(selection, std::slice::from_ref(after), rng)
    }

    /// The names of up to `count` different puzzles, to be done together. A set is one of `person`'s.
    /// Mistakes need not be due, and come only when they are asked for.
    pub fn batch(
        &self,
        person: &Person,
        selection: &Selection,
        count: usize,
        rng: &mut Rng,
    ) -> rusqlite::Result<Vec<String>> {
        if let Some(name) = &selection.set {
            return Ok(Set::named(person, name)?
                .map(|set| set.sample(count, rng))
                .unwrap_or_default());
        } else if selection.own {
            return Ok(self
                .mistakes
                .iter()
                .take(count)
                .map(|(item, _)| mistake_name(item))
                .collect());
        }
        let mut names = Vec::new();
        for _ in 0..count {
            names.extend(self.problem(selection, &names, rng));
        }
        Ok(names)
    }

    fn problem(&self, selection: &Selection, except: &[String], rng: &mut Rng) -> Option<String> {
        let Selection { length, ref theme, .. } = *selection;
        let theme = match theme {
            Some(name) => Some(theme_named(name)?),
            None => None,
        };
        let fits = |problem: &&Problem| {
            length.is_none_or(|length| problem.length() == Some(length))
                && theme.is_none_or(|theme| problem.themes.contains(&theme))
                && !except.contains(&problem.id)
        };
        choice::choose(COLLECTION.iter().filter(fits), &self.rating, rng).map(|it| it.id.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::drills::{Action, Effect, Mark, Request};
    use crate::locale::Lang;
    use crate::puzzles::Puzzle;
    use crate::testing::{self, block_on};

    const RELEASED: [&str; 6] = [
        include_str!("../store/01-games.sql"),
        include_str!("../store/02-library.sql"),
        include_str!("../store/03-lessons.sql"),
        include_str!("../store/04-puzzles.sql"),
        include_str!("../store/05-reviews.sql"),
        include_str!("../store/06-seats.sql"),
    ];

    #[test]
    fn what_the_first_release_stored_is_carried_over_whole() {
        let (dir, problem) = (tempfile::tempdir().unwrap(), COLLECTION[0].position.to_string());
        let db = rusqlite::Connection::open(dir.path().join("narikin.sqlite")).unwrap();
        let rows = format!(
            "PRAGMA user_version = 6;
             INSERT INTO solved_steps VALUES
                 (9, 'fork-knight', 30), (2, 'withdrawn', 10), (5, 'fork-bishop', 20);
             INSERT INTO puzzle_results VALUES
                 (1, 'withdrawn', 'failed', 180.5, 1), (2, '{problem}', 'helped', 150.25, 2),
                 (3, '{problem}', 'solved', 260.75, 3);
             INSERT INTO exercises VALUES
                 (3, '4k4/9/4P4/9/9/9/9/9/4K4 b G 1', 'missed-mate', '5i5h', 'G*5b', 1, 2, 50),
                 (4, '4k4/9/4P4/9/9/9/9/9/3K5 b G 1', 'blunder', '6i5h', 'G*5b', 2, 4, NULL),
                 (7, '4k4/9/4P4/9/9/9/9/9/2K6 b G 1', 'blunder', '7i7h', 'G*5b', 3, 0, 40),
                 (12, '4k4/9/4P4/9/9/9/9/9/1K7 b G 1', 'blunder', '8i8h', 'G*5b', 4, 1, {later});",
            later = 60 * HOUR
        );
        db.execute_batch(&(RELEASED.concat() + &rows)).unwrap();
        drop(db);

        let app = testing::app(dir.path());
        let person = app.people.usual().unwrap();
        let stored = |kind| {
            let entries = results(&person, kind).unwrap().into_iter();
            Vec::from_iter(
                entries
                    .map(|it| format!("{} {} {:?} {}", it.item, it.mark.name(), it.rating, it.at)),
            )
        };
        assert_eq!(
            stored(Kind::Step),
            [
                "withdrawn solved None 10",
                "fork-bishop solved None 20",
                "fork-knight solved None 30"
            ]
        );
        let (helped, solved) = (
            format!("{problem} helped Some(150.25) 2"),
            format!("{problem} solved Some(260.75) 3"),
        );
        assert_eq!(stored(Kind::Problem), ["withdrawn failed Some(180.5) 1", &helped, &solved]);

        let plan = Plan::load(&person, 100).unwrap();
        assert_eq!((plan.lesson.unwrap().id.as_str(), plan.rating.points()), ("pin", 260.75));
        assert_eq!(choice::solved(&COLLECTION, &plan.rating), 1);
        assert_eq!(plan.mistakes, [("7".into(), 0), ("3".into(), 0), ("12".into(), 3)]);

        let open =
            |name| block_on(Puzzle::find(&person, name).unwrap().unwrap().drill(&person)).unwrap();
        let request = Request { moves: Vec::new(), action: Action::Look, lang: Lang::English };
        let (start, _) = block_on(open("own-3").answer(&person, &request)).unwrap().unwrap();
        assert!(start.status == "Mate in 1" && start.detail.contains("king from 59 to 58"));
        let solve = |name| open(name).schedule.record(&person, &open(name).key, Mark::Solved, 100);
        assert_eq!(solve("own-3").unwrap(), Effect::Returns(Some(21)), "its streak goes on");
        assert_eq!(solve("own-4").unwrap(), Effect::Returns(None), "it stays learnt");

        let other = app.people.add("Bia").unwrap();
        let plan = Plan::load(&other, 100).unwrap();
        assert_eq!((plan.lesson.unwrap().id.as_str(), plan.rating.entries.len()), ("welcome", 0));
        assert!(plan.mistakes.is_empty() && Puzzle::find(&other, "own-3").unwrap().is_none());
    }
}
