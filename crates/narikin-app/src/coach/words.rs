//! A review in sentences.

use narikin_core::{Color, Game, Handicap, Move, Position};
use narikin_kifu::{Notation, Record};

use super::play::{Placed, price};
use super::subject::Turn;
use super::tactics::Defence;
use super::{Cause, Label, Note, Review, Role, Subject, Tactic, opening};
use crate::locale::Lang;
use crate::locale::moves::move_in_words;
use crate::locale::shogi::{self, capitalized};

/// How to speak to one reader.
#[derive(Clone, Copy)]
pub struct Voice {
    pub lang: Lang,
    pub notation: Notation,
    /// The side that the reader played, if just one.
    pub you: Option<Color>,
}

/// A move of a line, as written, with the position that it leads to.
pub struct Written {
    pub mv: Move,
    pub text: String,
    pub after: Position,
}

impl Voice {
    /// For a file or a terminal, where there are no preferences.
    pub fn plain(lang: Lang) -> Voice {
        let notation = lang.notation();
        Voice { lang, notation, you: None }
    }

    /// A player's name in the record, or else the side's.
    pub fn player(self, record: &Record, side: Color) -> String {
        record
            .player(side)
            .map_or_else(|| capitalized(&shogi::color(self.lang, side)), str::to_owned)
    }

    pub fn played(self, turn: Turn) -> String {
        self.notation.write(turn.before, turn.played, turn.previous)
    }

    /// A move among words or in a line, where Japanese shows whose it is.
    fn write(self, position: &Position, mv: Move, previous: Option<Move>) -> String {
        let mark =
            if self.notation == Notation::Japanese { ["▲", "△"][position.turn()] } else { "" };
        mark.to_owned() + &self.notation.write(position, mv, previous)
    }

    /// A line from the position after `ply` moves, as far as it is legal.
    pub fn line(self, subject: &Subject, ply: usize, moves: &[Move]) -> Vec<Written> {
        let Some(start) = subject.positions.get(ply) else { return Vec::new() };
        let mut game = Game::new(start.clone(), subject.rules.set.into());
        let mut previous = ply.checked_sub(1).map(|index| subject.moves[index]);
        let write = |&mv| {
            let text = self.write(game.position(), mv, previous.replace(mv));
            game.play(mv).ok().map(|()| Written { mv, text, after: game.position().clone() })
        };
        moves.iter().map_while(write).collect()
    }

    pub fn label(self, label: Label) -> String {
        t!(self.lang, &format!("review-label-{}", label.name()))
    }

    pub fn percent(self, chances: f64) -> String {
        format!("{chances:.0}%")
    }

    /// The mover's chances, and for a fault what they were.
    pub fn chances(self, note: &Note) -> String {
        let (before, after) = (self.percent(note.before), self.percent(note.after));
        if note.label.is_fault() && before != after {
            format!("{before} → {after}")
        } else {
            after
        }
    }

    /// The opening, or the handicap.
    pub fn opening(self, subject: &Subject) -> Option<String> {
        match Handicap::of(&subject.positions[0])? {
            Handicap::Even => self.name("opening", subject.opening()),
            given => {
                Some(t!(self.lang, "terms-handicap", name = shogi::handicap(self.lang, given)))
            }
        }
    }

    pub fn plan(self, subject: &Subject, side: Color) -> Option<String> {
        self.name("opening", opening::plan(&subject.positions, side))
    }

    pub fn castle(self, subject: &Subject, side: Color) -> Option<String> {
        self.name("castle", subject.castle(side))
    }

    fn name(self, kind: &str, name: Option<&str>) -> Option<String> {
        name.map(|name| t!(self.lang, &format!("review-{kind}-{name}")))
    }

    /// One line for the opening, one for each side, and one for the turning points.
    pub fn summary(self, review: &Review) -> Vec<String> {
        let (lang, subject) = (self.lang, review.subject);
        let opening = self.opening(subject);
        let mut lines =
            Vec::from_iter(opening.map(|it| t!(lang, "review-summary-opening", name = it)));
        for side in Color::ALL {
            let Some(accuracy) = review.accuracy(side) else { continue };
            let [inaccuracies, mistakes, blunders] = Label::FAULTS.map(|it| review.count(side, it));
            let mut parts = vec![t!(
                lang,
                "review-summary-side",
                side = capitalized(&shogi::color(lang, side)),
                accuracy = self.percent(accuracy),
                inaccuracies = inaccuracies,
                mistakes = mistakes,
                blunders = blunders,
            )];
            parts.extend(
                [self.plan(subject, side), self.castle(subject, side)].into_iter().flatten(),
            );
            lines.push(parts.join(if lang == Lang::Japanese { "、" } else { "; " }));
        }
        let point = |index| t!(lang, "review-move", number = index + 1, move = self.played(subject.turn(index)));
        let points = Vec::from_iter(review.turning_points().into_iter().map(point));
        if !points.is_empty() {
            lines.push(t!(lang, "review-summary-turning-points", moves = self.list(points)));
        }
        lines
    }

    /// What there is to say about a move: something for every fault, and nothing for most others.
    pub fn comment(self, subject: &Subject, index: usize, note: &Note) -> String {
        let (lang, turn) = (self.lang, subject.turn(index));
        // With no "same square" (同), which in a sentence would seem to answer the move played.
        let better = note.better.first().map(|&mv| self.write(turn.before, mv, None));
        let reply = turn.after.ok().zip(note.follows.first());
        let reply = reply.map(|(after, &mv)| self.write(after, mv, Some(turn.played)));
        let (better, reply) = (better.unwrap_or_default(), reply.unwrap_or_default());
        let telling = Telling { voice: self, subject, index, better: &better, reply: &reply };
        let mut sentences = Vec::from_iter(note.causes.iter().map(|cause| telling.cause(cause)));
        if note.label.is_fault() {
            if !note.has_cause() {
                let (before, after) = (self.percent(note.before), self.percent(note.after));
                sentences.push(t!(lang, "review-no-cause", before = before, after = after));
            }
            let names_better = |cause: &Cause| {
                matches!(
                    cause,
                    Cause::MissedKing(_) | Cause::MissedMate(_) | Cause::Tactic(Role::Missed, _)
                )
            };
            if let Some(&best) =
                note.better.first().filter(|_| !note.causes.iter().any(names_better))
            {
                let words = move_in_words(lang, turn.before, best);
                sentences.push(t!(lang, "review-better", move = &better, words = words));
            }
        }
        let sentences = Vec::from_iter(sentences.iter().map(|sentence| capitalized(sentence)));
        sentences.join(if lang == Lang::Japanese { "" } else { " " })
    }

    fn list(self, mut items: Vec<String>) -> String {
        let last = items.pop().unwrap_or_default();
        let rest = items.join(if self.lang == Lang::Japanese { "、" } else { ", " });
        if items.is_empty() { last } else { t!(self.lang, "review-and", rest = rest, last = last) }
    }
}

/// One move being spoken of. `better` and `reply` are the first moves of its two lines.
struct Telling<'a> {
    voice: Voice,
    subject: &'a Subject,
    index: usize,
    better: &'a str,
    reply: &'a str,
}

impl Telling<'_> {
    fn cause(&self, cause: &Cause) -> String {
        let (lang, turn) = (self.voice.lang, self.subject.turn(self.index));
        let side = turn.before.turn();
        let mate = |length: &Option<usize>| match length {
            Some(length) => t!(lang, "review-mate-in", length = *length),
            None => t!(lang, "review-forced-mate"),
        };
        match cause {
            Cause::Foul(foul) => {
                t!(lang, "review-foul", why = shogi::refusal(lang, turn.before, foul))
            }
            Cause::EndsGame => {
                let outcome = self.subject.game(self.index + 1).outcome();
                let how = outcome.map(|outcome| shogi::outcome(lang, outcome)).unwrap_or_default();
                t!(lang, "review-ends-game", how = how)
            }
            Cause::HangsKing(_) => t!(lang, "review-hangs-king", move = self.reply),
            Cause::MissedKing(_) => t!(lang, "review-missed-king", move = self.better),
            Cause::MissedMate(length) => {
                let who = if self.voice.you == Some(side) { "you" } else { side.name() };
                t!(lang, "review-missed-mate", who = who, mate = mate(length), move = self.better)
            }
            Cause::AllowsMate(length) => {
                t!(lang, "review-allows-mate", mate = mate(length), move = self.reply)
            }
            Cause::ThreatensMate(length, first) => {
                let passed = turn.after.ok().and_then(Position::passed);
                let first = passed.map(|passed| self.voice.write(&passed, *first, None));
                t!(lang, "review-threatens-mate", mate = mate(length), move = first.unwrap_or_default())
            }
            Cause::Tactic(role, tactic) => self.tactic(*role, tactic),
        }
    }

    fn tactic(&self, role: Role, tactic: &Tactic) -> String {
        let lang = self.voice.lang;
        let (role, first) = match role {
            Role::Allowed => ("allowed", self.reply),
            Role::Missed => ("missed", self.better),
            Role::Made => ("made", ""),
        };
        let key = |name| format!("review-{role}-{name}");
        match *tactic {
            Tactic::Capture { by, victim, defence } => {
                let turn = self.subject.turn(self.index);
                let taken = Placed::at(turn.before, turn.played.to())
                    .filter(|taken| role == "allowed" && taken.square == victim.square)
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
                    &key(case),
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
                t!(lang, &key("fork"), one = one, other = other, move = first)
            }
            Tactic::Pin { front, behind, .. } => {
                let (front, behind) = (self.placed(front), self.placed(behind));
                t!(lang, &key("pin"), front = front, behind = behind, move = first)
            }
            Tactic::Promotion { kind, to, later } => t!(
                lang,
                &key(if later { "later-promotion" } else { "promotion" }),
                piece = shogi::the(lang, kind),
                square = shogi::square(lang, to),
                move = first,
            ),
            Tactic::Material { ref trade } => {
                let [won, given] = [1, -1].map(|sign| {
                    let pieces =
                        trade.iter().filter(|(_, count)| count * sign > 0).map(|(kind, count)| {
                            t!(lang, &format!("review-some-{}", kind.name()), count = count.abs())
                        });
                    self.voice.list(pieces.collect())
                });
                let pieces = if given.is_empty() {
                    won
                } else {
                    t!(lang, "review-trade", won = won, given = given)
                };
                t!(lang, &key("material"), pieces = pieces, move = first)
            }
        }
    }

    fn placed(&self, Placed { kind, square }: Placed) -> String {
        let lang = self.voice.lang;
        t!(
            lang,
            "review-piece-on",
            piece = shogi::the(lang, kind),
            square = shogi::square(lang, square)
        )
    }
}
