//! A game record: a start, headers and a tree of moves.

mod date;
mod edit;
mod end;
mod game;
pub(crate) mod headers;
mod warning;

use std::iter::successors;
use std::time::Duration;

use narikin_core::{Move, Position, Reason, RuleSet, Rules};

pub use end::{Cause, End};
pub use warning::Warning;

use crate::referee;

/// A game as a document: a start, headers, and a tree of moves with comments and times.
///
/// Each node is a [`Step`]. Its first child continues its line, and the others are variations.
/// Records are equal if they say the same, whatever their nodes' ids. The default is an even game
/// with no moves.
///
/// ```
/// use narikin_kifu::{NodeId, Record};
///
/// let mut record = Record::default();
/// let first = record.add_move(NodeId::START, "7g7f".parse()?)?;
/// record.add_move(first, "3c3d".parse()?)?;
/// let variation = record.add_move(first, "8c8d".parse()?)?;
/// record.set_comment(variation, "Static rook.");
///
/// record.promote(variation);
/// assert_eq!(record.moves().last(), Some("8c8d".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    pub(crate) start: Position,
    pub(crate) rule_set: RuleSet,
    pub(crate) headers: Vec<(String, String)>,
    /// An arena, so that no depth of tree needs recursion. Removed nodes stay, unlinked.
    pub(crate) nodes: Vec<Node>,
    /// A node of the main line, usually its last, so that finding the last need not walk it all.
    on_main_line: NodeId,
}

/// A node of one [`Record`] and its clones. It stays valid through every edit.
///
/// With another record it means nothing, and may panic. To find a node again in a record that was
/// written and read back, use its place in [`Record::nodes`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(u32);

impl NodeId {
    /// The root of every record.
    pub const START: NodeId = NodeId(0);
}

/// What happens at a node.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// Nothing yet: the root.
    Start,
    /// A legal move.
    Move(Move),
    /// A move that breaks this rule. It changes no position, and only an end can follow it.
    Foul(Move, Reason),
    /// The end of the line. Nothing follows it.
    End(End),
}

impl Step {
    /// The move, legal or not.
    pub fn attempt(&self) -> Option<Move> {
        match *self {
            Step::Move(mv) | Step::Foul(mv, _) => Some(mv),
            _ => None,
        }
    }

    fn legal_move(&self) -> Option<Move> {
        if let Step::Move(mv) = *self { Some(mv) } else { None }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub step: Step,
    pub millis: Option<u32>,
    notes: Option<Box<Notes>>,
    /// The position after the step. Editing leaves one here and there, to keep replays short.
    checkpoint: Option<Box<Position>>,
    // The root is no one's child or sibling, so in these links it stands for none.
    parent: NodeId,
    first_child: NodeId,
    last_child: NodeId,
    next_sibling: NodeId,
}

#[derive(Clone, Debug, Default)]
struct Notes {
    /// Each line with its line feed, so that a first line can be blank.
    comment: String,
    bookmark: String,
}

impl Node {
    fn new(parent: NodeId, step: Step) -> Node {
        let [first_child, last_child, next_sibling] = [NodeId::START; 3];
        let (millis, notes, checkpoint) = (None, None, None);
        Node { step, millis, notes, checkpoint, parent, first_child, last_child, next_sibling }
    }
}

fn link(id: NodeId) -> Option<NodeId> {
    (id != NodeId::START).then_some(id)
}

/// The lines of a text, whichever of the three line endings it has. An empty text has one.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

impl Default for Record {
    fn default() -> Record {
        Record::new(Position::default(), Rules::default())
    }
}

impl Record {
    /// A record with no moves.
    pub fn new(start: Position, rules: Rules) -> Record {
        let nodes = vec![Node::new(NodeId::START, Step::Start)];
        let (headers, on_main_line) = (Vec::new(), NodeId::START);
        let mut record = Record { start, rule_set: rules.set, headers, nodes, on_main_line };
        record.note_rules(rules);
        record
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// What happens at a node.
    pub fn step(&self, id: NodeId) -> &Step {
        &self.node(id).step
    }

    /// The comment after a node's step; empty if there is none.
    pub fn comment(&self, id: NodeId) -> &str {
        let notes = self.node(id).notes.as_ref();
        notes.and_then(|notes| notes.comment.strip_suffix('\n')).unwrap_or("")
    }

    /// The name of a node's bookmark (しおり), or one name to a line; empty if there is none.
    pub fn bookmark(&self, id: NodeId) -> &str {
        let notes = self.node(id).notes.as_ref();
        notes.and_then(|notes| notes.bookmark.strip_suffix('\n')).unwrap_or("")
    }

    /// How long the player took over a node's step.
    pub fn time(&self, id: NodeId) -> Option<Duration> {
        self.node(id).millis.map(|millis| Duration::from_millis(millis.into()))
    }

    /// The node before; `None` for the start.
    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        link(id).map(|id| self.node(id).parent)
    }

    /// What can come next: the continuation of the line, then the variations.
    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> + Clone {
        successors(link(self.node(id).first_child), |&child| self.next_sibling(child))
    }

    /// A node, then each first child to the end of its line. From the start, the main line.
    pub fn line(&self, from: NodeId) -> impl Iterator<Item = NodeId> + Clone {
        successors(Some(from), |&id| link(self.node(id).first_child))
    }

    /// The nodes that lead from the start to this one, both included.
    pub fn path(&self, id: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> = successors(Some(id), |&id| self.parent(id)).collect();
        path.reverse();
        path
    }

    /// Every node, depth first: the start, the main line, then the variations from last to first.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> + Clone {
        successors(Some(NodeId::START), |&id| {
            let mut ancestors = successors(Some(id), |&id| self.parent(id));
            self.children(id).next().or_else(|| ancestors.find_map(|id| self.next_sibling(id)))
        })
    }

    /// The legal moves of the main line.
    pub fn moves(&self) -> impl Iterator<Item = Move> + Clone {
        self.line(NodeId::START).filter_map(|id| self.step(id).legal_move())
    }

    /// The position after a node's step, found by replaying the moves that lead to it.
    pub fn position(&self, id: NodeId) -> Position {
        let (mut position, path) = self.since_checkpoint(id);
        path.into_iter().for_each(|id| self.advance(&mut position, id));
        position
    }

    /// The nearest known position on the way to a node, and the nodes that lead on from it.
    fn since_checkpoint(&self, mut id: NodeId) -> (Position, Vec<NodeId>) {
        let mut path = Vec::new();
        while id != NodeId::START && self.node(id).checkpoint.is_none() {
            path.push(id);
            id = self.node(id).parent;
        }
        path.reverse();
        (self.node(id).checkpoint.as_deref().unwrap_or(&self.start).clone(), path)
    }

    /// Turns the position at a node's parent into the position at the node, to walk a tree without
    /// replaying it. Given any other position, it may panic.
    pub fn advance(&self, position: &mut Position, id: NodeId) {
        if let Some(mv) = self.step(id).legal_move() {
            referee::play(position, mv, self.rule_set);
        }
    }

    pub(crate) fn next_sibling(&self, id: NodeId) -> Option<NodeId> {
        link(self.node(id).next_sibling)
    }

    #[inline]
    pub(crate) fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.0 as usize]
    }

    #[inline]
    pub(crate) fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.0 as usize]
    }

    /// Each node in order, with enough of its links to fix the shape of the tree.
    fn contents(&self) -> impl Iterator<Item = impl PartialEq> {
        self.nodes().map(|id| {
            let shape = (self.children(id).next().is_some(), self.next_sibling(id).is_some());
            (shape, self.step(id), self.time(id), self.comment(id), self.bookmark(id))
        })
    }
}

impl PartialEq for Record {
    fn eq(&self, other: &Record) -> bool {
        (&self.start, self.rule_set, &self.headers)
            == (&other.start, other.rule_set, &other.headers)
            && self.contents().eq(other.contents())
    }
}

impl Eq for Record {}
