//! What searches know of a record's moves: its rows of `positions`, and its names.

use narikin_core::Move;
use narikin_kifu::{NodeId, Record, Step};
use rusqlite::Connection;

use super::{RecordId, keys};
use crate::openings::{self, Style};

/// Records to a shelf of `positions`. Stored rows depend on it.
pub const SHELF: i64 = 256;

/// A position's key, the moves played so far, and the next. In a variation the count is negated.
type Row = (i64, i32, Option<Move>);

#[derive(Default, PartialEq)]
pub struct Index {
    line: Vec<Row>,
    variations: Vec<Row>,
    style: Style,
}

impl Index {
    pub fn of(record: &Record) -> Index {
        let (mut index, mut early) = (Index::default(), Vec::new());
        // The main line is walked first, and each line to its end.
        let mut forks = vec![(NodeId::START, record.start().clone(), 0)];
        while let Some((mut node, mut position, mut ply)) = forks.pop() {
            let is_main = node == NodeId::START;
            loop {
                let as_move = |id| match *record.step(id) {
                    Step::Move(mv) => Some((id, mv)),
                    _ => None,
                };
                let mut children = record.children(node);
                let next = children.next().and_then(as_move);
                for (id, _) in children.filter_map(as_move) {
                    let mut after = position.clone();
                    record.advance(&mut after, id);
                    forks.push((id, after, ply + 1));
                }
                let (key, mv) = (keys::position_key(&position), next.map(|(_, mv)| mv));
                match is_main {
                    true => index.line.push((key, ply, mv)),
                    false => index.variations.push((key, -ply, mv)),
                }
                if is_main && early.len() <= openings::LAST_MOVE {
                    early.push(position.clone());
                }
                let Some((id, _)) = next else { break };
                record.advance(&mut position, id);
                (node, ply) = (id, ply + 1);
            }
        }
        Index { style: Style::of(&early), ..index }
    }

    /// Moves in the main line.
    pub fn length(&self) -> i64 {
        self.line.len() as i64 - 1
    }

    pub fn rows(&self) -> usize {
        self.line.len() + self.variations.len()
    }

    /// The columns `openings`, `castles` and `line_print`.
    pub fn columns(&self) -> (String, String, i64) {
        let [openings, castles] = self.style.stored();
        let print = self.line.iter().fold(0, |print: i64, row| print.wrapping_mul(31) ^ row.0);
        (openings, castles, print)
    }

    pub fn insert(&self, db: &Connection, id: RecordId) -> rusqlite::Result<()> {
        insert(db, id, &self.line)?;
        insert(db, id, &self.variations)
    }

    pub fn replace(&self, db: &Connection, id: RecordId) -> rusqlite::Result<()> {
        db.execute("DELETE FROM positions WHERE shelf = ? AND record = ?", [id / SHELF, id])?;
        let update = "UPDATE records SET openings = ?, castles = ?, line_print = ? WHERE id = ?";
        let (openings, castles, print) = self.columns();
        db.execute(update, (openings, castles, print, id))?;
        self.insert(db, id)
    }

    /// Adds what an older record lacks, unless a change has done so meanwhile.
    pub fn fill_in(&self, db: &Connection, id: RecordId) -> rusqlite::Result<()> {
        let update = "UPDATE records SET openings = ?, castles = ?, line_print = ?
                      WHERE id = ? AND openings IS NULL";
        let (openings, castles, print) = self.columns();
        match db.prepare_cached(update)?.execute((openings, castles, print, id))? {
            0 => Ok(()),
            _ => insert(db, id, &self.variations),
        }
    }
}

fn insert(db: &Connection, id: RecordId, rows: &[Row]) -> rusqlite::Result<()> {
    let mut insert = db.prepare_cached("INSERT OR IGNORE INTO positions VALUES (?,?,?,?,?)")?;
    rows.iter().try_for_each(|(key, ply, next)| {
        insert.execute((id / SHELF, key, id, ply, next.map(|mv| mv.to_string()))).map(drop)
    })
}
