//! How the player stands with puzzles. `assets/drill/types.js` describes each field.

use narikin_app::drills::{Drill, Effect, Schedule, spacing};
use narikin_app::plan::Plan;
use narikin_app::puzzles::{COLLECTION, choice};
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
    /// After a request about this drill, which had this effect.
    pub fn of(me: &Me, drill: &Drill, effect: Effect) -> Result<Standing, Error> {
        let (lang, now) = (me.lang(), store::now());
        let plan = Plan::load(me, now)?;
        let note = match drill.schedule {
            Schedule::Rated { grade } => {
                let (solved, total) = (choice::solved(&COLLECTION, &plan.rating), COLLECTION.len());
                t!(lang, "puzzle-count", grade = grade, solved = solved, total = total)
            }
            _ => match spacing::days_to_wait(me, &drill.key, now)? {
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
