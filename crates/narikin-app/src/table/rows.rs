//! A table as rows of `games` and `moves`.

use std::time::Duration;

use anyhow::{Context, ensure};
use narikin_core::{Color, Ending, Game, PointRule};
use narikin_engine::Opening;
use rusqlite::{Connection, OptionalExtension, Row, params};

use super::clock::Stopwatch;
use super::options::{self, Seating};
use super::{Billing, GameId, Offer, Seat, Table, TableError, TimeControl, invitation};
use crate::people::PersonId;
use crate::store;

pub fn insert(
    db: &Connection,
    person: PersonId,
    seating: &Seating,
    now: i64,
) -> Result<Table, TableError> {
    let Seating { game, seats, time_control, .. } = seating;
    let rules = game.rules();
    db.execute(
        "INSERT INTO games (created_at, changed_at, start, rules, points, move_limit, black, white,
                            main_time, byoyomi, increment, person, opening)
         VALUES (?1, ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12)",
        params![
            now,
            game.positions()[0].to_string(),
            rules.set.name(),
            if rules.points == PointRule::TwentyFour { 24 } else { 27 },
            rules.move_limit,
            seats[Color::Black].stored(),
            seats[Color::White].stored(),
            millis(time_control.main),
            millis(time_control.byoyomi),
            millis(time_control.increment),
            person,
            seating.opening.map(Opening::name),
        ],
    )?;
    // The start may already be a finished game.
    let table = load(db, person, db.last_insert_rowid())?;
    save(db, &table, now)?;
    if table.has_guest() {
        invitation::issue(db, &table)?;
    }
    Ok(table)
}

/// Stores a game of the club.
pub fn insert_billed(
    db: &Connection,
    person: PersonId,
    seating: &Seating,
    Billing { names: [black, white], event }: &Billing,
) -> Result<GameId, TableError> {
    let id = insert(db, person, seating, store::now())?.id;
    let update = "UPDATE games SET black_name = ?, white_name = ?, event = ? WHERE id = ?";
    db.execute(update, (black, white, event, id))?;
    Ok(id)
}

/// Gives someone who played `side` as a guest the finished game as one of their own.
pub fn copy_for(
    db: &Connection,
    id: GameId,
    person: PersonId,
    side: Color,
) -> rusqlite::Result<()> {
    let same =
        "version, created_at, changed_at, start, rules, points, move_limit, main_time, byoyomi,
                increment, turn_spent, ending, winner, black_name, white_name, event";
    let insert = format!(
        "INSERT INTO games ({same}, black, white, person) SELECT {same}, ?, ?, ? FROM games WHERE id = ?"
    );
    let [black, white] =
        Color::ALL.map(|it| if it == side { Seat::Human } else { Seat::Guest }.stored());
    db.execute(&insert, (black, white, person, id))?;
    let moves = "INSERT INTO moves SELECT ?, ply, usi, spent FROM moves WHERE game = ?";
    db.execute(moves, [db.last_insert_rowid(), id]).map(drop)
}

pub fn last_billed(db: &Connection, person: PersonId) -> rusqlite::Result<Option<GameId>> {
    let query =
        "SELECT max(id) FROM games WHERE person = ? AND ending IS NOT NULL AND black_name != ''";
    db.query_row(query, [person], |row| row.get(0))
}

/// Shuts a game's guests out, and removes it if it has no move.
pub fn abandon(db: &Connection, id: GameId) -> rusqlite::Result<()> {
    invitation::revoke(db, id)?;
    let delete =
        "DELETE FROM games WHERE id = ? AND NOT EXISTS (SELECT * FROM moves WHERE game = id)";
    db.execute(delete, [id]).map(drop)
}

/// Stores what one action changed: at most one move has been added since the table was loaded.
pub fn save(db: &Connection, table: &Table, now: i64) -> rusqlite::Result<()> {
    let ply = table.times.len() as i64;
    db.prepare_cached("DELETE FROM moves WHERE game = ? AND ply > ?")?.execute([table.id, ply])?;
    if let Some((mv, &spent)) = table.game.moves().last().zip(table.times.last()) {
        let mut insert = db.prepare_cached("INSERT OR IGNORE INTO moves VALUES (?, ?, ?, ?)")?;
        insert.execute((table.id, ply, mv.to_string(), millis(spent)))?;
    }
    let outcome = table.game.outcome();
    let ending = outcome.map(|outcome| outcome.ending().name());
    let winner = outcome.and_then(|outcome| outcome.winner()).map(Color::name);
    let update = "UPDATE games SET version = ?, changed_at = ?, ending = ?, winner = ?, offer = ?,
                                   talks = ?, rematch = ? WHERE id = ?";
    let Table { version, talks, rematch, id, .. } = table;
    let offer = table.offer.map(Offer::stored);
    db.prepare_cached(update)?
        .execute((version, now, ending, winner, offer, talks, rematch, id))?;
    save_clock(db, table)
}

pub fn save_clock(db: &Connection, table: &Table) -> rusqlite::Result<()> {
    let update = "UPDATE games SET turn_spent = ?, ticked_at = ? WHERE id = ?";
    db.prepare_cached(update)?.execute((
        millis(table.turn.spent),
        table.turn.ticked_at,
        table.id,
    ))?;
    Ok(())
}

/// Reads again what changes with no new revision. `false` if the table must be loaded again.
pub fn catch_up(db: &Connection, table: &mut Table) -> rusqlite::Result<bool> {
    let query = "SELECT turn_spent, ticked_at, rematch FROM games
                 WHERE id = ? AND version + talks = ?";
    let read = |row: &Row| Ok((stopwatch(row)?, row.get("rematch")?));
    let found = db.prepare_cached(query)?.query_row([table.id, table.revision()], read);
    Ok(found.optional()?.map(|found| (table.turn, table.rematch) = found).is_some())
}

pub fn load(db: &Connection, person: PersonId, id: GameId) -> Result<Table, TableError> {
    let mut moves =
        db.prepare_cached("SELECT usi, spent FROM moves WHERE game = ? ORDER BY ply")?;
    let moves = moves.query_map([id], |row| Ok((row.get(0)?, duration(row, "spent")?)))?;
    let moves = moves.collect::<Result<_, _>>()?;
    let mut games = db.prepare_cached("SELECT * FROM games WHERE id = ? AND person = ?")?;
    let mut games = games.query([id, person])?;
    let row = games.next()?.ok_or(TableError::NotFound)?;
    replay(row, moves).map_err(|error| TableError::Damaged(id, format!("{error:#}")))
}

/// Plays the stored moves through the rules, so that nothing stored is taken on trust.
fn replay(row: &Row, moves: Vec<(String, Duration)>) -> anyhow::Result<Table> {
    let text = |column| row.get::<_, String>(column);
    let seat = |column| Seat::from_stored(&text(column)?).context(column);
    let mut rules = options::rules(&text("rules")?, row.get("points")?).context("rules")?;
    rules.move_limit = row.get("move_limit")?;
    let mut game = Game::from_setup(&text("start")?.parse()?, rules)?;
    for (usi, _) in &moves {
        game.play(usi.parse()?)?;
    }
    if let Some(ending) = row.get::<_, Option<String>>("ending")? {
        let loser = if text("winner").is_ok_and(|winner| winner == Color::Black.name()) {
            Color::White
        } else {
            Color::Black
        };
        end(&mut game, &ending, loser);
        ensure!(game.outcome().is_some(), "the moves do not end in {ending}");
    }
    let billing =
        Billing { names: [text("black_name")?, text("white_name")?], event: text("event")? };
    Ok(Table {
        id: row.get("id")?,
        version: row.get("version")?,
        seats: [seat("black")?, seat("white")?],
        billing: Some(billing).filter(|billing| !billing.names[0].is_empty()),
        time_control: TimeControl {
            main: duration(row, "main_time")?,
            byoyomi: duration(row, "byoyomi")?,
            increment: duration(row, "increment")?,
        },
        opening: text("opening").ok().and_then(|name| Opening::from_name(&name)),
        game,
        times: moves.into_iter().map(|(_, spent)| spent).collect(),
        trouble: None,
        present: None,
        offer: text("offer").ok().and_then(|offer| Offer::from_stored(&offer)),
        rematch: row.get("rematch")?,
        talks: row.get("talks")?,
        turn: stopwatch(row)?,
    })
}

/// Repeats an ending that the moves alone do not bring about.
fn end(game: &mut Game, ending: &str, loser: Color) {
    if ending == Ending::Resignation.name() {
        game.resign(loser);
    } else if ending == Ending::Timeout.name() {
        game.time_out(loser);
    } else if ending == Ending::Declaration.name() {
        game.declare();
    }
}

/// How far one game has come.
pub struct Version {
    pub id: GameId,
    pub version: i64,
    pub has_moves: bool,
}

/// Of all this person's games.
pub fn versions(db: &Connection, person: PersonId) -> rusqlite::Result<Vec<Version>> {
    let query = "SELECT id, version, EXISTS (SELECT * FROM moves WHERE game = id) FROM games
                 WHERE person = ?";
    let read =
        |row: &Row| Ok(Version { id: row.get(0)?, version: row.get(1)?, has_moves: row.get(2)? });
    db.prepare_cached(query)?.query_map([person], read)?.collect()
}

/// When a game began: the instant, and the local time as records write it.
pub fn began(db: &Connection, id: GameId) -> rusqlite::Result<(i64, String)> {
    let query = "SELECT created_at,
                        strftime('%Y/%m/%d %H:%M:%S', created_at / 1000, 'unixepoch', 'localtime')
                 FROM games WHERE id = ?";
    db.query_row(query, [id], |row| row.try_into())
}

/// Removes a game for good, and says so, unless it has gone on from this version.
pub fn remove(db: &Connection, id: GameId, version: Option<&i64>) -> rusqlite::Result<bool> {
    Ok(db.execute("DELETE FROM games WHERE id = ? AND version = ?", (id, version))? > 0)
}

/// The games with no result that have a move, or have awaited a guest for under a day, each with
/// its version, the last played first. The club lists its own.
pub fn unfinished(db: &Connection, person: PersonId) -> rusqlite::Result<Vec<(GameId, i64)>> {
    let query = "SELECT id, version FROM games
                 WHERE person = ? AND ending IS NULL AND black_name = ''
                   AND (EXISTS (SELECT * FROM moves WHERE game = id)
                        OR 'guest' IN (black, white) AND created_at / 1000 > unixepoch('now', '-1 day'))
                 ORDER BY changed_at DESC";
    db.prepare_cached(query)?.query_map([person], |row| row.try_into())?.collect()
}

/// A game's start, its two seats, its winner and when it ended.
pub type Finished = (String, String, String, Option<String>, i64);

/// The games that someone at this computer has finished against a level, the oldest first.
pub fn finished_against_levels(
    db: &Connection,
    person: PersonId,
) -> rusqlite::Result<Vec<Finished>> {
    let query = "SELECT start, black, white, winner, changed_at FROM games
                 WHERE person = ? AND ending IS NOT NULL AND 'human' IN (black, white)
                   AND (black LIKE 'level:%' OR white LIKE 'level:%')
                 ORDER BY changed_at, id";
    db.prepare_cached(query)?.query_map([person], |row| row.try_into())?.collect()
}

/// The rematch of a game, if one has been set up and no one has finished it.
pub fn rematch(db: &Connection, id: GameId) -> rusqlite::Result<Option<GameId>> {
    let query = "SELECT next.id FROM games
                 LEFT JOIN games AS next ON next.id = games.rematch AND next.ending IS NULL
                 WHERE games.id = ?";
    db.query_row(query, [id], |row| row.get(0))
}

pub fn set_rematch(db: &Connection, id: GameId, rematch: GameId) -> rusqlite::Result<()> {
    db.execute("UPDATE games SET rematch = ? WHERE id = ?", [rematch, id]).map(drop)
}

fn stopwatch(row: &Row) -> rusqlite::Result<Stopwatch> {
    Ok(Stopwatch { spent: duration(row, "turn_spent")?, ticked_at: row.get("ticked_at")? })
}

fn millis(time: Duration) -> i64 {
    time.as_millis() as i64
}

fn duration(row: &Row, column: &str) -> rusqlite::Result<Duration> {
    Ok(Duration::from_millis(row.get::<_, i64>(column)?.max(0) as u64))
}
