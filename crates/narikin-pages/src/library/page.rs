//! The library's page, which `assets/library/library.js` brings to life.

use axum::extract::Query;
use maud::{Markup, html};

use super::list::Paged;
use super::{download, list, position};
use crate::error::Error;
use crate::query::Fields;
use crate::roles::Me;
use crate::shell::{Page, Section};
use crate::widgets::{confirmation, field, icon, shelves};
use narikin_app::library::{self, Filter, Found, Source, Verdict};
use narikin_app::locale::{Lang, folded};
use narikin_app::openings::{CASTLES, OPENINGS, castle_words, opening_words};

/// The fields that are folded away until one is set.
const FINER: [&str; 7] = ["since", "until", "result", "source", "opening", "castle", "order"];

pub async fn page(me: Me, Query(fields): Query<Fields>) -> Result<Markup, Error> {
    let preferences = &me.preferences;
    let lang = preferences.lang;
    let filter = fields.filter(&me)?;
    let found = library::search(&me, &filter).await?;
    let paged = Paged::of(&found.hits, &fields);
    let games = library::summaries(&me, paged.items)?;
    let searching = FINER.iter().chain(&["player", "sfen", "mine"]).any(|name| fields.has(name));
    let title = t!(lang, if filter.deleted { "library-bin" } else { "nav-library" });
    let main = html! {
        main.library {
            header { h1 { (title) } (actions(lang, &fields, &filter, &found, searching)) }
            @if !filter.deleted && (searching || !games.is_empty()) { (shelves(lang, "/library")) }
            @if let Some(warning) = found.warning(lang) { p.problem { (warning) } }
            @if searching || !games.is_empty() { (search_form(lang, &fields)) }
            @if let Some(position) = &filter.position {
                (position::section(preferences, &fields, position, &found))
            }
            @if !games.is_empty() {
                p #totals .note { (found.words(lang)) }
                (list::list(lang, &games, fields.get("sfen")))
            } @else if searching {
                p.nothing { (t!(lang, "library-none-found")) }
            } @else if filter.deleted {
                p.nothing { (t!(lang, "library-bin-empty")) }
            } @else {
                (welcome(lang))
            }
            (footer(lang, &fields, paged.links(lang, &fields, "/library")))
        }
        (import_dialog(lang))
        (download::dialog(lang, html! {}))
        (confirmation("empty-question", &t!(lang, "library-empty-question", count = found.hits.len()),
            &t!(lang, "library-delete"), &t!(lang, "library-cancel")))
    };
    let assets = ["library/shared.css", "library/library.css", "library/library.js"];
    let page = Page::new(title).section(Section::LIBRARY).assets(&assets);
    Ok(page.render(preferences, main))
}

fn actions(lang: Lang, fields: &Fields, filter: &Filter, found: &Found, searching: bool) -> Markup {
    let any = !found.hits.is_empty();
    html! {
        @if filter.deleted {
            @let name = if searching { "library-empty-found" } else { "library-empty-bin" };
            @if any { button #empty-bin .button.danger { (t!(lang, name)) } }
        } @else {
            @if any {
                button.button data-download=(fields.address("/library/export")) {
                    (icon("download")) (t!(lang, "library-export"))
                }
            }
            button.button.primary data-import { (icon("import")) (t!(lang, "library-import")) }
        }
    }
}

fn search_form(lang: Lang, fields: &Fields) -> Markup {
    let label = |name: &str| t!(lang, &format!("library-{name}"));
    let options = |name: &str, values: Vec<(String, &str)>| {
        let control = html! {
            select name=(name) {
                option value="" { (label(&format!("{name}-usual"))) }
                @for (words, value) in values {
                    option value=(value) selected[fields.get(name) == value] { (words) }
                }
            }
        };
        field(&label(name), control)
    };
    let select = |name: &str, values: &[&'static str]| {
        options(name, values.iter().map(|&it| (label(&format!("{name}-{it}")), it)).collect())
    };
    let sorted = |name: &str, values: &[&'static str], words: fn(Lang, &str) -> String| {
        let mut values = Vec::from_iter(values.iter().map(|&it| (words(lang, it), it)));
        values.sort_by_cached_key(|(words, _)| folded(words));
        options(name, values)
    };
    let date = |name| html! { input type="date" name=(name) value=(fields.get(name)); };
    html! {
        form #search .card role="search" action="/library" autocomplete="off" {
            @for name in ["sfen", "bin", "mine"].into_iter().filter(|name| fields.has(name)) {
                input type="hidden" name=(name) value=(fields.get(name));
            }
            .query {
                label.field {
                    input type="search" name="player" value=(fields.get("player")) maxlength="200"
                        placeholder=(label("player")) aria-label=(label("player"));
                }
                button.button { (icon("search")) span { (label("search")) } }
                @if !fields.has("sfen") {
                    a #by-position .button href=(fields.with("sfen", "startpos").address("/library")) {
                        (icon("setup")) span { (label("by-position")) }
                    }
                }
            }
            details open[FINER.iter().any(|name| fields.has(name))] {
                summary { (label("filters")) }
                .filters {
                    @for name in ["since", "until"] { (field(&label(name), date(name))) }
                    (select("result", &Verdict::ALL.map(Verdict::name)))
                    (select("source", &Source::ALL.map(Source::name)))
                    (sorted("opening", &OPENINGS, opening_words))
                    (sorted("castle", &CASTLES, castle_words))
                    (select("order", &["date"]))
                }
            }
        }
    }
}

fn welcome(lang: Lang) -> Markup {
    html! {
        section.nothing {
            (icon("library"))
            h2 { (t!(lang, "library-welcome")) }
            p { (t!(lang, "library-welcome-lead")) }
            .row {
                a.button href="/" { (t!(lang, "nav-play")) }
                button.button.primary data-import { (t!(lang, "library-import")) }
            }
        }
    }
}

fn footer(lang: Lang, fields: &Fields, pages: Markup) -> Markup {
    html! {
        footer {
            (pages)
            @if fields.has("bin") {
                a href="/library" { (t!(lang, "library-back")) }
            } @else {
                a #bin href="/library?bin=1" { (icon("remove")) (t!(lang, "library-bin")) }
            }
        }
    }
}

fn import_dialog(lang: Lang) -> Markup {
    let text = |name: &str| t!(lang, &format!("library-{name}"));
    html! {
        dialog #import aria-labelledby="import-title" {
            form.stack method="dialog" {
                h2 #import-title { (text("import-title")) }
                #import-choose .stack {
                    .drop {
                        p { (text("drop")) }
                        .row {
                            label.button { (text("choose-files")) input #files .unseen type="file" multiple; }
                            label.button { (text("choose-folder")) input #folder .unseen type="file" webkitdirectory; }
                        }
                        p.note { (text("formats")) }
                    }
                    (field(&text("paste"), html! {
                        textarea #pasted rows="5" spellcheck="false" data-name=(text("pasted")) {}
                    }))
                }
                progress #import-progress aria-labelledby="import-title" hidden {}
                p #import-tally role="status" {}
                ul #import-problems .problem tabindex="0" aria-label=(text("problems")) hidden {}
                ul #import-remarks .note tabindex="0" aria-label=(text("remarks")) hidden {}
                .row {
                    button.button { (text("close")) }
                    button #import-text .button.primary type="button" { (text("import")) }
                    a #import-open .button.primary hidden { (text("open")) }
                }
            }
        }
    }
}
