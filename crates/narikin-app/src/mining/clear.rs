//! Whether a position has an answer that is clearly best.

use narikin_core::{Game, Move, Position, Rules};
use narikin_engine::{Control, Engine, Limits, Line};

use crate::chances::{self, Label};

/// A problem has at most this many right answers.
const MOST_ANSWERS: usize = 3;

/// One of the ever deeper searches that a position must pass.
#[derive(Clone, Copy)]
pub struct Sieve {
    nodes: u64,
    /// The points of winning chance by which every other move must fall short.
    gap: f64,
}

pub const GLANCE: Sieve = Sieve { nodes: 600, gap: 14.0 };
pub const LOOK: Sieve = Sieve { nodes: 4_000, gap: 19.0 };
pub const PROOF: Sieve = Sieve { nodes: 25_000, gap: 20.0 };
/// As deep as a player's move is judged, so that no wrong one comes near being accepted.
const LAST: Sieve = Sieve { nodes: 150_000, gap: 12.0 };

/// The best line, and the moves as good as its first.
pub struct Clear {
    pub best: Line,
    pub equals: Vec<Move>,
    /// From this depth on, the engine never changed its mind.
    pub depth: u32,
}

/// `None` unless a few moves are as good as the best, and all others far worse.
pub fn clear(engine: &mut Engine, position: &Position, sieve: Sieve) -> Option<Clear> {
    for wanted in [2, MOST_ANSWERS + 1] {
        let (lines, depth) = search(engine, position, sieve.nodes * wanted as u64 / 2, wanted, &[]);
        let best = lines.first()?;
        let loss = |line: &Line| chances::of_score(best.score) - chances::of_score(line.score);
        match lines.iter().position(|line| Label::of_loss(loss(line)).is_fault()) {
            Some(worse) if loss(&lines[worse]) >= sieve.gap => {
                let equals = lines[1..worse].iter().map(|line| line.moves[0]).collect();
                return Some(Clear { best: best.clone(), equals, depth });
            }
            // A quiet position has many equal moves. Two to one square are more often one idea.
            None if lines.get(1)?.moves[0].to() == best.moves[0].to() => {}
            _ => break,
        }
    }
    None
}

/// Whether the deepest search puts one of the answers first, and every other move well behind.
pub fn stands(engine: &mut Engine, position: &Position, answers: &[Move]) -> bool {
    let (lines, _) = search(engine, position, LAST.nodes, answers.len() + 1, &[]);
    let chances = |line: &Line| chances::of_score(line.score);
    let mut others = lines.iter().filter(|line| !answers.contains(&line.moves[0]));
    others.all(|other| chances(&lines[0]) - chances(other) >= LAST.gap)
}

/// The best line that begins with one of these moves, of which there must be one.
pub fn best_of(engine: &mut Engine, position: &Position, moves: &[Move]) -> Option<Line> {
    moves.first()?;
    search(engine, position, LOOK.nodes, 1, moves).0.into_iter().next()
}

fn search(
    engine: &mut Engine,
    position: &Position,
    nodes: u64,
    wanted: usize,
    only: &[Move],
) -> (Vec<Line>, u32) {
    let mut limits = Limits::default();
    (limits.nodes, limits.lines, limits.only) = (Some(nodes), wanted, only.to_vec());
    let game = Game::new(position.clone(), Rules::default());
    let (mut lines, mut depth) = (Vec::<Line>::new(), 1);
    engine.search(&game, &limits, &Control::default(), |report| {
        if lines.first().is_some_and(|earlier| earlier.moves[0] != report.lines[0].moves[0]) {
            depth = report.depth;
        }
        lines.clone_from(&report.lines);
    });
    (lines, depth)
}
