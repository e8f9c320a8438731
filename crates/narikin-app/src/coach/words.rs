//! A review in sentences.

use narikin_core::{Color, Game, Handicap, Move, Position};
use narikin_kifu::{Notation, Record};

use super::subject::Turn;
use super::{Label, Moment, Note, Praise, Review, Subject, Theme, opening};
use crate::locale::Lang;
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
    pub fn write(self, position: &Position, mv: Move, previous: Option<Move>) -> String {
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

    /// A side as the catalogue selects it.
    pub fn who(self, side: Color) -> &'static str {
        if self.you == Some(side) { "you" } else { side.name() }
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

    /// A side's lesson in a few lines: its moments, what it did well, and what to practise.
    pub fn lesson(self, review: &Review, side: Color) -> Vec<String> {
        let lang = self.lang;
        let name = |index| t!(lang, "review-move", number = index + 1, move = self.played(review.subject.turn(index)));
        let moment = |moment: &Moment| {
            let theme = review.notes[moment.index].theme().map(|theme| self.theme(theme));
            let parts = [Some(name(moment.index)), theme, self.repeats(moment)];
            Vec::from_iter(parts.into_iter().flatten()).join(" · ")
        };
        let mut lines = Vec::from_iter(review.moments(side).iter().map(moment));
        lines.extend(
            review.praise(side).map(|it| format!("{} · {}", name(it.0), self.praise(it.1))),
        );
        lines.push(format!("{} {}", t!(lang, "review-to-practise"), self.advice(review, side)));
        lines
    }

    pub fn theme(self, theme: Theme) -> String {
        t!(self.lang, &format!("review-theme-{}", theme.name()))
    }

    /// The other moves with a moment's fault.
    pub fn repeats(self, moment: &Moment) -> Option<String> {
        let numbers = Vec::from_iter(moment.repeats.iter().map(|index| (index + 1).to_string()));
        let (count, moves) = (numbers.len(), self.list(numbers));
        (count > 0).then(|| t!(self.lang, "review-repeats", count = count, moves = moves))
    }

    pub fn praise(self, praise: Praise) -> String {
        let name = match praise {
            Praise::Streak(count) => return t!(self.lang, "review-praise-streak", count = count),
            Praise::Mate => "mate",
            Praise::Tactic => "tactic",
            Praise::Defence => "defence",
            Praise::Punishment => "punishment",
            Praise::Threat => "threat",
            Praise::Best => "best",
            Praise::Sound => "sound",
        };
        t!(self.lang, &format!("review-praise-{name}"))
    }

    /// One sentence on what a side should practise.
    pub fn advice(self, review: &Review, side: Color) -> String {
        let name = match review.to_practise(side) {
            Some(theme) => theme.topic().skill.name(),
            None if review.moments(side).is_empty() => "nothing",
            None => "comparing",
        };
        t!(self.lang, &format!("review-practise-{name}"))
    }

    pub(super) fn list(self, mut items: Vec<String>) -> String {
        let last = items.pop().unwrap_or_default();
        let rest = items.join(if self.lang == Lang::Japanese { "、" } else { ", " });
        if items.is_empty() { last } else { t!(self.lang, "review-and", rest = rest, last = last) }
    }
}
