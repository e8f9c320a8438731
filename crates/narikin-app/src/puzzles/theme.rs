//! What a problem asks for, and the ideas that solve it.

use std::str::FromStr;

use narikin_core::{Move, PieceKind, Position, SquareSet};

use crate::locale::Lang;

/// The first five are tasks, of which a problem has one. The message `puzzle-theme-NAME` words each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Theme {
    Mate,
    Material,
    Defence,
    Brinkmate,
    MateOrDefend,
    HeadGold,
    Sacrifice,
    DiscoveredCheck,
    DeclinedPromotion,
    Capture,
    Fork,
    Pin,
    TrappedPiece,
    PawnTactic,
    Combination,
    Promotion,
    DropGap,
    CastleBreach,
    Evasion,
    Guard,
    AttackerTaken,
}

use Theme::*;

impl Theme {
    /// Each task, with the ideas that are mostly met in it.
    pub const FAMILIES: [(Theme, &[Theme]); 5] = [
        (Mate, &[HeadGold, Sacrifice, DiscoveredCheck, DeclinedPromotion]),
        (
            Material,
            &[
                Capture,
                Fork,
                Pin,
                TrappedPiece,
                PawnTactic,
                Combination,
                Promotion,
                DropGap,
                CastleBreach,
            ],
        ),
        (Defence, &[Evasion, Guard, AttackerTaken]),
        (Brinkmate, &[]),
        (MateOrDefend, &[]),
    ];

    pub fn all() -> impl Iterator<Item = Theme> {
        let family = |(task, ideas): (_, &'static [_])| [task].into_iter().chain(ideas.to_vec());
        Theme::FAMILIES.into_iter().flat_map(family)
    }

    pub fn words(self, lang: Lang) -> String {
        t!(lang, &format!("puzzle-theme-{}", self.name()))
    }

    pub fn name(self) -> &'static str {
        match self {
            Mate => "mate",
            Material => "material",
            Defence => "defence",
            Brinkmate => "brinkmate",
            MateOrDefend => "mate-or-defend",
            HeadGold => "head-gold",
            Sacrifice => "sacrifice",
            DiscoveredCheck => "discovered-check",
            DeclinedPromotion => "declined-promotion",
            Capture => "capture",
            Fork => "fork",
            Pin => "pin",
            TrappedPiece => "trapped-piece",
            PawnTactic => "pawn-tactic",
            Combination => "combination",
            Promotion => "promotion",
            DropGap => "drop-gap",
            CastleBreach => "castle-breach",
            Evasion => "evasion",
            Guard => "guard",
            AttackerTaken => "attacker-taken",
        }
    }
}

impl FromStr for Theme {
    type Err = ();

    fn from_str(name: &str) -> Result<Theme, ()> {
        Theme::all().find(|theme| theme.name() == name).ok_or(())
    }
}

/// The position before each of these legal moves, and after the last.
pub fn positions(start: &Position, legal: &[Move]) -> Vec<Position> {
    let mut positions = vec![start.clone()];
    for (ply, &mv) in legal.iter().enumerate() {
        positions.push(positions[ply].after_unchecked(mv));
    }
    positions
}

/// The ideas in a line of checks, the most striking first. Each has the index of a move that shows
/// it, and comes once for each such move.
pub fn mating_ideas(line: &[Move], positions: &[Position]) -> Vec<(Theme, usize)> {
    let shows = |theme, ply: usize| {
        let (mv, before, after) = (line[ply], &positions[ply], &positions[ply + 1]);
        let promoting = mv.from().map(|from| Move::board(from, mv.to(), true));
        match theme {
            // Sutegoma (捨て駒): it captures nothing, and is captured at once.
            Sacrifice => {
                line.get(ply + 1).is_some_and(|reply| reply.to() == mv.to())
                    && before.piece_at(mv.to()).is_none()
            }
            // Akiōte (開き王手).
            DiscoveredCheck => !(after.checkers() - mv.to().into()).is_empty(),
            // Narazu (不成), where the promoted piece would not even check.
            DeclinedPromotion => promoting
                .is_some_and(|it| it != mv && before.is_legal(it) && !before.gives_check(it)),
            // Atamakin (頭金).
            _ => {
                let ahead = SquareSet::from(mv.to()).advanced(before.turn(), 1).first();
                ply + 1 == line.len()
                    && after.pieces(before.turn(), PieceKind::Gold).contains(mv.to())
                    && ahead == after.king(after.turn())
            }
        }
    };
    let themes = [Sacrifice, DiscoveredCheck, DeclinedPromotion, HeadGold].into_iter();
    let tries = themes.flat_map(|theme| (0..line.len()).step_by(2).map(move |ply| (theme, ply)));
    tries.filter(|&(theme, ply)| shows(theme, ply)).collect()
}

/// How a move that stops a mate does it.
pub fn defensive_idea(position: &Position, mv: Move) -> Theme {
    match position.piece_at(mv.to()) {
        _ if position.in_check() => Evasion,
        Some(_) => AttackerTaken,
        None => Guard,
    }
}

/// How many of the first side's moves capture.
pub fn captures(line: &[Move], positions: &[Position]) -> usize {
    let own = line.iter().zip(positions).step_by(2);
    own.filter(|(mv, before)| before.piece_at(mv.to()).is_some()).count()
}
