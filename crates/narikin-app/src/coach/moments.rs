//! What one player should take from a review: a few moments, something done well, and one thing to
//! practise.

use narikin_core::{Color, Move};

use super::{Cause, Label, Note, Review, Role, Theme};

const FEWEST: usize = 3;
const MOST: usize = 5;
/// A fault that comes back within so many of both sides' moves is still the same one.
const REPEAT: usize = 6;
/// Fewer sound moves in a row are nothing to praise.
const STREAK: usize = 5;

/// A fault, with its repeats.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    /// The move that shows it best.
    pub index: usize,
    /// The other moves with the same fault.
    pub repeats: Vec<usize>,
}

/// The message `review-praise-NAME` words each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Praise {
    Mate,
    Tactic,
    Defence,
    Punishment,
    Threat,
    /// So many sound moves in a row.
    Streak(usize),
    Best,
    Sound,
}

/// Whether two faults miss the same chance, or allow the same blow.
fn is_same_fault(one: &Note, other: &Note) -> bool {
    let aim = |line: &[Move]| line.first().map(|mv| mv.to());
    let agree = |a, b| aim(a).is_some() && aim(a) == aim(b);
    agree(&one.better, &other.better) || agree(&one.follows, &other.follows)
}

impl Review<'_> {
    fn own(&self, side: Color) -> impl DoubleEndedIterator<Item = (usize, &Note)> + Clone {
        self.notes.iter().enumerate().filter(move |(_, note)| note.side == side)
    }

    /// The costliest of a side's faults, in the order of the game. Inaccuracies only make up three.
    pub fn moments(&self, side: Color) -> Vec<Moment> {
        let mut runs: Vec<Vec<usize>> = Vec::new();
        for (index, note) in self.own(side).filter(|(_, note)| note.label.is_fault()) {
            let repeats =
                |&it: &usize| index - it <= REPEAT && is_same_fault(&self.notes[it], note);
            match runs.iter_mut().find(|run| run.iter().any(repeats)) {
                Some(run) => run.push(index),
                None => runs.push(vec![index]),
            }
        }
        let cost = |index: &usize| self.notes[*index].cost();
        let most = |run: &[usize]| run.iter().map(cost).fold(0.0, f64::max);
        // A fault that can be explained teaches more than one that cannot.
        let worth = |run: &[usize]| {
            let is_explained = run.iter().any(|&index| self.notes[index].theme().is_some());
            (
                most(run) >= Label::Mistake.least_loss(),
                most(run) * if is_explained { 1.0 } else { 0.5 },
            )
        };
        runs.sort_by(|a, b| worth(b).partial_cmp(&worth(a)).expect("a cost is a number"));
        let grave = runs.iter().filter(|run| most(run) >= Label::Mistake.least_loss()).count();
        runs.truncate(grave.clamp(FEWEST, MOST));
        let moment = |mut repeats: Vec<usize>| {
            // Among equals the first, since that is where it could first have been seen.
            let rank = |&at: &usize| {
                let note = &self.notes[repeats[at]];
                (note.label.min(Label::Mistake), note.theme().is_some(), note.label)
            };
            let clearest = (0..repeats.len()).rev().max_by_key(rank).unwrap_or_default();
            Moment { index: repeats.remove(clearest), repeats }
        };
        let mut moments = Vec::from_iter(runs.into_iter().map(moment));
        moments.sort_by_key(|moment| moment.index);
        moments
    }

    /// A side's finest move, or the first of its finest run.
    pub fn praise(&self, side: Color) -> Option<(usize, Praise)> {
        let sound = self.own(side).filter(|(_, note)| !note.label.is_fault());
        let previous = |index: usize| self.notes.get(index.checked_sub(1)?);
        let has = |note: &Note, is: fn(&Cause) -> bool| note.causes.iter().any(is);
        let threatens = |note: &Note| has(note, |it| matches!(it, Cause::ThreatensMate(_)));
        let first = |praise, is: &dyn Fn(usize, &Note) -> bool| {
            sound.clone().find(|&(index, note)| is(index, note)).map(|(index, _)| (index, praise))
        };
        let mating = self.own(side).rev().take_while(|(_, note)| note.goes_on_mating);
        let mate = mating.last().map(|(index, _)| (index, Praise::Mate));
        // A check only puts a mate off, and a lost game is not saved.
        let defends = |index, note: &Note| {
            let checks = self.subject.turn(index).after.is_ok_and(|after| after.in_check());
            previous(index).is_some_and(threatens) && !checks && note.after >= 50.0
        };
        // Anyone would take back.
        let punishes = |index, note: &Note| {
            let errs = |it: &Note| it.label >= Label::Mistake && it.played.to() != note.played.to();
            note.label == Label::Best && previous(index).is_some_and(errs)
        };
        let wins = |_, note: &Note| has(note, |it| matches!(it, Cause::Tactic(Role::Made, _)));
        mate.or_else(|| first(Praise::Tactic, &wins))
            .or_else(|| first(Praise::Defence, &defends))
            .or_else(|| first(Praise::Punishment, &punishes))
            .or_else(|| first(Praise::Threat, &|_, note| threatens(note) && note.after >= 50.0))
            .or_else(|| self.streak(side))
            .or_else(|| first(Praise::Best, &|_, note| note.label == Label::Best))
            .or_else(|| first(Praise::Sound, &|_, _| true))
    }

    fn streak(&self, side: Color) -> Option<(usize, Praise)> {
        let own = Vec::from_iter(self.own(side));
        let runs = own.split(|(_, note)| note.label.is_fault());
        let longest = runs.max_by_key(|run| run.len()).filter(|run| run.len() >= STREAK)?;
        Some((longest[0].0, Praise::Streak(longest.len())))
    }

    /// The costliest theme of the skill whose lack cost the most in a side's moments.
    pub fn to_practise(&self, side: Color) -> Option<Theme> {
        let notes = self.moments(side).into_iter().map(|moment| &self.notes[moment.index]);
        let themes = Vec::from_iter(notes.filter_map(|note| Some((note.theme()?, note.cost()))));
        let weight = |&(theme, cost): &(Theme, f64)| {
            let alike = themes.iter().filter(|it| it.0.topic().skill == theme.topic().skill);
            alike.map(|it| it.1).sum::<f64>() + cost / 100.0
        };
        themes.iter().max_by(|a, b| weight(a).total_cmp(&weight(b))).map(|it| it.0)
    }
}
