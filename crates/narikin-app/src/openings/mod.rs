//! The names of openings, variations and castles, as the positions of a game show them.

pub mod castle;
pub mod opening;
mod variation;

use std::sync::LazyLock;

use narikin_core::{Color, Position};

use crate::locale::Lang;

/// No name depends on a later position.
pub const LAST_MOVE: usize = castle::LAST_MOVE;

/// Every opening, plan and variation.
pub static OPENINGS: LazyLock<Vec<&str>> =
    LazyLock::new(|| opening::names().chain(variation::names()).collect());
pub static CASTLES: LazyLock<Vec<&str>> = LazyLock::new(castle::names);

/// All the names that a game has earned. Each pair is Black's and White's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub opening: Option<&'static str>,
    pub plans: [Option<&'static str>; 2],
    pub variations: [Option<&'static str>; 2],
    pub castles: [Option<&'static str>; 2],
}

impl Style {
    /// `positions` are the start and what each move led to.
    pub fn of(positions: &[Position]) -> Style {
        let plans = Color::ALL.map(|side| opening::plan(positions, side));
        let opening = opening::of(positions);
        Style {
            opening,
            plans,
            variations: Color::ALL.map(|side| variation::of(positions, side, opening?, plans)),
            castles: Color::ALL.map(|side| castle::of(positions, side)),
        }
    }

    /// What one side would say that it played: its plan or, between static rooks, the opening.
    pub fn chosen_by(&self, side: Color) -> Option<&'static str> {
        let shared = self.opening.filter(|name| opening::DOUBLE_STATIC[1..].contains(name));
        shared.filter(|_| self.plans[side] == Some(opening::STATIC)).or(self.plans[side])
    }

    /// The openings and the castles as the library stores them: each name between spaces, and `-`
    /// for none.
    pub fn stored(&self) -> [String; 2] {
        let Style { opening, plans, variations, castles } = *self;
        let openings = [opening, plans[0], plans[1], variations[0], variations[1]];
        [&openings[..], &castles].map(|names| {
            let names = names.iter().flat_map(|name| [" ", name.unwrap_or("-")]);
            names.chain([" "]).collect()
        })
    }

    pub fn from_stored(openings: &str, castles: &str) -> Style {
        let nth = |text: &str, known: &[&'static str], nth| {
            let word = text.split_whitespace().nth(nth)?;
            known.iter().copied().find(|name| *name == word)
        };
        Style {
            opening: nth(openings, &OPENINGS, 0),
            plans: [1, 2].map(|at| nth(openings, &OPENINGS, at)),
            variations: [3, 4].map(|at| nth(openings, &OPENINGS, at)),
            castles: [0, 1].map(|at| nth(castles, &CASTLES, at)),
        }
    }
}

/// One of [`OPENINGS`] in words.
pub fn opening_words(lang: Lang, name: &str) -> String {
    t!(lang, &format!("review-opening-{name}"))
}

pub fn castle_words(lang: Lang, name: &str) -> String {
    t!(lang, &format!("review-castle-{name}"))
}
