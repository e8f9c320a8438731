//! The home page: a returning player's plan, a new game in one click, and the games left unfinished.

mod form;
mod plan;

use axum::Form;
use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use maud::{Markup, html};
use narikin_core::Handicap;
use narikin_kifu::Diagram;

use crate::error::Error;
use crate::preferences::Preferences;
use crate::roles::Me;
use crate::routes::Routes;
use crate::shell::{Page, Section};
use crate::widgets;
use narikin_app::locale::Lang;
use narikin_app::table::{Opponent, Options, Seat, Seating, Table};
use narikin_app::{engines, library};

pub const LAST_OPTIONS: &str = "new-game";
/// Room for a club's evening.
const GAMES_SHOWN: usize = 60;

pub fn routes() -> Routes {
    Routes::default()
        .get("/", home)
        .post("/games", start)
        .get("/handicaps/{name}", handicap_picture)
}

async fn home(me: Me) -> Result<Markup, Error> {
    let preferences = &me.preferences;
    let mut options: Options = me.recall(LAST_OPTIONS)?.unwrap_or_default();
    // One click must start a game, even if the last opponent is no longer to be had.
    if seating(&me, &options, preferences.lang).is_err() {
        options.opponent = Opponent::Computer;
    }
    page(&me, preferences, &options, None)
}

async fn start(me: Me, Form(options): Form<Options>) -> Result<Response, Error> {
    let preferences = &me.preferences;
    match seating(&me, &options, preferences.lang) {
        Ok(seating) => {
            let id = me.tables.create(&seating)?.id;
            me.remember(LAST_OPTIONS, &Options { sfen: String::new(), ..options })?;
            let toss = seating.toss.map(|pawns| format!("toss={pawns}"));
            let invite = seating.seats.contains(&Seat::Guest).then(|| "invite=true".to_owned());
            let query = Vec::from_iter(toss.into_iter().chain(invite)).join("&");
            let path = format!("/games/{id}?{query}");
            Ok(Redirect::to(path.trim_end_matches('?')).into_response())
        }
        Err(problem) => {
            let again = page(&me, preferences, &options, Some(problem))?;
            Ok((StatusCode::UNPROCESSABLE_ENTITY, again).into_response())
        }
    }
}

/// The form names an engine, never a program, and only a registered one is seated.
fn seating(me: &Me, options: &Options, lang: Lang) -> Result<Seating, String> {
    let mut options = options.clone();
    match options.opponent {
        Opponent::Network if me.lan.is_none() => return Err(t!(lang, "lan-off")),
        Opponent::Engine => {
            let found = engines::find(me, &options.engine);
            options.engine = found.map_err(|error| error.words(lang))?.name;
        }
        _ => {}
    }
    options.seating().map_err(|error| error.words(lang))
}

async fn handicap_picture(
    Me { preferences, .. }: Me,
    Path(name): Path<String>,
) -> Result<impl IntoResponse, Error> {
    let handicap = Handicap::ALL.iter().find(|it| it.name() == name).ok_or(Error::NotFound)?;
    let diagram = Diagram::new(&handicap.position().to_setup());
    Ok(widgets::picture(&diagram.piece_set(preferences.pieces)))
}

fn page(
    me: &Me,
    preferences: &Preferences,
    options: &Options,
    problem: Option<String>,
) -> Result<Markup, Error> {
    let lang = preferences.lang;
    let unfinished = library::unfinished(&me.tables, GAMES_SHOWN)?;
    let (engines, plan) = (engines::names(me)?, plan::plan(me, options)?);
    let main = html! {
        main.home.returning[!unfinished.is_empty()].planned[plan.is_some()] {
            section.welcome {
                @if let Some(plan) = plan { (plan) }
                @else {
                    h1 { (t!(lang, "home-heading")) }
                    p.lead { (t!(lang, "home-lead")) }
                    a #first-lesson .next-step href="/learn/next" {
                        (plan::step("learn", &t!(lang, "home-learn"), &t!(lang, "home-learn-note")))
                    }
                }
            }
            .picture { img #preview .board-picture alt=""; }
            (form::form(lang, options, &engines, me.wifi(), problem))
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
