//! The problems other than mates. What the solver or the rules can prove is proved again here.

use narikin_core::{Game, PieceKind, Rules, Square, attacks, between};

use super::*;
use crate::searches::Searches;

fn of_task(task: Theme) -> impl Iterator<Item = &'static Problem> {
    COLLECTION.iter().filter(move |problem| problem.task() == task)
}

/// Those with a king in danger, whose answer is no check.
fn defences() -> impl Iterator<Item = &'static Problem> {
    let both = of_task(Theme::Defence).chain(of_task(Theme::MateOrDefend));
    both.filter(|problem| !problem.position.gives_check(problem.solution[0]))
}

fn answers(problem: &Problem) -> Vec<Move> {
    [&problem.solution[..1], &problem.equals].concat()
}

fn scene(problem: &Problem, action: Action, lang: Lang, searches: &Searches) -> Scene {
    let request = Request { moves: Vec::new(), action, lang };
    block_on(problem.drill().judge.answer(&request, searches)).unwrap()
}

fn tried(problem: &Problem, mv: Move) -> Scene {
    scene(problem, Action::Play(mv), Lang::English, &searches())
}

fn mate_from(solver: &mut Solver, position: &Position) -> Verdict {
    solver.solve(position, Goal::Quick, &Limits::default().nodes(1_000_000)).verdict()
}

#[test]
fn there_are_thousands_and_every_theme_has_its_share() {
    assert!(COLLECTION.len() - mates().count() >= 3000);
    assert_eq!(HashSet::<_>::from_iter(COLLECTION.iter().map(|it| &it.id)).len(), COLLECTION.len());
    for theme in Theme::all() {
        let count = COLLECTION.iter().filter(|problem| problem.themes.contains(&theme)).count();
        assert!(count >= 10, "{count} of {}", theme.words(Lang::English));
    }
    for line in include_str!("../tactics.tsv").lines() {
        let problem = Problem::parse(line).unwrap();
        assert_eq!(problem.to_string(), line);
        let mut game = Game::new(problem.position.clone(), Rules::default());
        assert!(problem.equals.iter().all(|&mv| game.position().is_legal(mv)), "{line}");
        problem.solution.iter().for_each(|&mv| game.play(mv).unwrap());
    }
}

#[test]
fn every_answer_is_accepted_and_has_its_idea_named() {
    let (searches, languages) = (searches(), Lang::ALL.into_iter().cycle());
    let singles = of_task(Theme::Material).chain(of_task(Theme::Brinkmate)).chain(defences());
    for (problem, lang) in singles.zip(languages) {
        assert!(!scene(problem, Action::Look, lang, &searches).detail.is_empty());
        for mv in answers(problem) {
            let scene = scene(problem, Action::Play(mv), lang, &searches);
            assert!(scene.stage == Stage::Solved && !scene.detail.is_empty(), "{problem}");
        }
    }
}

#[test]
fn what_is_said_of_material_is_true_of_the_board() {
    for problem @ Problem { position, solution, subjects, .. } in of_task(Theme::Material) {
        let (line, key) = (positions(position, solution), solution[0]);
        let worth = |position: &Position| -> i32 {
            let values = [10, 8, 6, 5, 4, 3, 1].into_iter().zip(PieceKind::IN_HAND);
            let on_board = |kind| {
                let own = position.occupied_by(Color::Black).into_iter();
                own.filter(|&at| position.piece_at(at).unwrap().kind().unpromoted() == kind).count()
            };
            let count =
                |kind| on_board(kind) as i32 + i32::from(position.hand(Color::Black).count(kind));
            values.map(|(value, kind)| value * count(kind)).sum()
        };
        assert!(worth(&line[solution.len()]) > worth(position), "{problem}");
        assert!(subjects.iter().all(|&at| position.occupied_by(Color::White).contains(at)));

        let after = &line[1];
        let reach = |from, occupied| attacks(after.piece_at(from).unwrap(), from, occupied);
        let attacked = |at: &Square| reach(key.to(), after.occupied()).contains(*at);
        let is_true = match (problem.themes[1], &subjects[..]) {
            (Theme::Capture, &[victim]) => key.to() == victim,
            (Theme::Fork, [one, other]) => attacked(one) && attacked(other),
            (Theme::Pin, &[front, behind]) => {
                let pinners = after.attackers(Color::Black, front, after.occupied());
                pinners.into_iter().any(|by| {
                    between(by, behind).contains(front)
                        && reach(by, after.occupied() - front.into()).contains(behind)
                })
            }
            (Theme::TrappedPiece, &[prey]) => {
                let follow = |at, mv: &Move| match mv.from() {
                    _ if mv.to() == at => None,
                    from if from == Some(at) => Some(mv.to()),
                    _ => Some(at),
                };
                solution.iter().try_fold(prey, follow).is_none()
            }
            (Theme::PawnTactic, []) => after.piece_at(key.to()).unwrap().kind() == PieceKind::Pawn,
            (Theme::Combination, []) => true,
            _ => false,
        };
        assert!(is_true, "{problem}");
    }
}

#[test]
fn the_answers_to_a_defence_and_no_other_quiet_moves_stop_the_mate() {
    let mut solver = Solver::new(16);
    for problem @ Problem { position, .. } in defences() {
        assert_eq!(mate_from(&mut solver, position), Verdict::NoMate, "{problem}");
        let threat = position.passed().map(|passed| mate_from(&mut solver, &passed));
        assert!(threat.is_none_or(|it| it == Verdict::Mate), "{problem}");
        for &mv in position.legal_moves().iter() {
            let expected =
                if answers(problem).contains(&mv) { Verdict::NoMate } else { Verdict::Mate };
            if position.in_check() || !position.gives_check(mv) {
                assert_eq!(
                    mate_from(&mut solver, &position.after_unchecked(mv)),
                    expected,
                    "{mv} {problem}"
                );
            }
        }
    }
}

#[test]
fn a_wrong_defence_is_shown_the_mate() {
    for problem @ Problem { position, .. } in Rng::with_seed(1).choose_multiple(defences(), 10) {
        let is_wrong = |mv: &&Move| !answers(problem).contains(mv) && !position.gives_check(**mv);
        let scene = tried(problem, *position.legal_moves().iter().find(is_wrong).unwrap());
        assert!(scene.stage == Stage::Wrong && scene.detail.contains("has a mate in"), "{problem}");
        assert!(scene.frames.last().unwrap().position.in_check());
    }
}

#[test]
fn a_race_does_not_say_which_way_it_goes() {
    let (mut solver, mut openings) = (Solver::new(16), HashSet::new());
    let (wins, saves): (Vec<_>, Vec<_>) =
        of_task(Theme::MateOrDefend).partition(|it| it.position.gives_check(it.solution[0]));
    for problem @ Problem { position, solution, .. } in &wins {
        assert_eq!(mate_from(&mut solver, &position.passed().unwrap()), Verdict::Mate, "{problem}");
        assert!(positions(position, solution)[solution.len()].is_checkmate(), "{problem}");
    }
    for problem in [wins[0], saves[0]] {
        let start = scene(problem, Action::Look, Lang::English, &searches());
        openings.insert((start.status, start.detail));
    }
    assert_eq!(openings.len(), 1);

    let wrong = |problem: &Problem, checks| {
        let moves = problem.position.legal_moves();
        tried(
            problem,
            *moves.iter().find(|&&mv| problem.position.gives_check(mv) == checks).unwrap(),
        )
    };
    assert_eq!([wrong(wins[0], false).stage, wrong(saves[0], true).stage], [Stage::Wrong; 2]);
}

#[test]
fn every_brinkmate_is_proved_again_and_other_moves_are_answered() {
    let (mut solver, limits) = (Solver::new(16), Limits::default().nodes(1_000_000));
    for problem @ Problem { position, .. } in of_task(Theme::Brinkmate) {
        assert_eq!(mate_from(&mut solver, position), Verdict::NoMate, "{problem}");
        for mv in answers(problem) {
            let verdict = solver.brinkmate(&position.after_unchecked(mv), &limits).verdict();
            assert_eq!(verdict, Verdict::Mate, "{problem}");
        }
    }
    let problem @ Problem { position, .. } = of_task(Theme::Brinkmate).next().unwrap();
    for &mv in position.legal_moves().iter().filter(|mv| !answers(problem).contains(mv)) {
        let (mut scene, after) = (tried(problem, mv), position.after_unchecked(mv));
        if after.in_check() {
            assert_eq!(scene.stage, Stage::Refusal);
            continue;
        }
        let threatens = mate_from(&mut solver, &after.passed().unwrap()) == Verdict::Mate;
        assert_eq!((scene.stage, scene.detail.contains("a defence")), (Stage::Wrong, threatens));
        assert!(
            !threatens || mate_from(&mut solver, &scene.last_frame().position) == Verdict::NoMate
        );
    }
}

#[test]
fn a_move_as_good_as_the_answer_is_accepted_though_it_is_not_listed() {
    // The position is its own mirror image, and either gold can take the rook.
    let line = "400\tlnsgkgsnl/9/ppppppppp/9/9/9/PPPPrPPPP/3G1G3/LNS1K1SNL b - 1\t6h5g\tmaterial capture\t5g";
    let problem = Problem::parse(line).unwrap();
    let [answer, twin, flight] = ["6h5g", "4h5g", "5i6i"].map(|usi| tried(&problem, moves(usi)[0]));
    assert_eq!(
        [answer.stage, twin.stage, flight.stage],
        [Stage::Solved, Stage::Solved, Stage::Wrong]
    );
    assert!(answer.detail.contains("the rook on 57") && twin.detail.contains("Theme: Capture"));
}
