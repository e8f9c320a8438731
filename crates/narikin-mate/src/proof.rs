//! Reading lines out of a proof or a disproof.

use std::collections::HashSet;

use narikin_core::{Move, MoveClass, MoveList, Position, Square};

use crate::limits::Stopped;
use crate::node::{Length, UNBOUNDED};
use crate::search::{Search, futile};

/// How many positions may be spent on looking for an equal defence that leaves less in hand.
const TIE_BREAK_POSITIONS: usize = 4000;
/// An escape is shown for at most this many moves.
const ESCAPE_MOVES: usize = 9;

/// A move of a line, and the position before it.
#[derive(Clone)]
pub struct Step {
    pub position: Position,
    pub mv: Move,
    /// The mate known from the position takes at most this long.
    pub length: Length,
}

pub fn checks(position: &Position) -> Vec<Move> {
    let mut list = MoveList::new();
    position.generate(MoveClass::Checks, &mut list);
    list.to_vec()
}

/// How many pieces the attacker holds.
fn pieces_in_hand(search: &Search, position: &Position) -> u8 {
    position.hand(search.attacker).iter().map(|(_, count)| count).sum()
}

impl Search {
    /// The check with the shortest mate in the table, and that mate's length.
    fn best_check(&self, position: &Position) -> Option<(Length, Move)> {
        if let Some(mate) = position.mate_in_one() {
            return Some((1, mate));
        }
        let node = self.node(position);
        let mates = checks(position).into_iter().filter_map(|mv| {
            let length = self.table.shortest(node.after(position, mv, true))?;
            Some((length.saturating_add(1), mv))
        });
        // Of equal moves, a promotion is the one that people write.
        mates.min_by_key(|&(length, mv)| (length, !mv.is_promotion()))
    }

    /// The same, for a position known to be mate within `bound`.
    pub fn best_attack(
        &mut self,
        position: &Position,
        bound: Length,
    ) -> Result<(Length, Move), Stopped> {
        let known = |search: &Search| search.best_check(position).filter(|best| best.0 <= bound);
        if let Some(best) = known(self) {
            return Ok(best);
        }
        // Garbage collection took this part of the proof.
        self.settle(position, None, bound)?;
        known(self).ok_or(Stopped)
    }

    /// The shortest mate in the table once the piece on `square` is taken and handed back.
    fn without_interposition(&self, position: &Position, square: Square) -> Option<Length> {
        let node = self.node(position);
        let captures = checks(position).into_iter();
        let captures = captures.filter(|&mv| futile::takes_back(position, mv, square));
        let lengths = captures.filter_map(|mv| {
            let mut next = node.after(position, mv, true);
            next.hand = node.hand;
            self.table.shortest(next)
        });
        lengths.min()
    }

    /// How long a defence lasts as it is counted, and as it is played, if the table knows.
    fn lasts(&self, next: &Position, interposed: Option<Square>) -> Option<(Length, Length)> {
        let played = self.best_check(next)?.0.saturating_add(1);
        let futile = interposed.and_then(|square| self.without_interposition(next, square));
        Some((futile.map_or(played, |futile| futile.min(played)), played))
    }

    /// The longest defences, the best last, and their length, which is known to be within `bound`.
    pub fn best_defences(
        &mut self,
        position: &Position,
        bound: Length,
    ) -> Result<(Length, Vec<Move>), Stopped> {
        let mut defences = Vec::new();
        for mv in position.legal_moves().to_vec() {
            let (next, interposed) =
                (position.after_unchecked(mv), futile::interposition(position, mv));
            let mut lasts = self.lasts(&next, interposed);
            if lasts.is_none_or(|(counted, _)| counted > bound) {
                // Garbage collection took this part of the proof.
                self.settle(&next, interposed, bound - 1)?;
                lasts = self.lasts(&next, interposed);
            }
            let (counted, played) = lasts.filter(|lasts| lasts.0 <= bound).ok_or(Stopped)?;
            defences.push(((counted, counted == played), mv));
        }
        let Some(best) = defences.iter().map(|&(rank, _)| rank).max() else {
            return Ok((0, Vec::new()));
        };
        let ties = defences.into_iter().filter(|&(rank, _)| rank == best);
        let mut ties: Vec<Move> = ties.map(|(_, mv)| mv).collect();
        // Composers write the capture if there is one, and else the king's move.
        let king = position.king(position.turn());
        ties.sort_by_key(|mv| (position.piece_at(mv.to()).is_some(), mv.from() == king));
        Ok((best.0, ties))
    }

    /// The shortest attack and longest defence in the table, from a position proved within `bound`.
    ///
    /// A `composed` line stops when only futile interpositions remain, and among equal defences
    /// takes the one that leaves least in the attacker's hand. Any other ends in checkmate.
    pub fn mating_line(
        &mut self,
        root: &Position,
        mut bound: Length,
        composed: bool,
    ) -> Result<Vec<Step>, Stopped> {
        let (mut position, mut line) = (root.clone(), Vec::new());
        let mut best: Option<((usize, u8), Vec<Step>)> = None;
        let mut untried = Vec::new();
        let mut seen = HashSet::new();
        loop {
            let (length, mut moves) = if position.turn() == self.attacker {
                let (length, check) = self.best_attack(&position, bound)?;
                let mut moves = Vec::new();
                if composed && length == 1 {
                    // Another last move may capture nothing, or use up a piece.
                    moves = checks(&position);
                    moves.retain(|&mv| mv != check && position.after_unchecked(mv).is_checkmate());
                }
                moves.push(check);
                (length, moves)
            } else {
                self.best_defences(&position, bound)?
            };
            let is_new = seen.insert((self.node(&position), line.len())) || best.is_none();
            let ended = moves.is_empty() || composed && length == 0;

            let step = match moves.pop() {
                Some(mv) if !ended && is_new => {
                    untried.extend(moves.into_iter().map(|mv| (line.len(), mv)));
                    Step { position, mv, length }
                }
                _ if !composed => return Ok(line),
                _ => {
                    // A line may be longer than its count: see `Search::compose`.
                    let counted = line.first().map_or(0, |step: &Step| step.length as usize);
                    let flaws = (line.len().abs_diff(counted), pieces_in_hand(self, &position));
                    if ended && best.as_ref().is_none_or(|(least, _)| flaws < *least) {
                        best = Some((flaws, line.clone()));
                    }
                    let go_on = flaws != (0, 0) || !ended;
                    match untried.pop().filter(|_| go_on && seen.len() < TIE_BREAK_POSITIONS) {
                        Some((at, mv)) => Step { mv, ..line.drain(at..).next().ok_or(Stopped)? },
                        None => return best.map(|(_, line)| line).ok_or(Stopped),
                    }
                }
            };
            position = step.position.after_unchecked(step.mv);
            let interposes = step.position.turn() != self.attacker
                && futile::interposition(&step.position, step.mv).is_some();
            bound = step.length.saturating_add(if interposes { 1 } else { -1 });
            line.push(step);
        }
    }

    /// An escape, then the attacker's most stubborn checks and their answers, as far as is useful.
    pub fn escaping_line(&mut self, root: &Position, escape: Move) -> Vec<Move> {
        let (mut position, mut line) = (root.after_unchecked(escape), vec![escape]);
        let mut seen = vec![self.node(root)];
        while line.len() < ESCAPE_MOVES {
            let node = self.node(&position);
            let tries =
                checks(&position).into_iter().map(|mv| (node.after(&position, mv, true), mv));
            let tries = tries.filter(|(next, _)| !seen.contains(next));
            let work = |next| self.table.probe(next, UNBOUNDED).work;
            let Some((next, check)) = tries.max_by_key(|&(next, _)| work(next)) else { break };
            let checked = position.after_unchecked(check);
            let answer = self.allowing(10_000, |search| search.settle(&checked, None, UNBOUNDED));
            let Ok(Some((_, Some(answer)))) = answer else { break };
            seen.push(next);
            line.extend([check, answer]);
            position = checked.after_unchecked(answer);
        }
        line
    }
}
