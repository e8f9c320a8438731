//! The fast code against the twin, on seeded random games from ordinary and scattered starts.

use fastrand::Rng;
use narikin_core::*;

use crate::twin;

/// Pieces strewn near a king or anywhere, which gives the pins, mates and missing kings that games lack.
fn scattered(rng: &mut Rng) -> Position {
    let mut position = Position::new(&Setup::empty()).unwrap();
    let (files, ranks) = (rng.u8(4..=9), rng.u8(4..=9));
    let kinds = [PieceKind::King; 2]
        .into_iter()
        .chain((0..rng.usize(4..40)).map(|_| PieceKind::ALL[rng.usize(..14)]));
    for (nth, kind) in kinds.collect::<Vec<_>>().into_iter().enumerate() {
        let mut setup = position.to_setup();
        let color = Color::ALL[nth % 2];
        if rng.u8(..5) == 0 {
            setup.hands[color] =
                setup.hands[color].with_count(if rng.bool() { kind } else { PieceKind::Pawn }, 1);
        } else {
            setup[Square::new(rng.u8(1..=files), rng.u8(1..=ranks)).unwrap()] =
                Some(Piece::new(color, kind));
        }
        position = Position::new(&setup).unwrap_or(position);
    }
    position
}

fn random_positions(seed: u64, games: usize, mut visit: impl FnMut(&Position)) {
    let mut rng = Rng::with_seed(seed);
    for game in 0..games {
        let (mut position, length) = match game % 40 {
            0 => (rng.choice(Handicap::ALL).unwrap().position(), 150),
            _ => (scattered(&mut rng), 6),
        };
        for _ in 0..length {
            visit(&position);
            let Some(&mv) = rng.choice(position.legal_moves().to_vec().iter()) else { break };
            position.play_unchecked(mv);
        }
    }
}

fn sorted(moves: impl IntoIterator<Item = Move>) -> Vec<Move> {
    let mut moves: Vec<_> = moves.into_iter().collect();
    moves.sort_by_key(|mv| mv.to_bits());
    moves
}

#[test]
fn every_generator_agrees_with_the_twin() {
    let mut mates = 0;
    random_positions(1, 600, |position| {
        let setup = position.to_setup();
        let legal = sorted(twin::legal_moves(&setup, false));
        let expect = |class, belongs: &dyn Fn(Move) -> bool| {
            let mut list = MoveList::new();
            position.generate(class, &mut list);
            let wanted = sorted(legal.iter().copied().filter(|&mv| belongs(mv)));
            assert_eq!(sorted(list.to_vec()), wanted, "{class:?} in {position}");
            wanted
        };
        let captures = |mv: Move| setup[mv.to()].is_some();
        expect(MoveClass::All, &|_| true);
        expect(MoveClass::Captures, &captures);
        expect(MoveClass::Quiets, &|mv| !captures(mv));
        expect(MoveClass::QuietBoardMoves, &|mv| !captures(mv) && mv.from().is_some());
        let checks = expect(MoveClass::Checks, &|mv| {
            !twin::checkers(&twin::after(&setup, mv), !setup.turn).is_empty()
        });
        expect(MoveClass::Checks, &|mv| position.gives_check(mv));
        assert_eq!(position.count_legal_moves(), legal.len(), "{position}");

        let is_mate = |mv| twin::legal_moves(&twin::after(&setup, mv), false).is_empty();
        match position.mate_in_one() {
            Some(mate) => {
                assert!(checks.contains(&mate) && is_mate(mate), "{mate} in {position}");
                mates += 1;
            }
            None => assert!(!checks.into_iter().any(is_mate), "missed a mate in {position}"),
        }
    });
    assert!(mates > 100, "only {mates} mates were tried");
}

#[test]
fn mate_in_one_agrees_with_playing_every_move() {
    random_positions(2, 8000, |position| {
        let mates =
            position.legal_moves().iter().any(|&mv| position.after_unchecked(mv).is_checkmate());
        assert_eq!(position.mate_in_one().is_some(), mates, "{position}");
    });
}

#[test]
fn a_played_position_equals_one_built_afresh() {
    random_positions(3, 400, |position| {
        let setup = position.to_setup();
        assert_eq!(&position.to_string().parse::<Position>().unwrap(), position);
        assert_eq!(Vec::from_iter(position.checkers()), twin::checkers(&setup, setup.turn));
        for &mv in &position.legal_moves() {
            let next = position.after_unchecked(mv);
            assert_eq!(position.after(mv).as_ref(), Ok(&next));
            assert_eq!(
                next,
                Position::new(&twin::after(&setup, mv)).unwrap(),
                "{mv} in {position}"
            );
            assert_ne!(next.key(), position.key());
        }
        for (from, piece) in setup.pieces() {
            let wanted: SquareSet = twin::attacks(&setup, piece, from).into_iter().collect();
            assert_eq!(attacks(piece, from, position.occupied()), wanted);
            let hits = |&to: &Square| {
                position.attackers(piece.color(), to, position.occupied()).contains(from)
            };
            assert_eq!(Square::all().filter(hits).collect::<SquareSet>(), wanted);
        }
    });
}

#[test]
fn of_all_moves_just_the_generated_ones_are_accepted() {
    let every: Vec<_> = (0..=u16::MAX).filter_map(Move::from_bits).collect();
    assert_eq!(every.len(), 81 * 81 * 2 + 7 * 81);
    assert!(every.iter().all(|&mv| mv.to_string().parse() == Ok(mv)));
    random_positions(4, 300, |position| {
        let accepted = every.iter().copied().filter(|&mv| position.is_legal(mv));
        assert_eq!(sorted(accepted), sorted(position.legal_moves().to_vec()), "{position}");
    });
}

#[test]
fn promotion_is_blamed_only_where_the_other_choice_is_legal() {
    let mut blamed = 0;
    random_positions(7, 200, |position| {
        let moves = position
            .occupied()
            .into_iter()
            .flat_map(|from| Square::all().map(move |to| (from, to)));
        for ((from, to), promote) in moves.flat_map(|squares| [(squares, false), (squares, true)]) {
            for rules in RuleSet::ALL {
                let check = |promote| rules.check(position, Move::board(from, to, promote));
                if let Err(Reason::MustPromote | Reason::CannotPromote | Reason::OutsideZone) =
                    check(promote).map_err(|refusal| refusal.reason())
                {
                    assert_eq!(check(!promote), Ok(()), "{position}");
                    blamed += 1;
                }
            }
        }
    });
    assert!(blamed > 1000);
}

#[test]
fn king_capture_games_agree_with_the_twin() {
    let mut rng = Rng::with_seed(5);
    let mut captured = 0;
    for _ in 0..150 {
        let mut game = Game::new(scattered(&mut rng), RuleSet::KingCapture.into());
        while game.outcome().is_none() && game.moves().len() < 30 {
            let setup = game.position().to_setup();
            let moves = sorted(twin::legal_moves(&setup, true));
            assert_eq!(sorted(game.legal_moves().to_vec()), moves, "{setup}");
            let mv = rng.choice(moves).unwrap();
            game.play(mv).unwrap();
            assert_eq!(game.position().to_setup(), twin::after(&setup, mv));
            let exposed = !twin::checkers(&twin::after(&setup, mv), setup.turn).is_empty();
            assert_eq!(game.position().exposed_king().is_some(), exposed, "{mv} in {setup}");
        }
        let written = (game.positions()[0].to_setup(), game.moves().to_vec());
        assert_eq!(Setup::parse_usi(&game.to_usi()), Ok(written));
        captured += usize::from(game.outcome().map(Outcome::ending) == Some(Ending::KingCaptured));
    }
    assert!(captured > 10);
}

#[test]
fn damaged_sfen_is_refused_or_read_soundly() {
    let mut rng = Rng::with_seed(6);
    let alphabet: Vec<char> = "0123456789/+-* _PLNSGBRKplnsgbrkw歩é".chars().collect();
    random_positions(6, 2000, |position| {
        let mut text: Vec<char> = position.to_string().chars().collect();
        let at = rng.usize(..text.len());
        text.splice(at..at + rng.usize(..2), rng.choice(&alphabet).copied());
        if let Ok(read) = String::from_iter(text).parse::<Position>() {
            assert_eq!(read.to_string().parse(), Ok(read));
        }
    });
}

#[test]
fn composed_positions_generate_exactly_the_moves_that_they_allow() {
    let mut rng = fastrand::Rng::with_seed(3);
    let setup = "PL1N3pk/7p1/P6p1/P8/9/9/9/2K4p1/p1pn3pl b 2RB3Pg2s2p 1".parse().unwrap();
    for _ in 0..10 {
        let mut position = Position::composed(&setup).unwrap();
        for _ in 0..40 {
            let moves = position.legal_moves();
            let allowed =
                (0..1 << 15).filter_map(Move::from_bits).filter(|&mv| position.is_legal(mv));
            assert_eq!(allowed.count(), moves.len(), "{position}");
            assert!(moves.iter().all(|&mv| position.is_legal(mv)), "{position}");
            let Some(&mv) = rng.choice(&moves[..]) else { break };
            position.play_unchecked(mv);
        }
    }
}

#[test]
fn a_setup_lists_the_pieces_that_its_squares_hold() {
    let mut rng = Rng::with_seed(21);
    for crowding in 0..=100 {
        let mut setup = Setup::empty();
        for square in Square::all() {
            let piece = Piece::new(Color::ALL[rng.usize(..2)], PieceKind::ALL[rng.usize(..14)]);
            setup[square] = (rng.u8(..100) < crowding).then_some(piece);
        }
        let held = Square::all().filter_map(|square| Some((square, setup[square]?)));
        assert!(setup.pieces().eq(held), "{setup}");
    }
}
