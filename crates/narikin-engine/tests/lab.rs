//! Self-play and training.

use std::io::Cursor;

use narikin_core::{Handicap, Move};
use narikin_engine::lab::{Component, Dataset, PlayedGame, Recipe, SelfPlay, Trainer};
use narikin_engine::{Engine, Network};

fn trainer(
    games: &[PlayedGame],
    recipe: Recipe,
    start: Option<&Network>,
    threads: usize,
) -> Trainer<Cursor<Vec<u8>>> {
    let mut data = Dataset::new(Cursor::default(), 0.5);
    games.iter().for_each(|game| assert!(data.add(game).unwrap()));
    Trainer::new(data, recipe, start, threads).unwrap()
}

/// The evaluation's loss in training, and the policy's.
fn epoch(trainer: &mut Trainer<Cursor<Vec<u8>>>) -> [f64; 2] {
    trainer.epoch(|_| {}).unwrap().map(|[training, _]| training.mean().unwrap())
}

#[test]
fn a_game_depends_on_its_seed_and_number_alone_and_survives_its_file() {
    let player = |seed| SelfPlay::new(Engine::default(), seed, 50, &[]);
    let (mut veteran, fresh) = (player(1), player(1).play(7));
    assert_ne!(veteran.play(6).moves, fresh.moves);
    assert_eq!(veteran.play(7), fresh);
    assert_ne!(player(2).play(7), fresh);
    assert_eq!(PlayedGame::parse(&fresh.to_string()), Some(fresh));
}

#[test]
fn most_games_begin_along_an_opening_whose_moves_have_no_score() {
    let line = "9c9d 1g1f 9d9e 1f1e 9a9d 1i1f 8c8d 2g2f";
    let moves = Vec::from_iter(line.split(' ').map(|mv| mv.parse::<Move>().unwrap()));
    let openings = [(Handicap::Bishop, moves.clone())];
    let mut player = SelfPlay::new(Engine::default(), 1, 1, &openings);
    let followed = Vec::from_iter((0..24).map(|number| {
        let game = player.play(number);
        let same =
            game.moves.iter().zip(&moves).take_while(|(played, mv)| **played == (**mv, None));
        (game.start == Handicap::Bishop).then(|| same.count())
    }));
    assert!((13..24).contains(&followed.iter().flatten().count()), "{followed:?}");
    assert!(followed.contains(&Some(1)) && followed.iter().max() > Some(&Some(3)), "{followed:?}");
}

#[test]
fn training_lowers_the_loss_on_any_threads_and_a_resumed_run_ends_the_same() {
    let mut player = SelfPlay::new(Engine::default(), 1, 20, &[]);
    let games = Vec::from_iter((0..12).map(|number| player.play(number)));
    let recipe = Recipe { width: 64, epochs: 60, seed: 1, only: None };

    let [mut whole, mut resumed, mut alone] = [3, 3, 1].map(|it| trainer(&games, recipe, None, it));
    let first_loss = epoch(&mut whole);
    let checkpoint = whole.checkpoint();
    resumed.resume(&checkpoint).unwrap();
    alone.resume(&checkpoint).unwrap();
    assert!(trainer(&games, Recipe { seed: 2, ..recipe }, None, 3).resume(&checkpoint).is_none());
    assert!(trainer(&games[1..], recipe, None, 3).resume(&checkpoint).is_none());

    let [loss, _, loss_alone] =
        [&mut whole, &mut resumed, &mut alone].map(|it| (1..60).fold([0.0; 2], |_, _| epoch(it)));
    for part in 0..2 {
        assert!(loss[part] < first_loss[part] * 0.9, "{first_loss:?} to {loss:?}");
        assert!(
            (loss[part] / loss_alone[part] - 1.0).abs() < 0.01,
            "{loss:?} against {loss_alone:?}"
        );
    }
    assert!(whole.network() == resumed.network());

    for width in [64, 128] {
        let recipe = Recipe { width, epochs: 1, seed: 1, only: None };
        let mut further = trainer(&games, recipe, Some(&whole.network()), 1);
        let [value, policy] = epoch(&mut further);
        assert!(
            value < loss[0] * 1.05 && policy < loss[1] * 1.05,
            "it starts from what was learnt"
        );
        assert_eq!(further.network().width(), width);
    }
}

#[test]
fn a_part_that_is_not_taught_stays_the_built_in_one() {
    let games = [(); 2].map(|()| PlayedGame::parse("0 even black 7g7f:50 3c3d:-50").unwrap());
    let validation = |only, start: Option<&Network>| {
        let mut trainer = trainer(&games, Recipe { width: 64, epochs: 3, seed: 1, only }, start, 1);
        let epochs = [(); 3].map(|()| trainer.epoch(|_| {}).unwrap());
        epochs[2].map(|[_, validation]| validation.mean().unwrap())
    };
    let built_in = Network::embedded();
    let [value, taught_policy] = validation(Some(Component::Policy), Some(&built_in));
    let [taught_value, policy] = validation(Some(Component::Evaluation), Some(&built_in));
    assert!(taught_value != value && taught_policy < policy);
    assert_eq!(validation(Some(Component::Policy), None)[0], value);
    assert_eq!(validation(Some(Component::Evaluation), None)[1], policy);
}
