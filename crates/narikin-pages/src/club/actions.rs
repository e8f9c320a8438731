//! What the buttons and forms of the club's pages ask for.

use std::str::FromStr;

use axum::Json;
use axum::http::StatusCode;
use narikin_app::club::{Challenge, ClubError, Grade, News, Terms};
use narikin_app::locale::Lang;
use narikin_app::people::PersonId;
use narikin_app::table::Options;
use serde::de::DeserializeOwned;

use super::{Clubgoer, Host, tasks};
use crate::error::Error;

/// The names and values that `club.js` posts.
pub struct Asked {
    fields: Vec<(String, String)>,
    lang: Lang,
}

impl Asked {
    pub fn text(&self, name: &str) -> &str {
        self.fields.iter().find(|field| field.0 == name).map_or("", |field| &field.1)
    }

    pub fn parsed<T: FromStr>(&self, name: &str) -> Result<T, Error> {
        self.text(name).parse().map_err(|_| self.unreadable())
    }

    fn chosen<T: DeserializeOwned>(&self, name: &str) -> Result<T, Error> {
        serde_json::from_value(self.text(name).into()).map_err(|_| self.unreadable())
    }

    /// Those ticked in a `parts::roll`.
    pub fn members(&self) -> Vec<PersonId> {
        self.fields
            .iter()
            .filter(|it| it.0 == "member")
            .filter_map(|it| it.1.parse().ok())
            .collect()
    }

    pub fn unreadable(&self) -> Error {
        Error::Refused(t!(self.lang, "error-bad-request"))
    }

    fn answer(&self, result: Result<(), ClubError>) -> Result<StatusCode, Error> {
        let refusal =
            |error: ClubError| error.words(self.lang).map_or_else(|| error.into(), Error::Refused);
        result.map(|()| StatusCode::NO_CONTENT).map_err(refusal)
    }

    fn terms(&self) -> Result<Terms, Error> {
        let (minutes, seconds) = (self.parsed("minutes")?, self.parsed("seconds")?);
        Ok(Terms {
            name: self.text("name").to_owned(),
            system: self.chosen("system")?,
            rounds: self.parsed("rounds")?,
            options: Options {
                clock: self.chosen("clock")?,
                minutes,
                seconds,
                ..Options::default()
            },
            by_grade: !self.text("by-grade").is_empty(),
            on_phones: self.text("wooden").is_empty(),
        })
    }
}

type Fields = Json<Vec<(String, String)>>;

pub async fn act(Host(host, lan): Host, Json(fields): Fields) -> Result<StatusCode, Error> {
    let (lang, club) = (host.me.lang(), &host.club);
    let asked = Asked { fields, lang };
    let (id, on) = (|| asked.parsed::<i64>("id"), || asked.parsed::<bool>("on"));
    let switch = |on| {
        let refuse = |error: std::io::Error| {
            Error::Refused(t!(lang, "club-wifi-failed", cause = error.to_string()))
        };
        lan.switch(on).map(|()| club.tell(News::Programme)).map_err(refuse)
    };
    asked.answer(match asked.text("action") {
        "wifi" if on()? => Ok(switch(true)?),
        "open" => switch(true).map(|()| club.open())?,
        "wifi" | "close" => {
            let closed = club.close();
            switch(false).map(|()| closed)?
        }
        "door" => club.set_door(on()?),
        "claim" => club.answer_claim(id()?, on()?),
        "add" => club.add_member(asked.text("name")),
        "edit" => {
            let grade = asked.text("grade").parse().ok().and_then(Grade::new);
            club.edit_member(id()?, asked.text("name"), grade)
        }
        "remove" => club.remove_member(id()?),
        "send" => club.send(&host.me, tasks::work(&host, &asked)?, &asked.members()).await,
        "withdraw" => club.withdraw_task(id()?),
        "call-off" => club.call_off(id()?),
        "tournament" => club.begin_tournament(asked.terms()?, &asked.members()),
        "enter" => club.set_playing(id()?, on()?),
        "round" => club.start_round(asked.parsed("round")?, lang),
        "cancel-round" => club.cancel_round(asked.parsed("round")?),
        "result" => club.set_result(id()?, asked.chosen("result")?),
        _ => return Err(asked.unreadable()),
    })
}

pub async fn challenge(member: Clubgoer, Json(fields): Fields) -> Result<StatusCode, Error> {
    let Clubgoer { me, club, lan: None } = member else { return Err(Error::Forbidden) };
    let asked = Asked { fields, lang: me.lang() };
    let (other, by_grade) = (asked.parsed("id")?, asked.parsed("on")?);
    asked.answer(match asked.text("action") {
        "challenge" => club.challenge(Challenge { from: me.id, to: other, by_grade }),
        "accept" => club.accept(Challenge { from: other, to: me.id, by_grade }),
        "drop" => {
            club.drop_challenge(me.id, other);
            Ok(())
        }
        _ => return Err(asked.unreadable()),
    })
}
