//! The usual starting positions.

use crate::{Color, Position, Square};

/// A start in which White, the stronger player, gives up pieces (駒落ち) and moves first.
///
/// ```
/// use narikin_core::{Color, Handicap};
///
/// let start = Handicap::TwoPieces.position();
/// assert_eq!((start.occupied().len(), start.turn()), (38, Color::White));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Handicap {
    /// 平手: no handicap, and Black moves first.
    #[default]
    Even,
    /// 香落ち: the lance on 1a.
    Lance,
    /// 右香落ち: the lance on 9a.
    RightLance,
    /// 角落ち.
    Bishop,
    /// 飛車落ち.
    Rook,
    /// 飛香落ち: the rook and the lance on 1a.
    RookLance,
    /// 二枚落ち: rook and bishop.
    TwoPieces,
    /// 三枚落ち: two pieces and the lance on 1a.
    ThreePieces,
    /// 四枚落ち: two pieces and both lances.
    FourPieces,
    /// 五枚落ち: four pieces and the knight on 8a.
    FivePieces,
    /// 左五枚落ち: four pieces and the knight on 2a.
    LeftFivePieces,
    /// 六枚落ち: four pieces and both knights.
    SixPieces,
    /// 左七枚落ち: six pieces and the silver on 3a.
    LeftSevenPieces,
    /// 右七枚落ち: six pieces and the silver on 7a.
    RightSevenPieces,
    /// 八枚落ち: six pieces and both silvers.
    EightPieces,
    /// 十枚落ち: eight pieces and both golds.
    TenPieces,
}

use Handicap::*;

impl Handicap {
    /// Every handicap, from none to the largest.
    #[rustfmt::skip]
    pub const ALL: &[Handicap] = &[
        Even, Lance, RightLance, Bishop, Rook, RookLance, TwoPieces, ThreePieces, FourPieces,
        FivePieces, LeftFivePieces, SixPieces, LeftSevenPieces, RightSevenPieces, EightPieces,
        TenPieces,
    ];

    /// The name, and the squares that White empties.
    const fn facts(self) -> (&'static str, &'static str) {
        match self {
            Even => ("even", ""),
            Lance => ("lance", "1a"),
            RightLance => ("right-lance", "9a"),
            Bishop => ("bishop", "2b"),
            Rook => ("rook", "8b"),
            RookLance => ("rook-lance", "8b 1a"),
            TwoPieces => ("two-pieces", "8b 2b"),
            ThreePieces => ("three-pieces", "8b 2b 1a"),
            FourPieces => ("four-pieces", "8b 2b 1a 9a"),
            FivePieces => ("five-pieces", "8b 2b 1a 9a 8a"),
            LeftFivePieces => ("left-five-pieces", "8b 2b 1a 9a 2a"),
            SixPieces => ("six-pieces", "8b 2b 1a 9a 2a 8a"),
            LeftSevenPieces => ("left-seven-pieces", "8b 2b 1a 9a 2a 8a 3a"),
            RightSevenPieces => ("right-seven-pieces", "8b 2b 1a 9a 2a 8a 7a"),
            EightPieces => ("eight-pieces", "8b 2b 1a 9a 2a 8a 3a 7a"),
            TenPieces => ("ten-pieces", "8b 2b 1a 9a 2a 8a 3a 7a 4a 6a"),
        }
    }

    /// The English name as an identifier, such as `even` or `two-pieces`.
    pub const fn name(self) -> &'static str {
        self.facts().0
    }

    /// The starting position.
    pub fn position(self) -> Position {
        let mut setup = Position::default().to_setup();
        for square in self.facts().1.split(' ').flat_map(str::parse::<Square>) {
            setup[square] = None;
            setup.turn = Color::White;
        }
        Position::assemble(&setup)
    }

    /// The handicap that starts from this position, whatever its move number.
    pub fn of(position: &Position) -> Option<Handicap> {
        Self::ALL.iter().copied().find(|handicap| handicap.position().repeats(position))
    }
}
