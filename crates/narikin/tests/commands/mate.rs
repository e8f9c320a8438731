//! `narikin mate`, run as a user runs it.

use std::fs;

use serde_json::{Value, json};

use crate::run;

const THREE_MOVES: &str = "3sks3/9/4S4/9/9/8B/9/9/9 b S2rb4g4n4l18p 1";

fn mate(args: &[&str]) -> (i32, String, String) {
    run(&[&["mate"], args].concat())
}

fn answers(args: &[&str]) -> (i32, Vec<Value>) {
    let (code, output, _) = mate(&[args, &["--json"]].concat());
    (code, output.lines().map(|line| serde_json::from_str(line).unwrap()).collect())
}

fn answer(args: &[&str]) -> Value {
    let (code, mut answers) = answers(args);
    assert_eq!((code, answers.len()), (0, 1), "{answers:?}");
    answers.remove(0)
}

#[test]
fn each_of_the_three_answers_is_a_success() {
    let found = answer(&["--sfen", THREE_MOVES]);
    assert_eq!((&found["result"], &found["shortest"]), (&json!("mate"), &json!(true)));
    assert_eq!(
        (&found["moves"][0], found["moves"].as_array().unwrap().len()),
        (&json!("1f5b+"), 3)
    );
    assert_eq!(answer(&["--sfen", "startpos"])["result"], "nomate");
    for limit in [["--nodes", "1"], ["--time", "0,0"]] {
        let stopped = answer(&["--sfen", THREE_MOVES, limit[0], limit[1]]);
        assert_eq!((&stopped["result"], &stopped["moves"]), (&json!("unknown"), &json!([])));
    }
}

#[test]
fn the_rest_of_the_pieces_can_save_the_king() {
    let sfen = "kl7/1p7/9/9/9/9/9/9/8R b - 1";
    assert_eq!(answer(&["--sfen", sfen])["moves"].as_array().unwrap().len(), 1);
    let printed = answer(&["--sfen", sfen, "--rest-in-hand"]);
    assert_eq!(printed["sfen"], "kl7/1p7/9/9/9/9/9/9/8R b r2b4g4s4n3l17p 1");
    assert_eq!(printed["result"], "nomate");
}

#[test]
fn the_report_is_worded_in_every_language() {
    let sfen = "4k4/9/4P4/9/9/9/8P/9/9 b GN 1";
    let words = |lang| mate(&["--sfen", sfen, "--rest-in-hand", "--report", "--lang", lang]).1;
    assert!(words("en").starts_with("Mate in 1.\n1.G*52\nLeft in hand: knight.\n"));
    assert!(words("pt-BR").contains("Peças que podem sair sem mudar nada: peão em 17."));
    assert!(words("ja").starts_with("1手詰です。\n▲５二金\n駒余り：桂馬\n"));
    let report = &answer(&["--sfen", sfen, "--rest-in-hand", "--report"])["report"];
    assert_eq!((&report["complete"], &report["idle_pieces"]), (&json!(true), &json!(["1g"])));
}

#[test]
fn milder_second_solutions_are_told_apart() {
    let words = |sfen| mate(&["--sfen", sfen, "--rest-in-hand", "--report", "--nodes", "99999"]).1;
    let promotion = words("8k/9/6SG1/9/9/9/9/9/9 b - 1");
    assert!(promotion.contains("At move 1, differing only in promotion: 1.S-22"), "{promotion}");
    assert!(promotion.contains("At move 1: 1.G-22"), "{promotion}");
    let detour = words("r6kl/9/5R2g/8B/9/9/9/9/9 b G 1");
    assert!(detour.contains("At move 1, rejoining the main line later: 1.G*32"), "{detour}");
}

#[test]
fn a_position_that_was_probably_not_meant_gets_a_hint() {
    let words = |sfen| mate(&["--sfen", sfen, "--report"]).1;
    assert!(words("4k4/9/4P4/9/9/9/9/9/9 b G 1").contains("--rest-in-hand"));
    assert!(!words(THREE_MOVES).contains("--rest-in-hand"));
    assert!(words("4k4/9/4P4/9/9/9/9/9/9 w G 1").contains("has no king"));
    assert!(words("4k4/4G4/4P4/9/9/9/9/9/4K4 w - 1").contains("already checkmated"));
    assert!(words("9/4k4/4G4/4P4/9/9/9/9/9 w G 1").contains("no report"));
}

#[test]
fn a_problem_is_solved_from_its_start_and_a_game_from_its_end() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("record.usi");
    let file = path.to_str().unwrap();
    fs::write(file, format!("position sfen {THREE_MOVES} moves 1f5b+ 4a5b S*4b")).unwrap();
    assert_eq!(answer(&[file])["sfen"], THREE_MOVES);
    assert_eq!(answer(&[file, "--ply", "2"])["moves"], json!(["S*4b"]));
    assert_eq!(answer(&[file, "--ply", "1"])["moves"].as_array().unwrap().len(), 2);
    assert_eq!(answers(&[file, "--ply", "4"]).1[0]["error"]["reason"], "no-such-ply");

    fs::write(file, "position startpos moves 7g7f 6a7b 8h3c+ 4a4b 3c4b 5a6a").unwrap();
    assert_eq!(answer(&[file])["moves"], json!(["G*5b"]));
}

#[test]
fn a_damaged_file_does_not_cost_the_rest_of_a_folder() {
    let folder = tempfile::tempdir().unwrap();
    let name = folder.path().to_str().unwrap();
    assert_eq!(answers(&[name]).1[0]["error"]["reason"], "empty");
    fs::create_dir(folder.path().join("b")).unwrap();
    fs::write(folder.path().join("a.usi"), "position sfen 9/9 b - 1").unwrap();
    fs::write(
        folder.path().join("b/two.SFEN"),
        format!("{THREE_MOVES}\n4k4/9/9/9/9/9/9/9/9 b G 1\n"),
    )
    .unwrap();
    fs::write(folder.path().join("notes.pdf"), "not a record").unwrap();

    let (code, lines) = answers(&[name]);
    assert_eq!((code, lines.len()), (1, 4), "{lines:?}");
    assert!(lines[0]["error"].is_object());
    assert_eq!((&lines[1]["result"], &lines[2]["result"]), (&json!("mate"), &json!("nomate")));
    assert!(lines[2]["source"].as_str().unwrap().ends_with("two.SFEN#2"));
}

#[test]
fn several_jobs_give_the_same_answers_in_the_same_order() {
    let folder = tempfile::tempdir().unwrap();
    let slow = "9/9/9/9/4k4/9/9/9/9 b R2B2N9Pr4g4s2n4l9p 1\n";
    let problems = slow.to_owned() + &format!("{THREE_MOVES}\n").repeat(5);
    fs::write(folder.path().join("six.sfen"), problems).unwrap();
    let with =
        |jobs| answers(&[folder.path().to_str().unwrap(), "--nodes", "20000", "--jobs", jobs]);
    let (code, lines) = with("3");
    assert_eq!((code, lines.len(), &lines[0]["result"]), (0, 6, &json!("unknown")));
    assert_eq!(with("1").1, lines);
}

#[test]
fn brinkmate_is_found_and_confirmed_in_every_language() {
    let asking = |sfen| ["--sfen", sfen, "--rest-in-hand", "--brinkmate"];
    let problem = asking("8k/6G2/9/9/9/9/9/9/9 b 2S 1");
    let found = answer(&problem);
    assert_eq!(
        (&found["result"], &found["brinkmate"]["moves"]),
        (&json!("nomate"), &json!(["S*1c", "S*2c"]))
    );
    for (lang, words) in [
        ("en", "Brinkmate with: S*13, S*23."),
        ("pt-BR", "(hisshi) com: "),
        ("ja", "必至をかける手：１三銀"),
    ] {
        let text = mate(&[&problem[..], &["--lang", lang]].concat()).1;
        assert!(text.contains(words), "{text}");
    }

    let solved = asking("8k/6G2/7S1/9/9/9/9/9/9 w S 1");
    assert_eq!(answer(&solved)["brinkmate"]["in_brinkmate"], true);
    assert!(mate(&solved).1.starts_with("The side to move is threatened with mate: 1."));
    let stopped = &answer(&[&solved[..], &["--nodes", "0"]].concat())["brinkmate"];
    assert_eq!((&stopped["threatened"], &stopped["in_brinkmate"]), (&Value::Null, &Value::Null));
}

#[test]
fn bad_input_is_refused_and_bad_usage_is_told_apart() {
    assert_eq!(answers(&["--sfen", "9/9 b - 1"]).0, 1);
    assert_eq!(answers(&["no-such-file.kif"]).1[0]["error"]["reason"], "unreadable-file");
    for time in ["--time=-1", "--time=NaN", "--time=1e99"] {
        assert_eq!(mate(&["--sfen", THREE_MOVES, time]).0, 2, "{time}");
    }
    assert_eq!(mate(&[]).0, 2);
}
