//! The study board's page, which `assets/study/study.js` brings to life.

use axum::extract::{Path, Query};
use axum::response::{IntoResponse, Redirect, Response};
use maud::{Markup, html};
use narikin_core::{Color, Position, SfenError};
use narikin_kifu::NodeId;
use serde_json::json;

use super::play;
use super::view::View;
use crate::board_page::{self, BoardPage, flip};
use crate::error::Error;
use crate::library::download;
use crate::preferences::Preferences;
use crate::query::Fields;
use crate::roles::Me;
use crate::shell::{Page, Section};
use crate::widgets::{choice, confirmation, field, icon, icon_button, link_tool, tool};
use crate::{analysis, openings};
use narikin_app::analysis::MOST_LINES;
use narikin_app::library::{self, RecordId, Source};
use narikin_app::locale::Lang;
use narikin_app::study::{Names, Place, Study, reaching};
use narikin_app::{engines, repertoire};

/// A played game, by `game`; or a board that is not stored yet, from `sfen`.
pub async fn unsaved(me: Me, Query(fields): Query<Fields>) -> Result<Response, Error> {
    let preferences = &me.preferences;
    if fields.has("game") {
        let game = fields.get("game").parse().map_err(|_| Error::NotFound)?;
        let path = format!("/study/{}", library::follow(&me, game)?);
        return Ok(Redirect::to(&fields.with("game", "").address(&path)).into_response());
    }
    let sfen = if fields.has("sfen") { fields.get("sfen") } else { "startpos" };
    if let Err(SfenError::Impossible(_)) = sfen.parse::<Position>() {
        return Ok(Redirect::to(&fields.address("/study/edit")).into_response());
    }
    let place = Place { sfen: sfen.to_owned(), ..Place::default() };
    let study = place.open(&me, preferences.lang)?;
    let node = study.record.last();
    page(&me, preferences, &fields, &study, sfen, node).map(IntoResponse::into_response)
}

pub async fn stored(
    me: Me,
    Path(id): Path<RecordId>,
    Query(fields): Query<Fields>,
) -> Result<Markup, Error> {
    let preferences = &me.preferences;
    let mut stored = library::load(&me, id)?;
    // If its game cannot be followed, the record is still worth showing.
    if stored.summary.game.is_some_and(|game| library::follow(&me, game).is_ok()) {
        stored = library::load(&me, id)?;
    }
    page(&me, preferences, &fields, &stored.into(), "", NodeId::START)
}

/// Opens at `node`, `ply` or the position `at` of the address, if it has one of them.
fn page(
    me: &Me,
    preferences: &Preferences,
    fields: &Fields,
    study: &Study,
    sfen: &str,
    usual: NodeId,
) -> Result<Markup, Error> {
    let (lang, record) = (preferences.lang, &study.record);
    let usual = fields.position("at").and_then(|it| reaching(record, &it)).unwrap_or(usual);
    let asked = ["node", "ply"].into_iter().find(|name| fields.has(name));
    let (Ok(node) | Err(node)) =
        asked.map_or(Ok(usual), |name| Names::of(record).find(record, fields.get(name)));
    // Only a computer is named in a played game, so the player sat opposite.
    let played_white = study.summary.as_ref().is_some_and(|summary| {
        let named = summary.names.each_ref().map(|name| !name.is_empty());
        summary.source == Source::Played && named == [true, false]
    });
    let data = json!({
        "sfen": sfen,
        "near": if played_white { Color::White } else { Color::Black }.name(),
        "view": View::of(study, node, None, true, preferences),
    });
    me.offer_to_project(&data["view"]);
    let side =
        study.summary.as_ref().map(|it| repertoire::side_of(me, it.id)).transpose()?.flatten();
    let board = BoardPage {
        class: "study",
        heading: None,
        // The script writes the names, which can be edited.
        players: Some(Default::default()),
        panel: panel(lang, &engines::names(me)?, fields.has("explore")),
        dialogs: html! {
            (details_dialog(lang))
            (analysis::dialog(me)?)
            (openings::side_dialog(lang, side))
        (confirmation("remove-question", "", &t!(lang, "library-delete"), &t!(lang, "library-cancel")))
            (download::dialog(lang, diagram_links(lang)))
            (play::dialog(me, lang, record.rules().set)?)
        },
        assets: &[
            "library/shared.css",
            "race/race.css",
            "study/tools.css",
            "study/study.css",
            "study/study.js",
        ],
    };
    let page = Page::new(study.title(lang)).section(Section::STUDY).data(&data);
    Ok(board.render(page, preferences))
}

fn panel(lang: Lang, engines: &[String], explores: bool) -> Markup {
    let text = |name: &str| t!(lang, &format!("study-{name}"));

    html! {
        header.heading {
            div { h1 #title {} p #facts .note {} }
            (icon_button("step-back", &text("step-back")))
            (icon_button("step-on", &text("step-on")))
            button.tool #repertoire type="button" disabled aria-label=(t!(lang, "repertoire-use")) title=(t!(lang, "repertoire-use")) { (icon("learn")) }
            (icon_button("details", &text("details")))
        }
        section.card.engine aria-label=(text("engine")) {
            .switch {
                label { input #analyse type="checkbox" role="switch" autocomplete="off"; (text("engine")) }
                select #engine aria-label=(text("engine")) hidden[engines.is_empty()] {
                    option value="" { "Narikin" }
                    @for name in engines { option value=(name) { (name) } }
                }
                span #engine-status .note {}
                (icon_button("settings", &t!(lang, "analysis-title")))
            }
            ol #lines hidden { @for _ in 0..MOST_LINES { li { button { strong {} span {} } } } }
        }
        (board_page::record(lang, html! { #moves .outline data-empty=(text("no-moves")) {} }, html! {
            (icon_button("promote", &text("promote")))
            (icon_button("remove", &text("remove")))
        }, html! {}))
        #notice .card.notice hidden {
            p data-drawing=(text("drawing")) {}
            button #undo .button { (text("undo")) }
            button #erase .button { (text("erase")) }
        }
        (tabs(lang, if explores { "games" } else { "comment" }))
        .card.tools.doings {
            (flip(lang))
            (tool("draw", &text("draw")))
            (link_tool("setup", "setup", &text("setup")))
            (tool("play", &text("play")))
            (link_tool("review", "graph", &t!(lang, "game-review")))
            button.tool #share data-download="" { (icon("download")) span { (t!(lang, "library-download")) } }
        }
    }
}

fn tabs(lang: Lang, first: &str) -> Markup {
    let text = |name: &str| t!(lang, &format!("study-{name}"));
    html! {
        section.card.tabs {
            form #tabs .choices role="radiogroup" aria-label=(text("tabs")) autocomplete="off" {
                @for tab in ["comment", "games", "mate"] {
                    (choice("tab", tab, tab == first, text(&format!("tab-{tab}"))))
                }
            }
            #tab-comment .pane {
                p #remark {}
                #quoted data-title=(t!(lang, "analysis-quoted")) {}
                textarea #comment aria-label=(text("tab-comment")) placeholder=(text("comment")) autocomplete="off" {}
            }
            #tab-games .pane hidden {}
            #tab-mate .pane hidden {
                .row {
                    button #find-mate .button.primary { (text("find-mate")) }
                    button #report .button { (text("report")) }
                    button #stop .button hidden { (text("stop")) }
                }
                p #solving .note { (text("mate-note")) }
                button #elsewhere hidden { (text("elsewhere")) }
                #solution role="status" {}
                button #add-solution .button hidden { (text("add-solution")) }
                // Last, since it comes late and would move a button from under the pointer.
                #race .race hidden {}
            }
        }
    }
}

fn details_dialog(lang: Lang) -> Markup {
    let fields = [
        ("black", "side-black", "text"),
        ("white", "side-white", "text"),
        ("event", "study-event", "text"),
        ("date", "study-date", "date"),
    ];
    html! {
        dialog #details-dialog aria-labelledby="details-title" {
            form.stack method="dialog" autocomplete="off" {
                h2 #details-title { (t!(lang, "study-details")) }
                @for (name, key, kind) in fields {
                    (field(&t!(lang, key), html! { input type=(kind) name=(name); }))
                }
                .row {
                    button.button type="button" data-close { (t!(lang, "library-cancel")) }
                    button.button.primary value="yes" { (t!(lang, "study-save")) }
                }
            }
        }
    }
}

fn diagram_links(lang: Lang) -> Markup {
    html! {
        fieldset {
            legend { (t!(lang, "study-diagram")) }
            .row {
                a.button data-diagram="png" download { "PNG" }
                a.button data-diagram="svg" download { "SVG" }
                a #worksheet .button { (t!(lang, "worksheet-title")) }
            }
        }
        (field("SFEN", html! { input #sfen readonly; }))
        @for name in ["position", "game"] {
            .row.copied id={ (name) "-link" } {
                (field(&t!(lang, &format!("study-{name}-link")), html! { input readonly; }))
                button.button type="button" data-done=(t!(lang, "invite-copied")) { (t!(lang, "invite-copy")) }
            }
        }
    }
}
