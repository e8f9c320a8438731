//! A drill: a position, a judge of what is played in it, and a schedule that says what a result
//! counts for. A lesson's step, a mate problem and an own mistake are each one.
//!
//! This module knows none of them. A new kind of drill brings a [`Judge`] and picks a [`Schedule`].

mod rating;
mod results;
mod scene;
mod schedule;
pub mod spacing;

use futures::future::BoxFuture;
use narikin_core::{Move, Position};

pub use rating::Rating;
pub use results::{Entry, Key, Kind, Mark, results};
pub use scene::{Frame, Scene, Stage};
pub use schedule::{Effect, Schedule};

use crate::locale::Lang;
use crate::people::Person;
use crate::searches::Searches;
use crate::store;

/// In the database's milliseconds.
pub(crate) const HOUR: i64 = 3_600_000;
/// A little short, so that what was done yesterday evening counts as a day ago this afternoon.
pub(crate) const DAY: i64 = 24 * HOUR - 4 * HOUR;

pub struct Drill {
    pub key: Key,
    pub judge: Box<dyn Judge>,
    pub schedule: Schedule,
}

/// Says what a move is worth. It keeps nothing between requests, and stores nothing.
pub trait Judge: Send + Sync {
    /// The player has the side that is to move here.
    fn start(&self) -> &Position;

    /// `None` if the request's moves could not have stood, or the judge does not offer its action.
    fn answer<'a>(
        &'a self,
        request: &'a Request,
        searches: &'a Searches,
    ) -> BoxFuture<'a, Option<Scene>>;
}

pub struct Request {
    /// The [`Scene::moves`] of the last answer, or none to begin.
    pub moves: Vec<Move>,
    pub action: Action,
    pub lang: Lang,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Look,
    Play(Move),
    /// The piece to move or, if `whole`, its move.
    Hint {
        whole: bool,
    },
    Solution,
}

impl Drill {
    /// The judge's answer, and what it did to the person's record.
    pub async fn answer(
        &self,
        person: &Person,
        request: &Request,
    ) -> Result<Option<(Scene, Effect)>, store::Error> {
        let Some(mut scene) = self.judge.answer(request, &person.searches).await else {
            return Ok(None);
        };
        let effect = match scene.stage.mark() {
            Some(mark) => self.schedule.record(person, &self.key, mark, store::now())?,
            None => Effect::None,
        };
        if scene.stage == Stage::Solved {
            scene.detail = sentences(request.lang, [scene.detail, effect.words(request.lang)]);
        }
        Ok(Some((scene, effect)))
    }
}

/// Those that are not empty, as one paragraph.
pub fn sentences(lang: Lang, sentences: impl IntoIterator<Item = String>) -> String {
    let said = Vec::from_iter(sentences.into_iter().filter(|it| !it.is_empty()));
    said.join(if lang == Lang::Japanese { "" } else { " " })
}
