//! Saving one record as a file, or all that a search finds as an archive.

use std::io::{self, BufWriter, Write};

use axum::Json;
use axum::body::Body;
use axum::extract::{Path, Query};
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE, HeaderName};
use axum::response::IntoResponse;
use maud::{Markup, html};
use narikin_kifu::{Format, Written};
use serde_json::{Value, json};

use crate::error::Error;
use crate::query::Fields;
use crate::roles::Me;
use crate::stream;
use crate::widgets::field;
use narikin_app::library::{self, Export, RecordId};
use narikin_app::locale::{Lang, record};
use narikin_app::people::Person;

/// What most programs read comes first.
const FORMATS: [(Format, &str); 10] = [
    (Format::Kifu, "KIF (UTF-8)"),
    (Format::Kif, "KIF (Shift_JIS)"),
    (Format::Csa22, "CSA 2.2"),
    (Format::Ki2u, "KI2 (UTF-8)"),
    (Format::Ki2, "KI2 (Shift_JIS)"),
    (Format::Jkf, "JKF"),
    (Format::Csa, "CSA 3.0"),
    (Format::Usi, "USI"),
    (Format::Usen, "USEN"),
    (Format::Western, "1.P-76 2.P-34"),
];
const CHUNK: usize = 64 << 10;

/// `assets/library/download.js` opens it for any button with `data-download`.
pub fn dialog(lang: Lang, more: Markup) -> Markup {
    html! {
        dialog #download aria-labelledby="download-title" {
            form.stack method="dialog" {
                h2 #download-title { (t!(lang, "library-download")) }
                (more)
                #download-record .stack {
                    (field(&t!(lang, "library-format"), html! {
                        select #format aria-describedby="readers" {
                            @for (format, name) in FORMATS {
                                @let readers = t!(lang, &format!("record-readers-{}", format.name()));
                                option value=(format.name()) data-readers=(readers) { (name) }
                            }
                        }
                    }))
                    p #readers .note {}
                    p #losses .note role="status" data-archive=(t!(lang, "library-archive-note")) {}
                }
                .row {
                    button.button { (t!(lang, "library-close")) }
                    a #save .button.primary download { (t!(lang, "library-download")) }
                }
            }
        }
    }
}

/// The headers that have a browser save a response under this name, which has no spaces.
pub fn attachment(name: &str) -> [(HeaderName, String); 2] {
    let name: String = form_urlencoded::byte_serialize(name.as_bytes()).collect();
    [
        (CONTENT_DISPOSITION, format!("attachment; filename*=UTF-8''{name}")),
        (CONTENT_TYPE, "application/octet-stream".to_owned()),
    ]
}

fn format_of(fields: &Fields) -> Format {
    Format::from_name(fields.get("format")).unwrap_or(Format::Kifu)
}

/// The file's name and contents.
fn write(me: &Me, lang: Lang, id: RecordId, format: Format) -> Result<(String, Written), Error> {
    let stored = library::load(me, id)?;
    let written = format.write([&library::labelled(stored.record, &stored.summary, format)]);
    let refuse = |error| Error::Refused(record::write_error(lang, format, &error));
    Ok((library::file_name(&stored.summary, format), written.map_err(refuse)?))
}

pub async fn one(
    me: Me,
    Path(id): Path<RecordId>,
    Query(fields): Query<Fields>,
) -> Result<impl IntoResponse, Error> {
    let preferences = &me.preferences;
    let (name, written) = write(&me, preferences.lang, id, format_of(&fields))?;
    Ok((attachment(&name), written.bytes))
}

/// What [`one`] would leave out, or why it cannot be written at all.
pub async fn losses(
    me: Me,
    Path(id): Path<RecordId>,
    Query(fields): Query<Fields>,
) -> Result<Json<Value>, Error> {
    let preferences = &me.preferences;
    let (lang, format) = (preferences.lang, format_of(&fields));
    let (fits, words) = match write(&me, lang, id, format) {
        Ok((_, written)) => (true, record::losses(lang, format, &written.losses)),
        Err(Error::Refused(why)) => (false, Some(why)),
        Err(error) => return Err(error),
    };
    Ok(Json(json!({ "fits": fits, "words": words })))
}

pub async fn many(me: Me, Query(fields): Query<Fields>) -> Result<impl IntoResponse, Error> {
    let preferences = &me.preferences;
    let (lang, format) = (preferences.lang, format_of(&fields));
    let filter = fields.filter(&me)?;
    let found = library::search(&me, &filter).await?;
    let ids = Vec::from_iter(found.hits.iter().rev().map(|hit| hit.id));
    Ok((
        attachment(&format!("narikin-{}.zip", format.name())),
        archive(me.clone(), ids, format, lang),
    ))
}

pub fn archive(person: Person, ids: Vec<RecordId>, format: Format, lang: Lang) -> Body {
    stream::bytes(move |pipe| async move {
        let mut out = BufWriter::with_capacity(CHUNK, pipe);
        let export = Export { person: &person, ids: &ids, format, lang };
        export.zipped(&mut out, || {}).await.map_err(io::Error::other)?;
        out.flush()
    })
}
