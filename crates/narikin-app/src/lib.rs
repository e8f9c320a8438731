//! What Narikin does: people, games in progress, the library, the course, puzzles and the coach.
//!
//! It must not know how it is shown or where it runs. It has no HTTP, command line, thread or child
//! process: a [`Host`] runs its tasks, and [`Workers`] run its searches. It is part of the program,
//! and promises no API.

#![allow(missing_docs, reason = "no API is promised, so a plain name needs no comment")]

#[macro_use]
pub mod locale;

pub mod analysis;
pub mod backups;
pub mod books;
pub mod chances;
pub mod club;
pub mod coach;
pub mod drills;
pub mod engines;
pub mod host;
pub mod lessons;
pub mod library;
pub mod mining;
pub mod my_games;
pub mod openings;
pub mod pasted;
pub mod people;
pub mod plan;
mod programs;
pub mod puzzles;
pub mod refused;
pub mod repertoire;
pub mod searches;
pub mod store;
pub mod study;
pub mod table;
#[cfg(test)]
mod testing;
pub mod worksheet;

use std::sync::Arc;

use backups::Backups;
use club::Club;
use coach::{Jobs, Reviews};
use host::Host;
use my_games::{Backlog, Runs};
use people::{People, Person};
use searches::{Queue, Workers};
use store::Store;
use table::{Hall, Invitation, Tables};

/// The running application. Clones share everything.
#[derive(Clone)]
pub struct App {
    pub people: People,
    pub club: Club,
    hall: Hall,
    reviews: Arc<Jobs>,
    backlogs: Arc<Runs>,
}

impl App {
    pub fn new(store: Store, host: Arc<impl Host + Workers>) -> App {
        let (hall, queue) = (Hall::open(host.clone()), Queue::new(host.clone()));
        let people = People::new(store, host.clone(), queue);
        App {
            club: Club::new(people.clone(), hall.clone(), host),
            people,
            hall,
            reviews: Arc::default(),
            backlogs: Arc::default(),
        }
    }

    /// This person's games.
    pub fn tables(&self, person: &Person) -> Tables {
        Tables::new(person.clone(), self.hall.clone())
    }

    /// This person's reviews.
    pub fn reviews(&self, person: &Person) -> Reviews {
        Reviews::new(person.clone(), self.reviews.clone())
    }

    /// This person's games that wait for a review.
    pub fn backlog(&self, person: &Person) -> Backlog {
        Backlog::new(person.clone(), self.backlogs.clone())
    }

    /// Takes up the work that goes on behind the pages. A command that soon ends does not call it.
    pub fn resume(&self) {
        for person in self.people.all().unwrap_or_default() {
            self.backlog(&person).wake();
            // What fails here is tried again by the search that needs it, which can say why.
            let naming = |person| async move { drop(library::name_older(&person, false).await) };
            person.host.spawn(Box::pin(naming(person.clone())));
        }
    }

    pub fn backups(&self) -> Backups {
        Backups { store: self.people.store().clone(), hall: self.hall.clone() }
    }

    /// What a guest's link is for, and the games of whoever made it.
    pub fn invitation(&self, token: &str) -> Result<Option<(Invitation, Tables)>, store::Error> {
        let Some(invitation) = Invitation::find(self.people.store(), token)? else {
            return Ok(None);
        };
        let inviter = self.people.find(invitation.by)?;
        Ok(inviter.map(|inviter| (invitation, self.tables(&inviter))))
    }

    /// Has the open games read the database again, after another program has changed it.
    pub fn refresh(&self) {
        self.hall.refresh();
    }
}
