//! Books in and out.

use std::io;

use axum::body::{Body, Bytes};
use axum::extract::{Path, Query};
use axum::response::{IntoResponse, Redirect};
use maud::{Markup, html};
use narikin_app::books::{Draft, shelf};
use narikin_app::library;
use narikin_app::refused::Refused;
use serde_json::json;

use crate::error::Error;
use crate::library::download::attachment;
use crate::query::Fields;
use crate::roles::Me;
use crate::site::IS_SITE;
use crate::stream;
use crate::widgets::icon;

/// `assets/openings/openings.js` works it.
pub fn section(me: &Me) -> Result<Markup, Error> {
    let (lang, limit) = (me.lang(), shelf::LARGEST_UPLOAD >> 20);
    Ok(html! {
        section #books .card.stack {
            h2 { (t!(lang, "book-heading")) }
            ul.things {
                @for book in shelf::list(me, lang)? {
                    li {
                        a.thing href={ "/study?explore=" (book.id) } { (book.name) }
                        @if book.id != shelf::OURS && book.path.is_none() {
                            form method="post" action={ "/openings/books/" (book.id) "/remove" } {
                                button.tool title=(t!(lang, "library-delete")) aria-label=(t!(lang, "library-delete")) { (icon("remove")) }
                            }
                        }
                    }
                }
            }
            ul #damage .problem hidden {}
            .entry {
                label.button { (icon("import")) (t!(lang, "book-upload")) input #book .unseen type="file" data-limit=(shelf::LARGEST_UPLOAD); }
                a.button href="/openings/export" download { (icon("download")) (t!(lang, "book-export-library")) }
            }
            p.note {
                (t!(lang, "book-note", limit = limit))
                @if !IS_SITE && !me.is_member { " " (t!(lang, "book-note-large")) }
            }
        }
    })
}

/// Says which lines are damaged.
pub async fn upload(me: Me, Query(fields): Query<Fields>, text: Bytes) -> Body {
    stream::messages(me.lang(), move |pipe| async move {
        let name = if fields.has("name") { fields.get("name") } else { "book.db" };
        let uploaded = shelf::upload(&me, me.lang(), name, &text);
        let warnings = uploaded.map_err(|error| match error.downcast::<Refused>() {
            Ok(refused) => Error::Refused(refused.message),
            Err(other) => other.into(),
        })?;
        pipe.say(&json!({ "warnings": warnings }));
        Ok(())
    })
}

/// Only the command line forgets a file.
pub async fn remove(me: Me, Path(id): Path<i64>) -> Result<Redirect, Error> {
    let mut books = shelf::list(&me, me.lang())?.into_iter();
    shelf::remove(&me, &books.find(|it| it.id == id && it.path.is_none()).ok_or(Error::NotFound)?)?;
    Ok(Redirect::to("/openings"))
}

/// One `record`, or what the library's filters find.
pub async fn export(me: Me, Query(fields): Query<Fields>) -> Result<impl IntoResponse, Error> {
    let ids = match fields.get("record").parse() {
        Ok(id) => vec![library::load(&me, id)?.summary.id],
        Err(_) => {
            let found = library::search(&me, &fields.filter(&me)?).await?;
            found.hits.iter().map(|hit| hit.id).collect()
        }
    };
    let body = stream::bytes(move |pipe| async move {
        Draft::of(&me, &ids, Draft::PLIES).await.map_err(io::Error::other)?.0.write(pipe)
    });
    Ok((attachment("user_book1.db"), body))
}
