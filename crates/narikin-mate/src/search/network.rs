//! A tiny network that guesses how the search of a node would end. `train.rs` makes its weights.

use super::inputs::INPUTS;

/// The size of the one hidden layer.
pub const WIDTH: usize = 16;
/// A row of weights for each input, a row for each output, and a row with the outputs' biases.
pub const ROWS: usize = INPUTS + 7;
pub const BIASES: usize = ROWS - 1;
/// The first of the three outputs for a position with the attacker to move, and for a check.
pub const POSITION: usize = 0;
pub const CHECK: usize = 3;
/// The stored weight that stands for 1.
pub const UNIT: f32 = 256.0;

/// The file holds the rows in order, as little-endian 16-bit integers.
static WEIGHTS: [[i16; WIDTH]; ROWS] = {
    let bytes: &[u8; 2 * WIDTH * ROWS] = include_bytes!("network.bin");
    let (mut rows, mut at) = ([[0; WIDTH]; ROWS], 0);
    while at < WIDTH * ROWS {
        rows[at / WIDTH][at % WIDTH] = i16::from_le_bytes([bytes[2 * at], bytes[2 * at + 1]]);
        at += 1;
    }
    rows
};

/// Each is a logarithm to base 2.
pub struct Outlook {
    /// The odds that the node is a mate.
    pub odds: f32,
    /// The nodes needed to prove it if it is one, and to disprove it if it is not.
    pub proof: f32,
    pub disproof: f32,
}

/// The sum of the rows of the inputs that are on.
#[derive(Clone, Copy, Default)]
pub struct Hidden([i16; WIDTH]);

impl Hidden {
    #[inline(always)]
    pub fn add(&mut self, input: usize) {
        self.0 = std::array::from_fn(|at| self.0[at].wrapping_add(WEIGHTS[input][at]));
    }

    /// The outputs from `first` on: [`POSITION`] or [`CHECK`].
    #[inline(always)]
    pub fn outlook(&self, first: usize) -> Outlook {
        let output = |nth: usize| {
            let terms = self.0.iter().zip(&WEIGHTS[INPUTS + nth]);
            let terms = terms.map(|(&sum, &weight)| i32::from(sum.max(0)) * i32::from(weight));
            let sum = terms.fold(0, i32::wrapping_add);
            (sum as f32 / UNIT + f32::from(WEIGHTS[BIASES][nth])) / UNIT
        };
        Outlook { odds: output(first), proof: output(first + 1), disproof: output(first + 2) }
    }
}
