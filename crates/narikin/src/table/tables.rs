//! All the stored games, and the only way to change one.

use std::sync::Arc;
use std::time::Duration;

use narikin_core::{Color, Game};
use rusqlite::Connection;

use super::attendant::Attendants;
use super::computer::{self, Think};
use super::{Action, Attendance, GameId, Role, Seating, Table, TableError, Talk, Wish, rows};
use crate::store::{self, Store};

/// Clones share everything. Every call may block on the database.
#[derive(Clone)]
pub struct Tables {
    pub(super) store: Store,
    pub(super) attendants: Arc<Attendants>,
    pub(super) think: Think,
    /// The computer's reply never comes sooner.
    pub(super) pause: Duration,
}

impl Tables {
    pub fn new(store: Store) -> Tables {
        Tables { store, attendants: Arc::default(), think: computer::think, pause: computer::PAUSE }
    }

    /// For scripts: the computer replies as soon as it can.
    pub fn without_pause(self) -> Tables {
        Tables { pause: Duration::ZERO, ..self }
    }

    /// Stores a new game. Its clock starts once it is attended.
    pub fn create(&self, seating: &Seating) -> Result<Table, TableError> {
        self.store.write(|db| rows::insert(db, seating, store::now()))
    }

    pub fn load(&self, id: GameId) -> Result<Table, TableError> {
        self.store.read(|db| rows::load(db, id))
    }

    /// Games to resume, the last played first. A damaged one hides no other.
    pub fn unfinished(&self, limit: u32) -> Result<Vec<Table>, TableError> {
        self.store.read(|db| {
            let tables = rows::unfinished(db, limit)?.into_iter().map(|id| rows::load(db, id));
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
        self.change(id, version, |_, table, now| match action {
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
        self.change(id, version, |db, table, now| {
            match table.hear(seat, talk)? {
                Some(Wish::Takeback) => table.apply(!seat, Action::TakeBack, now)?,
                Some(Wish::Rematch) => table.rematch = Some(again(db, table)?),
                None => {}
            }
            Ok(())
        })
    }

    fn change(
        &self,
        id: GameId,
        version: i64,
        change: impl FnOnce(&Connection, &mut Table, i64) -> Result<(), TableError>,
    ) -> Result<Table, TableError> {
        let result = self.store.write(|db| {
            let (mut table, now) = (rows::load(db, id)?, store::now());
            if table.version != version {
                return Err(TableError::Stale);
            }
            // A move made while a player is awaited does not start that player's clock.
            let awaited = table.has_guest() && !table.is_clock_running();
            table.tick(now);
            // An action that comes after the flag has fallen only records the loss.
            if table.version == version {
                change(db, &mut table, now)?;
            }
            table.turn.ticked_at = table.turn.ticked_at.filter(|_| !awaited);
            rows::save(db, &table, now)?;
            Ok(table)
        });
        self.attendants.wake(id);
        result
    }

    /// The same game again, with sides changed if the start is even. Asked twice, it is made once.
    pub fn rematch(&self, id: GameId) -> Result<GameId, TableError> {
        self.store.write(|db| {
            let old = rows::load(db, id)?;
            if !old.is_over() {
                return Err(TableError::NotNow);
            }
            if old.has_guest() {
                return old.rematch.ok_or(TableError::NeedsAgreement);
            }
            if let Some(made) = rows::rematch(db, id)? {
                return Ok(made);
            }
            let made = again(db, &old)?;
            rows::set_rematch(db, id, made)?;
            Ok(made)
        })
    }

    /// Keeps the game going until the result is dropped: its clock runs and its computer plays.
    ///
    /// `listener` hears how the game stands, and then each change, made here or by another process.
    /// It is called on the game's own thread, and must return at once.
    pub fn attend(
        &self,
        id: GameId,
        listener: impl Fn(&Arc<Table>) + Send + 'static,
    ) -> Attendance {
        self.attend_as(id, Role::Host, listener)
    }

    /// In a game with a guest, the clock runs from when both players attend until neither does.
    pub fn attend_as(
        &self,
        id: GameId,
        role: Role,
        listener: impl Fn(&Arc<Table>) + Send + 'static,
    ) -> Attendance {
        Attendants::join(self, id, role, Box::new(listener))
    }

    /// Saves the clock, or the loss on time. With `running` false, the clock then stands still.
    pub(super) fn tick(&self, id: GameId, running: bool) -> Result<Table, TableError> {
        self.store.write(|db| {
            let (mut table, now) = (rows::load(db, id)?, store::now());
            let version = table.version;
            table.tick(now);
            table.turn.ticked_at = table.turn.ticked_at.filter(|_| running);
            if table.version == version {
                rows::save_clock(db, &table)?;
            } else {
                rows::save(db, &table, now)?;
            }
            Ok(table)
        })
    }
}

/// Stores the rematch of a game.
fn again(db: &Connection, old: &Table) -> Result<GameId, TableError> {
    let mut seats = old.seats.clone();
    if old.rematch_swaps() {
        seats.reverse();
    }
    let game = Game::new(old.game.positions()[0].clone(), old.game.rules());
    let seating = Seating { game, seats, time_control: old.time_control, toss: None };
    Ok(rows::insert(db, &seating, store::now())?.id)
}
