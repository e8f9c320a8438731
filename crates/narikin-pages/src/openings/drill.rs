//! Drilling the lines of a repertoire.

use axum::Json;
use axum::extract::{Path, Query};
use axum::response::Redirect;
use maud::{Markup, html};
use narikin_app::drills::Drill;
use narikin_app::repertoire::{self, Repertoire, record_of};
use narikin_app::store;

use crate::board_page::{foot, move_list, record};
use crate::drill::{self, Body, DrillPage, Drills, Opening, View};
use crate::error::Error;
use crate::query::Fields;
use crate::roles::Me;
use crate::shell::Section;
use crate::widgets::{icon, tool};

/// The line after the one just left, `after`: of those that are due, of one `record` or of all; or,
/// with `all`, of every line of the record.
pub async fn next(me: Me, Query(fields): Query<Fields>) -> Result<Redirect, Error> {
    let (record, after) = (fields.get("record").parse().ok(), fields.get("after"));
    let waiting = repertoire::waiting(&me, store::now())?.into_iter();
    let items = match record.filter(|_| fields.has("all")) {
        Some(id) => Repertoire::find(&me, id)?.items(),
        None => {
            let due = waiting.filter(|(item, days)| {
                *days == 0 && record.is_none_or(|id| record_of(item) == Some(id))
            });
            due.map(|line| line.0).collect()
        }
    };
    let next = items.iter().position(|item| item == after).map_or(0, |at| at + 1);
    Ok(Redirect::to(&match items.get(next) {
        Some(item) => fields.with("after", "").address(&format!("/openings/lines/{item}")),
        None => "/openings".to_owned(),
    }))
}

fn find(me: &Me, item: &str) -> Result<(Repertoire, Drill), Error> {
    let repertoire = Repertoire::find(me, record_of(item).ok_or(Error::NotFound)?)?;
    let drill = repertoire.drill(item).ok_or(Error::NotFound)?;
    Ok((repertoire, drill))
}

async fn answer(me: &Me, drill: &Drill, body: Body) -> Result<View, Error> {
    Ok(View::of(&drill::answer(me, drill, body).await?.0, &me.preferences))
}

pub async fn act(me: Me, Path(item): Path<String>, body: Json<Body>) -> Result<Json<View>, Error> {
    answer(&me, &find(&me, &item)?.1, body.0).await.map(Json)
}

pub async fn page(
    me: Me,
    Path(item): Path<String>,
    fields: Query<Fields>,
) -> Result<Markup, Error> {
    let ((repertoire, drill), lang) = (find(&me, &item)?, me.lang());
    let (start, study) = (answer(&me, &drill, Body::default()).await?, repertoire.study.summary);
    let onward = fields.with("after", &item).address("/openings/lines");
    let below = html! {
        .card.tools {
            (tool("hint", &t!(lang, "game-hint")))
            (tool("solution", &t!(lang, "puzzle-solution")))
            (tool("takeback", &t!(lang, "puzzle-restart")))
            a.tool href={ "/study/" (study.id) } { (icon("study")) span { (t!(lang, "puzzle-study")) } }
            a.tool #skip href=(onward) { (icon("last")) span { (t!(lang, "puzzle-skip")) } }
        }
        (record(lang, move_list(lang, &t!(lang, "game-no-moves")), html! {}, html! {}))
        (foot(&me.preferences, html! { p.note { (study.title(lang)) } }))
    };
    let page = DrillPage {
        title: study.title(lang),
        section: Section::LIBRARY,
        class: "puzzle",
        styles: &["puzzles/puzzle.css"],
        drills: Drills::One(Opening::new(format!("/openings/lines/{item}"), &drill, None, start)),
        onward: (onward, t!(lang, "repertoire-next")),
        below,
        dialogs: html! {},
    };
    Ok(page.render(&me.preferences))
}
