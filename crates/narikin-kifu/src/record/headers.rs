//! What a record says about its game: players, dates and any other header.

use narikin_core::{Color, Handicap, PointRule, RuleSet, Rules};

use super::Record;

pub(crate) const HANDICAP: &str = "手合割";
pub(crate) const RULE_SET: &str = "RULES";
pub(crate) const POINTS: &str = "持将棋";
pub(crate) const MOVE_LIMIT: &str = "最大手数";
/// Each side's title in an even game and in a handicap game.
pub(crate) const SIDES: [[&str; 2]; 2] = [["先手", "下手"], ["後手", "上手"]];

/// The KIF name of each of [`Handicap::ALL`].
#[rustfmt::skip]
pub(crate) const HANDICAPS: [&str; Handicap::ALL.len()] = [
    "平手", "香落ち", "右香落ち", "角落ち", "飛車落ち", "飛香落ち", "二枚落ち", "三枚落ち", "四枚落ち",
    "五枚落ち", "左五枚落ち", "六枚落ち", "左七枚落ち", "右七枚落ち", "八枚落ち", "十枚落ち",
];

pub(crate) fn handicap_named(name: &str) -> Option<Handicap> {
    let name = match name.trim_end_matches('ち') {
        "七枚落" => "右七枚落",
        "飛落" => "飛車落",
        name => name,
    };
    let at = HANDICAPS.iter().position(|known| known.trim_end_matches('ち') == name)?;
    Some(Handicap::ALL[at])
}

/// Whether programs agree on a handicap's name. The others are written with their diagram.
pub(crate) fn is_widely_known(handicap: Handicap) -> bool {
    use Handicap::*;
    !matches!(
        handicap,
        ThreePieces | FivePieces | LeftFivePieces | LeftSevenPieces | RightSevenPieces
    )
}

pub(crate) fn rule_set_named(key: &str, value: &str) -> Option<RuleSet> {
    RuleSet::ALL.iter().copied().find(|set| key == RULE_SET && value == set.name())
}

impl Record {
    /// The header for when play began, written like `2025/08/30 14:04:20`.
    pub const STARTED: &str = "開始日時";
    /// The header for when play ended, written like [`STARTED`](Self::STARTED).
    pub const FINISHED: &str = "終了日時";
    /// The header for the tournament or other occasion.
    pub const EVENT: &str = "棋戦";
    /// The header for the clock. `600+30+0` is main time, byoyomi and increment, in seconds.
    pub const TIME_CONTROL: &str = "持ち時間";

    /// Each header's key and value, in order. Whatever the file's format, a header that KIF also
    /// has goes by its KIF key. The handicap and the rule set are not headers.
    pub fn headers(&self) -> impl Iterator<Item = (&str, &str)> {
        self.headers.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }

    /// The value under a key. A key that a file repeats has one line for each time.
    pub fn header(&self, key: &str) -> Option<&str> {
        self.headers().find(|header| header.0 == key).map(|header| header.1)
    }

    /// Replaces a header, or adds it at the end. An empty value removes it. Lines are trimmed.
    pub fn set_header(&mut self, key: &str, value: &str) {
        let at = self.headers.iter().position(|header| header.0 == key.trim());
        let later = at.map(|at| self.headers.drain(at..).skip(1).collect::<Vec<_>>());
        for line in super::lines(value.trim()).filter(|_| !value.trim().is_empty()) {
            self.append_header(key.trim(), line.trim());
        }
        self.headers.extend(later.into_iter().flatten());
    }

    /// Adds one trimmed line, unless it only states what the start or the rule set already do.
    pub(crate) fn append_header(&mut self, key: &str, line: &str) {
        let listed = || matches!(line, "" | "その他") || handicap_named(line).is_some();
        if key == HANDICAP && listed() || rule_set_named(key, line).is_some() {
            return;
        }
        match self.headers.iter_mut().find(|header| header.0 == key) {
            Some((_, value)) => value.extend(["\n", line]),
            None => self.headers.push((key.to_owned(), line.to_owned())),
        }
    }

    /// The name of one side's player.
    pub fn player(&self, color: Color) -> Option<&str> {
        SIDES[color].iter().filter_map(|key| self.header(key)).find(|name| !name.is_empty())
    }

    /// Names one side's player.
    pub fn set_player(&mut self, color: Color, name: &str) {
        let key = SIDES[color].into_iter().find(|key| self.header(key).is_some());
        self.set_header(key.unwrap_or_else(|| self.title(color)), name);
    }

    /// What Japanese calls this side: 先手 or 後手, and 下手 or 上手 in a handicap game.
    pub(crate) fn title(&self, color: Color) -> &'static str {
        let handicap = self.start.turn() == Color::White && Handicap::of(&self.start).is_some();
        SIDES[color][usize::from(handicap)]
    }

    /// The rules. The point rule and the move limit are the headers 持将棋 and 最大手数.
    pub fn rules(&self) -> Rules {
        let mut rules = Rules::from(self.rule_set);
        if self.header(POINTS) == Some("24") {
            rules.points = PointRule::TwentyFour;
        }
        let limit = self.header(MOVE_LIMIT).and_then(|limit| limit.parse().ok());
        rules.move_limit = limit.filter(|&limit| limit > 0);
        rules
    }

    pub(super) fn note_rules(&mut self, rules: Rules) {
        if rules.points == PointRule::TwentyFour {
            self.set_header(POINTS, "24");
        }
        if let Some(limit) = rules.move_limit {
            self.set_header(MOVE_LIMIT, &limit.to_string());
        }
    }
}
