//! The review of a played game or a stored record: its page, and the requests that the page makes.

mod jobs;
mod moment;
mod page;
mod summary;

use axum::extract::{FromRequestParts, Path, Query};
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::http::request::Parts;
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Json, Router};
use narikin_core::Color;
use narikin_kifu::{Format, Record};
use serde::Deserialize;

use super::preferences::Preferences;
use super::{App, Error};
use crate::coach::rows::{self, Key};
use crate::coach::{Evidence, Review, Subject, Voice};
use crate::library;
use crate::locale::record;
use summary::Progress;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/review/{kind}/{id}", get(page::page))
        .route("/review/{kind}/{id}/progress", post(progress))
        .route("/review/{kind}/{id}/moment", get(moment::moment))
        .route("/review/{kind}/{id}/export", get(export))
}

#[derive(Clone, Copy, Deserialize)]
struct Source {
    kind: Kind,
    id: i64,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Game,
    Record,
}

#[derive(Deserialize)]
struct Choice {
    #[serde(default)]
    engine: String,
}

/// What a request's address names, loaded.
struct Case {
    app: App,
    preferences: Preferences,
    source: Source,
    key: Key,
    record: Record,
    subject: Subject,
    names: [String; 2],
    /// The sides that were played on this computer.
    own: Vec<Color>,
    /// As much as there is so far.
    evidence: Vec<Evidence>,
    is_stored: bool,
}

impl FromRequestParts<App> for Case {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Case, Error> {
        let Ok(preferences) = Preferences::from_request_parts(parts, app).await;
        let Path(source) =
            Path::from_request_parts(parts, app).await.map_err(|_| Error::NotFound)?;
        let Query(Choice { engine }) =
            Query::try_from_uri(&parts.uri).map_err(|_| Error::NotFound)?;
        app.blocking(move |app| Case::load(app, preferences, source, engine)).await
    }
}

impl Case {
    fn load(
        app: &App,
        preferences: Preferences,
        source: Source,
        engine: String,
    ) -> Result<Case, Error> {
        let (lang, Source { kind, id }) = (preferences.lang, source);
        let (record, game) = match kind {
            Kind::Game => (library::played(&app.store, id)?, Some(id)),
            Kind::Record => library::load(&app.store, id).map(|it| (it.record, it.summary.game))?,
        };
        let subject = Subject::of(&record).map_err(|long| Error::Refused(long.words(lang)))?;
        // A played game that was edited on the study board is no longer the player's own.
        let table = game.map(|id| app.tables.load(id)).transpose()?;
        let table = table.filter(|table| table.game.positions() == subject.positions);
        let own = table.as_ref().map(|table| table.humans()).unwrap_or_default();
        let names = Color::ALL.map(|side| match &table {
            Some(table) => table.player_name(lang, side, &own),
            None => Voice::plain(lang).player(&record, side),
        });
        let game = table.map(|table| table.id).or(game.filter(|_| kind == Kind::Game));
        let key = Key { game, record: game.is_none().then_some(id), engine };
        // In this order, since a job stores its review before it goes.
        let partial = jobs::evidence(&key, &subject);
        let stored = app.store.read(|db| rows::load(db, &key, &subject))?;
        let (is_stored, evidence) = (stored.is_some(), stored.unwrap_or(partial));
        let app = app.clone();
        Ok(Case { app, preferences, source, key, record, subject, names, own, evidence, is_stored })
    }

    fn voice(&self) -> Voice {
        let you = if let [side] = self.own[..] { Some(side) } else { None };
        Voice { lang: self.preferences.lang, notation: self.preferences.notation, you }
    }

    fn review(&self) -> Review<'_> {
        Review::new(&self.subject, &self.evidence)
    }
}

/// Starts the review or keeps it going, and says how far it has come.
async fn progress(case: Case) -> Json<Progress> {
    let failure = if case.is_stored { None } else { jobs::attend(&case).err() };
    Json(Progress::of(&case, failure.map(|failure| failure.words(case.preferences.lang))))
}

async fn export(case: Case) -> Result<impl IntoResponse, Error> {
    let (lang, review) = (case.preferences.lang, case.review());
    if !review.is_complete() {
        return Err(Error::Refused(t!(lang, "review-unfinished")));
    }
    // The file may go to anyone, so it names the sides.
    let annotated = review.annotate(&case.record, Voice { you: None, ..case.voice() });
    let written = Format::Kifu.write([&annotated]);
    let written =
        written.map_err(|error| Error::Refused(record::write_error(lang, Format::Kifu, &error)))?;
    let attachment = format!("attachment; filename=\"review-{}.kifu\"", case.source.id);
    let headers =
        [(CONTENT_TYPE, "text/plain; charset=utf-8".to_owned()), (CONTENT_DISPOSITION, attachment)];
    Ok((headers, written.bytes))
}
