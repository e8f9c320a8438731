//! A person's stored games, and the only way to change one.

use std::sync::Arc;
use std::time::Duration;

use narikin_core::{Color, Game};
use rusqlite::Connection;

use super::clock::Stopwatch;
use super::{Action, Attendance, GameId, Hall, Role, Seating, Table, TableError, Talk, Wish, rows};
use crate::people::Person;
use crate::store;

/// So that a beginner sees first their own move and then the answer.
const PAUSE: Duration = Duration::from_millis(600);

/// Clones share everything. Every call may block on the database.
#[derive(Clone)]
pub struct Tables {
    pub(super) person: Person,
    pub(super) hall: Hall,
    /// The computer's reply never comes sooner.
    pub(super) pause: Duration,
}

impl Tables {
    pub(crate) fn new(person: Person, hall: Hall) -> Tables {
        Tables { person, hall, pause: PAUSE }
    }

    /// Whose they are.
    pub fn person(&self) -> &Person {
        &self.person
    }

    /// For scripts: the computer replies as soon as it can.
    pub fn without_pause(self) -> Tables {
        Tables { pause: Duration::ZERO, ..self }
    }

    /// Stores a new game. Its clock starts once it is attended.
    pub fn create(&self, seating: &Seating) -> Result<Table, TableError> {
        self.person.write(|db| rows::insert(db, self.person.id, seating, store::now()))
    }

    pub fn load(&self, id: GameId) -> Result<Table, TableError> {
        super::load(&self.person, id)
    }

    /// The one that this member finished last.
    pub fn last_of_the_club(&self) -> rusqlite::Result<Option<GameId>> {
        self.person.read(|db| rows::last_billed(db, self.person.id))
    }

    /// Has every open game read the database again.
    pub fn refresh(&self) {
        self.hall.refresh();
    }

    /// The wanted ones, by id and version, the last played first. A damaged one hides no other.
    pub(crate) fn unfinished(
        &self,
        limit: usize,
        is_wanted: impl Fn(GameId, i64) -> bool,
    ) -> Result<Vec<Table>, TableError> {
        self.person.read(|db| {
            let games = rows::unfinished(db, self.person.id)?.into_iter();
            let games = games.filter(|&(id, version)| is_wanted(id, version)).take(limit);
            let tables = games.map(|(id, _)| rows::load(db, self.person.id, id));
            tables.filter(|table| !matches!(table, Err(TableError::Damaged(..)))).collect()
        })
    }

    /// Carries out and stores an action of `seat`'s, if the game is still at `version`.
    ///
    /// The caller vouches that whoever asks holds that seat.
    pub fn act(
        &self,
        id: GameId,
        version: i64,
        seat: Color,
        action: Action,
    ) -> Result<Table, TableError> {
        self.change(id, version, seat, |_, table, now| match action {
            Action::TakeBack if table.has_guest() => Err(TableError::NeedsAgreement),
            _ => table.apply(seat, action, now),
        })
    }

    /// Like [`act`](Self::act), for what both players of a game with a guest must agree to.
    pub fn talk(
        &self,
        id: GameId,
        version: i64,
        seat: Color,
        talk: Talk,
    ) -> Result<Table, TableError> {
        self.change(id, version, seat, |db, table, now| {
            match table.hear(seat, talk)? {
                Some(Wish::Takeback) => table.apply(!seat, Action::TakeBack, now)?,
                Some(Wish::Rematch) => table.rematch = Some(self.again(db, table)?),
                None => {}
            }
            Ok(())
        })
    }

    fn change(
        &self,
        id: GameId,
        version: i64,
        seat: Color,
        change: impl Fn(&Connection, &mut Table, i64) -> Result<(), TableError>,
    ) -> Result<Table, TableError> {
        let result = self.update(id, |db, table, now| {
            if table.version != version {
                return Err(TableError::Stale);
            }
            // A move made while a player is awaited does not start that player's clock.
            let awaited = table.has_guest() && !table.is_clock_running();
            table.tick(now);
            table.call_flag(seat, now);
            // An action that comes after the flag has fallen only records the loss.
            if table.version == version {
                change(db, table, now)?;
            }
            table.turn.ticked_at = table.turn.ticked_at.filter(|_| !awaited);
            Ok(())
        });
        self.hall.changed(id);
        result
    }

    /// Changes the game as it now stands. Its moves are replayed before the write lock is taken.
    fn update(
        &self,
        id: GameId,
        change: impl Fn(&Connection, &mut Table, i64) -> Result<(), TableError>,
    ) -> Result<Table, TableError> {
        loop {
            let mut table = self.load(id)?;
            let is_saved = self.person.write(|db| {
                if !rows::catch_up(db, &mut table)? {
                    return Ok::<_, TableError>(false);
                }
                let (revision, now) = (table.revision(), store::now());
                change(db, &mut table, now)?;
                if table.revision() == revision {
                    rows::save_clock(db, &table)?;
                } else {
                    rows::save(db, &table, now)?;
                }
                Ok(true)
            })?;
            if is_saved {
                return Ok(table);
            }
        }
    }

    /// The same game again, with sides changed if the start is even. Asked twice, it is made once.
    pub fn rematch(&self, id: GameId) -> Result<GameId, TableError> {
        let old = self.load(id)?;
        if !old.is_over() {
            return Err(TableError::NotNow);
        }
        if old.has_guest() {
            return old.rematch.ok_or(TableError::NeedsAgreement);
        }
        self.person.write(|db| {
            if let Some(made) = rows::rematch(db, id)? {
                return Ok(made);
            }
            let made = self.again(db, &old)?;
            rows::set_rematch(db, id, made)?;
            Ok(made)
        })
    }

    /// Stores the rematch of a game.
    fn again(&self, db: &Connection, old: &Table) -> Result<GameId, TableError> {
        let mut seats = old.seats.clone();
        if old.rematch_swaps() {
            seats.reverse();
        }
        let game = Game::new(old.game.positions()[0].clone(), old.game.rules());
        let seating = Seating {
            game,
            seats,
            time_control: old.time_control,
            opening: old.opening,
            toss: None,
        };
        Ok(rows::insert(db, self.person.id, &seating, store::now())?.id)
    }

    /// Keeps the game going until the result is dropped: its clock runs and its computer plays. In
    /// a game with a guest, the clock runs from when both players attend until neither does.
    ///
    /// `listener` hears how the game stands, and then each change, made here or by another process.
    /// It is called by the task that serves all games, and must return at once.
    pub fn attend(
        &self,
        table: Table,
        role: Role,
        listener: impl Fn(&Arc<Table>) + Send + 'static,
    ) -> Attendance {
        Hall::join(self, table, role, Box::new(listener))
    }

    /// Saves the clock, or the loss on time. With `running` false, the clock then stands still.
    pub(super) fn tick(&self, id: GameId, running: bool) -> Result<Table, TableError> {
        self.update(id, |_, table, now| {
            table.tick(now);
            table.turn.ticked_at = table.turn.ticked_at.filter(|_| running);
            Ok(())
        })
    }

    /// Stops the clock and gives back the time of the present turn, if it is still at `version`.
    pub(super) fn refund(&self, id: GameId, version: i64) -> Result<Table, TableError> {
        self.update(id, |_, table, _| {
            if table.version == version {
                table.turn = Stopwatch::default();
            }
            Ok(())
        })
    }
}
