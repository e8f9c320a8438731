//! Who is asking about which game: the host by its number, or a guest by an invitation.

use axum::extract::{FromRequestParts, RawPathParams};
use axum::http::request::Parts;

use crate::table::{GameId, Invitation, Role};
use crate::web::preferences::Preferences;
use crate::web::{App, Error};

/// A handler that takes this acts on no other game, and in no other seat.
pub struct Viewer {
    pub id: GameId,
    pub role: Role,
    /// Of the game's page, under which lie all its requests.
    pub path: String,
    pub preferences: Preferences,
}

pub fn join_path(invitation: &Invitation) -> String {
    format!("/join/{}", invitation.token)
}

impl FromRequestParts<App> for Viewer {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Viewer, Error> {
        let Ok(preferences) = Preferences::from_request_parts(parts, app).await;
        let params = RawPathParams::from_request_parts(parts, app).await;
        match params.map_err(|_| Error::NotFound)?.iter().next() {
            Some(("id", id)) => {
                let id = id.parse().map_err(|_| Error::NotFound)?;
                Ok(Viewer { id, role: Role::Host, path: format!("/games/{id}"), preferences })
            }
            Some(("token", token)) => {
                let token = token.to_owned();
                let found = app.blocking(move |app| app.tables.invitation(&token)).await?;
                let found = found.ok_or(Error::Forbidden)?;
                Ok(Viewer {
                    id: found.game,
                    role: found.role,
                    path: join_path(&found),
                    preferences,
                })
            }
            _ => Err(Error::NotFound),
        }
    }
}
