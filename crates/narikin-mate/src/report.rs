//! The composer's report: second solutions, and pieces that do nothing.

use narikin_core::{Move, PieceKind, Position, Square};

use crate::limits::Stopped;
use crate::node::UNBOUNDED;
use crate::proof::checks;
use crate::search::{Search, futile};
use crate::{Answer, Goal, Verdict};

/// Every question gets this many nodes, then those still open get four times as many, and so on.
const FIRST_ALLOWANCE: u64 = 4000;

/// What a composer wants to know about a problem. What was proved is kept apart from what a limit
/// left unsettled. Without a mate, every list is empty.
///
/// ```
/// use narikin_mate::{Limits, Solver};
///
/// // The pawn on 1g has no part in it.
/// let problem = "4k4/9/4P4/9/9/9/8P/9/9 b G2r2b3g4s4n4l16p 1".parse()?;
/// let report = Solver::new(1).report(&problem, &Limits::default());
/// assert_eq!(report.answer().moves(), ["G*5b".parse()?]);
/// assert_eq!(report.idle_pieces(), ["1g".parse()?]);
/// assert!(report.second_solutions().is_empty() && report.is_complete());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    answer: Answer,
    second_solutions: Vec<Branch>,
    unsettled_tries: Vec<Branch>,
    idle_pieces: Vec<Square>,
    unsettled_pieces: Vec<Square>,
}

/// A line that leaves the main line at one of the attacker's moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    ply: usize,
    moves: Vec<Move>,
}

impl Branch {
    /// The number of the move that it replaces, counting both sides' moves from 1.
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// Its moves from there on, of which there is at least one.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    fn start(&self) -> (usize, Move) {
        (self.ply, self.moves[0])
    }
}

impl Report {
    /// The verdict, the main line and the pieces left in hand.
    pub fn answer(&self) -> &Answer {
        &self.answer
    }

    /// Other checks that also force mate (yozume, 余詰), of any length, each with a mating line.
    /// A check that mates only by coming back to an earlier position of the main line is not one.
    pub fn second_solutions(&self) -> &[Branch] {
        &self.second_solutions
    }

    /// Other checks that were neither proved to mate nor refuted, each of one move.
    pub fn unsettled_tries(&self) -> &[Branch] {
        &self.unsettled_tries
    }

    /// Pieces without any one of which the solution and the second solutions stay the same (飾り駒).
    pub fn idle_pieces(&self) -> &[Square] {
        &self.idle_pieces
    }

    /// Pieces that were proved neither idle nor needed.
    pub fn unsettled_pieces(&self) -> &[Square] {
        &self.unsettled_pieces
    }

    /// Whether every question was settled.
    pub fn is_complete(&self) -> bool {
        (self.answer.is_shortest() || self.answer.verdict() == Verdict::NoMate)
            && self.unsettled_tries.is_empty()
            && self.unsettled_pieces.is_empty()
    }
}

/// The other checks along a main line, as they are sorted into mates and failures.
struct Tries {
    /// The position before each move of the line.
    positions: Vec<Position>,
    open: Vec<Branch>,
    mates: Vec<Branch>,
}

impl Tries {
    /// `None` unless the line is legal, all checks, and ends in mate.
    fn along(root: &Position, line: &[Move]) -> Option<Tries> {
        let mut tries = Tries { positions: Vec::new(), open: Vec::new(), mates: Vec::new() };
        let mut position = root.clone();
        for (ply, &played) in (1..).zip(line) {
            tries.positions.push(position.clone());
            if ply % 2 == 1 {
                let others = checks(&position).into_iter().filter(|&mv| mv != played);
                tries.open.extend(others.map(|mv| Branch { ply, moves: vec![mv] }));
            }
            position.play(played).ok().filter(|()| ply % 2 == 0 || position.in_check())?;
        }
        futile::is_mate(&position).then_some(tries)
    }

    fn fails(&self, start: (usize, Move)) -> bool {
        !self.open.iter().chain(&self.mates).any(|branch| branch.start() == start)
    }
}

impl Search {
    pub fn report(&mut self, root: &Position) -> Report {
        let answer = self.answer(root, root.turn(), Goal::Quick);
        let mut report = Report {
            answer,
            second_solutions: Vec::new(),
            unsettled_tries: Vec::new(),
            idle_pieces: Vec::new(),
            unsettled_pieces: Vec::new(),
        };
        if report.answer.verdict == Verdict::Mate {
            // Proving the line shortest may never end, and must leave time for the rest.
            let limits = self.meter.halve();
            let composed = self.answer(root, root.turn(), Goal::Composer);
            self.meter.restore(limits);
            if composed.verdict == Verdict::Mate {
                report.answer = composed;
            }
        }
        if report.answer.verdict == Verdict::Mate
            && let Some(mut tries) = Tries::along(root, &report.answer.moves)
        {
            let is_king =
                |square| root.piece_at(square).is_some_and(|p| p.kind() == PieceKind::King);
            let pieces = root.occupied().into_iter().filter(|&square| !is_king(square));
            let needed = |&square: &Square| {
                without(root, square).and_then(|p| Tries::along(&p, &report.answer.moves)).is_none()
            };
            report.unsettled_pieces = pieces.filter(|square| !needed(square)).collect();
            // A stop leaves the remaining questions in the lists of unsettled ones.
            let _ = self.examine(root, &mut tries, &mut report);
            tries.mates.sort_by_key(|branch| (branch.ply, branch.moves.len()));
            (report.second_solutions, report.unsettled_tries) = (tries.mates, tries.open);
        }
        report.answer.nodes = self.meter.nodes();
        report
    }

    fn examine(
        &mut self,
        root: &Position,
        tries: &mut Tries,
        report: &mut Report,
    ) -> Result<(), Stopped> {
        let mut allowance = FIRST_ALLOWANCE;
        while !tries.open.is_empty() || !report.unsettled_pieces.is_empty() {
            self.sort_tries(tries, allowance)?;
            for square in report.unsettled_pieces.clone() {
                if let Some(idle) = self.is_idle(root, square, &report.answer, tries, allowance)? {
                    report.unsettled_pieces.retain(|&other| other != square);
                    report.idle_pieces.extend(idle.then_some(square));
                    report.idle_pieces.sort();
                }
            }
            if tries.open.is_empty() && !report.answer.shortest && allowance == u64::MAX {
                // No piece can be proved idle against a line that may not be the solution.
                break;
            }
            allowance = allowance.saturating_mul(4);
            self.meter.check()?;
        }
        Ok(())
    }

    /// Gives each open try so many nodes, with the main line before it counting as repetition.
    ///
    /// The last go first: a proof that avoids a longer part of the line avoids a shorter one too,
    /// so the table never offers a mate that goes back through the line.
    fn sort_tries(&mut self, tries: &mut Tries, allowance: u64) -> Result<(), Stopped> {
        self.reset(self.attacker);
        for at in (0..tries.open.len()).rev() {
            let (ply, check) = tries.open[at].start();
            let next = tries.positions[ply - 1].after_unchecked(check);
            for position in &tries.positions[..ply] {
                self.path.push(self.node(position));
            }
            let settled = self.allowing(allowance, |search| {
                let (value, _) = search.settle(&next, None, UNBOUNDED)?;
                let line = value.is_proof().then(|| search.mating_line(&next, value.length, false));
                Ok(line.transpose()?.map(|line| (value.length, line)))
            });
            let settled = settled.map(|settled| {
                settled.map(|mate| {
                    mate.map(|(length, mut line)| {
                        // Any mating line will do, so running out of nodes here loses nothing.
                        let _ = self.allowing(allowance, |s| s.compose(&next, length, &mut line));
                        line
                    })
                })
            });
            (0..ply).for_each(|_| self.path.pop());
            match settled? {
                None => {}
                Some(None) => drop(tries.open.remove(at)),
                Some(Some(line)) => {
                    if let Some(answer) =
                        self.replay(&next, line.iter().map(|step| step.mv).collect())
                    {
                        let mut branch = tries.open.remove(at);
                        branch.moves.extend(answer.moves);
                        tries.mates.push(branch);
                    }
                }
            }
        }
        Ok(())
    }

    /// Whether the problem stays the same without a piece, if so many nodes a question can tell.
    fn is_idle(
        &mut self,
        root: &Position,
        square: Square,
        answer: &Answer,
        tries: &Tries,
        allowance: u64,
    ) -> Result<Option<bool>, Stopped> {
        let Some(lighter) = without(root, square) else { return Ok(Some(false)) };
        let Some(mut others) = Tries::along(&lighter, &answer.moves) else {
            return Ok(Some(false));
        };
        // The line must still be forced: every check of it mates, and in as many moves.
        let solve = |search: &mut Search| Ok(search.answer(&lighter, root.turn(), Goal::Composer));
        let Some(other) = self.allowing(allowance.saturating_mul(16), solve)? else {
            return Ok(None);
        };
        let comparable = other.shortest && answer.shortest;
        if other.verdict == Verdict::NoMate || comparable && other.moves.len() != answer.moves.len()
        {
            return Ok(Some(false));
        }
        if other.verdict == Verdict::Unknown {
            return Ok(None);
        }
        let mut forced = true;
        for checked in others.positions.iter().skip(1).step_by(2) {
            match self.allowing(allowance, |search| search.settle(checked, None, UNBOUNDED))? {
                Some((value, _)) if !value.is_proof() => return Ok(Some(false)),
                settled => forced &= settled.is_some(),
            }
        }
        self.sort_tries(&mut others, allowance)?;
        let differs = |a: &Tries, b: &Tries| a.mates.iter().any(|mate| b.fails(mate.start()));
        if differs(&others, tries) || differs(tries, &others) {
            return Ok(Some(false));
        }
        let settled = forced && comparable && others.open.is_empty() && tries.open.is_empty();
        Ok(settled.then_some(true))
    }
}

/// The problem without one piece. It goes to the defender if he holds all the spare pieces.
fn without(root: &Position, square: Square) -> Option<Position> {
    let mut setup = root.to_setup();
    let holds_the_rest = setup.unused().is_empty();
    let kind = setup[square].take()?.kind().unpromoted();
    if holds_the_rest {
        let hand = &mut setup.hands[!root.turn()];
        *hand = hand.with_count(kind, hand.count(kind) + 1);
    }
    Position::composed(&setup).ok()
}
