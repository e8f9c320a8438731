use narikin_core::{Color, Position};
use narikin_engine::Engine;
use narikin_mate::{Limits, Solver, Verdict};

use super::clear::{PROOF, clear};
use super::*;
use crate::puzzles::Theme;

fn position(sfen: &str) -> Position {
    sfen.parse().unwrap()
}

#[test]
fn the_miner_strips_a_position_to_what_its_mate_needs() {
    // White to move, with a king of its own, spare pieces in hand and both armies' pawns about.
    let game = "4k3l/9/pp5pp/9/9/9/PP2p2PP/9/L3K4 w gs2p 1".parse::<Position>().unwrap();
    let mut miner = MateMiner::new(1);
    let [problem] = &miner.mine(std::slice::from_ref(&game))[..] else { panic!() };
    let setup = problem.position.to_setup();
    assert!(setup.pieces().count() <= 3 && problem.position.king(Color::Black).is_none());
    let report = Solver::new(16).report(&problem.position, &Limits::default().nodes(1_000_000));
    assert_eq!(report.answer().verdict(), Verdict::Mate);
    assert!(report.idle_pieces().is_empty() && report.answer().leftover().is_empty());
    assert!(MateMiner::new(1).mine(&[Position::default()]).is_empty());
}

#[test]
fn a_fork_is_clearly_best_and_no_first_move_of_a_game_is() {
    let fork = position("lnsg1gsnl/3r1k1b1/pppp1pppp/9/4P4/9/PPPP1PPP1/1B5R1/LNSGKGS1L b N2p 1");
    let mut engine = Engine::default();
    assert!(clear(&mut engine, &Position::default(), PROOF).is_none());
    assert!(!material::has_double_attack(&Position::default()));

    assert!(material::has_double_attack(&fork) && !material::has_prey(&fork));
    let problem = material::problem(&fork, &clear(&mut engine, &fork, PROOF).unwrap()).unwrap();
    assert_eq!(
        (problem.solution[0].to_string().as_str(), problem.themes[1]),
        ("N*5d", Theme::Fork)
    );
}

#[test]
fn a_brinkmate_is_stripped_and_proved() {
    let game = position("5B3/6r1k/9/7L1/9/9/PP7/9/K8 b - 1");
    let mut solver = Solver::new(16);
    let problem = brinkmate::problem(&mut solver, &game).unwrap();
    let after = problem.position.after_unchecked(problem.solution[0]);
    assert!(problem.position.occupied().len() <= 4 && after.king(Color::Black).is_none());
    assert_eq!(
        solver.brinkmate(&after, &Limits::default().nodes(1_000_000)).verdict(),
        Verdict::Mate
    );
}
