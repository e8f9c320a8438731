//! Reviewing a person's games one after another, the latest first, while the program runs.
//!
//! What is left to do is never stored: it is whichever of their games has no digest.

use std::collections::HashMap;
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex};

use futures::FutureExt;
use narikin_core::Color;

use super::digest;
use crate::analysis::{Choices, Effort};
use crate::coach::{self, Failure, Key, Review, Subject};
use crate::library::{self, Filter, Player, RecordId, Sided, Source, Stored, Verdict};
use crate::locale::Lang;
use crate::people::{Person, PersonId};
use crate::store::{self, lock};
use crate::table;

const IS_ON: &str = "reviews-in-background";

/// Everyone's.
#[derive(Default)]
pub struct Runs(Mutex<HashMap<PersonId, Run>>);

#[derive(Default)]
struct Run {
    is_running: bool,
    /// There may be new games since it last looked.
    looks_again: bool,
    is_paused: bool,
    /// How much of the present game is done, from 0 to 1.
    share: f64,
    failure: Option<Failure>,
}

/// One person's.
#[derive(Clone)]
pub struct Backlog {
    person: Person,
    runs: Arc<Runs>,
}

pub struct Standing {
    pub is_on: bool,
    pub is_running: bool,
    pub reviewed: usize,
    pub games: usize,
    /// How much of the present game is done, from 0 to 1.
    pub share: f64,
    /// Why a game could not be reviewed.
    pub failure: Option<String>,
}

fn ours(error: impl ToString) -> Failure {
    Failure::Ours(error.to_string())
}

impl Backlog {
    pub(crate) fn new(person: Person, runs: Arc<Runs>) -> Backlog {
        Backlog { person, runs }
    }

    fn run<T>(&self, change: impl FnOnce(&mut Run) -> T) -> T {
        change(lock(&self.runs.0).entry(self.person.id).or_default())
    }

    fn is_on(&self) -> Result<bool, store::Error> {
        Ok(self.person.recall(IS_ON)?.unwrap_or(false))
    }

    /// Lasts from one start of the program to the next. [`wake`](Self::wake) sets it going.
    pub fn switch(&self, on: bool) -> anyhow::Result<()> {
        self.person.remember(IS_ON, &on)?;
        self.run(|run| run.is_paused = !on);
        Ok(())
    }

    /// Looks for games to review, if reviewing is on.
    pub fn wake(&self) {
        if !self.is_on().unwrap_or(false) {
            return;
        }
        let was_running = self.run(|run| {
            (run.looks_again, run.is_paused, run.failure) = (true, false, None);
            std::mem::replace(&mut run.is_running, true)
        });
        if was_running {
            return;
        }
        let backlog = self.clone();
        self.person.host.spawn(Box::pin(async move {
            let goes_on = |run: &mut Run| {
                run.is_running = std::mem::take(&mut run.looks_again) && !run.is_paused;
                run.is_running
            };
            while backlog.run(goes_on) {
                backlog.attempt(backlog.work()).await;
            }
        }));
    }

    /// One game that fails does not hold up the rest.
    async fn attempt(&self, work: impl Future<Output = Result<(), Failure>>) {
        let worked = AssertUnwindSafe(work).catch_unwind().await;
        if let Err(failure) = worked.unwrap_or_else(|_| Err(ours("panic"))) {
            self.run(|run| run.failure = Some(failure));
        }
    }

    async fn work(&self) -> Result<(), Failure> {
        for game in self.games().await.map_err(ours)?.1 {
            if self.run(|run| run.is_paused || run.looks_again) {
                break;
            }
            self.attempt(async {
                let effort = Choices::of(&self.person).map_err(ours)?.effort;
                let goes_on = |share| {
                    self.run(|run| {
                        run.share = share;
                        !run.is_paused
                    })
                };
                let done = review(&self.person, game.summary.id, "", effort, goes_on).await;
                self.run(|run| run.share = 0.0);
                done.map(drop)
            })
            .await;
        }
        Ok(())
    }

    /// How many are reviewed, and those that are not. A game still in play here waits for its end.
    async fn games(&self) -> Result<(usize, Vec<Sided>), library::Error> {
        let person = &self.person;
        let mut games = library::games_of(person, &Player::me(person)?, &Filter::default()).await?;
        let digests = digest::load(person, &games)?;
        games.retain(|Sided { summary, .. }| {
            let is_in_play = summary.source == Source::Played && summary.result == Verdict::None;
            !is_in_play && !digests.contains_key(&summary.id)
        });
        Ok((digests.len(), games))
    }

    pub async fn standing(&self, lang: Lang) -> Result<Standing, library::Error> {
        let is_running = self.run(|run| run.is_running && !run.is_paused);
        let ((reviewed, left), is_on) = (self.games().await?, self.is_on()?);
        let (share, failure) =
            self.run(|run| (run.share, run.failure.as_ref().map(|it| it.words(lang))));
        Ok(Standing { is_on, is_running, reviewed, games: reviewed + left.len(), share, failure })
    }
}

/// What a record's review is stored under: a game played here shares it with its own page.
fn key(person: &Person, game: &Stored, subject: &Subject, engine: &str, effort: Effort) -> Key {
    let table = game.summary.game.and_then(|id| table::load(person, id).ok());
    let played = table.filter(|it| it.game.positions() == subject.positions).map(|it| it.id);
    let record = played.is_none().then_some(game.summary.id);
    Key { game: played, record, engine: engine.to_owned(), effort }
}

/// Reviews a record unless that has been done, and gives Black's accuracy and White's. The person's
/// own faults in it become drills. `goes_on` hears how much is done, and can give it up.
pub async fn review(
    person: &Person,
    id: RecordId,
    engine: &str,
    effort: Effort,
    goes_on: impl Fn(f64) -> bool,
) -> Result<[Option<f64>; 2], Failure> {
    library::name(person, &[id]).await.map_err(ours)?;
    let game = library::load(person, id).map_err(ours)?;
    let Ok(subject) = Subject::of(&game.record) else {
        return digest::save(person, &game, None).map(|()| [None; 2]).map_err(ours);
    };
    let own = game.summary.side_of(&Player::me(person).map_err(ours)?);
    let key = key(person, &game, &subject, engine, effort);
    let goes_on = |done: usize| goes_on(done as f64 / subject.len() as f64);
    let reviewed = coach::review_whole(person, &key, &subject, own.as_slice(), goes_on).await?;
    let Some(evidence) = reviewed else { return Ok([None; 2]) };
    let review = Review::new(&subject, &evidence);
    digest::save(person, &game, Some(&review)).map_err(ours)?;
    Ok(Color::ALL.map(|side| review.accuracy(side)))
}

/// Digests the reviews that were asked for one by one, of those of these games that have no digest.
pub(super) fn take_in<'a>(
    person: &Person,
    games: impl Iterator<Item = &'a Sided>,
) -> anyhow::Result<bool> {
    let (keys, mut any) = (coach::reviewed(person)?, false);
    let engines =
        HashMap::<_, _>::from_iter(keys.iter().map(|it| ((it.game, it.record), &it.engine)));
    for Sided { summary, .. } in games {
        let engine = engines.get(&(None, Some(summary.id))).or(engines.get(&(summary.game, None)));
        let Some(engine) = engine else { continue };
        let Ok(game) = library::load(person, summary.id) else { continue };
        let Ok(subject) = Subject::of(&game.record) else { continue };
        let key = key(person, &game, &subject, engine, Effort::Quick);
        if let Some(evidence) = coach::stored_evidence(person, &key, &subject)? {
            digest::save(person, &game, Some(&Review::new(&subject, &evidence)))?;
            any = true;
        }
    }
    Ok(any)
}
