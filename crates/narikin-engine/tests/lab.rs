//! Self-play and training.

use narikin_engine::lab::{Dataset, PlayedGame, Recipe, SelfPlay, Trainer};
use narikin_engine::{Engine, Network};

#[test]
fn a_game_depends_on_its_seed_and_number_alone_and_survives_its_file() {
    let player = |seed| SelfPlay::new(Engine::default(), seed, 50);
    let (mut veteran, fresh) = (player(1), player(1).play(7));
    assert_ne!(veteran.play(6).moves, fresh.moves);
    assert_eq!(veteran.play(7), fresh);
    assert_ne!(player(2).play(7), fresh);
    assert_eq!(PlayedGame::parse(&fresh.to_string()), Some(fresh));
}

#[test]
fn training_lowers_the_loss_and_a_resumed_run_ends_the_same() {
    let (mut player, mut data) = (SelfPlay::new(Engine::default(), 1, 20), Dataset::new(0.5));
    (0..12).for_each(|number| data.add(&player.play(number)).unwrap());
    let recipe = Recipe { width: 64, epochs: 30, seed: 1 };

    let mut whole = Trainer::new(&data, recipe, None);
    let [first_loss, _] = whole.epoch(|_| {});
    let mut resumed = Trainer::new(&data, recipe, None);
    resumed.resume(&whole.checkpoint()).unwrap();
    assert!(
        Trainer::new(&data, Recipe { seed: 2, ..recipe }, None)
            .resume(&whole.checkpoint())
            .is_none()
    );

    let losses = [&mut whole, &mut resumed]
        .map(|trainer| (1..30).fold([0.0; 2], |_, _| trainer.epoch(|_| {})));
    assert!(losses[0][0] < first_loss * 0.9, "{first_loss} to {losses:?}");
    assert!(whole.network() == resumed.network());

    let mut further = Trainer::new(&data, Recipe { epochs: 1, ..recipe }, Some(&whole.network()));
    assert!(further.epoch(|_| {})[0] < losses[0][0] * 1.05, "it starts from what was learnt");
}

#[test]
fn training_from_a_network_keeps_the_weights_of_inputs_that_the_games_never_show() {
    let mut data = Dataset::new(0.5);
    let game = PlayedGame::parse("0 even black 7g7f:50 3c3d:-50").unwrap();
    (0..2).for_each(|_| data.add(&game).unwrap());
    let recipe = Recipe { width: 64, epochs: 10, seed: 1 };
    let before = std::fs::read("src/network/weights.bin").unwrap();

    let mut trainer = Trainer::new(&data, recipe, Some(&Network::read(&before[..]).unwrap()));
    (0..recipe.epochs).for_each(|_| _ = trainer.epoch(|_| {}));
    let after = trainer.network().to_bytes();
    let changed = before.iter().zip(&after).filter(|(before, after)| before != after).count();
    assert!(changed < before.len() / 10, "{changed} of {} bytes", before.len());
}
