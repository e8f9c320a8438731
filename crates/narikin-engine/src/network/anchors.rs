//! Sums kept for each square that a king may stand on.
//!
//! A king's move changes half of its side's inputs. The last position seen with the king on its new
//! square usually differs by only a few pieces, so the sums are updated from that one's.

use narikin_core::{Color, Hand, Piece, PieceKind, Position, Square};

use super::features::Viewpoint;
use super::{BIAS_ROW, Block, Network};
use crate::cpu::Vectors;

/// The position that one viewpoint's sums stand for.
#[derive(Clone)]
pub struct Seen {
    /// Padded to whole vectors.
    board: [Option<Piece>; 96],
    hands: [Hand; 2],
}

impl Seen {
    pub const EMPTY: Seen = Seen { board: [None; _], hands: [Hand::EMPTY; 2] };

    /// Notes the inputs that go on and off on the way to this position.
    #[inline(always)]
    pub fn turn_into(
        &mut self,
        view: Viewpoint,
        position: &Position,
        on: &mut Vec<usize>,
        off: &mut Vec<usize>,
    ) {
        let mut board = [None; _];
        for square in Square::all() {
            board[square.index()] = position.piece_at(square);
        }
        let mut differs = [0u8; 96];
        for at in 0..96 {
            differs[at] = u8::from(board[at] != self.board[at]);
        }
        let mut changed = 0u128;
        for (&flags, nth) in differs.as_chunks().0.iter().zip(0..11) {
            // The product gathers each byte's low bit in its top byte.
            changed |=
                u128::from(u64::from_le_bytes(flags).wrapping_mul(0x0102_0408_1020_4080) >> 56)
                    << (8 * nth);
        }
        while let Some(square) = Square::all().nth(changed.trailing_zeros() as usize) {
            changed &= changed - 1;
            if let Some(piece) = self.board[square.index()] {
                off.extend_from_slice(&view.placed(piece, square));
            }
            if let Some(piece) = board[square.index()] {
                on.extend_from_slice(&view.placed(piece, square));
            }
        }
        self.board = board;

        for owner in Color::ALL {
            let (old, new) = (self.hands[owner], position.hand(owner));
            let mut changed = 0u8;
            for at in 0..7 {
                changed |=
                    u8::from(old.count(PieceKind::ALL[at]) != new.count(PieceKind::ALL[at])) << at;
            }
            while changed != 0 {
                let kind = PieceKind::ALL[changed.trailing_zeros() as usize];
                changed &= changed - 1;
                let (old, new) = (old.count(kind), new.count(kind));
                let rows = if new > old { &mut *on } else { &mut *off };
                for nth in old.min(new)..old.max(new) {
                    rows.push(view.held(owner, kind, nth));
                }
            }
            self.hands[owner] = new;
        }
    }
}

/// By `Viewpoint::index`.
#[derive(Clone)]
pub struct Anchors {
    seen: Vec<Seen>,
    sums: Vec<Block>,
    /// The rows to add and to subtract, kept only for their room.
    on: Vec<usize>,
    off: Vec<usize>,
}

impl Anchors {
    pub fn new(network: &Network) -> Anchors {
        Anchors {
            seen: vec![Seen::EMPTY; Viewpoint::COUNT],
            sums: network.rows[BIAS_ROW * network.blocks..][..network.blocks]
                .repeat(Viewpoint::COUNT),
            on: Vec::new(),
            off: Vec::new(),
        }
    }

    /// One side's sums for any position.
    #[inline(always)]
    pub fn sums(
        &mut self,
        vectors: Vectors,
        network: &Network,
        view: Viewpoint,
        position: &Position,
    ) -> &[Block] {
        catch_up(vectors, self, network, view, position);
        &self.sums[view.index() * network.blocks..][..network.blocks]
    }
}

vectorised! {
    fn catch_up(anchors: &mut Anchors, network: &Network, view: Viewpoint, position: &Position) {
        let Anchors { seen, sums, on, off } = anchors;
        on.clear();
        off.clear();
        seen[view.index()].turn_into(view, position, on, off);
        for (block, sums) in sums[view.index() * network.blocks..][..network.blocks].iter_mut().enumerate() {
            sums.0 = network.updated(sums.0, block, on, off);
        }
    }
}
