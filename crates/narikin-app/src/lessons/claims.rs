//! The little language of `claims.txt`, in which a test is told what a sentence says of its board.

use std::collections::BTreeMap;

use narikin_core::{Color, Move, Piece, Position, Square, attacks};

use super::goal::Words;
use super::material::{settled_wealth, wealth};
use super::race;

/// By the key of their message.
pub fn claims() -> BTreeMap<String, Vec<String>> {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/lessons/claims.txt");
    let text = std::fs::read_to_string(path).unwrap();
    let claims = text.lines().filter(|line| !line.starts_with('#')).filter_map(|line| {
        let mut words = line.split_whitespace();
        Some((format!("step-{}", words.next()?), words.map(str::to_owned).collect()))
    });
    claims.collect()
}

/// A board that a sentence is read beside.
#[derive(Clone, Copy)]
pub struct Board<'a> {
    /// Where the step began.
    pub start: &'a Position,
    pub position: &'a Position,
    /// The move that is spoken of, and the position before it.
    pub last: Option<(&'a Position, Move)>,
}

impl Board<'_> {
    pub fn bears_out(self, claim: &str) -> bool {
        if let Some((first, rest)) = claim.split_once(':') {
            return self.bears_out_after(first, rest);
        }
        if let Some(denied) = claim.strip_prefix('!') {
            return !self.bears_out(denied);
        }
        if let Some(pawns) = claim.strip_prefix("wins") {
            return settled_wealth(self.position) - wealth(self.start) >= pawns.parse().unwrap();
        }
        match claim {
            "mates" => race::mate(self.position).is_some(),
            "threat" => race::is_threatened(self.position),
            "brinkmate" => race::is_brinkmate(self.position),
            _ => {
                let any = Words(claim.split('|').map(|it| it.parse().unwrap()).collect());
                facts(self.position, self.last).iter().any(|fact| any.fit(fact))
            }
        }
    }

    /// After a pass, or after every legal move that fits a pattern, of which there must be one.
    fn bears_out_after(self, moves: &str, claim: &str) -> bool {
        let holds = |position, last| Board { position: &position, last, ..self }.bears_out(claim);
        if moves == "pass" {
            return self.position.passed().is_some_and(|passed| holds(passed, None));
        }
        let shape = Words(vec![moves.parse().unwrap()]);
        let mut moves = self.position.legal_moves().to_vec();
        moves.retain(|mv| shape.fit(mv));
        let after = |&mv| holds(self.position.after_unchecked(mv), Some((self.position, mv)));
        !moves.is_empty() && moves.iter().all(after)
    }
}

/// Everything that a claim can say of a board, and of the learner's move from the one before.
fn facts(position: &Position, last: Option<(&Position, Move)>) -> Vec<String> {
    let (mut facts, occupied) = (Vec::new(), position.occupied());
    for square in Square::all() {
        let [black, white] = Color::ALL.map(|it| position.attackers(it, square, occupied).len());
        facts.extend([format!("{black}>{square}"), format!("{square}<{white}")]);
        if let Some(piece) = position.piece_at(square) {
            facts.push(format!("{piece}{square}"));
            let reach = attacks(piece, square, occupied);
            facts.extend(reach.into_iter().map(|target| format!("{piece}>{target}")));
        }
    }
    for color in Color::ALL {
        let held = position.hand(color).iter().filter(|&(_, count)| count > 0);
        facts.extend(held.map(|(kind, _)| format!("{}*", Piece::new(color, kind))));
    }
    facts.extend(position.in_check().then(|| "check".to_owned()));
    facts.extend(position.is_checkmate().then(|| "mate".to_owned()));
    facts.extend(position.legal_moves().iter().map(|mv| format!("~{mv}")));
    if let Some((before, mv)) = last {
        facts.push(mv.to_string());
        facts.extend(before.piece_at(mv.to()).map(|taken| format!("x{taken}")));
    }
    facts
}

#[test]
fn a_false_claim_is_caught() {
    let start = &"4k4/9/9/4P4/9/9/9/9/2K6 b G 1".parse().unwrap();
    let board = Board { start, position: start, last: None };
    for claim in ["P5d", "!mates", "~G*5b", "5d5c:threat", "5d5c:pass:G*5b:mate", "G*5b:5a5b:xG"] {
        assert!(board.bears_out(claim), "{claim}");
    }
    for claim in ["P5c", "mates", "5d5b:!check", "5d5c:brinkmate", "G*5?:check", "G*5b:wins0"] {
        assert!(!board.bears_out(claim), "{claim}");
    }
}
