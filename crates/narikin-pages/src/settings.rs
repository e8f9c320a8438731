//! Changing a preference.

use axum::Json;
use axum::response::Response;

use crate::error::Error;
use crate::preferences::Choice;
use crate::roles::Me;
use crate::routes::Routes;

pub fn routes() -> Routes {
    Routes::default().post("/preferences", choose)
}

async fn choose(me: Me, Json(choice): Json<Choice>) -> Result<Response, Error> {
    choice.keep(&me.preferences, Some(&me))
}
