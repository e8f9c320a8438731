//! How the player stands with puzzles. `assets/drill/types.js` describes each field.

use narikin_app::drills::{Effect, spacing};
use narikin_app::plan::Plan;
use narikin_app::puzzles::sets::Set;
use narikin_app::puzzles::{COLLECTION, Puzzle, choice};
use narikin_app::store;
use serde::Serialize;

use crate::error::Error;
use crate::roles::Me;

const RECENT_MARKS: usize = 10;

#[derive(Serialize)]
pub struct Standing {
    rating: i64,
    change: Option<i64>,
    recent: Vec<(&'static str, String)>,
    note: String,
    due: usize,
}

impl Standing {
    /// After a request about this puzzle, which had this effect.
    pub fn of(me: &Me, puzzle: &Puzzle, effect: Effect) -> Result<Standing, Error> {
        let (lang, now) = (me.lang(), store::now());
        let plan = Plan::load(me, now)?;
        let note = match puzzle {
            Puzzle::Problem(problem) => {
                let (solved, total) = (choice::solved(&COLLECTION, &plan.rating), COLLECTION.len());
                t!(lang, "puzzle-count", grade = problem.grade, solved = solved, total = total)
            }
            Puzzle::Imported(imported) => {
                let set = Set::named(me, &imported.set)?.ok_or(Error::NotFound)?;
                let (name, title, (solved, total)) =
                    (set.title(lang), &imported.title, set.score());
                let name = if title.is_empty() || *title == name {
                    name
                } else {
                    format!("{name} · {title}")
                };
                t!(lang, "puzzle-set-count", name = name, solved = solved, total = total)
            }
            Puzzle::Mistake(mistake) => match spacing::days_to_wait(me, &mistake.key, now)? {
                Some(0) => t!(lang, "puzzle-from-game"),
                days => Effect::Returns(days).words(lang),
            },
        };
        let recent = plan.rating.recent(RECENT_MARKS).map(|mark| mark.name());
        Ok(Standing {
            rating: plan.rating.points().round() as i64,
            change: if let Effect::Rated { change, .. } = effect { Some(change) } else { None },
            recent: recent.map(|mark| (mark, t!(lang, &format!("puzzle-mark-{mark}")))).collect(),
            note,
            due: plan.due().count(),
        })
    }
}
