use std::fs;

use serde_json::{Value, json};

use crate::server::Server;
use crate::{json, run};

#[test]
fn self_play_is_mined_for_problems_that_the_solver_confirms() {
    let dir = tempfile::tempdir().unwrap();
    let file = dir.path().join("games.txt");
    let games = file.to_str().unwrap();
    assert_eq!(run(&["lab", "selfplay", "--games", "30", "--nodes", "100", "-o", games]).0, 0);
    // As if self-play were still writing.
    let whole = fs::read_to_string(games).unwrap();
    fs::write(games, whole.clone() + "30 even bl").unwrap();

    let (code, problems, errors) = run(&["lab", "puzzles", games, "--each", "1"]);
    assert!(code == 0 && (1..=6).contains(&problems.lines().count()), "{errors}");
    for line in problems.lines() {
        let [_, sfen, solution] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let moves = json(&["mate", "--sfen", sfen, "--nodes", "1000000"]).1["moves"].take();
        assert_eq!(moves.as_array().unwrap().len(), solution.split(' ').count(), "{line}");
    }

    let (code, tactics, errors) = run(&["lab", "tactics", games, "--each", "1"]);
    let has_themes = |line: &str| line.split('\t').count() >= 4;
    assert!(
        code == 0 && tactics.lines().count() >= 2 && tactics.lines().all(has_themes),
        "{errors}"
    );

    for (text, line) in [("my notes", "line 1"), ("0 even draw\n1 even draw 7g7e\n", "line 2")] {
        fs::write(games, text).unwrap();
        let (code, _, errors) = run(&["lab", "puzzles", games]);
        assert!(code == 1 && errors.contains(line), "{errors}");
    }
}

#[test]
fn due_exercises_alternate_with_problems_until_done_or_dismissed() {
    let dir = tempfile::tempdir().unwrap();
    let server = Server::start(dir.path());
    assert!(server.get("/puzzles?own=true").body.contains("When you review a game"));
    let db = rusqlite::Connection::open(dir.path().join("narikin.sqlite")).unwrap();
    let insert = "INSERT INTO mistakes VALUES
        (1, 1, '4k4/9/9/9/9/4p4/9/4K4/9 w 2g 1', 'missed-mate', '5a5b', 'G*5g', 0),
        (2, 1, '4k4/9/9/9/4r4/4P4/9/9/4K4 b - 1', 'blunder', '5i4i', '5f5e', 0);
        INSERT INTO due_dates (person, kind, item, due_at) SELECT 1, 'mistake', id, id FROM mistakes";
    db.execute_batch(insert).unwrap();
    let next =
        |query| server.get(&format!("/puzzles{query}")).header("location").unwrap().to_owned();
    let play = |path, moves: &Value, usi: &Value| {
        server.post(path, &json!({ "moves": moves, "action": "play", "usi": usi })).json()
    };

    let mate = "/puzzles/own-1";
    assert_eq!(next(""), mate);
    assert!(!next("?after=own-1").contains("own") && !next("?length=5").contains("own"));
    assert_eq!(next("?own=true&after=own-1"), "/puzzles/own-2?own=true");
    assert_eq!(server.view(mate)["status"], "Mate in 3");
    let view = play(mate, &json!([]), &json!("G*5g"));
    let king = &view["moves"][1].as_str().unwrap()[2..3];
    let view = play(mate, &view["moves"], &json!(format!("G*{king}h")));
    let detail = view["detail"].as_str().unwrap();
    assert!(detail.starts_with("Gold on the head") && detail.ends_with("Comes back in 3 days."));

    assert_eq!(next(""), "/puzzles/own-2");
    assert_eq!(server.post("/puzzles/own-2/dismiss", &json!({})).status, 200);
    assert!(server.get("/puzzles?own=true").body.contains("due in 3 days"));
    assert_eq!(play("/puzzles/own-2", &json!([]), &json!("5f5e"))["stage"], "solved");
}

#[test]
fn impossible_requests_are_refused_and_count_for_nothing() {
    let dir = tempfile::tempdir().unwrap();
    let server = Server::start(dir.path());
    for path in ["/puzzles/nothing", "/puzzles/own-7", "/puzzles?length=4"].into_iter().chain([
        "/puzzles?theme=forks",
        "/puzzles?set=none",
        "/puzzles/set-1",
        "/runs/1",
    ]) {
        assert_eq!(server.get(path).status, 404, "{path}");
    }
    let path = server.get("/puzzles").header("location").unwrap().to_owned();
    for moves in [json!(["7g7f", "3c3d"]), json!(["G*5b"]), json!(["", "?"])] {
        let refused = server.post(&path, &json!({ "moves": moves, "action": "solution" }));
        assert_eq!(refused.status, 422, "{moves}");
    }
    assert_eq!(server.view(&path)["standing"]["recent"], json!([]));
}

#[test]
fn the_plan_and_the_progress_page_lead_to_the_theme_most_missed() {
    let dir = tempfile::tempdir().unwrap();
    let server = Server::start(dir.path());
    assert!(server.get("/").body.contains("New to shogi?"));
    assert!(server.get("/progress").body.contains("Solve a few puzzles"));
    // The name of a kind of mistake, as a review links to it.
    for _ in 0..3 {
        let found = server.get("/puzzles?theme=missed-threat");
        let (path, query) = found.header("location").unwrap().split_once('?').unwrap();
        assert_eq!(query, "theme=missed-threat");
        assert_eq!(server.view(path)["status"], "Give brinkmate");
        server.post(path, &json!({ "moves": [], "action": "solution" }));
    }
    let home = server.get("/").body;
    assert!(!home.contains("New to shogi?") && home.contains("3 done so far"), "{home}");
    assert!(home.contains("5 puzzles: Brinkmate") && home.contains("Play level 1"), "{home}");
    let progress = server.get("/progress").body;
    assert!(progress.contains(r#"class="weakest" href="/puzzles?theme=brinkmate""#), "{progress}");
    assert!(progress.contains("0 of 3"));
}
