//! The game that follows an opening's last lesson.

use axum::extract::Path;
use axum::response::IntoResponse;
use maud::{Markup, html};
use narikin_app::lessons::{Lesson, course};
use narikin_app::table::Suggestion;
use narikin_core::Position;
use narikin_kifu::Diagram;

use super::contents::framed;
use super::onward;
use crate::error::Error;
use crate::roles::Me;
use crate::widgets;

/// For someone whose games suggest no level yet.
const LEVEL: u8 = 4;

fn find(id: &str) -> Result<(&'static Lesson, &'static Position), Error> {
    let lesson = course().lesson(id).ok_or(Error::NotFound)?;
    Ok((lesson, lesson.game.as_ref().ok_or(Error::NotFound)?))
}

pub async fn page(me: Me, Path(id): Path<String>) -> Result<Markup, Error> {
    let ((lesson, position), lang) = (find(&id)?, me.lang());
    let games = me.tables.against_levels()?;
    let level = if games.is_empty() { LEVEL } else { Suggestion::after(&games).level };
    let (address, words) = onward(lesson, lang);
    let main = html! {
        main.course.finish {
            h1 { (t!(lang, "learn-game-heading")) }
            p { (t!(lang, "learn-game-lead")) }
            img.position src={ "/learn/" (lesson.id) "/picture" } alt="";
            form method="post" action="/games" {
                input type="hidden" name="sfen" value=(position);
                input type="hidden" name="level" value=(level);
                button #play-on .button.primary.large { (t!(lang, "learn-game-start", level = level)) }
            }
            a href=(address) { (words) }
        }
    };
    Ok(framed(t!(lang, "learn-game-heading"), &me.preferences, main))
}

pub async fn picture(me: Me, Path(id): Path<String>) -> Result<impl IntoResponse, Error> {
    let diagram = Diagram::new(&find(&id)?.1.to_setup());
    Ok(widgets::picture(&diagram.piece_set(me.preferences.pieces)))
}
