//! Tightening a proof, until its longest defence and shortest attack are the true ones.
//!
//! The lengths in a fresh proof are upper bounds, and often loose. So the defence that looks
//! longest is refined first, and again whichever then looks longest; on the way back, each of the
//! attacker's positions is asked for a shorter mate.
//!
//! One defence that keeps its length settles its position, so defences that look equal to it are
//! refined only where a pass starts. A row of interpositions would otherwise be walked once for
//! every choice of pieces.

use std::collections::{HashMap, HashSet};

use narikin_core::{Position, Square};

use crate::limits::Stopped;
use crate::node::{Length, Node, Value};
use crate::proof::checks;
use crate::search::{Search, futile};

/// A pass that remembers this many positions, about 10 MB, forgets them and goes on.
const MAX_VISITED: usize = 200_000;
/// The most nodes for a first look at an interposition.
const GLIMPSE: u64 = 3000;

/// One pass over a proof.
#[derive(Default)]
pub struct Pass {
    /// Nodes for each question. With none, the pass only brings lengths up to date.
    allowance: u64,
    /// How many questions it has left open. Those that follow lie nearer the root and mostly wait
    /// for the same answer, so they get less and less.
    left_open: u64,
    visited: HashSet<Node>,
    /// The length that each node was last asked to beat, and whether it is proved that it cannot.
    asked: HashMap<Node, (Length, bool)>,
}

impl Pass {
    pub fn allowing(allowance: u64) -> Pass {
        Pass { allowance, ..Pass::default() }
    }

    /// Whether the node is proved to have no mate shorter than `length`.
    pub fn is_certain(&self, node: Node, length: Length) -> bool {
        self.asked.get(&node).is_some_and(|&(asked, certain)| certain && asked >= length)
    }
}

/// What a position needs next.
enum Need {
    Refine(Box<Position>, Length),
    /// A shorter mate was found below it.
    AnotherLook,
    Nothing(Length),
}

impl Search {
    /// Makes one pass from a position proved within `bound`.
    pub fn refine(
        &mut self,
        root: &Position,
        bound: Length,
        pass: &mut Pass,
    ) -> Result<(), Stopped> {
        let mut stack = vec![(root.clone(), bound)];
        while let Some((position, bound)) = stack.last() {
            self.count_node(stack.len())?;
            if pass.visited.len() >= MAX_VISITED {
                *pass = Pass::allowing(pass.allowance);
                pass.visited.extend(stack.iter().map(|(position, _)| self.node(position)));
            }
            let need = if position.turn() == self.attacker {
                self.refine_attack(position, *bound, pass)?
            } else {
                let ties = if stack.len() == 1 { usize::MAX } else { 1 };
                self.refine_defence(position, *bound, ties, pass)?
            };
            match need {
                Need::Refine(next, bound) => stack.push((*next, bound)),
                Need::AnotherLook => {}
                Need::Nothing(length) => {
                    let node = self.node(position);
                    if self.table.shortest(node).is_none_or(|stored| length < stored) {
                        let work = self.table.probe(node, *bound).work.max(1);
                        self.table.store_settled(node, Value::proof(node.hand, length), work);
                    }
                    stack.pop();
                }
            }
        }
        Ok(())
    }

    fn refine_attack(
        &mut self,
        position: &Position,
        bound: Length,
        pass: &mut Pass,
    ) -> Result<Need, Stopped> {
        let (length, check) = self.best_attack(position, bound)?;
        let next = position.after_unchecked(check);
        Ok(if length > 1 && pass.visited.insert(self.node(&next)) {
            Need::Refine(Box::new(next), length - 1)
        } else if self.finds_shorter(position, None, length, pass)? {
            Need::AnotherLook
        } else {
            Need::Nothing(length)
        })
    }

    fn refine_defence(
        &mut self,
        position: &Position,
        bound: Length,
        ties: usize,
        pass: &mut Pass,
    ) -> Result<Need, Stopped> {
        let (length, defences) = self.best_defences(position, bound)?;
        for &mv in defences.iter().rev().take(ties).filter(|_| length > 0) {
            let (next, interposed) =
                (position.after_unchecked(mv), futile::interposition(position, mv));
            if let Some(square) = interposed {
                if self.glimpses_shorter(&next, square, length - 1, pass)? {
                    return Ok(Need::AnotherLook);
                }
                for capture in checks(&next) {
                    if futile::takes_back(&next, capture, square) {
                        let taken = futile::handed_back(&next, capture);
                        let node = self.node(&taken);
                        if self.table.shortest(node) == Some(length) && pass.visited.insert(node) {
                            return Ok(Need::Refine(Box::new(taken), length));
                        }
                    }
                }
            }
            if pass.visited.insert(self.node(&next)) {
                let played = length.saturating_add(if interposed.is_some() { 1 } else { -1 });
                return Ok(Need::Refine(Box::new(next), played));
            }
            if interposed.is_some() && self.finds_shorter(&next, interposed, length - 1, pass)? {
                return Ok(Need::AnotherLook);
            }
        }
        Ok(Need::Nothing(length))
    }

    /// Most interpositions are futile, and showing that spares refining them. But this look is
    /// short, since the same question costs far less once what follows has been refined.
    fn glimpses_shorter(
        &mut self,
        position: &Position,
        interposed: Square,
        length: Length,
        pass: &mut Pass,
    ) -> Result<bool, Stopped> {
        let node = self.node(position).marked(Some(interposed));
        if pass.allowance == 0 || !pass.visited.insert(node) {
            return Ok(false);
        }
        let allowance = (pass.allowance / (1 + pass.left_open)).min(GLIMPSE);
        Ok(self.has_shorter(position, Some(interposed), length, allowance)? == Some(true))
    }

    /// Asks, once in a pass, for a mate shorter than `length`.
    fn finds_shorter(
        &mut self,
        position: &Position,
        interposed: Option<Square>,
        length: Length,
        pass: &mut Pass,
    ) -> Result<bool, Stopped> {
        let node = self.node(position).marked(interposed);
        if pass.allowance == 0 || pass.asked.get(&node).is_some_and(|asked| asked.0 <= length) {
            return Ok(false);
        }
        let allowance = pass.allowance / (1 + pass.left_open).pow(2);
        let shorter = self.has_shorter(position, interposed, length, allowance)?;
        pass.left_open += u64::from(shorter.is_none());
        pass.asked.insert(node, (length, shorter == Some(false)));
        Ok(shorter == Some(true))
    }

    /// Whether there is a mate shorter than `length`, if so many nodes can tell.
    fn has_shorter(
        &mut self,
        position: &Position,
        interposed: Option<Square>,
        length: Length,
        nodes: u64,
    ) -> Result<Option<bool>, Stopped> {
        let ask = |search: &mut Search| search.settle(position, interposed, length - 2);
        Ok(self.allowing(nodes, ask)?.map(|(value, _)| value.is_proof()))
    }
}
