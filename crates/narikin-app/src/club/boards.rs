//! Games between members, from a challenge or a pairing.
//!
//! Each is a game of the host's with a guest in both seats. When it ends, each player gets a copy
//! of their own to review, and its result goes to the tournament.

use std::collections::BTreeMap;
use std::sync::Arc;

use narikin_core::{Color, Handicap};
use rusqlite::{Connection, OptionalExtension};

use super::{Club, ClubError, Member, News, STALE, Score, tournament};
use crate::people::PersonId;
use crate::table::{self, Attendance, Billing, ClockKind, GameId, Options, Role, Seat};
use crate::table::{Table, TableError, Tables};

#[derive(Default)]
pub(super) struct Floor {
    boards: BTreeMap<GameId, (Board, Attendance)>,
    challenges: Vec<Challenge>,
}

/// A game that goes on.
#[derive(Clone)]
pub struct Board {
    pub table: Arc<Table>,
    /// Of the link for watchers.
    pub token: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Challenge {
    pub from: PersonId,
    pub to: PersonId,
    /// Whether the grades choose the sides and a handicap.
    pub by_grade: bool,
}

impl Club {
    /// Those of the first person at this computer, to whom the club's games belong.
    pub fn tables(&self) -> rusqlite::Result<Tables> {
        Ok(Tables::new(self.0.people.first()?, self.0.hall.clone()))
    }

    /// The oldest first.
    pub fn boards(&self) -> Vec<Board> {
        self.memory().floor.boards.values().map(|(board, _)| board.clone()).collect()
    }

    /// The token of this member's seat, while they have a game to play.
    pub fn seat_of(&self, member: PersonId) -> rusqlite::Result<Option<String>> {
        let Some((game, side)) = self.store().read(|db| board_of(db, member))? else {
            return Ok(None);
        };
        let mut invitations = self.tables()?.invitations(game)?.into_iter();
        Ok(invitations.find(|it| it.role == Role::Guest(side)).map(|it| it.token))
    }

    /// The members who have a game to play.
    pub fn playing(&self) -> rusqlite::Result<Vec<PersonId>> {
        let query = "SELECT person FROM members, boards WHERE person IN (black, white)";
        self.store().read(|db| db.prepare_cached(query)?.query_map([], |row| row.get(0))?.collect())
    }

    pub fn challenges(&self) -> Vec<Challenge> {
        self.memory().floor.challenges.clone()
    }

    /// It replaces the challenger's last one.
    pub fn challenge(&self, challenge: Challenge) -> Result<(), ClubError> {
        self.store().read(|db| ensure_free(db, challenge))?;
        self.member(challenge.to)?;
        let mut memory = self.memory();
        memory.floor.challenges.retain(|old| old.from != challenge.from);
        memory.floor.challenges.push(challenge);
        drop(memory);
        self.tell(News::Programme);
        Ok(())
    }

    /// Declines or withdraws whatever challenge stands between these two.
    pub fn drop_challenge(&self, one: PersonId, other: PersonId) {
        let is_theirs = |it: &Challenge| [(one, other), (other, one)].contains(&(it.from, it.to));
        self.memory().floor.challenges.retain(|challenge| !is_theirs(challenge));
        self.tell(News::Programme);
    }

    /// Starts a game of ten minutes and 30 seconds of byoyomi.
    pub fn accept(&self, challenge: Challenge) -> Result<(), ClubError> {
        self.challenges().contains(&challenge).then_some(()).ok_or(STALE)?;
        let mut players = [self.member(challenge.from)?, self.member(challenge.to)?];
        let handicap = players[0].handicap_with(&players[1]).filter(|_| challenge.by_grade);
        if handicap.map_or_else(fastrand::bool, |_| players[0].grade > players[1].grade) {
            players.reverse();
        }
        let clock = Options { clock: ClockKind::Byoyomi, ..Options::default() };
        let owner = self.0.people.first()?.id;
        self.change(|db| {
            ensure_free(db, challenge)?;
            begin(db, owner, players.each_ref(), &clock, handicap, "").map(drop)
        })
    }

    /// Ends a game with no result.
    pub fn call_off(&self, game: GameId) -> Result<(), ClubError> {
        self.change(|db| Ok(call_off(db, game)?))
    }

    pub(super) fn leave_boards(&self, member: PersonId) -> Result<(), ClubError> {
        self.change(|db| {
            while let Some((game, _)) = board_of(db, member)? {
                call_off(db, game)?;
            }
            Ok(())
        })
    }

    /// Brings what is in memory, and every page, up to date with the database.
    pub(super) fn settle(&self) -> Result<(), ClubError> {
        self.change(|_| Ok(()))
    }

    fn finish(&self, table: &Table) -> Result<(), ClubError> {
        let Some(outcome) = table.game.outcome() else { return Ok(()) };
        self.change(|db| {
            let delete = "DELETE FROM boards WHERE game = ? RETURNING black, white";
            let players = db.query_row(delete, [table.id], |it| Ok([it.get(0)?, it.get(1)?]));
            let players: [Option<PersonId>; 2] = players.optional()?.unwrap_or_default();
            for side in Color::ALL {
                if let Some(player) = players[side].filter(|_| !table.times.is_empty()) {
                    table::copy_for(db, table.id, player, side)?;
                }
            }
            Ok(tournament::note_result(db, table.id, Score::of(outcome.winner()))?)
        })
    }

    /// Attends the games that go on, as a watcher, and no others.
    pub(super) fn watch_boards(&self) -> Result<(), ClubError> {
        let tables = self.tables()?;
        // Read under the lock, so that of two who come here at once the later has the later list.
        let floor = &mut self.memory().floor;
        let query = "SELECT game, black, white FROM boards, meeting";
        let rows: Vec<(GameId, Option<PersonId>, Option<PersonId>)> = self
            .store()
            .read(|db| db.prepare_cached(query)?.query_map([], |row| row.try_into())?.collect())?;
        floor.boards.retain(|game, _| rows.iter().any(|row| row.0 == *game));
        let plays = |id| rows.iter().any(|row| [row.1, row.2].contains(&Some(id)));
        floor.challenges.retain(|challenge| !plays(challenge.from) && !plays(challenge.to));
        for &(game, ..) in &rows {
            if floor.boards.contains_key(&game) {
                continue;
            }
            let table = match tables.load(game) {
                Err(TableError::Damaged(..) | TableError::NotFound) => continue,
                loaded => loaded?,
            };
            let token = tables.invitations(game)?.pop().map(|it| it.token).unwrap_or_default();
            let (board, club) =
                (Board { table: table.clone().into(), token }, Arc::downgrade(&self.0));
            let hear = move |table: &Arc<Table>| {
                club.upgrade().into_iter().for_each(|it| Club(it).hear(table))
            };
            floor.boards.insert(game, (board, tables.attend(table, Role::Watcher, hear)));
        }
        Ok(())
    }

    /// Called by the task that serves all games, so it leaves the database to another.
    fn hear(self, table: &Arc<Table>) {
        if let Some((board, _)) = self.memory().floor.boards.get_mut(&table.id) {
            board.table = table.clone();
        }
        self.tell(News::Move);
        if table.is_over() {
            let (host, table) = (self.0.host.clone(), table.clone());
            // After a failure the board stays, and is tried again when a page next opens the game.
            host.spawn(Box::pin(async move { drop(self.finish(&table)) }));
        }
    }
}

/// The newest game that this member has to play, and their side in it.
fn board_of(db: &Connection, member: PersonId) -> rusqlite::Result<Option<(GameId, Color)>> {
    let query =
        "SELECT game, white IS ?1 FROM boards WHERE ?1 IN (black, white) ORDER BY game DESC";
    let found = db.prepare_cached(query)?.query_row([member], |row| row.try_into()).optional()?;
    Ok(found.map(|(game, is_white): (_, bool)| (game, Color::ALL[usize::from(is_white)])))
}

fn ensure_free(db: &Connection, Challenge { from, to, .. }: Challenge) -> Result<(), ClubError> {
    let is_busy = from == to || board_of(db, from)?.or(board_of(db, to)?).is_some();
    if is_busy { Err(ClubError::Refused("club-busy")) } else { Ok(()) }
}

/// Stores a game for Black and White, with the clock of `options`.
pub(super) fn begin(
    db: &Connection,
    owner: PersonId,
    players: [&Member; 2],
    options: &Options,
    handicap: Option<Handicap>,
    event: &str,
) -> Result<GameId, ClubError> {
    let handicap = handicap.unwrap_or_default().name().to_owned();
    let seating = Options { handicap, ..options.clone() }.seating_of([Seat::Guest, Seat::Guest]);
    let billing =
        Billing { names: players.map(|it| it.person.name.clone()), event: event.to_owned() };
    let game = table::insert_billed(db, owner, &seating.map_err(ClubError::Terms)?, &billing)?;
    let [black, white] = players.map(|member| member.person.id);
    db.execute("INSERT INTO boards VALUES (?, ?, ?)", [game, black, white])?;
    Ok(game)
}

/// Frees the players, if the game goes on. Its moves stay with the host.
pub(super) fn call_off(db: &Connection, game: GameId) -> rusqlite::Result<()> {
    if db.execute("DELETE FROM boards WHERE game = ?", [game])? > 0 {
        table::abandon(db, game)?;
    }
    Ok(())
}
