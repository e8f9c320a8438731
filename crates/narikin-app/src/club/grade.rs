//! A member's grade, and the handicap that two grades call for (手合割).

use std::ops::RangeInclusive;

use narikin_core::Handicap;

use crate::locale::Lang;

/// 1 dan is 1, 1 kyu is 0, and 2 kyu is -1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grade(i8);

impl Grade {
    /// From 20 kyu to 6 dan.
    const NUMBERS: RangeInclusive<i8> = -19..=6;

    pub fn new(number: i8) -> Option<Grade> {
        Grade::NUMBERS.contains(&number).then_some(Grade(number))
    }

    /// The weakest first.
    pub fn all() -> impl Iterator<Item = Grade> {
        Grade::NUMBERS.map(Grade)
    }

    pub fn number(self) -> i8 {
        self.0
    }

    pub fn name(self, lang: Lang) -> String {
        match self.0 {
            dan @ 1.. => t!(lang, "club-dan", number = dan),
            below => t!(lang, "club-kyu", number = 1 - below),
        }
    }
}

/// What the stronger of two players gives, as White. One grade gives only the first move.
pub fn handicap(grades: [Option<Grade>; 2]) -> Option<Handicap> {
    Some(match grades[0]?.0.abs_diff(grades[1]?.0) {
        0 => return None,
        1 => Handicap::Even,
        2 => Handicap::Lance,
        3 => Handicap::Bishop,
        4 => Handicap::Rook,
        5 => Handicap::RookLance,
        6 | 7 => Handicap::TwoPieces,
        8 | 9 => Handicap::FourPieces,
        _ => Handicap::SixPieces,
    })
}
