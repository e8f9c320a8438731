//! The games of the table, as records.
//!
//! They are copied when the library is looked at, so that a move in play costs nothing more.

use narikin_core::Color;
use narikin_kifu::{NodeId, Record, Step};
use rusqlite::OptionalExtension;

use super::rows::{self, Entry};
use super::{Error, RecordId, Source};
use crate::people::Person;
use crate::table::{self, GameId, Seat, Table, TableError};

/// A played game as it stands, with names, date and times, and nothing from the study board.
pub fn played(person: &Person, game: GameId) -> Result<Record, Error> {
    Ok(transcribe(person, &table::load(person, game)?)?.0)
}

/// The record, and when the game began.
fn transcribe(person: &Person, table: &Table) -> Result<(Record, i64), Error> {
    let query = "SELECT created_at,
                        strftime('%Y/%m/%d %H:%M:%S', created_at / 1000, 'unixepoch', 'localtime')
                 FROM games WHERE id = ?";
    let (began, date): (i64, String) =
        person.read(|db| db.query_row(query, [table.id], |row| row.try_into()))?;
    let mut record = Record::from(&table.game);
    record.set_header(Record::STARTED, &date);
    // People have no names here, and a file should read the same in every language.
    for color in Color::ALL {
        match &table.seats[color] {
            Seat::Computer(level) => {
                record.set_player(color, &format!("Narikin Lv. {}", level.number()));
            }
            seat => record.set_player(color, seat.engine().unwrap_or("")),
        }
    }
    let clock = table.time_control;
    if clock.is_limited() {
        let seconds = [clock.main, clock.byoyomi, clock.increment].map(|it| it.as_secs());
        record.set_header(Record::TIME_CONTROL, &seconds.map(|it| it.to_string()).join("+"));
    }
    for (id, &time) in Vec::from_iter(record.line(NodeId::START).skip(1)).iter().zip(&table.times) {
        record.set_time(*id, Some(time));
    }
    Ok((record, began))
}

/// Brings in every played game that has changed. A damaged one hides no other.
pub(super) fn follow_all(person: &Person) -> Result<(), Error> {
    let query = "SELECT games.id FROM games LEFT JOIN records ON game = games.id
                 WHERE games.person = ?
                   AND coalesce(game_version != games.version,
                                EXISTS (SELECT * FROM moves WHERE moves.game = games.id))";
    let changed: Vec<GameId> = person
        .read(|db| db.prepare_cached(query)?.query_map([person.id], |row| row.get(0))?.collect())?;
    changed.into_iter().try_for_each(|game| match follow(person, game) {
        Err(Error::Table(TableError::Damaged(..) | TableError::NotFound) | Error::Damaged(..)) => {
            Ok(())
        }
        done => done.map(drop),
    })
}

/// The record of a played game, made or brought up to date.
pub fn follow(person: &Person, game: GameId) -> Result<RecordId, Error> {
    let table = table::load(person, game)?;
    let (record, began) = transcribe(person, &table)?;
    person.write(|db| {
        let query = "SELECT id, game_version, later_print IS NOT NULL FROM records WHERE game = ?";
        let known: Option<(RecordId, i64, bool)> =
            db.query_row(query, [game], |row| row.try_into()).optional()?;
        let id = match known {
            None => Entry::of(&record)?.insert(db, person.id, Source::Played, began)?,
            Some((id, version, _)) if version >= table.version => return Ok(id),
            Some((id, _, edited)) => {
                let old = rows::load(db, person.id, id)?;
                let record = if edited { merged(old.record.clone(), &record) } else { record };
                Entry::of(&record)?.update(db, &old, edited)?;
                id
            }
        };
        let update = "UPDATE records SET game = ?, game_version = ? WHERE id = ?";
        db.execute(update, [game, table.version, id])?;
        Ok(id)
    })
}

/// Makes the game the main line of what was studied before it went on, losing no note.
fn merged(mut studied: Record, game: &Record) -> Record {
    // A result can be taken back.
    let is_end = |&id: &NodeId| matches!(studied.step(id), Step::End(_));
    let bare_ends = studied.nodes().filter(is_end).filter(|&id| studied.comment(id).is_empty());
    Vec::from_iter(bare_ends).into_iter().for_each(|id| studied.remove(id));
    let mut last = NodeId::START;
    for id in game.line(NodeId::START) {
        last = match game.step(id) {
            Step::Move(mv) => studied.add_move(last, *mv).unwrap_or(last),
            Step::End(end) => studied.add_end(last, end.clone()),
            _ => last,
        };
        studied.set_time(last, game.time(id));
    }
    while studied.promote(last) {}
    studied
}
