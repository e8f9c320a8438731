//! People, backups, and the data of the last release.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::fresh;
use crate::server::{Response, Server};

fn run(dir: &Path, args: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_narikin"));
    command.current_dir(dir).args(["--lang", "en", "--data-dir", "."]).args(args).output().unwrap()
}

#[track_caller]
fn said(dir: &Path, args: &[&str]) -> String {
    let output = run(dir, args);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn refused(dir: &Path, args: &[&str]) -> String {
    let output = run(dir, args);
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

fn total(dir: &Path, args: &[&str]) -> u64 {
    let listed = said(dir, &[&["library", "list", "--json"], args].concat());
    serde_json::from_str::<Value>(&listed).unwrap()["total"].as_u64().unwrap()
}

fn ask(server: &Server, person: u8, line: &str, body: &Value) -> Response {
    let cookie = format!("narikin-person={person}");
    let body = if body.is_null() { String::new() } else { body.to_string() };
    server.send(line, &[("cookie", &cookie), ("content-type", "application/json")], &body)
}

/// A folder with a database that release 67e5435 made, and in which it filled every table.
fn released() -> TempDir {
    let dir = tempdir().unwrap();
    fs::write(dir.path().join("narikin.sqlite"), include_bytes!("data/schema-6.sqlite")).unwrap();
    dir
}

#[track_caller]
fn assert_holds_the_released_data(dir: &Path) {
    assert_eq!([total(dir, &[]), total(dir, &["--source", "played"])], [5, 3]);
    assert_eq!([total(dir, &["--player", "acao"]), total(dir, &["--player", "joao"])], [1, 1]);
    assert_eq!(total(dir, &["--sfen", "startpos moves 7g7f 3c3d"]), 2);
    assert!(said(dir, &["library", "export", "2"]).contains("Minha nota."));

    let server = Server::start(dir);
    assert_eq!(
        server.view("/games/1")["detail"].as_str().map(|it| it.contains("mate")),
        Some(true)
    );
    assert_eq!(server.view("/games/3")["board"]["lastMove"], "8c8d");
    assert_eq!(server.get("/join/13db23c9c29e474b4a72beed13bac1e9").status, 200);
    assert!(server.get("/").body.contains(r#"name="minutes" value="7""#));
    assert!(server.get("/library?bin=1").body.contains("Binned"));
    assert!(server.get("/learn/welcome").body.contains("pip solved"));
    assert_eq!(server.get("/puzzles?own=true").header("location"), Some("/puzzles/own-1?own=true"));
    let look = json!({ "moves": [], "action": "look" });
    let standing = server.post("/puzzles/f98a708f7b", &look).json()["standing"].take();
    assert_eq!((&standing["rating"], &standing["due"]), (&json!(151), &json!(3)));
    assert_eq!(server.get("/review/game/1/export").status, 200, "the review is there, whole");
    let undo = json!({ "record": 2, "version": 1, "node": "", "edit": { "kind": "undo" } });
    assert_eq!(server.post("/study/act", &undo).json()["canRedo"], true);
    assert!(!said(dir, &["library", "export", "2"]).contains("Minha nota."));
}

#[test]
fn the_last_releases_data_becomes_the_first_persons() {
    let dir = released();
    assert!(said(dir.path(), &["engines", "list"]).starts_with("Épico"));
    assert_holds_the_released_data(dir.path());
    said(dir.path(), &["engines", "remove", "épico"]);
}

#[test]
fn a_new_person_reaches_nothing_of_anothers() {
    let dir = released();
    let server = Server::start(dir.path());
    assert!(!server.get("/").body.contains(r#"id="people""#), "someone alone is shown no names");
    let added = server.post("/people", &json!({ "name": " Bia  <b> " }));
    assert!(added.header("set-cookie").unwrap().starts_with("narikin-person=2;"));
    assert_eq!(server.post("/people", &json!({ "name": "BIA<B>" })).status, 422);

    let get = |path: &str| ask(&server, 2, &format!("GET {path}"), &Value::Null);
    assert!(get("/").body.contains("Bia &lt;b&gt;") && !get("/").body.contains("/games/3"));
    assert!(!get("/library").body.contains("João") && !get("/learn").body.contains("pip solved"));
    assert!(!get("/library?sfen=startpos").body.contains("/study/1"));
    for path in ["/games/1", "/games/1/picture", "/study/2", "/study?game=1", "/library/2/export"]
        .into_iter()
        .chain(["/review/game/1", "/review/record/2", "/puzzles/own-1"])
    {
        assert_eq!((server.get(path).status / 400, get(path).status), (0, 404), "{path}");
    }
    let resign = json!({ "version": 2, "seat": "black", "action": "resign" });
    let remove = json!({ "record": 2, "version": 1, "node": "1", "edit": { "kind": "remove" } });
    for (path, body) in [
        ("/games/3/actions", resign),
        ("/library/2/deleted", json!({ "deleted": true })),
        ("/study/act", remove),
    ] {
        assert_eq!(ask(&server, 2, &format!("POST {path}"), &body).status, 404, "{path}");
    }
    ask(&server, 2, "POST /library/empty-bin", &json!({}));
    ask(&server, 2, "POST /puzzles/own-1/dismiss", &json!({}));
    ask(&server, 2, "POST /preferences", &json!({ "name": "theme", "value": "dark" }));
    assert!(get("/").body.contains(r#"data-theme="dark""#));
    assert!(server.get("/").body.contains(r#"data-theme="auto""#));
    drop(server);
    assert_holds_the_released_data(dir.path());
}

#[test]
fn the_command_line_chooses_a_person_and_removing_one_leaves_nothing() {
    let (server, dir) = fresh();
    let dir = dir.path();
    fs::write(dir.join("game.txt"), "P-76 P-34").unwrap();
    assert!(refused(dir, &["library", "list", "--person", "Zé"]).contains("No one here"));
    for person in [&[][..], &["--person", "Zé"]] {
        assert!(
            said(dir, &[&["library", "import", "game.txt"], person].concat())
                .contains("1 game added")
        );
    }
    assert_eq!([total(dir, &[]), total(dir, &["--person", "ze"])], [1, 1]);

    assert_eq!(server.post("/people/1/remove", &json!({})).status, 403);
    assert_eq!(server.post("/people/2/remove", &json!({})).status, 204);
    let db = Connection::open(dir.join("narikin.sqlite")).unwrap();
    let left = "SELECT (SELECT count(*) FROM documents), (SELECT count(*) FROM positions)";
    assert_eq!(db.query_row(left, [], |row| row.try_into()), Ok((1, 3)));
}

#[test]
fn a_backup_made_and_restored_beside_running_servers_carries_all_but_the_engines() {
    let (old, (server, new)) = (released(), fresh());
    let _running = Server::start(old.path());
    let backup = old.path().join("backup.zip");
    said(old.path(), &["backup", "backup.zip"]);
    let game = server.new_game("opponent=friend");
    server.play(&game, &server.view(&game), "5g5f");

    said(new.path(), &["restore", backup.to_str().unwrap()]);
    assert_eq!(server.view("/games/3")["version"], 2);
    assert_eq!(said(new.path(), &["engines", "list"]), "");
    assert_holds_the_released_data(new.path());

    let files = fs::read_dir(new.path()).unwrap().map(|it| it.unwrap().file_name());
    let kept =
        Vec::from_iter(files.filter(|it| it.to_string_lossy().starts_with("before-restore")));
    assert_eq!(kept.len(), 1);
    said(new.path(), &["restore", kept[0].to_str().unwrap()]);
    assert_eq!(server.view(&game)["board"]["lastMove"], "5g5f");
}

#[test]
fn a_plain_copy_of_a_released_database_can_be_restored() {
    let (old, new) = (released(), tempdir().unwrap());
    said(new.path(), &["restore", old.path().join("narikin.sqlite").to_str().unwrap()]);
    assert_holds_the_released_data(new.path());
}

#[test]
fn a_damaged_newer_or_tampered_backup_is_refused_and_changes_nothing() {
    let dir = released();
    let dir = dir.path();
    said(dir, &["backup", "good.zip"]);
    let good = fs::read(dir.join("good.zip")).unwrap();
    let mut flipped = good.clone();
    flipped[good.len() / 2] ^= 4;
    let altered = |sql| {
        let other = released();
        let path = other.path().join("narikin.sqlite");
        Connection::open(&path).unwrap().execute_batch(sql).unwrap();
        fs::read(path).unwrap()
    };
    let trigger = "CREATE TRIGGER later AFTER INSERT ON moves
                   BEGIN INSERT INTO engines VALUES ('x', 'x', '{}'); END";
    for (bytes, reason) in [
        (Vec::new(), "damaged"),
        (b"V2.2\nPI\n+\n+7776FU\n".to_vec(), "damaged"),
        (good[..good.len() - 30].to_vec(), "damaged"),
        (flipped, "damaged"),
        (altered("")[..40_960].to_vec(), "damaged"),
        (altered(trigger), "not Narikin's"),
        (altered("PRAGMA foreign_keys = off; DELETE FROM games"), "missing"),
        (altered("PRAGMA user_version = 999"), "newer"),
    ] {
        fs::write(dir.join("bad"), bytes).unwrap();
        let message = refused(dir, &["restore", "bad"]);
        assert!(message.contains(reason) && message.contains("Nothing was changed"), "{message}");
    }
    assert_holds_the_released_data(dir);
}

#[test]
fn no_command_writes_over_the_database() {
    let dir = released();
    let dir = dir.path();
    fs::write(dir.join("game.txt"), "P-76").unwrap();
    for command in [
        &["library", "export", "-o"][..],
        &["convert", "game.txt", "--to", "kif", "-o"],
        &["backup"],
    ] {
        let message = refused(dir, &[command, &["./narikin.sqlite"]].concat());
        assert!(message.contains("database"), "{message}");
    }
    assert_holds_the_released_data(dir);
}

/// Tests may run as root, whom no permission stops, so a folder stands where the lock file must go.
#[test]
fn a_folder_that_cannot_be_written_can_be_listed_exported_and_backed_up() {
    let (dir, elsewhere) = (released(), tempdir().unwrap());
    let dir = dir.path();
    fs::create_dir(dir.join("narikin.lock")).unwrap();
    assert_eq!(total(dir, &[]), 5);
    assert!(said(dir, &["library", "export", "2"]).contains("Minha nota."));
    said(dir, &["backup", elsewhere.path().join("backup.zip").to_str().unwrap()]);
    assert!(refused(dir, &["engines", "remove", "Épico"]).contains("narikin.sqlite"));

    let server = Server::start(dir);
    assert!(server.get("/library").body.contains("João"));
    assert_eq!(server.submit("/games", "opponent=friend").status, 500, "it is not acknowledged");
    assert!(
        fs::read(dir.join("narikin.sqlite")).unwrap() == include_bytes!("data/schema-6.sqlite")
    );
}
