//! The order of a tournament's entrants.

use std::cmp::Reverse;

use super::Pairing;

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// From 1. Those whom no tie-break parts share one.
    pub place: usize,
    pub entrant: usize,
    pub points: f64,
    /// Solkoff: the points of all their opponents.
    pub sos: f64,
    /// Sonneborn-Berger: the points of those whom they beat, and half of those with whom they drew.
    pub sb: f64,
}

/// By points, then SOS, then SB, then the games among those still tied.
pub fn standings(field: usize, pairings: &[Pairing]) -> Vec<Standing> {
    let decided = Vec::from_iter(pairings.iter().filter(|it| it.result.is_some()));
    let own = Vec::from_iter((0..field).map(|entrant| {
        let own = decided.iter().filter(|it| it.side_of(entrant).is_some());
        Vec::from_iter(own.map(|it| (it.opponent_of(entrant), it.half_points(entrant))))
    }));
    let half_points = Vec::from_iter(own.iter().map(|own| own.iter().map(|it| it.1).sum::<i32>()));
    let games =
        |entrant: usize| own[entrant].iter().filter_map(|&(other, won)| Some((other?, won)));
    let figures = Vec::from_iter((0..field).map(|entrant| {
        let sos = games(entrant).map(|(other, _)| half_points[other]).sum::<i32>();
        let sb = games(entrant).map(|(other, won)| won * half_points[other]).sum::<i32>();
        (half_points[entrant], sos, sb)
    }));
    let keys = Vec::from_iter((0..field).map(|entrant| {
        let tied = games(entrant).filter(|&(other, _)| figures[other] == figures[entrant]);
        Reverse((figures[entrant], tied.map(|(_, won)| won).sum::<i32>()))
    }));
    let mut standings =
        Vec::from_iter(figures.iter().enumerate().map(|(entrant, figures)| Standing {
            place: 1 + keys.iter().filter(|&key| *key < keys[entrant]).count(),
            entrant,
            points: f64::from(figures.0) / 2.0,
            sos: f64::from(figures.1) / 2.0,
            sb: f64::from(figures.2) / 4.0,
        }));
    standings.sort_by_key(|standing| standing.place);
    standings
}
