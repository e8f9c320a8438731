//! The kinds of cause, and where each can be learnt.

use Skill::*;

/// The message `review-theme-NAME` words each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Theme {
    HangsPiece,
    MissedCapture,
    Fork,
    Pin,
    TrappedPiece,
    LosesMaterial,
    MissedMaterial,
    UnevenTrade,
    Sacrifice,
    WastedDrop,
    BadExchange,
    AllowsPromotion,
    MissedPromotion,
    RookBreakthrough,
    DropGap,
    UnguardedSquare,
    PawnTactic,
    PawnClash,
    LosesTime,
    MoveOrder,
    DefenderLeaves,
    UncastledKing,
    CastleBreach,
    KingHunt,
    SlowMove,
    AllowsThreat,
    MissedThreat,
    ChasesKing,
    MissedMate,
    AllowsMate,
    FacesMate,
    ThreatensMate,
    Foul,
    EndsGame,
}

/// A habit that cures several themes. The message `review-practise-NAME` teaches each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Captures,
    Tactics,
    Exchanges,
    Camp,
    Pawns,
    Castle,
    Race,
    Mates,
    Rules,
}

/// What is taught about a theme.
#[derive(Clone, Copy, Debug)]
pub struct Topic {
    pub theme: Theme,
    pub name: &'static str,
    pub skill: Skill,
    /// The id of the closest lesson of the course.
    pub lesson: &'static str,
}

const fn topic(theme: Theme, name: &'static str, skill: Skill, lesson: &'static str) -> Topic {
    Topic { theme, name, skill, lesson }
}

/// In the order of [`Theme`].
pub const TOPICS: [Topic; 34] = [
    topic(Theme::HangsPiece, "hangs-piece", Captures, "capture"),
    topic(Theme::MissedCapture, "missed-capture", Captures, "capture"),
    topic(Theme::Fork, "fork", Tactics, "fork"),
    topic(Theme::Pin, "pin", Tactics, "pin"),
    topic(Theme::TrappedPiece, "trapped-piece", Tactics, "trapping"),
    topic(Theme::LosesMaterial, "loses-material", Exchanges, "counting"),
    topic(Theme::MissedMaterial, "missed-material", Exchanges, "counting"),
    topic(Theme::UnevenTrade, "uneven-trade", Exchanges, "values"),
    topic(Theme::Sacrifice, "sacrifice", Exchanges, "counting"),
    topic(Theme::WastedDrop, "wasted-drop", Exchanges, "blocking"),
    topic(Theme::BadExchange, "bad-exchange", Exchanges, "defenders"),
    topic(Theme::AllowsPromotion, "allows-promotion", Camp, "add-defender"),
    topic(Theme::MissedPromotion, "missed-promotion", Camp, "promotion"),
    topic(Theme::RookBreakthrough, "rook-breakthrough", Camp, "rook-file"),
    topic(Theme::DropGap, "drop-gap", Camp, "gaps"),
    topic(Theme::UnguardedSquare, "unguarded-square", Camp, "enemy-square"),
    topic(Theme::PawnTactic, "pawn-tactic", Pawns, "striking-pawn"),
    topic(Theme::PawnClash, "pawn-clash", Pawns, "pawn-sacrifice"),
    topic(Theme::LosesTime, "loses-time", Tactics, "blocking"),
    topic(Theme::MoveOrder, "move-order", Tactics, "counting"),
    topic(Theme::DefenderLeaves, "defender-leaves", Castle, "add-defender"),
    topic(Theme::UncastledKing, "uncastled-king", Castle, "mino"),
    topic(Theme::CastleBreach, "castle-breach", Castle, "add-defender"),
    topic(Theme::KingHunt, "king-hunt", Castle, "early-escape"),
    topic(Theme::SlowMove, "slow-move", Race, "race"),
    topic(Theme::AllowsThreat, "allows-threat", Race, "early-escape"),
    topic(Theme::MissedThreat, "missed-threat", Race, "threat"),
    topic(Theme::ChasesKing, "chases-king", Mates, "wrapping"),
    topic(Theme::MissedMate, "missed-mate", Mates, "gold-tactics"),
    topic(Theme::AllowsMate, "allows-mate", Race, "enemy-square"),
    topic(Theme::FacesMate, "faces-mate", Race, "early-escape"),
    topic(Theme::ThreatensMate, "threatens-mate", Race, "threat"),
    topic(Theme::Foul, "foul", Rules, "two-pawns"),
    topic(Theme::EndsGame, "ends-game", Rules, "repetition"),
];

impl Theme {
    pub fn topic(self) -> Topic {
        TOPICS[self as usize]
    }

    pub fn name(self) -> &'static str {
        self.topic().name
    }
}

impl Skill {
    pub fn name(self) -> &'static str {
        ["captures", "tactics", "exchanges", "camp", "pawns", "castle", "race", "mates", "rules"]
            [self as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lessons::course;
    use crate::locale::Lang;

    #[test]
    fn every_theme_has_its_words_and_its_lesson() {
        for (index, Topic { theme, name, skill, lesson }) in TOPICS.into_iter().enumerate() {
            assert_eq!(theme as usize, index);
            assert!(Lang::English.has(&format!("review-theme-{name}")), "{name}");
            assert!(Lang::English.has(&format!("review-practise-{}", skill.name())), "{name}");
            assert!(course().lesson(lesson).is_some(), "{name}");
        }
    }
}
