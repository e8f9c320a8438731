use serde_json::json;

use crate::{json, run};

#[test]
fn show_gives_the_status_and_the_moves() {
    let (code, shown) = json(&["show", "--moves", "7g7f 6a7b 8h3c+ 4a4b 3c4b 5a6a G*5b"]);
    assert_eq!(
        (code, &shown["status"], &shown["legal_moves"]),
        (0, &json!("checkmate:black"), &json!([]))
    );
    assert_eq!(shown["declaration"], json!({ "rule27": "no", "rule24": "no" }));

    let (_, text, _) = run(&["show", "--sfen", "position startpos moves 7g7f"]);
    assert!(
        text.contains("v王") && text.contains(" 玉") && text.contains("White to move."),
        "{text}"
    );
    assert_eq!(run(&["show", "--sfen", "https://a.example/?usen=~0.7ku."]).1, text);
}

#[test]
fn a_king_is_captured_only_under_its_rule_set() {
    let args = ["show", "--sfen", "8k/4l4/9/9/9/9/4G4/9/4K4 b - 1", "--moves", "5g4g 5b5i+"];
    let (code, refused) = json(&args);
    assert_eq!((code, &refused["error"]["reason"]), (1, &json!("king-in-check")));
    assert_eq!(
        json(&[&args[..], &["--rules", "king-capture"]].concat()).1["status"],
        "king-captured:white"
    );
}

#[test]
fn bad_input_and_wrong_usage_have_their_own_exit_codes() {
    let message =
        "narikin: Move 2, “\u{fffd}[2J”, is not a USI move such as “7g7f”, “8h2b+” or “P*5e”.\n";
    assert_eq!(run(&["show", "--moves", "7g7f \x1b[2J"]), (1, String::new(), message.to_owned()));
    let (code, _, errors) = run(&["show", "--rules", "chess"]);
    assert!(
        code == 2 && errors.contains("cannot be “chess”. (values: standard, king-capture)"),
        "{errors}"
    );
}

#[test]
fn perft_ends_with_its_count() {
    assert_eq!(run(&["perft", "3"]).1, "25470\n");
    assert_eq!(
        run(&["perft", "2", "--divide", "--sfen", "8k/9/9/9/9/9/9/9/K8 b - 1"]).1,
        "9i8h: 3\n9i8i: 3\n9i9h: 3\n\n9\n"
    );
}

#[test]
fn completions_know_the_commands() {
    assert!(run(&["completions", "bash"]).1.contains("--divide"));
}
