//! The positions of the game and of the current line, and what it means to meet one again.

use narikin_core::{Hand, Position};

use super::score::WON_CYCLE;

/// Deep in the tree, cycles longer than this are too rare to look for.
const USUAL_LOOK_BACK: usize = 16;

#[derive(Clone, Copy)]
struct Visit {
    board_key: u64,
    /// The mover's. With the same board, the other hand holds the rest.
    hand: Hand,
    in_check: bool,
    /// How many moves lead here without a null move.
    run: usize,
}

pub struct Path {
    visits: Vec<Visit>,
    /// The root's place in `visits`.
    root: usize,
}

impl Path {
    /// `positions` ends with the root.
    pub fn new(positions: &[Position]) -> Path {
        let mut path = Path { visits: Vec::new(), root: positions.len() - 1 };
        positions.iter().for_each(|position| path.push(position, false));
        path
    }

    #[inline(always)]
    fn push(&mut self, position: &Position, by_null_move: bool) {
        let run = self.visits.last().filter(|_| !by_null_move).map_or(0, |last| last.run + 1);
        let (board_key, hand) = (position.board_key(), position.hand(position.turn()));
        self.visits.push(Visit { board_key, hand, in_check: position.in_check(), run });
    }

    /// Makes `position` the end of the line, `ply` moves from the root.
    #[inline(always)]
    pub fn enter(&mut self, ply: usize, position: &Position, by_null_move: bool) {
        self.visits.truncate(self.root + ply);
        self.push(position, by_null_move);
    }

    /// The mover's score if the position at `ply` closes a cycle. What could be repeated once
    /// could be repeated three times, so the first repetition already counts.
    #[inline(always)]
    pub fn cycle(&self, ply: usize) -> Option<i32> {
        let line = &self.visits[..=self.root + ply];
        let now = line[self.root + ply];
        let reach = if ply <= 2 { now.run } else { now.run.min(USUAL_LOOK_BACK) };
        for back in (4..reach + 1).step_by(2) {
            let then = &line[line.len() - 1 - back];
            if then.board_key != now.board_key {
                continue;
            }
            if then.hand == now.hand {
                let checked = |skip| {
                    line.iter().rev().take(back).skip(skip).step_by(2).all(|visit| visit.in_check)
                };
                return Some(WON_CYCLE * (i32::from(checked(0)) - i32::from(checked(1))));
            }
            // The same board with more in hand (優等局面) is better, so the other side would have
            // avoided it. That holds only for choices made inside the search.
            if back < ply && now.hand.covers(then.hand) != then.hand.covers(now.hand) {
                return Some(if now.hand.covers(then.hand) { WON_CYCLE } else { -WON_CYCLE });
            }
        }
        None
    }
}
