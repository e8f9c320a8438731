//! "My games": the report, the games behind each figure, and the reviews that feed it.

mod charts;
mod games;
mod page;

use axum::response::Redirect;
use axum::{Form, Json};
use narikin_app::library::{self, MOST_ALIASES};
use narikin_app::my_games::Standing;
use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::roles::Me;
use crate::routes::Routes;

pub fn routes() -> Routes {
    Routes::default()
        .get("/report", page::page)
        .get("/report/games", games::page)
        .get("/report/progress", progress)
        .post("/report/names", set_names)
        .post("/report/reviews", switch)
}

#[derive(Deserialize)]
struct Names {
    names: String,
}

async fn set_names(me: Me, Form(Names { names }): Form<Names>) -> Result<Redirect, Error> {
    if !library::set_aliases(&me, &names)? {
        return Err(Error::Refused(t!(me.lang(), "report-bad-names", limit = MOST_ALIASES)));
    }
    if !library::aliases(&me)?.is_empty() {
        me.backlog.switch(true)?;
    }
    Ok(Redirect::to("/report"))
}

#[derive(Deserialize)]
struct Switch {
    on: bool,
}

async fn switch(me: Me, Form(Switch { on }): Form<Switch>) -> Result<Redirect, Error> {
    me.backlog.switch(on)?;
    Ok(Redirect::to("/report"))
}

/// How far the reviews have come, as `assets/report/report.js` shows it.
#[derive(Serialize)]
struct Progress {
    reviewed: usize,
    running: bool,
    share: f64,
    words: String,
}

impl Progress {
    fn of(me: &Me, standing: &Standing) -> Progress {
        let &Standing { reviewed, games, is_running: running, share, .. } = standing;
        Progress {
            reviewed,
            running,
            share: ((reviewed as f64 + share) / games.max(1) as f64).min(1.0),
            words: t!(me.lang(), "report-progress", reviewed = reviewed, games = games),
        }
    }
}

async fn progress(me: Me) -> Result<Json<Progress>, Error> {
    Ok(Json(Progress::of(&me, &me.backlog.standing(me.lang()).await?)))
}
