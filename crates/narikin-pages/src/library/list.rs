//! Games as rows of a list.

use maud::{Markup, html};
use narikin_core::Color;

use crate::widgets::icon;
use narikin_app::library::{Hit, Source, Summary, Verdict};
use narikin_app::locale::Lang;

pub fn list(lang: Lang, games: &[(Hit, Summary)]) -> Markup {
    html! {
        ul #games .card.games {
            @for (hit, game) in games {
                li data-id=(game.id) data-deleted[game.deleted] {
                    (link(lang, *hit, game))
                    (tools(lang, game))
                }
            }
        }
    }
}

/// Opens the game on the study board, at the position that was searched for.
pub fn link(lang: Lang, hit: Hit, game: &Summary) -> Markup {
    let ply = if hit.ply > 0 { format!("?ply={}", hit.ply) } else { String::new() };
    let event = Some(game.event.clone()).filter(|event| game.has_players() && !event.is_empty());
    let source = (game.source != Source::Imported)
        .then(|| t!(lang, &format!("library-is-{}", game.source.name())));
    let length = t!(lang, "library-moves", count = game.length);
    let facts = Vec::from_iter([game.date(), source, Some(length), event].into_iter().flatten());
    html! {
        a.game href={ "/study/" (game.id) (ply) } {
            span.players {
                @if game.has_players() {
                    @for color in Color::ALL { (player(lang, game, color)) " " }
                } @else {
                    span { span { (game.title(lang)) } }
                }
            }
            span.facts.note { (facts.join(" · ")) }
            @if game.result != Verdict::None {
                span.result data-result=(game.result.name()) { (game.result.words(lang)) }
            }
        }
    }
}

fn player(lang: Lang, game: &Summary, color: Color) -> Markup {
    html! {
        span.won[game.result.name() == color.name()] {
            (crate::widgets::side_mark(lang, color))
            span { (game.player(lang, color)) }
        }
    }
}

fn tools(lang: Lang, game: &Summary) -> Markup {
    let name = |key| t!(lang, key);
    html! {
        .tools.kept {
            @if game.length > 0 {
                a.tool href={ "/review/record/" (game.id) } title=(name("game-review"))
                    aria-label=(name("game-review")) { (icon("graph")) }
            }
            button.tool data-download={ "/library/" (game.id) "/export" } title=(name("library-download"))
                aria-label=(name("library-download")) { (icon("download")) }
            button.tool data-delete title=(name("library-delete")) aria-label=(name("library-delete")) {
                (icon("remove"))
            }
        }
        button.button.binned data-restore { (icon("takeback")) (name("library-restore")) }
    }
}
