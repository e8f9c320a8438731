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

#[test]
fn a_network_is_looked_for_where_the_command_was_typed() {
    let dir = tempfile::tempdir().unwrap();
    let play = || {
        let words =
            "match self self --games 2 --nodes 1 --max-moves 1 --first-option EvalFile=new.net";
        let mut command = std::process::Command::new(crate::NARIKIN);
        let output = command.args(words.split(' ')).current_dir(&dir).output().unwrap();
        (
            output.status.code().unwrap(),
            String::from_utf8(output.stderr).unwrap().contains("new.net"),
        )
    };
    assert_eq!(play(), (1, true));
    std::fs::write(dir.path().join("new.net"), "no network").unwrap();
    assert_eq!(play(), (1, true));
}

#[cfg(unix)]
#[test]
fn an_engine_is_told_of_its_files_its_games_and_the_end() {
    use std::os::unix::fs::PermissionsExt;

    let dir = tempfile::tempdir().unwrap();
    let here = dir.path().canonicalize().unwrap();
    let script = "#!/bin/sh\nwhile read -r line; do echo \"$line\" >> heard; case $line in \
        usi) echo option name Net type filename; echo usiok;; isready) echo readyok;; \
        go\\ *) echo bestmove resign;; quit) exit;; esac; done";
    std::fs::create_dir(here.join("own")).unwrap();
    std::fs::write(here.join("own/engine"), script).unwrap();
    std::fs::set_permissions(here.join("own/engine"), PermissionsExt::from_mode(0o755)).unwrap();
    std::fs::write(here.join("new.net"), "").unwrap();
    // Only the first opening is needed, so the damaged second is never read.
    std::fs::write(here.join("openings"), "position startpos moves 7g7f\nposition sfen 9/9\n")
        .unwrap();
    let words =
        "match own/engine self --games 2 --nodes 1 --openings openings --first-option Net=new.net";
    let mut command = std::process::Command::new(crate::NARIKIN);
    assert!(command.args(words.split(' ')).current_dir(&here).output().unwrap().status.success());

    let heard = std::fs::read_to_string(here.join("own/heard")).unwrap();
    assert!(
        heard.contains(&format!("name Net value {}\n", here.join("new.net").display())),
        "{heard}"
    );
    assert!(heard.contains("position startpos moves 7g7f\n"), "{heard}");
    assert_eq!(["usinewgame", "gameover lose"].map(|it| heard.matches(it).count()), [2, 2]);
    assert!(heard.ends_with("quit\n"), "{heard}");
}
