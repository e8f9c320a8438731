//! `narikin play` through pipes, beside `narikin serve`, and on a real terminal.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use tempfile::tempdir;

use super::NARIKIN;
use super::server::Server;

const FRIENDS: &[&str] = &["--black", "human", "--white", "human"];

fn start(dir: &Path, args: &[&str]) -> Child {
    let mut command = Command::new(NARIKIN);
    command.args(["--lang", "en", "--data-dir"]).arg(dir).arg("play").args(args);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The exit code, standard output and standard error.
fn attempt(dir: &Path, args: &[&str], input: &str) -> (i32, String, String) {
    let child = start(dir, args);
    // A refused command may have gone already.
    let _ = child.stdin.as_ref().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn play_in(dir: &Path, args: &[&str], input: &str) -> String {
    let (code, output, errors) = attempt(dir, args, input);
    assert_eq!((code, &*errors), (0, ""), "{output}");
    output
}

fn play(args: &[&str], input: &str) -> String {
    play_in(tempdir().unwrap().path(), args, input)
}

#[track_caller]
fn assert_in_order(output: &str, parts: &[&str]) {
    parts.iter().fold(output, |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in its place in\n{output}")).1
    });
}

#[test]
fn a_game_goes_on_after_a_refusal_and_ends_in_words() {
    let output = play(
        FRIENDS,
        "7g7f\n8b8d\n6a7b\nBx33\nBx33+\nG-42\n同\u{1b}\n+Bx42\n5a6a\n５二金打\n9c9d\n",
    );
    assert_eq!(
        output,
        "Game 1: Black vs White. No clock.
Black to move
1. P-76 (7g7f) Black: pawn from 77 to 76.
White to move
8b8d: The pawn on 83 is in the way. Only the knight jumps over pieces.
2. G-72 (6a7b) White: gold from 61 to 72.
Black to move
Bx33: More than one move fits: Bx33+ / Bx33=.
3. Bx33+ (8h3c+) Black: bishop from 88 to 33, capturing the pawn, with promotion.
Check! White to move
4. G-42 (4a4b) White: gold from 41 to 42.
Black to move
同\u{fffd}: That is neither a move nor a command. Try 7g7f, P-76, P*55 or “help”.
5. +Bx42 (3c4b) Black: horse from 33 to 42, capturing the gold.
Check! White to move
6. K-61 (5a6a) White: king from 51 to 61.
Black to move
7. G*52 (G*5b) Black: gold dropped on 52.
Checkmate. Black wins.
9c9d: The game is over.
"
    );
}

#[test]
fn a_file_as_people_save_it_plays_like_a_clean_one() {
    let clean = play(FRIENDS, "7g7f\n3c3d\n8h2b+\n3a2b\nresign\n");
    assert!(clean.ends_with("Black resigned. White wins.\n"), "{clean}");
    let saved =
        "\u{feff}▲７六歩\r\n\r\n　３ｃ３ｄ \r\n# a trade\r\n3. Ｂｘ２２＋\r\n△同　銀\r\n\t\r\n投了";
    assert_eq!(play(FRIENDS, saved), clean);
}

#[test]
fn piped_lines_wait_for_the_computer() {
    let output = play(&[], "1g1f\n9g9f\nundo\nhint\n5i5h\n");
    let order =
        ["1. P-16", "2. ", "3. P-96", "4. ", "2 moves were taken back", "Hint: ", "3. K-58", "4. "];
    assert_in_order(&output, &order);
    assert!(output.ends_with("narikin play --resume 1\n"), "{output}");

    let output = play(&["--white", "human"], "resign\nrematch\n");
    assert_in_order(
        &output,
        &["Level 1 vs You", "1. ", "You lost", "Game 2: You vs Level 1", "Your move"],
    );
}

#[test]
fn two_computers_play_to_the_end_unasked() {
    let output =
        play(&["--black", "12", "--white", "1", "--sfen", "4k4/9/4P4/9/9/9/9/9/4K4 b 2G 1"], "");
    assert!(output.ends_with("Checkmate. Black wins.\n"), "{output}");
}

#[test]
fn it_speaks_each_language_and_answers_questions() {
    let output = play(&[FRIENDS, &["--lang", "pt-BR"]].concat(), "76?\n28\nposição\ndesistir\n");
    assert_in_order(
        &output,
        &[
            "76: vazia",
            "28: torre das pretas",
            "(6): R-18 R-38",
            "Brancas: ",
            "rei 51",
            "desistiram",
        ],
    );
    let output = play(&[FRIENDS, &["--lang", "ja"]].concat(), "76\n反転\n駒\nsfen\n待った\n");
    assert_in_order(
        &output,
        &["1. ７六歩", "  １ ２", "| 香 桂", "|  L  N", "| vL vN", "/2P6/", "1手戻しました"],
    );
}

#[test]
fn the_browsers_options_are_flags() {
    let flags = "--handicap two-pieces --minutes 5 --increment 3 --rules king-capture --points 24";
    let output = play(&[FRIENDS, &Vec::from_iter(flags.split(' '))].concat(), "");
    let terms = "5 min, 3 s increment · Handicap: Two pieces · King capture · 24-point rule";
    assert_in_order(&output, &[terms, "Time left: Black 5:00", "White to move"]);

    let output = play(&["--furigoma", "--byoyomi", "600"], "");
    assert_in_order(&output, &["600 s byoyomi", "Furigoma: "]);
    assert_eq!(output.contains("You vs Level 1"), output.contains("you play Black"), "{output}");
}

#[test]
fn bad_options_are_refused_with_their_cause() {
    let dir = tempdir().unwrap();
    for (flags, code, cause) in [
        ("--white 99", 1, "a level from 1 to"),
        ("--white nobody", 1, "No engine called “nobody”"),
        ("--minutes 0", 1, "A clock takes"),
        ("--sfen 9/9", 1, "9 ranks"),
        ("--furigoma --black 1 --white 2", 1, "needs a person"),
        ("--resume", 1, "no unfinished game"),
        ("--resume 7", 1, "no game 7"),
        ("--resume 7 --minutes 3", 2, "cannot be used with"),
        ("--increment 3", 2, "--minutes"),
    ] {
        let (status, output, errors) = attempt(dir.path(), &Vec::from_iter(flags.split(' ')), "");
        assert_eq!((status, &*output), (code, ""), "{flags}");
        assert!(errors.contains(cause), "{flags}: {errors}");
    }
}

#[test]
fn a_game_passes_between_browser_and_terminal_while_both_run() {
    let dir = tempdir().unwrap();
    let server = Server::start(dir.path());
    let game = server.new_game("opponent=friend");
    server.play(&game, &server.view(&game), "7g7f");
    assert_eq!(play_in(dir.path(), &["--list"], ""), "1\tBlack vs White · 1 move · No clock\n");

    let mut terminal = start(dir.path(), &["--resume"]);
    let mut lines = BufReader::new(terminal.stdout.take().unwrap()).lines().map(Result::unwrap);
    writeln!(terminal.stdin.as_ref().unwrap(), "3c3d").unwrap();
    assert!(lines.any(|line| line.starts_with("2. P-34")));
    server.play(&game, &server.view(&game), "2g2f");
    assert!(lines.any(|line| line.starts_with("3. P-26")));
    writeln!(terminal.stdin.take().unwrap(), "resign").unwrap();
    assert!(terminal.wait().unwrap().success());
    assert_eq!(server.view(&game)["detail"], "White resigned. Black wins.");

    play_in(dir.path(), FRIENDS, "5g5f\n");
    assert!(server.get("/").body.contains("href=\"/games/2\""));
    server.play("/games/2", &server.view("/games/2"), "5c5d");
    drop(server);
    assert_in_order(&play_in(dir.path(), &["--resume", "2"], "moves\n"), &["1. P-56", "2. P-54"]);
}

#[test]
fn a_game_with_a_guest_is_left_to_the_server() {
    let dir = tempdir().unwrap();
    play_in(dir.path(), FRIENDS, "7g7f\n");
    let store = rusqlite::Connection::open(dir.path().join("narikin.sqlite")).unwrap();
    store.execute("UPDATE games SET white = 'guest'", []).unwrap();
    assert_eq!(attempt(dir.path(), &["--list"], "").1, "");
    let (code, _, errors) = attempt(dir.path(), &["--resume", "1"], "");
    assert!(code == 1 && errors.contains("over the network"), "{errors}");
}

#[cfg(unix)]
#[test]
fn a_registered_engine_plays_and_its_failure_ends_a_script_with_the_game_kept() {
    let dir = tempdir().unwrap();
    let stubborn = "while read -r word rest; do case $word in
        usi) echo usiok;; isready) echo readyok;; go) echo bestmove 3c3d;; quit) exit;; esac; done";
    let data = dir.path().to_str().unwrap();
    let (code, _, errors) =
        super::run(&["--data-dir", data, "engines", "add", "Mule", "sh", "--", "-c", stubborn]);
    assert_eq!(code, 0, "{errors}");

    let (code, output, errors) = attempt(dir.path(), &["--white", "mule"], "7g7f\n2g2f\n2f2e\n");
    assert_in_order(&output, &["You vs Mule", "2. P-34", "3. P-26", "--resume 1"]);
    assert!(code == 1 && errors.contains("Mule answered “3c3d”"), "{errors}");
}

/// util-linux's `script` lends a pseudo-terminal, whose settings a shell prints before and after.
#[cfg(target_os = "linux")]
#[test]
fn the_terminal_is_given_back_however_the_game_is_left() {
    use std::io::Read;
    for (ending, status) in [("\u{3}", 0), ("quit\r", 0), ("TERM", 143), ("HUP", 129), ("INT", 130)]
    {
        let dir = tempdir().unwrap();
        let shell = r#"stty rows 24 cols 80; stty -g
            sh -c 'echo $$; exec "$NARIKIN" --lang en --data-dir . play --white human --black human'
            echo "status $?"; stty -g"#;
        let mut script = Command::new("timeout")
            .args(["120", "script", "-qc", shell, "/dev/null"])
            .envs([("NARIKIN", NARIKIN), ("SHELL", "/bin/sh"), ("TERM", "xterm")])
            .current_dir(dir.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let (mut keys, mut output) =
            (script.stdin.take().unwrap(), BufReader::new(script.stdout.take().unwrap()));
        let mut read_to = |end: &str| {
            let mut bytes = Vec::new();
            while !bytes.ends_with(end.as_bytes()) {
                assert!(output.read_until(end.bytes().last().unwrap(), &mut bytes).unwrap() > 0);
            }
            String::from_utf8_lossy(&bytes).trim().to_owned()
        };
        let (settings, process) = (read_to("\n"), read_to("\n"));
        assert!(read_to("Quit").contains("\u{1b}[?1049h"));
        keys.write_all(b"7g7f\r").unwrap();
        read_to("P-76");
        if status == 0 {
            keys.write_all(ending.as_bytes()).unwrap();
        } else {
            let kill = format!("kill -{ending} {process}");
            assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        }
        let mut rest = String::new();
        output.read_to_string(&mut rest).unwrap();
        script.wait().unwrap();
        let (mouse_off, main_screen, cursor) = ("\u{1b}[?1000l", "\u{1b}[?1049l", "\u{1b}[?25h");
        let status = format!("status {status}");
        assert_in_order(&rest, &[mouse_off, main_screen, cursor, "--resume 1", &status, &settings]);
    }
}
