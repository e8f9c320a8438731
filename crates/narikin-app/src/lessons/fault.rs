//! Why a legal move misses the goal: what the rules prove, then the exercise's own advice.

use narikin_core::{Move, MoveView, PieceKind, Position};

use super::goal::Goal;
use super::material::{settled_wealth, wealth};
use super::{Attempt, LEARNER};
use crate::locale::Lang;
use crate::locale::moves::move_in_words;
use crate::locale::shogi::{self, the};

pub struct Fault<'a> {
    /// With the wrong move made.
    pub after: Attempt<'a>,
    played: Move,
    cause: Cause,
}

#[derive(Clone, Copy)]
enum Cause {
    /// The exercise is about another piece.
    OtherPiece,
    /// The move loses the game on the spot.
    Lost,
    /// The opponent has this answer.
    Answer(Move),
    NoCheck,
    /// The move does nothing for the goal.
    Miss,
}

impl<'a> Fault<'a> {
    pub(super) fn other_piece(after: Attempt<'a>, played: Move) -> Fault<'a> {
        Fault { after, played, cause: Cause::OtherPiece }
    }

    pub(super) fn of(after: Attempt<'a>, played: Move) -> Fault<'a> {
        let wants_check = match &after.exercise.goal {
            Goal::End(ending) => ending == "checkmate",
            goal => matches!(goal, Goal::Check),
        };
        let cause = if after.is_lost() {
            Cause::Lost
        } else if wants_check && !after.position().in_check() {
            Cause::NoCheck
        } else {
            after.regicide().or_else(|| refutation(&after)).map_or(Cause::Miss, Cause::Answer)
        };
        Fault { after, played, cause }
    }

    /// The opponent's answer, and how things stand after it.
    pub fn answer(&self) -> Option<(Move, Attempt<'a>)> {
        let Cause::Answer(reply) = self.cause else { return None };
        Some((reply, self.after.answered(Some(reply))?))
    }

    pub fn words(&self, lang: Lang) -> String {
        let (exercise, position) = (self.after.exercise, self.after.position());
        let proven = match (self.cause, &exercise.goal) {
            (Cause::OtherPiece, _) => {
                let piece = exercise.piece.map(|kind| the(lang, kind)).unwrap_or_default();
                return t!(lang, "fault-other-piece", piece = piece);
            }
            (Cause::Lost, _) => self.after.game.outcome().map(|it| shogi::outcome(lang, it)),
            (Cause::Answer(reply), _) => Some(answer_in_words(lang, position, reply)),
            (Cause::NoCheck, _) => Some(t!(lang, "fault-no-check")),
            (Cause::Miss, Goal::Declare) => position.passed().and_then(|again| {
                shogi::unmet_declaration(lang, &again.declaration(), self.after.game.rules().points)
            }),
            (Cause::Miss, _) => None,
        };
        let trap = exercise.traps.iter().find(|(_, shapes)| shapes.fit(&self.played));
        let key = exercise.message(trap.map_or("miss", |(name, _)| name));
        let advice = t!(lang, &key, to = shogi::square(lang, self.played.to()));
        match proven {
            Some(proven) => t!(lang, "learn-two-sentences", first = proven, second = advice),
            None => advice,
        }
    }
}

/// The answer worth showing: to a check, to a threat that would have worked, or one that wins a
/// piece. An opponent that only waits has none.
fn refutation(after: &Attempt) -> Option<Move> {
    let exercise = after.exercise;
    if !exercise.defends && exercise.replies.is_empty() {
        return None;
    }
    let position = after.position();
    let replies = after.game.legal_moves();
    let sound = replies.iter().filter_map(|&reply| {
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
