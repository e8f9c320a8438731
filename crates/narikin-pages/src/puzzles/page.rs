//! A puzzle's page, which `assets/puzzles/puzzle.js` brings to life.

use axum::extract::{Path, Query};
use maud::{Markup, html};
use narikin_core::Color;
use serde_json::json;

use super::Wish;
use super::puzzle::Puzzle;
use super::view::{self, Scene, View};
use crate::error::Error;
use crate::piece_card::piece_card;
use crate::preferences::Preferences;
use crate::roles::Me;
use crate::shell::{Page, Section};
use crate::widgets::{confirmation, icon, icon_button, tool};
use narikin_app::locale::Lang;
use narikin_app::puzzles::LENGTHS;

pub async fn page(
    me: Me,
    Path(name): Path<String>,
    Query(wish): Query<Wish>,
) -> Result<Markup, Error> {
    let preferences = &me.preferences;
    let puzzle = Puzzle::open(&me, &name).await?;
    let (lang, side) = (preferences.lang, puzzle.task.start.turn());
    let (title, name) = (view::title(&puzzle, lang), puzzle.name());
    let onward = wish.after(&name).at("/puzzles");
    let main = html! {
        main.board-page.puzzle {
            h1.unseen { (title) }
            shogi-board { @for color in Color::ALL { (player(lang, color, side)) } }
            .panel { (panel(&puzzle, &wish, &onward, preferences)) }
        }
        (confirmation("dismiss-question", &t!(lang, "puzzle-dismiss-question"),
            &t!(lang, "puzzle-dismiss"), &t!(lang, "puzzle-keep")))
    };
    let attempt = puzzle.task.resume(&[]).ok_or(Error::NotFound)?;
    let data = json!({
        "path": format!("/puzzles/{name}"),
        "side": side.name(),
        "view": View::of(&puzzle, &attempt, &Scene::Open, preferences),
    });
    let assets = ["app/board-page.css", "game/game.css", "puzzles/puzzle.css", "puzzles/puzzle.js"];
    Ok(Page::new(title)
        .section(Section::PUZZLES)
        .data(&data)
        .assets(&assets)
        .render(preferences, main))
}

fn player(lang: Lang, color: Color, side: Color) -> Markup {
    html! {
        .player.to-move[color == side] slot=(color.name()) {
            .name {
                (crate::widgets::side_mark(lang, color))
                span { (t!(lang, if color == side { "seat-you" } else { "puzzle-opponent" })) }
            }
            @if color == side {
                button #near-hint .button type="button" { (icon("hint")) (t!(lang, "game-hint")) }
            }
        }
    }
}

fn panel(puzzle: &Puzzle, wish: &Wish, onward: &str, preferences: &Preferences) -> Markup {
    let lang = preferences.lang;
    let sfen = puzzle.task.start.to_string().replace('+', "%2B").replace(' ', "%20");
    html! {
        section.card.coach {
            .standing {
                h2 #status {}
                p #detail {}
                #after .row hidden {
                    button #retry .button type="button" { (t!(lang, "puzzle-retry")) }
                    button #reveal .button type="button" { (t!(lang, "puzzle-solution")) }
                    a #onward .button.primary href=(onward) { (t!(lang, "puzzle-next")) }
                }
            }
            (piece_card(preferences))
        }
        .card.tools {
            (tool("hint", &t!(lang, "game-hint")))
            (tool("solution", &t!(lang, "puzzle-solution")))
            (tool("takeback", &t!(lang, "puzzle-restart")))
            a.tool href={ "/study?sfen=" (sfen) } { (icon("study")) span { (t!(lang, "puzzle-study")) } }
            a.tool #skip href=(onward) { (icon("last")) span { (t!(lang, "puzzle-skip")) } }
        }
        section.card.record aria-label=(t!(lang, "game-moves")) {
            ol #moves .moves data-empty=(t!(lang, if puzzle.played().is_some() { "game-no-moves" } else { "puzzle-rules" })) {}
            .tools {
                @for step in ["first", "previous", "next", "last"] {
                    (icon_button(step, &t!(lang, &format!("replay-{step}"))))
                }
            }
        }
        section.card.progress {
            .score {
                p { small { (t!(lang, "puzzle-rating")) } " " strong #rating {} " " span #change {} }
                ol #recent aria-label=(t!(lang, "puzzle-recent")) {}
            }
            (wishes(lang, wish))
        }
        .panel-foot {
            p.note {
                span #note {}
                @if puzzle.played().is_some() { " " button #dismiss type="button" { (t!(lang, "puzzle-dismiss")) } }
            }
            (preferences.piece_switch())
        }
    }
}

/// Links to the kinds of puzzle, with the present one marked.
fn wishes(lang: Lang, wish: &Wish) -> Markup {
    let link = |other: Wish, name: Option<String>, label: Markup| {
        let current = (other == wish.after("")).then_some("true");
        html! { a href=(other.at("/puzzles")) aria-current=[current] aria-label=[&name] title=[&name] { (label) } }
    };
    html! {
        nav.wishes aria-label=(t!(lang, "puzzle-kinds")) {
            div {
                (link(Wish::default(), None, html! { (t!(lang, "puzzle-for-you")) }))
                (link(Wish { own: true, ..Wish::default() }, None, html! { (t!(lang, "puzzle-own")) span #due {} }))
            }
            div {
                span aria-hidden="true" { (t!(lang, "puzzle-length")) }
                @for length in LENGTHS {
                    @let name = t!(lang, "puzzle-mate-in", length = length);
                    (link(Wish { length: Some(length), ..Wish::default() }, Some(name), html! { (length) }))
                }
            }
        }
    }
}

/// For someone who asks for their own exercises when none is due.
pub fn nothing_due(preferences: &Preferences, days: Option<u64>) -> Markup {
    let lang = preferences.lang;
    let title = t!(lang, if days.is_some() { "puzzle-all-done" } else { "puzzle-own" });
    let main = html! {
        main.message {
            h1 { (title) }
            @if let Some(days) = days { p { (t!(lang, "puzzle-next-due", days = days)) } }
            p { (t!(lang, "puzzle-own-explained")) }
            .row {
                a.button href="/library" { (t!(lang, "nav-library")) }
                a.button.primary href="/puzzles" { (t!(lang, "puzzle-to-problems")) }
            }
        }
    };
    Page::new(title).section(Section::PUZZLES).render(preferences, main)
}
