//! The solver, as callers see it.

use std::fmt;

use narikin_core::{Color, Move, Position};

use crate::limits::{Meter, Stopped};
use crate::node::UNBOUNDED;
use crate::race::Race;
use crate::refine::Pass;
use crate::search::{Search, futile};
use crate::{Answer, Brinkmate, Candidates, Limits, Progress, Report, Verdict};

/// Which line to look for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// The first proof: legal checks that end in checkmate, perhaps not by the shortest way.
    Quick,
    /// The shortest attack against the longest defence, without futile interpositions, and with as
    /// little left in hand as the defence can arrange.
    Composer,
}

/// A mate solver and its table. It works on the calling thread.
///
/// Every call starts afresh, and touches only as much of the table as it needs, so one solver is
/// cheap to reuse for many small problems. Moves played before the position are not considered.
/// Nothing is proved of a position with an [exposed king](Position::exposed_king).
pub struct Solver {
    search: Search,
}

impl Solver {
    /// A solver whose table may grow to this many megabytes, and at least one.
    pub fn new(megabytes: usize) -> Solver {
        Solver { search: Search::new(megabytes.max(1).saturating_mul(1 << 20)) }
    }

    /// Has `listener` called about four times a second during every later search.
    pub fn on_progress(&mut self, listener: impl FnMut(&Progress) + Send + 'static) {
        self.search.meter.listener = Some(Box::new(listener));
    }

    /// Can the side to move force mate, checking on every move?
    pub fn solve(&mut self, position: &Position, goal: Goal, limits: &Limits) -> Answer {
        self.start(limits).answer(position, position.turn(), goal)
    }

    /// Can the side to move, in check, be mated by further checks whatever it does?
    ///
    /// The line starts with the defender's move. For a mate it is the best defence, and is empty if
    /// the position is mate already. For no mate it is an escape, followed by a few of the
    /// attacker's most stubborn checks, each with its answer. A side that is not in check gets
    /// [`Verdict::NoMate`] and no line, since the attacker has stopped checking.
    ///
    /// ```
    /// use narikin_mate::{Goal, Limits, Solver, Verdict};
    ///
    /// let after_the_try = "4k4/4G4/9/9/9/9/9/9/9 w - 1".parse()?;
    /// let answer = Solver::new(1).defend(&after_the_try, Goal::Composer, &Limits::default());
    /// assert_eq!(answer.verdict(), Verdict::NoMate);
    /// assert_eq!(answer.moves()[0].to_string(), "5a5b");
    /// # Ok::<(), narikin_core::SfenError>(())
    /// ```
    pub fn defend(&mut self, position: &Position, goal: Goal, limits: &Limits) -> Answer {
        if !position.in_check() {
            return Answer::bare(Verdict::NoMate);
        }
        self.start(limits).answer(position, !position.turn(), goal)
    }

    /// Solves a problem and examines it as its composer would. The limits cover all of it.
    pub fn report(&mut self, position: &Position, limits: &Limits) -> Report {
        self.start(limits).report(position)
    }

    /// Does the other side threaten mate (tsumero, 詰めろ): would it mate if the side to move passed?
    ///
    /// The line starts with the other side's move, from [`Position::passed`]. A check is not a
    /// threat of mate, so a side in check gets [`Verdict::NoMate`].
    pub fn threat(&mut self, position: &Position, goal: Goal, limits: &Limits) -> Answer {
        match position.passed() {
            _ if position.exposed_king().is_some() => Answer::bare(Verdict::Unknown),
            Some(passed) => self.solve(&passed, goal, limits),
            None => Answer::bare(Verdict::NoMate),
        }
    }

    /// Is the side to move in brinkmate (hisshi, 必至): threatened with mate, and with no defence?
    ///
    /// Every move that is no check must still allow a mate by checks. Every check must have an
    /// answer that starts such a mate, or that is no check and leaves brinkmate again. So a side
    /// that can mate first is not in brinkmate, and neither is one in check.
    ///
    /// ```
    /// use narikin_mate::{Limits, Solver, Verdict};
    ///
    /// let position = "8k/6G2/7S1/9/9/9/9/9/9 w S2r2b3g2s4n4l18p 1".parse()?;
    /// let answer = Solver::new(1).brinkmate(&position, &Limits::default().nodes(100_000));
    /// assert_eq!(answer.verdict(), Verdict::Mate);
    /// # Ok::<(), narikin_core::SfenError>(())
    /// ```
    pub fn brinkmate(&mut self, position: &Position, limits: &Limits) -> Brinkmate {
        if position.exposed_king().is_some() {
            return Brinkmate::bare(Verdict::Unknown);
        }
        self.race(!position.turn(), limits).brinkmate(position)
    }

    /// The moves with which the side to move would make a [`threat`](Self::threat) of mate.
    ///
    /// The search ends once it has `wanted` of them: one tells whether there is any.
    pub fn threatening_moves(
        &mut self,
        position: &Position,
        wanted: usize,
        limits: &Limits,
    ) -> Candidates {
        self.race(position.turn(), limits).candidates(position, wanted, Race::is_threatened)
    }

    /// The moves with which the side to move would give [`brinkmate`](Self::brinkmate).
    ///
    /// The search ends once it has `wanted` of them: two tell whether a solution is the only one.
    pub fn brinkmate_moves(
        &mut self,
        position: &Position,
        wanted: usize,
        limits: &Limits,
    ) -> Candidates {
        let mut race = self.race(position.turn(), limits);
        race.candidates(position, wanted, |race, next| race.is_brinkmate(next, 0))
    }

    fn race(&mut self, attacker: Color, limits: &Limits) -> Race<'_> {
        self.start(limits).reset(attacker);
        Race::new(&mut self.search)
    }

    fn start(&mut self, limits: &Limits) -> &mut Search {
        self.search.meter = Meter::new(limits, self.search.meter.listener.take());
        &mut self.search
    }
}

/// A table of 256 megabytes.
impl Default for Solver {
    fn default() -> Solver {
        Solver::new(256)
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}

impl Search {
    pub fn answer(&mut self, position: &Position, attacker: Color, goal: Goal) -> Answer {
        if position.exposed_king().is_some() {
            return Answer::bare(Verdict::Unknown);
        }
        self.reset(attacker);
        let answer = self.find(position, goal).unwrap_or(Answer::bare(Verdict::Unknown));
        Answer { nodes: self.meter.nodes(), ..answer }
    }

    fn find(&mut self, position: &Position, goal: Goal) -> Result<Answer, Stopped> {
        let (value, decider) = self.settle(position, None, UNBOUNDED)?;
        if !value.is_proof() {
            let moves = decider.map_or(Vec::new(), |escape| self.escaping_line(position, escape));
            return Ok(Answer { moves, ..Answer::bare(Verdict::NoMate) });
        }
        let mut line = self.mating_line(position, value.length, false)?;
        // Bringing the lengths up to date usually costs next to nothing, and is given no more.
        let update =
            |search: &mut Search| search.refine(position, value.length, &mut Pass::default());
        if let Ok(Some(())) = self.allowing(1000 + self.meter.nodes() / 64, update) {
            line = self.mating_line(position, value.length, false).unwrap_or(line);
        }
        self.meter.progress.length = Some(line.len());
        let shortest =
            goal == Goal::Composer && self.compose(position, value.length, &mut line).is_ok();
        let mut moves = line.iter().map(|step| step.mv).collect();
        if goal == Goal::Composer {
            moves = self.without_futile_loops(position, moves);
        }
        let answer = self.replay(position, moves);
        debug_assert!(answer.is_some(), "the line from {position} is no mate");
        Ok(Answer { shortest, ..answer.ok_or(Stopped)? })
    }

    /// Plays a line through the rules, trusting nothing in the table. `None` unless it is a mate.
    pub fn replay(&self, root: &Position, moves: Vec<Move>) -> Option<Answer> {
        let mut position = root.clone();
        for &mv in &moves {
            position.play(mv).ok()?;
            if position.turn() != self.attacker && !position.in_check() {
                return None;
            }
        }
        let mated = position.turn() != self.attacker && futile::is_mate(&position);
        let leftover = position.hand(self.attacker);
        mated.then(|| Answer { moves, leftover, ..Answer::bare(Verdict::Mate) })
    }
}
