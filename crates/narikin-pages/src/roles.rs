//! Who is asking. A handler's first argument is a role, which refuses anyone else and holds all
//! that the handler can reach.

use std::io;
use std::net::SocketAddrV4;
use std::ops::Deref;
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use narikin_app::App;
use narikin_app::backups::Backups;
use narikin_app::club::{Club, Pass};
use narikin_app::coach::Reviews;
use narikin_app::drills::{Key, Stage};
use narikin_app::locale::Lang;
use narikin_app::my_games::Backlog;
use narikin_app::people::{People, Person};
use narikin_app::table::Tables;
use narikin_core::Move;
use serde::Serialize;

use crate::error::Error;
use crate::preferences::{self, ClubRole, Household, Preferences};

/// The cookie that holds a member's pass.
pub const PASS_COOKIE: &str = "member";

/// Whether and where guests can reach this computer.
pub trait Wifi: Send + Sync {
    /// Whether guests are let in.
    fn is_on(&self) -> bool;
    /// Turning it off also ends the guests' connections.
    fn switch(&self, on: bool) -> io::Result<()>;
    /// The likeliest first.
    fn addresses(&self) -> Vec<SocketAddrV4>;
}

pub type Lan = Arc<dyn Wifi>;

/// What the pages are given by whoever hosts them.
#[derive(Clone)]
pub struct Pages {
    /// Only roles may take it.
    pub app: App,
    /// The language for anyone who has not chosen one, instead of their browser's.
    pub asked_lang: Option<Lang>,
    /// The language for anyone whose browser asks for none of ours.
    pub last_lang: Lang,
    /// `None` if guests can never come.
    pub lan: Option<Lan>,
}

/// Where a request comes from. The host tells that from the connection, never from the request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The device that holds the data.
    Local,
    /// Another device on the network.
    Guest,
}

impl Origin {
    pub(crate) fn of(parts: &Parts) -> Origin {
        parts.extensions.get().copied().unwrap_or(Origin::Guest)
    }
}

pub trait Role: 'static {}

/// Guests too. It reaches nothing that is stored.
pub struct Anyone;

/// The person chosen in this browser, who reaches their own things; or a member of the club, while
/// they have no game of the club to play, so that nothing can help them in it.
pub struct Me {
    pub preferences: Preferences,
    pub tables: Tables,
    pub reviews: Reviews,
    pub backlog: Backlog,
    /// `None` unless this person can invite guests now.
    pub lan: Option<Lan>,
    club: Club,
    pass: Option<String>,
}

/// A member of the club on their own phone, even while they play.
pub struct Member {
    pub person: Person,
    pub preferences: Preferences,
    pub club: Club,
    pass: String,
}

/// Whoever sits at the device that holds the data, and so may act for everyone.
pub struct Owner {
    pub me: Me,
    pub people: People,
    pub backups: Backups,
}

impl Role for Owner {}
impl Role for Anyone {}
impl Role for Me {}
impl Role for Member {}

impl Me {
    pub fn lang(&self) -> Lang {
        self.preferences.lang
    }

    /// Whether Wi-Fi play is on; `None` for someone who could not turn it on.
    pub fn wifi(&self) -> Option<bool> {
        matches!(self.preferences.club, ClubRole::MayHost | ClubRole::Host)
            .then_some(self.lan.is_some())
    }

    /// For a response that goes on: `false` once a member's pass has stopped counting.
    pub fn is_still_welcome(&self) -> Result<bool, Error> {
        self.pass.as_ref().map_or(Ok(true), |pass| Ok(self.club.pass(pass)?.is_some()))
    }

    /// Lets the club's host see how a member's try at a drill went.
    pub fn report_try(&self, key: &Key, stage: Stage, mv: Option<Move>) -> Result<(), Error> {
        Ok(self.pass.as_ref().map_or(Ok(()), |_| self.club.observe(self.id, key, stage, mv))?)
    }

    /// Gives the club's projector the study board as the host now sees it.
    pub fn offer_to_project(&self, view: &impl Serialize) {
        if self.preferences.club == ClubRole::Host {
            self.club.set_study_board(serde_json::json!(view));
        }
    }
}

impl Member {
    pub fn is_still_welcome(&self) -> Result<bool, Error> {
        Ok(self.club.pass(&self.pass)?.is_some())
    }
}

/// The cookie by which a phone says that it is a member's.
pub fn pass_of(parts: &Parts) -> Option<String> {
    let cookies = preferences::cookies(&parts.headers).into_iter();
    cookies
        .filter(|_| Origin::of(parts) == Origin::Guest)
        .find(|it| it.0 == PASS_COOKIE)
        .map(|it| it.1)
}

impl Deref for Me {
    type Target = Person;

    fn deref(&self) -> &Person {
        self.tables.person()
    }
}

impl Pages {
    /// What suits a request that is no one's.
    pub(crate) fn guest_preferences(&self, parts: &Parts) -> Preferences {
        let cookies = preferences::cookies(&parts.headers);
        Preferences::of(&parts.headers, &cookies, self.asked_lang, self.last_lang)
    }

    fn preferences(&self, parts: &Parts, person: &Person) -> Result<Preferences, Error> {
        let choices = preferences::choices(person, preferences::cookies(&parts.headers))?;
        Ok(Preferences::of(&parts.headers, &choices, self.asked_lang, self.last_lang))
    }

    /// Whom this browser has chosen.
    fn at_the_computer(&self, parts: &Parts) -> Result<(Person, Preferences), Error> {
        let (people, cookies) = (&self.app.people, preferences::cookies(&parts.headers));
        let chosen = cookies.iter().find(|it| it.0 == "person").and_then(|it| it.1.parse().ok());
        let chosen = chosen.map(|id| people.find(id)).transpose()?.flatten();
        let (person, household) = (chosen.map_or_else(|| people.usual(), Ok)?, people.household()?);
        let mut preferences = self.preferences(parts, &person)?;
        let everyone = household.iter().chain(person.is_member.then_some(&person));
        let names = Vec::from_iter(everyone.map(|it| (it.id, it.name_in(preferences.lang))));
        preferences.household = (names.len() > 1).then_some(Household { names, me: person.id });
        preferences.club = match &self.lan {
            None => ClubRole::Outsider,
            Some(_) => self.app.club.meeting()?.map_or(ClubRole::MayHost, |_| ClubRole::Host),
        };
        Ok((person, preferences))
    }
}

impl FromRequestParts<Pages> for Anyone {
    type Rejection = Error;

    async fn from_request_parts(_: &mut Parts, _: &Pages) -> Result<Anyone, Error> {
        Ok(Anyone)
    }
}

impl FromRequestParts<Pages> for Member {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, pages: &Pages) -> Result<Member, Error> {
        let (pass, club) = (pass_of(parts).ok_or(Error::Forbidden)?, pages.app.club.clone());
        let Some(Pass::Member(person)) = club.pass(&pass)? else { return Err(Error::Forbidden) };
        let preferences =
            Preferences { club: ClubRole::Member, ..pages.preferences(parts, &person)? };
        Ok(Member { person, preferences, club, pass })
    }
}

impl FromRequestParts<Pages> for Me {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, pages: &Pages) -> Result<Me, Error> {
        let app = &pages.app;
        let (person, preferences, pass) = if Origin::of(parts) == Origin::Local {
            let (person, preferences) = pages.at_the_computer(parts)?;
            (person, preferences, None)
        } else {
            let member = Member::from_request_parts(parts, pages).await?;
            if let Some(seat) = app.club.seat_of(member.person.id)? {
                return Err(Error::AtBoard(format!("/join/{seat}")));
            }
            (member.person, member.preferences, Some(member.pass))
        };
        let (tables, reviews) = (app.tables(&person), app.reviews(&person));
        let lan = pages.lan.clone().filter(|lan| pass.is_none() && lan.is_on());
        let backlog = app.backlog(&person);
        Ok(Me { preferences, tables, reviews, backlog, lan, club: app.club.clone(), pass })
    }
}

impl FromRequestParts<Pages> for Owner {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, pages: &Pages) -> Result<Owner, Error> {
        if Origin::of(parts) != Origin::Local {
            return Err(Error::Forbidden);
        }
        let me = Me::from_request_parts(parts, pages).await?;
        Ok(Owner { me, people: pages.app.people.clone(), backups: pages.app.backups() })
    }
}
