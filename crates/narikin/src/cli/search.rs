//! The flags that choose stored games.

use futures::executor::block_on;
use narikin_app::library::{self, Filter, Found, Period, Source, Verdict};
use narikin_app::locale::Lang;
use narikin_app::openings::{CASTLES, OPENINGS};
use narikin_app::people::Person;
use narikin_core::Rules;

use super::{convert, one_of, start};

#[derive(clap::Args)]
pub struct Search {
    #[arg(long, value_name = "NAME")]
    pub player: Option<String>,
    #[arg(long, value_name = "DATE")]
    since: Option<Period>,
    #[arg(long, value_name = "DATE")]
    until: Option<Period>,
    #[arg(long, ignore_case = true, value_parser = one_of(&Verdict::ALL, Verdict::name))]
    result: Option<Verdict>,
    #[arg(long, ignore_case = true, value_parser = one_of(&Source::ALL, Source::name))]
    source: Option<Source>,
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(&OPENINGS, |it| it))]
    opening: Option<&'static str>,
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(&CASTLES, |it| it))]
    castle: Option<&'static str>,
    #[arg(long)]
    pub sfen: Option<String>,
}

impl Search {
    pub fn filter(self, lang: Lang) -> anyhow::Result<Filter> {
        let Search { player, since, until, result, source, opening, castle, sfen } = self;
        let game = sfen.map(|sfen| start::game(lang, Some(&sfen), "", Rules::default()));
        let position = game.transpose()?.map(|game| game.position().clone());
        let (player, rest) = (player.unwrap_or_default(), Filter::default());
        Ok(Filter { player, since, until, result, source, opening, castle, position, ..rest })
    }

    pub fn run(self, person: &Person, lang: Lang) -> anyhow::Result<Found> {
        let found = block_on(library::search(person, &self.filter(lang)?))?;
        convert::warn(lang, found.warning(lang).as_slice())?;
        Ok(found)
    }
}
