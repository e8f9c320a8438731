//! A search as an address holds it, so that it can be bookmarked and Back returns to it.

use std::collections::BTreeMap;

use narikin_core::{Game, Position, RuleSet, Setup, SfenError};
use serde::Deserialize;

use crate::error::Error;
use crate::roles::Me;
use narikin_app::library::{Filter, Period, Player, Source, Verdict};
use narikin_app::locale::shogi;
use narikin_app::openings::{CASTLES, OPENINGS};

/// The fields of an address. An empty one counts as absent, since forms send them all.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(transparent)]
pub struct Fields(BTreeMap<String, String>);

impl Fields {
    pub fn get(&self, name: &str) -> &str {
        self.0.get(name).map_or("", |value| value.trim())
    }

    pub fn has(&self, name: &str) -> bool {
        !self.get(name).is_empty()
    }

    /// The same with one field changed, and back on the first page.
    pub fn with(&self, name: &str, value: impl ToString) -> Fields {
        let mut fields = self.0.clone();
        fields.remove("page");
        fields.insert(name.to_owned(), value.to_string());
        Fields(fields)
    }

    pub fn address(&self, path: &str) -> String {
        let given = self.0.iter().filter(|(name, _)| self.has(name));
        let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(given).finish();
        if query.is_empty() { path.to_owned() } else { format!("{path}?{query}") }
    }

    pub fn position(&self, name: &str) -> Option<Position> {
        self.has(name).then(|| any_position(self.get(name)).ok())?
    }

    pub fn filter(&self, me: &Me) -> Result<Filter, Error> {
        let lang = me.lang();
        let period = |name| {
            let text = self.get(name);
            let refuse = |_| Error::Refused(t!(lang, "library-bad-date", text = text));
            self.has(name).then(|| text.parse::<Period>().map_err(refuse)).transpose()
        };
        let position = self.has("sfen").then(|| any_position(self.get("sfen"))).transpose();
        Ok(Filter {
            player: self.get("player").to_owned(),
            since: period("since")?,
            until: period("until")?,
            result: Verdict::ALL.into_iter().find(|it| it.name() == self.get("result")),
            source: Source::ALL.into_iter().find(|it| it.name() == self.get("source")),
            position: position.map_err(|error| Error::Refused(shogi::sfen_error(lang, &error)))?,
            of: self.has("mine").then(|| Player::me(me)).transpose()?,
            opening: OPENINGS.iter().copied().find(|it| *it == self.get("opening")),
            castle: CASTLES.iter().copied().find(|it| *it == self.get("castle")),
            deleted: self.has("bin"),
            by_date: self.get("order") == "date",
        })
    }
}

/// Any position that a record can hold: under king capture, or of a composer's fancy.
fn any_position(sfen: &str) -> Result<Position, SfenError> {
    let setup: Setup = sfen.parse()?;
    let game = Game::from_setup(&setup, RuleSet::KingCapture.into());
    Ok(game.map(|game| game.position().clone()).or_else(|_| Position::composed(&setup))?)
}
