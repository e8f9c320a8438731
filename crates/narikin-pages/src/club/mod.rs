//! Club night: the host's desk, each member's page, and what the projector shows.
//!
//! These pages are drawn here and sent again whenever they change. `assets/club/club.js` puts the
//! new markup in place, and posts what their buttons and forms ask for.

mod actions;
mod calls;
mod desk;
mod export;
mod join;
mod lobby;
mod parts;
mod projector;
mod sheets;
mod tasks;
mod tournament;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::response::Response;
use futures::{StreamExt, future};
use maud::{Markup, html};
use narikin_app::club::{Club, News};
use serde_json::{Value, json};

use crate::error::Error;
use crate::roles::{Lan, Me, Origin, Pages, Role};
use crate::routes::Routes;
use crate::shell::{Page, Section};
use crate::stream;
use crate::widgets::confirmation;

/// Ample for a name, or a move and those before it.
const GUEST_BODY_LIMIT: usize = 1024;

pub fn routes() -> Routes {
    Routes::default()
        .get("/club/join/{token}", join::page)
        .post("/club/join/{token}", join::join)
        .post("/club/challenges", actions::challenge)
        .post("/club/tasks/{id}/{number}", tasks::act)
        .body_limit(GUEST_BODY_LIMIT)
        .get("/club", page)
        .get("/club/live", live)
        .get("/club/calls/live", calls::live)
        .get("/club/review", lobby::review)
        .get("/club/tasks/{id}", tasks::page)
        .get("/club/projector", projector::page)
        .get("/club/projector/live", projector::live)
        .post("/club/actions", actions::act)
        .get("/club/worksheets", sheets::page)
        .get("/club/wall", projector::wall)
        .get("/club/wall/live", projector::live_wall)
        .get("/club/boards/{id}", projector::board)
        .get("/club/tournaments/{id}", tournament::page)
        .get("/club/tournaments/{id}/standings", export::standings)
        .get("/club/tournaments/{id}/games", export::games)
}

/// The host, or a member who has no game to play.
pub struct Clubgoer {
    me: Me,
    club: Club,
    /// `None` for a member.
    lan: Option<Lan>,
}

/// Whoever sits at the computer that can hold a club.
pub struct Host(Clubgoer, Lan);

impl Role for Clubgoer {}
impl Role for Host {}

impl FromRequestParts<Pages> for Clubgoer {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, pages: &Pages) -> Result<Clubgoer, Error> {
        let me = Me::from_request_parts(parts, pages).await?;
        let lan = Some(pages.lan.clone().ok_or(Error::NotFound)?);
        let lan = lan.filter(|_| Origin::of(parts) == Origin::Local);
        Ok(Clubgoer { me, club: pages.app.club.clone(), lan })
    }
}

impl FromRequestParts<Pages> for Host {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, pages: &Pages) -> Result<Host, Error> {
        let asker = Clubgoer::from_request_parts(parts, pages).await?;
        asker.lan.clone().map(|lan| Host(asker, lan)).ok_or(Error::Forbidden)
    }
}

impl Clubgoer {
    fn content(&self) -> Result<Markup, Error> {
        match &self.lan {
            Some(lan) => desk::desk(&self.me, &self.club, lan),
            None => lobby::lobby(&self.me, &self.club),
        }
    }

    /// What `message` makes now, and again after each piece of news that changes it. It ends for a
    /// member who is one no longer.
    fn live(
        self,
        kinds: &'static [News],
        mut message: impl FnMut(&Clubgoer) -> Result<Value, Error> + Send + 'static,
    ) -> Response {
        let messages = self.club.news(kinds).map(move |()| match self.me.is_still_welcome()? {
            true => message(&self),
            false => Err(Error::Forbidden),
        });
        changes(messages)
    }
}

/// Sends each message that differs from the one before, up to the first failure.
fn changes(
    messages: impl futures::Stream<Item = Result<Value, Error>> + Send + 'static,
) -> Response {
    let messages = messages.scan(None, |last, message| {
        let new =
            message.ok().map(|it| (last.replace(it.clone()).as_ref() != Some(&it)).then_some(it));
        future::ready(new)
    });
    stream::live(messages.filter_map(future::ready))
}

/// A page whose `content` is kept up to date from `live`, if that is given.
fn live_page(me: &Me, title: String, class: &str, live: Option<&str>, content: Markup) -> Markup {
    let lang = me.lang();
    let main = html! {
        main #club .club.(class) data-live=[live] data-parts { (content) }
        (confirmation("club-question", "", &t!(lang, "club-yes"), &t!(lang, "library-cancel")))
    };
    let page = Page::new(title).section(Section::CLUB).assets(&["club/club.css", "club/club.js"]);
    page.render(&me.preferences, main)
}

async fn page(asker: Clubgoer) -> Result<Markup, Error> {
    let (me, class) = (&asker.me, if asker.lan.is_some() { "desk" } else { "lobby" });
    Ok(live_page(me, t!(me.lang(), "nav-club"), class, Some("/club/live"), asker.content()?))
}

async fn live(asker: Clubgoer) -> Response {
    let kinds: &[News] = match asker.lan {
        Some(_) => &[News::Programme, News::Activity, News::Projection],
        None => &[News::Programme],
    };
    asker.live(kinds, |asker| Ok(json!(asker.content()?.into_string())))
}
