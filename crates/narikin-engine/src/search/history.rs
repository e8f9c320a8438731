//! What a thread has learnt from its own search: which moves cut off, and where the evaluation errs.

use narikin_core::{Color, Move, PieceKind, Position, Square};

use super::pattern::{PREJUDICES, Pattern, Spots};
use crate::cpu::{large_table, prefetch};
use crate::material::landed;
use crate::network::features::{ROLES, role};

const ARRIVALS: usize = 2 * ROLES * 81 + 1;

/// A move as the piece that arrives and its square, which says more than where it came from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Arrival(usize);

impl Arrival {
    /// Before the game, or a null move.
    pub const NONE: Arrival = Arrival(ARRIVALS - 1);

    #[inline(always)]
    pub fn new(color: Color, kind: PieceKind, to: Square) -> Arrival {
        Arrival((color as usize * ROLES + role(kind)) * 81 + to.index())
    }

    #[inline(always)]
    pub fn of(position: &Position, legal: Move) -> Arrival {
        Arrival::new(position.turn(), landed(position, legal), legal.to())
    }

    pub fn square(self) -> Option<Square> {
        Square::all().nth(self.0 % 81).filter(|_| self != Arrival::NONE)
    }
}

/// A move that captures nothing, in each of the ways that it is remembered.
#[derive(Clone, Copy)]
pub struct Quiet {
    pub mv: Move,
    pub arrival: Arrival,
    pub pattern: Pattern,
}

impl Quiet {
    #[inline(always)]
    pub fn new(position: &Position, spots: &Spots, mv: Move) -> Quiet {
        Quiet { mv, arrival: Arrival::of(position, mv), pattern: spots.pattern(position, mv) }
    }
}

/// The moves one and two plies back.
pub type Context = [Arrival; 2];

/// Every count stays within this of zero.
const LIMIT: i32 = 8192;
const CORRECTIONS: usize = 1 << 14;

/// Moves a count toward the limit, by less the nearer it is, so that old lessons fade.
#[inline(always)]
fn nudge(count: &mut i16, bonus: i32) {
    let bonus = bonus.clamp(-LIMIT / 4, LIMIT / 4);
    *count += (bonus - i32::from(*count) * bonus.abs() / LIMIT) as i16;
}

pub struct History {
    /// By side and the move's bits.
    quiet: Vec<[i16; 1 << 15]>,
    /// By an earlier move and this one.
    continuation: Vec<[i16; ARRIVALS]>,
    /// By `Pattern`.
    patterns: Vec<i16>,
    /// By the capture and its victim.
    capture: Vec<[i16; 14]>,
    /// Three ways to group positions whose evaluations err alike; see `groups`.
    correction: Vec<[i16; CORRECTIONS]>,
}

impl History {
    pub fn new() -> History {
        History {
            quiet: vec![[0; _]; 2],
            continuation: large_table(ARRIVALS, || [0; _]).expect("5 MB is to be had"),
            patterns: PREJUDICES.clone(),
            capture: vec![[0; _]; ARRIVALS],
            correction: vec![[0; _]; 2 * 3],
        }
    }

    pub fn clear(&mut self) {
        self.quiet.as_flattened_mut().fill(0);
        self.continuation.as_flattened_mut().fill(0);
        self.patterns.copy_from_slice(&PREJUDICES);
        self.capture.as_flattened_mut().fill(0);
        self.correction.as_flattened_mut().fill(0);
    }

    /// Asks for the counts that [`quiet_scorer`](Self::quiet_scorer) will want from the largest table.
    #[inline(always)]
    pub fn prefetch_continuations(&self, color: Color, context: Context) {
        for earlier in context {
            let ours = &self.continuation[earlier.0][color as usize * ROLES * 81..][..ROLES * 81];
            ours.iter().step_by(32).for_each(prefetch);
        }
    }

    /// Scores quiet moves after these earlier ones, within `4 * LIMIT` of zero.
    #[inline(always)]
    pub fn quiet_scorer(&self, color: Color, context: Context) -> impl Fn(Quiet) -> i32 {
        let own = &self.quiet[color as usize];
        let row = |nth: usize| &self.continuation[context[nth].0];
        let (first, second) = (row(0), row(1));
        move |Quiet { mv, arrival: Arrival(at), pattern }| {
            i32::from(own[usize::from(mv.to_bits()) % own.len()])
                + i32::from(first[at])
                + i32::from(second[at])
                + i32::from(self.patterns[pattern.0])
        }
    }

    pub fn reward_quiet(&mut self, color: Color, context: Context, quiet: Quiet, bonus: i32) {
        let Quiet { mv, arrival, pattern } = quiet;
        nudge(&mut self.patterns[pattern.0], bonus * 3 / 4);
        nudge(&mut self.quiet[color as usize][usize::from(mv.to_bits())], bonus);
        for earlier in context.into_iter().filter(|&earlier| earlier != Arrival::NONE) {
            nudge(&mut self.continuation[earlier.0][arrival.0], bonus);
        }
    }

    #[inline(always)]
    pub fn capture_score(&self, arrival: Arrival, victim: PieceKind) -> i32 {
        self.capture[arrival.0][victim.index()].into()
    }

    pub fn reward_capture(&mut self, arrival: Arrival, victim: PieceKind, bonus: i32) {
        nudge(&mut self.capture[arrival.0][victim.index()], bonus);
    }

    /// Rows and columns of `correction`: by the hands, by where the kings stand, and by the last two moves.
    #[inline(always)]
    fn groups(position: &Position, context: Context) -> [(usize, usize); 3] {
        let hands = (position.key() ^ position.board_key()) as usize;
        let king = |color| position.king(color).map_or(81, Square::index);
        let moves = context[0].0 * 1021 + context[1].0;
        let row = 3 * position.turn() as usize;
        [
            (row, hands % CORRECTIONS),
            (row + 1, king(Color::Black) * 82 + king(Color::White)),
            (row + 2, moves % CORRECTIONS),
        ]
    }

    #[inline(always)]
    pub fn prefetch_correction(&self, position: &Position, context: Context) {
        for (row, column) in Self::groups(position, context) {
            prefetch(&self.correction[row][column]);
        }
    }

    /// What to add to the evaluation, in centipawns.
    #[inline(always)]
    pub fn correction(&self, position: &Position, context: Context) -> i32 {
        let [hands, kings, moves] = Self::groups(position, context);
        let count = |(row, column): (usize, usize)| i32::from(self.correction[row][column]);
        (5 * count(hands) + 2 * count(kings) + 3 * count(moves)) / 288
    }

    /// Learns that a search to `depth` came out `error` above the corrected evaluation.
    pub fn correct(&mut self, position: &Position, context: Context, error: i32, depth: i32) {
        for (row, column) in Self::groups(position, context) {
            nudge(&mut self.correction[row][column], error * depth / 2);
        }
    }
}
