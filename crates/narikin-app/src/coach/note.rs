//! The judgement of one move: its label, and the causes that the evidence proves.

use narikin_core::{Color, Move};

use super::cause::{Cause, Mate, Role};
use super::contrast::{Contrast, LANCE, PAWN};
use super::evidence::{Evidence, Outlook, WON};
use super::lapses;
use super::play::Play;
use super::subject::Turn;
use super::tactics::{self, Tactic};
use super::theme::Theme;
use crate::chances::{self, Label};

/// In centipawns: about a minor piece. Once a game is decided, winning chances no longer notice a
/// piece thrown away, but a learner should.
const DECIDED_LOSS: i32 = 600;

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
    /// The move is part of a proved mate by checks.
    pub goes_on_mating: bool,
    /// The weightiest first.
    pub causes: Vec<Cause>,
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
            goes_on_mating: before.mates()
                && after.score == -WON
                && (is_best || after.proof.is_some()),
            causes: Vec::new(),
        };
        if !is_best {
            note.find_decisive_faults(turn, evidence, promised);
        }
        if !is_best && let Some(contrast) = Contrast::new(turn, evidence) {
            note.find_other_faults(&contrast, evidence, promised);
        }
        note.find_the_rest(turn, evidence);
        note
    }

    /// The themes that a move would be blamed for if it counted as a mistake. For a sound move,
    /// these are false alarms, and so measure how particular each theme's test is.
    pub fn suspicions(turn: Turn, evidence: &Evidence) -> Vec<Theme> {
        let lost = evidence.before.score + evidence.after.score;
        let causes = Contrast::new(turn, evidence).map(|it| it.all_causes(lost));
        distinct(causes.iter().flatten())
    }

    /// Whether the game still hangs in the balance, so that a move that loses little is sound.
    pub fn is_undecided(&self) -> bool {
        (5.0..=95.0).contains(&self.before)
    }

    pub fn themes(&self) -> Vec<Theme> {
        distinct(&self.causes)
    }

    /// The chief thing that went wrong, if anything is proved about that.
    pub fn theme(&self) -> Option<Theme> {
        self.causes.iter().find(|cause| cause.blames()).map(|cause| cause.themes()[0])
    }

    /// The points of winning chance that the move lost, or that its label stands for.
    pub fn cost(&self) -> f64 {
        self.loss.max(self.label.least_loss())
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
        if let Some(king) = turn.before.exposed_king() {
            self.blame(Cause::MissedKing(king), Label::Blunder);
        }
        // Where the solver cannot tell whether the move keeps the mate, the engine's verdict stands.
        let is_given_up = *escapes || self.label >= Label::Mistake;
        if is_given_up && let Some(mate) = Mate::of(turn.before, before) {
            // A slower win is no fault, unless the quick one was in plain sight.
            match (before.is_short_mate(), after.score == -WON) {
                (true, false) => self.blame(Cause::MissedMate(mate), Label::Mistake),
                (false, true) => {}
                _ => self.blame(Cause::MissedMate(mate), Label::Inaccuracy),
            }
        }
        if let Some(king) = position.exposed_king() {
            self.blame(Cause::HangsKing(king), Label::Blunder);
        } else if let Some(mate) = Mate::of(position, after) {
            let holds_out = |it: &Outlook| !it.mates() || it.length() > after.length();
            if promised > -WON && !instead.as_ref().is_some_and(Outlook::mates) {
                let ignores = evidence.was_threatened && turn.is_elsewhere();
                let cause = if ignores { Cause::IgnoresMate } else { Cause::AllowsMate };
                self.blame(cause(mate), Label::Inaccuracy);
            } else if after.is_short_mate() && instead.as_ref().is_some_and(holds_out) {
                self.blame(Cause::HastensMate(mate), Label::Inaccuracy);
            }
        } else if after.line.is_empty() && self.label.is_fault() {
            self.causes.push(Cause::EndsGame);
        }
    }

    fn find_other_faults(&mut self, contrast: &Contrast, evidence: &Evidence, promised: i32) {
        let reached = -evidence.after.score;
        match self.causes[..] {
            // These two say how it came to the mate, or to its loss.
            [Cause::AllowsMate(_)] => self.causes.extend(contrast.lapse(lapses::gift)),
            [Cause::MissedMate(_)] => self.causes.extend(contrast.lapse(lapses::chase)),
            [] if self.label.is_fault() => self.causes = contrast.causes(promised - reached),
            [] if promised - reached >= DECIDED_LOSS && promised < WON && reached > -WON => {
                for cause in contrast.material(LANCE) {
                    if !matches!(cause, Cause::Tactic(_, Tactic::Material { .. })) {
                        self.blame(cause, Label::Inaccuracy);
                    }
                }
            }
            _ => {}
        }
    }

    /// What is worth saying about a move, and is no fault of it.
    fn find_the_rest(&mut self, turn: Turn, evidence: &Evidence) {
        let Ok(after) = turn.after else { return };
        if !self.label.is_fault() && evidence.after.proof.is_none() {
            let played = Play::new(turn.before, &[&[self.played], &self.follows[..]].concat());
            let made = tactics::pattern(&played, 2 * PAWN);
            self.causes.extend(made.map(|tactic| Cause::Tactic(Role::Made, tactic)));
        }
        if let Some(mate) = Mate::of(after, &evidence.after) {
            let is_told = |cause: &Cause| cause.blames() && !cause.is_missed();
            if !self.causes.iter().any(is_told) {
                self.causes.push(Cause::FacesMate(mate));
            }
        // A threat is no news from one who could have mated, and idle from one who is mated first.
        } else if let Some((threat, passed)) = evidence.threat.as_ref().zip(after.passed())
            && !evidence.before.mates()
        {
            self.causes.extend(Mate::of(&passed, threat).map(Cause::ThreatensMate));
        }
    }
}

fn distinct<'a>(causes: impl IntoIterator<Item = &'a Cause>) -> Vec<Theme> {
    let mut themes = Vec::new();
    for theme in causes.into_iter().flat_map(Cause::themes) {
        if !themes.contains(&theme) {
            themes.push(theme);
        }
    }
    themes
}
