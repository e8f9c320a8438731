//! Games as rows of a list.

use maud::{Markup, html};
use narikin_core::Color;

use crate::query::Fields;
use crate::widgets::icon;
use narikin_app::library::{Hit, Source, Summary, Verdict};
use narikin_app::locale::Lang;
use narikin_app::openings::opening_words;

const PAGE_LENGTH: usize = 50;

/// The part of a list that an address asks for.
pub struct Paged<'a, T> {
    pub items: &'a [T],
    page: usize,
    pages: usize,
}

impl<'a, T> Paged<'a, T> {
    pub fn of(all: &'a [T], fields: &Fields) -> Paged<'a, T> {
        let pages = all.len().div_ceil(PAGE_LENGTH).max(1);
        let page = fields.get("page").parse().unwrap_or(1).clamp(1, pages);
        Paged { items: all.chunks(PAGE_LENGTH).nth(page - 1).unwrap_or_default(), page, pages }
    }

    pub fn links(&self, lang: Lang, fields: &Fields, path: &str) -> Markup {
        let Paged { page, pages, .. } = *self;
        let link = |to: usize, rel: &str, key| {
            let address = fields.with("page", to).address(path);
            html! { @if (1..=pages).contains(&to) { a.button rel=(rel) href=(address) { (t!(lang, key)) } } }
        };
        html! {
            @if pages > 1 {
                nav aria-label=(t!(lang, "library-page", page = page, pages = pages)) {
                    (link(page - 1, "prev", "library-previous"))
                    span.note { (t!(lang, "library-page", page = page, pages = pages)) }
                    (link(page + 1, "next", "library-next"))
                }
            }
        }
    }
}

pub fn list(lang: Lang, games: &[(Hit, Summary)], sfen: &str) -> Markup {
    html! {
        ul #games .card.games {
            @for (hit, game) in games {
                li data-id=(game.id) data-deleted[game.deleted] {
                    (link(lang, *hit, game, sfen))
                    (tools(lang, game))
                }
            }
        }
    }
}

/// Opens the game on the study board, at the position that was searched for.
pub fn link(lang: Lang, hit: Hit, game: &Summary, sfen: &str) -> Markup {
    let place = match hit.ply {
        0 => Fields::default().with("at", sfen),
        ply => Fields::default().with("ply", ply),
    };
    link_to(lang, &place.address(&format!("/study/{}", game.id)), game)
}

pub fn link_to(lang: Lang, address: &str, game: &Summary) -> Markup {
    let event = Some(game.event.clone()).filter(|event| game.has_players() && !event.is_empty());
    let source = (game.source != Source::Imported)
        .then(|| t!(lang, &format!("library-is-{}", game.source.name())));
    let length = t!(lang, "library-moves", count = game.length);
    let opening = game.style.opening.map(|name| opening_words(lang, name));
    let facts =
        Vec::from_iter([game.date(), source, Some(length), opening, event].into_iter().flatten());
    html! {
        a.game href=(address) {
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
