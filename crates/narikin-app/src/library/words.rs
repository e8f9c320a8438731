//! How the library reads, in a browser or a terminal.

use narikin_core::Color;

use super::{Found, Scores, Source, Summary, Tally, Verdict};
use crate::locale::Lang;
use crate::locale::shogi::{self, capitalized};

impl Summary {
    /// A side's name, or what stands in for it.
    pub fn player(&self, lang: Lang, color: Color) -> String {
        match (self.names[color].as_str(), self.names[!color].as_str()) {
            // Only computers are named in a played game.
            ("", other) if self.source == Source::Played && !other.is_empty() => {
                t!(lang, "seat-you")
            }
            ("", _) => capitalized(&shogi::color(lang, color)),
            (name, _) => name.to_owned(),
        }
    }

    /// Whether it goes by its players. A problem or a study often has none.
    pub fn has_players(&self) -> bool {
        self.source == Source::Played || self.names.iter().any(|name| !name.is_empty())
    }

    /// Whether it has nothing to go by but the name of its file, or its number.
    pub fn is_untitled(&self) -> bool {
        !self.has_players() && self.event.is_empty()
    }

    pub fn title(&self, lang: Lang) -> String {
        if self.has_players() {
            let [black, white] = Color::ALL.map(|color| self.player(lang, color));
            t!(lang, "game-title", black = black, white = white)
        } else if let Some(name) = [&self.event, &self.file].into_iter().find(|it| !it.is_empty()) {
            name.clone()
        } else {
            let kind = if self.source == Source::Study { "study" } else { "game" };
            t!(lang, &format!("library-untitled-{kind}"), id = self.id.to_string())
        }
    }

    /// The date as in `2025-08-30`, which sorts and which no one misreads.
    pub fn date(&self) -> Option<String> {
        self.day.map(|day| format!("{}-{:02}-{:02}", day / 10_000, day / 100 % 100, day % 100))
    }
}

impl Verdict {
    pub fn words(self, lang: Lang) -> String {
        t!(lang, &format!("library-result-{}", self.name()))
    }
}

impl Scores {
    /// The number of games, and how many had each result that occurs.
    pub fn words(&self, lang: Lang) -> String {
        let results = Verdict::ALL.into_iter().zip(self.0).filter(|&(_, count)| count > 0);
        let results = results.map(|(result, count)| {
            t!(lang, &format!("library-scored-{}", result.name()), count = count)
        });
        let games = t!(lang, "library-games", count = self.games());
        Vec::from_iter([games].into_iter().chain(results)).join(" · ")
    }
}

impl Found {
    /// The scores, and how many more have the position in a study or a variation.
    pub fn words(&self, lang: Lang) -> String {
        match self.hits.len() - self.scores.games() as usize {
            0 => self.scores.words(lang),
            count => t!(lang, "library-in-notes", games = self.scores.words(lang), count = count),
        }
    }

    pub fn warning(&self, lang: Lang) -> Option<String> {
        self.behind.as_ref().map(|cause| t!(lang, "library-behind", cause = cause))
    }
}

impl Tally {
    pub fn words(&self, lang: Lang) -> String {
        let mut parts = vec![t!(lang, "library-added", count = self.added)];
        let others = [("library-duplicates", self.duplicates), ("library-refused", self.refused)];
        for (key, count) in others.into_iter().filter(|&(_, count)| count > 0) {
            parts.push(t!(lang, key, count = count));
        }
        parts.join(" · ")
    }
}
