//! Where on which record a page stands.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use narikin_core::{Game, Position, Rules, Setup, SfenError};
use narikin_kifu::{NodeId, Record, Step};
use serde::Deserialize;

use super::Error;
use crate::library::{self, RecordId, Stored, Summary};
use crate::locale::{Lang, shogi};
use crate::people::Person;

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Place {
    /// `None` until the first edit, when a board that began from `sfen` is stored.
    pub record: Option<RecordId>,
    /// A start, and perhaps moves, as in USI.
    pub sfen: String,
    /// One of [`Names`].
    pub node: String,
}

/// A record, stored or not yet.
pub struct Study {
    pub summary: Option<Summary>,
    /// -1 until it is stored.
    pub version: i64,
    pub record: Record,
    /// Whether there is something to undo, and to redo.
    pub steps: [bool; 2],
}

impl From<Stored> for Study {
    fn from(Stored { summary, version, record, steps }: Stored) -> Study {
        Study { summary: Some(summary), version, record, steps }
    }
}

impl Study {
    pub fn title(&self, lang: Lang) -> String {
        self.summary.as_ref().map_or_else(|| t!(lang, "study-new"), |it| it.title(lang))
    }
}

impl Place {
    pub fn open(&self, person: &Person, lang: Lang) -> Result<Study, Error> {
        if let Some(id) = self.record {
            return Ok(library::load(person, id)?.into());
        }
        let refuse = |error: SfenError| Error::Refused(shogi::sfen_error(lang, &error));
        let (start, moves) = Setup::parse_usi(&self.sfen).map_err(refuse)?;
        let start = Position::new(&start).map_err(|error| refuse(error.into()))?;
        let (mut record, mut last) = (Record::new(start, Rules::default()), NodeId::START);
        for (number, mv) in (1..).zip(moves) {
            last = record.add_move(last, mv).map_err(|refusal| {
                Error::Refused(shogi::illegal_move(lang, &record.position(last), number, &refusal))
            })?;
        }
        Ok(Study { summary: None, version: -1, record, steps: [false; 2] })
    }
}

/// Each node's name for a page: its depth, and a hash of the moves that lead to it.
///
/// A name therefore means the same node however the rest of the tree is edited. None is stored.
pub struct Names(HashMap<NodeId, (usize, u64)>);

impl Names {
    pub fn of(record: &Record) -> Names {
        let mut names = HashMap::from([(NodeId::START, (0, 0))]);
        // A file may hold the same move twice, as variations of their own.
        let mut repeats = HashMap::<_, u32>::new();
        for id in record.nodes() {
            let Some(parent) = record.parent(id) else { continue };
            let ((depth, before), step) = (names[&parent], record.step(id).attempt());
            let nth = repeats.entry((parent, step)).and_modify(|nth| *nth += 1).or_default();
            let mut hasher = DefaultHasher::new();
            (before, step, nth).hash(&mut hasher);
            names.insert(id, (depth + 1, hasher.finish()));
        }
        Names(names)
    }

    pub fn get(&self, id: NodeId) -> String {
        let (depth, hash) = self.0[&id];
        format!("{depth}-{hash:x}")
    }

    /// Where `after` first differs from `before`: a new node or comment, else where one is missing.
    pub fn first_change(before: &Record, after: &Record) -> Option<NodeId> {
        let (old, new) = (Names::of(before), Names::of(after));
        let by_name = |names: &Names| {
            HashMap::<_, _>::from_iter(names.0.iter().map(|(&id, &name)| (name, id)))
        };
        let (old_nodes, new_nodes) = (by_name(&old), by_name(&new));
        let differs = |id: &NodeId| {
            old_nodes.get(&new.0[id]).is_none_or(|&was| before.comment(was) != after.comment(*id))
        };
        after.nodes().find(differs).or_else(|| {
            let gone = before.nodes().find(|id| !new_nodes.contains_key(&old.0[id]))?;
            new_nodes.get(&old.0[&before.parent(gone)?]).copied()
        })
    }

    /// The node of this name. If it has been deleted, the error is the main line's at that depth.
    pub fn find(&self, record: &Record, name: &str) -> Result<NodeId, NodeId> {
        let (depth, hash) = name.split_once('-').unwrap_or((name, ""));
        let (depth, hash) = (depth.parse().unwrap_or(0), u64::from_str_radix(hash, 16).ok());
        let found = self.0.iter().find(|(_, known)| (known.0, Some(known.1)) == (depth, hash));
        let nearest = || record.line(NodeId::START).nth(depth).unwrap_or(record.last());
        found.map(|(&id, _)| id).ok_or_else(nearest)
    }
}

/// The node that gives this one's position: an end or a foul changes none.
pub fn last_played(record: &Record, id: NodeId) -> NodeId {
    let mut ancestors = std::iter::successors(Some(id), |&id| record.parent(id));
    ancestors.find(|&id| matches!(record.step(id), Step::Move(_))).unwrap_or(NodeId::START)
}

/// The first node with this position, the main line's before a variation's.
pub fn reaching(record: &Record, wanted: &Position) -> Option<NodeId> {
    let mut pending = vec![(NodeId::START, record.start().clone())];
    while let Some((id, mut position)) = pending.pop() {
        record.advance(&mut position, id);
        if position.repeats(wanted) {
            return Some(id);
        }
        let children = Vec::from_iter(record.children(id));
        pending.extend(children.into_iter().rev().map(|child| (child, position.clone())));
    }
    None
}

/// A node's position and the move to it, with no history that would stop play from going on.
pub fn open_game(record: &Record, id: NodeId) -> Game {
    let (id, rules) = (last_played(record, id), Rules::from(record.rules().set));
    let mut game = Game::new(record.position(record.parent(id).unwrap_or(id)), rules);
    match record.step(id).attempt().map(|mv| game.play(mv)) {
        Some(Err(_)) => Game::new(record.position(id), rules),
        _ => game,
    }
}
