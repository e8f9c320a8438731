//! The evaluation: material, plus a small network that is updated as pieces move.
//!
//! Each side's inputs ([`features`] and [`attack_inputs`]) are summed into a row of neurons. These are
//! clipped to 0..1 and squared. The mover's row and the opponent's are weighed into the score directly,
//! and also through a few hidden neurons, which can set one king's danger against the other's.
//! A [`Network`] also carries the [`policy`], which ranks moves.

pub mod anchors;
pub mod attack_inputs;
mod evaluator;
pub mod features;
mod file;
mod king_danger;
pub mod policy;
pub mod surroundings;
mod threats;

use std::sync::{Arc, LazyLock};

use attack_inputs::INPUTS;
pub use evaluator::Evaluator;
use policy::Policy;

/// Neurons are handled this many at a time, which is four AVX2 registers.
pub const BLOCK: usize = 64;
pub const MAX_WIDTH: usize = 1024;

/// The hidden neurons. They too are clipped to 0..1 and squared, and then doubled.
pub const HIDDEN: usize = 8;
/// After the hidden neurons' sums comes the one that goes straight to the score.
pub const DIRECT: usize = HIDDEN;

/// 1.0 for a neuron, for its square, and for a weight in the dense rows or the head.
pub const NEURON_ONE: i32 = 255;
pub const SQUARE_ONE: i32 = NEURON_ONE * NEURON_ONE / 64;
pub const DENSE_ONE: i32 = 512;
/// The centipawns of material that a hidden neuron takes for 1.0.
pub const MATERIAL_ONE: i32 = 4800;
/// Centipawns for an output of 1.0.
pub const SCALE: i32 = 600;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[repr(align(64))]
pub struct Block(pub [i16; BLOCK]);

/// The weights that judge positions and moves, for [`Engine::with_network`](crate::Engine::with_network).
///
/// ```no_run
/// use narikin_engine::{Engine, Network};
///
/// let engine = Engine::with_network(Network::read(std::fs::File::open("new.net")?)?);
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(PartialEq, Eq, Debug)]
pub struct Network {
    /// Blocks in a row.
    blocks: usize,
    /// A row for each input, then the neurons' biases, the dense rows and the head.
    rows: Vec<Block>,
    pub(crate) policy: Policy,
}

pub const BIAS_ROW: usize = INPUTS;
/// The mover's weights in one of the sums after the first layer. The opponent's are in the next row.
pub const fn dense_row(sum: usize) -> usize {
    BIAS_ROW + 1 + 2 * sum
}
/// It starts with the hidden neurons' biases, their weights for material, and their say in the score.
pub const HEAD_ROW: usize = dense_row(DIRECT + 1);
pub const ROWS: usize = HEAD_ROW + 1;
/// A row of zeros that follows the others in memory, and is not in the file.
const ZERO_ROW: usize = ROWS;

/// The built-in weights. `docs/training.md` has their recipe.
const EMBEDDED_FILE: &[u8] = include_bytes!("weights.bin");

impl Network {
    /// A hash of the built-in weights, by which the application tells whether a stored review is
    /// theirs. Training changes nearly every weight, so a sample serves, and compiles quickly.
    #[doc(hidden)]
    pub const EMBEDDED_HASH: u32 = {
        let (mut hash, mut at) = (0u32, 0);
        while at < EMBEDDED_FILE.len() {
            hash = hash.wrapping_mul(31).wrapping_add(EMBEDDED_FILE[at] as u32);
            at += 251;
        }
        hash
    };

    /// The built-in weights.
    #[doc(hidden)]
    pub fn embedded() -> Arc<Network> {
        static EMBEDDED: LazyLock<Arc<Network>> = LazyLock::new(|| {
            Arc::new(Network::from_bytes(EMBEDDED_FILE).expect("a sound network"))
        });
        EMBEDDED.clone()
    }

    /// From `ROWS` rows whose width is a multiple of `BLOCK`.
    pub(crate) fn from_weights(weights: &[i16], policy: Policy) -> Network {
        let blocks = weights.len() / (ROWS * BLOCK);
        let rows = weights.as_chunks().0.iter().copied().chain(std::iter::repeat_n([0; _], blocks));
        Network { blocks, rows: rows.map(Block).collect(), policy }
    }

    /// Neurons for each side.
    #[doc(hidden)]
    pub fn width(&self) -> usize {
        self.blocks * BLOCK
    }

    pub(crate) fn weights(&self) -> impl Iterator<Item = i16> {
        self.rows[..ROWS * self.blocks].iter().flat_map(|block| block.0)
    }

    /// Wrapping makes the sums independent of the order of updates, whatever the weights.
    #[inline(always)]
    fn updated(
        &self,
        mut sums: [i16; BLOCK],
        block: usize,
        on: &[impl Copy + Into<usize>],
        off: &[usize],
    ) -> [i16; BLOCK] {
        for &row in on {
            let weights = self.block(row.into(), block);
            sums = std::array::from_fn(|lane| sums[lane].wrapping_add(weights[lane]));
        }
        for &row in off {
            let weights = self.block(row, block);
            sums = std::array::from_fn(|lane| sums[lane].wrapping_sub(weights[lane]));
        }
        sums
    }

    #[inline(always)]
    fn block(&self, row: usize, block: usize) -> &[i16; BLOCK] {
        &self.rows[row * self.blocks + block].0
    }
}
