//! The two sides and their pieces.

use std::fmt;
use std::num::NonZeroU8;
use std::ops::{Index, IndexMut, Not};

/// A side. An array of two can be indexed by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Color {
    /// Sente (先手), who moves first in an even game, toward rank 1.
    Black,
    /// Gote (後手), who moves first in a handicap game, toward rank 9.
    White,
}

impl Color {
    /// Black, then White.
    pub const ALL: [Color; 2] = [Color::Black, Color::White];

    /// `black` or `white`.
    pub const fn name(self) -> &'static str {
        match self {
            Color::Black => "black",
            Color::White => "white",
        }
    }
}

impl Not for Color {
    type Output = Color;

    #[inline(always)]
    fn not(self) -> Color {
        match self {
            Color::Black => Color::White,
            Color::White => Color::Black,
        }
    }
}

impl<T> Index<Color> for [T; 2] {
    type Output = T;

    #[inline(always)]
    fn index(&self, color: Color) -> &T {
        &self[color as usize]
    }
}

impl<T> IndexMut<Color> for [T; 2] {
    #[inline(always)]
    fn index_mut(&mut self, color: Color) -> &mut T {
        &mut self[color as usize]
    }
}

/// One of the eight pieces or their six promoted forms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum PieceKind {
    /// Fuhyō (歩兵).
    Pawn,
    /// Kyōsha (香車).
    Lance,
    /// Keima (桂馬).
    Knight,
    /// Ginshō (銀将).
    Silver,
    /// Kakugyō (角行).
    Bishop,
    /// Hisha (飛車).
    Rook,
    /// Kinshō (金将).
    Gold,
    /// Gyokushō (玉将) for Black, ōshō (王将) for White.
    King,
    /// The promoted pawn (と金).
    Tokin,
    /// Narikyō (成香).
    PromotedLance,
    /// Narikei (成桂).
    PromotedKnight,
    /// Narigin (成銀).
    PromotedSilver,
    /// The promoted bishop, ryūma (龍馬).
    Horse,
    /// The promoted rook, ryūō (龍王).
    Dragon,
}

use PieceKind::*;

/// The distance from a kind to its promoted form, in the enum and in a [`Piece`].
const PROMOTED: u8 = 8;

impl PieceKind {
    /// Every kind, in the order of [`index`](Self::index).
    #[rustfmt::skip]
    pub const ALL: [PieceKind; 14] = [
        Pawn, Lance, Knight, Silver, Bishop, Rook, Gold, King,
        Tokin, PromotedLance, PromotedKnight, PromotedSilver, Horse, Dragon,
    ];

    /// The kinds that a hand can hold, in their written order: rook first, pawn last.
    pub const IN_HAND: [PieceKind; 7] = [Rook, Bishop, Gold, Silver, Knight, Lance, Pawn];

    /// A number below 14, for tables. The kinds that a hand can hold are below 7.
    #[inline(always)]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The kind in the low four bits, with no bounds check.
    #[inline(always)]
    pub(crate) const fn from_nibble(bits: u8) -> PieceKind {
        const KINDS: [PieceKind; 16] = {
            let mut kinds = [Pawn; 16];
            kinds.split_at_mut(14).0.copy_from_slice(&PieceKind::ALL);
            kinds
        };
        KINDS[(bits & 15) as usize]
    }

    /// The promoted form; `None` for a gold, a king or a piece already promoted.
    #[inline(always)]
    pub const fn promoted(self) -> Option<PieceKind> {
        if (self as u8) < Gold as u8 {
            Some(Self::from_nibble(self as u8 + PROMOTED))
        } else {
            None
        }
    }

    /// The form that goes into the hand when this piece is captured.
    #[inline(always)]
    pub const fn unpromoted(self) -> PieceKind {
        Self::from_nibble(self as u8 % PROMOTED)
    }

    /// Whether this is one of the six promoted forms.
    #[inline(always)]
    pub const fn is_promoted(self) -> bool {
        self as u8 >= PROMOTED
    }

    /// How many pieces of this kind, promoted or not, a set of 40 has.
    pub const fn count_in_set(self) -> u8 {
        match self.unpromoted() {
            Pawn => 18,
            Bishop | Rook | King => 2,
            _ => 4,
        }
    }

    /// The English name as an identifier, such as `pawn` or `promoted-silver`.
    pub const fn name(self) -> &'static str {
        #[rustfmt::skip]
        const NAMES: [&str; 14] = [
            "pawn", "lance", "knight", "silver", "bishop", "rook", "gold", "king",
            "tokin", "promoted-lance", "promoted-knight", "promoted-silver", "horse", "dragon",
        ];
        NAMES[self.index()]
    }

    /// The capital letter of the unpromoted form, as in SFEN and Western notation.
    pub const fn letter(self) -> char {
        b"PLNSBRGK"[self.unpromoted().index()] as char
    }

    /// The unpromoted kind with this capital [`letter`](Self::letter).
    pub fn from_letter(letter: char) -> Option<PieceKind> {
        Self::ALL.into_iter().find(|kind| kind.letter() == letter)
    }
}

/// A piece of one side. It displays as in SFEN: `P` is Black's pawn, `+r` White's dragon.
///
/// ```
/// use narikin_core::{Color, Piece, PieceKind};
///
/// let king = Piece::new(Color::White, PieceKind::King);
/// assert_eq!((king.to_string().as_str(), king.kanji()), ("k", '王'));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Piece(NonZeroU8);

impl Piece {
    /// The piece of this side and kind.
    #[inline(always)]
    pub const fn new(color: Color, kind: PieceKind) -> Piece {
        Piece(NonZeroU8::new(32 | (color as u8) << 4 | kind as u8).unwrap())
    }

    /// Its owner.
    #[inline(always)]
    pub const fn color(self) -> Color {
        if self.0.get() & 16 == 0 { Color::Black } else { Color::White }
    }

    /// Its kind.
    #[inline(always)]
    pub const fn kind(self) -> PieceKind {
        PieceKind::from_nibble(self.0.get())
    }

    /// The one character on its face. Black's king is 玉 and White's is 王.
    pub const fn kanji(self) -> char {
        const FACES: [char; 14] =
            ['歩', '香', '桂', '銀', '角', '飛', '金', '玉', 'と', '杏', '圭', '全', '馬', '龍'];
        match (self.color(), self.kind()) {
            (Color::White, King) => '王',
            (_, kind) => FACES[kind.index()],
        }
    }

    /// A number below 32, for tables: the kind, plus 16 for White.
    #[inline(always)]
    pub(crate) const fn code(self) -> usize {
        (self.0.get() & 31) as usize
    }

    /// The piece after a move, which must not promote what cannot promote.
    #[inline(always)]
    pub(crate) fn promoted_if(self, promote: bool) -> Piece {
        Piece(self.0 | (u8::from(promote) * PROMOTED))
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plus = if self.kind().is_promoted() { "+" } else { "" };
        let letter = match self.color() {
            Color::Black => self.kind().letter(),
            Color::White => self.kind().letter().to_ascii_lowercase(),
        };
        write!(f, "{plus}{letter}")
    }
}

impl fmt::Debug for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
