use std::fs;

use crate::run;

#[test]
fn self_play_resumes_after_a_kill_and_its_shards_join_into_a_network() {
    let dir = tempfile::tempdir().unwrap();
    let path = |name| dir.path().join(name).to_str().unwrap().to_owned();
    let play = |name, shard| {
        assert_eq!(
            run(&[
                "lab",
                "selfplay",
                "--games",
                "4",
                "--nodes",
                "30",
                "--shard",
                shard,
                "-o",
                &path(name)
            ])
            .0,
            0
        );
        fs::read_to_string(path(name)).unwrap()
    };
    let whole = play("whole", "1/1");
    fs::write(path("killed"), &whole[..whole.len() * 2 / 3]).unwrap();
    assert_eq!(play("killed", "1/1"), whole);

    let joined = play("first", "1/2") + &play("second", "2/2");
    let mut games: Vec<_> = joined.lines().collect();
    games.sort();
    assert_eq!(games, Vec::from_iter(whole.lines()));

    let (first, second, net) = (path("first"), path("second"), path("net"));
    for (flags, policy) in [(&["--only", "evaluation"][..], "policy, — and "), (&[], "policy, ")]
    {
        let train = ["lab", "train", &first, &second, "--epochs", "1", "-o", &net];
        let (code, output, errors) = run(&[&train, flags].concat());
        assert!(code == 0 && output.contains("Epoch 1 of 1"), "{errors}");
        assert!(output.contains("training loss 0.") && output.contains(policy), "{output}");
        assert_eq!(output.contains('—'), !flags.is_empty(), "{output}");
    }
    assert_eq!(
        run(&[
            "lab",
            "selfplay",
            "--games",
            "1",
            "--nodes",
            "30",
            "--network",
            &path("net"),
            "-o",
            &path("next")
        ])
        .0,
        0
    );
}

#[test]
fn self_play_leaves_another_kind_of_file_alone() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for notes in ["my notes", "1 egg", "1 egg\n2 cups of flour"] {
        fs::write(&file, notes).unwrap();
        let (code, _, errors) =
            run(&["lab", "selfplay", "--games", "1", "-o", file.path().to_str().unwrap()]);
        assert!(code == 1 && errors.contains("line 1"), "{errors}");
        assert_eq!(fs::read_to_string(&file).unwrap(), notes);
    }
}

#[test]
fn self_play_does_not_take_another_runs_games_for_its_own() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let play = |seed, nodes| {
        let output = file.path().to_str().unwrap();
        run(&["lab", "selfplay", "--games", "2", "--seed", seed, "--nodes", nodes, "-o", output])
    };
    assert_eq!(play("1", "30").0, 0);
    let games = fs::read(&file).unwrap();
    for (code, _, errors) in [play("2", "30"), play("1", "200")] {
        assert!(code == 1 && errors.contains("other options"), "{errors}");
    }
    assert_eq!(play("1", "30").0, 0);
    assert_eq!(fs::read(&file).unwrap(), games);

    let output = file.path().to_str().unwrap();
    let (code, _, errors) = run(&["lab", "selfplay", "--games", "3", "--nodes", "9", "-o", output]);
    assert!(code == 0 && errors.contains("other options"), "{errors}");
    assert_eq!(fs::read_to_string(&file).unwrap().lines().count(), 3);
}

#[test]
fn self_play_from_openings_writes_the_same_file_on_any_threads() {
    let dir = tempfile::tempdir().unwrap();
    let path = |name| dir.path().join(name).to_str().unwrap().to_owned();
    let play = |threads, opening| {
        fs::write(path("openings"), opening).unwrap();
        let options = ["--threads", threads, "--openings", &path("openings"), "-o", &path(threads)];
        run(&[&["lab", "selfplay", "--games", "7", "--nodes", "9"], &options[..]].concat())
    };
    let [alone, together] = ["1", "3"].map(|threads| {
        assert_eq!(play(threads, "position startpos moves 9i9h 1a1b 1i1h 9a9b 5i5h 5a5b").0, 0);
        fs::read_to_string(path(threads)).unwrap()
    });
    assert!(alone == together && alone.contains(" 9i9h 1a1b"), "{alone}");

    let (code, _, errors) = play("2", "position sfen 4k4/9/9/9/9/9/9/9/4K4 b G 1");
    assert!(code == 1 && errors.contains("game 1"), "{errors}");
}

/// A change that means to alter the search or the network records the new count here.
#[test]
fn bench_counts_the_known_nodes_on_each_path() {
    for args in [&["bench"][..], &["bench", "--baseline"]] {
        let (_, output, _) = run(args);
        assert_eq!(output.split(' ').next(), Some("713917"), "{args:?}");
    }
}
