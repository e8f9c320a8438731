//! Which side of a game someone played, by the names that they go by.

use narikin_core::Color;

use super::Source;
use crate::locale::folded;
use crate::people::Person;
use crate::store;

const ALIASES: &str = "aliases";
pub const MOST_ALIASES: usize = 16;

#[derive(Clone, Debug)]
pub struct Player {
    /// Folded, and without a rank.
    pub(super) names: Vec<String>,
    /// Whether the games played here against a computer, which name no one else, are theirs.
    pub(super) plays_here: bool,
}

impl Player {
    pub fn named(name: &str) -> Player {
        Player::new([name], false)
    }

    /// The person, here and on other sites.
    pub fn me(person: &Person) -> Result<Player, store::Error> {
        let aliases = aliases(person)?;
        Ok(Player::new(aliases.iter().chain([&person.name]).map(String::as_str), true))
    }

    fn new<'a>(names: impl IntoIterator<Item = &'a str>, plays_here: bool) -> Player {
        let names = names.into_iter().map(bare).filter(|name| !name.is_empty());
        Player { names: names.collect(), plays_here }
    }

    /// `None` if they had neither side, or both.
    pub fn side(&self, source: Source, names: [&str; 2]) -> Option<Color> {
        let is_theirs = |name: &str| match name {
            "" => self.plays_here && source == Source::Played,
            _ => source != Source::Study && self.names.contains(&bare(name)),
        };
        match names.map(is_theirs) {
            [true, false] => Some(Color::Black),
            [false, true] => Some(Color::White),
            _ => None,
        }
    }
}

/// The person's names on other sites.
pub fn aliases(person: &Person) -> Result<Vec<String>, store::Error> {
    Ok(person.recall(ALIASES)?.unwrap_or_default())
}

/// Takes names as they are typed, with commas or lines between them. `false`, and no change, if
/// they are too many or one is longer than a record's.
pub fn set_aliases(person: &Person, typed: &str) -> anyhow::Result<bool> {
    let names = typed.split([',', ';', '\n', '、', '，']).map(str::trim);
    let names = Vec::from_iter(names.filter(|name| !name.is_empty()));
    let fits = |name: &&str| name.chars().count() <= super::rows::NAME_LENGTH;
    let is_sound = names.len() <= MOST_ALIASES && names.iter().all(fits);
    if is_sound {
        person.remember(ALIASES, &names)?;
    }
    Ok(is_sound)
}

/// A name without the rating or rank that sites put after it, which changes from game to game.
fn bare(name: &str) -> String {
    const NUMERALS: &str = "初一二三四五六七八九十";
    let name = name.trim_end();
    let name = match name.rfind(['(', '（']) {
        Some(at @ 1..) if name.ends_with([')', '）']) => &name[..at],
        _ => name,
    };
    let is_rank = |words: &[String]| {
        let text = words.concat();
        let units = ["段", "級", "dan", "kyu", "d", "k"];
        let number = units.iter().find_map(|unit| text.strip_suffix(unit)).unwrap_or("");
        let number = number.trim_end_matches('-');
        (1..=2).contains(&number.chars().count())
            && number.chars().all(|c| c.is_ascii_digit() || NUMERALS.contains(c))
    };
    let words = Vec::from_iter(name.split_whitespace().map(folded));
    let rank = (1..words.len()).rev().take(2).find(|&at| is_rank(&words[at..]));
    let name = words[..rank.unwrap_or(words.len())].concat();
    let unranked = name.strip_suffix('段').and_then(|it| it.strip_suffix(|c| NUMERALS.contains(c)));
    unranked.filter(|it| !it.is_empty()).unwrap_or(&name).to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_known_under_any_rank_but_not_within_another() {
        let side = |me, name| Player::named(me).side(Source::Imported, ["x", name]);
        for name in ["João", "joao 三段", "JOAO(1520)", "João （初段）", "joão 12級", "Joao 3 dan"]
        {
            assert_eq!(side("joão", name), Some(Color::White), "{name}");
        }
        assert_eq!(side("羽生 善治", "羽生善治九段"), Some(Color::White));
        for name in ["Joãozinho", "João 2", "joao3d", "São João", ""] {
            assert_eq!(side("joão", name), None, "{name}");
        }
        assert_eq!(side("x", "X"), None, "no one plays both sides");
    }
}
