//! Counting the attack race: how near each side is to mating the other, as far as the solver proves.

use narikin_core::{Color, Move, Position};
use narikin_mate::{Goal, Limits, Solver, Verdict};
use serde::{Deserialize, Serialize};

use super::plain;

const TABLE_MEGABYTES: usize = 16;

/// How near a side is to mate, the nearest first. The message `race-NAME` words each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Nearness {
    /// It mates by checks, whoever is to move.
    Mate,
    /// It threatens mate, and there is no defence (必至).
    Brinkmate,
    /// The same, unless one of the defender's checks saves him, which was not settled.
    OnlyChecksLeft,
    /// It would mate if the opponent passed (詰めろ).
    Threat,
    /// It is to move, and can give brinkmate.
    BrinkmateNext,
    /// It would threaten mate after one more free move (二手すき).
    ThreatNext,
    /// Its check must be answered before there is anything to count.
    Check,
    /// Proved to be none of those.
    Far,
    Unsettled,
}

impl Nearness {
    pub fn name(self) -> &'static str {
        match self {
            Nearness::Mate => "mate",
            Nearness::Brinkmate => "brinkmate",
            Nearness::OnlyChecksLeft => "only-checks-left",
            Nearness::Threat => "threat",
            Nearness::BrinkmateNext => "brinkmate-next",
            Nearness::ThreatNext => "threat-next",
            Nearness::Check => "check",
            Nearness::Far => "far",
            Nearness::Unsettled => "unsettled",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attack {
    pub nearness: Nearness,
    /// The attacker's moves and the answers, as if it were to move. Empty if it is giving check.
    #[serde(with = "plain")]
    pub moves: Vec<Move>,
}

impl Attack {
    pub fn bare(nearness: Nearness) -> Attack {
        Attack { nearness, moves: Vec::new() }
    }
}

/// Black's attack and White's. Each of the solver's few questions gets these limits.
pub fn count(position: &Position, limits: &Limits) -> [Attack; 2] {
    let mut solver = Solver::new(TABLE_MEGABYTES);
    Color::ALL.map(|side| attack(&mut solver, position, side, limits))
}

fn attack(solver: &mut Solver, position: &Position, side: Color, limits: &Limits) -> Attack {
    if position.king(!side).is_none() {
        return Attack::bare(Nearness::Far);
    }
    let is_to_move = side == position.turn();
    let Some(own_turn) = (if is_to_move { Some(position.clone()) } else { position.passed() })
    else {
        let mates = solver.defend(position, Goal::Quick, limits).verdict() == Verdict::Mate;
        return Attack::bare(if mates { Nearness::Mate } else { Nearness::Check });
    };
    let mate = solver.solve(&own_turn, Goal::Composer, limits);
    let (nearness, moves) = match mate.verdict() {
        Verdict::Unknown => return Attack::bare(Nearness::Unsettled),
        Verdict::Mate if is_to_move => (Nearness::Mate, mate.moves().to_vec()),
        Verdict::Mate => match solver.brinkmate(position, limits) {
            it if it.verdict() == Verdict::Mate => (Nearness::Brinkmate, mate.moves().to_vec()),
            it if it.verdict() == Verdict::Unknown && it.only_checks_left() => {
                (Nearness::OnlyChecksLeft, mate.moves().to_vec())
            }
            _ => (Nearness::Threat, mate.moves().to_vec()),
        },
        Verdict::NoMate => {
            let threats = solver.threatening_moves(&own_turn, 1, limits);
            if threats.proved().is_empty() {
                let is_settled = threats.unsettled().is_empty();
                return Attack::bare(if is_settled { Nearness::Far } else { Nearness::Unsettled });
            }
            let brinkmates = is_to_move.then(|| solver.brinkmate_moves(position, 1, limits));
            match brinkmates.filter(|found| !found.proved().is_empty()) {
                Some(found) => (Nearness::BrinkmateNext, found.proved().to_vec()),
                None => (Nearness::ThreatNext, threats.proved().to_vec()),
            }
        }
    };
    Attack { nearness, moves }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_side_is_counted_whoever_is_to_move() {
        let cases = [
            ("lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1", "far far"),
            ("4k4/9/4P4/9/9/9/9/9/K8 b G 1", "mate far"),
            ("4k4/9/4P4/9/9/9/9/9/K8 w G 1", "threat far"),
            ("4k4/9/9/4P4/9/9/9/9/K8 w G 1", "threat-next far"),
            ("4k4/9/4P4/9/9/9/4p4/9/4K4 w Gg 1", "threat mate"),
            ("4k4/9/9/9/4R4/9/9/9/K8 w - 1", "check far"),
            ("4k4/4G4/4P4/9/9/9/9/9/K8 w - 1", "mate far"),
            ("8k/6G2/7S1/9/9/9/9/9/9 w S2r2b3g2s4n4l18p 1", "brinkmate far"),
            ("8k/6G2/9/9/9/9/9/9/9 b 2S2r2b3g2s4n4l18p 1", "brinkmate-next far"),
        ];
        for (sfen, expected) in cases {
            let attacks = count(&sfen.parse().unwrap(), &Limits::default().nodes(100_000));
            assert_eq!(attacks.map(|it| it.nearness.name()).join(" "), expected, "{sfen}");
        }
    }
}
