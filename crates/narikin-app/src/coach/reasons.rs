//! A move's causes in sentences.
//!
//! A piece is named by a square only where it stands at the start of its line. What happens further
//! on is told by quoting the line that far.

use narikin_core::{Move, PieceKind, Position};

use super::play::{Placed, price};
use super::tactics::Defence;
use super::{Cause, Idea, Mate, Motif, Note, Role, Subject, Tactic, Voice};
use crate::locale::Lang;
use crate::locale::moves::move_in_words;
use crate::locale::shogi::{self, capitalized};

impl Voice {
    /// What there is to say about a move: something for every fault, and nothing for most others.
    pub fn comment(self, subject: &Subject, index: usize, note: &Note) -> String {
        let parts = self.comment_in_parts(subject, index, note);
        self.sentences(parts.into_iter().filter(|part| !part.is_empty()))
    }

    /// The same in two parts: what is true after the move, and what was better before it.
    pub fn comment_in_parts(self, subject: &Subject, index: usize, note: &Note) -> [String; 2] {
        let (lang, telling) = (self.lang, Telling { voice: self, subject, index, note });
        let (missed, mut rest): (Vec<_>, Vec<_>) =
            note.causes.iter().partition(|it| it.is_missed());
        // A threat that does not save the move is granted first, so that it reads as this move's.
        rest.sort_by_key(|cause| !matches!(cause, Cause::ThreatensMate(_)));
        let [mut now, mut better] =
            [rest, missed].map(|it| Vec::from_iter(it.into_iter().map(|it| telling.cause(it))));
        if note.label.is_fault() && note.theme().is_none() {
            let (before, after) = (self.percent(note.before), self.percent(note.after));
            let reply = telling.line(Role::Allowed, 0);
            let key = if reply.is_empty() { "review-no-cause" } else { "review-no-cause-reply" };
            now.push(t!(lang, key, before = before, after = after, move = reply));
        }
        if let Some(&best) =
            note.better.first().filter(|_| note.label.is_fault() && better.is_empty())
        {
            let is_lost = note.causes.iter().any(|it| matches!(it, Cause::HastensMate(_)));
            let key = if is_lost { "review-holds-out" } else { "review-better" };
            let words = move_in_words(lang, subject.turn(index).before, best);
            better.push(t!(lang, key, move = telling.line(Role::Missed, 0), words = words));
        }
        [now, better].map(|part| self.sentences(part.iter().map(|it| capitalized(it))))
    }

    pub(super) fn sentences(self, sentences: impl Iterator<Item = String>) -> String {
        Vec::from_iter(sentences).join(if self.lang == Lang::Japanese { "" } else { " " })
    }

    /// "mate in 3", with a warning if a player could count more.
    pub(super) fn mate(self, mate: &Mate) -> String {
        match mate.length {
            Some(1) if mate.can_be_blocked => t!(self.lang, "review-mate-blocks-delay"),
            Some(length) if mate.can_be_blocked => {
                t!(self.lang, "review-mate-in-unblocked", length = length)
            }
            Some(length) => t!(self.lang, "review-mate-in", length = length),
            None => t!(self.lang, "review-forced-mate"),
        }
    }
}

/// One move being spoken of.
struct Telling<'a> {
    voice: Voice,
    subject: &'a Subject,
    index: usize,
    note: &'a Note,
}

impl Telling<'_> {
    /// A role's line, up to the move at `last`.
    fn line(&self, role: Role, last: usize) -> String {
        let Telling { voice, subject, index, note } = *self;
        let (ply, moves): (usize, &[Move]) = match role {
            Role::Allowed => (index + 1, &note.follows),
            Role::Missed => (index, &note.better),
            Role::Made => (index, &[]),
        };
        let mut written = voice.line(subject, ply, &moves[..moves.len().min(last + 1)]);
        // With no "same square" (同), which in a sentence would seem to answer the move played.
        if let Some(first) = written.first_mut().filter(|_| role == Role::Missed) {
            first.text = voice.write(&subject.positions[index], first.mv, None);
        }
        let texts = Vec::from_iter(written.into_iter().map(|it| it.text));
        texts.join(if texts.first().is_some_and(|it| it.is_ascii()) { " " } else { "" })
    }

    fn cause(&self, cause: &Cause) -> String {
        let (voice, lang, turn) = (self.voice, self.voice.lang, self.subject.turn(self.index));
        let (reply, better) = (self.line(Role::Allowed, 0), self.line(Role::Missed, 0));
        let mated = |key, mate| t!(lang, key, mate = voice.mate(mate), move = &reply);
        match cause {
            Cause::Foul(foul) => {
                t!(lang, "review-foul", why = shogi::refusal(lang, turn.before, foul))
            }
            Cause::EndsGame => {
                let outcome = self.subject.game(self.index + 1).outcome();
                let how = outcome.map(|outcome| shogi::outcome(lang, outcome)).unwrap_or_default();
                t!(lang, "review-ends-game", how = how)
            }
            Cause::HangsKing(_) => t!(lang, "review-hangs-king", move = reply),
            Cause::MissedKing(_) => t!(lang, "review-missed-king", move = better),
            Cause::MissedMate(mate) => {
                let who = voice.who(self.note.side);
                t!(lang, "review-missed-mate", who = who, mate = voice.mate(mate), move = better)
            }
            Cause::AllowsMate(mate) => mated("review-allows-mate", mate),
            Cause::IgnoresMate(mate) => mated("review-ignores-mate", mate),
            Cause::HastensMate(mate) => mated("review-hastens-mate", mate),
            Cause::FacesMate(mate) => mated("review-faces-mate", mate),
            Cause::ThreatensMate(mate) => {
                let passed = turn.after.ok().and_then(Position::passed);
                let first = passed.map(|passed| voice.write(&passed, mate.first, None));
                let is_fault = self.note.label.is_fault();
                t!(
                    lang,
                    if is_fault { "review-fault-threatens" } else { "review-threatens-mate" },
                    played = voice.write(turn.before, turn.played, None),
                    mate = voice.mate(mate),
                    move = first.unwrap_or_default(),
                )
            }
            Cause::Tactic(role, tactic) => self.tactic(*role, tactic),
            Cause::Idea(role, idea) => self.idea(*role, idea),
        }
    }

    fn idea(&self, role: Role, &Idea { motif, kind, square, last, .. }: &Idea) -> String {
        let lang = self.voice.lang;
        t!(
            lang,
            &key(role, motif.name()),
            piece = shogi::the(lang, kind),
            some = if motif == Motif::Gift { self.some(kind, 1) } else { String::new() },
            kind = kind.name(),
            placed = self.placed(Placed { kind, square }),
            square = shogi::square(lang, square),
            file = square.file(),
            line = self.line(role, last),
        )
    }

    fn tactic(&self, role: Role, tactic: &Tactic) -> String {
        let (lang, first) = (self.voice.lang, self.line(role, 0));
        match *tactic {
            Tactic::Capture { by, victim, defence } => {
                let turn = self.subject.turn(self.index);
                let taken = Placed::at(turn.before, turn.played.to())
                    .filter(|taken| role == Role::Allowed && taken.square == victim.square)
                    .filter(|taken| price(taken.kind) < price(victim.kind));
                let (case, other) = match (taken, defence) {
                    (Some(taken), _) => ("trade", shogi::the(lang, taken.kind)),
                    (_, Defence::None) => ("loose", String::new()),
                    (_, Defence::Pinned(guard)) => ("pinned-guard", self.placed(guard)),
                    (_, Defence::Outpriced) => ("outpriced", String::new()),
                    (_, Defence::Outnumbered) => ("outnumbered", String::new()),
                };
                t!(
                    lang,
                    &key(role, case),
                    victim = self.placed(victim),
                    piece = shogi::the(lang, victim.kind),
                    kind = victim.kind.name(),
                    by = self.placed(by),
                    other = other,
                    move = first,
                )
            }
            Tactic::Fork { targets } => {
                let [one, other] = targets.map(|target| self.placed(target));
                t!(lang, &key(role, "fork"), one = one, other = other, move = first)
            }
            Tactic::Pin { front, behind, .. } => {
                let (front, behind) = (self.placed(front), self.placed(behind));
                t!(lang, &key(role, "pin"), front = front, behind = behind, move = first)
            }
            Tactic::Trap { prey, key: last } => t!(
                lang,
                &key(role, "trap"),
                placed = self.placed(prey),
                kind = prey.kind.name(),
                line = self.line(role, last),
            ),
            Tactic::Material { ref trade, moves } => {
                let [won, given] = [1, -1].map(|sign| {
                    let changes = trade.iter().filter(|(_, count)| count * sign > 0);
                    let pieces = changes.map(|&(kind, count)| self.some(kind, count.abs()));
                    self.voice.list(pieces.collect())
                });
                let pieces = if given.is_empty() {
                    won
                } else {
                    t!(lang, "review-trade", won = won, given = given)
                };
                t!(lang, &key(role, "material"), pieces = pieces, line = self.line(role, moves - 1))
            }
        }
    }

    fn some(&self, kind: PieceKind, count: i32) -> String {
        t!(self.voice.lang, &format!("review-some-{}", kind.name()), count = count)
    }

    fn placed(&self, Placed { kind, square }: Placed) -> String {
        let lang = self.voice.lang;
        let (piece, square) = (shogi::the(lang, kind), shogi::square(lang, square));
        t!(lang, "review-piece-on", piece = piece, square = square)
    }
}

fn key(role: Role, name: &str) -> String {
    format!("review-{}-{name}", ["allowed", "missed", "made"][role as usize])
}
