//! Threats of mate and brinkmate, against brute force and in known positions.

use narikin_core::{Game, Move, Piece, PieceKind, Position, RuleSet, Square};
use narikin_mate::{Goal, Solver, Verdict};

use crate::random::{cases, random_problem};
use crate::{nodes, position, problem, twin, usi};

/// How deep the twin looks for a mate. The solver sees deeper, so a claim of its that the twin
/// cannot confirm is put to `solve`, which has its own tests.
const REACH: i32 = 3;

/// Every other problem gives the attacker a king, which the defender may check.
fn random_race(seed: u64) -> Position {
    let bare = random_problem(seed << 8);
    let mut setup = bare.to_setup();
    let corner = Square::new(9, 9).unwrap().seen_by(setup.turn);
    setup[corner] = seed.is_multiple_of(2).then_some(Piece::new(setup.turn, PieceKind::King));
    Position::new(&setup).unwrap_or(bare)
}

fn quiet_moves(position: &Position) -> Vec<(Move, Position)> {
    let after = |&mv: &Move| (mv, position.after_unchecked(mv));
    position.legal_moves().iter().map(after).filter(|(_, next)| !next.in_check()).collect()
}

fn mates(position: &Position) -> bool {
    twin::mates(position, REACH, false)
        || Solver::new(4).solve(position, Goal::Quick, &nodes(500_000)).verdict() == Verdict::Mate
}

#[test]
fn threatening_moves_agree_with_brute_force() {
    let mut solver = Solver::new(4);
    let mut counts = [0; 2];
    for start in cases(40).map(random_race) {
        let found = solver.threatening_moves(&start, usize::MAX, &nodes(20_000));
        for (mv, next) in quiet_moves(&start) {
            let (passed, proved) = (next.passed().unwrap(), found.proved().contains(&mv));
            if proved {
                assert!(mates(&passed), "{mv} in {start}");
            } else if !found.unsettled().contains(&mv) {
                assert!(!twin::mates(&passed, REACH, false), "{mv} in {start}");
                let threat = solver.threat(&next, Goal::Quick, &nodes(1000));
                assert_ne!(threat.verdict(), Verdict::Mate, "{mv} in {start}");
            }
            counts[usize::from(proved)] += 1;
        }
    }
    assert!(counts.iter().all(|&count| count > 200), "{counts:?}");
}

#[test]
fn brinkmate_agrees_with_brute_force() {
    let mut solver = Solver::new(4);
    let (mut confirmed, mut with_checks, mut defended) = (0, 0, 0);
    let starts = cases(120).map(random_race).filter(|start| !twin::mates(start, REACH, false));
    for start in starts {
        let found = solver.brinkmate_moves(&start, usize::MAX, &nodes(20_000));
        for (mv, next) in quiet_moves(&start) {
            let slow = twin::is_brinkmate(&next, 2, &|it| twin::mates(it, REACH, false));
            if found.unsettled().contains(&mv) {
                continue;
            }
            let proved = found.proved().contains(&mv);
            let answer = solver.brinkmate(&next, &nodes(20_000));
            let opposite = if proved { Verdict::NoMate } else { Verdict::Mate };
            assert_ne!(answer.verdict(), opposite, "{next}");
            if proved {
                let replies = quiet_moves(&next);
                assert_ne!(twin::is_brinkmate(&next, 2, &mates), Some(false), "{next}");
                confirmed += usize::from(slow == Some(true));
                with_checks +=
                    usize::from(slow == Some(true) && replies.len() < next.count_legal_moves());
            } else {
                assert_ne!(slow, Some(true), "{next}");
            }
            if let Some(defence) = answer.defence() {
                assert!(!twin::mates(&next.after(defence).unwrap(), REACH, false), "{next}");
                defended += 1;
            }
        }
    }
    assert!(
        confirmed > 10 && with_checks > 1 && defended > 100,
        "{confirmed} {with_checks} {defended}"
    );
}

#[test]
fn either_silver_drop_shuts_the_king_in() {
    let start = problem("8k/6G2/9/9/9/9/9/9/9", "2S");
    let found = Solver::new(4).brinkmate_moves(&start, usize::MAX, &nodes(200_000));
    assert_eq!((usi(found.proved()).as_str(), found.unsettled()), ("S*1c S*2c", &[][..]));
}

#[test]
fn checks_only_delay_brinkmate_unless_they_mate() {
    let mut solver = Solver::new(4);
    let mut ask = |sfen| {
        let answer = solver.brinkmate(&position(sfen), &nodes(200_000));
        assert!(answer.only_checks_left(), "{sfen}");
        (answer.verdict(), usi(answer.defence().as_slice()))
    };
    // White can check with the pawn, which is taken.
    assert_eq!(ask("8k/6G2/7G1/9/9/9/9/9/K8 w Gp 1"), (Verdict::Mate, String::new()));
    // Here his checks mate first.
    assert_eq!(ask("8k/6G2/7G1/9/9/9/1+p7/2+p6/K8 w G 1").0, Verdict::NoMate);
}

#[test]
fn what_is_not_proved_is_unknown() {
    let (mut solver, start) = (Solver::new(1), problem("8k/6G2/9/9/9/9/9/9/9", "2S"));
    let found = solver.brinkmate_moves(&start, 1, &nodes(0));
    assert_eq!((found.proved().len(), found.unsettled().len()), (0, quiet_moves(&start).len()));
    let next = start.after("S*2c".parse().unwrap()).unwrap();
    let answer = solver.brinkmate(&next, &nodes(10));
    assert_eq!((answer.verdict(), answer.only_checks_left()), (Verdict::Unknown, false));

    let exposed = "4k4/9/9/9/4R4/9/9/9/4K4 b G 1".parse().unwrap();
    let game = Game::from_setup(&exposed, RuleSet::KingCapture.into()).unwrap();
    let (exposed, limits) = (game.position(), &nodes(1000));
    assert_eq!(solver.report(exposed, limits).answer().verdict(), Verdict::Unknown);
    assert_eq!(solver.threat(exposed, Goal::Quick, limits).verdict(), Verdict::Unknown);
    assert_eq!(solver.brinkmate(exposed, limits).verdict(), Verdict::Unknown);
    assert_eq!(solver.threatening_moves(exposed, 1, limits).proved(), []);
}
