//! The line after the move played, set against the line after the better move. A cause is something
//! that shows in one and not in the other.

use narikin_core::{Move, PieceKind};

use super::cause::{Cause, Role};
use super::evidence::{Evidence, Outlook};
use super::lapses;
use super::motifs::{self, Idea, Motif};
use super::play::{Placed, Play};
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
        let mut found = Vec::from_iter(self.lost(least).map(|it| Cause::Tactic(Role::Allowed, it)));
        found.extend(self.not_won(least).map(|it| Cause::Tactic(Role::Missed, it)));
        if self.better.range().1 > -self.played.range().0 {
            found.reverse();
        }
        found
    }

    fn lost(&self, least: i32) -> Option<Tactic> {
        let Contrast { played, better, reply, otherwise, .. } = self;
        let (mv, best) = (played.moves[0], better.moves[0]);
        let is_lost_anyway = |prey: Placed| {
            let before = if prey.square == mv.to() { mv.from() } else { Some(prey.square) };
            let after_best = before.map(|it| if Some(it) == best.from() { best.to() } else { it });
            after_best.is_some_and(|square| otherwise.iter().any(|other| other.wins(square)))
        };
        // What the move took must be paid for, unless the better move takes it too, and at no cost.
        let takes_back = reply.moves.first().is_some_and(|it| it.to() == mv.to());
        let taken = if best.to() == mv.to() && !takes_back { 0 } else { played.gain_at(1) };
        let piece = tactics::winning(reply, least + taken);
        let comes_anyway = |tactic: &Tactic| {
            let stays = |it: &Placed| it.square != mv.to() && Some(it.square) != best.from();
            let is_same_fork = matches!(tactic, Tactic::Fork { targets } if targets.iter().all(stays))
                && better.moves.get(1) == reply.moves.first();
            is_same_fork || tactic.prey().is_some_and(is_lost_anyway)
        };
        piece.filter(|it| !comes_anyway(it)).or_else(|| {
            let anyway = otherwise.iter().map(|other| other.range().1 - better.gain_at(1)).max()?;
            tactics::material(reply, least + played.gain_at(1) + anyway.max(0))
        })
    }

    fn not_won(&self, least: i32) -> Option<Tactic> {
        let needed = least + self.played.range().1;
        let is_won_anyway = |prey: Placed| self.played.wins(prey.square);
        let piece = tactics::winning(&self.better, needed);
        let piece = piece.filter(|it| !it.prey().is_some_and(is_won_anyway));
        piece.or_else(|| tactics::material(&self.better, needed))
    }

    /// Why a move that loses so many centipawns is a fault. At most two: what it allows and what it
    /// misses, the weightier first.
    pub fn causes(&self, lost: i32) -> Vec<Cause> {
        let mut found = self.all_causes(lost).into_iter();
        let Some(first) = found.next() else { return Vec::new() };
        // Beside another cause, one that lies deep in its line only distracts.
        let adds = |it: &Cause| {
            it.is_missed() != first.is_missed()
                && it.themes()[0] != first.themes()[0]
                && !matches!(it, Cause::Idea(_, idea) if idea.key > 0)
                // It would only say again what the better move takes.
                && !matches!(it, Cause::Idea(_, idea) if idea.motif == Motif::Sparing)
        };
        let second = found.find(adds);
        [first].into_iter().chain(second).collect()
    }

    /// The weightiest first.
    pub fn all_causes(&self, lost: i32) -> Vec<Cause> {
        // A pawn does not explain a disaster.
        let material = self.material((lost / 150).clamp(PAWN, LANCE));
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
        let promotion =
            |role, play, others| Some(Cause::Idea(role, motifs::promotion(play, others)?));
        let missed =
            |test: fn(&Contrast) -> Option<Idea>| Some(Cause::Idea(Role::Missed, test(self)?));
        // A piece that has only just come is part of a trade, and not of the position.
        let stood_there = |cause: &Cause| !matches!(cause, Cause::Idea(_, idea) if idea.square == self.played.moves[0].to());
        let ideas = [
            self.missed(motifs::pawn_tactic),
            self.allowed(motifs::pawn_tactic),
            self.allowed(motifs::breach).filter(stood_there),
            promotion(Role::Allowed, &self.reply, &self.otherwise),
            self.missed(motifs::breach),
            promotion(Role::Missed, &self.better, std::slice::from_ref(&self.played)),
            self.lapse(lapses::unguarding),
            self.allowed(motifs::pawn_clash).filter(stood_there),
            self.missed(motifs::pawn_clash),
            missed(lapses::haste),
            self.allowed(motifs::invasion),
            self.missed(motifs::invasion),
            self.lapse(lapses::giveaway),
            self.lapse(lapses::tempo),
            self.lapse(lapses::straying),
            self.allowed(motifs::checks),
            self.missed(motifs::checks),
            self.allowed(motifs::harassment),
            self.missed(motifs::harassment),
            self.allowed(motifs::exchange).filter(stood_there),
            self.missed(motifs::exchange),
            self.allowed(motifs::siege),
            self.missed(motifs::siege),
            self.allowed(motifs::sacrifice),
            self.missed(motifs::sacrifice),
            missed(lapses::waste),
            self.missed(motifs::pawn_break),
            self.allowed(motifs::pawn_break),
            self.lapse(lapses::sparing),
            self.allowed(motifs::later_invasion),
            self.lapse(lapses::invitation),
        ];
        ideas.into_iter().flatten()
    }

    pub fn lapse(&self, test: fn(&Contrast) -> Option<Idea>) -> Option<Cause> {
        test(self).map(|idea| Cause::Idea(Role::Allowed, idea))
    }

    /// What a test finds in the opponent's line, unless the better move merely puts it off.
    fn allowed(&self, test: fn(&Play) -> Option<Idea>) -> Option<Cause> {
        let idea = test(&self.reply)?;
        let has_it = |other: &Play| {
            test(other).is_some_and(|it| it.motif == idea.motif)
                || other.plays(self.reply.moves[idea.key])
        };
        (!self.otherwise.iter().any(has_it)).then_some(Cause::Idea(Role::Allowed, idea))
    }

    /// What a test finds in the better line, unless the move played comes to it a move or two later.
    fn missed(&self, test: fn(&Play) -> Option<Idea>) -> Option<Cause> {
        let (idea, played) = (test(&self.better)?, &self.played);
        let mut soon = played.own().take_while(|&index| index <= idea.key + 4);
        let has_it = test(played).is_some_and(|it| it.motif == idea.motif)
            || soon.any(|index| played.moves[index] == self.better.moves[idea.key]);
        (!has_it).then_some(Cause::Idea(Role::Missed, idea))
    }
}

/// A pawn, or a bare count of pieces, says less than an idea does.
fn is_slight(cause: &Cause) -> bool {
    match cause {
        Cause::Tactic(_, Tactic::Capture { victim, .. }) => victim.kind == PieceKind::Pawn,
        cause => matches!(cause, Cause::Tactic(_, Tactic::Material { .. })),
    }
}
