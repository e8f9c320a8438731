//! Why a legal move misses the goal: what the rules prove of it, and then advice.

use narikin_core::{Declaration, Move, MoveView, PieceKind, Position};

use super::advice::Advice;
use super::goal::Goal;
use super::material::{settled_wealth, wealth};
use super::{Attempt, LEARNER, race};
use crate::locale::Lang;
use crate::locale::moves::move_in_words;
use crate::locale::shogi::{self, the};

pub struct Fault<'a> {
    /// With the wrong move made.
    pub after: Attempt<'a>,
    played: Move,
    pub(super) cause: Option<Cause>,
    pub(super) advice: Option<Advice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    /// The exercise is about this piece.
    OtherPiece(PieceKind),
    /// The move loses the game on the spot.
    Lost,
    /// The opponent has this answer.
    Answer(Move),
    /// The opponent mates by force, beginning so.
    Mated(Move),
    /// It is a check, and after this answer the learner's king is in danger still.
    Delay(Move),
    NoCheck,
    NoThreat,
    /// A declaration would have only so many pieces in the zone.
    FewPieces(u8),
    /// A declaration would have only so many points.
    FewPoints(u8),
    /// Every move must visit one of the goal's squares, and this one does not.
    OffCourse,
    /// It visits one, but in an order that cannot be finished.
    DeadEnd,
    /// The moves that remain are too few, though the opponent waits.
    TooSlow,
    /// It was the last move allowed.
    Unfinished,
    /// The written move is clearly better.
    Weaker,
    /// It is not the written move, and may be no worse.
    OffPlan,
}

impl<'a> Fault<'a> {
    pub(super) fn other_piece(after: Attempt<'a>, played: Move, wanted: PieceKind) -> Fault<'a> {
        Fault { after, played, cause: Some(Cause::OtherPiece(wanted)), advice: None }
    }

    pub(super) fn of(before: &Attempt, after: Attempt<'a>, played: Move) -> Fault<'a> {
        let (mut cause, mut advice) = (by_the_rules(&after), Advice::on_the_move(before, played));
        if advice.is_none() {
            cause = cause.or_else(|| by_the_count(before, &after, played));
            if !matches!(cause, Some(Cause::OffCourse | Cause::DeadEnd)) {
                advice = Advice::on_the_position(before);
            }
        }
        Fault { after, played, cause, advice }
    }

    /// What follows the move on the board: nothing, the opponent's answer, or its whole mate.
    pub fn sequel(&self) -> Vec<Move> {
        match self.cause {
            Some(Cause::Answer(reply) | Cause::Delay(reply)) => vec![reply],
            Some(Cause::Mated(_)) => race::mate(self.after.position()).unwrap_or_default(),
            _ => Vec::new(),
        }
    }

    pub fn words(&self, lang: Lang) -> String {
        let cause = self.cause.and_then(|cause| self.cause_in_words(lang, cause));
        let advice = self.advice.as_ref().map(|advice| advice.words(lang, self.played));
        let join = |first, second| t!(lang, "learn-two-sentences", first = first, second = second);
        cause.into_iter().chain(advice).reduce(join).unwrap_or_default()
    }

    fn cause_in_words(&self, lang: Lang, cause: Cause) -> Option<String> {
        let game = &self.after.game;
        let words = |reply| move_in_words(lang, game.position(), reply);
        Some(match cause {
            Cause::OtherPiece(kind) => t!(lang, "fault-other-piece", piece = the(lang, kind)),
            Cause::Lost => shogi::outcome(lang, game.outcome()?),
            Cause::Answer(reply) => answer_in_words(lang, game.position(), reply),
            Cause::Mated(first) => t!(lang, "fault-mated", words = words(first)),
            Cause::Delay(reply) => t!(lang, "fault-delay", words = words(reply)),
            Cause::NoThreat => t!(lang, "fault-no-threat"),
            Cause::Weaker => t!(lang, "fault-weaker"),
            Cause::OffPlan => t!(lang, "fault-off-plan"),
            Cause::NoCheck => t!(lang, "fault-no-check"),
            Cause::FewPieces(pieces) => t!(lang, "fault-few-pieces", pieces = pieces),
            Cause::FewPoints(points) => {
                let needed = game.rules().points.points_needed(LEARNER);
                t!(lang, "fault-few-points", points = points, needed = needed)
            }
            Cause::OffCourse => t!(lang, "fault-off-course"),
            Cause::DeadEnd => {
                t!(lang, "fault-dead-end", to = shogi::square(lang, self.played.to()))
            }
            Cause::TooSlow => t!(lang, "fault-too-slow"),
            Cause::Unfinished => t!(lang, "fault-unfinished"),
        })
    }
}

/// What the move does or allows on the board.
fn by_the_rules(after: &Attempt) -> Option<Cause> {
    let in_check = after.position().in_check();
    match &after.exercise.goal {
        _ if after.is_lost() => Some(Cause::Lost),
        Goal::Check if !in_check => Some(Cause::NoCheck),
        goal if goal.is_checkmate() && !in_check => Some(Cause::NoCheck),
        goal if goal.is_race() => by_the_solver(goal, after.position()),
        Goal::Declare => match after.failed_declaration()? {
            Declaration { pieces: pieces @ ..10, .. } => Some(Cause::FewPieces(pieces)),
            Declaration { points, king_entered: true, in_check: false, .. } => {
                Some(Cause::FewPoints(points))
            }
            _ => None,
        },
        _ => after.regicide().or_else(|| refutation(after)).map(Cause::Answer),
    }
}

fn by_the_solver(goal: &Goal, position: &Position) -> Option<Cause> {
    if let Some(line) = race::mate(position) {
        return line.first().copied().map(Cause::Mated);
    }
    match goal {
        Goal::Safety => race::renewal(position).map(Cause::Delay),
        _ if position.in_check() => race::escape(position).map(Cause::Answer),
        _ if !race::is_threatened(position) => Some(Cause::NoThreat),
        _ => race::brinkmate(position).defence().map(Cause::Answer),
    }
}

/// What the number of moves allowed says of it.
fn by_the_count(before: &Attempt, after: &Attempt, played: Move) -> Option<Cause> {
    let (to_visit, _) = before.targets();
    let is_tour =
        matches!(after.exercise.goal, Goal::Visit(_)) && to_visit.len() == before.moves_left();
    match after.moves_left() {
        _ if matches!(after.exercise.goal, Goal::Best) => Some(Cause::Weaker),
        _ if matches!(after.exercise.goal, Goal::Plan) => Some(Cause::OffPlan),
        0 => Some(Cause::Unfinished),
        // Against written replies, a move may fail only because they no longer fit.
        _ if !after.exercise.opponent_waits() => None,
        _ if is_tour && to_visit.contains(played.to()) => Some(Cause::DeadEnd),
        _ if is_tour => Some(Cause::OffCourse),
        _ => Some(Cause::TooSlow),
    }
}

/// The answer worth showing: to a check, to a threat that would have worked, or one that wins a
/// piece. An opponent that only waits has none.
fn refutation(after: &Attempt) -> Option<Move> {
    let exercise = after.exercise;
    if exercise.opponent_waits() {
        return None;
    }
    let position = after.position();
    let replies = after.game.legal_moves();
    let matters = |reply: &&Move| {
        exercise.defends || position.in_check() || position.piece_at(reply.to()).is_some()
    };
    let sound = replies.iter().filter(matters).filter_map(|&reply| {
        let then = after.answered(Some(reply))?;
        let refutes = !exercise.defends || then.moves_left() == 0 || then.way().is_none();
        refutes.then(|| (settled_wealth(then.position()), reply))
    });
    // Between equals the plainest: a capture, else a move of the king, and a drop last.
    let king = position.king(!LEARNER);
    let (left, reply) = sound.min_by_key(|&(left, reply)| {
        let quiet = position.piece_at(reply.to()).is_none();
        (left, quiet, reply.from() != king, reply.from().is_none(), !reply.is_promotion())
    })?;
    let wins_a_piece = left < wealth(position) && position.piece_at(reply.to()).is_some();
    let threatened = || {
        let again = after.answered(None).filter(|_| exercise.defends && after.moves_left() > 0);
        again.is_some_and(|again| again.way().is_some())
    };
    (position.in_check() || wins_a_piece || threatened()).then_some(reply)
}

fn answer_in_words(lang: Lang, position: &Position, reply: Move) -> String {
    let mover = match reply.view() {
        MoveView::Board { from, .. } => position.piece_at(from).map(|piece| piece.kind()),
        MoveView::Drop { kind, .. } => Some(kind),
    };
    let (piece, to) = (mover.map(|it| the(lang, it)), shogi::square(lang, reply.to()));
    let piece = piece.unwrap_or_default();
    match position.piece_at(reply.to()) {
        Some(taken) => {
            let taken = the(lang, taken.kind());
            t!(lang, "fault-captures", piece = piece, taken = taken, to = to)
        }
        None if !position.in_check() => {
            t!(lang, "fault-defends", words = move_in_words(lang, position, reply))
        }
        None if mover == Some(PieceKind::King) => t!(lang, "fault-flees", to = to),
        None => t!(lang, "fault-blocks", piece = piece, to = to),
    }
}
