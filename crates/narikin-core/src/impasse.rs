//! Declaring a win with an entered king (入玉宣言法).

use crate::{Color, Hand, PieceKind, Position, SquareSet};

/// How a declaration is scored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PointRule {
    /// The amateur and computer rule: Black wins with 28 points and White with 27.
    #[default]
    TwentySeven,
    /// The professional rule: 31 points win, and 24 to 30 draw.
    TwentyFour,
}

impl PointRule {
    /// Every rule.
    pub const ALL: &[PointRule] = &[PointRule::TwentySeven, PointRule::TwentyFour];

    /// `27` or `24`.
    pub const fn name(self) -> &'static str {
        match self {
            PointRule::TwentySeven => "27",
            PointRule::TwentyFour => "24",
        }
    }

    /// The fewest points with which this side's declaration is valid.
    pub const fn points_needed(self, color: Color) -> u8 {
        match (self, color) {
            (PointRule::TwentySeven, Color::Black) => 28,
            (PointRule::TwentySeven, Color::White) => 27,
            (PointRule::TwentyFour, _) => 24,
        }
    }
}

/// What a valid declaration earns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// The side that declares wins.
    Win,
    /// Neither side wins.
    Draw,
}

/// How the side to move stands against each condition for declaring.
///
/// ```
/// use narikin_core::{PointRule, Position, Verdict};
///
/// let sfen = "+R+B7/3GKG1+P1/2+PS1S+P1+P/9/9/9/9/4k4/9 b R5Pb2g2s4n4l9p 1";
/// let declaration = sfen.parse::<Position>()?.declaration();
/// assert_eq!(declaration.points, 28);
/// assert_eq!(declaration.verdict(PointRule::TwentySeven), Some(Verdict::Win));
/// assert_eq!(declaration.verdict(PointRule::TwentyFour), Some(Verdict::Draw));
/// # Ok::<(), narikin_core::SfenError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Declaration {
    /// The side that would declare.
    pub color: Color,
    /// Whether its king stands in the promotion zone, as it must.
    pub king_entered: bool,
    /// Whether it is in check, as it must not be.
    pub in_check: bool,
    /// Its other pieces in the zone. Ten are needed.
    pub pieces: u8,
    /// The points of those pieces and of its hand: 5 for a rook or bishop, promoted or not, and 1
    /// for any other. Pieces missing from the set count for White, who gave them as a handicap.
    pub points: u8,
}

impl Declaration {
    /// What declaring would earn; `None` if it would be false.
    pub fn verdict(&self, rule: PointRule) -> Option<Verdict> {
        let entered = self.king_entered && !self.in_check && self.pieces >= 10;
        let only_draws = rule == PointRule::TwentyFour && self.points < 31;
        let verdict = if only_draws { Verdict::Draw } else { Verdict::Win };
        (entered && self.points >= rule.points_needed(self.color)).then_some(verdict)
    }
}

fn points(kind: PieceKind) -> u8 {
    if matches!(kind.unpromoted(), PieceKind::Rook | PieceKind::Bishop) { 5 } else { 1 }
}

fn hand_points(hand: Hand) -> u8 {
    hand.iter().map(|(kind, count)| points(kind) * count).sum()
}

impl Position {
    /// How the side to move stands if it declares.
    pub fn declaration(&self) -> Declaration {
        let color = self.turn();
        let (zone, king) = (SquareSet::promotion_zone(color), self.pieces(color, PieceKind::King));
        let entered = (self.occupied_by(color) & zone) - king;
        let on_board = entered.into_iter().filter_map(|square| self.piece_at(square));
        let credit = if color == Color::White { hand_points(self.to_setup().unused()) } else { 0 };
        Declaration {
            color,
            king_entered: zone.intersects(king),
            in_check: self.in_check(),
            pieces: entered.len() as u8,
            points: on_board.map(|piece| points(piece.kind())).sum::<u8>()
                + hand_points(self.hand(color))
                + credit,
        }
    }
}
