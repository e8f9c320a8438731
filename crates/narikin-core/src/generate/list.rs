//! A list of moves on the stack, and the vector stores that fill it.

use std::fmt;
use std::mem::MaybeUninit;
use std::ops::{Deref, DerefMut};

use super::Sink;
use crate::attacks::Gait;
use crate::moves::{ORIGIN_SHIFT, PROMOTE};
use crate::{Color, Move, PieceKind, Square, SquareSet};

/// No position has more moves: 567 drops, and 372 if every piece had an empty board to itself.
const CAPACITY: usize = 1024;
/// Moves are written this many at a time, so a write may run past the end of the list.
const LANES: usize = 8;

type Buffer = [MaybeUninit<Move>; CAPACITY + LANES];

/// The moves of one position, with no allocation. It dereferences to a slice.
#[derive(Clone)]
pub struct MoveList {
    len: usize,
    moves: Buffer,
}

impl MoveList {
    /// An empty list, for [`Position::generate`](crate::Position::generate) to fill.
    #[inline(always)]
    pub const fn new() -> MoveList {
        MoveList { len: 0, moves: [const { MaybeUninit::uninit() }; CAPACITY + LANES] }
    }

    /// Keeps the moves that pass the test, in their order.
    #[inline]
    pub fn retain(&mut self, mut keep: impl FnMut(Move) -> bool) {
        let mut kept = 0;
        for at in 0..self.len {
            let mv = self[at];
            self[kept] = mv;
            kept += usize::from(keep(mv));
        }
        self.len = kept;
    }

    pub(crate) fn push(&mut self, mv: Move) {
        self.moves[self.len].write(mv);
        self.len += 1;
    }

    #[inline(always)]
    pub(super) fn writer(&mut self) -> Writer<'_> {
        Writer { len: 0, list: self }
    }
}

impl Default for MoveList {
    #[inline(always)]
    fn default() -> MoveList {
        MoveList::new()
    }
}

// The buffer is left uninitialised, since clearing it is slow: `docs/performance.md` has the figure.
#[allow(unsafe_code)]
impl Deref for MoveList {
    type Target = [Move];

    #[inline(always)]
    fn deref(&self) -> &[Move] {
        // SAFETY: `len` grows only over slots that were just written.
        unsafe { self.moves[..self.len].assume_init_ref() }
    }
}

#[allow(unsafe_code)]
impl DerefMut for MoveList {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [Move] {
        // SAFETY: as in `deref`.
        unsafe { self.moves[..self.len].assume_init_mut() }
    }
}

impl<'a> IntoIterator for &'a MoveList {
    type Item = &'a Move;
    type IntoIter = std::slice::Iter<'a, Move>;

    #[inline(always)]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl fmt::Debug for MoveList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self).finish()
    }
}

/// For each pattern, the places of its set bits, with `gap` added after every third bit.
const fn places<const PATTERNS: usize>(gap: u16) -> [[u16; LANES]; PATTERNS] {
    let mut table = [[0; LANES]; PATTERNS];
    let mut pattern = 0;
    while pattern < PATTERNS {
        let (mut rest, mut lane) = (pattern, 0);
        while rest != 0 && lane < LANES {
            let bit = rest.trailing_zeros() as u16;
            table[pattern][lane] = bit + bit / 3 * gap;
            rest &= rest - 1;
            lane += 1;
        }
        pattern += 1;
    }
    table
}

/// For eight squares in a row.
static BYTES: [[u16; LANES]; 256] = places(0);
/// For a block of three ranks on three files, whose centre is `CENTRE` squares after its first.
static BLOCKS: [[u16; LANES]; 512] = places(6);
const CENTRE: u16 = 10;

/// Fills a list, keeping its length in a register meanwhile.
pub(super) struct Writer<'a> {
    list: &'a mut MoveList,
    len: usize,
}

impl Writer<'_> {
    #[inline(always)]
    pub fn finish(self) {
        self.list.len = self.len;
    }

    /// Writes `base + scale * square` for each square, one at a time.
    #[inline(always)]
    fn sparse(&mut self, base: u16, scale: u16, to: SquareSet) {
        // A word at a time: finding and clearing a bit is cheaper than in 128 bits.
        for (mut word, first) in [(to.0 as u64, 0), ((to.0 >> 64) as u64, 64)] {
            while word != 0 {
                let square = first + word.trailing_zeros() as u16;
                self.list.moves[self.len % CAPACITY].write(Move(base.wrapping_add(scale * square)));
                self.len += 1;
                word &= word - 1;
            }
        }
    }

    /// Writes `base + place` for the first `count` places, in one vector store.
    #[inline(always)]
    fn store(&mut self, base: u16, places: &[u16; LANES], count: u32) {
        let moves = places.map(|place| MaybeUninit::new(Move(base.wrapping_add(place))));
        self.list.moves[self.len % CAPACITY..][..LANES].copy_from_slice(&moves);
        self.len += count as usize;
    }

    /// Writes `base + square` for each square without a branch, eight squares at a time.
    #[inline(always)]
    fn dense(&mut self, base: u16, to: SquareSet) {
        for (byte, first) in to.0.to_le_bytes().into_iter().zip((0..81).step_by(8)) {
            self.store(base + first, &BYTES[usize::from(byte)], byte.count_ones());
        }
    }

    /// The same in one store, for squares that are all next to `from`.
    #[inline(always)]
    fn steps(&mut self, base: u16, from: Square, to: SquareSet) {
        let window = (to.0 << CENTRE >> from.index()) as usize;
        let block = window & 0o7 | window >> 6 & 0o70 | window >> 12 & 0o700;
        self.store(
            (base + from.index() as u16).wrapping_sub(CENTRE),
            &BLOCKS[block],
            block.count_ones(),
        );
    }
}

impl Sink for Writer<'_> {
    #[inline(always)]
    fn pawn_moves(&mut self, color: Color, to: SquareSet, promote: bool) {
        // The origin is the destination plus or minus one, so the move is linear in the destination.
        let behind = [1, u16::MAX][color] << ORIGIN_SHIFT;
        self.sparse(behind.wrapping_add(u16::from(promote) * PROMOTE), 1 + (1 << ORIGIN_SHIFT), to);
    }

    #[inline(always)]
    fn piece_moves(&mut self, gait: Gait, from: Square, to: SquareSet, promote: bool) {
        let base = Move::board_base(from, promote);
        match gait {
            Gait::Silver | Gait::Gold | Gait::King if !promote => self.steps(base, from, to),
            _ => self.sparse(base, 1, to),
        }
    }

    #[inline(always)]
    fn drops(&mut self, kind: PieceKind, to: SquareSet) {
        if to.len() < 10 {
            self.sparse(Move::drop_base(kind), 1, to);
        } else {
            self.dense(Move::drop_base(kind), to);
        }
    }
}
