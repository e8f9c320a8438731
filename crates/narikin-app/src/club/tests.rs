use fastrand::Rng;

use super::pairing::next_round;
use super::standings::standings;
use super::*;

/// Adds a round with random results, and says whether there was one.
fn play(
    system: System,
    field: usize,
    playing: &[usize],
    history: &mut Vec<Pairing>,
    rng: &mut Rng,
) -> bool {
    let round = history.last().map_or(1, |last| last.round + 1);
    let pairs = next_round(system, field, playing, history);
    let mut seated = Vec::from_iter(pairs.iter().flat_map(|it| [Some(it.0), it.1]).flatten());
    seated.sort();
    assert!(pairs.is_empty() || seated == playing, "everyone is placed once");
    history.extend(pairs.iter().map(|&(black, white)| {
        let result =
            white.map_or(Score::Black, |_| Score::ALL[[0, 0, 0, 1, 1, 1, 2][rng.usize(..7)]]);
        Pairing { round, black, white, result: Some(result), ..Pairing::default() }
    }));
    !pairs.is_empty()
}

fn meetings(history: &[Pairing], one: usize, other: usize) -> usize {
    history.iter().filter(|it| it.opponent_of(one) == Some(other)).count()
}

fn byes(history: &[Pairing], entrant: usize) -> usize {
    history.iter().filter(|it| (it.black, it.white) == (entrant, None)).count()
}

fn imbalance(history: &[Pairing], entrant: usize) -> usize {
    let as_black = history.iter().filter(|it| it.black == entrant && it.white.is_some()).count();
    as_black.abs_diff(history.iter().filter(|it| it.white == Some(entrant)).count())
}

/// The slow twin: whether any pairing has no second meeting, and a bye only for one of `due`.
fn can_pair(left: &[usize], due: &[usize], history: &[Pairing]) -> bool {
    let without = |gone: usize| Vec::from_iter(left.iter().copied().filter(|&it| it != gone));
    match left {
        [] => true,
        _ if left.len() % 2 == 1 => due.iter().any(|&bye| can_pair(&without(bye), &[], history)),
        [one, others @ ..] => (others.iter()).any(|&other| {
            meetings(history, *one, other) == 0 && can_pair(&without(other)[1..], &[], history)
        }),
    }
}

#[test]
fn a_swiss_repeats_a_meeting_only_when_it_must_and_shares_out_byes_and_sides() {
    let mut forced = 0;
    for (seed, start) in (3..=64).chain((3..=8).cycle().take(60)).enumerate() {
        let (mut rng, mut history) = (Rng::with_seed(seed as u64), Vec::new());
        let (mut field, mut playing) = (start, Vec::from_iter(0..start));
        for _ in 0..start.min(7) {
            if seed % 2 == 1 && rng.usize(..4) == 0 {
                playing.push(field);
                field += 1;
            } else if seed % 2 == 1 && playing.len() > 3 && rng.usize(..4) == 0 {
                playing.remove(rng.usize(..playing.len()));
            }
            let before = history.clone();
            let fewest = playing.iter().map(|&it| byes(&before, it)).min().unwrap();
            let due =
                Vec::from_iter(playing.iter().copied().filter(|&it| byes(&before, it) == fewest));
            assert!(play(System::Swiss, field, &playing, &mut history, &mut rng));
            let new = &history[before.len()..];
            assert_eq!(new.len(), playing.len().div_ceil(2));
            assert!(
                new.iter().all(|it| it.white.is_some() || due.contains(&it.black)),
                "seed {seed}"
            );
            if new
                .iter()
                .any(|it| it.white.is_some_and(|white| meetings(&before, it.black, white) > 0))
            {
                assert!(!can_pair(&playing, &due, &before), "seed {seed}");
                forced += 1;
            }
        }
        // In a small field, avoiding a second meeting can leave no choice of sides.
        let most = if start < 10 { 3 } else { 2 };
        assert!((0..field).all(|it| imbalance(&history, it) <= most), "seed {seed}");
    }
    assert!(forced > 10, "the small fields run out of opponents");
}

#[test]
fn a_swiss_pairs_equal_scores_and_the_upper_half_with_the_lower() {
    let field = Vec::from_iter(0..16);
    let first = next_round(System::Swiss, 16, &field, &[]);
    assert!(first.iter().all(|&(black, white)| black.abs_diff(white.unwrap()) == 8));
    let won = |(black, white)| Pairing {
        round: 1,
        black,
        white,
        result: Some(Score::Black),
        ..Pairing::default()
    };
    let history = Vec::from_iter(first.into_iter().map(won));
    let has_won = |entrant| history.iter().any(|it| it.black == entrant);
    let second = next_round(System::Swiss, 16, &field, &history);
    assert!(second.iter().all(|&(black, white)| has_won(black) == has_won(white.unwrap())));
}

#[test]
fn in_a_round_robin_all_meet_once_in_the_fewest_rounds() {
    for field in (3..=20).chain([33, 64]) {
        let (mut rng, mut history) = (Rng::with_seed(field as u64), Vec::new());
        let all = Vec::from_iter(0..field);
        while play(System::RoundRobin, field, &all, &mut history, &mut rng) {}
        assert_eq!(history.last().unwrap().round as usize, (field - 1) | 1);
        for one in 0..field {
            assert!((0..one).all(|other| meetings(&history, one, other) == 1));
            assert_eq!((byes(&history, one), imbalance(&history, one)), (field % 2, 1 - field % 2));
        }
    }
}

#[test]
fn a_round_robin_takes_in_a_late_entry_and_lets_one_go() {
    for field in 3..=12 {
        let (mut rng, mut history) = (Rng::with_seed(field as u64), Vec::new());
        for _ in 0..2 {
            play(System::RoundRobin, field, &Vec::from_iter(0..field), &mut history, &mut rng);
        }
        let playing = Vec::from_iter(1..=field);
        while play(System::RoundRobin, field + 1, &playing, &mut history, &mut rng) {}
        for &one in &playing {
            assert!((1..one).all(|other| meetings(&history, one, other) == 1));
        }
        assert!(history.last().unwrap().round as usize <= field + 3, "{field}");
    }
}

#[test]
fn ties_are_broken_by_opponents_then_by_those_beaten_then_by_the_game_between_them() {
    let table = |field, games: &[(usize, Option<usize>, Score)]| {
        let pairing =
            |&(black, white, it)| Pairing { black, white, result: Some(it), ..Pairing::default() };
        let rows = standings(field, &Vec::from_iter(games.iter().map(pairing))).into_iter();
        Vec::from_iter(rows.map(|it| (it.place, it.entrant, [it.points, it.sos, it.sb])))
    };
    let (won, lost) = (Score::Black, Score::White);
    let all_play_all =
        [(0, 1, lost), (0, 2, won), (0, 3, won), (1, 2, lost), (1, 3, won), (2, 3, lost)];
    assert_eq!(
        table(4, &all_play_all.map(|(black, white, score)| (black, Some(white), score))),
        [(1, 1, [2., 4., 3.]), (2, 0, [2., 4., 2.]), (3, 2, [1., 5., 2.]), (4, 3, [1., 5., 1.])]
    );
    assert_eq!(
        table(4, &[(0, Some(1), Score::Draw), (2, None, won), (3, Some(2), lost)]),
        [
            (1, 2, [2., 0., 0.]),
            (2, 0, [0.5, 0.5, 0.25]),
            (2, 1, [0.5, 0.5, 0.25]),
            (4, 3, [0., 2., 0.])
        ]
    );
    // 0 and 1 have the same figures, and 1 won their game.
    let games = [(1, Some(0), won), (0, Some(2), won), (1, Some(2), lost)];
    let places = table(
        3,
        &[&games[..], &[(2, Some(0), Score::Neither), (2, Some(1), Score::Neither)]].concat(),
    );
    assert_eq!(Vec::from_iter(places.iter().map(|it| (it.0, it.1))), [(1, 2), (2, 1), (3, 0)]);
}
