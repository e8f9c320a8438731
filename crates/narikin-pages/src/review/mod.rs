//! The review of a played game or a stored record: its page, and the requests that the page makes.

mod arrows;
mod graph;
mod lesson;
mod moment;
mod page;
mod question;
mod summary;
mod verdict;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Duration;

use axum::Json;
use axum::extract::{FromRequestParts, Path, Query};
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::http::request::Parts;
use axum::response::IntoResponse;
use narikin_core::Color;
use narikin_kifu::{Format, NodeId, Record};
use serde::Deserialize;

use crate::error::Error;
use crate::roles::{Me, Pages, Role};
use crate::routes::Routes;
use narikin_app::analysis::Choices;
use narikin_app::coach::{Evidence, Key, Note, Review, Subject, Voice};
use narikin_app::library::Player;
use narikin_app::locale::record;
use narikin_app::table::Seat;
use narikin_app::{engines, library};
use summary::Progress;

pub fn routes() -> Routes {
    Routes::default()
        .get("/review/{kind}/{id}", page::page)
        .post("/review/{kind}/{id}/progress", progress)
        .get("/review/{kind}/{id}/moment", moment::moment)
        .get("/review/{kind}/{id}/version", version)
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
    /// Whose lesson it is, where the reader played both sides or neither.
    #[serde(default)]
    side: String,
}

/// What a request's address names, loaded.
struct Case {
    me: Me,
    source: Source,
    key: Key,
    record: Record,
    subject: Subject,
    names: [String; 2],
    /// The sides that were played on this computer, or elsewhere under one of the person's names.
    own: Vec<Color>,
    /// The side that the lesson is for.
    side: Color,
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
        let Query(choice) = Query::try_from_uri(&parts.uri).map_err(|_| Error::NotFound)?;
        Case::load(me, source, choice)
    }
}

impl Case {
    fn load(me: Me, source: Source, choice: Choice) -> Result<Case, Error> {
        let (lang, Source { kind, id }) = (me.lang(), source);
        let (record, summary) = match kind {
            Kind::Game => (library::played(&me, id)?, None),
            Kind::Record => library::load(&me, id).map(|it| (it.record, Some(it.summary)))?,
        };
        let game = summary.as_ref().map_or(Some(id), |summary| summary.game);
        let subject = Subject::of(&record).map_err(|long| Error::Refused(long.words(lang)))?;
        let table = game.map(|id| me.tables.load(id)).transpose()?;
        if table.as_ref().is_some_and(|it| it.seats.contains(&Seat::Guest) && !it.is_over()) {
            return Err(Error::Refused(t!(lang, "review-not-while-playing")));
        }
        // A played game that was edited on the study board is no longer the player's own.
        let table = table.filter(|table| table.game.positions() == subject.positions);
        let own = match (&table, summary.filter(|_| game.is_none())) {
            (Some(table), _) => table.humans(),
            (None, Some(summary)) => Vec::from_iter(summary.side_of(&Player::me(&me)?)),
            (None, None) => Vec::new(),
        };
        let names = Color::ALL.map(|side| match &table {
            Some(table) => table.player_name(lang, side, &own),
            None => Voice::plain(lang).player(&record, side),
        });
        let game = table.map(|table| table.id).or(game.filter(|_| kind == Kind::Game));
        let side = match own[..] {
            [side] => side,
            _ => Color::ALL.into_iter().find(|it| it.name() == choice.side).unwrap_or(Color::Black),
        };
        // Under the name as it is registered, by which a replaced engine's reviews are found.
        let engine = engines::find(&me, &choice.engine).map_or(choice.engine, |found| found.name);
        let key = Key {
            game,
            record: game.is_none().then_some(id),
            engine,
            effort: Choices::of(&me)?.effort,
        };
        let (evidence, is_stored) = me.reviews.evidence(&key, &subject)?;
        Ok(Case { me, source, key, record, subject, names, own, side, evidence, is_stored })
    }

    fn voice(&self) -> Voice {
        let you = if let [side] = self.own[..] { Some(side) } else { None };
        Voice { lang: self.me.preferences.lang, notation: self.me.preferences.notation, you }
    }

    fn review(&self) -> Review<'_> {
        Review::new(&self.subject, &self.evidence)
    }

    fn note(&self, index: usize) -> Option<Note> {
        self.evidence.get(index).map(|evidence| Note::new(self.subject.turn(index), evidence))
    }

    /// How long each move took, if the record says.
    fn times(&self) -> impl Iterator<Item = Option<Duration>> {
        self.record.line(NodeId::START).skip(1).map(|id| self.record.time(id))
    }

    /// Changes with the game's moves, and so tells a page that it is stale.
    fn version(&self) -> String {
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(self.subject.fingerprint());
        format!("{hash:x}")
    }
}

/// Starts the review or keeps it going, and says how far it has come.
async fn progress(case: Case) -> Json<Progress> {
    let attend = || case.me.reviews.attend(&case.key, &case.subject, &case.own).err();
    let failure = if case.is_stored { None } else { attend() };
    Json(Progress::of(&case, failure.map(|failure| failure.words(case.me.preferences.lang))))
}

async fn version(case: Case) -> Json<String> {
    Json(case.version())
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
