//! A person's openings: their repertoires and the drills of them, and their books.

mod books;
mod drill;
mod page;

use axum::Form;
use axum::extract::Path;
use axum::response::Redirect;
use maud::{Markup, html};
use narikin_app::books::shelf::LARGEST_UPLOAD;
use narikin_app::library::RecordId;
use narikin_app::locale::Lang;
use narikin_app::repertoire;
use narikin_core::Color;
use serde::Deserialize;

use crate::error::Error;
use crate::roles::Me;
use crate::routes::Routes;
use crate::widgets::{choice, choices};

pub fn routes() -> Routes {
    Routes::default()
        .post("/openings/books", books::upload)
        .body_limit(LARGEST_UPLOAD + 1)
        .post("/openings/books/{id}/remove", books::remove)
        .get("/openings/export", books::export)
        .get("/openings", page::page)
        .post("/openings/repertoires/{id}", set_side)
        .get("/openings/lines", drill::next)
        .get("/openings/lines/{item}", drill::page)
        .post("/openings/lines/{item}", drill::act)
}

#[derive(Deserialize)]
struct Chosen {
    side: String,
}

async fn set_side(me: Me, Path(id): Path<RecordId>, form: Form<Chosen>) -> Result<Redirect, Error> {
    repertoire::set_side(&me, id, Color::ALL.into_iter().find(|it| it.name() == form.side))?;
    Ok(Redirect::to("/openings"))
}

/// Asks for which side a study is a repertoire. The study board's script gives it its address.
pub fn side_dialog(lang: Lang, present: Option<Color>) -> Markup {
    html! {
        dialog #repertoire-dialog aria-labelledby="repertoire-title" {
            form.stack method="post" autocomplete="off" {
                h2 #repertoire-title { (t!(lang, "repertoire-use")) }
                p.note { (t!(lang, "repertoire-explained")) }
                (choices(&t!(lang, "repertoire-side"), html! {
                    @for side in Color::ALL {
                        @let is_chosen = present.unwrap_or(Color::Black) == side;
                        (choice("side", side.name(), is_chosen, t!(lang, &format!("side-{}", side.name()))))
                    }
                    @if present.is_some() { (choice("side", "", false, t!(lang, "repertoire-neither"))) }
                }))
                .row {
                    button.button type="button" data-close { (t!(lang, "library-cancel")) }
                    button.button.primary { (t!(lang, "study-save")) }
                }
            }
        }
    }
}
