//! What the page shows at one place of the review: the board, and the card beside it.

use axum::Json;
use axum::extract::Query;
use maud::{Markup, html};
use narikin_app::coach::Note;
use narikin_app::locale::shogi;
use narikin_core::{Color, Game, Move};
use serde::{Deserialize, Serialize};

use super::verdict::Verdict;
use super::{Case, lesson, question};
use crate::board::{BoardState, MarkKind};
use crate::error::Error;

/// `assets/review/types.js` describes each field.
#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Place {
    pub ply: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<Branch>,
    #[serde(default)]
    pub step: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tried: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ask: Option<Ask>,
    #[serde(default)]
    pub closing: bool,
}

#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Branch {
    Better,
    Follows,
}

/// How much of the answer a question gives away.
#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Ask {
    Nothing,
    Piece,
    Move,
    Answer,
}

impl Place {
    pub fn at(ply: usize) -> Place {
        Place { ply, ..Place::default() }
    }

    pub fn asking(ply: usize, ask: Ask) -> Place {
        Place { ask: Some(ask), ..Place::at(ply) }
    }

    /// For a `data-go` attribute, whose button leads there.
    pub fn attribute(&self) -> String {
        serde_json::to_string(self).expect("plain data")
    }

    pub fn button(&self, class: &str, text: String) -> Markup {
        html! { button.button.(class) type="button" data-go=(self.attribute()) { (text) } }
    }
}

/// `assets/review/types.js` describes each field.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Moment {
    pub board: BoardState,
    pub verdict: String,
    pub spoken: String,
    pub steps: usize,
    pub place: Place,
    pub on_move: Option<Place>,
    pub onward: Option<Onward>,
    pub race: Option<String>,
    pub version: String,
}

/// The lesson's next step.
#[derive(Serialize)]
pub struct Onward {
    pub text: String,
    pub place: Place,
}

pub async fn moment(case: Case, Query(place): Query<Place>) -> Result<Json<Moment>, Error> {
    let lang = case.me.lang();
    let unreadable = |_| Error::Refused(t!(lang, "review-bad-move"));
    let tried = place.tried.as_deref().map(str::parse::<Move>).transpose().map_err(unreadable)?;
    // A move may be tried after the game's last.
    let last = if tried.is_some() { case.subject.positions.len() } else { case.subject.len() };
    let place = Place { ply: place.ply.min(last), ..place };
    Ok(Json(match (place.ply, place.ask, tried) {
        (0, ..) => Moment::opening(&case),
        (ply, Some(ask), _) if ply <= case.subject.len() => {
            question::ask(&case, ply, ask, tried).await?
        }
        (_, _, Some(mv)) => Moment::of_try(&case, place, mv).await?,
        _ => Moment::of_game(&case, place, html! {}),
    }))
}

impl Moment {
    /// With nothing to move or to step through.
    pub fn new(case: &Case, place: Place, board: BoardState, card: Markup) -> Moment {
        let (verdict, spoken, version) = (card.into_string(), String::new(), case.version());
        Moment {
            board,
            verdict,
            spoken,
            steps: 0,
            place,
            on_move: None,
            onward: None,
            race: None,
            version,
        }
    }

    pub fn opening(case: &Case) -> Moment {
        let (card, onward) = lesson::opening(case);
        let moment = Moment::new(case, Place::at(0), case.board(0), card);
        let race = Some(case.subject.positions[0].to_string());
        let spoken = t!(case.me.lang(), "replay-first");
        Moment { spoken, on_move: Some(Place::at(1)), onward, race, ..moment }
    }

    /// One of the game's own moves, under a `banner`.
    pub fn of_game(case: &Case, place: Place, banner: Markup) -> Moment {
        let (place, index) = (Place { tried: None, ..place }, place.ply - 1);
        let note = case.note(index);
        let (foot, onward) = lesson::foot(case, &place, note.as_ref());
        Moment {
            onward,
            ..Verdict { case, subject: &case.subject, note, place }.show(banner, foot)
        }
    }

    /// A move in place of the game's: "why not this?"
    pub async fn of_try(case: &Case, place: Place, mv: Move) -> Result<Moment, Error> {
        let (lang, index) = (case.me.lang(), place.ply - 1);
        if index < case.subject.len() && case.subject.turn(index).played == mv {
            return Ok(Moment::of_game(case, Place::at(place.ply), html! {}));
        }
        let back = Place::at(place.ply.min(case.subject.len()));
        let back = back.button("back", t!(lang, "review-return"));
        let subject = match case.subject.with_move(index, mv) {
            Ok(subject) => subject,
            Err(refusal) => {
                let spoken = shogi::refusal(lang, &case.subject.positions[index], &refusal);
                let board = case.board(index).marking(refusal.squares(), MarkKind::Cause);
                let card = html! { p #comment .problem { (spoken) } (back) };
                let moment = Moment::new(case, Place::at(index), board, card);
                return Ok(Moment { spoken, on_move: Some(Place::at(place.ply)), ..moment });
            }
        };
        let evidence = case.me.reviews.try_move(&case.key, &subject, &case.evidence).await;
        let evidence = evidence.map_err(|error| Error::Refused(error.words(lang)))?;
        let note = Some(Note::new(subject.turn(index), &evidence));
        let place = Place { ask: None, ..place };
        Ok(Verdict { case, subject: &subject, note, place }.show(html! {}, back))
    }
}

impl Case {
    /// After so many of the game's moves, ready for another to be tried.
    pub fn board(&self, ply: usize) -> BoardState {
        let subject = &self.subject;
        let start = subject.positions[ply.saturating_sub(1)].clone();
        let mut game = Game::new(start, subject.rules.set.into());
        if ply > 0 && game.play(subject.moves[ply - 1]).is_err() {
            game = Game::new(subject.positions[ply].clone(), subject.rules.set.into());
        }
        BoardState::of_game(&game, &Color::ALL, self.me.lang())
    }
}
