//! The evaluation: material, plus a small network that is updated as pieces move.
//!
//! Each side's inputs ([`features`] and [`attack_inputs`]) are summed into a row of neurons. These are
//! clipped to 0..1 and squared, and the mover's row and the opponent's are weighed into one score.
//! A [`Network`] also carries the [`policy`], which ranks moves.

mod anchors;
pub mod attack_inputs;
mod evaluator;
pub mod features;
pub mod policy;
pub mod surroundings;

use std::io::{self, Read};
use std::sync::{Arc, LazyLock};

use attack_inputs::INPUTS;
pub use evaluator::Evaluator;
use policy::Policy;

/// Neurons are handled this many at a time, which is four AVX2 registers.
pub const BLOCK: usize = 64;
pub const MAX_WIDTH: usize = 1024;

/// A neuron's 1.0 and an output weight's. Their product, times a weight under 2, fits 16 bits.
pub const NEURON_ONE: i32 = 255;
pub const OUTPUT_ONE: i32 = 64;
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
    /// A row for each input, then the neurons' biases, the mover's output weights and the opponent's.
    rows: Vec<Block>,
    pub(crate) policy: Policy,
}

pub const BIAS_ROW: usize = INPUTS;
pub const OUTPUT_ROWS: [usize; 2] = [INPUTS + 1, INPUTS + 2];
pub const ROWS: usize = INPUTS + 3;
/// A row of zeros that follows the others in memory, and is not in the file.
const ZERO_ROW: usize = ROWS;

/// The last byte is the format's version.
const MAGIC: &[u8; 8] = b"NARINET2";
/// This version has no policy, and so plays with the built-in one.
const FIRST_MAGIC: &[u8; 8] = b"NARINET1";
const POLICY_BYTES: usize = 2 * policy::ROWS * policy::UNITS;

impl Network {
    /// The built-in weights. `docs/training.md` has their recipe.
    pub(crate) fn embedded() -> Arc<Network> {
        static EMBEDDED: LazyLock<Arc<Network>> = LazyLock::new(|| {
            Arc::new(Network::from_bytes(include_bytes!("weights.bin")).expect("a sound network"))
        });
        EMBEDDED.clone()
    }

    /// From `ROWS` rows whose width is a multiple of `BLOCK`.
    pub(crate) fn from_weights(weights: &[i16], policy: Policy) -> Network {
        let blocks = weights.len() / (ROWS * BLOCK);
        let rows = weights.as_chunks().0.iter().copied().chain(std::iter::repeat_n([0; _], blocks));
        Network { blocks, rows: rows.map(Block).collect(), policy }
    }

    /// Reads a file from `narikin lab train`. Anything else is [`io::ErrorKind::InvalidData`].
    pub fn read(file: impl Read) -> io::Result<Network> {
        let (mut bytes, too_long) =
            (Vec::new(), MAGIC.len() + POLICY_BYTES + 2 * ROWS * MAX_WIDTH + 1);
        file.take(too_long as u64).read_to_end(&mut bytes)?;
        Network::from_bytes(&bytes)
            .ok_or_else(|| io::Error::new(io::ErrorKind::InvalidData, "not a Narikin network"))
    }

    /// A file is eight bytes that name the format, the policy's rows and then the evaluation's, as
    /// little-endian 16-bit numbers.
    fn from_bytes(bytes: &[u8]) -> Option<Network> {
        let numbers = |bytes: &[u8]| {
            Vec::from_iter(bytes.as_chunks().0.iter().copied().map(i16::from_le_bytes))
        };
        let (policy, body) = match bytes.split_first_chunk()? {
            (FIRST_MAGIC, body) => (Network::embedded().policy.clone(), body),
            (MAGIC, rest) => {
                let (policy, body) = rest.split_at_checked(POLICY_BYTES)?;
                (Policy::from_weights(&numbers(policy)), body)
            }
            _ => return None,
        };
        let width = body.len() / (2 * ROWS);
        let sound = body.len() == 2 * ROWS * width
            && width.is_multiple_of(BLOCK)
            && (BLOCK..=MAX_WIDTH).contains(&width);
        sound.then(|| Network::from_weights(&numbers(body), policy))
    }

    /// The file that [`read`](Self::read) reads.
    #[doc(hidden)]
    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.policy.weights().chain(self.weights());
        MAGIC.iter().copied().chain(weights.flat_map(i16::to_le_bytes)).collect()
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
