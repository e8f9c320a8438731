//! Who plays whom in the next round. Entrants are known by their numbers.
//!
//! Both systems ask for a maximum-weight matching among those that pair the most players.

use std::cmp::Reverse;

use mwmatching::{Matching, SENTINEL};
use narikin_core::{Color, Handicap};
use serde::{Deserialize, Serialize};

use crate::table::GameId;

/// What a Swiss pair costs. One second meeting outweighs all else in a field of 128.
const SECOND_MEETING: i32 = 1 << 20;
/// A player would have had one side three times more than the other.
const THIRD_OF_A_SIDE: i32 = 8192;
const SECOND_OF_A_SIDE: i32 = 24;
/// Times the square of the difference in half points, which counts up to 15.
const SCORE_GAP: i32 = 16;
pub const LARGEST_FIELD: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum System {
    Swiss,
    RoundRobin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Score {
    Black,
    White,
    Draw,
    /// Neither came; or, in a round robin, the player rests.
    Neither,
}

impl Score {
    pub const ALL: [Score; 4] = [Score::Black, Score::White, Score::Draw, Score::Neither];

    pub fn of(winner: Option<Color>) -> Score {
        winner.map_or(Score::Draw, |winner| [Score::Black, Score::White][winner])
    }

    pub fn name(self) -> &'static str {
        ["black", "white", "draw", "neither"][self as usize]
    }
}

#[derive(Clone, Debug, Default)]
pub struct Pairing {
    pub id: i64,
    pub round: u32,
    pub black: usize,
    /// `None` for a bye.
    pub white: Option<usize>,
    /// If the grades chose the sides.
    pub handicap: Option<Handicap>,
    pub game: Option<GameId>,
    pub result: Option<Score>,
}

impl Pairing {
    /// `None` if the entrant is not in it.
    pub fn side_of(&self, entrant: usize) -> Option<Color> {
        let sides = [Some(self.black), self.white];
        Color::ALL.into_iter().find(|&side| sides[side] == Some(entrant))
    }

    pub fn opponent_of(&self, entrant: usize) -> Option<usize> {
        [self.white, Some(self.black)][self.side_of(entrant)?]
    }

    pub fn half_points(&self, entrant: usize) -> i32 {
        match (self.result, self.side_of(entrant)) {
            (Some(Score::Draw), Some(_)) => 1,
            (Some(score), side @ Some(_)) if score == Score::of(side) => 2,
            _ => 0,
        }
    }
}

/// What pairing needs to know of an entrant's rounds so far.
struct Player {
    number: usize,
    half_points: i32,
    byes: i32,
    opponents: Vec<usize>,
    /// Even games as Black, less those as White; and 1 or -1 for the last of them.
    sides: (i32, i32),
}

impl Player {
    fn of(number: usize, history: &[Pairing]) -> Player {
        let own = || history.iter().filter(|it| it.side_of(number).is_some());
        let even = own().filter(|it| it.white.is_some() && it.handicap.is_none());
        let sides = even.map(|it| if it.black == number { 1 } else { -1 });
        Player {
            number,
            half_points: own().map(|it| it.half_points(number)).sum(),
            byes: own().filter(|it| it.white.is_none()).count() as i32,
            opponents: own().filter_map(|it| it.opponent_of(number)).collect(),
            sides: sides.fold((0, 0), |(sum, _), side| (sum + side, side)),
        }
    }

    fn meetings(&self, other: &Player) -> i32 {
        self.opponents.iter().filter(|&&number| number == other.number).count() as i32
    }
}

/// Black and White of each board, the top board first, and then those who have a bye. In a round
/// robin it is empty once all of `playing` have met. `field` counts withdrawn entrants too.
pub fn next_round(
    system: System,
    field: usize,
    playing: &[usize],
    history: &[Pairing],
) -> Vec<(usize, Option<usize>)> {
    let mut players = Vec::from_iter(playing.iter().map(|&number| Player::of(number, history)));
    players.sort_by_key(|player| (Reverse(player.half_points), player.number));
    let round = history.iter().map(|it| it.round as usize).max().unwrap_or(0);
    let edges = match system {
        System::Swiss => swiss(&players),
        System::RoundRobin => round_robin(&players, field, round),
    };
    if edges.is_empty() {
        return Vec::new();
    }
    let mates = Matching::new(edges).max_cardinality().solve();
    let (mut boards, mut byes) = (Vec::new(), Vec::new());
    for (place, one) in players.iter().enumerate() {
        let mate = mates.get(place).copied().unwrap_or(SENTINEL);
        let Some(other) = players.get(mate) else {
            byes.push((one.number, None));
            continue;
        };
        if place < mate {
            let is_black = match system {
                System::Swiss if one.sides == other.sides => boards.len() % 2 == 0,
                System::Swiss => one.sides < other.sides,
                // As in Berger's tables, which give everyone as many games with each side.
                System::RoundRobin => {
                    (one.number < other.number) == ((one.number + other.number) % 2 == 1)
                }
            };
            let (black, white) = if is_black { (one, other) } else { (other, one) };
            boards.push((black.number, Some(white.number)));
        }
    }
    [boards, byes].concat()
}

fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(move |one| (one + 1..count).map(move |other| (one, other)))
}

/// The leaders come first in `players`. In an odd field, one more vertex stands for the bye.
fn swiss(players: &[Player]) -> Vec<(usize, usize, i32)> {
    let gap = |one: &Player, other: &Player| {
        SCORE_GAP * (one.half_points - other.half_points).min(15).pow(2)
    };
    let cost = |(a, b): (usize, usize)| {
        let (one, other) = (&players[a], &players[b]);
        let sides = match (one.sides.0, other.sides.0) {
            (2.., 2..) | (..=-2, ..=-2) => THIRD_OF_A_SIDE,
            (1.., 1..) | (..=-1, ..=-1) => SECOND_OF_A_SIDE,
            _ => 0,
        };
        // All else being equal, the upper half of those with one score meets the lower.
        let group = players.iter().filter(|it| it.half_points == one.half_points).count();
        let fold = (b - a).abs_diff(group / 2).min(7) as i32;
        (a, b, one.meetings(other).min(15) * SECOND_MEETING + sides + gap(one, other) + fold)
    };
    let mut costs = Vec::from_iter(pairs(players.len()).map(cost));
    if let [_, .., last] = players
        && players.len() % 2 == 1
    {
        let fewest = players.iter().map(|player| player.byes).min();
        let due = players.iter().enumerate().filter(|(_, player)| Some(player.byes) == fewest);
        let bye = players.len();
        costs.extend(
            due.map(|(place, it)| (place, bye, gap(it, last) + (bye - place).min(7) as i32)),
        );
    }
    costs.into_iter().map(|(a, b, cost)| (a, b, 16 * SECOND_MEETING - cost)).collect()
}

/// Keeps to the circle's schedule as far as late entries and withdrawals allow. Whoever has rested
/// is the last to rest again.
fn round_robin(players: &[Player], field: usize, round: usize) -> Vec<(usize, usize, i32)> {
    let circle = field.saturating_sub(1) | 1;
    let is_scheduled = |one: usize, other: usize| match (one.min(other), one.max(other)) {
        (low, high) if high == circle => 2 * low % circle == round % circle,
        (low, high) => (low + high) % circle == round % circle,
    };
    let need =
        |player: &Player| (1 << 16) * player.byes + (LARGEST_FIELD - player.opponents.len()) as i32;
    let unplayed = pairs(players.len()).filter(|&(a, b)| players[a].meetings(&players[b]) == 0);
    let weigh = |(a, b): (usize, usize)| {
        let (one, other) = (&players[a], &players[b]);
        (a, b, need(one) + need(other) + 256 * i32::from(is_scheduled(one.number, other.number)))
    };
    unplayed.map(weigh).collect()
}
