//! What the library knows of one position: what was played there, and how it scored.

use axum::Json;
use axum::extract::Query;
use maud::{Markup, html};
use narikin_core::{Game, Position, RuleSet};

use super::list;
use crate::error::Error;
use crate::preferences::Preferences;
use crate::query::Fields;
use crate::roles::Me;
use narikin_app::library::{self, Found, Scores, Verdict};
use narikin_app::locale::Lang;

/// Games named beside the study board. The rest are a link away.
const GAMES_SHOWN: usize = 6;

/// Above the library's list.
pub fn section(
    preferences: &Preferences,
    fields: &Fields,
    position: &Position,
    found: &Found,
) -> Markup {
    let lang = preferences.lang;
    let here = Fields::default().with("sfen", position);
    html! {
        section.card.position {
            img src=(here.address("/study/diagram")) alt=(position);
            div {
                h2 { (t!(lang, "library-in-position")) }
                (next_moves(preferences, fields, position, found))
                .links {
                    a.button href=(here.address("/study")) { (t!(lang, "library-study-position")) }
                    a.button href=(here.address("/study/edit")) { (t!(lang, "library-other-position")) }
                    a.button href=(fields.with("sfen", "").address("/library")) {
                        (t!(lang, "library-any-position"))
                    }
                }
            }
        }
    }
}

/// As [`games_found`], for the filters of an address.
pub async fn panel(me: Me, Query(fields): Query<Fields>) -> Result<Json<String>, Error> {
    let filter = fields.filter(&me)?;
    let position = filter.position.as_ref().ok_or(Error::NotFound)?;
    let found = library::search(&me, &filter).await?;
    Ok(Json(games_found(&me, &fields, position, &found)?.into_string()))
}

/// Beside the study board. `fields` are those of the same search on the library's page.
pub fn games_found(
    me: &Me,
    fields: &Fields,
    position: &Position,
    found: &Found,
) -> Result<Markup, Error> {
    let (preferences, lang) = (&me.preferences, me.lang());
    let shown = &found.hits[..found.hits.len().min(GAMES_SHOWN)];
    Ok(html! {
        @if shown.is_empty() {
            p.note { (t!(lang, if fields.has("mine") || fields.has("source") { "library-none-found" } else { "library-never-reached" })) }
        } @else {
            (next_moves(preferences, fields, position, found))
            a.note href=(fields.address("/library")) { (found.words(lang)) }
            ul.games {
                @for (hit, game) in library::summaries(me, shown)? {
                    li { (list::link(lang, hit, &game, fields.get("sfen"))) }
                }
            }
        }
    })
}

/// Each move links to the search for the position after it.
fn next_moves(
    preferences: &Preferences,
    fields: &Fields,
    position: &Position,
    found: &Found,
) -> Markup {
    let lang = preferences.lang;
    let after = |mv| {
        // These rules allow whatever a stored game can have played.
        let mut game = Game::new(position.clone(), RuleSet::KingCapture.into());
        game.play(mv).ok().map(|()| fields.with("sfen", game.position()).address("/library"))
    };
    html! {
        ol.next-moves {
            @for (mv, scores) in &found.next {
                @if let Some(address) = after(*mv) {
                    li {
                        a href=(address) data-usi=(mv) title=(scores.words(lang)) {
                            strong { (preferences.notation.write(position, *mv, None)) }
                            span.count aria-hidden="true" { (scores.games()) }
                            (bar(lang, scores))
                        }
                    }
                }
            }
        }
    }
}

/// Black's wins, the draws and White's wins, in proportion. Games with no result are left blank.
fn bar(lang: Lang, scores: &Scores) -> Markup {
    let mut left = 0.0;
    let parts = [Verdict::Black, Verdict::Draw, Verdict::White].map(|result| {
        let count = scores.0[result as usize];
        let share = 100.0 * f64::from(count) / f64::from(scores.games());
        left += share;
        (result, left - share, share)
    });
    html! {
        svg.scores role="img" aria-label=(scores.words(lang)) {
            @for (result, left, share) in parts {
                g data-result=(result.name()) {
                    rect x={ (left) "%" } width={ (share) "%" } height="100%" {}
                    @if share >= 20.0 {
                        text x={ (left + share / 2.0) "%" } y="50%" { (share.round()) "%" }
                    }
                }
            }
        }
    }
}
