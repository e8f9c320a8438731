//! The engine as a caller sees it.

use narikin_core::{Color, Game, Move, PointRule, RuleSet, Rules, Setup};
use narikin_engine::{Control, Decision, Engine, Level, Limits, Network, Opening, Report, Score};

fn game(usi: &str, rules: Rules) -> Game {
    let (start, moves) = Setup::parse_usi(usi).unwrap();
    let mut game = Game::from_setup(&start, rules).unwrap();
    moves.into_iter().for_each(|mv| game.play(mv).unwrap());
    game
}

fn nodes(nodes: u64) -> Limits {
    let mut limits = Limits::default();
    limits.nodes = Some(nodes);
    limits
}

fn think(engine: &mut Engine, game: &Game, limits: &Limits) -> (Decision, Option<Report>) {
    let mut last = None;
    let decision = engine.search(game, limits, &Control::default(), |report| {
        for line in &report.lines {
            let mut position = game.position().clone();
            line.moves.iter().for_each(|&mv| position.play(mv).unwrap());
        }
        last = Some(report.clone());
    });
    (decision, last)
}

fn best(usi: &str, rules: Rules) -> (String, Score) {
    let (decision, report) = think(&mut Engine::default(), &game(usi, rules), &nodes(100_000));
    (decision.best().unwrap().to_string(), report.unwrap().lines[0].score)
}

fn mv(usi: &str) -> Move {
    usi.parse().unwrap()
}

const MIDDLEGAME: &str = "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1";

#[test]
fn it_sees_mates_for_and_against_even_with_no_king_of_its_own() {
    let problem = "3sks3/9/4S4/9/9/8B/9/9/9 b S2rb4g4n4l18p 1";
    assert_eq!(best(problem, Rules::default()), ("1f5b+".to_owned(), Score::Mate(3)));
    assert_eq!(best(&format!("{problem} moves 1f5b+"), Rules::default()).1, Score::Mate(-2));
}

#[test]
fn it_takes_a_free_bishop() {
    assert!(best("startpos moves 7g7f 3c3d 8h2b+", Rules::default()).0.ends_with("2b"));
}

#[test]
fn when_lost_it_takes_a_repetition_but_not_by_perpetual_check() {
    let quiet = "k8/9/9/9/9/9/9/9/8K b 2r2b 1 moves 1i2i 9a8a 2i1i 8a9a";
    assert_eq!(best(quiet, Rules::default()), ("1i2i".to_owned(), Score::Centipawns(0)));

    let checks = game(
        "8k/9/9/9/7R1/9/9/9/K8 b - 1 moves 2e1e 1a2a 1e2e 2a1a 2e1e 1a2a 1e2e 2a1a 2e1e 1a2a 1e2e",
        Rules::default(),
    );
    let (decision, _) = think(&mut Engine::default(), &checks, &nodes(20_000));
    assert_eq!(decision.best(), Some(mv("2a1a")), "the fourth occurrence wins for White");
    let mut limits = nodes(20_000);
    limits.only = vec![mv("2e1e")];
    let again = game("8k/9/9/9/7R1/9/9/9/K8 b - 1 moves 2e1e 1a2a 1e2e 2a1a", Rules::default());
    let score = think(&mut Engine::default(), &again, &limits).1.unwrap().lines[0].score;
    assert!(matches!(score, Score::Centipawns(..-20_000)), "{score:?}");
}

#[test]
fn it_declares_only_what_wins() {
    let entered = "+R+B7/3GKG1+P1/2+PS1S+P1+P/9/9/9/9/4k4/9 b R5Pb2g2s4n4l9p 1";
    let mut rules = Rules::default();
    assert_eq!(
        think(&mut Engine::default(), &game(entered, rules), &nodes(100)).0,
        Decision::Declare
    );
    rules.points = PointRule::TwentyFour;
    assert!(think(&mut Engine::default(), &game(entered, rules), &nodes(100)).0.best().is_some());
}

#[test]
fn with_the_points_in_hand_it_enters_fills_the_camp_and_declares() {
    let racing = "9/1+R7/9/2K6/9/9/5+p+p+p1/5g1gk/6ss+r b 2B2G2S2N2L11P2n2l4p 1";
    let (mut game, mut engine) = (game(racing, Rules::default()), Engine::default());
    while let Some(best) = think(&mut engine, &game, &nodes(2000)).0.best() {
        game.play(best).unwrap();
        assert!(game.outcome().is_none() && game.moves().len() < 150, "{}", game.position());
    }
    assert_eq!(game.declare().winner(), Some(Color::Black));
}

#[test]
fn every_level_takes_a_king_and_moves_when_cornered() {
    let exposed = game("8k/4l4/9/9/9/9/4G4/9/4K4 b - 1 moves 5g4g", RuleSet::KingCapture.into());
    let cornered = game("8k/9/6G1P/9/9/9/9/9/K8 b - 1 moves 3c3b", RuleSet::KingCapture.into());
    let mut engine = Engine::default();
    for level in [Level::new(1), Some(Level::MAX), None] {
        let mut limits = nodes(1000);
        limits.level = level;
        let mut take = |game| engine.search(game, &limits, &Control::default(), |_| {}).best();
        assert_eq!(take(&exposed), Some(mv("5b5i+")));
        assert!(cornered.legal_moves().contains(&take(&cornered).unwrap()));
    }
}

#[test]
fn several_lines_are_distinct_and_in_order_wherever_the_search_stops() {
    let centipawns =
        |score| if let Score::Centipawns(score) = score { score } else { panic!("{score:?}") };
    let mut engine = Engine::default();
    for limit in (200..12_000).step_by(400).chain([60_000]) {
        let mut limits = nodes(limit);
        limits.lines = 4;
        engine.clear();
        let report = think(&mut engine, &Game::default(), &limits).1.unwrap();
        let first_moves = std::collections::HashSet::<_>::from_iter(
            report.lines.iter().map(|line| line.moves[0]),
        );
        assert_eq!(first_moves.len(), 4);
        assert!(report.lines.is_sorted_by_key(|line| -centipawns(line.score)), "{report:?}");
    }
}

#[test]
fn a_search_is_the_same_on_each_path_and_after_clearing() {
    let middlegame = game(MIDDLEGAME, Rules::default());
    let run = |engine: &mut Engine| {
        let report = think(engine, &middlegame, &nodes(30_000)).1.unwrap();
        (report.nodes, report.depth, report.lines)
    };
    let mut engine = Engine::default();
    let first = run(&mut engine);
    engine.clear();
    assert_eq!(run(&mut engine), first);
    assert_eq!(run(&mut Engine::baseline()), first);
    assert!(first.0 <= 30_000);
}

#[test]
fn a_search_stopped_before_it_begins_still_moves() {
    let (mut engine, control) = (Engine::default(), Control::default());
    engine.set_threads(3);
    control.stop();
    let middlegame = game(MIDDLEGAME, Rules::default());
    let decision = engine.search(&middlegame, &Limits::default(), &control, |_| {});
    assert!(middlegame.legal_moves().contains(&decision.best().unwrap()));
}

#[test]
fn a_condition_stops_a_search_from_its_own_thread() {
    let (caller, mut calls) = (std::thread::current().id(), 0);
    let control = Control::stopping_when(move || {
        assert_eq!(std::thread::current().id(), caller);
        calls += 1;
        calls == 20
    });
    let mut searched = 0;
    let decision =
        Engine::default().search(&Game::default(), &nodes(1_000_000), &control, |report| {
            searched = report.nodes
        });
    assert!(decision.best().is_some() && control.is_stopped());
    assert!((1000..20_000).contains(&searched), "{searched}");
}

#[test]
fn with_no_legal_move_it_resigns_even_out_of_check() {
    let stalemate = game("8k/6G2/7G1/9/9/9/9/9/K8 w - 1", Rules::default());
    assert_eq!(think(&mut Engine::default(), &stalemate, &nodes(100)).0, Decision::Resign);
}

#[test]
fn a_network_file_is_read_whole_or_refused() {
    let file = std::fs::read("src/network/weights.bin").unwrap();
    let mut engine = Engine::with_network(Network::read(&file[..]).unwrap());
    let lines =
        |engine: &mut Engine| think(engine, &Game::default(), &nodes(2000)).1.unwrap().lines;
    assert_eq!(lines(&mut engine), lines(&mut Engine::default()));

    let endless = std::io::Read::chain(&file[..], std::io::repeat(0));
    for refused in [Network::read(&file[..file.len() - 2]), Network::read(endless)] {
        assert_eq!(refused.err().unwrap().kind(), std::io::ErrorKind::InvalidData);
    }
}

#[test]
fn a_middling_level_beats_the_lowest_and_plays_on_to_mate() {
    let mut engine = Engine::default();
    for seed in 0..4 {
        let (mut game, stronger) = (Game::default(), Color::ALL[seed as usize % 2]);
        while game.outcome().is_none() {
            let mut limits = Limits::default();
            (limits.level, limits.seed) =
                (Level::new(if game.position().turn() == stronger { 10 } else { 1 }), seed);
            game.play(think(&mut engine, &game, &limits).0.best().unwrap()).unwrap();
        }
        assert_eq!(game.outcome().unwrap().to_string(), format!("checkmate:{}", stronger.name()));
    }
}

/// The file of one side's rook, as it sees it, after 16 moves in which it has these limits.
fn rook_file(engine: &mut Engine, side: Color, limits: &Limits) -> u8 {
    let (mut game, mut other) = (Game::default(), Limits::default());
    (other.level, other.seed) = (Level::new(8), limits.seed);
    while game.moves().len() < 16 {
        let limits = if game.position().turn() == side { limits } else { &other };
        game.play(think(engine, &game, limits).0.best().unwrap()).unwrap();
    }
    game.position()
        .pieces(side, narikin_core::PieceKind::Rook)
        .first()
        .map_or(0, |rook| rook.seen_by(side).file())
}

#[test]
fn openings_vary_between_static_and_ranging_rook() {
    let mut engine = Engine::default();
    let files = Vec::from_iter((0..16).map(|seed| {
        let mut limits = nodes(1500);
        (limits.vary_opening, limits.seed) = (true, seed);
        rook_file(&mut engine, Color::White, &limits)
    }));
    assert!(files.contains(&2) && files.iter().any(|&file| file >= 5), "{files:?}");
}

#[test]
fn a_level_plays_the_opening_that_it_is_asked_for_with_either_side() {
    let mut engine = Engine::default();
    for (&opening, file) in Opening::ALL.iter().zip([2, 5, 6, 7, 8]) {
        let kept = (0..12).filter(|&seed| {
            let mut limits = Limits::default();
            (limits.level, limits.seed) = (Level::new([1, 7, 13][seed % 3]), seed as u64);
            limits.opening = Some(opening);
            rook_file(&mut engine, Color::ALL[seed % 2], &limits) == file
        });
        // The opponent may force it elsewhere, as by trading bishops.
        assert!(kept.count() >= 10, "{opening:?}");
    }
}
