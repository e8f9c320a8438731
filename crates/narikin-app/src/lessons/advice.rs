//! What to try in place of a wrong move.
//!
//! Whoever writes a step sees only its start, so written advice answers the first move alone.
//! Later advice is read from the position that the learner has reached.

use narikin_core::{Move, MoveView, PieceKind, Square};

use super::Attempt;
use super::goal::{Goal, Placement};
use crate::locale::Lang;
use crate::locale::shogi::{self, the};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Advice {
    /// The key of one of the step's own messages.
    Written(String),
    /// The same move is right with the other answer to "Promote?", which is this one.
    Promotion(bool),
    /// The pieces that are not yet in their places.
    Places(Vec<Placement>),
    Capture {
        piece: PieceKind,
        taken: PieceKind,
    },
    Drop(PieceKind),
    Move {
        piece: PieceKind,
        from: Square,
    },
}

impl Advice {
    /// Advice that says by itself what was wrong with `played`.
    pub fn on_the_move(before: &Attempt, played: Move) -> Option<Advice> {
        let exercise = before.exercise;
        let trap = exercise.traps.iter().find(|(_, shapes)| shapes.fit(&played));
        let key = exercise.message(trap.map_or("miss", |(name, _)| name));
        if before.made == 0 && Lang::English.has(&key) {
            return Some(Advice::Written(key));
        }
        let other = Move::board(played.from()?, played.to(), !played.is_promotion());
        before.leads_on(other).then_some(Advice::Promotion(other.is_promotion()))
    }

    /// Advice that points to a way on, and leaves the move itself to the hint.
    pub fn on_the_position(before: &Attempt) -> Option<Advice> {
        let (exercise, position) = (before.exercise, before.position());
        if let Goal::Arrange(places) = &exercise.goal
            && places.0.len() > 1
            && !exercise.unmarked
        {
            let open = places.0.iter().copied().filter(|place| !place.holds(position));
            return Some(Advice::Places(open.collect()));
        }
        let kind_at = |square| position.piece_at(square).map(|piece| piece.kind());
        Some(match before.way()?.view() {
            MoveView::Drop { kind, .. } => Advice::Drop(kind),
            MoveView::Board { from, to, .. } => match kind_at(to) {
                Some(taken) => Advice::Capture { piece: kind_at(from)?, taken },
                None => Advice::Move { piece: kind_at(from)?, from },
            },
        })
    }

    pub fn words(&self, lang: Lang, played: Move) -> String {
        let square = |square| shogi::square(lang, square);
        match *self {
            Advice::Written(ref key) => t!(lang, key, to = square(played.to())),
            Advice::Promotion(true) => t!(lang, "advice-promote"),
            Advice::Promotion(false) => t!(lang, "advice-decline"),
            Advice::Places(ref places) => {
                let each = places.iter().map(|place| {
                    let piece = shogi::kind(lang, place.piece.kind());
                    t!(lang, "advice-place", piece = piece, to = square(place.square))
                });
                let list =
                    each.reduce(|list, next| t!(lang, "advice-list", list = list, next = next));
                t!(lang, "advice-places", list = list.unwrap_or_default())
            }
            Advice::Capture { piece, taken } => {
                t!(lang, "advice-capture", piece = the(lang, piece), taken = the(lang, taken))
            }
            Advice::Drop(piece) => t!(lang, "advice-drop", piece = the(lang, piece)),
            Advice::Move { piece, from } => {
                t!(lang, "advice-move", piece = the(lang, piece), from = square(from))
            }
        }
    }
}
