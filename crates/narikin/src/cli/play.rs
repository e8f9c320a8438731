//! `narikin play`: a game in the terminal.

use std::io::{self, Write};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use narikin_app::library;
use narikin_app::locale::Lang;
use narikin_app::people::Person;
use narikin_app::table::{
    ClockKind, GameId, Opponent, Options, OptionsError, Seat, Seating, Side, Table, TableError,
    Tables,
};
use narikin_core::{Handicap, RuleSet};
use narikin_engine::{Level, Opening};
use narikin_kifu::Notation;

use super::{Context, Refused, printable, start};
use crate::terminal::{self, Faces, Look};

const GAMES_LISTED: usize = 100;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    new: NewGame,
    #[arg(long, value_name = "GAME", conflicts_with = "NewGame")]
    resume: Option<Option<GameId>>,
    #[arg(long, conflicts_with_all = ["NewGame", "resume"])]
    list: bool,
    #[arg(long, ignore_case = true)]
    pieces: Option<Faces>,
    #[arg(long, value_parser = notation())]
    notation: Option<Notation>,
    #[arg(long)]
    plain: bool,
}

#[derive(clap::Args)]
struct NewGame {
    #[arg(long, value_name = "WHO")]
    black: Option<String>,
    #[arg(long, value_name = "WHO")]
    white: Option<String>,
    #[arg(long)]
    furigoma: bool,
    #[arg(long, value_name = "N")]
    minutes: Option<u32>,
    #[arg(long, value_name = "SECONDS", conflicts_with = "increment")]
    byoyomi: Option<u32>,
    #[arg(long, value_name = "SECONDS", requires = "minutes")]
    increment: Option<u32>,
    #[arg(long, value_name = "NAME", default_value = "even", conflicts_with = "sfen",
        value_parser = PossibleValuesParser::new(Handicap::ALL.iter().map(|it| it.name())))]
    handicap: String,
    #[arg(long)]
    sfen: Option<String>,
    #[arg(long, value_name = "NAME",
        value_parser = PossibleValuesParser::new(Opening::ALL.iter().map(|it| it.name())))]
    opening: Option<String>,
    #[arg(long, default_value = "standard", value_parser = start::rule_set())]
    rules: RuleSet,
    #[arg(long, default_value = "27",
        value_parser = PossibleValuesParser::new(["27", "24"]).try_map(|it| it.parse::<u8>()))]
    points: u8,
}

fn notation() -> impl TypedValueParser<Value = Notation> {
    PossibleValuesParser::new(Notation::ALL.iter().map(|it| it.name()))
        .map(|name| Notation::ALL.iter().copied().find(|it| it.name() == name).unwrap_or_default())
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    let is_new = !args.list && args.resume.is_none();
    let (app, person) = if is_new { context.app_for_anyone() } else { context.app() }?;
    let lang = context.lang;
    let tables = app.tables(&person);
    if args.list {
        return list(&tables, lang);
    }
    let (table, toss) = match args.resume {
        Some(id) => (resumed(&tables, id, lang)?, None),
        None => {
            let seating = args.new.seating(&person, lang)?;
            (tables.create(&seating)?, seating.toss)
        }
    };
    let look = Look::chosen(&person, lang, args.pieces, args.notation)?;
    terminal::play(&app, tables, table, toss, look, args.plain)
}

fn list(tables: &Tables, lang: Lang) -> anyhow::Result<()> {
    let unfinished = unfinished(tables)?;
    if unfinished.is_empty() {
        writeln!(io::stderr(), "{}", t!(lang, "play-none-unfinished"))?;
    }
    for table in unfinished {
        let (title, terms) = (printable(&table.title(lang, &table.humans())), table.terms(lang));
        let moves = t!(lang, "home-moves-played", count = table.times.len());
        writeln!(io::stdout(), "{}\t{title} · {moves} · {terms}", table.id)?;
    }
    Ok(())
}

/// The game with this number, else the unfinished one that was played last.
fn resumed(tables: &Tables, id: Option<GameId>, lang: Lang) -> anyhow::Result<Table> {
    let missing = |message| Refused::new("no-such-game", message).into();
    let Some(id) = id else {
        let latest = unfinished(tables)?.into_iter().next();
        return latest.ok_or_else(|| missing(t!(lang, "play-none-unfinished")));
    };
    let game = id.to_string();
    match tables.load(id) {
        // Only the server knows whether a guest is there, and so whether the clock should run.
        Ok(table) if table.has_guest() => Err(missing(t!(lang, "play-on-network", game = game))),
        Err(TableError::NotFound) => Err(missing(t!(lang, "play-no-such-game", game = game))),
        loaded => Ok(loaded?),
    }
}

fn unfinished(tables: &Tables) -> Result<Vec<Table>, library::Error> {
    let mut games = library::unfinished(tables, GAMES_LISTED)?;
    games.retain(|table| !table.has_guest());
    Ok(games)
}

impl NewGame {
    fn seating(&self, person: &Person, lang: Lang) -> Result<Seating, Refused> {
        let refused = |message| Refused::new("bad-options", message);
        let seat = |who: &Option<String>| {
            let named = who.as_deref().map(|who| Seat::named(person, who.trim())).transpose();
            named.map_err(|error| {
                let choices = t!(lang, "play-who", highest = Level::MAX.number());
                refused(format!("{} {choices}", error.words(lang)))
            })
        };
        let seats = match (seat(&self.black)?, seat(&self.white)?) {
            (Some(black), Some(white)) => [black, white],
            (None, Some(white)) => [facing(&white), white],
            (black, None) => {
                let black = black.unwrap_or(Seat::Human);
                let white = facing(&black);
                [black, white]
            }
        };
        let worded = |error: OptionsError| refused(error.words(lang));
        let options = self.options();
        if !self.furigoma {
            return options.seating_of(seats).map_err(worded);
        }
        let options = match seats {
            [Seat::Human, Seat::Computer(level)] | [Seat::Computer(level), Seat::Human] => {
                Options { opponent: Opponent::Computer, level: level.number(), ..options }
            }
            [Seat::Human, Seat::Engine(engine)] | [Seat::Engine(engine), Seat::Human] => {
                Options { opponent: Opponent::Engine, engine, ..options }
            }
            _ => return Err(refused(t!(lang, "play-furigoma-needs-computer"))),
        };
        Options { side: Side::Furigoma, ..options }.seating().map_err(worded)
    }

    /// All but who plays.
    fn options(&self) -> Options {
        let (clock, seconds) = match (self.minutes, self.byoyomi, self.increment) {
            (_, Some(seconds @ 1..), _) => (ClockKind::Byoyomi, seconds),
            (_, _, Some(seconds @ 1..)) => (ClockKind::Fischer, seconds),
            (None, None, None) => (ClockKind::None, 0),
            _ => (ClockKind::SuddenDeath, 0),
        };
        Options {
            clock,
            seconds,
            minutes: self.minutes.unwrap_or(0),
            handicap: self.handicap.clone(),
            opening: self.opening.clone().unwrap_or_default(),
            sfen: self.sfen.clone().unwrap_or_default(),
            rules: self.rules.name().to_owned(),
            points: self.points,
            ..Options::default()
        }
    }
}

/// Who takes the side that was not named: the computer against a person, and else a person.
fn facing(named: &Seat) -> Seat {
    match (named, Level::new(Options::default().level)) {
        (Seat::Human, Some(level)) => Seat::Computer(level),
        _ => Seat::Human,
    }
}
