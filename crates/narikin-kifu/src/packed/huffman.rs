//! A position in 256 bits, counted from the lowest bit of the first byte.
//!
//! One bit gives the side to move, and seven each king's square. Every other square follows: a 0
//! if it is empty, or else the word for its piece. Then come the words for Black's hand, White's
//! hand and the pieces out of play (駒箱). A word off the board is one bit shorter than on it,
//! which pays for the empty square, so every position has the same length.

use std::sync::LazyLock;

use narikin_core::PieceKind::{self, *};
use narikin_core::{Color, Hand, Piece, Setup, Square};

use super::{PackError, square};

/// The order of the words below, and in which pieces off the board are written.
const KINDS: [PieceKind; 7] = [Pawn, Lance, Knight, Silver, Gold, Bishop, Rook];

// In a word, `w` stands for a bit that is set for White, and `+` for one set by promotion.
pub static PACKED_SFEN: LazyLock<Code> = LazyLock::new(|| {
    Code::new(
        ["10+w", "1100+w", "1101+w", "1110+w", "11110w", "111110+w", "111111+w"],
        ["00w", "1000w", "1010w", "1100w", "1110w", "111100w", "111110w"],
        ["010", "10010", "10110", "11010", "11011", "1111010", "1111110"],
    )
});

pub static HCP: LazyLock<Code> = LazyLock::new(|| {
    Code::new(
        ["10w+", "1100w+", "1110w+", "1101w+", "11110w", "111110w+", "111111w+"],
        ["00w", "1000w", "1100w", "1010w", "1110w", "111110w", "111111w"],
        ["010", "10010", "11010", "10110", "10111", "1111000", "1111010"],
    )
});

const BITS: usize = 256;
/// What other programs write as the square of an absent king.
const NOWHERE: usize = 81;
/// Where a piece is when it is in neither hand. The hands are 0 and 1.
const BOX: usize = 2;

#[derive(Clone, Copy, Default)]
struct Word {
    bits: u8,
    len: u8,
}

impl Word {
    fn new(pattern: &str, piece: Piece) -> Word {
        let is_set = |mark| match mark {
            b'w' => piece.color() == Color::White,
            b'+' => piece.kind().is_promoted(),
            _ => mark == b'1',
        };
        let bits = pattern.bytes().rev().fold(0, |bits, mark| bits << 1 | u8::from(is_set(mark)));
        Word { bits, len: pattern.len() as u8 }
    }

    /// Every byte that starts with this word.
    fn bytes(self) -> impl Iterator<Item = usize> {
        (usize::from(self.bits)..256).step_by(1 << self.len)
    }
}

/// One format's words, and for each byte the meaning and the length of the word that it starts.
pub struct Code {
    on_board: [[Word; 14]; 2],
    off_board: [[Word; 7]; 3],
    read_on_board: [(Option<Piece>, u8); 256],
    read_off_board: [Option<(u8, PieceKind, u8)>; 256],
}

impl Code {
    fn new(on_board: [&str; 7], in_hand: [&str; 7], in_box: [&str; 7]) -> Code {
        let mut code = Code {
            on_board: Default::default(),
            off_board: Default::default(),
            read_on_board: [(None, 1); 256],
            read_off_board: [None; 256],
        };
        for (at, kind) in KINDS.into_iter().enumerate() {
            for face in [kind].into_iter().chain(kind.promoted()) {
                for piece in Color::ALL.map(|color| Piece::new(color, face)) {
                    let word = Word::new(on_board[at], piece);
                    code.on_board[piece.color()][face.index()] = word;
                    word.bytes()
                        .for_each(|byte| code.read_on_board[byte] = (Some(piece), word.len));
                }
            }
            let places = [(in_hand, Color::Black), (in_hand, Color::White), (in_box, Color::Black)];
            for (place, (patterns, color)) in places.into_iter().enumerate() {
                let word = Word::new(patterns[at], Piece::new(color, kind));
                code.off_board[place][kind.index()] = word;
                let meaning = Some((place as u8, kind, word.len));
                word.bytes().for_each(|byte| code.read_off_board[byte] = meaning);
            }
        }
        code
    }

    /// The setup must have no more pieces than a set does.
    pub fn pack(&self, setup: &Setup) -> Result<[u8; 32], PackError> {
        let mut words = vec![Word { bits: [0, 1][setup.turn], len: 1 }];
        for color in Color::ALL {
            let king = setup.pieces().find(|&(_, piece)| piece == Piece::new(color, King));
            words.push(Word { bits: king.ok_or(PackError::NoKing)?.0.index() as u8, len: 7 });
        }
        // A king's word has no bits.
        words.extend(Square::all().map(|square| match setup[square] {
            Some(piece) => self.on_board[piece.color()][piece.kind().index()],
            None => Word { bits: 0, len: 1 },
        }));
        let places = [setup.hands[0], setup.hands[1], setup.unused()];
        for (pieces, names) in places.into_iter().zip(&self.off_board) {
            for kind in KINDS {
                words.extend(std::iter::repeat_n(names[kind.index()], pieces.count(kind).into()));
            }
        }
        let (mut bytes, mut at) = ([0; 34], 0);
        for word in words {
            let [low, high] = (u16::from(word.bits) << (at % 8)).to_le_bytes();
            bytes[at / 8] |= low;
            bytes[at / 8 + 1] |= high;
            at += usize::from(word.len);
        }
        Ok(std::array::from_fn(|at| bytes[at]))
    }

    pub fn unpack(&self, bytes: &[u8; 32]) -> Result<Setup, PackError> {
        // Damage can make 79 words of eight bits each, which the padding lets run to their end.
        let mut padded = [0; 96];
        padded[..32].copy_from_slice(bytes);
        // At least 57 bits, from this one on.
        let peek = |at: usize| {
            let eight = padded[at / 8..].first_chunk().expect("the padding is long enough");
            u64::from_le_bytes(*eight) >> (at % 8)
        };

        let mut setup = Setup::empty();
        setup.turn = Color::ALL[usize::from(bytes[0] & 1)];
        let kings = [1, 8].map(|at| (peek(at) & 127) as usize);
        for color in Color::ALL {
            let fault =
                if kings[color] == NOWHERE { PackError::NoKing } else { PackError::Damaged };
            let square = square(kings[color]).filter(|_| kings[0] != kings[1]).ok_or(fault)?;
            setup[square] = Some(Piece::new(color, King));
        }

        let (first_king, second_king) = (kings[0].min(kings[1]), kings[0].max(kings[1]));
        let (mut at, mut passed) = (15, 0);
        loop {
            // A run of empty squares goes in one step. One that is cut short here ends in a byte
            // that reads as one more empty square.
            let bits = peek(at);
            let empty = (bits | 1 << 48).trailing_zeros() as usize;
            if passed + empty >= 79 {
                at += 79 - passed;
                break;
            }
            let (piece, len) = self.read_on_board[usize::from((bits >> empty) as u8)];
            let mut index = passed + empty;
            index += usize::from(index >= first_king);
            index += usize::from(index >= second_king);
            setup[square(index).ok_or(PackError::Damaged)?] = piece;
            (at, passed) = (at + empty + usize::from(len), passed + empty + 1);
        }

        let mut counts = [[0; 14]; 3];
        while at < BITS {
            let word = self.read_off_board[usize::from(peek(at) as u8)];
            let (place, kind, len) = word.ok_or(PackError::Damaged)?;
            counts[usize::from(place)][kind.index()] += 1;
            at += usize::from(len);
        }
        let places = counts.map(|counts| {
            KINDS
                .iter()
                .fold(Hand::EMPTY, |hand, &kind| hand.with_count(kind, counts[kind.index()]))
        });
        setup.hands = [places[0], places[1]];
        let box_agrees = places[BOX].is_empty() || places[BOX] == setup.unused();
        if at == BITS && box_agrees { Ok(setup) } else { Err(PackError::Damaged) }
    }
}
