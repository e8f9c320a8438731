//! What the tables leave out: king capture, the move limit, endings off the board, handicaps.

use narikin_core::*;

use crate::cases::status;

fn king_capture(sfen: &str, moves: &str) -> String {
    status(sfen, moves, RuleSet::KingCapture.into())
}

#[test]
fn a_king_left_under_attack_may_be_taken_or_spared() {
    let pinned = "8k/4l4/9/9/9/9/4G4/9/4K4 b - 1";
    assert_eq!(king_capture(pinned, "5g4g"), "ongoing");
    assert_eq!(king_capture(pinned, "5g4g 5b5i+"), "king-captured:white");
    assert_eq!(king_capture(pinned, "5g4g 1a1b 4g3g 5b5i+"), "king-captured:white");
    assert_eq!(king_capture(pinned, "5g4g 5b5i"), "illegal:must-promote");
    assert_eq!(king_capture("9/9/9/4k4/9/4K4/9/9/9 b - 1", "5f5e 5d5e"), "king-captured:white");
}

#[test]
fn a_captured_king_goes_to_no_hand() {
    let setup = "4k4/9/9/9/4R4/9/9/9/4K4 b - 1".parse().unwrap();
    assert!(Game::from_setup(&setup, Rules::default()).is_err());
    let mut game = Game::from_setup(&setup, RuleSet::KingCapture.into()).unwrap();
    game.play("5e5a".parse().unwrap()).unwrap();
    assert_eq!(game.position(), &"4R4/9/9/9/9/9/9/9/4K4 w - 2".parse().unwrap());
}

#[test]
fn mate_ends_a_king_capture_game_unless_the_other_king_can_be_taken() {
    assert_eq!(king_capture("7nk/9/7G1/9/9/9/9/9/K8 b L 1", "L*1b"), "checkmate:black");
    assert_eq!(king_capture("7nk/9/7G1/9/9/9/9/9/K8 b P 1", "P*1b"), "illegal:pawn-drop-mate");
    assert_eq!(king_capture("l6nk/9/7G1/9/9/9/9/9/K8 b L 1", "L*1b 9a9i+"), "king-captured:white");
    assert_eq!(king_capture("l6nk/9/7G1/9/9/9/9/9/K8 b P 1", "P*1b"), "ongoing");
}

#[test]
fn a_cornered_king_must_walk_into_attack_under_king_capture() {
    assert_eq!(
        king_capture("8k/9/6G1P/9/9/9/9/9/K8 b - 1", "3c3b 1a2a 3b2a"),
        "king-captured:black"
    );
}

#[test]
fn the_move_limit_waits_for_a_run_of_checks_and_yields_to_mate() {
    let limited = |limit, sfen, moves| {
        let mut rules = Rules::default();
        rules.move_limit = Some(limit);
        status(sfen, moves, rules)
    };
    let rook = "8k/9/9/9/7R1/9/9/9/K8 b - 1";
    assert_eq!(limited(2, rook, "2e3e"), "ongoing");
    assert_eq!(limited(2, rook, "2e3e 1a1b"), "move-limit");
    assert_eq!(limited(1, rook, "2e1e 1a2a 1e2e 2a1a"), "ongoing");
    assert_eq!(limited(1, rook, "2e1e 1a2a 1e3e"), "move-limit");
    assert_eq!(limited(1, "7nk/9/7G1/9/9/9/9/9/K8 b L 1", "L*1b"), "checkmate:black");
}

#[test]
fn the_first_ending_stands() {
    let mut game = Game::default();
    assert_eq!(game.time_out(Color::Black).to_string(), "timeout:white");
    assert_eq!(game.resign(Color::White).to_string(), "timeout:white");
    assert_eq!(game.play("7g7f".parse().unwrap()).unwrap_err().reason(), Reason::GameOver);
    assert_eq!(Game::default().resign(Color::White).to_string(), "resignation:black");
}

#[test]
fn declaring() {
    let entered = "+R+B7/3GKG1+P1/2+PS1S+P1+P/9/9/9/9/4k4/9 b R5Pb2g2s4n4l9p 1";
    let mut rules = Rules::default();
    assert_eq!(
        Game::new(entered.parse().unwrap(), rules).declare().to_string(),
        "declaration:black"
    );
    rules.points = PointRule::TwentyFour;
    assert_eq!(Game::new(entered.parse().unwrap(), rules).declare().to_string(), "declaration");
    assert_eq!(Game::default().declare().to_string(), "false-declaration:white");
}

#[test]
fn a_refusal_points_at_its_cause() {
    for (sfen, mv, squares) in [
        ("8k/4l4/9/9/9/9/4G4/9/4K4 b - 1", "5g4g", "{5b}"),
        ("8k/9/9/9/9/9/9/4P4/K8 b P 1", "P*5c", "{5h}"),
        ("startpos", "2h2b", "{2c, 2g}"),
        ("7nk/9/7G1/9/9/9/9/9/K8 b P 1", "P*1b", "{1a}"),
    ] {
        let refusal = sfen.parse::<Position>().unwrap().check(mv.parse().unwrap()).unwrap_err();
        assert_eq!(format!("{:?}", refusal.squares()), squares);
    }
}

#[test]
fn handicaps() {
    for &handicap in Handicap::ALL {
        assert_eq!(Handicap::of(&handicap.position()), Some(handicap));
    }
    let rest = "ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1";
    assert_eq!(Handicap::Lance.position().to_string(), format!("lnsgkgsn1/1r5b1/{rest}"));
    assert_eq!(Handicap::TenPieces.position().to_string(), format!("4k4/9/{rest}"));
    assert_eq!(Handicap::Even.position(), Position::default());
}
