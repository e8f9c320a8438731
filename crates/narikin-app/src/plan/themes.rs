//! How a person does at each theme, and which theme trains each kind of mistake that a review names.

use std::collections::HashMap;

use crate::coach::{self, Skill, TOPICS, Topic};
use crate::drills::{Entry, Mark};
use crate::puzzles::{Problem, Theme};

/// A person's form is that of their last so many tries.
const LATELY: usize = 15;
const FEWEST_TRIES: usize = 3;
/// Until they have tried a theme, they are taken to solve this share of so many problems.
const USUAL: f64 = 0.67;
const DOUBT: f64 = 3.0;

/// A person's tries at one theme.
pub struct Form {
    pub theme: Theme,
    /// Whether each was solved without help, the oldest first. There is at least one.
    pub tries: Vec<bool>,
}

impl Form {
    /// How many of the latest tries were solved, and of how many.
    pub fn lately(&self) -> (usize, usize) {
        score(&self.tries)
    }

    /// The share solved lately, as it stood after each try.
    pub fn history(&self) -> Vec<f64> {
        let scores = (1..=self.tries.len()).map(|count| score(&self.tries[..count]));
        scores.map(|(solved, tries)| solved as f64 / tries as f64).collect()
    }
}

fn score(tries: &[bool]) -> (usize, usize) {
    let latest = &tries[tries.len().saturating_sub(LATELY)..];
    (latest.iter().filter(|&&is_solved| is_solved).count(), latest.len())
}

/// One miss in one try says less than five in ten.
fn estimate((solved, tries): (usize, usize)) -> f64 {
    (solved as f64 + USUAL * DOUBT) / (tries as f64 + DOUBT)
}

/// In the order of [`Theme::all`].
pub fn forms(entries: &[Entry]) -> Vec<Form> {
    let mut tries = HashMap::<Theme, Vec<bool>>::new();
    for entry in entries {
        for &theme in Problem::of(entry).iter().flat_map(|problem| &problem.themes) {
            tries.entry(theme).or_default().push(entry.mark == Mark::Solved);
        }
    }
    Theme::all().filter_map(|theme| Some(Form { theme, tries: tries.remove(&theme)? })).collect()
}

/// Problems are chosen to fit the rating, so shares solved can be compared between themes.
pub fn weakest(forms: &[Form]) -> Option<Theme> {
    let scores = forms.iter().map(|form| (form.theme, form.lately()));
    let missed = scores.filter(|&(_, (solved, tries))| tries >= FEWEST_TRIES && solved < tries);
    // Of two that are level, the later is the more particular.
    missed.rev().min_by(|a, b| estimate(a.1).total_cmp(&estimate(b.1))).map(|(theme, _)| theme)
}

/// A theme by its own name, or by that of a kind of mistake.
pub fn theme_named(name: &str) -> Option<Theme> {
    name.parse().ok().or_else(|| TOPICS.iter().find(|topic| topic.name == name).map(training))
}

/// For a kind of mistake that is not itself a theme of problems.
fn training(topic: &Topic) -> Theme {
    use coach::Theme::*;
    match (topic.theme, topic.skill) {
        (UncastledKing | KingHunt | AllowsThreat | AllowsMate | FacesMate, _) => Theme::Defence,
        (MissedThreat | ThreatensMate | ChasesKing, _) => Theme::Brinkmate,
        (BadExchange | UnevenTrade | MoveOrder, _) => Theme::Combination,
        (UnguardedSquare, _) => Theme::DropGap,
        (_, Skill::Captures) => Theme::Capture,
        (_, Skill::Camp) => Theme::Promotion,
        (_, Skill::Pawns) => Theme::PawnTactic,
        (_, Skill::Castle) => Theme::CastleBreach,
        (_, Skill::Race) => Theme::MateOrDefend,
        (_, Skill::Mates | Skill::Rules) => Theme::Mate,
        _ => Theme::Material,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::COLLECTION;

    #[test]
    fn every_kind_of_mistake_leads_to_problems() {
        for topic in TOPICS {
            let theme = theme_named(topic.name).unwrap();
            assert!(COLLECTION.iter().any(|it| it.themes.contains(&theme)), "{}", topic.name);
        }
        let named = ["fork", "allows-mate", "forks"].map(theme_named);
        assert_eq!(named, [Some(Theme::Fork), Some(Theme::Defence), None]);
    }

    #[test]
    fn the_weakest_theme_is_the_one_most_missed_lately() {
        let tries = |theme, marks: &str| {
            let problems = COLLECTION.iter().filter(move |it| it.themes[1..] == [theme]);
            Vec::from_iter(problems.zip(marks.chars()).map(|(problem, mark)| Entry {
                item: problem.position.to_string(),
                mark: if mark == '+' { Mark::Solved } else { Mark::Failed },
                rating: None,
                at: 0,
            }))
        };
        let weakest = |captures: &str, head_gold: &str| {
            let entries = [tries(Theme::Capture, captures), tries(Theme::HeadGold, head_gold)];
            weakest(&forms(&entries.concat()))
        };
        assert_eq!(weakest("++++", "--"), None);
        assert_eq!(weakest("+++-", "--+"), Some(Theme::HeadGold));
        assert_eq!(weakest("+--+--", "+-+"), Some(Theme::Capture));
        assert_eq!(weakest(&("-".repeat(20) + &"+".repeat(15)), "++-"), Some(Theme::HeadGold));
    }
}
