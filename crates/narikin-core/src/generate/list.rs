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

// The buffer is left uninitialised because clearing it costs as much as generating a position's
// moves; `docs/performance.md` has the figure.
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

/// For each byte, the places of its set bits.
static BITS: [[u16; LANES]; 256] = {
    let mut table = [[0; LANES]; 256];
    let mut byte = 0;
    while byte < 256 {
        let (mut rest, mut lane) = (byte as u8, 0);
        while rest != 0 {
            table[byte][lane] = rest.trailing_zeros() as u16;
            rest &= rest - 1;
            lane += 1;
        }
        byte += 1;
    }
    table
};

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
        for square in to {
            self.list.moves[self.len % CAPACITY]
                .write(Move(base.wrapping_add(scale * square.index() as u16)));
            self.len += 1;
        }
    }

    /// The same without a branch, eight squares at a time.
    #[inline(always)]
    fn dense(&mut self, base: u16, to: SquareSet) {
        for (byte, first) in to.0.to_le_bytes().into_iter().zip((0..81).step_by(8)) {
            let moves =
                BITS[usize::from(byte)].map(|bit| MaybeUninit::new(Move(base + first + bit)));
            self.list.moves[self.len % CAPACITY..][..LANES].copy_from_slice(&moves);
            self.len += byte.count_ones() as usize;
        }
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
    fn piece_moves(&mut self, _: Gait, from: Square, to: SquareSet, promote: bool) {
        self.sparse(Move::board_base(from, promote), 1, to);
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
