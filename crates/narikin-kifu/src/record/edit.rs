//! Changing a record's tree and its notes.

use std::time::Duration;

use narikin_core::{Move, Position, Reason, Refusal};

use super::{End, Node, NodeId, Notes, Record, Step, lines, link};
use crate::referee;

/// The most moves that an edit replays, once its line has checkpoints.
const CHECKPOINT_SPACING: usize = 32;

impl Record {
    /// Adds a legal move after a node, as its continuation or else its last variation. If the move
    /// is there already, that node is returned.
    pub fn add_move(&mut self, after: NodeId, mv: Move) -> Result<NodeId, Refusal> {
        let position = self.position_for_edit(after);
        self.judge(after, &position, mv)?;
        Ok(self.find_or_attach(after, Step::Move(mv)))
    }

    /// Adds an illegal move that was really played. `None` if the move is legal, comes after the
    /// end, or could not be made at all: it moves no piece of the mover's, or promotes a gold.
    pub fn add_foul(&mut self, after: NodeId, mv: Move) -> Option<NodeId> {
        let position = self.position_for_edit(after);
        let foul = Step::foul(&position, self.judge(after, &position, mv).err()?)?;
        Some(self.find_or_attach(after, foul))
    }

    /// Ends a line after a node. If that node is an end or has one after it, that end is replaced.
    pub fn add_end(&mut self, after: NodeId, end: End) -> NodeId {
        let is_end = |id: &NodeId| matches!(self.step(*id), Step::End(_));
        let Some(id) = [after].into_iter().chain(self.children(after)).find(is_end) else {
            return self.attach(after, Step::End(end));
        };
        self.node_mut(id).step = Step::End(end);
        id
    }

    /// Puts the variation that holds a node before its rivals at the nearest branch.
    /// Returns `false` if the node is on the main line already.
    pub fn promote(&mut self, mut id: NodeId) -> bool {
        while let Some(parent) = self.parent(id) {
            if self.node(parent).first_child != id {
                let mut children: Vec<_> = self.children(parent).collect();
                let Some(at) = children.iter().position(|&child| child == id) else { break };
                children[..=at].rotate_right(1);
                self.relink(parent, children);
                return true;
            }
            id = parent;
        }
        false
    }

    /// Removes a node and all that follows it. Of the start, only what follows is removed.
    pub fn remove(&mut self, id: NodeId) {
        let parent = self.node(id).parent;
        let kept = self.children(parent).filter(|&child| child != id && id != NodeId::START);
        self.relink(parent, kept.collect());
    }

    /// Replaces a node's comment. White space at the end of each line is dropped.
    pub fn set_comment(&mut self, id: NodeId, comment: &str) {
        self.notes_mut(id).comment.clear();
        lines(comment).for_each(|line| self.append_comment(id, line));
    }

    /// Names a bookmark on a node. An empty name removes it.
    pub fn set_bookmark(&mut self, id: NodeId, name: &str) {
        self.notes_mut(id).bookmark.clear();
        lines(name).for_each(|line| self.append_bookmark(id, line));
    }

    /// Sets how long a step took, to the millisecond and up to 49 days. The start takes no time.
    pub fn set_time(&mut self, id: NodeId, time: Option<Duration>) {
        let millis = |time: Duration| time.as_millis().try_into().unwrap_or(u32::MAX);
        self.node_mut(id).millis = link(id).and(time).map(millis);
    }

    pub(crate) fn append_comment(&mut self, id: NodeId, line: &str) {
        let comment = &mut self.notes_mut(id).comment;
        comment.reserve(line.len() + 1);
        comment.extend([line.trim_end(), "\n"]);
    }

    pub(crate) fn append_bookmark(&mut self, id: NodeId, name: &str) {
        if !name.trim().is_empty() {
            self.notes_mut(id).bookmark.extend([name.trim(), "\n"]);
        }
    }

    /// Hands the last lines of a node's comment on to another node.
    pub(crate) fn move_comment(&mut self, from: NodeId, to: NodeId, lines: usize) {
        let comment = &mut self.notes_mut(from).comment;
        let kept = comment.rmatch_indices('\n').nth(lines).map_or(0, |(at, _)| at + 1);
        let moved = comment.split_off(kept);
        self.notes_mut(to).comment.push_str(&moved);
    }

    fn notes_mut(&mut self, id: NodeId) -> &mut Notes {
        self.node_mut(id).notes.get_or_insert_default()
    }

    /// A node's position. It leaves checkpoints, so that a line is built in linear time.
    fn position_for_edit(&mut self, id: NodeId) -> Position {
        let (mut position, path) = self.since_checkpoint(id);
        for (count, id) in (1..).zip(path) {
            self.advance(&mut position, id);
            if count % CHECKPOINT_SPACING == 0 {
                self.node_mut(id).checkpoint = Some(Box::new(position.clone()));
            }
        }
        self.on_main_line = self.last();
        position
    }

    /// Whether a move may follow a node, whose position is given.
    #[inline]
    pub(crate) fn judge(
        &self,
        after: NodeId,
        position: &Position,
        mv: Move,
    ) -> Result<(), Refusal> {
        let open = matches!(self.step(after), Step::Start | Step::Move(_));
        if !open || referee::king_taken(&self.start, position) {
            return Err(referee::game_over(mv));
        }
        self.rule_set.check(position, mv)
    }

    fn find_or_attach(&mut self, parent: NodeId, step: Step) -> NodeId {
        let known = self.children(parent).find(|&child| *self.step(child) == step);
        known.unwrap_or_else(|| self.attach(parent, step))
    }

    /// Adds a last child, unchecked.
    #[inline]
    pub(crate) fn attach(&mut self, parent: NodeId, step: Step) -> NodeId {
        let id = NodeId(self.nodes.len() as u32);
        self.nodes.push(Node::new(parent, step));
        self.link_last(parent, id);
        id
    }

    #[inline]
    fn link_last(&mut self, parent: NodeId, id: NodeId) {
        match link(std::mem::replace(&mut self.node_mut(parent).last_child, id)) {
            Some(elder) => self.node_mut(elder).next_sibling = id,
            None => self.node_mut(parent).first_child = id,
        }
    }

    fn relink(&mut self, parent: NodeId, children: Vec<NodeId>) {
        self.on_main_line = NodeId::START;
        let node = self.node_mut(parent);
        (node.first_child, node.last_child) = (NodeId::START, NodeId::START);
        for child in children {
            self.node_mut(child).next_sibling = NodeId::START;
            self.link_last(parent, child);
        }
    }
}

impl Step {
    /// A refused move as a foul, if a player could have made it and every format can write it.
    pub(crate) fn foul(position: &Position, refusal: Refusal) -> Option<Step> {
        let (mv, reason) = (refusal.attempt(), refusal.reason());
        let makeable = mv.from().is_none_or(|from| {
            from != mv.to()
                && position.piece_at(from).is_some_and(|piece| {
                    let promotes = piece.kind().promoted().is_some();
                    piece.color() == position.turn() && (promotes || !mv.is_promotion())
                })
        });
        (makeable && reason != Reason::GameOver).then_some(Step::Foul(mv, reason))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn adding_a_move_does_no_work_that_grows_with_the_line() {
        let mut record = Record::default();
        for usi in ["2h3h", "8b7b", "3h2h", "7b8b"].iter().cycle().take(1000) {
            let id = record.add_move(record.last(), usi.parse().unwrap()).unwrap();
            assert!(record.since_checkpoint(id).1.len() <= CHECKPOINT_SPACING);
            assert!(record.line(record.on_main_line).count() <= 2);
        }
    }
}
