//! The options that an engine declares, and the values that each takes.

use super::Failure;
use crate::usi::quote;

/// Far more than any engine has.
const MAX_OPTIONS: usize = 1000;
const MAX_DECLARATION: usize = 4096;

/// Each option's name, and what follows `type`.
#[derive(Default)]
pub struct Declared(Vec<(String, String)>);

impl Declared {
    /// Takes note of a line, if it declares an option.
    pub fn note(&mut self, line: &str) {
        let option = line.strip_prefix("option name ").and_then(|rest| rest.split_once(" type "));
        let option = option.filter(|_| self.0.len() < MAX_OPTIONS && line.len() <= MAX_DECLARATION);
        self.0.extend(option.map(|(name, kind)| (quote(name.trim()), kind.to_owned())));
    }

    /// The engine's own spelling of an option's name, and its declaration.
    pub fn find(&self, name: &str) -> Option<(&str, &str)> {
        // Hosts set these two whether or not they are declared.
        let implied = [("USI_Hash", "spin"), ("USI_Ponder", "check")];
        let declared = self.0.iter().map(|(name, kind)| (name.as_str(), kind.as_str()));
        declared.chain(implied).find(|(known, _)| known.eq_ignore_ascii_case(name))
    }

    /// The line that sets an option. Engines ignore a bad name or value in silence, so we do not.
    pub fn command(&self, name: &str, value: &str) -> Result<String, Failure> {
        let (name, kind) = self.find(name).ok_or_else(|| {
            let known = self.0.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(", ");
            Failure::UnknownOption { name: name.to_owned(), known }
        })?;
        let value = accepted(kind, value)
            .map_err(|allowed| Failure::BadValue { name: name.to_owned(), allowed })?;
        Ok(format!("setoption name {name} value {value}"))
    }

    /// For each option that switches the opening book, the line that turns it off, and the line
    /// that gives it back the value `chosen` for it, or else its default.
    pub fn book_switches(&self, chosen: &[(String, String)]) -> Vec<[String; 2]> {
        const OFF: [(&str, &str); 3] =
            [("USI_OwnBook", "false"), ("OwnBook", "false"), ("BookDepth", "0")];
        let switch = |(name, off): (&str, &str)| {
            let default =
                self.find(name)?.1.split_whitespace().skip_while(|&it| it != "default").nth(1);
            let chosen = chosen.iter().rfind(|(other, _)| other.eq_ignore_ascii_case(name));
            let on = chosen.map(|(_, value)| value.as_str()).or(default)?;
            Some([self.command(name, off).ok()?, self.command(name, on).ok()?])
        };
        OFF.into_iter().filter_map(switch).collect()
    }
}

/// The value as the engine spells it, or else the values that it takes.
fn accepted<'a>(kind: &'a str, value: &'a str) -> Result<&'a str, String> {
    let words: Vec<_> = kind.split_whitespace().collect();
    let choices = match words.first() {
        Some(&"check") => vec!["true", "false"],
        Some(&"combo") if words.contains(&"var") => {
            kind.split(" var ").skip(1).map(str::trim).collect()
        }
        Some(&"spin") => {
            let bound = |key| words.windows(2).find(|pair| pair[0] == key)?[1].parse::<i128>().ok();
            let (min, max) = (bound("min"), bound("max"));
            let fits = |n: i128| min.is_none_or(|min| n >= min) && max.is_none_or(|max| n <= max);
            let range = || {
                min.zip(max).map_or("1, 2, 3…".to_owned(), |(min, max)| format!("{min}…{max}"))
            };
            return value.parse().is_ok_and(fits).then_some(value).ok_or_else(range);
        }
        _ => return Ok(value),
    };
    let chosen = choices.iter().find(|choice| choice.eq_ignore_ascii_case(value));
    chosen.copied().ok_or_else(|| choices.join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_checked_and_spelt_as_declared() {
        for (kind, value, expected) in [
            ("spin default 1 min -20 max 20", "-20", Ok("-20")),
            ("spin default 1 min -20 max 20", "21", Err("-20…20")),
            ("spin default 0 min 0 max 18446744073709551615", "7", Ok("7")),
            ("spin", "1GB", Err("1, 2, 3…")),
            ("check default false", "True", Ok("true")),
            ("check default false", "yes", Err("true, false")),
            ("combo default A var A var Very bold", "very BOLD", Ok("Very bold")),
            ("combo default A var A var Very bold", "B", Err("A, Very bold")),
            ("string default eval", "my eval", Ok("my eval")),
        ] {
            assert_eq!(accepted(kind, value), expected.map_err(str::to_owned));
        }
    }
}
