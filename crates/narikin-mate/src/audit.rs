//! Checks verdicts against the rules alone, however long the mate.
//!
//! The solver only suggests moves, and hands that make the claim harder: fewer pieces for an
//! attacker who mates, more for one who does not. A wrong suggestion can fail an audit but never
//! pass one, so nothing here rests on the table's hashing, its hands or its handling of repetition.

#[path = "../tests/solver/random.rs"]
mod random;

use std::collections::{HashMap, HashSet};

use narikin_core::{Color, Move, PieceKind, Position};

use crate::limits::{Limits, Meter};
use crate::node::{UNBOUNDED, Value};
use crate::packed_hand::PackedHand;
use crate::search::Search;

fn played(position: &Position, mv: Move) -> Position {
    let mut next = position.clone();
    next.play(mv).unwrap();
    next
}

/// Moves pieces between the hands, towards the hand of `value`, but never to favour its claim.
fn hardened(position: &Position, attacker: Color, value: Value) -> Position {
    let mut setup = position.to_setup();
    for kind in PieceKind::IN_HAND {
        let held = position.hand(attacker).count(kind);
        let both = held + position.hand(!attacker).count(kind);
        let fits = |&count: &u8| {
            value.hand.covers(PackedHand::of(narikin_core::Hand::EMPTY.with_count(kind, count)))
        };
        let suggested = (0..=both).rfind(fits).unwrap();
        let count = if value.is_proof() { suggested.min(held) } else { suggested.max(held) };
        setup.hands[attacker] = setup.hands[attacker].with_count(kind, count);
        setup.hands[!attacker] = setup.hands[!attacker].with_count(kind, both - count);
    }
    Position::new(&setup).unwrap()
}

/// Every defence, futile or not, must lead to checkmate, and no line may return to a position.
fn audit_mate(search: &mut Search, root: &Position) -> usize {
    // By the position just after a check, whether all below it is done.
    let mut done = HashMap::new();
    let mut stack = vec![(None, vec![root.clone()])];
    while let Some((checked, pending)) = stack.last_mut() {
        let Some(position) = pending.pop() else {
            done.extend(checked.map(|key| (key, true)));
            stack.pop();
            continue;
        };
        let (_, check) = search.best_attack(&position, UNBOUNDED).unwrap();
        let mut next = played(&position, check);
        assert!(next.in_check(), "{check} from {position}");
        let node = search.node(&next);
        if let Some(length) = search.table.shortest(node) {
            next = hardened(&next, root.turn(), search.table.probe(node, length).value);
        }
        if let Some(&finished) = done.get(&next.key()) {
            assert!(finished, "the proof of {root} goes round through {next}");
        } else {
            done.insert(next.key(), false);
            let defences = next.legal_moves().iter().map(|&mv| played(&next, mv)).collect();
            stack.push((Some(next.key()), defences));
        }
    }
    done.len()
}

/// Finds a set of positions in which every check has an answer that stays within the set.
fn audit_escape(search: &mut Search, root: &Position) -> usize {
    let mut safe = HashSet::from([root.key()]);
    let mut pending = vec![root.clone()];
    while let Some(position) = pending.pop() {
        for &mv in position.legal_moves().iter().filter(|&&mv| position.gives_check(mv)) {
            let checked = played(&position, mv);
            let (value, escape) = search.settle(&checked, None, UNBOUNDED).unwrap();
            assert!(!value.is_proof(), "{mv} mates from {position}, reached from {root}");
            let mut next = played(&checked, escape.unwrap());
            let value = search.table.probe(search.node(&next), UNBOUNDED).value;
            if value.dn == 0 {
                next = hardened(&next, root.turn(), value);
            }
            if safe.insert(next.key()) {
                pending.push(next);
            }
        }
    }
    safe.len()
}

/// Audits what so many nodes can settle, and counts the mates and the escapes.
fn audit(positions: impl Iterator<Item = Position>, nodes: u64) -> (usize, usize) {
    let mut search = Search::new(4000 << 20);
    let (mut mates, mut escapes) = (0, 0);
    for root in positions {
        search.reset(root.turn());
        search.meter = Meter::new(&Limits::default().nodes(nodes), None);
        let Ok((value, _)) = search.settle(&root, None, UNBOUNDED) else { continue };
        search.meter = Meter::new(&Limits::default(), None);
        let size = if value.is_proof() {
            mates += 1;
            audit_mate(&mut search, &root)
        } else {
            escapes += 1;
            audit_escape(&mut search, &root)
        };
        println!("{root}: mate is {}, by {size} positions", value.is_proof());
    }
    (mates, escapes)
}

pub fn positions(table: &str) -> impl Iterator<Item = Position> {
    table.lines().skip(1).map(|line| line.split('\t').nth(1).unwrap().parse().unwrap())
}

#[test]
fn verdicts_on_random_positions_hold_against_the_rules() {
    let (mates, escapes) = audit(random::cases(1000).map(random::random_problem), 3000);
    assert!(mates > 100 && escapes > 100, "{mates} {escapes}");
}

#[test]
fn verdicts_on_positions_from_games_hold_against_the_rules() {
    let (mates, escapes) = audit(positions(include_str!("../tests/data/games.tsv")), 20_000);
    assert!(mates >= 10 && escapes >= 30, "{mates} {escapes}");
}

/// With NARIKIN_CASES=1000 this reaches Microcosmos.
#[test]
#[ignore = "needs NARIKIN_SHARED"]
fn verdicts_on_the_classics_hold_against_the_rules() {
    let folder = std::env::var("NARIKIN_SHARED").expect("NARIKIN_SHARED is set");
    let table = std::fs::read_to_string(format!("{folder}/tsume/classics.tsv")).unwrap();
    let (mates, _) = audit(positions(&table), random::cases(20_000).end);
    assert!(mates >= 50, "{mates}");
}
