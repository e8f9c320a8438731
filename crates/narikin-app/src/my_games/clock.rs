//! How much time a player had left at each move.

use narikin_core::Color;
use narikin_kifu::{NodeId, Record};

use crate::locale::folded;

/// The message `report-clock-NAME` words each.
pub const STAGES: [&str; 4] = ["plenty", "half", "little", "none"];

/// For each move of the main line, its index in [`STAGES`]. Empty if the record does not tell.
pub fn stages(record: &Record) -> Vec<usize> {
    let control = |side: Color| {
        let own = record.header(["先手持ち時間", "後手持ち時間"][side]);
        let event = || record.header(Record::EVENT)?.split_once('(').map(|(_, terms)| terms);
        allowance(own.or(record.header(Record::TIME_CONTROL)).or_else(event)?)
    };
    let [Some(black), Some(white)] = Color::ALL.map(control) else { return Vec::new() };
    let (mut left, mut side) = ([black.0, white.0], record.start().turn());
    let moves = record.line(NodeId::START).filter(|&id| record.step(id).attempt().is_some());
    let times = Vec::from_iter(moves.map(|id| record.time(id).unwrap_or_default().as_secs_f64()));
    if times.iter().all(|&time| time == 0.0) {
        return Vec::new();
    }
    let stage = |time: f64| {
        let (main, increment) = [black, white][side];
        let limits = [main / 2.0, main / 5.0, 0.0];
        let stage = limits.iter().position(|&limit| left[side] > limit).unwrap_or(limits.len());
        left[side] = (left[side] - time).max(0.0) + increment;
        side = !side;
        stage
    };
    times.into_iter().map(stage).collect()
}

/// The main time and the increment, in seconds.
fn allowance(text: &str) -> Option<(f64, f64)> {
    let text = folded(text);
    let number = |text: &str| text.parse::<u32>().ok().map(f64::from);
    let parts = Vec::from_iter(text.split('+'));
    // CSA 3.0 and we give seconds of main time, byoyomi and increment; CSA 2.2 hours and minutes.
    if let [main, _, increment] = parts[..]
        && let Some(both) = number(main).zip(number(increment))
    {
        return Some(both);
    }
    if let Some((hours, minutes)) = parts[0].split_once(':') {
        return Some((number(hours)? * 3600.0 + number(minutes)? * 60.0, 0.0));
    }
    let (mut rest, mut main) = (parts[0].trim_start_matches('各'), None);
    let digits = |text: &str| text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len());
    for (units, seconds) in [(["時間", "h"], 3600.0), (["分", "min"], 60.0)] {
        let (count, tail) = rest.split_at(digits(rest));
        if let Some(tail) = units.iter().find_map(|unit| tail.strip_prefix(unit)) {
            (rest, main) = (tail, Some(main.unwrap_or(0.0) + number(count)? * seconds));
        }
    }
    // Seconds alone are for each move.
    let (count, tail) = rest.split_at(digits(rest));
    let main = main.or(number(count).filter(|_| tail.starts_with('秒')).map(|_| 0.0))?;
    let adds = ["加算", "フィッシャー", "fischer"].iter().any(|word| text.contains(&folded(word)));
    let increment = parts.get(1).filter(|_| adds).and_then(|it| number(&it[..digits(it)]));
    Some((main, increment.unwrap_or(0.0)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_controls_are_read_as_sites_write_them() {
        let cases = [
            ("300+0+5", Some((300.0, 5.0))),
            ("00:10+30", Some((600.0, 0.0))),
            ("各１時間30分", Some((5400.0, 0.0))),
            ("15分＋30秒＋（考慮時間10分）", Some((900.0, 0.0))),
            ("3分切れ負け)", Some((180.0, 0.0))),
            ("5分+5秒加算", Some((300.0, 5.0))),
            ("10秒", Some((0.0, 0.0))),
            ("なし", None),
            ("2025)", None),
        ];
        for (text, expected) in cases {
            assert_eq!(allowance(text), expected, "{text}");
        }
    }
}
