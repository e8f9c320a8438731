//! What goes on in the room just now: which page each member has open, and the projector.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{Club, News, members};
use crate::drills::{Key, Stage};
use crate::people::PersonId;

/// So many misses at one drill, and the host is told.
const STUCK: u32 = 3;

#[derive(Default)]
pub(super) struct Room {
    /// The open pages, the newest last. With no person, one is the projector.
    pages: BTreeMap<u64, (Option<PersonId>, Presence)>,
    last_page: u64,
    /// The host's study board, as the pages draw it.
    study_board: Option<Value>,
}

#[derive(Clone, Default)]
pub struct Presence {
    /// Of the page, as its script says.
    pub path: String,
    /// The drill tried last on it, and the misses since it was begun.
    tries: Option<(Key, u32)>,
}

impl Presence {
    pub fn stuck_at(&self) -> Option<(&Key, u32)> {
        self.tries.as_ref().map(|(key, misses)| (key, *misses)).filter(|it| it.1 >= STUCK)
    }
}

/// A page is open for as long as this lives.
pub struct Visit {
    club: Club,
    page: u64,
}

impl Club {
    pub fn visit(&self, member: PersonId, path: String) -> rusqlite::Result<Visit> {
        if self.store().write(|db| members::see(db, member))? {
            self.tell(News::Programme);
        }
        Ok(self.enter(Some(member), path))
    }

    /// Phones can follow the host's study board for as long as the result lives.
    pub fn project(&self) -> Visit {
        self.enter(None, String::new())
    }

    fn enter(&self, person: Option<PersonId>, path: String) -> Visit {
        let page = {
            let room = &mut self.memory().room;
            room.last_page += 1;
            room.pages.insert(room.last_page, (person, Presence { path, tries: None }));
            room.last_page
        };
        self.tell(if person.is_some() { News::Activity } else { News::Programme });
        Visit { club: self.clone(), page }
    }

    /// Of the page that the member opened last, if any is open.
    pub fn presence(&self, member: PersonId) -> Option<Presence> {
        self.memory().room.of(member).cloned()
    }

    pub(super) fn note_try(&self, member: PersonId, key: &Key, stage: Stage) {
        let room = &mut self.memory().room;
        let Some(presence) = room.of(member) else { return };
        let before = presence.tries.take().filter(|it| it.0 == *key).map_or(0, |it| it.1);
        presence.tries = match stage {
            Stage::Solved | Stage::Shown => None,
            _ => Some((key.clone(), before + 1)),
        };
    }

    pub fn is_projecting(&self) -> bool {
        self.memory().room.pages.values().any(|(person, _)| person.is_none())
    }

    pub fn set_study_board(&self, board: Value) {
        self.memory().room.study_board = Some(board);
        self.tell(News::Projection);
    }

    /// Members may see it only while it is [projected](Self::is_projecting).
    pub fn study_board(&self) -> Option<Value> {
        self.memory().room.study_board.clone()
    }
}

impl Room {
    fn of(&mut self, member: PersonId) -> Option<&mut Presence> {
        self.pages.values_mut().rfind(|page| page.0 == Some(member)).map(|page| &mut page.1)
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        let page = self.club.memory().room.pages.remove(&self.page);
        let was_members = page.is_some_and(|(person, _)| person.is_some());
        self.club.tell(if was_members { News::Activity } else { News::Programme });
    }
}
