//! A note on the board: green for the better move, red for the move played or what it allows, and
//! blue for what either aims at. An arrow is drawn only where its move could be made.

use narikin_app::coach::{Cause, Note, Role, Tactic, Turn};
use narikin_core::{Move, Position, Square};

use crate::board::{ArrowKind, BoardState, MarkKind};

/// In the position before the move.
pub fn before(mut board: BoardState, note: &Note) -> BoardState {
    if note.label.is_fault() {
        board = board.pointing(note.played, note.side, ArrowKind::Bad);
    }
    if let Some(Cause::Foul(foul)) = note.causes.first() {
        board = board.marking(foul.squares(), MarkKind::Cause);
    }
    better(board, note)
}

/// In the position after it.
pub fn after(mut board: BoardState, turn: Turn, note: &Note) -> BoardState {
    let passed = turn.after.ok().and_then(Position::passed);
    let is_still_there = |best: &Move| {
        let is_same = |it: &Position| it.piece_at(best.to()) == turn.before.piece_at(best.to());
        passed.as_ref().is_some_and(|it| it.is_legal(*best) && is_same(it))
    };
    if note.label.is_fault() && note.better.first().is_some_and(is_still_there) {
        board = better(board, note);
    }
    if let Some(&reply) = note.follows.first().filter(|_| note.label.is_fault()) {
        board = board.pointing(reply, !note.side, ArrowKind::Bad);
    }
    note.causes.iter().filter(|it| !it.is_missed()).fold(board, |board, it| aims(board, note, it))
}

fn better(board: BoardState, note: &Note) -> BoardState {
    let Some(&best) = note.better.first() else { return board };
    let board = board.pointing(best, note.side, ArrowKind::Best);
    note.causes.iter().filter(|it| it.is_missed()).fold(board, |board, it| aims(board, note, it))
}

/// Marks the squares that a cause is about.
fn aims(board: BoardState, note: &Note, cause: &Cause) -> BoardState {
    let (role, aims) = match cause {
        Cause::ThreatensMate(mate) => {
            return board.pointing(mate.first, note.side, ArrowKind::Other);
        }
        Cause::HangsKing(king) => (Role::Allowed, vec![(None, *king)]),
        Cause::MissedKing(king) => (Role::Missed, vec![(None, *king)]),
        Cause::Idea(role, idea) => (*role, vec![(None, idea.square)]),
        Cause::Tactic(role, tactic) => {
            let first = match role {
                Role::Allowed => note.follows.first(),
                Role::Missed => note.better.first(),
                Role::Made => Some(&note.played),
            };
            (*role, targets(tactic, first.map(|mv| mv.to())))
        }
        _ => return board,
    };
    let mark = if role == Role::Allowed { MarkKind::Cause } else { MarkKind::Target };
    aims.into_iter().fold(board, |board, (from, to)| {
        let point = |board: BoardState, from| {
            board.pointing(Move::board(from, to, false), note.side, ArrowKind::Other)
        };
        from.into_iter().fold(board.marking(to.into(), mark), point)
    })
}

/// The squares that a tactic is about, each with the one that it is attacked from, if no other
/// arrow shows that. `landing` is where its first move goes.
fn targets(tactic: &Tactic, landing: Option<Square>) -> Vec<(Option<Square>, Square)> {
    match tactic {
        Tactic::Capture { victim: prey, .. } | Tactic::Trap { prey, .. } => {
            vec![(None, prey.square)]
        }
        Tactic::Fork { targets } => targets.iter().map(|target| (landing, target.square)).collect(),
        Tactic::Pin { by, front, behind } => {
            vec![(None, front.square), (Some(by.square), behind.square)]
        }
        Tactic::Material { .. } => Vec::new(),
    }
}
