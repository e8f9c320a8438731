//! Looking at a node, and every change that the board can make to a record.

use axum::Json;
use narikin_core::{Color, SquareSet};
use narikin_kifu::{Format, NodeId, Record};
use serde::Deserialize;

use super::drawing::Note;
use super::place::{Names, Place, Study, last_played};
use super::view::{Notice, View};
use crate::error::Error;
use crate::preferences::Preferences;
use crate::roles::Me;
use narikin_app::library;
use narikin_app::locale::{Lang, record, shogi};
use narikin_app::people::Person;

#[derive(Deserialize)]
pub struct Request {
    #[serde(flatten)]
    pub place: Place,
    /// Of the record as the page shows it.
    pub version: i64,
    pub edit: Option<Edit>,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Edit {
    /// Follows these moves, adding those that are new, and goes to the first.
    Play {
        moves: Vec<String>,
    },
    Promote,
    Remove,
    /// Takes back the last change.
    Undo,
    /// `was` is the text that the user started from.
    Comment {
        was: String,
        text: String,
    },
    Draw {
        from: String,
        to: String,
    },
    Erase,
    /// Only the fields that the user changed.
    Details {
        black: Option<String>,
        white: Option<String>,
        event: Option<String>,
        date: Option<String>,
    },
}

/// Where the board goes after a request, and what it has to say.
type Outcome = (NodeId, Option<Notice>);

pub async fn act(me: Me, Json(request): Json<Request>) -> Result<Json<View>, Error> {
    let preferences = &me.preferences;
    request.answer(&me, preferences).map(Json)
}

/// Lets a record that has grown too large be refused in the user's language.
enum Failure {
    Library(library::Error),
    Other(Error),
}

impl From<library::Error> for Failure {
    fn from(error: library::Error) -> Failure {
        Failure::Library(error)
    }
}

impl Request {
    pub fn answer(&self, person: &Person, preferences: &Preferences) -> Result<View, Error> {
        let lang = preferences.lang;
        let (study, (node, notice)) =
            self.carry_out(person, lang).map_err(|error| match error {
                Failure::Library(library::Error::Unstorable(error)) => {
                    Error::Refused(record::write_error(lang, Format::Jkf, &error))
                }
                Failure::Library(error) => error.into(),
                Failure::Other(error) => error,
            })?;
        Ok(View::of(&study, node, notice, study.version != self.version, preferences))
    }

    fn carry_out(&self, person: &Person, lang: Lang) -> Result<(Study, Outcome), Failure> {
        let Some(id) = self.place.record else {
            let mut study = self.place.open(person, lang).map_err(Failure::Other)?;
            let before = study.record.clone();
            let outcome = self.apply(&mut study.record, study.version, lang)?;
            if study.record != before {
                let stored = library::add_study(person, &study.record)?;
                study = Study { record: study.record, ..stored.into() };
            }
            return Ok((study, outcome));
        };
        let (stored, outcome) = library::edit(person, id, |stored| {
            if matches!(self.edit, Some(Edit::Undo))
                && stored.version == self.version
                && let Some(previous) = library::previous(person, id, self.version)?
            {
                stored.record = previous;
            }
            self.apply(&mut stored.record, stored.version, lang)
        })?;
        Ok((stored.into(), outcome))
    }

    fn apply(&self, record: &mut Record, version: i64, lang: Lang) -> Result<Outcome, Failure> {
        let unreadable = || Failure::Other(Error::Refused(t!(lang, "error-bad-request")));
        let say = |kind, key| Some(Notice { kind, text: t!(lang, key), squares: SquareSet::EMPTY });
        let found = Names::of(record).find(record, &self.place.node);
        let (Ok(node) | Err(node)) = found;
        let mut note = Note::of(record.comment(node));
        let mut notice = None;
        match &self.edit {
            // Whatever else happens, typed words are not thrown away.
            Some(Edit::Comment { was, text }) => {
                if found.is_ok() && same_words(&note.text, was) {
                    note.text.clone_from(text);
                } else if !same_words(&note.text, text) {
                    let added = text.strip_prefix(was).filter(|_| found.is_ok()).unwrap_or(text);
                    note.text = format!("{}\n{}", note.text, added.trim()).trim().to_owned();
                    notice =
                        say("stale", if found.is_ok() { "study-merged" } else { "study-moved" });
                }
            }
            // These destroy what the user may not have seen.
            Some(Edit::Remove | Edit::Undo) if version != self.version => {
                return Ok((node, say("stale", "study-stale")));
            }
            _ if found.is_err() => return Ok((node, say("stale", "study-gone"))),
            None | Some(Edit::Undo) => return Ok((node, None)),
            Some(Edit::Play { moves }) => {
                let moves = moves.iter().map(|usi| usi.parse().map_err(|_| unreadable()));
                let (mut last, mut first) = (last_played(record, node), None);
                for mv in moves {
                    last = match record.add_move(last, mv?) {
                        Ok(added) => added,
                        Err(refusal) => {
                            let text = shogi::refusal(lang, &record.position(last), &refusal);
                            let notice =
                                Notice { kind: "refusal", text, squares: refusal.squares() };
                            return Ok((node, Some(notice)));
                        }
                    };
                    first.get_or_insert(last);
                }
                return Ok((first.unwrap_or(node), None));
            }
            Some(Edit::Promote) => {
                record.promote(node);
                return Ok((node, None));
            }
            Some(Edit::Remove) => {
                record.remove(node);
                return Ok((record.parent(node).unwrap_or(node), say("removed", "study-removed")));
            }
            Some(Edit::Draw { from, to }) => {
                note.toggle(format!("{from}{to}").parse().map_err(|()| unreadable())?);
            }
            Some(Edit::Erase) => note.drawings.clear(),
            Some(Edit::Details { black, white, event, date }) => {
                for (color, name) in Color::ALL.into_iter().zip([black, white]) {
                    name.iter().for_each(|name| record.set_player(color, name));
                }
                event.iter().for_each(|event| record.set_header(Record::EVENT, event));
                let date = date.iter().map(|date| date.replace('-', "/"));
                date.for_each(|date| record.set_header(Record::STARTED, &date));
                return Ok((node, None));
            }
        }
        record.set_comment(node, &note.comment());
        Ok((node, notice))
    }
}

/// A record does not keep the spaces that a line ends with.
fn same_words(one: &str, other: &str) -> bool {
    one.split_whitespace().eq(other.split_whitespace())
}
