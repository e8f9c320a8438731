//! A record's earlier states, for undo and redo. They last for as long as the record does.

use rusqlite::{Connection, OptionalExtension};

use super::RecordId;

/// The oldest go once a record has more than this many, or this many bytes of them.
const MOST: i64 = 1000;
const MOST_BYTES: i64 = 16 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

impl Direction {
    fn name(self) -> &'static str {
        ["undo", "redo"][self as usize]
    }

    fn opposite(self) -> Direction {
        [Direction::Redo, Direction::Undo][self as usize]
    }
}

const NEAREST: &str = "(SELECT max(number) FROM revisions WHERE record = ? AND direction = ?)";

/// The document one step away, compressed.
pub fn nearest(db: &Connection, id: RecordId, to: Direction) -> rusqlite::Result<Option<Vec<u8>>> {
    let query = format!("SELECT jkf FROM revisions WHERE number = {NEAREST}");
    db.query_row(&query, (id, to.name()), |row| row.get(0)).optional()
}

pub fn exists(db: &Connection, id: RecordId, to: Direction) -> rusqlite::Result<bool> {
    let query = format!("SELECT {NEAREST} IS NOT NULL");
    db.prepare_cached(&query)?.query_row((id, to.name()), |row| row.get(0))
}

/// Keeps the present document, which is about to be replaced by a new edit or by one `step` away.
pub fn keep(db: &Connection, id: RecordId, step: Option<Direction>) -> rusqlite::Result<()> {
    let way_back = step.map_or(Direction::Undo, Direction::opposite);
    match step {
        Some(to) => {
            db.execute(&format!("DELETE FROM revisions WHERE number = {NEAREST}"), (id, to.name()))
        }
        None => db.execute("DELETE FROM revisions WHERE record = ? AND direction = 'redo'", [id]),
    }?;
    let insert = "INSERT INTO revisions (record, direction, jkf)
                  SELECT record, ?, jkf FROM documents WHERE record = ?";
    db.execute(insert, (way_back.name(), id))?;
    let trim = "DELETE FROM revisions WHERE number IN (
                    SELECT number FROM (
                        SELECT number, count(*) OVER newer AS nth, sum(length(jkf)) OVER newer AS bytes
                        FROM revisions WHERE record = ? AND direction = 'undo'
                        WINDOW newer AS (ORDER BY number DESC))
                    WHERE nth > ? OR nth > 1 AND bytes > ?)";
    db.execute(trim, [id, MOST, MOST_BYTES]).map(drop)
}
