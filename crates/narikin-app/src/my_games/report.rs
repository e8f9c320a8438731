//! One player's games, counted in every way that could show a weakness.

use std::cmp::Reverse;

use narikin_core::Color;

use super::digest::{self, Accuracy, Digest, PHASES};
use super::{backlog, clock};
use crate::coach::TOPICS;
use crate::library::{self, Filter, Hit, Player, Sided, Verdict};
use crate::locale::{Lang, shogi};
use crate::openings::{castle_words, opening_words};
use crate::people::Person;

/// Fewer games are counted, but give no percentage and no conclusion.
pub const ENOUGH: usize = 10;
/// A fault must show in so many games to be called common.
const HABIT: usize = 3;
const COMMONEST: usize = 3;

/// A way of dividing the games. The message `report-NAME` heads each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aspect {
    Sides,
    Openings,
    Variations,
    OpponentOpenings,
    Castles,
    OpponentCastles,
    Phases,
    Clock,
    Months,
    /// The games with a winning position: `won` and `thrown`.
    Winning,
    Faults,
}

impl Aspect {
    pub const ALL: [Aspect; 11] = {
        use Aspect::*;
        [
            Sides,
            Openings,
            Variations,
            OpponentOpenings,
            Castles,
            OpponentCastles,
            Phases,
            Clock,
            Months,
            Winning,
            Faults,
        ]
    };

    pub fn name(self) -> &'static str {
        [
            "sides",
            "openings",
            "variations",
            "opponent-openings",
            "castles",
            "opponent-castles",
            "phases",
            "clock",
            "months",
            "winning",
            "faults",
        ][self as usize]
    }

    /// Whether its figures are results. The others rest on reviews.
    pub fn is_of_results(self) -> bool {
        self as usize <= Aspect::OpponentCastles as usize
    }

    pub fn is_of_accuracy(self) -> bool {
        matches!(self, Aspect::Phases | Aspect::Clock | Aspect::Months)
    }

    /// One of its figures, by name.
    pub fn words(self, lang: Lang, name: &str) -> String {
        use Aspect::*;
        match self {
            Sides => {
                let side = if name == Color::Black.name() { Color::Black } else { Color::White };
                shogi::capitalized(&shogi::color(lang, side))
            }
            Openings | Variations | OpponentOpenings => opening_words(lang, name),
            Castles | OpponentCastles => castle_words(lang, name),
            Phases | Clock | Winning => t!(lang, &format!("report-{}-{name}", self.name())),
            Months => name.to_owned(),
            Faults => shogi::capitalized(&t!(lang, &format!("review-theme-{name}"))),
        }
    }
}

/// Some games, and how they went for the player.
#[derive(Clone, Debug, Default)]
pub struct Figure {
    pub name: String,
    /// The last played first, or the costliest of a fault. Each is at the move in question, if any.
    pub games: Vec<Hit>,
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
    pub accuracy: Accuracy,
}

impl Figure {
    fn add(&mut self, game: &Sided, ply: u32, accuracy: Accuracy) {
        self.games.push(Hit { id: game.summary.id, ply });
        self.accuracy += accuracy;
        match game.summary.result {
            Verdict::None => {}
            Verdict::Draw => self.drawn += 1,
            result if result.name() == game.side.name() => self.won += 1,
            _ => self.lost += 1,
        }
    }

    fn decided(&self) -> usize {
        self.won + self.drawn + self.lost
    }

    /// The percentage of points taken, if there are enough games. A draw is half a win.
    pub fn score(&self) -> Option<f64> {
        let points = self.won as f64 + self.drawn as f64 / 2.0;
        (self.decided() >= ENOUGH).then(|| 100.0 * points / self.decided() as f64)
    }

    /// If there are enough games.
    pub fn accuracy(&self) -> Option<f64> {
        self.accuracy.percent().filter(|_| self.games.len() >= ENOUGH)
    }

    /// Whether its score is better than that of `all`, if they differ by two standard errors.
    pub fn stands_out(&self, all: &Figure) -> Option<bool> {
        let (score, usual) = (self.score()?, all.score()?);
        let error = (usual * (100.0 - usual) / self.decided() as f64).sqrt();
        ((score - usual).abs() > 2.0 * error).then_some(score > usual)
    }

    /// How many games it rests on, and their results.
    pub fn results(&self, lang: Lang) -> String {
        let counts = [("won", self.won), ("drawn", self.drawn), ("lost", self.lost)];
        let counts = counts.into_iter().filter(|&(_, count)| count > 0);
        let counts = counts.map(|(key, count)| t!(lang, &format!("report-{key}"), count = count));
        let games = t!(lang, "library-games", count = self.games.len());
        Vec::from_iter([games].into_iter().chain(counts)).join(" · ")
    }
}

#[derive(Debug, Default)]
pub struct Report {
    /// Every game, with the accuracy of those that are reviewed.
    pub all: Figure,
    pub reviewed: usize,
    figures: [Vec<Figure>; Aspect::ALL.len()],
}

impl Report {
    /// On those of `player`'s games that the filter finds.
    pub async fn of(person: &Person, player: &Player, filter: &Filter) -> anyhow::Result<Report> {
        let games = library::games_of(person, player, filter).await?;
        let mut digests = digest::load(person, &games)?;
        let others = games.iter().filter(|game| !digests.contains_key(&game.summary.id));
        if backlog::take_in(person, others)? {
            digests = digest::load(person, &games)?;
        }
        let (mut report, mut faults) = (Report::default(), Vec::new());
        for game in &games {
            let digest = digests.get(&game.summary.id);
            let mut whole = Accuracy::default();
            digest.iter().flat_map(|it| it.phases).for_each(|phase| whole += phase);
            report.add_results(game, whole);
            if let Some(digest) = digest.filter(|_| whole.moves > 0) {
                report.add_review(game, digest, whole);
                faults.extend(digest.faults.iter().map(|fault| (game, fault)));
            }
        }
        faults.sort_by_key(|(_, fault)| Reverse(fault.2));
        for (game, (theme, ply, _)) in faults {
            if TOPICS.iter().any(|topic| topic.name == theme) {
                report.figure(Aspect::Faults, theme).add(game, *ply, Accuracy::default());
            }
        }
        report.put_in_order();
        Ok(report)
    }

    pub fn figures(&self, aspect: Aspect) -> &[Figure] {
        &self.figures[aspect as usize]
    }

    /// Of the games with a winning position and a result, how many were not won, and of how many.
    pub fn thrown_away(&self) -> (usize, usize) {
        let figures = self.figures(Aspect::Winning).iter();
        figures.fold((0, 0), |(thrown, all), it| (thrown + it.drawn + it.lost, all + it.decided()))
    }

    fn figure(&mut self, aspect: Aspect, name: &str) -> &mut Figure {
        let figures = &mut self.figures[aspect as usize];
        let at = figures.iter().rposition(|figure| figure.name == name).unwrap_or_else(|| {
            figures.push(Figure { name: name.to_owned(), ..Figure::default() });
            figures.len() - 1
        });
        &mut figures[at]
    }

    fn add_results(&mut self, game: &Sided, accuracy: Accuracy) {
        let (style, side) = (&game.summary.style, game.side);
        self.all.add(game, 0, accuracy);
        let names = [
            (Aspect::Sides, Some(side.name())),
            (Aspect::Openings, style.chosen_by(side)),
            (Aspect::Variations, style.variations[side]),
            (Aspect::OpponentOpenings, style.chosen_by(!side)),
            (Aspect::Castles, style.castles[side]),
            (Aspect::OpponentCastles, style.castles[!side]),
        ];
        for (aspect, name) in names {
            name.into_iter().for_each(|name| self.figure(aspect, name).add(game, 0, accuracy));
        }
    }

    fn add_review(&mut self, game: &Sided, digest: &Digest, whole: Accuracy) {
        self.reviewed += 1;
        let phases = PHASES.into_iter().zip(digest.phases).map(|it| (Aspect::Phases, it));
        let stages = clock::STAGES.into_iter().zip(digest.clock).map(|it| (Aspect::Clock, it));
        for (aspect, (name, accuracy)) in phases.chain(stages).filter(|(_, it)| it.1.moves > 0) {
            self.figure(aspect, name).add(game, 0, accuracy);
        }
        if let Some(day) = game.summary.day {
            let month = format!("{}-{:02}", day / 10_000, day / 100 % 100);
            self.figure(Aspect::Months, &month).add(game, 0, whole);
        }
        match (digest.last_winning, game.summary.result) {
            (None, _) | (_, Verdict::None) => {}
            (Some(_), result) if result.name() == game.side.name() => {
                self.figure(Aspect::Winning, "won").add(game, 0, whole);
            }
            (Some(ply), _) => self.figure(Aspect::Winning, "thrown").add(game, ply, whole),
        }
    }

    fn put_in_order(&mut self) {
        for (aspect, figures) in Aspect::ALL.into_iter().zip(&mut self.figures) {
            figures.sort_by(|a, b| a.name.cmp(&b.name));
            let place =
                |names: &[&str], it: &Figure| names.iter().position(|name| *name == it.name);
            match aspect {
                Aspect::Sides | Aspect::Months | Aspect::Winning => {}
                Aspect::Phases => figures.sort_by_key(|it| place(&PHASES, it)),
                Aspect::Clock => figures.sort_by_key(|it| place(&clock::STAGES, it)),
                _ => figures.sort_by_key(|it| Reverse(it.games.len())),
            }
        }
        let faults = &mut self.figures[Aspect::Faults as usize];
        faults.retain(|fault| self.reviewed >= ENOUGH && fault.games.len() >= HABIT);
        faults.truncate(COMMONEST);
    }
}
