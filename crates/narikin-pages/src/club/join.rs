//! Where the QR code leads: a phone gives a name, and gets a pass.

use axum::Form;
use axum::extract::{FromRequestParts, Path};
use axum::http::StatusCode;
use axum::http::header::REFRESH;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Redirect, Response};
use maud::{Markup, html};
use narikin_app::club::{Club, Meeting, Pass};
use narikin_app::people::LONGEST_NAME;
use serde::Deserialize;

use crate::error::Error;
use crate::preferences::{Preferences, set_cookie};
use crate::roles::{self, Origin, PASS_COOKIE, Pages, Role};
use crate::shell::Page;
use crate::widgets::field;

/// How often a phone that waits for the host asks again, in seconds.
const ASK_AGAIN: &str = "3";

/// Someone who has this meeting's QR code.
pub struct Newcomer {
    club: Club,
    meeting: Meeting,
    preferences: Preferences,
    pass: Option<String>,
    is_host: bool,
}

impl Role for Newcomer {}

impl FromRequestParts<Pages> for Newcomer {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, pages: &Pages) -> Result<Newcomer, Error> {
        let token =
            Path::<String>::from_request_parts(parts, pages).await.map_err(|_| Error::Forbidden)?;
        let club = pages.app.club.clone();
        let meeting = club.meeting()?.filter(|it| it.token == token.0).ok_or(Error::Forbidden)?;
        let (preferences, is_host) =
            (pages.guest_preferences(parts), Origin::of(parts) == Origin::Local);
        Ok(Newcomer { club, meeting, preferences, pass: roles::pass_of(parts), is_host })
    }
}

impl Newcomer {
    fn page(&self, content: Markup) -> Markup {
        let title = t!(self.preferences.lang, "club-welcome");
        let main = html! { main.club.arrival { .column { h1 { (title) } (content) } } };
        Page::new(title).for_guest(None).assets(&["club/club.css"]).render(&self.preferences, main)
    }

    fn form(&self, name: &str, problem: Option<String>) -> Markup {
        let lang = self.preferences.lang;
        self.page(html! {
            form.card.stack method="post" {
                (field(&t!(lang, "people-your-name"), html! {
                    input name="name" value=(name) maxlength=(LONGEST_NAME) required autofocus autocapitalize="words";
                }))
                p.note { (t!(lang, "club-name-note")) }
                @if let Some(problem) = problem { p.problem role="alert" { (problem) } }
                button.button.primary.large { (t!(lang, "club-enter")) }
            }
        })
    }

    /// Where to go instead of giving a name.
    fn known(&self) -> Result<Option<Response>, Error> {
        let pass = self.pass.as_deref().map(|token| self.club.pass(token)).transpose()?.flatten();
        Ok(match pass {
            Some(Pass::Claim(claim)) if !self.is_host => {
                let lang = self.preferences.lang;
                let page = self.page(html! {
                    .card.stack {
                        p { (t!(lang, "club-wait", name = claim.name)) }
                        strong.number { (claim.number) }
                        p.note { (t!(lang, "club-wait-note")) }
                    }
                });
                Some(([(REFRESH, ASK_AGAIN)], page).into_response())
            }
            None if !self.is_host => None,
            _ => Some(Redirect::to("/club").into_response()),
        })
    }
}

pub async fn page(newcomer: Newcomer) -> Result<Response, Error> {
    let lang = newcomer.preferences.lang;
    Ok(newcomer.known()?.unwrap_or_else(|| match newcomer.meeting.admits {
        true => newcomer.form("", None).into_response(),
        false => {
            let page = newcomer.page(html! { p.card { (t!(lang, "club-door-is-closed")) } });
            ([(REFRESH, ASK_AGAIN)], page).into_response()
        }
    }))
}

#[derive(Deserialize)]
pub struct Name {
    name: String,
}

pub async fn join(newcomer: Newcomer, Form(Name { name }): Form<Name>) -> Result<Response, Error> {
    if let Some(response) = newcomer.known()? {
        return Ok(response);
    }
    match newcomer.club.join(&name) {
        Ok(pass) => {
            let back = Redirect::to(&format!("/club/join/{}", newcomer.meeting.token));
            Ok((set_cookie(PASS_COOKIE, &pass), back).into_response())
        }
        Err(error) => {
            let problem = error.words(newcomer.preferences.lang).ok_or(error)?;
            Ok((StatusCode::UNPROCESSABLE_ENTITY, newcomer.form(&name, Some(problem)))
                .into_response())
        }
    }
}
