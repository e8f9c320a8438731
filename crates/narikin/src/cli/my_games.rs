//! `narikin library names`, `review` and `report`.

use std::io::{self, Write};

use futures::executor::block_on;
use narikin_app::analysis::{Choices, Effort};
use narikin_app::coach::{Failure, Subject};
use narikin_app::engines;
use narikin_app::library::{self, MOST_ALIASES, Player};
use narikin_app::locale::Lang;
use narikin_app::my_games::{self, Aspect, ENOUGH, Figure};
use narikin_app::people::Person;
use serde_json::{Value, json};

use super::search::Search;
use super::{Refused, convert, one_of, printable, progress_bar};

#[derive(clap::Args)]
pub struct Names {
    #[arg(value_name = "NAME")]
    names: Vec<String>,
}

#[derive(clap::Args)]
pub struct Review {
    #[command(flatten)]
    search: Search,
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    #[arg(long, value_name = "NAME")]
    engine: Option<String>,
    #[arg(long, ignore_case = true, value_parser = one_of(&Effort::ALL, Effort::name))]
    effort: Option<Effort>,
}

#[derive(clap::Args)]
pub struct Report {
    #[command(flatten)]
    search: Search,
    #[arg(long)]
    json: bool,
}

pub fn names(Names { names }: Names, person: &Person, lang: Lang) -> anyhow::Result<()> {
    if !names.is_empty() && !library::set_aliases(person, &names.join("\n"))? {
        let message = t!(lang, "report-bad-names", limit = MOST_ALIASES);
        return Err(Refused::new("bad-name", message).into());
    }
    let names = library::aliases(person)?;
    Ok(names.iter().try_for_each(|name| writeln!(io::stdout(), "{}", printable(name)))?)
}

pub fn review(args: Review, person: &Person, lang: Lang) -> anyhow::Result<()> {
    let engine = engines::chosen(person, &args.engine.unwrap_or_default());
    let engine = engine.map_err(|error| Refused::new("engine", error.words(lang)))?;
    let engine = engine.map(|engine| engine.name).unwrap_or_default();
    let effort = args.effort.unwrap_or(Choices::of(person)?.effort);
    let mut hits = args.search.run(person, lang)?.hits;
    hits.truncate(args.limit.unwrap_or(usize::MAX));
    let games = library::summaries(person, &hits)?;
    let (bar, mut failed) = (progress_bar(games.len() as u64), Vec::new());
    let mut reviewed = 0;
    for (_, game) in games.iter().filter(|(_, game)| game.length > 0) {
        let title = format!("{:6}  {}", game.id, printable(&game.title(lang)));
        match block_on(my_games::review(person, game.id, &engine, effort, |_| true)) {
            Ok([None, None]) => {
                let why = t!(lang, "review-too-long", limit = Subject::MAX_MOVES);
                bar.suspend(|| convert::warn(lang, &[format!("{}: {why}", game.id)]))?;
            }
            Ok(sides) => {
                let percent = |it: Option<f64>| it.map_or("-".into(), |it| format!("{it:.0}%"));
                let [black, white] = sides.map(percent);
                bar.suspend(|| writeln!(io::stdout(), "{title} · ▲{black} △{white}"))?;
                reviewed += 1;
            }
            Err(Failure::Engine(error)) => Err(Refused::new("engine", error.words(lang)))?,
            Err(failure) => failed.push(format!("{}: {}", game.id, failure.words(lang))),
        }
        bar.inc(1);
    }
    bar.finish_and_clear();
    let done = t!(lang, "report-progress", reviewed = reviewed, games = games.len());
    writeln!(io::stderr(), "{done}")?;
    if failed.is_empty() { Ok(()) } else { Err(Refused::new("damaged", failed.join("\n")).into()) }
}

pub fn report(mut args: Report, person: &Person, lang: Lang) -> anyhow::Result<()> {
    let name = args.search.player.take();
    let player = name.as_deref().map_or_else(|| Player::me(person), |it| Ok(Player::named(it)))?;
    let report = block_on(my_games::Report::of(person, &player, &args.search.filter(lang)?))?;
    let (all, mut out) = (&report.all, io::stdout().lock());
    let accuracy = all.accuracy().filter(|_| report.reviewed >= ENOUGH);
    if args.json {
        let mut json = json!({
            "games": all.games.len(), "won": all.won, "drawn": all.drawn, "lost": all.lost,
            "reviewed": report.reviewed, "accuracy": accuracy.map(rounded),
        });
        for aspect in Aspect::ALL {
            let figures = report.figures(aspect).iter().map(|it| to_json(aspect, it));
            json[aspect.name().replace('-', "_")] = figures.collect();
        }
        return Ok(writeln!(out, "{json}")?);
    }
    if all.games.is_empty() {
        return Ok(writeln!(out, "{}", t!(lang, "report-no-such-player"))?);
    }
    let (reviewed, games) = (report.reviewed, all.games.len());
    writeln!(out, "{}", all.results(lang))?;
    writeln!(out, "{}", t!(lang, "report-progress", reviewed = reviewed, games = games))?;
    if let Some(percent) = accuracy.map(f64::round) {
        writeln!(out, "{}", t!(lang, "report-accuracy", percent = percent, games = reviewed))?;
    }
    for aspect in Aspect::ALL.into_iter().filter(|&it| !report.figures(it).is_empty()) {
        writeln!(out, "\n{}", t!(lang, &format!("report-{}", aspect.name())))?;
        for figure in report.figures(aspect) {
            let percent = percent(aspect, figure).map_or(String::new(), |it| format!("{it:.0}%"));
            let name = aspect.words(lang, &figure.name);
            writeln!(out, "{percent:>6}  {name} · {}", figure.results(lang))?;
        }
    }
    Ok(())
}

fn percent(aspect: Aspect, figure: &Figure) -> Option<f64> {
    let score = figure.score().filter(|_| aspect.is_of_results());
    score.or(figure.accuracy().filter(|_| aspect.is_of_accuracy()))
}

fn rounded(percent: f64) -> f64 {
    (percent * 10.0).round() / 10.0
}

fn to_json(aspect: Aspect, figure: &Figure) -> Value {
    let Figure { name, games, won, drawn, lost, .. } = figure;
    let ids = Vec::from_iter(games.iter().map(|hit| hit.id));
    let mut json = json!({
        "name": name, "games": games.len(), "won": won, "drawn": drawn, "lost": lost, "ids": ids,
    });
    match aspect {
        Aspect::Faults | Aspect::Winning => json["plies"] = games.iter().map(|it| it.ply).collect(),
        _ => {
            let key = if aspect.is_of_results() { "score" } else { "accuracy" };
            json[key] = percent(aspect, figure).map(rounded).into();
        }
    }
    json
}
