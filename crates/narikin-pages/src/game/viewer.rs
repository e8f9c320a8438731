//! Who is asking about which game: the host by its number, or a guest by an invitation.

use axum::extract::{FromRequestParts, RawPathParams};
use axum::http::request::Parts;

use crate::error::Error;
use crate::preferences::Preferences;
use crate::roles::{self, Lan, Me, Member, Pages};
use narikin_app::people::Person;
use narikin_app::table::{GameId, Invitation, Role, Tables};

/// A handler that takes this acts on no other game, and in no other seat.
pub struct Viewer {
    pub id: GameId,
    pub role: Role,
    /// Of the game's page, under which lie all its requests.
    pub path: String,
    pub preferences: Preferences,
    /// Those of whoever made the game. They are kept from other features, which a guest may not use.
    pub(super) tables: Tables,
    pub(super) lan: Option<Lan>,
    /// The guest, if they are a member of the club.
    pub(super) member: Option<Person>,
}

impl roles::Role for Viewer {}

pub fn join_path(invitation: &Invitation) -> String {
    format!("/join/{}", invitation.token)
}

impl FromRequestParts<Pages> for Viewer {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, pages: &Pages) -> Result<Viewer, Error> {
        let params = RawPathParams::from_request_parts(parts, pages).await;
        let params = params.map_err(|_| Error::NotFound)?;
        let (name, value) = params.iter().next().ok_or(Error::NotFound)?;
        if name == "token" {
            let (found, tables) = pages.app.invitation(value)?.ok_or(Error::Forbidden)?;
            let (member, preferences) = match Member::from_request_parts(parts, pages).await {
                Ok(member) => (Some(member.person), member.preferences),
                Err(_) => (None, pages.guest_preferences(parts)),
            };
            let path = join_path(&found);
            return Ok(Viewer {
                id: found.game,
                role: found.role,
                path,
                preferences,
                tables,
                lan: None,
                member,
            });
        }
        let Me { preferences, tables, lan, .. } = Me::from_request_parts(parts, pages).await?;
        let id = value.parse().map_err(|_| Error::NotFound)?;
        Ok(Viewer {
            id,
            role: Role::Host,
            path: format!("/games/{id}"),
            preferences,
            tables,
            lan,
            member: None,
        })
    }
}
