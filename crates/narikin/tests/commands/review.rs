use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::{NARIKIN, json, run};

/// Black can mate with a gold on 52.
const MATE_IN_ONE: &str = "position sfen 4k4/9/4P4/9/9/9/9/9/K8 b G 1 moves";

fn write(dir: &TempDir, name: &str, text: &str) -> String {
    let path = dir.path().join(name).to_str().unwrap().to_owned();
    fs::write(&path, text).unwrap();
    path
}

#[test]
fn a_handicap_game_is_reviewed_as_json_and_saved_with_comments() {
    let dir = tempfile::tempdir().unwrap();
    let game = write(&dir, "game.ki2u", "手合割：香落ち\n△３四歩 ▲７六歩 △４二銀");
    let saved = write(&dir, "saved.kifu", "");
    let (code, review) = json(&["review", &game, "-o", &saved]);
    let fault = &review["moves"][2];
    assert_eq!((code, &fault["ply"], &fault["move"]), (0, &3.into(), &"3a4b".into()));
    assert_eq!((&fault["best"], &fault["themes"][0]), (&fault["line"][0], &"hangs-piece".into()));
    assert!(["mistake", "blunder"].contains(&fault["label"].as_str().unwrap()));
    assert!(fault["black_chances"].as_f64() > review["moves"][1]["black_chances"].as_f64());
    assert_eq!(
        (&fault["cause"], &review["white"]["practise"]),
        (&fault["themes"][0], &fault["cause"])
    );
    assert_eq!(review["white"]["moments"][0]["ply"], 3);
    assert!(review["turning_points"].as_array().unwrap().contains(&3.into()));

    let saved = fs::read_to_string(saved).unwrap();
    assert!(
        saved.contains(fault["comment"].as_str().unwrap()) && saved.contains("変化：3手"),
        "{saved}"
    );
}

#[test]
fn each_game_of_a_file_is_reviewed_even_one_with_no_moves() {
    let dir = tempfile::tempdir().unwrap();
    let games = write(&dir, "games.usi", &format!("position startpos\n{MATE_IN_ONE} G*5b\n"));
    let lines = run(&["review", &games, "--json"]).1;
    let length =
        |line| serde_json::from_str::<Value>(line).unwrap()["moves"].as_array().unwrap().len();
    assert_eq!(Vec::from_iter(lines.lines().map(length)), [0, 1]);

    let (code, text, _) = run(&["review", &games]);
    assert!(code == 0 && text.contains("no moves") && text.contains("Game 2: Black"), "{text}");
    assert!(text.contains("Black: accuracy 100%") && text.contains("To practise:"), "{text}");
    assert_eq!(json(&["review", &games, "--game", "2"]).1["moves"][0]["label"], "best");
}

#[test]
fn a_registered_engine_can_review() {
    let dir = tempfile::tempdir().unwrap();
    let (game, data) =
        (write(&dir, "game.usi", &format!("{MATE_IN_ONE} 9i8h")), dir.path().to_str().unwrap());
    let review = |game| json(&["review", game, "--engine", "twin", "--data-dir", data]);
    assert_eq!(review(&game).1["error"]["reason"], "engine");
    let added = run(&["engines", "add", "twin", NARIKIN, "--data-dir", data]);
    assert_eq!(added.0, 0, "{added:?}");
    assert_eq!(review(&game).1["moves"][0]["themes"][0], "missed-mate");

    let other_rules = write(&dir, "other.txt", "P-76 G-72 Bx33+ P-94 +Bx51");
    assert!(review(&other_rules).1["error"]["message"].as_str().unwrap().contains("twin"));
}

#[test]
fn what_cannot_be_reviewed_or_saved_is_refused_at_once() {
    let dir = tempfile::tempdir().unwrap();
    let game = write(&dir, "game.txt", "P-76");
    let long = write(
        &dir,
        "long.usi",
        &format!("position startpos moves{}", " 2h3h 8b7b 3h2h 7b8b".repeat(251)),
    );
    let cases: [(&[&str], _); 4] = [
        (&[&long], "too-large"),
        (&[&game, "--game", "2"], "no-such-game"),
        (&[&game, "-o", &game], "bad-format"),
        (&[&write(&dir, "notes.txt", "eggs")], "bad-record"),
    ];
    for (args, reason) in cases {
        let (code, answer) = json(&[&["review"], args].concat());
        assert_eq!((code, &answer["error"]["reason"]), (1, &reason.into()));
    }
}

#[test]
fn the_curve_is_fitted_to_the_side_that_is_ahead() {
    // A lead of 1099 that wins three games in four is 1000 times the log of those odds.
    let games = "1 even black 7g7f:1099\n2 even white 7g7f 3c3d:1099\n3 rook black 3c3d:-1099\n4 even white 7g7f:1099\n";
    let dir = tempfile::tempdir().unwrap();
    let (_, text, errors) = run(&["lab", "curve", &write(&dir, "games.txt", games)]);
    assert!(
        text.contains("the best scale is 1000;") && text.contains("gave 75.0%"),
        "{text}{errors}"
    );
}

#[test]
fn causes_are_counted_and_their_searches_kept() {
    let dir = tempfile::tempdir().unwrap();
    let game = write(&dir, "game.usi", &format!("{MATE_IN_ONE} 9i8h"));
    let keep = dir.path().join("keep");
    let count = || run(&["lab", "causes", &game, "--keep", keep.to_str().unwrap()]).1;
    let text = count();
    assert!(text.contains("with a cause: 1 of 1") && text.contains("missed-mate"), "{text}");
    for file in fs::read_dir(&keep).unwrap() {
        fs::write(file.unwrap().path(), "[]").unwrap();
    }
    assert!(count().contains("with a cause: 0 of 0"));
}
