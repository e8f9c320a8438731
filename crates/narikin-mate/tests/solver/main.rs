//! The solver through its public interface.

mod problems;
mod properties;
mod race;
mod random;
mod reports;
mod twin;

use narikin_core::{Move, Position};
use narikin_mate::Limits;

fn position(sfen: &str) -> Position {
    sfen.parse().unwrap()
}

/// A printed problem: Black attacks, and White holds every piece not shown.
fn problem(board: &str, hand: &str) -> Position {
    let mut setup = position(&format!("{board} b {hand} 1")).to_setup();
    setup.hands[1] = setup.unused();
    Position::new(&setup).unwrap()
}

fn nodes(nodes: u64) -> Limits {
    Limits::default().nodes(nodes)
}

fn usi(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

/// Plays a line in which the side to move checks every time.
fn after_checks(start: &Position, moves: &[Move]) -> Position {
    let mut position = start.clone();
    for &mv in moves {
        position.play(mv).unwrap();
        assert!(position.turn() == start.turn() || position.in_check(), "{mv} from {start}");
    }
    position
}
