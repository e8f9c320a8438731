//! The random numbers behind position keys.

use crate::{Hand, Piece, Square};

pub const WHITE_TO_MOVE: u64 = scramble(u64::MAX);

/// Folds the two halves of a product, so that every input bit reaches every output bit.
#[inline(always)]
const fn fold(a: u64, b: u64) -> u64 {
    let product = a as u128 * b as u128;
    product as u64 ^ (product >> 64) as u64
}

// The fractional parts of the golden ratio and of the square roots of 3 and 5.
const SEEDS: [u64; 3] = [0x9e37_79b9_7f4a_7c15, 0xbb67_ae85_84ca_a73b, 0x3c6e_f372_fe94_f82b];

const fn scramble(n: u64) -> u64 {
    fold(fold(fold(n ^ SEEDS[0], SEEDS[1]), SEEDS[2]), SEEDS[0])
}

static PIECES: [[u64; 81]; 32] = {
    let mut keys = [[0; 81]; 32];
    let mut n = 0;
    while n < 32 * 81 {
        keys[n / 81][n % 81] = scramble(n as u64);
        n += 1;
    }
    keys
};

#[inline(always)]
pub fn piece(piece: Piece, square: Square) -> u64 {
    PIECES[piece.code()][square.index()]
}

/// Computed when asked for, which is cheaper than keeping it up to date on every move.
#[inline(always)]
pub fn hands([black, white]: [Hand; 2]) -> u64 {
    fold(fold(black.0 ^ SEEDS[0], SEEDS[1]) ^ white.0, SEEDS[2])
}
