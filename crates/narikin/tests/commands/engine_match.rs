use serde_json::json;

use crate::{json, run};

#[test]
fn shards_of_a_match_save_games_that_can_be_joined() {
    let dir = tempfile::tempdir().unwrap();
    let file = dir.path().join("games.csa");
    let file = file.to_str().unwrap();
    for shard in ["1/2", "2/2"] {
        let levels = ["--first-option", "Level=12", "--second-option", "Level=1"];
        let (code, result) = json(
            &[
                &[
                    "match", "self", "self", "--games", "4", "--nodes", "2000", "--shard", shard,
                    "-o", file,
                ],
                &levels[..],
            ]
            .concat(),
        );
        assert_eq!(
            (code, &result["wins"], &result["faults"]),
            (0, &json!(2), &json!([0, 0])),
            "{result}"
        );
    }
    let (_, games, _) = run(&["convert", file, "--to", "usi"]);
    let openings: Vec<_> =
        games.lines().map(|game| Vec::from_iter(game.split(' ').take(19))).collect();
    assert!(
        openings.len() == 4 && openings[0] == openings[1] && openings[1] != openings[2],
        "{games}"
    );
}

#[test]
fn a_game_that_both_engines_think_decided_is_saved_as_a_resignation() {
    let dir = tempfile::tempdir().unwrap();
    let file = dir.path().join("games.csa");
    let words = "match self self --games 8 --nodes 500 --resign-at 300 -o";
    let args = Vec::from_iter(words.split(' ').chain(file.to_str()));
    assert_eq!(run(&args).0, 0);
    let games = std::fs::read_to_string(file).unwrap();
    assert_eq!(Vec::from_iter(games.lines().filter(|line| line.starts_with('%'))), ["%TORYO"; 8]);
}

#[cfg(unix)]
#[test]
fn an_engine_that_misbehaves_loses_and_the_match_goes_on() {
    for (on_go, complaint) in [
        ("echo bestmove 5e5e", "is illegal"),
        ("echo bestmove '?'", "not a move"),
        ("exit", "stopped running"),
        (":", "ran out of time"),
    ] {
        let script = format!(
            "while read -r line; do case $line in usi) echo usiok;; isready) echo readyok;; go*) {on_go};; quit) exit;; esac; done"
        );
        let args = [
            "--first-arg",
            "-c",
            "--first-arg",
            &script,
            "--games",
            "2",
            "--movetime",
            "1",
            "--grace",
            "1500",
        ];
        let (code, output, errors) = run(&[&["match", "sh", "self"], &args[..]].concat());
        assert!(code == 0 && output.contains("won 0, drew 0, lost 2"), "{output}{errors}");
        assert_eq!(errors.matches(complaint).count(), 2, "{errors}");
    }
}

#[test]
fn a_mistyped_engine_or_option_is_refused_before_any_game() {
    assert_eq!(json(&["match", "self", "no-such-engine"]).1["error"]["reason"], "engine-failed");
    assert!(
        run(&["match", "self", "self", "--first-option", "Treads=2"])
            .2
            .contains("no option called “Treads”")
    );
}
