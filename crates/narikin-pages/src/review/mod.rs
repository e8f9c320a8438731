//! The review of a played game or a stored record: its page, and the requests that the page makes.

mod moment;
mod page;
mod summary;

use axum::Json;
use axum::extract::{FromRequestParts, Path, Query};
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::http::request::Parts;
use axum::response::IntoResponse;
use narikin_core::Color;
use narikin_kifu::{Format, Record};
use serde::Deserialize;

use crate::error::Error;
use crate::roles::{Me, Pages, Role};
use crate::routes::Routes;
use narikin_app::coach::{Evidence, Key, Review, Subject, Voice};
use narikin_app::library;
use narikin_app::locale::record;
use summary::Progress;

pub fn routes() -> Routes {
    Routes::default()
        .get("/review/{kind}/{id}", page::page)
        .post("/review/{kind}/{id}/progress", progress)
        .get("/review/{kind}/{id}/moment", moment::moment)
        .get("/review/{kind}/{id}/export", export)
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
    me: Me,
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

impl Role for Case {}

impl FromRequestParts<Pages> for Case {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, pages: &Pages) -> Result<Case, Error> {
        let me = Me::from_request_parts(parts, pages).await?;
        let Path(source) =
            Path::from_request_parts(parts, pages).await.map_err(|_| Error::NotFound)?;
        let Query(Choice { engine }) =
            Query::try_from_uri(&parts.uri).map_err(|_| Error::NotFound)?;
        Case::load(me, source, engine)
    }
}

impl Case {
    fn load(me: Me, source: Source, engine: String) -> Result<Case, Error> {
        let (lang, Source { kind, id }) = (me.lang(), source);
        let (record, game) = match kind {
            Kind::Game => (library::played(&me, id)?, Some(id)),
            Kind::Record => library::load(&me, id).map(|it| (it.record, it.summary.game))?,
        };
        let subject = Subject::of(&record).map_err(|long| Error::Refused(long.words(lang)))?;
        // A played game that was edited on the study board is no longer the player's own.
        let table = game.map(|id| me.tables.load(id)).transpose()?;
        let table = table.filter(|table| table.game.positions() == subject.positions);
        let own = table.as_ref().map(|table| table.humans()).unwrap_or_default();
        let names = Color::ALL.map(|side| match &table {
            Some(table) => table.player_name(lang, side, &own),
            None => Voice::plain(lang).player(&record, side),
        });
        let game = table.map(|table| table.id).or(game.filter(|_| kind == Kind::Game));
        let key = Key { game, record: game.is_none().then_some(id), engine };
        let (evidence, is_stored) = me.reviews.evidence(&key, &subject)?;
        Ok(Case { me, source, key, record, subject, names, own, evidence, is_stored })
    }

    fn voice(&self) -> Voice {
        let you = if let [side] = self.own[..] { Some(side) } else { None };
        Voice { lang: self.me.preferences.lang, notation: self.me.preferences.notation, you }
    }

    fn review(&self) -> Review<'_> {
        Review::new(&self.subject, &self.evidence)
    }
}

/// Starts the review or keeps it going, and says how far it has come.
async fn progress(case: Case) -> Json<Progress> {
    let attend = || case.me.reviews.attend(&case.key, &case.subject, &case.own).err();
    let failure = if case.is_stored { None } else { attend() };
    Json(Progress::of(&case, failure.map(|failure| failure.words(case.me.preferences.lang))))
}

async fn export(case: Case) -> Result<impl IntoResponse, Error> {
    let (lang, review) = (case.me.preferences.lang, case.review());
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
