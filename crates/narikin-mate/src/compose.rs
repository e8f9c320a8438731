//! From the first proof to the composer's line.

use std::collections::HashSet;

use narikin_core::{Move, Position};

use crate::limits::Stopped;
use crate::node::{Length, Node, UNBOUNDED};
use crate::proof::{Step, checks};
use crate::refine::Pass;
use crate::search::{Search, futile};

const FIRST_ALLOWANCE: u64 = 200;
/// Nodes for proving one check again with less in hand.
const LOOP_ALLOWANCE: u64 = 20_000;

impl Search {
    /// Improves a line, proved within `bound`, until it is the composer's or a limit is reached.
    ///
    /// Ruling out a shorter mate can cost far more than finding one. So every question gets a small
    /// allowance first, and a larger one in each later pass. Stopped at any time, it leaves a good
    /// line.
    pub fn compose(
        &mut self,
        root: &Position,
        bound: Length,
        line: &mut Vec<Step>,
    ) -> Result<(), Stopped> {
        self.shorten(root, bound, line)?;
        // An interposition that is handed back but still prolongs the mate is played out, so such a
        // line is longer than its count. An attack of the same count may avoid that.
        let mut at = usize::from(root.turn() != self.attacker);
        while let Some(step) = line.get(at).filter(|s| line.len() - at > s.length as usize).cloned()
        {
            for mv in checks(&step.position).into_iter().filter(|&mv| mv != step.mv) {
                let next = step.position.after_unchecked(mv);
                if self.settle(&next, None, step.length - 1)?.0.is_proof() {
                    let mut rest = Vec::new();
                    self.shorten(&next, step.length - 1, &mut rest)?;
                    if at + 1 + rest.len() < line.len() {
                        line.splice(at.., [Step { mv, ..step.clone() }].into_iter().chain(rest));
                    }
                }
            }
            at += 2;
        }
        Ok(())
    }

    fn shorten(
        &mut self,
        root: &Position,
        bound: Length,
        line: &mut Vec<Step>,
    ) -> Result<(), Stopped> {
        let mut allowance = FIRST_ALLOWANCE;
        loop {
            let (mut pass, mut widened) = (Pass::allowing(allowance), HashSet::new());
            let mut starts = vec![(root.clone(), bound)];
            while !starts.is_empty() {
                let refined = starts
                    .iter()
                    .try_for_each(|(start, bound)| self.refine(start, *bound, &mut pass));
                let next = self.mating_line(root, bound, true)?;
                // Half-way through a pass, the defence that looks longest may be a poor one.
                let is_whole = next.first().is_none_or(|step| step.length as usize <= next.len());
                if refined.is_ok() || is_whole {
                    *line = next;
                    self.meter.progress.length = Some(line.len());
                }
                refined?;
                // Along the line, equal defences matter: one of them may leave less in hand.
                let defences = line.iter().rev().filter(|s| s.position.turn() != self.attacker);
                let new = defences.filter(|step| widened.insert(self.node(&step.position)));
                starts = new.map(|step| (step.position.clone(), step.length)).collect();
            }
            if self.is_certain(line, &pass) {
                return Ok(());
            }
            allowance = allowance.saturating_mul(4);
        }
    }

    /// Whether none of the attacker's positions in a line has a shorter mate: neither as it is
    /// played nor, after an interposition, as it is counted.
    fn is_certain(&self, line: &[Step], pass: &Pass) -> bool {
        line.iter().all(|Step { position, mv, length }| {
            if position.turn() == self.attacker {
                return pass.is_certain(self.node(position), *length);
            }
            futile::interposition(position, *mv).is_none_or(|square| {
                pass.is_certain(
                    self.node(&position.after_unchecked(*mv)).marked(Some(square)),
                    length - 1,
                )
            })
        })
    }

    /// Cuts out each loop that starts with an interposition and comes back to the same board with
    /// more in the attacker's hand, if the mate does not need what he gained (原型復帰型の無駄合). A
    /// horse that saws its way across the board could otherwise be sent back once for every pawn
    /// that the defender has. A loop of the attacker's own choosing is part of the solution.
    pub fn without_futile_loops(&mut self, root: &Position, mut moves: Vec<Move>) -> Vec<Move> {
        'cutting: loop {
            let positions = along(root, &moves);
            let nodes: Vec<Node> = positions.iter().map(|position| self.node(position)).collect();
            for (from, (position, &mv)) in positions.iter().zip(&moves).enumerate() {
                if position.turn() == self.attacker || futile::interposition(position, mv).is_none()
                {
                    continue;
                }
                for to in (from + 1..nodes.len()).rev() {
                    if nodes[to].key == nodes[from].key
                        && nodes[to].hand.covers(nodes[from].hand)
                        && self.is_forced(position, &moves[to..])
                    {
                        moves.drain(from..to);
                        continue 'cutting;
                    }
                }
            }
            return moves;
        }
    }

    /// Whether a line ends in mate, and each of its checks is proved to mate against any defence.
    fn is_forced(&mut self, start: &Position, moves: &[Move]) -> bool {
        self.replay(start, moves.to_vec()).is_some() && along(start, moves).iter().all(|position| {
            let prove = |search: &mut Search| search.settle(position, None, UNBOUNDED);
            position.turn() == self.attacker
                || self.table.shortest(self.node(position)).is_some()
                || matches!(self.allowing(LOOP_ALLOWANCE, prove), Ok(Some((v, _))) if v.is_proof())
        })
    }
}

/// The positions of a legal line, the first and last included.
fn along(start: &Position, moves: &[Move]) -> Vec<Position> {
    let mut positions = vec![start.clone()];
    for (at, &mv) in moves.iter().enumerate() {
        positions.push(positions[at].after_unchecked(mv));
    }
    positions
}
