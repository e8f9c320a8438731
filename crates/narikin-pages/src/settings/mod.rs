//! Settings: preferences, the people who share this computer, and backups.

mod page;

use std::io::Cursor;

use axum::Json;
use axum::body::{Body, Bytes};
use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use narikin_app::people::{NameError, PersonId};
use serde::Deserialize;
use serde_json::json;

use crate::error::Error;
use crate::library::download::attachment;
use crate::preferences::{Choice, set_cookie};
use crate::roles::{Me, Owner};
use crate::routes::Routes;
use crate::stream;

/// Some 200,000 games. The command takes a larger one.
const LARGEST_BACKUP: usize = 1 << 30;

pub fn routes() -> Routes {
    Routes::default()
        .post("/backup", restore)
        .body_limit(LARGEST_BACKUP)
        .get("/backup", back_up)
        .get("/settings", page::page)
        .post("/preferences", choose)
        .post("/people", add)
        .post("/people/{id}/choose", switch)
        .post("/people/{id}/name", rename)
        .post("/people/{id}/remove", remove)
}

async fn choose(me: Me, Json(choice): Json<Choice>) -> Result<Response, Error> {
    choice.keep(&me.preferences, Some(&me))
}

#[derive(Deserialize)]
struct Name {
    name: String,
}

fn refusal(me: &Me, error: &NameError) -> Error {
    Error::Refused(error.words(me.lang()))
}

/// Has this browser serve that person from now on.
fn serving(id: PersonId) -> Response {
    (StatusCode::NO_CONTENT, set_cookie("person", &id.to_string())).into_response()
}

async fn add(Owner { me, people, .. }: Owner, Json(new): Json<Name>) -> Result<Response, Error> {
    let person = people.add(&new.name).map_err(|error| refusal(&me, &error))?;
    // They have just read this page, so they start in its language.
    let lang = Choice { name: "lang".to_owned(), value: me.lang().tag().to_owned() };
    lang.keep(&me.preferences, Some(&person))?;
    Ok(serving(person.id))
}

async fn switch(owner: Owner, Path(id): Path<PersonId>) -> Result<Response, Error> {
    Ok(serving(owner.people.find(id)?.ok_or(Error::NotFound)?.id))
}

async fn rename(
    Owner { me, people, .. }: Owner,
    Path(id): Path<PersonId>,
    Json(new): Json<Name>,
) -> Result<StatusCode, Error> {
    people.rename(id, &new.name).map_err(|error| refusal(&me, &error))?;
    Ok(StatusCode::NO_CONTENT)
}

/// No one removes themselves, so someone is always left.
async fn remove(owner: Owner, Path(id): Path<PersonId>) -> Result<StatusCode, Error> {
    let person = owner.people.find(id)?.filter(|person| person.id != owner.me.id);
    narikin_app::library::clear(&person.ok_or(Error::Forbidden)?)?;
    owner.people.remove(id)?;
    owner.me.tables.refresh();
    Ok(StatusCode::NO_CONTENT)
}

async fn back_up(owner: Owner) -> Result<impl IntoResponse, Error> {
    let mut file = Vec::new();
    owner.backups.write(&mut file).map_err(anyhow::Error::from)?;
    Ok((attachment("narikin-backup.zip"), file))
}

async fn restore(owner: Owner, file: Bytes) -> Body {
    let lang = owner.me.lang();
    stream::messages(lang, move |pipe| async move {
        let kept = owner.backups.restore(Cursor::new(file));
        let words = match kept.map_err(|error| Error::Refused(error.words(lang)))? {
            Some(path) => t!(lang, "backup-restored-keeping", path = path.display().to_string()),
            None => t!(lang, "backup-restored"),
        };
        pipe.say(&json!({ "words": words }));
        Ok(())
    })
}
