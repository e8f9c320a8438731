//! An exercise under way, and the search that says whether a move keeps its goal in reach.

use narikin_core::{
    Declaration, Game, Move, MoveView, PieceKind, Position, Refusal, RuleSet, SquareSet,
    Verdict as Declared,
};

use super::exercise::Exercise;
use super::fault::Fault;
use super::goal::Goal;
use super::material::{settled_wealth, wealth};
use super::{LEARNER, race};

#[derive(Clone)]
pub struct Attempt<'a> {
    pub(super) exercise: &'a Exercise,
    pub game: Game,
    /// How many moves the learner has made.
    pub(super) made: usize,
    /// Where the learner's pieces have moved to.
    visited: SquareSet,
}

/// What came of a move.
pub enum Verdict<'a> {
    /// The rules forbid it.
    Refused(Refusal),
    /// It is legal, and loses the goal.
    Wrong(Fault<'a>),
    /// It leads on. `then` has the opponent's reply, or the turn back if it waited.
    Right { after: Attempt<'a>, reply: Option<Move>, then: Attempt<'a> },
    /// `then` has the opponent's reply, if the story goes on in the next step.
    Solved { after: Attempt<'a>, then: Option<Attempt<'a>> },
}

impl<'a> Attempt<'a> {
    pub fn new(exercise: &'a Exercise) -> Attempt<'a> {
        Attempt { exercise, game: exercise.start.clone(), made: 0, visited: SquareSet::EMPTY }
    }

    /// Where things stand after these moves of the learner's; `None` unless each led on.
    pub fn resume(exercise: &'a Exercise, moves: &[Move]) -> Option<Attempt<'a>> {
        moves.iter().try_fold(Attempt::new(exercise), |attempt, &mv| match attempt.judge(mv) {
            Verdict::Right { then, .. } => Some(then),
            _ => None,
        })
    }

    /// The game once the written solution and replies are played, with the learner to move.
    pub(super) fn model_ending(exercise: &'a Exercise) -> Option<Game> {
        let end = exercise.solution.iter().try_fold(Attempt::new(exercise), |attempt, &mv| {
            let after = attempt.after(mv).ok()?;
            after.answered(after.scripted_reply())
        });
        end.map(|end| end.game)
    }

    pub fn position(&self) -> &Position {
        self.game.position()
    }

    pub fn moves_left(&self) -> usize {
        self.exercise.solution.len() - self.made
    }

    /// The squares that the text speaks of, until the learner has moved.
    pub fn marks(&self) -> SquareSet {
        if self.made == 0 { self.exercise.marks } else { SquareSet::EMPTY }
    }

    /// Of the moves that the step shows, those that would be right now.
    pub fn arrows(&self) -> impl Iterator<Item = Move> {
        self.exercise.arrows.iter().copied().filter(|&mv| self.leads_on(mv))
    }

    /// The goal's squares that are still to do, and those that are done.
    pub fn targets(&self) -> (SquareSet, SquareSet) {
        let (all, done): (SquareSet, SquareSet) = match &self.exercise.goal {
            Goal::Visit(squares) => (squares.0.iter().copied().collect(), self.visited),
            Goal::Arrange(places) => {
                let held = places.0.iter().filter(|place| place.holds(self.position()));
                (places.0.iter().map(|it| it.square).collect(), held.map(|it| it.square).collect())
            }
            _ => Default::default(),
        };
        (if self.exercise.unmarked { SquareSet::EMPTY } else { all - done }, all & done)
    }

    pub fn judge(&self, mv: Move) -> Verdict<'a> {
        let after = match self.after(mv) {
            Ok(after) => after,
            Err(refusal) => return Verdict::Refused(refusal),
        };
        if let Some(wanted) = self.exercise.piece.filter(|_| !self.allows(mv)) {
            return Verdict::Wrong(Fault::other_piece(after, mv, wanted));
        }
        if after.is_solved(mv) {
            let reply = after.scripted_reply().filter(|_| !self.exercise.defends);
            let then = reply.and_then(|reply| after.answered(Some(reply)));
            return Verdict::Solved { after, then };
        }
        let reply = after.holds_up().then(|| after.best_reply());
        match reply.and_then(|reply| Some((reply, after.answered(reply)?))) {
            Some((reply, then)) => Verdict::Right { after, reply, then },
            None => Verdict::Wrong(Fault::of(self, after, mv)),
        }
    }

    /// A move that keeps the goal in reach, the written one if it does.
    pub fn way(&self) -> Option<Move> {
        if self.moves_needed() > self.moves_left() {
            return None;
        }
        let written = self.exercise.solution.get(self.made).copied();
        let legal = self.game.legal_moves();
        written.into_iter().chain(legal.iter().copied()).find(|&mv| self.leads_on(mv))
    }

    pub(super) fn leads_on(&self, mv: Move) -> bool {
        let is_check = || self.position().is_legal(mv) && self.position().gives_check(mv);
        self.allows(mv)
            && (!self.exercise.goal.is_checkmate() || is_check())
            && self.after(mv).is_ok_and(|it| it.is_solved(mv) || it.holds_up())
    }

    pub(super) fn allows(&self, mv: Move) -> bool {
        let moved = match mv.view() {
            MoveView::Board { from, .. } => self.position().piece_at(from).map(|it| it.kind()),
            MoveView::Drop { kind, .. } => Some(kind),
        };
        let wanted = self.exercise.piece.map(PieceKind::unpromoted);
        wanted.is_none() || wanted == moved.map(PieceKind::unpromoted)
    }

    /// With a move of the learner's made.
    pub(super) fn after(&self, mv: Move) -> Result<Attempt<'a>, Refusal> {
        let mut next = self.clone();
        next.game.play(mv)?;
        next.made += 1;
        if mv.from().is_some() {
            next.visited |= mv.to().into();
        }
        Ok(next)
    }

    /// With the opponent's move made or, given none, its turn passed; `None` if that is illegal.
    pub(super) fn answered(&self, reply: Option<Move>) -> Option<Attempt<'a>> {
        let mut next = self.clone();
        match reply {
            Some(reply) => next.game.play(reply).ok()?,
            None => next.game = Game::new(self.position().passed()?, self.game.rules()),
        }
        Some(next)
    }

    /// Whether `last`, the learner's move, has reached the goal.
    pub(super) fn is_solved(&self, last: Move) -> bool {
        let (position, outcome) = (self.position(), self.game.outcome());
        let reached = match &self.exercise.goal {
            Goal::Visit(_) | Goal::Arrange(_) => self.moves_needed() == 0,
            Goal::Play(shapes) => shapes.fit(&last),
            Goal::Check => position.in_check(),
            Goal::Gain(pawns) => self.gain() >= *pawns,
            Goal::End(ending) => outcome.is_some_and(|it| it.ending().name() == ending),
            Goal::Declare => self.failed_declaration().is_none(),
            Goal::Threat => race::is_threatened(position) && race::mate(position).is_none(),
            Goal::Brinkmate => race::is_brinkmate(position),
            Goal::Safety => race::mate(position).is_none() && race::renewal(position).is_none(),
            Goal::Best | Goal::Plan => self.moves_left() == 0 && self.keeps_to_the_line(),
        };
        reached
            && !self.is_lost()
            && self.regicide().is_none()
            && (!self.exercise.defends || self.gain() >= 0)
    }

    /// Whether the learner's move, just made, is the written one.
    fn keeps_to_the_line(&self) -> bool {
        self.game.moves().last() == self.exercise.solution.get(self.made - 1)
    }

    /// The learner's declaration on the next turn, after an answer that leaves it short of a win.
    pub(super) fn failed_declaration(&self) -> Option<Declaration> {
        let replies = self.game.legal_moves();
        let turns = replies.iter().filter_map(|&reply| self.answered(Some(reply)));
        let fails = |it: &Declaration| it.verdict(self.game.rules().points) != Some(Declared::Win);
        turns.map(|then| then.position().declaration()).find(fails)
    }

    pub(super) fn is_lost(&self) -> bool {
        self.game.outcome().is_some_and(|outcome| outcome.winner() == Some(!LEARNER))
    }

    /// The opponent's capture of the learner's king, where the rules allow one.
    pub(super) fn regicide(&self) -> Option<Move> {
        let open = self.game.rules().set == RuleSet::KingCapture;
        let king = self.position().king(LEARNER).filter(|_| open)?;
        self.game.legal_moves().iter().copied().find(|mv| mv.to() == king)
    }

    /// What the learner has won since the start, once the exchanges are over.
    pub(super) fn gain(&self) -> i32 {
        settled_wealth(self.position()) - wealth(self.exercise.start.position())
    }

    /// Whether the learner, having just moved, has a way on after every answer to be expected.
    fn holds_up(&self) -> bool {
        let leaves_a_way = |reply| self.answered(reply).is_some_and(|then| then.way().is_some());
        if self.moves_left() == 0 || self.moves_needed() > self.moves_left() {
            return false;
        }
        let goal = &self.exercise.goal;
        if goal.is_line() && !self.keeps_to_the_line()
            || goal.is_checkmate() && !self.position().in_check()
        {
            return false;
        }
        if !self.exercise.defends {
            return leaves_a_way(self.scripted_reply());
        }
        let replies = self.game.legal_moves();
        !replies.is_empty() && replies.iter().all(|&reply| leaves_a_way(Some(reply)))
    }

    /// A lower bound, which spares the search every detour on the way to a castle.
    fn moves_needed(&self) -> usize {
        match &self.exercise.goal {
            Goal::Visit(squares) => {
                squares.0.iter().filter(|&&at| !self.visited.contains(at)).count()
            }
            Goal::Arrange(places) => places.0.iter().map(|it| it.distance(self.position())).sum(),
            _ => 0,
        }
    }

    fn scripted_reply(&self) -> Option<Move> {
        self.exercise.replies.get(self.made.checked_sub(1)?).copied()
    }

    /// The answer to a right move. A defender gives up as little as it can, and puts off a mate;
    /// between equals it prefers the written reply.
    fn best_reply(&self) -> Option<Move> {
        let written = self.scripted_reply();
        if !self.exercise.defends {
            return written;
        }
        let cost = |reply| {
            let then = self.answered(Some(reply))?;
            if self.exercise.goal.is_checkmate() {
                return Some(i32::from(then.position().mate_in_one().is_some()));
            }
            let moves = then.game.legal_moves();
            moves.iter().filter_map(|&mv| Some(then.after(mv).ok()?.gain())).max()
        };
        let replies = self.game.legal_moves();
        replies.iter().copied().min_by_key(|&reply| (cost(reply), Some(reply) != written))
    }
}
