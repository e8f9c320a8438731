//! The policy's inputs: what surrounds each square, as the mover sees it. That is the first piece
//! in each direction, who attacks the square, and where it lies from the kings and the last two moves.

use narikin_core::{Color, PieceKind, Position, Square, SquareSet};

use super::features::{ROLES, role};
use crate::influence::{Influence, counts};

/// What stands on a square: nothing (0), a piece by side, role and who attacks it, or the edge.
pub const CODES: usize = 2 + 2 * ROLES * 4;
const EDGE: u8 = CODES as u8 - 1;
/// Where one square lies from another, with left and right alike; the last is for no square.
pub const OFFSETS: usize = 9 * 17 + 1;

/// Where each group of inputs starts, after one input for each square.
pub const CONTESTS: usize = 81;
pub const LANDMARKS: usize = CONTESTS + 144;
pub const SIGHTS: usize = LANDMARKS + 4 * OFFSETS;
pub const JUMPS: usize = SIGHTS + 5 * 3 * CODES;
const HELD: usize = JUMPS + CODES;
pub const INPUTS: usize = HELD + 2 * 7 * 4;

/// The board is laid out a file at a time with an edge between files, and more edge all around.
const FILE: isize = 10;
const CELLS: usize = 96;
const MARGIN: usize = 96;
/// A step in that layout, and its group of rows. Left and right share theirs.
const DIRECTIONS: [(isize, usize); 8] = [
    (-1, 0),
    (1, 1),
    (-FILE, 2),
    (FILE, 2),
    (-FILE - 1, 3),
    (FILE - 1, 3),
    (1 - FILE, 4),
    (FILE + 1, 4),
];

/// By two squares' indices: where the second lies from the first.
pub static OFFSET: [[u8; 81]; 81] = {
    let (mut offsets, mut at) = ([[0; 81]; 81], 0usize);
    while at < 81 * 81 {
        let (from, to) = (at / 81, at % 81);
        offsets[from][to] = ((from / 9).abs_diff(to / 9) * 17 + 8 + to % 9 - from % 9) as u8;
        at += 1;
    }
    offsets
};

/// Where the last two moves ended, the opponent's first.
pub type Recent = [Option<Square>; 2];

/// The policy's inputs for one position.
pub struct Surroundings {
    us: Color,
    board: [u8; MARGIN + CELLS + MARGIN],
    /// By direction and cell: the code of the first thing there, plus `CODES` if it is two steps
    /// away and twice that if it is further.
    sights: [[u8; CELLS]; 8],
    contests: [u8; 88],
    landmarks: [&'static [u8; 81]; 4],
    /// The rows for the two hands, which every square shares.
    pub held: [usize; 14],
    /// Every square that a quiet move may leave or reach.
    pub squares: SquareSet,
}

/// A square's place in `board`, less the margin, from its index in the mover's view.
#[inline(always)]
fn cell(seen: usize) -> usize {
    seen + seen / 9
}

impl Surroundings {
    #[inline(always)]
    pub fn of(position: &Position, influence: &Influence, recent: Recent) -> Surroundings {
        let (us, them) = (position.turn(), !position.turn());
        let Influence { once, twice, by_pawns, by_light, by_minors, rings, untouched, .. } =
            influence;
        let seen = |square: Square| square.seen_by(us).index();

        let mut board = [EDGE; _];
        (0..9).for_each(|file| board[MARGIN + cell(9 * file)..][..9].fill(0));
        let touched = counts([(!untouched[us], 1), (!untouched[them], 2)]);
        for square in position.occupied() {
            let Some(piece) = position.piece_at(square) else { continue };
            let who = usize::from(piece.color() == them) * ROLES + role(piece.kind());
            board[MARGIN + cell(seen(square))] = 1 + 4 * who as u8 + touched[square.index()];
        }
        let mut sights = [[EDGE + 2 * CODES as u8; CELLS]; 8];
        for (sight, (step, _)) in sights.iter_mut().zip(DIRECTIONS) {
            // Nearer things are written over further ones.
            for steps in (1..9).rev() {
                let there = &board[MARGIN.wrapping_add_signed(steps * step)..][..CELLS];
                let distance = (steps as u8 - 1).min(2) * CODES as u8;
                for at in 0..CELLS {
                    // An `if` here would not become vector code.
                    let empty = u8::from(there[at] == 0).wrapping_neg();
                    sight[at] = sight[at] & empty | there[at].wrapping_add(distance) & !empty;
                }
            }
        }

        let mut held = [0; 14];
        for (at, row) in held.iter_mut().enumerate() {
            let count = position.hand([us, them][at / 7]).count(PieceKind::ALL[at % 7]);
            *row = HELD + 4 * at + usize::from(count.min(3));
        }
        let reached = if position.hand(us).is_empty() { !untouched[us] } else { SquareSet::ALL };
        let landmark = |square: Option<Square>| {
            square.map_or(&[OFFSETS as u8 - 1; 81], |it| &OFFSET[seen(it)])
        };
        Surroundings {
            us,
            board,
            sights,
            contests: counts([
                (once[them], 1),
                (twice[them], 1),
                (by_minors[them], 3),
                (by_light[them], 3),
                (by_pawns[them], 3),
                (once[us], 12),
                (twice[us], 12),
                (rings[them], 36),
                (rings[us], 72),
            ]),
            landmarks: [
                landmark(position.king(us)),
                landmark(position.king(them)),
                landmark(recent[0]),
                landmark(recent[1]),
            ],
            held,
            squares: (reached - position.occupied()) | position.occupied_by(us),
        }
    }

    /// The inputs that are on for one square.
    #[inline(always)]
    pub fn rows(&self, square: Square) -> [usize; 16] {
        let seen = square.seen_by(self.us).index();
        let (mut rows, at) = ([seen; 16], cell(seen));
        rows[1] = CONTESTS + usize::from(self.contests[square.index()]);
        for nth in 0..4 {
            rows[2 + nth] = LANDMARKS + nth * OFFSETS + usize::from(self.landmarks[nth][seen]);
        }
        for nth in 0..8 {
            rows[6 + nth] =
                SIGHTS + DIRECTIONS[nth].1 * 3 * CODES + usize::from(self.sights[nth][at]);
        }
        for (nth, jump) in [-FILE - 2, FILE - 2].into_iter().enumerate() {
            // From the far rank, a jump would pass over the edge between files.
            let code = if seen.is_multiple_of(9) {
                EDGE
            } else {
                self.board[(MARGIN + at).wrapping_add_signed(jump)]
            };
            rows[14 + nth] = JUMPS + usize::from(code);
        }
        rows
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first thing in a direction, found one step at a time.
    fn walk(position: &Position, from: Square, aside: i8, back: i8) -> (usize, usize) {
        let (us, from) = (position.turn(), from.seen_by(position.turn()));
        for steps in 1.. {
            let (file, rank) =
                (from.file() as i8 + steps * aside, from.rank() as i8 + steps * back);
            let distance = (steps as usize - 1).min(2);
            let Some(square) = Square::new(file as u8, rank as u8) else {
                return (distance, EDGE.into());
            };
            if let Some(piece) = position.piece_at(square.seen_by(us)) {
                let attacked = |by| {
                    usize::from(
                        !position.attackers(by, square.seen_by(us), position.occupied()).is_empty(),
                    )
                };
                let who = usize::from(piece.color() != us) * ROLES + role(piece.kind());
                return (distance, 1 + 4 * who + attacked(us) + 2 * attacked(!us));
            }
        }
        unreachable!()
    }

    #[test]
    fn each_square_sees_what_a_walk_from_it_finds() {
        let steps = [(0, -1), (0, 1), (-1, 0), (1, 0), (-1, -1), (1, -1), (-1, 1), (1, 1)];
        let (mut rng, mut position) = (fastrand::Rng::with_seed(1), Position::default());
        for _ in 0..200 {
            let Some(mv) = rng.choice(position.legal_moves().to_vec()) else { break };
            let surroundings = Surroundings::of(&position, &Influence::of(&position), [None; 2]);
            assert!(position.piece_at(mv.to()).is_some() || surroundings.squares.contains(mv.to()));
            for square in Square::all() {
                for (nth, (aside, back)) in steps.into_iter().enumerate() {
                    let (distance, code) = walk(&position, square, aside, back);
                    let expected = SIGHTS + (DIRECTIONS[nth].1 * 3 + distance) * CODES + code;
                    assert_eq!(
                        surroundings.rows(square)[6 + nth],
                        expected,
                        "{square} in {position}"
                    );
                }
            }
            position.play_unchecked(mv);
        }
    }
}
