//! A repertoire's moves by position, so that any order of moves finds them.

use std::collections::{HashMap, HashSet, VecDeque};

use narikin_core::{Color, Move, Position};
use narikin_kifu::{NodeId, Record, Step};

/// For each position's key, the moves known there and the keys that they lead to.
#[derive(Clone, Default)]
pub struct Tree(HashMap<u64, Vec<(Move, u64)>>);

/// The way to a node, and the owner's last move, which is made there.
pub(super) struct Line {
    node: NodeId,
    last: Move,
    /// Of all its moves. It is stored, so it must never change.
    pub hash: u64,
}

impl Line {
    pub fn moves(&self, record: &Record) -> Vec<Move> {
        let path = record.path(self.node).into_iter();
        path.filter_map(|id| record.step(id).attempt()).chain([self.last]).collect()
    }
}

/// Where a game left a repertoire for good.
#[derive(Debug, PartialEq, Eq)]
pub struct Departure {
    /// The moves played until then.
    pub ply: usize,
    pub position: Position,
    /// What was played there, unless the game had ended.
    pub played: Option<Move>,
    /// What the repertoire has there: nothing, if the game followed it to its end.
    pub known: Vec<Move>,
}

/// FNV-1a, over each move as USI.
fn extended(hash: u64, mv: Move) -> u64 {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{mv} ").bytes().fold(hash, mix)
}

/// The legal moves that follow a node, each with its node and position.
fn branches(record: &Record, node: NodeId, position: &Position) -> Vec<(NodeId, Move, Position)> {
    let branch = |child| match *record.step(child) {
        Step::Move(mv) => Some((child, mv, position.after(mv).ok()?)),
        _ => None,
    };
    record.children(node).filter_map(branch).collect()
}

/// Calls `visit` for each node, the main line first, with its position and the hash of its moves.
fn walk(record: &Record, mut visit: impl FnMut(NodeId, &Position, u64)) {
    let mut pending = vec![(NodeId::START, record.start().clone(), 0xcbf2_9ce4_8422_2325)];
    while let Some((node, position, hash)) = pending.pop() {
        visit(node, &position, hash);
        let next = branches(record, node, &position).into_iter().rev();
        pending.extend(next.map(|(child, mv, after)| (child, after, extended(hash, mv))));
    }
}

impl Tree {
    pub fn of<'a>(records: impl IntoIterator<Item = &'a Record>) -> Tree {
        let mut tree = Tree::default();
        for record in records {
            walk(record, |node, position, _| {
                let known = tree.0.entry(position.key()).or_default();
                for (_, mv, after) in branches(record, node, position) {
                    if !known.contains(&(mv, after.key())) {
                        known.push((mv, after.key()));
                    }
                }
            });
        }
        tree
    }

    pub(super) fn has(&self, position: &Position) -> bool {
        self.0.contains_key(&position.key())
    }

    pub(super) fn moves(&self, position: &Position) -> &[(Move, u64)] {
        self.0.get(&position.key()).map_or(&[], Vec::as_slice)
    }

    /// Every way through the record, as far as `side`'s last move. A variation that stops where it
    /// transposes into another gets that one's answer.
    pub(super) fn lines(&self, record: &Record, side: Color) -> Vec<Line> {
        let (mut lines, mut seen) = (Vec::new(), HashSet::new());
        walk(record, |node, position, hash| {
            if position.turn() != side {
                return;
            }
            let own = branches(record, node, position);
            let borrowed = self.moves(position).first().filter(|_| own.is_empty()).map(|it| it.0);
            let goes_on = |child, after| {
                branches(record, child, after).iter().any(|reply| !self.moves(&reply.2).is_empty())
            };
            let ends = own.iter().filter(|(child, _, after)| !goes_on(*child, after));
            let ends = ends.map(|end| end.1).chain(borrowed);
            let ends = ends.map(|last| Line { node, last, hash: extended(hash, last) });
            lines.extend(ends.filter(|line| seen.insert(line.hash)));
        });
        lines
    }

    /// For each position from which known moves lead to `goal`, how many it takes.
    pub(super) fn distances(&self, goal: u64) -> HashMap<u64, usize> {
        let mut sources = HashMap::<u64, Vec<u64>>::new();
        for (&from, moves) in &self.0 {
            moves.iter().for_each(|&(_, to)| sources.entry(to).or_default().push(from));
        }
        let (mut distances, mut pending) = (HashMap::new(), VecDeque::from([(goal, 0)]));
        while let Some((key, distance)) = pending.pop_front() {
            distances.entry(key).or_insert(distance);
            pending.extend(sources.remove(&key).into_iter().flatten().map(|it| (it, distance + 1)));
        }
        distances
    }

    /// The last position of a game's main line that is known. `None` if none is.
    pub fn departure(&self, game: &Record) -> Option<Departure> {
        let (mut position, mut last) = (game.start().clone(), None);
        for (ply, played) in game.moves().map(Some).chain([None]).enumerate() {
            if self.has(&position) {
                let known = self.moves(&position).iter().map(|it| it.0).collect();
                last = Some(Departure { ply, position: position.clone(), played, known });
            }
            if played.is_none_or(|mv| position.play(mv).is_err()) {
                break;
            }
        }
        last
    }
}
