//! The user's engines, from `narikin engines` to a game against one, with scripts that misbehave.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::server::{Live, Server};

/// Runs `narikin engines` in the data folder. Gives whether it succeeded, and all that it printed.
fn engines(dir: &Path, args: &str) -> (bool, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_narikin"));
    command.args(["--lang", "en", "--data-dir", ".", "engines"]).args(args.split(' '));
    let output = command.current_dir(dir).output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

/// A folder with an engine registered as `bot`, whose script knows that folder as `$here`.
fn with_engine(on_ready: &str, on_go: &str) -> TempDir {
    let dir = tempdir().unwrap();
    let script = format!(
        r#"here=$(dirname "$0")
        while read -r line; do case $line in
            usi) echo id name Test Bot; echo option name Depth type spin default 1 min 1 max 9; echo usiok;;
            setoption*) echo "$line" >> "$here/heard";;
            isready) {on_ready}; echo readyok;;
            go*) {on_go};;
            usinewgame|gameover*) echo "$line" >> "$here/heard";;
            quit) exit;;
        esac; done"#
    );
    fs::write(dir.path().join("bot.sh"), script).unwrap();
    let (added, said) = engines(dir.path(), "add bot sh --option depth=3 -- bot.sh");
    assert!(added, "{said}");
    dir
}

/// A game with a clock, in which the engine has the first move.
fn challenge(server: &Server, clock: &str) -> Live {
    server.attend(&server.new_game(&format!("opponent=engine&engine=BOT&side=white&clock={clock}")))
}

fn troubled(view: &Value, words: &str) -> bool {
    view["trouble"].as_str().is_some_and(|trouble| trouble.contains(words))
}

#[test]
fn an_engine_is_checked_listed_replaced_and_removed() {
    let folder = with_engine(":", ":");
    let dir = folder.path();
    assert!(
        fs::read_to_string(dir.join("heard"))
            .unwrap()
            .starts_with("setoption name Depth value 3\n")
    );
    for (args, complaint) in [
        ("add Bot sh -- bot.sh", "already registered"),
        ("add level5 sh -- bot.sh", "cannot name an engine"),
        ("add other ./missing", "could not be started"),
        ("add other sh -- missing.sh", "stopped running. It last said"),
        ("add other sh --option Width=1 -- bot.sh", "“Width”. Its options are: Depth"),
        ("add other sh --option Depth=10 -- bot.sh", "takes these values: 1…9"),
        ("add other sh --option Depth=1\nquit -- bot.sh", "on one line"),
        ("remove other", "No engine called"),
    ] {
        let (succeeded, said) = engines(dir, args);
        assert!(!succeeded && said.contains(complaint), "{args}: {said}");
    }
    assert!(engines(dir, "add bot sh --replace --option Depth=9 -- bot.sh").0);
    let listed: Value = serde_json::from_str(&engines(dir, "list --json").1).unwrap();
    let script = dir.canonicalize().unwrap().join("bot.sh");
    let expected = json!({"name": "bot", "title": "Test Bot", "path": "sh", "args": [script], "options": [["Depth", "9"]]});
    assert_eq!(listed["engines"], json!([expected]));
    assert!(engines(dir, "remove bot").0);
    assert!(engines(dir, "list").1.contains("No engine is registered"));
}

#[test]
fn a_slow_and_noisy_engine_plays_and_its_clock_waits_while_it_loads() {
    let noise = r"printf '\377\376 bestmoves\r\n'; head -c 3000000 /dev/zero; echo; seq 3000 >&2";
    let loading = r#"while [ -e "$here/busy" ]; do sleep 0.05; done"#;
    let dir = with_engine(loading, &format!(r"{noise}; printf 'bestmove 7g7f\r\n'"));
    fs::write(dir.path().join("busy"), "").unwrap();
    let server = Server::start(dir.path());
    let mut live = challenge(&server, "byoyomi");
    assert_eq!(live.until(|view| troubled(view, "bot is loading"))["clocks"]["running"], false);
    fs::remove_file(dir.path().join("busy")).unwrap();
    let view = live.until(|view| view["toMove"] == "white");
    assert_eq!((&view["board"]["lastMove"], &view["trouble"]), (&json!("7g7f"), &Value::Null));
}

#[test]
fn an_engine_that_hangs_dies_or_cheats_is_named_and_the_game_goes_on() {
    let fails_once = |fault: &str, complaint: &str, clock: &str| {
        let dir = with_engine(
            ":",
            &format!(r#"if [ -e "$here/well" ]; then echo bestmove 7g7f; else {fault}; fi"#),
        );
        let server = Server::start(dir.path());
        let mut live = challenge(&server, clock);
        let view = live.until(|view| troubled(view, complaint));
        assert!(view["version"] == 0 && view["clocks"]["running"] != true, "{view}");
        fs::write(dir.path().join("well"), "").unwrap();
        assert_eq!(live.until(|view| view["version"] == 1)["board"]["lastMove"], "7g7f");
    };
    std::thread::scope(|scope| {
        for (fault, complaint, clock) in [
            ("sleep 600", "did not answer in time", "none"),
            (
                "echo no eval file >&2; exit",
                "stopped running. It last said: “no eval file”",
                "fischer",
            ),
            ("echo bestmove 2h2c+", "“2h2c+”, which the rules do not allow", "fischer"),
            ("echo bestmove win", "“win”, which the rules do not allow", "fischer"),
            ("echo bestmove e2e4", "“e2e4”, which is not a move", "fischer"),
        ] {
            scope.spawn(move || fails_once(fault, complaint, clock));
        }
    });
}

#[test]
fn an_engine_hears_when_its_game_begins_and_how_it_ends() {
    let dir = with_engine(":", "echo bestmove resign");
    let server = Server::start(dir.path());
    let mut live = challenge(&server, "none");
    live.until(|view| view["version"] == 1);
    let heard = || fs::read_to_string(dir.path().join("heard")).unwrap();
    assert!(soon(|| heard().ends_with("usinewgame\ngameover lose\n")), "{}", heard());
}

/// Waits for something that only the system can tell of.
pub fn soon(is_so: impl Fn() -> bool) -> bool {
    (0..1200).inspect(|_| std::thread::sleep(Duration::from_millis(50))).any(|_| is_so())
}

#[test]
fn neither_an_engine_nor_its_child_outlives_kill_9() {
    let stubborn =
        r#"trap '' HUP INT TERM; sleep 600 & echo $$ $! > "$here/pids"; echo bestmove 7g7f; wait"#;
    let dir = with_engine(":", stubborn);
    let server = Server::start(dir.path());
    challenge(&server, "none").until(|view| view["version"] == 1);
    let pids = fs::read_to_string(dir.path().join("pids")).unwrap();
    // One that has ended has no command line, even before it is reaped.
    let runs = |pid: &&str| fs::read(format!("/proc/{pid}/cmdline")).is_ok_and(|it| !it.is_empty());
    let running = || pids.split_whitespace().filter(runs).count();
    assert_eq!(running(), 2);
    drop(server);
    assert!(soon(|| running() == 0));
}

#[test]
fn a_request_can_choose_an_engine_but_not_a_program_and_one_that_is_removed_is_missed() {
    let dir = with_engine(":", "echo bestmove 7g7f");
    let server = Server::start(dir.path());
    let home = server.get("/").body;
    assert!(home.contains("<option value=\"bot\"") && !home.contains("bot.sh"));
    for (form, complaint) in [
        ("engine=sh", "No engine called"),
        ("engine=/bin/sh&program=/bin/sh", "No engine called"),
        ("engine=bot&rules=king-capture", "only the standard rules"),
    ] {
        let response = server.submit("/games", &format!("opponent=engine&{form}"));
        assert!(response.status == 422 && response.body.contains(complaint), "{form}");
    }
    let game = server.new_game("opponent=engine&engine=bot&side=white");
    assert!(engines(dir.path(), "remove bot").0);
    server.attend(&game).until(|view| troubled(view, "No engine called “bot”"));
    assert!(server.get("/").body.contains("value=\"computer\" checked"));
}
