//! What follows a member from page to page: the board to go to, and a task or challenge to answer.
//! While it listens, the host sees that page as what the member is doing.

use axum::extract::Query;
use axum::response::Response;
use futures::StreamExt;
use narikin_app::club::{Club, News, Tournament};
use narikin_app::locale::Lang;
use narikin_app::people::PersonId;
use serde::Deserialize;
use serde_json::{Value, json};

use super::changes;
use super::tournament::round;
use crate::error::Error;
use crate::roles::Member;

/// In characters. No page of ours has a longer path.
const LONGEST_PATH: usize = 100;

#[derive(Deserialize)]
pub struct Place {
    #[serde(default)]
    at: String,
}

pub async fn live(member: Member, Query(Place { at }): Query<Place>) -> Result<Response, Error> {
    let (id, lang) = (member.person.id, member.preferences.lang);
    let visit = member.club.visit(id, at.chars().take(LONGEST_PATH).collect())?;
    Ok(changes(member.club.news(&[News::Programme]).map(move |()| {
        let (_visit, club) = (&visit, &member.club);
        if !member.is_still_welcome()? {
            return Ok(json!({ "farewell": t!(lang, "club-farewell") }));
        }
        let board = club.seat_of(id)?.map(|token| format!("/join/{token}"));
        Ok(json!({ "board": board, "call": call(lang, club, id)? }))
    })))
}

/// The most pressing thing that waits for this member.
fn call(lang: Lang, club: &Club, id: PersonId) -> Result<Option<Value>, Error> {
    let call = |path: &str, text: String| Some(json!({ "path": path, "text": text }));
    if let Some(text) = club.tournament(None)?.and_then(|it| wooden_board(lang, &it, id)) {
        return Ok(call("/club", text));
    }
    if let Some(challenge) = club.challenges().into_iter().find(|it| it.to == id) {
        let challenger = club.members()?.into_iter().find(|it| it.person.id == challenge.from);
        let name = challenger.map(|it| it.person.name).unwrap_or_default();
        return Ok(call("/club", t!(lang, "club-call-challenge", name = name)));
    }
    let newest = club.tasks(Some(id))?.into_iter().next();
    Ok(match newest.filter(|task| task.answers.iter().all(|answer| !answer.opened)) {
        Some(task) => {
            let text = t!(lang, "club-call-task", title = task.work.title(lang));
            call(&format!("/club/tasks/{}", task.id), text)
        }
        None if club.is_projecting() => call("/club/projector", t!(lang, "club-follow")),
        None => None,
    })
}

fn wooden_board(lang: Lang, tournament: &Tournament, id: PersonId) -> Option<String> {
    let own = tournament.entrants.iter().position(|entrant| entrant.person == Some(id))?;
    let mut boards = round(tournament, tournament.round());
    let (board, pairing) = boards.find(|(_, it)| it.side_of(own).is_some())?;
    let name = &tournament.entrants[pairing.opponent_of(own)?].name;
    let is_due = pairing.game.is_none() && pairing.result.is_none();
    is_due.then(|| t!(lang, "club-call-board", round = pairing.round, board = board, name = name))
}
