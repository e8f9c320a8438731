//! What names a position in the search, and what is known about it.

use std::ops::BitXor;

use narikin_core::{Color, Move, MoveView, Piece, Position, Square};

use crate::packed_hand::PackedHand;

/// A 96-bit hash of the board and the side to move.
///
/// The solver keeps its own because it needs a child's key without playing the move, and because
/// at 64 bits a search of hours could meet a collision.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C, packed(4))]
pub struct Key {
    pub index: u64,
    check: u32,
}

impl BitXor for Key {
    type Output = Key;

    #[inline(always)]
    fn bitxor(self, other: Key) -> Key {
        Key { index: self.index ^ other.index, check: self.check ^ other.check }
    }
}

/// The finaliser of SplitMix64.
#[inline(always)]
pub const fn mix(n: u64) -> u64 {
    let n = n.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let n = (n ^ n >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let n = (n ^ n >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    n ^ n >> 31
}

impl Key {
    const fn random(n: usize) -> Key {
        Key { index: mix(2 * n as u64), check: mix(2 * n as u64 + 1) as u32 }
    }

    #[inline(always)]
    fn piece(piece: Piece, square: Square) -> Key {
        KEYS[14 * piece.color() as usize + piece.kind().index()][square.index()]
    }
}

/// A row for each piece, and one to mark the square of an interposition.
static KEYS: [[Key; 81]; 29] = {
    let mut keys = [[Key::random(0); 81]; 29];
    let mut n = 0;
    while n < 29 * 81 {
        keys[n / 81][n % 81] = Key::random(n + 1);
        n += 1;
    }
    keys
};
const WHITE_TO_MOVE: Key = Key::random(0);

/// A position of one problem. The defender holds whatever is left, so his hand needs no place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Node {
    pub key: Key,
    /// The attacker's hand.
    pub hand: PackedHand,
}

impl Node {
    pub fn of(position: &Position, attacker: Color) -> Node {
        let turn = if position.turn() == Color::White { WHITE_TO_MOVE } else { Key::default() };
        let pieces = position.occupied().into_iter();
        let keys = pieces.filter_map(|square| Some(Key::piece(position.piece_at(square)?, square)));
        Node { key: keys.fold(turn, Key::bitxor), hand: PackedHand::of(position.hand(attacker)) }
    }

    /// The node after a legal move from `position`, which is this node's.
    #[inline(always)]
    pub fn after(self, position: &Position, mv: Move, attacking: bool) -> Node {
        let (mut key, mut hand) = (self.key ^ WHITE_TO_MOVE, self.hand);
        match mv.view() {
            MoveView::Drop { kind, to } => {
                key = key ^ Key::piece(Piece::new(position.turn(), kind), to);
                if attacking {
                    hand = hand.minus(PackedHand::one(kind));
                }
            }
            MoveView::Board { from, to, .. } => {
                if let Some(piece) = position.piece_at(from) {
                    key = key ^ Key::piece(piece, from) ^ Key::piece(landed(piece, mv), to);
                }
                if let Some(captured) = position.piece_at(to) {
                    key = key ^ Key::piece(captured, to);
                    if attacking {
                        hand = hand.plus(PackedHand::one(captured.kind()));
                    }
                }
            }
        }
        Node { key, hand }
    }

    /// Adds or removes the mark of a piece just interposed, which changes how moves are counted.
    #[inline(always)]
    pub fn marked(self, interposed: Option<Square>) -> Node {
        let mark = interposed.map_or(Key::default(), |square| KEYS[28][square.index()]);
        Node { key: self.key ^ mark, ..self }
    }

    /// A hash of the board and the hand together.
    #[inline(always)]
    pub fn digest(self) -> u64 {
        self.key.index ^ mix(u64::from(self.hand.bits()) << 32 | u64::from(self.key.check))
    }
}

/// A piece as it stands after its move.
#[inline(always)]
pub fn landed(piece: Piece, mv: Move) -> Piece {
    match piece.kind().promoted() {
        Some(kind) if mv.is_promotion() => Piece::new(piece.color(), kind),
        _ => piece,
    }
}

/// A number of moves to mate, futile interpositions left out. It is -1 just after a futile one.
pub type Length = i16;
/// As a budget, no limit; in a disproof, no mate of any length.
pub const UNBOUNDED: Length = Length::MAX;

/// The proof number of a disproved node, and the reverse.
pub const INFINITE: u32 = 1 << 30;
/// The anchor of a disproof that holds on every path.
pub const NO_ANCHOR: u16 = u16::MAX;

/// What is known about a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value {
    /// The proof and disproof numbers: how much work a mate, or an escape, seems to need.
    pub pn: u32,
    pub dn: u32,
    /// The least hand for which a proof holds, or the greatest for which a disproof does.
    pub hand: PackedHand,
    /// A proof mates within this many moves. A disproof rules out mate within this many.
    pub length: Length,
    /// For a disproof that rests on repetition, the depth of the earliest node repeated.
    pub anchor: u16,
}

impl Value {
    #[inline(always)]
    pub const fn open(pn: u32, dn: u32) -> Value {
        Value { pn, dn, hand: PackedHand::EMPTY, length: 0, anchor: NO_ANCHOR }
    }

    #[inline(always)]
    pub fn proof(hand: PackedHand, length: Length) -> Value {
        Value { pn: 0, dn: INFINITE, hand, length, anchor: NO_ANCHOR }
    }

    #[inline(always)]
    pub fn disproof(hand: PackedHand, length: Length) -> Value {
        Value { pn: INFINITE, dn: 0, hand, length, anchor: NO_ANCHOR }
    }

    #[inline(always)]
    pub fn is_proof(self) -> bool {
        self.pn == 0
    }

    #[inline(always)]
    pub fn is_open(self) -> bool {
        self.pn != 0 && self.dn != 0
    }

    /// The number that the side to move wants to bring to zero, then the other.
    #[inline(always)]
    pub fn seen_by(self, attacking: bool) -> (u32, u32) {
        if attacking { (self.pn, self.dn) } else { (self.dn, self.pn) }
    }
}
