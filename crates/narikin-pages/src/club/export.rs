//! A tournament's standings as CSV, and its games as an archive.

use axum::extract::Path;
use axum::response::IntoResponse;
use narikin_app::club::Tournament;
use narikin_app::library;
use narikin_app::locale::Lang;
use narikin_kifu::Format;

use super::Host;
use crate::error::Error;
use crate::library::download::{archive, attachment};

pub async fn standings(
    Host(host, _): Host,
    Path(id): Path<i64>,
) -> Result<impl IntoResponse, Error> {
    let tournament = host.club.tournament(Some(id))?.ok_or(Error::NotFound)?;
    Ok((attachment(&format!("narikin-{id}.csv")), crosstable(host.me.lang(), &tournament)?))
}

/// A round's cell is `W`, `L` or `D` with the opponent's row, or `BYE`.
fn crosstable(lang: Lang, tournament: &Tournament) -> anyhow::Result<Vec<u8>> {
    // Without the byte order mark, Excel garbles names with accents.
    let mut file = csv::Writer::from_writer(Vec::from("\u{feff}"));
    let (standings, rounds) = (tournament.standings(), 1..=tournament.round());
    let titles = ["club-row", "club-place", "people-name", "club-points", "club-sos", "club-sb"];
    let titles = titles.map(|key| t!(lang, key)).into_iter();
    file.write_record(titles.chain(rounds.clone().map(|it| t!(lang, "club-round", round = it))))?;
    for (row, standing) in (1..).zip(&standings) {
        let entrant = standing.entrant;
        let cell = |round| {
            let mut own = tournament.pairings.iter().filter(|it| it.side_of(entrant).is_some());
            let pairing = own.find(|it| it.round == round && it.result.is_some())?;
            let Some(opponent) = pairing.opponent_of(entrant) else {
                return Some("BYE".to_owned());
            };
            let row = 1 + standings.iter().position(|it| it.entrant == opponent)?;
            Some(format!("{}{row}", ["L", "D", "W"][pairing.half_points(entrant) as usize]))
        };
        let figures = [standing.points, standing.sos, standing.sb].map(|it| it.to_string());
        let start = [
            row.to_string(),
            standing.place.to_string(),
            as_text(&tournament.entrants[entrant].name),
        ];
        let cells = rounds.clone().map(|round| cell(round).unwrap_or_default());
        file.write_record(start.into_iter().chain(figures).chain(cells))?;
    }
    Ok(file.into_inner()?)
}

/// A spreadsheet takes a name that does not begin with a letter for a formula, a number or a date.
/// One that is set to split at semicolons must find no such beginning after one.
fn as_text(name: &str) -> String {
    let guard =
        |part: &str| match part.trim_start().starts_with(char::is_alphabetic) || part.is_empty() {
            true => part.to_owned(),
            false => format!("'{part}"),
        };
    Vec::from_iter(name.split(';').map(guard)).join(";")
}

pub async fn games(Host(host, _): Host, Path(id): Path<i64>) -> Result<impl IntoResponse, Error> {
    let tournament = host.club.tournament(Some(id))?.ok_or(Error::NotFound)?;
    let owner = host.club.tables()?.person().clone();
    let games = tournament.pairings.iter().filter_map(|pairing| pairing.game);
    let ids = games.map(|game| library::follow(&owner, game)).collect::<Result<_, _>>()?;
    Ok((
        attachment(&format!("narikin-{id}.zip")),
        archive(owner, ids, Format::Kifu, host.me.lang()),
    ))
}
