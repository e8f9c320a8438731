//! The player's own missed mates and blunders, which come back on a spaced schedule.

use narikin_core::{Move, Position};
use rusqlite::Connection;

use crate::store;

/// What went wrong in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// There was a mate by checks alone, and `better` begins it.
    MissedMate,
    Blunder,
}

impl Fault {
    pub fn name(self) -> &'static str {
        match self {
            Fault::MissedMate => "missed-mate",
            Fault::Blunder => "blunder",
        }
    }
}

/// Makes an exercise, due at once, of the position in which the player chose `played`.
///
/// Says whether it is new. A position that is already an exercise stays as it is, and one that the
/// official rules do not allow, as a king-capture game can have, is left out.
pub fn add(
    db: &Connection,
    position: &Position,
    played: Move,
    better: Move,
    fault: Fault,
) -> rusqlite::Result<bool> {
    let mut setup = position.to_setup();
    setup.move_number = 1;
    let allowed = |position: Position| position.is_legal(played) && position.is_legal(better);
    if played == better || !Position::new(&setup).is_ok_and(allowed) {
        return Ok(false);
    }
    let insert = "INSERT INTO exercises (position, fault, played, better, added_at, due_at)
        VALUES (?1, ?2, ?3, ?4, ?5, ?5) ON CONFLICT DO NOTHING";
    let (played, better) = (played.to_string(), better.to_string());
    Ok(db.execute(insert, (setup.to_string(), fault.name(), played, better, store::now()))? == 1)
}
