//! Looking at a node, and every change that the board can make to a record.

use narikin_core::{Color, SquareSet};
use narikin_kifu::{Format, NodeId, Record};
use serde::{Deserialize, Serialize};

use super::{Error, Names, Note, Place, Study, last_played};
use crate::library::{self, Direction, RecordId, Verdict};
use crate::locale::{Lang, record, shogi};
use crate::people::Person;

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
    Undo,
    Redo,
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

#[derive(Serialize)]
pub struct Notice {
    /// `refusal`, `stale`, or `removed` for a loss that is worth offering to undo.
    pub kind: &'static str,
    pub text: String,
    /// Those to blame for a refusal.
    #[serde(skip)]
    pub squares: SquareSet,
}

impl Notice {
    fn new(kind: &'static str, text: String) -> Notice {
        Notice { kind, text, squares: SquareSet::EMPTY }
    }
}

/// The record after a request, where the board goes, and what it has to say.
pub struct Edited {
    pub study: Study,
    pub node: NodeId,
    pub notice: Option<Notice>,
}

type Outcome = (NodeId, Option<Notice>);

impl Request {
    pub fn carry_out(&self, person: &Person, lang: Lang) -> Result<Edited, Error> {
        let done = match (self.place.record, &self.edit) {
            (None, _) => self.begin(person, lang),
            (Some(id), Some(Edit::Undo)) => self.step(person, id, Direction::Undo, lang),
            (Some(id), Some(Edit::Redo)) => self.step(person, id, Direction::Redo, lang),
            (Some(id), _) => {
                library::edit(person, id, |it| self.apply(&mut it.record, it.version, lang))
                    .map(|(stored, outcome)| (stored.into(), outcome))
            }
        };
        match done {
            Ok((study, (node, notice))) => Ok(Edited { study, node, notice }),
            Err(Error::Library(library::Error::Unstorable(error))) => {
                Err(Error::Refused(record::write_error(lang, Format::Jkf, &error)))
            }
            Err(error) => Err(error),
        }
    }

    /// On a board that is not stored yet, and is stored if this changes it.
    fn begin(&self, person: &Person, lang: Lang) -> Result<(Study, Outcome), Error> {
        let mut study = self.place.open(person, lang)?;
        let before = study.record.clone();
        let outcome = self.apply(&mut study.record, study.version, lang)?;
        if study.record == before {
            return Ok((study, outcome));
        }
        // The board is stored as it was, so that the first edit can be undone too.
        let id = library::add_study(person, &before)?.summary.id;
        let (stored, ()) = library::edit(person, id, |stored| {
            stored.record = study.record.clone();
            Ok::<_, Error>(())
        })?;
        Ok((Study { record: study.record, ..stored.into() }, outcome))
    }

    /// Undoes or redoes, and goes to where that shows.
    fn step(
        &self,
        person: &Person,
        id: RecordId,
        to: Direction,
        lang: Lang,
    ) -> Result<(Study, Outcome), Error> {
        let before = library::load(person, id)?;
        let is_seen = before.version == self.version;
        let after = if is_seen { library::step(person, &before, to)? } else { None };
        let changed = after.as_ref().and_then(|it| Names::first_change(&before.record, &it.record));
        let stored = after.unwrap_or(before);
        let (Ok(node) | Err(node)) =
            Names::of(&stored.record).find(&stored.record, &self.place.node);
        let notice = (!is_seen).then(|| Notice::new("stale", t!(lang, "study-stale")));
        Ok((stored.into(), (changed.unwrap_or(node), notice)))
    }

    fn apply(&self, record: &mut Record, version: i64, lang: Lang) -> Result<Outcome, Error> {
        let unreadable = || Error::Refused(t!(lang, "error-bad-request"));
        let say = |kind, key| Some(Notice::new(kind, t!(lang, key)));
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
            // This would destroy what the user may not have seen.
            Some(Edit::Remove) if version != self.version => {
                return Ok((node, say("stale", "study-stale")));
            }
            _ if found.is_err() => return Ok((node, say("stale", "study-gone"))),
            None | Some(Edit::Undo | Edit::Redo) => return Ok((node, None)),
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
                let result = Verdict::of(record);
                record.promote(node);
                let is_lost = ![Verdict::None, Verdict::of(record)].contains(&result);
                let warning = || t!(lang, "study-result-lost", result = result.words(lang));
                return Ok((node, is_lost.then(|| Notice::new("removed", warning()))));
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
