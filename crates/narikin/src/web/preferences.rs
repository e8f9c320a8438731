//! Language, theme, piece set, notation and sound.
//!
//! They are cookies, so that each browser has its own, they outlive a change of port, and the
//! server can draw the first frame of a page correctly.

use std::convert::Infallible;

use axum::extract::FromRequestParts;
use axum::http::header::{ACCEPT_LANGUAGE, COOKIE, SET_COOKIE};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode};
use axum::response::IntoResponse;
use axum::routing::post;
use axum::{Json, Router};
use maud::{Markup, html};
use narikin_core::{Color, Piece, PieceKind};
use narikin_kifu::{Notation, PieceSet};
use serde::Deserialize;

use super::widgets::{self, choice};
use super::{App, Error};
use crate::locale::Lang;

const THEMES: [&str; 3] = ["auto", "light", "dark"];
/// Each with the way it writes the same move.
const NOTATIONS: [(Notation, &str); 3] =
    [(Notation::Western, "P-76"), (Notation::Hodges, "P-7f"), (Notation::Japanese, "７六歩")];
/// The longest that browsers allow: 400 days.
const COOKIE_SECONDS: u32 = 400 * 24 * 3600;

/// Any handler can take this as an argument.
#[derive(Clone, Copy, Debug)]
pub struct Preferences {
    pub lang: Lang,
    pub theme: &'static str,
    pub pieces: PieceSet,
    pub notation: Notation,
    pub sound: bool,
}

impl Preferences {
    /// What the cookies say, over defaults that suit the language.
    pub fn of(headers: &HeaderMap, asked_for: Option<Lang>) -> Preferences {
        let list = |name, separator| {
            let lines = headers.get_all(name).into_iter().filter_map(|line| line.to_str().ok());
            lines.flat_map(move |line| line.split(separator))
        };
        let cookies = || {
            list(COOKIE, ';')
                .filter_map(|pair| pair.trim().strip_prefix("narikin-")?.split_once('='))
        };
        let chosen =
            cookies().find(|cookie| cookie.0 == "lang").and_then(|it| Lang::from_tag(it.1));
        // Browsers list their languages best first.
        let of_browser = || list(ACCEPT_LANGUAGE, ',').find_map(Lang::from_tag);
        let lang = chosen.or(asked_for).or_else(of_browser).unwrap_or_else(Lang::of_system);
        let (pieces, notation) = match lang {
            Lang::Japanese => (PieceSet::Kanji, Notation::Japanese),
            _ => (PieceSet::Symbols, Notation::Western),
        };
        let defaults = Preferences { lang, theme: THEMES[0], pieces, notation, sound: true };
        cookies().fold(defaults, |so_far, (name, value)| so_far.with(name, value).unwrap_or(so_far))
    }

    /// `None` unless the value is one that we offer.
    fn with(mut self, name: &str, value: &str) -> Option<Preferences> {
        match name {
            "lang" => self.lang = Lang::ALL.into_iter().find(|lang| lang.tag() == value)?,
            "theme" => self.theme = THEMES.into_iter().find(|&theme| theme == value)?,
            "pieces" => self.pieces = *PieceSet::ALL.iter().find(|set| set.name() == value)?,
            "notation" => self.notation = NOTATIONS.iter().find(|it| it.0.name() == value)?.0,
            "sound" => self.sound = value.parse().ok()?,
            _ => return None,
        }
        Some(self)
    }

    /// All the switches. `app/preferences.js` works any that lie within a `data-preferences`.
    pub fn panel(&self) -> Markup {
        let lang = self.lang;
        let group =
            |name: &str, choices| widgets::choices(&t!(lang, &format!("prefer-{name}")), choices);
        html! {
            form.stack data-preferences autocomplete="off" {
                (group("lang", html! {
                    @for each in Lang::ALL {
                        (choice("lang", each.tag(), each == lang, html! {
                            span lang=(each.tag()) { (own_name(each)) }
                        }))
                    }
                }))
                (group("theme", html! {
                    @for theme in THEMES {
                        (choice("theme", theme, theme == self.theme, t!(lang, &format!("theme-{theme}"))))
                    }
                }))
                (group("pieces", self.piece_sets(true)))
                (group("notation", html! {
                    @for (notation, sample) in NOTATIONS {
                        (choice("notation", notation.name(), notation == self.notation, sample))
                    }
                }))
                (group("sound", html! {
                    (choice("sound", "true", self.sound, t!(lang, "sound-on")))
                    (choice("sound", "false", !self.sound, t!(lang, "sound-off")))
                }))
            }
        }
    }

    /// The small switch that stands beside a board.
    pub fn piece_switch(&self) -> Markup {
        html! {
            form.choices.piece-switch data-preferences autocomplete="off" role="radiogroup"
                aria-label=(t!(self.lang, "prefer-pieces")) { (self.piece_sets(false)) }
        }
    }

    fn piece_sets(&self, named: bool) -> Markup {
        let sample = Piece::new(Color::Black, PieceKind::Knight);
        html! {
            @for &set in PieceSet::ALL {
                @let name = t!(self.lang, &format!("pieces-{}", set.name()));
                (choice("pieces", set.name(), set == self.pieces, html! {
                    img.piece src=(widgets::piece_url(set, sample)) alt="" title=(name);
                    small.unseen[!named] { (name) }
                }))
            }
        }
    }
}

/// The same in every catalogue, so that anyone can find their own.
fn own_name(lang: Lang) -> &'static str {
    match lang {
        Lang::Portuguese => "Português",
        Lang::English => "English",
        Lang::Japanese => "日本語",
    }
}

impl FromRequestParts<App> for Preferences {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Preferences, Infallible> {
        Ok(Preferences::of(&parts.headers, app.lang))
    }
}

pub fn routes() -> Router<App> {
    Router::new().route("/preferences", post(choose))
}

#[derive(Deserialize)]
pub struct Choice {
    name: String,
    value: String,
}

pub async fn choose(
    now: Preferences,
    Json(choice): Json<Choice>,
) -> Result<impl IntoResponse, Error> {
    let Choice { name, value } = choice;
    now.with(&name, &value).ok_or_else(|| Error::Refused(t!(now.lang, "error-bad-request")))?;
    let cookie =
        format!("narikin-{name}={value}; Path=/; Max-Age={COOKIE_SECONDS}; SameSite=Lax; HttpOnly");
    Ok((StatusCode::NO_CONTENT, [(SET_COOKIE, cookie)]))
}
