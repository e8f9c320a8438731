//! Who is asking about which game: the host by its number, or a guest by an invitation.

use axum::extract::{FromRequestParts, RawPathParams};
use axum::http::request::Parts;

use crate::error::Error;
use crate::preferences::Preferences;
use crate::roles::{self, Addresses, Me, Pages};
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
    pub(super) lan: Option<Addresses>,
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
            let (path, preferences) = (join_path(&found), pages.guest_preferences(parts));
            return Ok(Viewer {
                id: found.game,
                role: found.role,
                path,
                preferences,
                tables,
                lan: None,
            });
        }
        let Me { preferences, tables, lan, .. } = Me::from_request_parts(parts, pages).await?;
        let id = value.parse().map_err(|_| Error::NotFound)?;
        Ok(Viewer { id, role: Role::Host, path: format!("/games/{id}"), preferences, tables, lan })
    }
}
