//! The games of the table, as records.
//!
//! They are copied when the library is looked at, so that a move in play costs nothing more.

use narikin_core::Color;
use narikin_kifu::{NodeId, Record, Step};

use super::rows::{self, Entry};
use super::{Error, RecordId, Source, load};
use crate::people::Person;
use crate::table::{self, GameId, Seat, Table, TableError};

/// A played game as it stands, with names, date and times, and nothing from the study board.
pub fn played(person: &Person, game: GameId) -> Result<Record, Error> {
    Ok(transcribe(person, &table::load(person, game)?)?.0)
}

/// The record, and when the game began.
fn transcribe(person: &Person, table: &Table) -> Result<(Record, i64), Error> {
    let (began, date) = person.read(|db| table::began(db, table.id))?;
    let mut record = Record::from(&table.game);
    record.set_header(Record::STARTED, &date);
    // Only a club names people, and a file should read the same in every language.
    for color in Color::ALL {
        match &table.seats[color] {
            Seat::Computer(level) => {
                record.set_player(color, &format!("Narikin Lv. {}", level.number()));
            }
            seat => record.set_player(color, seat.engine().unwrap_or("")),
        }
    }
    if let Some(billing) = &table.billing {
        Color::ALL.into_iter().for_each(|color| record.set_player(color, &billing.names[color]));
        record.set_header(Record::EVENT, &billing.event);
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
    let (games, followed) = person.read(|db| {
        Ok::<_, Error>((table::versions(db, person.id)?, rows::followed(db, person.id)?))
    })?;
    let mut changed = games.into_iter().filter(|game| match followed.get(&game.id) {
        Some(&(version, _)) => version != game.version,
        None => game.has_moves,
    });
    changed.try_for_each(|game| match follow(person, game.id) {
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
    // The work is done outside the write lock, and again if someone else gets there first.
    loop {
        let known = person.read(|db| rows::follower(db, game))?;
        let old = match known {
            Some((id, version, _)) if version >= table.version => return Ok(id),
            Some((id, _, edited)) => Some((load(person, id)?, edited)),
            None => None,
        };
        let entry = match &old {
            Some((studied, true)) => Entry::of(&merged(studied.record.clone(), &record))?,
            _ => Entry::of(&record)?,
        };
        let saved = person.store.derive(|db| {
            let id = match &old {
                _ if rows::follower(db, game)? != known => return Ok::<_, Error>(None),
                None => entry.insert(db, person.id, Source::Played, began)?,
                Some((old, edited)) if entry.update(db, old, *edited, None)? => old.summary.id,
                Some(_) => return Ok(None),
            };
            rows::set_followed(db, id, game, table.version)?;
            Ok(Some(id))
        })?;
        if let Some(id) = saved {
            return Ok(id);
        }
    }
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
