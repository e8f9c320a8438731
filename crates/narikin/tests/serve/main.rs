//! `narikin serve` from outside: starting, storage and the guards.

#[cfg(target_os = "linux")]
mod club;
#[cfg(target_os = "linux")]
mod engines;
// Only Linux has more loopback addresses than one, to stand for other devices.
#[cfg(target_os = "linux")]
mod lan;
mod people;
#[path = "../common/server.rs"]
mod server;

use std::fs;
use std::process::Command;

use serde_json::json;
use server::{Server, serve};
use tempfile::{TempDir, tempdir};

fn fresh() -> (Server, TempDir) {
    let dir = tempdir().unwrap();
    (Server::start(dir.path()), dir)
}

/// What a command that must fail says.
fn refusal(mut command: Command) -> String {
    let output = command.args(["--lang", "en"]).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn an_acknowledged_move_survives_kill_9() {
    let (server, dir) = fresh();
    let game = server.new_game("opponent=friend&clock=byoyomi");
    let mut view = server.view(&game);
    for usi in ["7g7f", "3c3d", "8h2b+"] {
        view = server.play(&game, &view, usi);
    }
    drop(server);
    let resumed = Server::start(dir.path()).view(&game);
    assert_eq!(resumed["board"]["squares"]["2b"], "+B");
    assert_eq!(resumed["moves"], view["moves"]);
    assert_eq!(resumed["clocks"]["black"], view["clocks"]["black"]);
}

#[test]
fn a_database_from_a_newer_version_is_refused_and_untouched() {
    let dir = tempdir().unwrap();
    let path = dir.path().join("narikin.sqlite");
    let future = "CREATE TABLE wonders (name); PRAGMA user_version = 9999";
    rusqlite::Connection::open(&path).unwrap().execute_batch(future).unwrap();
    let before = fs::read(&path).unwrap();
    assert!(refusal(serve(dir.path(), &["--port", "0"])).contains("newer Narikin"));
    assert_eq!(fs::read(&path).unwrap(), before);
}

#[test]
fn a_file_that_is_no_database_is_named_and_untouched() {
    let dir = tempdir().unwrap();
    let (path, letter) = (dir.path().join("narikin.sqlite"), "Dear diary, ".repeat(99));
    fs::write(&path, &letter).unwrap();
    assert!(refusal(serve(dir.path(), &["--port", "0"])).contains(path.to_str().unwrap()));
    assert_eq!(fs::read_to_string(&path).unwrap(), letter);
}

#[test]
fn a_busy_port_gets_another_or_a_message() {
    let [one, other, dir] = [(); 3].map(|()| tempdir().unwrap());
    let [first, second] = [&one, &other].map(|dir| Server::of(serve(dir.path(), &[])));
    assert_ne!(first.address, second.address);
    assert_eq!(second.get("/").status, 200);
    let port = first.address.strip_prefix("127.0.0.1:").unwrap();
    let message = refusal(serve(dir.path(), &["--port", port]));
    assert!(message.contains(&format!("Port {port} is in use")), "{message}");
}

#[test]
fn a_second_server_on_one_folder_leads_to_the_first_while_that_runs() {
    let (first, dir) = fresh();
    let port = first.address.strip_prefix("127.0.0.1:").unwrap();
    for args in [&[][..], &["--port", port]] {
        let second = serve(dir.path(), args).output().unwrap();
        let said = String::from_utf8(second.stdout).unwrap();
        assert!(second.status.success() && said.contains(&format!("http://{}/", first.address)));
    }
    drop(first);
    assert_eq!(Server::of(serve(dir.path(), &[])).get("/").status, 200);
}

#[test]
fn only_our_own_host_and_origin_are_served() {
    let (server, _dir) = fresh();
    let game = server.new_game("opponent=friend");
    for path in ["/", "/assets/app/page.js", "/pieces/kanji/up/K", &game, "/nowhere"] {
        for host in ["other.example", "localhost.other.example", "127.0.0.1.other.example", ""] {
            let headers = [("host", host), ("origin", "")];
            assert_eq!(server.send(&format!("GET {path}"), &headers, "").status, 403, "{host}");
        }
    }
    assert_eq!(server.send("GET /", &[("host", "localhost:9"), ("origin", "")], "").status, 200);

    let live = format!("{game}/live");
    for origin in ["http://other.example", "http://127.0.0.1:1", "null", ""] {
        assert_eq!(server.send("POST /games", &[("origin", origin)], "").status, 403, "{origin}");
        assert_eq!(server.listen(&live, &[("origin", origin)]).0, 403, "{origin}");
    }
    assert_eq!(server.listen(&live, &[]).0, 101);
}

#[test]
fn every_response_carries_the_policy() {
    let (server, _dir) = fresh();
    for path in ["/", "/assets/app/logo.svg", "/handicaps/rook", "/nowhere"] {
        let response = server.get(path);
        let policy = response.header("content-security-policy").unwrap();
        assert!(policy.starts_with("default-src 'self';") && !policy.contains("unsafe"));
    }
}

#[test]
fn bad_requests_are_refused_in_words() {
    let (server, _dir) = fresh();
    let actions = format!("{}/actions", server.new_game(""));
    let play = |seat, usi: &str| json!({"version": 0, "seat": seat, "action": "play", "usi": usi});
    let cases = [
        (server.post(&actions, &play("black", &"7".repeat(70_000))), 413, "too large"),
        (server.post(&actions, &play("black", "七六")), 422, "could not understand"),
        (server.post(&actions, &json!({"version": "0"})), 422, "could not understand"),
        (server.post(&actions, &play("white", "3c3d")), 403, "not allowed"),
        (server.post("/games/9/actions", &play("black", "7g7f")), 404, "no such"),
        (server.post("/preferences", &json!({"name": "theme", "value": "a; b"})), 422, "could not"),
        (server.get("/games/1/moments/x"), 400, "could not understand"),
        (server.get("/games/x"), 404, "no such"),
        (server.submit("/games", "opponent=network"), 422, "Wi-Fi play is off"),
        (server.get("/assets/../Cargo.toml"), 404, "no such"),
        (server.submit("/games", "level=99"), 422, "“level”"),
        (server.submit("/games", "clock=fischer&minutes=0"), 422, "A clock takes"),
        (server.submit("/games", "clock=byoyomi&minutes=4000000000"), 422, "A clock takes"),
    ];
    for (response, status, words) in cases {
        assert!(response.status == status && response.body.contains(words), "{response:?}");
    }
    assert_eq!(server.view("/games/1")["version"], 0);
}

#[test]
fn a_chosen_language_outranks_the_flag_which_outranks_the_browser() {
    let (plain, dir) = fresh();
    let flagged = Server::of(serve(dir.path(), &["--port", "0", "--lang", "ja"]));
    let cases =
        [(&plain, "", "pt-BR"), (&flagged, "", "ja"), (&flagged, "a=b; narikin-lang=en", "en")];
    for (server, cookie, lang) in cases {
        let headers = [("accept-language", "de,pt-PT;q=0.9,en;q=0.8"), ("cookie", cookie)];
        let page = server.send("GET /", &headers, "").body;
        assert!(page.contains(&format!("<html lang=\"{lang}\"")), "{lang}");
    }
}

#[test]
fn the_home_page_offers_a_lesson_and_after_three_games_a_level() {
    let (server, _dir) = fresh();
    for form in ["level=9", "opponent=friend", "level=9", "level=9"] {
        let home = server.get("/").body;
        assert!(home.contains("href=\"/learn/next\"") && !home.contains("suggestion"));
        let resign = json!({"version": 0, "seat": "black", "action": "resign"});
        server.post(&format!("{}/actions", server.new_game(form)), &resign);
    }
    let home = server.get("/").body;
    assert!(home.contains("lost 3 in a row") && home.contains("Play level 7"), "{home}");
}
