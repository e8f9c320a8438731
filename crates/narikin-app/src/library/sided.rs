//! One player's games.

use narikin_core::Color;

use super::{Error, Filter, Player, Summary, search, styled};
use crate::people::Person;

/// A game, and the side that some [`Player`] had in it.
pub struct Sided {
    pub summary: Summary,
    pub side: Color,
}

/// Those of `player`'s games that the filter finds, the last played first.
pub async fn games_of(
    person: &Person,
    player: &Player,
    filter: &Filter,
) -> Result<Vec<Sided>, Error> {
    let filter = Filter { of: Some(player.clone()), by_date: true, ..filter.clone() };
    let hits = search(person, &filter).await?.hits;
    let games = styled(person, &hits).await?;
    let sided = games
        .into_iter()
        .filter(|(_, it)| it.length > 0)
        .filter_map(|(_, summary)| Some(Sided { side: summary.side_of(player)?, summary }));
    Ok(sided.collect())
}
