//! The secrets that let a guest take one seat at one game, or watch it.

use narikin_core::Color;
use rusqlite::{Connection, OptionalExtension, Row};

use super::{GameId, Seat, Table, TableError, Tables};
use crate::people::PersonId;
use crate::store::Store;

const SELECT: &str = "SELECT token, game, seat, person FROM invitations JOIN games ON game = id";

/// How someone comes to be at a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// At this computer, in every [`Seat::Human`].
    Host,
    Guest(Color),
    Watcher,
}

pub struct Invitation {
    pub token: String,
    pub game: GameId,
    pub role: Role,
    /// Whose game it is.
    pub by: PersonId,
}

impl Table {
    pub fn has_guest(&self) -> bool {
        self.seats.contains(&Seat::Guest)
    }

    /// The sides that someone in this role plays.
    pub fn sides(&self, role: Role) -> Vec<Color> {
        match role {
            Role::Host => self.humans(),
            Role::Guest(color) => vec![color],
            Role::Watcher => Vec::new(),
        }
    }
}

impl Tables {
    /// Black's, White's and the watchers', of those that the game has.
    pub fn invitations(&self, id: GameId) -> rusqlite::Result<Vec<Invitation>> {
        let query = format!("{SELECT} WHERE game = ? AND person = ? ORDER BY seat NULLS LAST");
        let values = [id, self.person.id];
        self.person.read(|db| db.prepare_cached(&query)?.query_map(values, read)?.collect())
    }
}

impl Invitation {
    pub(crate) fn find(store: &Store, token: &str) -> rusqlite::Result<Option<Invitation>> {
        let query = format!("{SELECT} WHERE token = ?");
        store.read(|db| db.prepare_cached(&query)?.query_row([token], read).optional())
    }
}

/// One for each guest's seat, and one for watchers.
pub(super) fn issue(db: &Connection, table: &Table) -> Result<(), TableError> {
    let guests = Color::ALL.into_iter().filter(|&color| table.seats[color] == Seat::Guest);
    for seat in guests.map(|color| Some(color.name())).chain([None]) {
        db.execute("INSERT INTO invitations VALUES (?, ?, ?)", (secret(), table.id, seat))?;
    }
    Ok(())
}

pub(super) fn revoke(db: &Connection, game: GameId) -> rusqlite::Result<()> {
    db.execute("DELETE FROM invitations WHERE game = ?", [game]).map(drop)
}

/// 128 random bits, in hexadecimal.
pub fn secret() -> String {
    let mut secret = [0; 16];
    getrandom::fill(&mut secret).expect("the system gives random numbers");
    format!("{:032x}", u128::from_le_bytes(secret))
}

fn read(row: &Row) -> rusqlite::Result<Invitation> {
    let seat: Option<String> = row.get("seat")?;
    let color = Color::ALL.into_iter().find(|color| Some(color.name()) == seat.as_deref());
    let role = color.map_or(Role::Watcher, Role::Guest);
    Ok(Invitation {
        token: row.get("token")?,
        game: row.get("game")?,
        role,
        by: row.get("person")?,
    })
}
