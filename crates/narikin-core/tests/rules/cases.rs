//! Every row of the tables in `tests/data`.

use narikin_core::{Game, PointRule, Position, Rules, Verdict};

pub fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

/// Plays the moves, and gives the status or why the last move was refused.
pub fn status(sfen: &str, moves: &str, rules: Rules) -> String {
    let mut game = Game::from_setup(&sfen.parse().unwrap(), rules).unwrap();
    let mut moves = moves.split_whitespace().map(|usi| usi.parse().unwrap());
    while let Some(mv) = moves.next() {
        let (before, listed) = (game.clone(), game.legal_moves().contains(&mv));
        let played = game.play(mv);
        assert_eq!(played.is_ok(), listed, "{mv}");
        if let Err(refusal) = played {
            assert_eq!((moves.next(), game), (None, before), "{refusal}");
            return format!("illegal:{}", refusal.reason().name());
        }
    }
    game.outcome().map_or("ongoing".to_owned(), |outcome| outcome.to_string())
}

#[test]
fn rule_cases() {
    for row in rows(include_str!("../data/cases.tsv")) {
        assert_eq!(status(row[1], row[2], Rules::default()), row[3], "{}", row[0]);
    }
}

#[test]
fn declarations() {
    for row in rows(include_str!("../data/impasse.tsv")) {
        let declaration = row[1].parse::<Position>().unwrap().declaration();
        let verdicts =
            [PointRule::TwentySeven, PointRule::TwentyFour].map(|rule| {
                match declaration.verdict(rule) {
                    Some(Verdict::Win) => "win",
                    Some(Verdict::Draw) => "draw",
                    None => "no",
                }
            });
        assert_eq!(verdicts, row[2..4], "{}", row[0]);
    }
}

#[test]
fn pasted_sfen() {
    for row in rows(include_str!("../data/sfen.tsv")) {
        let read = row[0].parse::<Position>();
        assert_eq!(read.is_ok(), row[1] == "ok", "{}: {read:?}", row[2]);
        if row[2].ends_with("RB3Prb2p") {
            assert!(read.unwrap().to_string().ends_with(" b RB3Prb2p 24"));
        }
    }
}

#[test]
fn perft() {
    for row in rows(include_str!("../data/perft.tsv")) {
        let nodes = row[1].parse::<Position>().unwrap().perft(row[2].parse().unwrap());
        assert_eq!(nodes.to_string(), row[3], "{} at depth {}", row[0], row[2]);
    }
}
