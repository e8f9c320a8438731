//! The judgement of one move: its label, and the causes that the evidence proves.

use narikin_core::{Color, Move, PieceKind, Refusal, Square};

use super::evidence::{Evidence, Outlook, WON};
use super::play::{Play, exposed_king};
use super::subject::Turn;
use super::tactics::{self, Defence, Tactic};
use crate::chances::{self, Label};

/// Missing a mate this short is a fault however the game stands.
const SHORT_MATE: usize = 5;
/// In centipawns: about a minor piece. Once a game is decided, winning chances no longer notice a
/// piece thrown away, but a learner should.
const DECIDED_LOSS: i32 = 600;
/// What capturing each is worth, as a [`Play`] counts.
const PAWN: i32 = 2;
const LANCE: i32 = 6;

#[derive(Clone, Debug)]
pub struct Note {
    pub side: Color,
    pub played: Move,
    pub label: Label,
    /// The mover's winning chances with the best move, and after the one played.
    pub before: f64,
    pub after: f64,
    pub loss: f64,
    /// The best move and its line.
    pub better: Vec<Move>,
    /// The play expected after the move played.
    pub follows: Vec<Move>,
    /// The weightiest first.
    pub causes: Vec<Cause>,
}

/// A mate's number is its length, if that is proved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Foul(Refusal),
    /// The move ended the game, by repetition or the move limit, when a better end was to be had.
    EndsGame,
    HangsKing(Square),
    MissedKing(Square),
    MissedMate(Option<usize>),
    AllowsMate(Option<usize>),
    /// With the mate's first move.
    ThreatensMate(Option<usize>, Move),
    Tactic(Role, Tactic),
}

/// Whose line a tactic is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The opponent's, after the move played.
    Allowed,
    /// The better move's.
    Missed,
    /// That of the move played, which is sound.
    Made,
}

impl Cause {
    /// Whether it speaks for the move, and not against it.
    pub fn is_merit(&self) -> bool {
        matches!(self, Cause::ThreatensMate(..) | Cause::Tactic(Role::Made, _))
    }

    fn themes(&self) -> &'static [&'static str] {
        match self {
            Cause::Foul(_) => &["foul"],
            Cause::EndsGame => &["ends-game"],
            Cause::HangsKing(_) => &["hangs-piece"],
            Cause::MissedKing(_) => &["missed-capture"],
            Cause::MissedMate(_) => &["missed-mate"],
            Cause::AllowsMate(_) => &["allows-mate"],
            Cause::ThreatensMate(..) => &["threatens-mate"],
            Cause::Tactic(role, tactic) => match (tactic, *role == Role::Allowed) {
                (Tactic::Capture { defence: Defence::Pinned(_), .. }, true) => {
                    &["hangs-piece", "pin"]
                }
                (Tactic::Capture { defence: Defence::Pinned(_), .. }, _) => {
                    &["missed-capture", "pin"]
                }
                (Tactic::Capture { .. }, true) => &["hangs-piece"],
                (Tactic::Capture { .. }, false) => &["missed-capture"],
                (Tactic::Fork { .. }, _) => &["fork"],
                (Tactic::Pin { .. }, _) => &["pin"],
                (Tactic::Promotion { .. }, true) => &["allows-promotion"],
                (Tactic::Promotion { .. }, false) => &["missed-promotion"],
                (Tactic::Material { .. }, true) => &["loses-material"],
                (Tactic::Material { .. }, false) => &["missed-material"],
            },
        }
    }
}

impl Note {
    pub fn new(turn: Turn, evidence: &Evidence) -> Note {
        let Evidence { before, after, instead, .. } = evidence;
        let mut better = before.line.clone();
        let mates_as_soon =
            after.proof.is_some() && before.mates() && after.line.len() < better.len();
        if after.score == -WON && (after.line.is_empty() || mates_as_soon) {
            better = [&[turn.played], &after.line[..]].concat();
        }
        // The better move is worth no more than the search after it finds.
        let promised = before.score.min(instead.as_ref().map_or(WON, |instead| -instead.score));
        let is_best = better.first() == Some(&turn.played);
        let (chances_before, chances_after) = (chances::of(promised), chances::of(-after.score));
        let loss = if is_best { 0.0 } else { (chances_before - chances_after).max(0.0) };
        let mut note = Note {
            side: turn.before.turn(),
            played: turn.played,
            label: if is_best { Label::Best } else { Label::of_loss(loss) },
            before: chances_before,
            after: chances_after,
            loss,
            better,
            follows: after.line.clone(),
            causes: Vec::new(),
        };
        if !is_best {
            note.find_decisive_faults(turn, evidence, promised);
        }
        if !is_best && note.causes.is_empty() && promised > -WON && after.score > -WON {
            note.find_material_faults(turn, promised, -after.score);
        }
        note.find_merits(turn, evidence);
        note
    }

    pub fn themes(&self) -> Vec<&'static str> {
        let mut themes = Vec::new();
        for theme in self.causes.iter().flat_map(Cause::themes) {
            if !themes.contains(theme) {
                themes.push(*theme);
            }
        }
        themes
    }

    /// Whether anything is proved about what went wrong.
    pub fn has_cause(&self) -> bool {
        self.causes.iter().any(|cause| !cause.is_merit())
    }

    fn blame(&mut self, cause: Cause, at_least: Label) {
        self.causes.push(cause);
        self.label = self.label.max(at_least);
    }

    fn find_decisive_faults(&mut self, turn: Turn, evidence: &Evidence, promised: i32) {
        let Evidence { before, after, instead, escapes, .. } = evidence;
        let position = match turn.after {
            Ok(position) => position,
            Err(foul) => return self.blame(Cause::Foul(*foul), Label::Blunder),
        };
        if let Some(king) = exposed_king(turn.before) {
            self.blame(Cause::MissedKing(king), Label::Blunder);
        }
        if *escapes {
            let is_short = before.length().is_some_and(|length| length <= SHORT_MATE);
            // A slower win is no fault, unless the quick one was in plain sight.
            match (is_short, after.score == -WON) {
                (true, false) => self.blame(Cause::MissedMate(before.length()), Label::Mistake),
                (false, true) => {}
                _ => self.blame(Cause::MissedMate(before.length()), Label::Inaccuracy),
            }
        }
        if let Some(king) = exposed_king(position) {
            self.blame(Cause::HangsKing(king), Label::Blunder);
        } else if after.mates() && promised > -WON && !instead.as_ref().is_some_and(Outlook::mates)
        {
            self.blame(Cause::AllowsMate(after.length()), Label::Inaccuracy);
        } else if after.line.is_empty() && self.label.is_fault() {
            self.causes.push(Cause::EndsGame);
        }
    }

    /// The scores are the mover's.
    fn find_material_faults(&mut self, turn: Turn, promised: i32, reached: i32) {
        let Ok(after) = turn.after else { return };
        let (is_fault, lost) = (self.label.is_fault(), promised - reached);
        if !is_fault && (lost < DECIDED_LOSS || promised == WON || reached == -WON) {
            return;
        }
        let played = self.played_line(turn);
        let (better, reply) =
            (Play::new(turn.before, &self.better), Play::new(after, &self.follows));
        if played.moves.is_empty() || better.moves.is_empty() {
            return;
        }
        // A pawn does not explain a disaster.
        let least = if is_fault { (lost / 300).clamp(PAWN, LANCE) } else { LANCE };
        // What the move took must be paid for, and what the better move loses too is no fault.
        let allowed = tactics::winning(&reply, least + played.gain_at(1) - better.range().0);
        let missed = tactics::winning(&better, least + played.range().1).filter(|missed| {
            !matches!(missed, Tactic::Capture { victim, .. } if victim.square == self.played.to())
        });
        let mut found = Vec::from_iter(allowed.map(|tactic| (Role::Allowed, tactic)));
        found.extend(missed.map(|tactic| (Role::Missed, tactic)));
        if better.range().1 > -played.range().0 {
            found.reverse();
        }
        // A bare count of pieces is a last resort.
        let is_count = |(_, tactic): &(Role, Tactic)| matches!(tactic, Tactic::Material { .. });
        if is_fault && found.iter().all(is_count) {
            found.truncate(1);
        } else {
            found.retain(|it| !is_count(it));
        }
        let is_slight = |(_, tactic): &(Role, Tactic)| match tactic {
            Tactic::Capture { victim, .. } => victim.kind == PieceKind::Pawn,
            tactic => matches!(tactic, Tactic::Material { .. }),
        };
        if is_fault && found.iter().all(is_slight) {
            let otherwise = Play::new(&better.positions[1], &better.moves[1..]);
            let allowed = tactics::promotion(&reply, &otherwise).map(|it| (Role::Allowed, it));
            let missed = || tactics::promotion(&better, &played).map(|it| (Role::Missed, it));
            let is_alone = found.is_empty();
            found.extend(allowed.or_else(|| missed().filter(|_| is_alone)));
        }
        for (role, tactic) in found {
            self.blame(Cause::Tactic(role, tactic), Label::Inaccuracy);
        }
    }

    fn find_merits(&mut self, turn: Turn, evidence: &Evidence) {
        if !self.label.is_fault() && evidence.after.proof.is_none() {
            let made = tactics::pattern(&self.played_line(turn), 2 * PAWN);
            self.causes.extend(made.map(|tactic| Cause::Tactic(Role::Made, tactic)));
        }
        // A threat is no news from one who could have mated, and idle from one who is mated first.
        if let Some(threat) = &evidence.threat
            && let Some(&first) = threat.line.first()
            && !evidence.before.mates()
            && !evidence.after.mates()
        {
            self.causes.push(Cause::ThreatensMate(threat.length(), first));
        }
    }

    fn played_line(&self, turn: Turn) -> Play {
        Play::new(turn.before, &[&[self.played], &self.follows[..]].concat())
    }
}
