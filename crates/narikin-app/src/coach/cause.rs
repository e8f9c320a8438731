//! What can be proved about a move.

use narikin_core::{Move, Position, Refusal, Square};

use super::evidence::Outlook;
use super::motifs::{Idea, Motif};
use super::play::Play;
use super::tactics::{Defence, Tactic};
use super::theme::Theme;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Foul(Refusal),
    /// The move ended the game, by repetition or the move limit, when a better end was to be had.
    EndsGame,
    HangsKing(Square),
    MissedKing(Square),
    MissedMate(Mate),
    AllowsMate(Mate),
    /// The same, by a move elsewhere on the board when the mate was already threatened.
    IgnoresMate(Mate),
    /// The game was lost anyway, but the better move holds out for longer.
    HastensMate(Mate),
    /// The opponent mates, and this move is not to blame.
    FacesMate(Mate),
    ThreatensMate(Mate),
    Tactic(Role, Tactic),
    Idea(Role, Idea),
}

/// Whose line a tactic or an idea is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The opponent's, after the move played.
    Allowed,
    /// The better move's.
    Missed,
    /// That of the move played, which is sound.
    Made,
}

/// A proved mate by checks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mate {
    pub first: Move,
    /// As a composer counts, if that is proved.
    pub length: Option<usize>,
    /// Some check can be blocked. A composer does not count a block that is simply taken, so a
    /// player may need more moves.
    pub can_be_blocked: bool,
}

impl Mate {
    /// The side to move's, if the outlook proves one.
    pub fn of(position: &Position, outlook: &Outlook) -> Option<Mate> {
        let first = *outlook.line.first().filter(|_| outlook.mates())?;
        let can_block = |checked: &Position| {
            let king = checked.king(checked.turn());
            let blocks = |mv: &Move| mv.from() != king && checked.piece_at(mv.to()).is_none();
            checked.legal_moves().iter().any(blocks)
        };
        let play = Play::new(position, &outlook.line);
        let can_be_blocked = play.positions.iter().skip(1).step_by(2).any(can_block);
        Some(Mate { first, length: outlook.length(), can_be_blocked })
    }
}

impl Cause {
    /// Whether it says what is wrong with the move.
    pub fn blames(&self) -> bool {
        !matches!(
            self,
            Cause::FacesMate(_) | Cause::ThreatensMate(_) | Cause::Tactic(Role::Made, _)
        )
    }

    /// Whether it is about the better move, and so about the position before the one played.
    pub fn is_missed(&self) -> bool {
        matches!(
            self,
            Cause::MissedKing(_)
                | Cause::MissedMate(_)
                | Cause::Tactic(Role::Missed, _)
                | Cause::Idea(Role::Missed, _)
        )
    }

    /// The most telling first.
    pub fn themes(&self) -> Vec<Theme> {
        use Theme::*;
        let either = |allowed, missed| if self.is_missed() { missed } else { allowed };
        let (capture, promotion) =
            (either(HangsPiece, MissedCapture), either(AllowsPromotion, MissedPromotion));
        match self {
            Cause::Foul(_) => vec![Foul],
            Cause::EndsGame => vec![EndsGame],
            Cause::HangsKing(_) | Cause::MissedKing(_) => vec![capture],
            Cause::MissedMate(_) => vec![MissedMate],
            Cause::AllowsMate(_) => vec![AllowsMate],
            Cause::IgnoresMate(_) => vec![AllowsMate, SlowMove],
            Cause::HastensMate(_) | Cause::FacesMate(_) => vec![FacesMate],
            Cause::ThreatensMate(_) => vec![ThreatensMate],
            Cause::Tactic(_, tactic) => match tactic {
                Tactic::Capture { defence: Defence::Pinned(_), .. } => vec![capture, Pin],
                Tactic::Capture { .. } => vec![capture],
                Tactic::Fork { .. } => vec![Fork],
                Tactic::Pin { .. } => vec![Pin],
                Tactic::Trap { .. } => vec![TrappedPiece],
                Tactic::Material { .. } => vec![either(LosesMaterial, MissedMaterial)],
            },
            Cause::Idea(_, idea) => vec![match idea.motif {
                Motif::Promotion => promotion,
                Motif::Breakthrough => RookBreakthrough,
                Motif::Gap | Motif::Invasion => DropGap,
                Motif::DanglingPawn | Motif::StrikingPawn | Motif::PawnSacrifice => PawnTactic,
                Motif::PawnClash | Motif::PawnBreak | Motif::Invitation => PawnClash,
                Motif::Exchange => UnevenTrade,
                Motif::Sacrifice => Sacrifice,
                Motif::Giveaway => LosesMaterial,
                Motif::Sparing => MissedCapture,
                Motif::Waste => WastedDrop,
                Motif::Checks | Motif::Straying => KingHunt,
                Motif::Unguarding => UnguardedSquare,
                Motif::Haste => MoveOrder,
                Motif::Breach | Motif::Siege => CastleBreach,
                Motif::Threat => either(AllowsThreat, MissedThreat),
                Motif::Slow => SlowMove,
                Motif::Desertion => DefenderLeaves,
                Motif::Uncastled => UncastledKing,
                Motif::Gift => BadExchange,
                Motif::Chase => ChasesKing,
                Motif::Tempo | Motif::Harassment => LosesTime,
            }],
        }
    }
}
