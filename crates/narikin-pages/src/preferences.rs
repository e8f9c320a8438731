//! Language, theme, piece set, notation and sound.
//!
//! A person's are stored with their other things, and a guest's are cookies. The first person has
//! both, and the cookies win, since before there were people they were all that was kept.

use std::collections::BTreeMap;

use axum::http::header::{ACCEPT_LANGUAGE, COOKIE, HeaderName, SET_COOKIE};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use maud::{Markup, html};
use narikin_app::locale::Lang;
use narikin_app::people::{self, Person, PersonId};
use narikin_core::{Color, Piece, PieceKind};
use narikin_kifu::{Notation, PieceSet};
use serde::Deserialize;

use crate::error::Error;
use crate::widgets::{self, choice};

/// What a person's choices are remembered under.
const KEY: &str = "preferences";

const THEMES: [&str; 3] = ["auto", "light", "dark"];
/// Each with the way it writes the same move.
const NOTATIONS: [(Notation, &str); 3] =
    [(Notation::Western, "P-76"), (Notation::Hodges, "P-7f"), (Notation::Japanese, "７六歩")];
/// The longest that browsers allow: 400 days.
const COOKIE_SECONDS: u32 = 400 * 24 * 3600;

/// How pages are put to whoever asks.
#[derive(Clone, Debug)]
pub struct Preferences {
    pub lang: Lang,
    pub theme: &'static str,
    pub pieces: PieceSet,
    pub notation: Notation,
    /// Whether written moves show a piece's picture in place of its letter.
    pub figurines: bool,
    pub sound: bool,
    /// `None` for someone who is alone, who is not troubled with names.
    pub household: Option<Household>,
    pub club: ClubRole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClubRole {
    /// A guest, or someone on the static site.
    Outsider,
    /// At the computer, while the club is closed.
    MayHost,
    Host,
    Member,
}

/// Those who share the computer, and which of them is asking.
#[derive(Clone, Debug)]
pub struct Household {
    pub names: Vec<(PersonId, String)>,
    pub me: PersonId,
}

/// Names and values. Of two for one name, the later counts.
pub type Choices = Vec<(String, String)>;

fn list(headers: &HeaderMap, name: HeaderName, separator: char) -> impl Iterator<Item = &str> {
    let lines = headers.get_all(name).into_iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(move |line| line.split(separator))
}

/// Ours, without their prefix.
pub fn cookies(headers: &HeaderMap) -> Choices {
    let pairs = list(headers, COOKIE, ';');
    let pairs = pairs.filter_map(|pair| pair.trim().strip_prefix("narikin-")?.split_once('='));
    pairs.map(|(name, value)| (name.to_owned(), value.to_owned())).collect()
}

pub fn set_cookie(name: &str, value: &str) -> [(HeaderName, String); 1] {
    let terms = format!("Path=/; Max-Age={COOKIE_SECONDS}; SameSite=Lax; HttpOnly");
    [(SET_COOKIE, format!("narikin-{name}={value}; {terms}"))]
}

fn stored(person: &Person) -> Result<BTreeMap<String, String>, Error> {
    Ok(person.recall(KEY)?.unwrap_or_default())
}

/// What this person has chosen.
pub fn choices(person: &Person, cookies: Choices) -> Result<Choices, Error> {
    let cookies = cookies.into_iter().filter(|_| person.id == people::FIRST);
    Ok(stored(person)?.into_iter().chain(cookies).collect())
}

impl Preferences {
    /// What was chosen, over defaults that suit the language. Unless one was chosen, that is
    /// `asked_for`, else the browser's, else `last`.
    pub fn of(
        headers: &HeaderMap,
        choices: &[(String, String)],
        asked_for: Option<Lang>,
        last: Lang,
    ) -> Preferences {
        let chosen = choices.iter().rfind(|it| it.0 == "lang").and_then(|it| Lang::from_tag(&it.1));
        // Browsers list their languages best first.
        let of_browser = || list(headers, ACCEPT_LANGUAGE, ',').find_map(Lang::from_tag);
        let lang = chosen.or(asked_for).or_else(of_browser).unwrap_or(last);
        let pieces = if lang == Lang::Japanese { PieceSet::Kanji } else { PieceSet::Symbols };
        let notation = lang.notation();
        let mut preferences = Preferences {
            lang,
            theme: THEMES[0],
            pieces,
            notation,
            figurines: true,
            sound: true,
            household: None,
            club: ClubRole::Outsider,
        };
        choices.iter().for_each(|(name, value)| _ = preferences.set(name, value));
        Preferences { lang: lang.with_notation(preferences.notation), ..preferences }
    }

    /// `None` unless the value is one that we offer.
    fn set(&mut self, name: &str, value: &str) -> Option<()> {
        match name {
            "lang" => self.lang = Lang::ALL.into_iter().find(|lang| lang.tag() == value)?,
            "theme" => self.theme = THEMES.into_iter().find(|&theme| theme == value)?,
            "pieces" => self.pieces = *PieceSet::ALL.iter().find(|set| set.name() == value)?,
            "notation" => self.notation = NOTATIONS.iter().find(|it| it.0.name() == value)?.0,
            "figurines" => self.figurines = value.parse().ok()?,
            "sound" => self.sound = value.parse().ok()?,
            _ => return None,
        }
        Some(())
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
                @if self.notation != Notation::Japanese {
                    (group("figurines", html! {
                        (choice("figurines", "true", self.figurines, t!(lang, "figurines-on")))
                        (choice("figurines", "false", !self.figurines, t!(lang, "figurines-off")))
                    }))
                }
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
    match lang.tag() {
        "pt-BR" => "Português",
        "ja" => "日本語",
        _ => "English",
    }
}

#[derive(Deserialize)]
pub struct Choice {
    pub name: String,
    pub value: String,
}

impl Choice {
    /// Keeps it for a person or, with none, for a guest's browser.
    pub fn keep(self, now: &Preferences, person: Option<&Person>) -> Result<Response, Error> {
        let Choice { name, value } = self;
        let unknown = || Error::Refused(t!(now.lang, "error-bad-request"));
        now.clone().set(&name, &value).ok_or_else(unknown)?;
        let has_cookies = person.is_none_or(|person| person.id == people::FIRST);
        let cookie = has_cookies.then(|| set_cookie(&name, &value));
        if let Some(person) = person {
            let mut choices = stored(person)?;
            choices.insert(name, value);
            person.remember(KEY, &choices)?;
        }
        Ok((StatusCode::NO_CONTENT, cookie, ()).into_response())
    }
}
