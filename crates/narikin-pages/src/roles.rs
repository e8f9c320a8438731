//! Who is asking. A handler's first argument is a role, which refuses anyone else and holds all
//! that the handler can reach.

use std::net::SocketAddrV4;
use std::ops::Deref;
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use narikin_app::App;
use narikin_app::backups::Backups;
use narikin_app::coach::Reviews;
use narikin_app::locale::Lang;
use narikin_app::people::{People, Person};
use narikin_app::table::Tables;

use crate::error::Error;
use crate::preferences::{self, Household, Preferences};

/// Where guests can reach this computer now, the likeliest first.
pub type Addresses = Arc<dyn Fn() -> Vec<SocketAddrV4> + Send + Sync>;

/// What the pages are given by whoever hosts them.
#[derive(Clone)]
pub struct Pages {
    /// Only roles may take it.
    pub app: App,
    /// The language for anyone who has not chosen one, instead of their browser's.
    pub asked_lang: Option<Lang>,
    /// The language for anyone whose browser asks for none of ours.
    pub last_lang: Lang,
    /// `None` if guests cannot come.
    pub lan: Option<Addresses>,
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

/// The person chosen in this browser, who reaches their own things.
pub struct Me {
    pub preferences: Preferences,
    pub tables: Tables,
    pub reviews: Reviews,
    pub lan: Option<Addresses>,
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

impl Me {
    pub fn lang(&self) -> Lang {
        self.preferences.lang
    }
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
}

impl FromRequestParts<Pages> for Anyone {
    type Rejection = Error;

    async fn from_request_parts(_: &mut Parts, _: &Pages) -> Result<Anyone, Error> {
        Ok(Anyone)
    }
}

impl FromRequestParts<Pages> for Me {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, pages: &Pages) -> Result<Me, Error> {
        if Origin::of(parts) != Origin::Local {
            return Err(Error::Forbidden);
        }
        let (app, everyone) = (&pages.app, pages.app.people.all()?);
        let cookies = preferences::cookies(&parts.headers);
        let chosen = cookies.iter().find(|it| it.0 == "person").and_then(|it| it.1.parse().ok());
        let find = |id| everyone.iter().find(|person| Some(person.id) == id);
        let person = find(chosen).or(find(app.people.preferred)).or(everyone.first());
        let person = person.ok_or(Error::NotFound)?;
        let choices = preferences::choices(person, cookies)?;
        let mut preferences =
            Preferences::of(&parts.headers, &choices, pages.asked_lang, pages.last_lang);
        preferences.household = (everyone.len() > 1).then(|| Household {
            names: everyone.iter().map(|it| (it.id, it.name_in(preferences.lang))).collect(),
            me: person.id,
        });
        let (tables, reviews) = (app.tables(person), app.reviews(person));
        Ok(Me { preferences, tables, reviews, lan: pages.lan.clone() })
    }
}

impl FromRequestParts<Pages> for Owner {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, pages: &Pages) -> Result<Owner, Error> {
        let me = Me::from_request_parts(parts, pages).await?;
        Ok(Owner { me, people: pages.app.people.clone(), backups: pages.app.backups() })
    }
}
