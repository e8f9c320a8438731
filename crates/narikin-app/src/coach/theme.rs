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
    topic(Theme::TrappedPiece, "trapped-piece", Tactics, "pin"),
    topic(Theme::LosesMaterial, "loses-material", Exchanges, "capture"),
    topic(Theme::MissedMaterial, "missed-material", Exchanges, "capture"),
    topic(Theme::UnevenTrade, "uneven-trade", Exchanges, "capture"),
    topic(Theme::Sacrifice, "sacrifice", Exchanges, "capture"),
    topic(Theme::WastedDrop, "wasted-drop", Exchanges, "drops"),
    topic(Theme::BadExchange, "bad-exchange", Exchanges, "drops"),
    topic(Theme::AllowsPromotion, "allows-promotion", Camp, "opening"),
    topic(Theme::MissedPromotion, "missed-promotion", Camp, "promotion"),
    topic(Theme::RookBreakthrough, "rook-breakthrough", Camp, "climbing-silver"),
    topic(Theme::DropGap, "drop-gap", Camp, "drops"),
    topic(Theme::UnguardedSquare, "unguarded-square", Camp, "drops"),
    topic(Theme::PawnTactic, "pawn-tactic", Pawns, "dangling"),
    topic(Theme::PawnClash, "pawn-clash", Pawns, "opening"),
    topic(Theme::LosesTime, "loses-time", Tactics, "opening"),
    topic(Theme::MoveOrder, "move-order", Tactics, "fork"),
    topic(Theme::DefenderLeaves, "defender-leaves", Castle, "mino"),
    topic(Theme::UncastledKing, "uncastled-king", Castle, "mino"),
    topic(Theme::CastleBreach, "castle-breach", Castle, "yagura"),
    topic(Theme::KingHunt, "king-hunt", Castle, "check"),
    topic(Theme::SlowMove, "slow-move", Race, "head-gold"),
    topic(Theme::AllowsThreat, "allows-threat", Race, "head-gold"),
    topic(Theme::MissedThreat, "missed-threat", Race, "head-gold"),
    topic(Theme::ChasesKing, "chases-king", Mates, "head-gold"),
    topic(Theme::MissedMate, "missed-mate", Mates, "head-gold"),
    topic(Theme::AllowsMate, "allows-mate", Race, "mate"),
    topic(Theme::FacesMate, "faces-mate", Race, "mate"),
    topic(Theme::ThreatensMate, "threatens-mate", Race, "head-gold"),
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
