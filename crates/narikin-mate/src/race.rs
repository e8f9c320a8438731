//! The questions of an attack race: threats of mate (詰めろ) and brinkmate (必至).
//!
//! Each breaks down into many mate problems with one attacker and one set of pieces, so they share
//! the table, and the proof against one defence usually settles the next at once. They are tried
//! in rounds of growing effort, so that one endless chase cannot starve the rest.

use std::collections::HashSet;

use narikin_core::{Move, Position, Square};

use crate::limits::Stopped;
use crate::node::{Node, UNBOUNDED};
use crate::search::Search;
use crate::{Brinkmate, Candidates, Verdict};

/// The nodes for each mate problem in the first round.
const FIRST_EFFORT: u64 = 64;
/// A question gets the effort of this many mate problems in each round.
const PROBLEMS_PER_QUESTION: u64 = 64;
/// A run of the defender's checks is followed this far. The search for it is recursive.
const MAX_CHECKS: u64 = 64;

/// What one round finds out about a claim of the attacker's.
#[derive(Clone, Copy, PartialEq)]
pub enum Finding {
    Proved,
    /// With the defence, if a move is what refutes it.
    Refuted(Option<Move>),
    Open,
}

use Finding::*;

pub struct Race<'a> {
    search: &'a mut Search,
    effort: u64,
    /// The defences that have worked, the latest first. They often work again.
    defences: Vec<Move>,
    /// Positions that are no brinkmate.
    escapes: HashSet<Node>,
    /// Those that this question has already failed to settle in this round.
    open: HashSet<Node>,
    /// Those proved to be brinkmate if the ones still being examined are, and those too. To come
    /// back to one, the defender has checked on every move, and perpetual check loses.
    assumed: Vec<Node>,
}

impl<'a> Race<'a> {
    /// The search must have been reset for the attacker.
    pub fn new(search: &'a mut Search) -> Race<'a> {
        let (defences, escapes, open, assumed) = Default::default();
        Race { search, effort: FIRST_EFFORT, defences, escapes, open, assumed }
    }

    /// Whether the side to move, who is not in check, is in brinkmate.
    pub fn brinkmate(&mut self, position: &Position) -> Brinkmate {
        let quiet = self.settle(|race| race.against_quiet_moves(position));
        let finding = match quiet {
            Proved => self.settle(|race| race.is_brinkmate(position, 0)),
            _ => quiet,
        };
        let (verdict, defence) = match finding {
            Proved => (Verdict::Mate, None),
            Refuted(defence) => (Verdict::NoMate, defence),
            Open => (Verdict::Unknown, None),
        };
        let nodes = self.search.meter.nodes();
        Brinkmate { verdict, defence, only_checks_left: quiet == Proved, nodes }
    }

    /// Up to `wanted` moves, checks aside, after which `claim` holds.
    pub fn candidates(
        &mut self,
        position: &Position,
        wanted: usize,
        claim: impl Fn(&mut Race<'a>, &Position) -> Result<Finding, Stopped>,
    ) -> Candidates {
        let mut unsettled = quiet_moves(position, position.king(!position.turn()));
        let mut proved = Vec::new();
        let mut stopped = position.exposed_king().is_some();
        while !stopped && !unsettled.is_empty() {
            unsettled.retain(|&mv| {
                stopped |= proved.len() >= wanted;
                if stopped {
                    return true;
                }
                let finding = self.ask(|race| claim(race, &position.after_unchecked(mv)));
                stopped = finding.is_err();
                proved.extend(matches!(finding, Ok(Proved)).then_some(mv));
                matches!(finding, Ok(Open) | Err(Stopped))
            });
            stopped |= !self.next_round();
        }
        Candidates { proved, unsettled, nodes: self.search.meter.nodes() }
    }

    /// Asks one question, round after round, until it is answered or a limit is reached.
    fn settle(&mut self, question: impl Fn(&mut Race<'a>) -> Result<Finding, Stopped>) -> Finding {
        self.effort = FIRST_EFFORT;
        loop {
            match self.ask(&question) {
                Ok(Open) if self.next_round() => {}
                finding => return finding.unwrap_or(Open),
            }
        }
    }

    /// False once the effort can grow no more: what is still open then lies too deep.
    fn next_round(&mut self) -> bool {
        self.effort = self.effort.saturating_mul(4);
        self.effort < u64::MAX
    }

    /// Gives a question its share of this round.
    fn ask(
        &mut self,
        question: impl FnOnce(&mut Race<'a>) -> Result<Finding, Stopped>,
    ) -> Result<Finding, Stopped> {
        self.open.clear();
        self.assumed.clear();
        let before = self.search.meter.allow(self.effort.saturating_mul(PROBLEMS_PER_QUESTION));
        let finding = question(self);
        self.search.meter.resume(before);
        finding.or_else(|Stopped| self.search.meter.check().map(|()| Open))
    }

    /// Whether the attacker, to move, mates by checks.
    fn mates(&mut self, position: &Position) -> Result<Finding, Stopped> {
        self.search.count_node(0)?;
        let solve = |search: &mut Search| search.settle(position, None, UNBOUNDED);
        Ok(match self.search.allowing(self.effort, solve)? {
            Some((value, _)) if value.is_proof() => Proved,
            Some(_) => Refuted(None),
            None => Open,
        })
    }

    /// Whether the defender, to move, would be mated if he passed.
    pub fn is_threatened(&mut self, position: &Position) -> Result<Finding, Stopped> {
        position.passed().map_or(Ok(Refuted(None)), |passed| self.mates(&passed))
    }

    /// Whether the defender is threatened, and mated after every move that is no check.
    fn against_quiet_moves(&mut self, position: &Position) -> Result<Finding, Stopped> {
        let threat = self.is_threatened(position)?;
        if threat != Proved {
            return Ok(threat);
        }
        let mut moves = quiet_moves(position, position.king(position.turn()));
        moves.sort_by_key(|mv| self.defences.iter().position(|it| it == mv).unwrap_or(usize::MAX));
        let finding = against_all(position, moves, |next| self.mates(next))?;
        if let Refuted(Some(defence)) = finding {
            self.defences.retain(|&other| other != defence);
            self.defences.insert(0, defence);
            self.defences.truncate(8);
        }
        Ok(finding)
    }

    /// Whether the defender, to move after giving so many `checks`, is in brinkmate.
    pub fn is_brinkmate(&mut self, position: &Position, checks: u64) -> Result<Finding, Stopped> {
        let node = self.search.node(position);
        if self.assumed.contains(&node) {
            return Ok(Proved);
        } else if checks > 0 && self.escapes.contains(&node) {
            return Ok(Refuted(None));
        } else if checks > (self.effort / 16).min(MAX_CHECKS) || self.open.contains(&node) {
            return Ok(Open);
        }
        let earlier = self.assumed.len();
        self.assumed.push(node);
        let finding = match self.against_quiet_moves(position)? {
            Proved => {
                // A mate in one is the likeliest check to save him, and the quickest to try.
                let mut tries = crate::proof::checks(position);
                tries.splice(..0, position.mate_in_one());
                against_all(position, tries, |next| self.answers_check(next, checks + 1))?
            }
            finding => finding,
        };
        if finding != Proved {
            self.assumed.truncate(earlier);
            if finding == Open { &mut self.open } else { &mut self.escapes }.insert(node);
        }
        Ok(finding)
    }

    /// Whether the attacker, in check, mates all the same, or gets out of it and keeps brinkmate.
    fn answers_check(&mut self, position: &Position, checks: u64) -> Result<Finding, Stopped> {
        let mut best = self.mates(position)?;
        let mut evasions = quiet_moves(position, None);
        // Taking the checker ends the run soonest, and a drop spends a piece that the mate may need.
        evasions.sort_by_key(|mv| (position.piece_at(mv.to()).is_none(), mv.from().is_none()));
        for mv in evasions {
            if best == Proved {
                break;
            }
            match self.is_brinkmate(&position.after_unchecked(mv), checks)? {
                Refuted(_) => {}
                finding => best = finding,
            }
        }
        Ok(best)
    }
}

/// Whether `claim` holds after each of the defender's moves.
fn against_all(
    position: &Position,
    moves: Vec<Move>,
    mut claim: impl FnMut(&Position) -> Result<Finding, Stopped>,
) -> Result<Finding, Stopped> {
    let mut all = Proved;
    for mv in moves {
        match claim(&position.after_unchecked(mv))? {
            Proved => {}
            Refuted(_) => return Ok(Refuted(Some(mv))),
            Open => all = Open,
        }
    }
    Ok(all)
}

/// The moves that are no check, by how near `king` they end. Captures and promotions lead their
/// equals.
fn quiet_moves(position: &Position, king: Option<Square>) -> Vec<Move> {
    let distance = |to: Square| {
        king.map(|king| to.file().abs_diff(king.file()).max(to.rank().abs_diff(king.rank())))
    };
    let mut moves = position.legal_moves().to_vec();
    moves.retain(|&mv| !position.gives_check(mv));
    moves.sort_by_key(|mv| {
        (distance(mv.to()), position.piece_at(mv.to()).is_none(), !mv.is_promotion())
    });
    moves
}
