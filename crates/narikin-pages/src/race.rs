//! The attack race of a position, beside the review's board and the study board.
//! `assets/race/race.js` asks for it.

use axum::Json;
use axum::extract::Query;
use maud::{Markup, html};
use narikin_app::locale::{Lang, shogi};
use narikin_app::searches::{Attack, Nearness};
use narikin_core::{Color, Position, Setup};
use serde::Serialize;

use crate::error::Error;
use crate::query::Fields;
use crate::roles::Me;
use crate::routes::Routes;
use crate::widgets::side_mark;

pub fn routes() -> Routes {
    Routes::default().get("/race", race)
}

#[derive(Default, Serialize)]
struct Race {
    markup: String,
    /// Whether either side is proved to be within two moves of mate.
    on: bool,
}

async fn race(me: Me, Query(fields): Query<Fields>) -> Result<Json<Race>, Error> {
    let lang = me.lang();
    let setup = fields.get("sfen").parse::<Setup>();
    let setup = setup.map_err(|error| Error::Refused(shogi::sfen_error(lang, &error)))?;
    // There is no race once a king is mated or, under king capture, can be taken.
    let Some(position) = Position::composed(&setup).ok().filter(|it| !it.is_checkmate()) else {
        return Ok(Json(Race::default()));
    };
    let attacks = me.searches.race(&position).await;
    let is_near = |attack: &Attack| attack.nearness <= Nearness::ThreatNext;
    let markup = html! {
        h2 { (t!(lang, "race-title")) }
        ul { @for side in [position.turn(), !position.turn()] {
            @if position.king(!side).is_some() { (row(lang, &position, side, &attacks[side])) }
        } }
    };
    Ok(Json(Race { markup: markup.into_string(), on: attacks.iter().any(is_near) }))
}

fn row(lang: Lang, position: &Position, side: Color, attack: &Attack) -> Markup {
    let own_turn = if side == position.turn() { Some(position.clone()) } else { position.passed() };
    let first =
        own_turn.zip(attack.moves.first()).map(|(it, &mv)| lang.notation().write(&it, mv, None));
    let name = match (attack.nearness, &first) {
        (Nearness::Mate, None) => "mating",
        (nearness, _) => nearness.name(),
    };
    let words = t!(
        lang,
        &format!("race-{name}"),
        side = shogi::color(lang, side),
        other = shogi::color(lang, !side),
        move = first.unwrap_or_default(),
    );
    html! { li data-nearness=(name) { (side_mark(lang, side)) span { (shogi::capitalized(&words)) } } }
}
