//! The home page: a new game in one click, and the games left unfinished.

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Form, Router};
use maud::{Markup, html};
use narikin_core::{Handicap, RuleSet};
use narikin_engine::Level;
use narikin_kifu::Diagram;

use super::preferences::Preferences;
use super::shell::{Page, Section};
use super::widgets::{self, choice, choices, field, icon};
use super::{App, Error};
use crate::locale::{Lang, shogi};
use crate::table::{ClockKind, Opponent, Options, Side, Table};

const LAST_OPTIONS: &str = "new-game";
const GAMES_SHOWN: u32 = 24;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/", get(home))
        .route("/games", post(start))
        .route("/handicaps/{name}", get(handicap_picture))
}

async fn home(State(app): State<App>, preferences: Preferences) -> Result<Markup, Error> {
    app.blocking(move |app| {
        let options = app.store.recall(LAST_OPTIONS)?.unwrap_or_default();
        page(app, &preferences, &options, None)
    })
    .await
}

async fn start(
    State(app): State<App>,
    preferences: Preferences,
    Form(options): Form<Options>,
) -> Result<Response, Error> {
    app.blocking(move |app| match options.seating() {
        Ok(seating) => {
            let id = app.tables.create(&seating)?.id;
            app.store.remember(LAST_OPTIONS, &Options { sfen: String::new(), ..options })?;
            let toss = seating.toss.map(|pawns| format!("?toss={pawns}")).unwrap_or_default();
            Ok::<_, Error>(Redirect::to(&format!("/games/{id}{toss}")).into_response())
        }
        Err(error) => {
            let again = page(app, &preferences, &options, Some(error.words(preferences.lang)))?;
            Ok((StatusCode::UNPROCESSABLE_ENTITY, again).into_response())
        }
    })
    .await
}

async fn handicap_picture(
    preferences: Preferences,
    Path(name): Path<String>,
) -> Result<impl IntoResponse, Error> {
    let handicap = Handicap::ALL.iter().find(|it| it.name() == name).ok_or(Error::NotFound)?;
    let diagram = Diagram::new(&handicap.position().to_setup());
    Ok(widgets::picture(&diagram.piece_set(preferences.pieces)))
}

fn page(
    app: &App,
    preferences: &Preferences,
    options: &Options,
    problem: Option<String>,
) -> Result<Markup, Error> {
    let lang = preferences.lang;
    let unfinished = app.tables.unfinished(GAMES_SHOWN)?;
    let main = html! {
        main.home {
            section.welcome {
                h1 { (t!(lang, "home-heading")) }
                p { (t!(lang, "home-lead")) }
            }
            img #preview .board-picture alt="";
            (form(lang, options, problem))
            @if !unfinished.is_empty() {
                section.unfinished {
                    h2 { (t!(lang, "home-unfinished")) }
                    ul { @for table in &unfinished { li { (resumable(preferences, table)) } } }
                }
            }
        }
    };
    let page = Page::new(t!(lang, "home-title")).section(Section::PLAY);
    Ok(page.assets(&["home/home.css", "home/home.js"]).render(preferences, main))
}

fn resumable(preferences: &Preferences, table: &Table) -> Markup {
    let lang = preferences.lang;
    html! {
        a.card.game-card href={ "/games/" (table.id) } {
            img.board-picture src={ "/games/" (table.id) "/picture" } alt="" loading="lazy";
            div {
                strong { (table.title(lang, &table.humans())) }
                span { (t!(lang, "home-moves-played", count = table.times.len())) }
                span { (table.terms(lang)) }
            }
        }
    }
}

/// `home.css` hides whatever the other choices make meaningless.
fn form(lang: Lang, options: &Options, problem: Option<String>) -> Markup {
    let opponents = [(Opponent::Computer, "computer"), (Opponent::Friend, "friend")];
    let sides = [(Side::Black, "black"), (Side::Furigoma, "furigoma"), (Side::White, "white")];
    html! {
        form #new-game .card.stack method="post" action="/games" {
            (choices(&t!(lang, "new-opponent"), html! {
                @for (opponent, name) in opponents {
                    (choice("opponent", name, opponent == options.opponent, html! {
                        (icon(name)) (t!(lang, &format!("opponent-{name}")))
                    }))
                }
            }))
            .stack.against-computer {
                label.field.level {
                    span { (t!(lang, "new-level")) " " output #level-number { (options.level) } }
                    input type="range" name="level" min="1" max=(Level::MAX.number()) value=(options.level);
                    small aria-hidden="true" {
                        span { (t!(lang, "level-lowest")) } span { (t!(lang, "level-highest")) }
                    }
                }
                (choices(&t!(lang, "new-side"), html! {
                    @for (side, name) in sides {
                        (choice("side", name, side == options.side, html! {
                            span { (t!(lang, &format!("side-{name}"))) }
                            small { (t!(lang, &format!("side-{name}-note"))) }
                        }))
                    }
                }))
            }
            (more_options(lang, options))
            @if let Some(problem) = problem { p.problem role="alert" { (problem) } }
            button #start .button.primary.large { (t!(lang, "new-start")) }
        }
    }
}

/// Folded away, unless something in it would surprise the player.
fn more_options(lang: Lang, options: &Options) -> Markup {
    let plain = Options::default();
    let unusual = (options.clock, &options.handicap, &options.rules, options.points, &options.sfen)
        != (plain.clock, &plain.handicap, &plain.rules, plain.points, &plain.sfen);
    let clocks = [
        (ClockKind::None, "none"),
        (ClockKind::SuddenDeath, "sudden-death"),
        (ClockKind::Byoyomi, "byoyomi"),
        (ClockKind::Fischer, "fischer"),
    ];
    let number = |name, value: u32, range: std::ops::RangeInclusive<u32>| {
        field(
            &t!(lang, &format!("new-{name}")),
            html! {
                input type="number" name=(name) value=(value) min=(range.start()) max=(range.end()) required;
            },
        )
    };
    html! {
        details open[unusual] {
            summary { (t!(lang, "new-more")) }
            .stack {
                (choices(&t!(lang, "new-clock"), html! {
                    @for (clock, name) in clocks {
                        (choice("clock", name, clock == options.clock, t!(lang, &format!("clock-{name}"))))
                    }
                }))
                .row.times {
                    (number("minutes", options.minutes, Options::MINUTES))
                    (number("seconds", options.seconds, Options::SECONDS))
                }
                @for (_, name) in &clocks[1..] {
                    p.note data-when=(name) { (t!(lang, &format!("clock-{name}-note"))) }
                }
                (field(&t!(lang, "new-handicap"), html! {
                    select name="handicap" {
                        @for &handicap in Handicap::ALL {
                            option value=(handicap.name()) selected[handicap.name() == options.handicap] {
                                (shogi::handicap(lang, handicap))
                            }
                        }
                    }
                }))
                p.note data-when="handicap" { (t!(lang, "new-handicap-note")) }
                (choices(&t!(lang, "new-rules"), html! {
                    @for name in RuleSet::ALL.iter().map(|set| set.name()) {
                        (choice("rules", name, name == options.rules, t!(lang, &format!("rules-{name}"))))
                    }
                }))
                p.note data-when="king-capture" { (t!(lang, "rules-king-capture-note")) }
                (choices(&t!(lang, "new-points"), html! {
                    @for points in [27, 24] {
                        (choice("points", &points.to_string(), points == options.points,
                            t!(lang, &format!("points-{points}"))))
                    }
                }))
                (field(&t!(lang, "new-sfen"), html! {
                    input name="sfen" value=(options.sfen) maxlength="1000" autocomplete="off"
                        autocapitalize="off" spellcheck="false";
                }))
            }
        }
    }
}
