//! The line after the move played, set against the line after the better move. A cause is something
//! that shows in one and not in the other.

use narikin_core::{Move, PieceKind};

use super::cause::{Cause, Role};
use super::evidence::{Evidence, Outlook};
use super::lapses;
use super::motifs::{self, Idea, Motif};
use super::play::Play;
use super::subject::Turn;
use super::tactics::{self, Tactic};

/// What capturing each is worth, as a [`Play`] counts.
pub const PAWN: i32 = 2;
pub const LANCE: i32 = 6;

pub struct Contrast {
    pub previous: Option<Move>,
    is_elsewhere: bool,
    /// From the position before the move.
    pub played: Play,
    pub better: Play,
    /// The opponent's line after the move played.
    pub reply: Play,
    /// The opponent's lines after the better move: the rest of its own, and any closer look.
    pub otherwise: Vec<Play>,
}

impl Contrast {
    /// `None` unless the official rules allow both moves.
    pub fn new(turn: Turn, evidence: &Evidence) -> Option<Contrast> {
        let of = |start, outlook: &Outlook| Play {
            threats: outlook.threats.clone(),
            ..Play::new(start, &outlook.line)
        };
        let (reply, better) =
            (of(turn.after.ok()?, &evidence.after), of(turn.before, &evidence.before));
        let mut played = Play::new(turn.before, &[&[turn.played], &reply.moves[..]].concat());
        played.threats.extend(evidence.threat.as_ref().map(|_| 0));
        played.threats.extend(reply.threats.iter().map(|index| index + 1));
        let start = better.positions.get(1).filter(|_| !played.moves.is_empty())?;
        let threats = better.threats.iter().filter_map(|index| index.checked_sub(1)).collect();
        let mut otherwise = vec![Play { threats, ..Play::new(start, &better.moves[1..]) }];
        otherwise.extend(evidence.instead.as_ref().map(|instead| of(start, instead)));
        let (previous, is_elsewhere) = (turn.previous, turn.is_elsewhere());
        Some(Contrast { previous, is_elsewhere, played, better, reply, otherwise })
    }

    /// The ways in which either line wins at least `least`, the costlier first.
    pub fn material(&self, least: i32) -> Vec<Cause> {
        let Contrast { played, better, reply, otherwise, .. } = self;
        // What the move took must be paid for, and what the better move loses too is no fault.
        let needed = least + played.gain_at(1) - better.range().0;
        let allowed = tactics::winning(reply, needed).filter(|found| {
            otherwise.iter().all(|other| tactics::winning(other, needed).as_ref() != Some(found))
        });
        let missed = tactics::winning(better, least + played.range().1).filter(|missed| {
            let to = played.moves[0].to();
            !matches!(missed, Tactic::Capture { victim, .. } if victim.square == to)
        });
        let mut found = Vec::from_iter(allowed.map(|it| Cause::Tactic(Role::Allowed, it)));
        found.extend(missed.map(|it| Cause::Tactic(Role::Missed, it)));
        if better.range().1 > -played.range().0 {
            found.reverse();
        }
        found
    }

    /// Why a move that loses so many centipawns is a fault. At most two: what it allows and what it
    /// misses, the weightier first.
    pub fn causes(&self, lost: i32) -> Vec<Cause> {
        let mut found = self.all_causes(lost).into_iter();
        let Some(first) = found.next() else { return Vec::new() };
        let second = found.find(|it| it.is_missed() != first.is_missed());
        [first].into_iter().chain(second).collect()
    }

    /// The weightiest first.
    pub fn all_causes(&self, lost: i32) -> Vec<Cause> {
        // A pawn does not explain a disaster.
        let material = self.material((lost / 300).clamp(PAWN, LANCE));
        let (slight, plain): (Vec<_>, Vec<_>) = material.into_iter().partition(is_slight);
        let found = plain.into_iter().chain(self.weighty_ideas()).chain(slight);
        found.chain(self.lesser_ideas()).collect()
    }

    fn weighty_ideas(&self) -> impl Iterator<Item = Cause> {
        let threat = self.allowed(motifs::threat).map(|cause| match cause {
            Cause::Idea(role, idea)
                if self.is_elsewhere && self.played.threats.first() != Some(&0) =>
            {
                Cause::Idea(role, Idea { motif: Motif::Slow, ..idea })
            }
            cause => cause,
        });
        let ideas = [
            self.lapse(lapses::gift),
            self.lapse(lapses::desertion),
            threat,
            self.lapse(lapses::chase),
            self.missed(motifs::threat),
            self.allowed(motifs::breakthrough),
            self.allowed(motifs::gap),
            self.lapse(lapses::uncastled),
            self.missed(motifs::breakthrough),
            self.missed(motifs::gap),
        ];
        ideas.into_iter().flatten()
    }

    fn lesser_ideas(&self) -> impl Iterator<Item = Cause> {
        let played = std::slice::from_ref(&self.played);
        let ideas = [
            self.missed(motifs::pawn_tactic),
            self.allowed(motifs::pawn_tactic),
            self.allowed(motifs::breach),
            motifs::promotion(&self.reply, &self.otherwise)
                .map(|it| Cause::Idea(Role::Allowed, it)),
            self.missed(motifs::breach),
            motifs::promotion(&self.better, played).map(|it| Cause::Idea(Role::Missed, it)),
            self.lapse(lapses::tempo),
        ];
        ideas.into_iter().flatten()
    }

    pub fn lapse(&self, test: fn(&Contrast) -> Option<Idea>) -> Option<Cause> {
        test(self).map(|idea| Cause::Idea(Role::Allowed, idea))
    }

    fn allowed(&self, test: fn(&Play) -> Option<Idea>) -> Option<Cause> {
        only_in(&self.reply, &self.otherwise, test).map(|idea| Cause::Idea(Role::Allowed, idea))
    }

    fn missed(&self, test: fn(&Play) -> Option<Idea>) -> Option<Cause> {
        let idea = only_in(&self.better, std::slice::from_ref(&self.played), test)?;
        Some(Cause::Idea(Role::Missed, idea))
    }
}

/// What a test finds in one line, unless another has the same motif or merely puts its move off.
fn only_in(play: &Play, others: &[Play], test: fn(&Play) -> Option<Idea>) -> Option<Idea> {
    let idea = test(play)?;
    let has_it = |other: &Play| {
        test(other).is_some_and(|it| it.motif == idea.motif) || other.plays(play.moves[idea.key])
    };
    (!others.iter().any(has_it)).then_some(idea)
}

/// A pawn, or a bare count of pieces, says less than an idea does.
fn is_slight(cause: &Cause) -> bool {
    match cause {
        Cause::Tactic(_, Tactic::Capture { victim, .. }) => victim.kind == PieceKind::Pawn,
        cause => matches!(cause, Cause::Tactic(_, Tactic::Material { .. })),
    }
}
