//! Worksheets to print: six diagrams to a page, and then the answer key on a page of its own.

use axum::extract::Query;
use maud::{Markup, html};
use narikin_app::library;
use narikin_app::locale::shogi::{self, capitalized};
use narikin_app::study::Study;
use narikin_app::worksheet::{self, Exercise};
use narikin_kifu::PieceSet;
use serde_json::json;

use crate::error::Error;
use crate::preferences::Preferences;
use crate::puzzles::kinds;
use crate::query::Fields;
use crate::roles::Me;
use crate::routes::Routes;
use crate::shell::{Page, Section};
use crate::widgets::field;

pub const PER_PAGE: usize = 6;
const MOST_PAGES: usize = 10;

pub fn routes() -> Routes {
    Routes::default().get("/worksheet", page)
}

pub struct Sheet {
    pub title: String,
    /// Whose it is. With none, it has a line for a name.
    pub name: Option<String>,
    pub exercises: Vec<Exercise>,
}

/// Of the record `study`, or of the puzzles that `kind` selects as a query of `/puzzles` does.
async fn page(me: Me, Query(fields): Query<Fields>) -> Result<Markup, Error> {
    let (lang, kinds) = (me.lang(), kinds::all(&me, true)?);
    let pages = fields.get("pages").parse().unwrap_or(1).clamp(1, MOST_PAGES);
    let (title, exercises, choice) = if fields.has("study") {
        let study = Study::from(library::load(
            &me,
            fields.get("study").parse().map_err(|_| Error::NotFound)?,
        )?);
        let exercises = worksheet::of_study(&study.record, MOST_PAGES * PER_PAGE, lang);
        (study.title(lang), exercises, html! { p.note { (t!(lang, "worksheet-study-note")) } })
    } else {
        let kind =
            kinds.iter().find(|kind| !fields.has("kind") || kind.query == fields.get("kind"));
        let kind = kind.ok_or(Error::NotFound)?;
        let choice = html! {
            (field(&t!(lang, "puzzle-kinds"), kinds::list("kind", &kinds, &kind.query)))
            (field(&t!(lang, "worksheet-pages"), html! {
                select name="pages" { @for count in 1..=MOST_PAGES { option selected[count == pages] { (count) } } }
            }))
            button.button { (t!(lang, "worksheet-others")) }
        };
        (
            kind.title.clone(),
            worksheet::of_puzzles(&me, &kind.selection, pages * PER_PAGE, lang).await?,
            choice,
        )
    };
    Ok(render(&me.preferences, &[Sheet { title, name: None, exercises }], choice, false))
}

/// `choice` is the rest of the form above the sheets.
pub fn render(
    preferences: &Preferences,
    sheets: &[Sheet],
    choice: Markup,
    prints_at_once: bool,
) -> Markup {
    let (lang, is_empty) =
        (preferences.lang, sheets.iter().all(|sheet| sheet.exercises.is_empty()));
    let main = html! {
        main.worksheet {
            h1 { (t!(lang, "worksheet-title")) }
            form #choice .row action="/worksheet" autocomplete="off" {
                (choice)
                button #print .button.primary type="button" disabled[is_empty] { (t!(lang, "sheet-print")) }
            }
            @if is_empty { p { (t!(lang, "worksheet-empty")) } } @else {
                @for sheet in sheets {
                    @for (page, exercises) in sheet.exercises.chunks(PER_PAGE).enumerate() {
                        (leaf(preferences, sheet, page * PER_PAGE + 1, exercises))
                    }
                }
                section.leaf.key {
                    h2 { (t!(lang, "worksheet-key")) }
                    @for sheet in sheets { (key(preferences, sheet)) }
                }
            }
        }
    };
    let page = Page::new(t!(lang, "worksheet-title")).section(Section::PUZZLES);
    let page = page.data(&json!({ "printsAtOnce": prints_at_once && !is_empty }));
    page.assets(&["worksheet/worksheet.css", "worksheet/worksheet.js"]).render(preferences, main)
}

fn leaf(preferences: &Preferences, sheet: &Sheet, first: usize, exercises: &[Exercise]) -> Markup {
    let lang = preferences.lang;
    html! {
        section.leaf {
            header {
                h2 { (sheet.title) }
                @match &sheet.name {
                    Some(name) => h2 { (name) },
                    None => span.blank { (t!(lang, "people-name")) },
                }
            }
            .diagrams { @for (number, exercise) in (first..).zip(exercises) { (diagram(preferences, number, exercise)) } }
            footer {
                (t!(lang, "worksheet-legend"))
                @if preferences.pieces != PieceSet::Kanji { " " (t!(lang, "worksheet-promoted")) }
            }
        }
    }
}

fn diagram(preferences: &Preferences, number: usize, exercise: &Exercise) -> Markup {
    let (lang, position) = (preferences.lang, &exercise.position);
    let fields =
        [("sfen", &*position.to_string()), ("near", position.turn().name()), ("print", "true")];
    let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
    let turn = capitalized(&t!(lang, "status-turn", color = shogi::color(lang, position.turn())));
    let played = exercise.played.map(|mv| preferences.notation.write(position, mv, None));
    html! {
        figure {
            figcaption {
                b { (number) ". " (exercise.task) } br;
                (played.map_or(turn, |played| t!(lang, "worksheet-played", played = played)))
            }
            img src={ "/study/diagram?" (query) } alt=(position);
            p.blank { (t!(lang, "worksheet-answer")) }
        }
    }
}

fn key(preferences: &Preferences, sheet: &Sheet) -> Markup {
    let line = |exercise: &Exercise| {
        let (mut position, mut last) = (exercise.position.clone(), None);
        let moves = exercise.answer.iter().map(|&mv| {
            let written = preferences.notation.write(&position, mv, last.replace(mv));
            position = position.after_unchecked(mv);
            written
        });
        Vec::from_iter(moves)
    };
    html! {
        section {
            h3 { (sheet.name.as_ref().unwrap_or(&sheet.title)) }
            ol {
                @for exercise in &sheet.exercises {
                    li {
                        @match &line(exercise)[..] {
                            [] => "—",
                            [first, rest @ ..] => { b { (first) } @for written in rest { ", " (written) } }
                        }
                        @if !exercise.comment.is_empty() { br; (exercise.comment) }
                    }
                }
            }
        }
    }
}
