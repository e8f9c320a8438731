//! The day of a game, from the many ways in which people and programs write it.

use super::Record;
use crate::notation::narrow;

/// The headers that can tell the day, the best first.
const KEYS: [&str; 5] = [Record::STARTED, "対局日", "START", "Data", Record::FINISHED];

/// Each month in English and in Portuguese.
#[rustfmt::skip]
const MONTHS: [[&str; 2]; 12] = [
    ["january", "janeiro"], ["february", "fevereiro"], ["march", "março"], ["april", "abril"],
    ["may", "maio"], ["june", "junho"], ["july", "julho"], ["august", "agosto"],
    ["september", "setembro"], ["october", "outubro"], ["november", "novembro"],
    ["december", "dezembro"],
];

/// Japanese eras, each with the year before its first.
const ERAS: [(&str, u32); 5] =
    [("明治", 1867), ("大正", 1911), ("昭和", 1925), ("平成", 1988), ("令和", 2018)];

enum Date {
    Certain((u16, u8, u8)),
    /// It is a date, but its numbers can be read in more than one order.
    Ambiguous,
}

impl Record {
    /// The year, month and day of the game, if a header gives them beyond doubt.
    ///
    /// `2021/03/14`, `20210314`, `Mar 14, 2021`, `14/03/2021` and `令和3年3月14日` all do.
    /// `03/04/2020` does not, and is among the [`warnings`](Self::warnings).
    pub fn date(&self) -> Option<(u16, u8, u8)> {
        self.dates()
            .find_map(|(_, date)| if let Date::Certain(it) = date { Some(it) } else { None })
    }

    /// The text that would be the date, if the order of its numbers were known.
    pub(super) fn ambiguous_date(&self) -> Option<&str> {
        self.dates().next().map(|(text, _)| text).filter(|_| self.date().is_none())
    }

    fn dates(&self) -> impl Iterator<Item = (&str, Date)> {
        let texts = KEYS.into_iter().filter_map(|key| self.header(key));
        texts.filter_map(|text| Some((text, read(text)?)))
    }
}

fn read(text: &str) -> Option<Date> {
    let text: String = text.chars().map(narrow).collect();
    let text = text.to_lowercase().replace("元年", "1年");
    let (numbers, digits) = numbers(&text);
    let era = ERAS.iter().find(|era| text.contains(era.0)).map(|era| era.1);
    let month = text.split(|c: char| !c.is_alphabetic()).find_map(month_named);
    let date = match (numbers.as_slice(), era, month) {
        (&[year @ 1..100, month, day, ..], Some(era), _) => valid(era + year, month, day),
        (&[year @ 1000..=9999, month, day, ..], ..) if digits == 4 => valid(year, month, day),
        (&[all, ..], ..) if digits == 8 => valid(all / 10_000, all / 100 % 100, all % 100),
        (&[year @ 1000..=9999, day, ..] | &[day, year, ..], _, Some(month)) => {
            valid(year, month, day)
        }
        (&[first, second, year @ 1000..=9999, ..], ..) => {
            match (valid(year, first, second), valid(year, second, first)) {
                (Some(one), Some(other)) if one != other => return Some(Date::Ambiguous),
                (one, other) => one.or(other),
            }
        }
        // With a year of two digits, not even the year's place is known.
        (&[0..100, 1..=31, 0..100, ..], ..) => return Some(Date::Ambiguous),
        _ => None,
    };
    date.map(Date::Certain)
}

/// The first numbers that are not part of a time of day, and how many digits the very first has.
fn numbers(text: &str) -> (Vec<u32>, usize) {
    let runs = text.split(|c: char| !c.is_ascii_digit() && c != ':');
    let runs: Vec<_> = runs.filter(|run| !run.is_empty() && !run.contains(':')).take(3).collect();
    let numbers = runs.iter().map_while(|run| run.parse().ok()).collect();
    (numbers, runs.first().map_or(0, |run| run.len()))
}

/// The month that a word names, in full or by its first three letters or more.
fn month_named(word: &str) -> Option<u32> {
    let named = |names: &[&str; 2]| word.len() >= 3 && names.iter().any(|it| it.starts_with(word));
    MONTHS.iter().position(named).map(|at| at as u32 + 1)
}

fn valid(year: u32, month: u32, day: u32) -> Option<(u16, u8, u8)> {
    matches!((year, month, day), (1000..=9999, 1..=12, 1..=31)).then_some((
        year as u16,
        month as u8,
        day as u8,
    ))
}
