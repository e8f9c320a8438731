use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

/// A GUI's view of the engine, which it starts with no arguments.
struct Gui {
    engine: Child,
    output: Lines<BufReader<ChildStdout>>,
}

impl Gui {
    fn new() -> Gui {
        let mut command = Command::new(crate::NARIKIN);
        let mut engine = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(engine.stdout.take().unwrap()).lines();
        Gui { engine, output }
    }

    fn send(&mut self, lines: impl AsRef<[u8]>) {
        self.engine.stdin.as_ref().unwrap().write_all(&[lines.as_ref(), b"\r\n"].concat()).unwrap();
    }

    /// Sends lines, and gives all output up to the first line that starts with `last`.
    fn ask(&mut self, lines: impl AsRef<[u8]>, last: &str) -> Vec<String> {
        self.send(lines);
        let mut heard: Vec<String> = Vec::new();
        while !heard.last().is_some_and(|line| line.starts_with(last)) {
            heard.push(self.output.next().expect("the engine died").unwrap());
        }
        heard
    }

    /// Ends the input, and gives the rest of the output.
    fn close(mut self) -> Vec<String> {
        self.engine.stdin = None;
        let rest = self.output.map(Result::unwrap).collect();
        assert!(self.engine.wait().unwrap().success());
        rest
    }
}

fn count(lines: &[String], start: &str) -> usize {
    lines.iter().filter(|line| line.starts_with(start)).count()
}

#[test]
fn a_game_from_handshake_to_quit() {
    let mut gui = Gui::new();
    assert_eq!(count(&gui.ask("usi", "usiok"), "option name Threads type spin"), 1);
    let options = "setoption name USI_Hash value 8\nsetoption name Threads value 2\nsetoption name USI_Ponder value true";
    assert_eq!(
        gui.ask(format!("{options}\nsetoption name EvalFile value \nisready"), "readyok"),
        ["readyok"]
    );
    for limit in [
        "btime 0 wtime 0 byoyomi 60",
        "btime 100 wtime 100 binc 50 winc 50",
        "movetime 20",
        "nodes 500",
        "depth 3",
    ] {
        let heard = gui.ask(
            format!("usinewgame\nposition startpos moves 7g7f 3c3d 8h2b+\ngo {limit}"),
            "bestmove",
        );
        assert_eq!(&heard.last().unwrap()[11..13], "2b", "{heard:?}");
    }
    let heard =
        gui.ask("setoption name USI_MultiPV value 3\ngo depth 1 searchmoves 1c1d 9c9d", "bestmove");
    assert_eq!(count(&heard, "info depth 1 "), 2);
    gui.send("gameover lose\nquit");
    assert!(gui.close().is_empty());
}

#[test]
fn pondering_and_analysis_hold_their_answer_even_with_no_move() {
    let mut gui = Gui::new();
    gui.send("position startpos moves 7g7f 6a7b 8h3c+ 4a4b 3c4b 5a6a G*5b");
    for (go, release) in [
        ("go ponder btime 0 wtime 0 byoyomi 1", "ponderhit"),
        ("go infinite", "stop"),
        ("go ponder", "gameover win"),
    ] {
        // It says that it has no move when all that is left is to answer.
        gui.ask(go, "info string");
        assert_eq!(gui.ask("isready", "readyok"), ["readyok"]);
        assert_eq!(gui.ask(release, "bestmove"), ["bestmove resign"]);
    }
    gui.ask("position startpos\ngo ponder\nponderhit btime 0 wtime 0 byoyomi 50", "bestmove");
    assert!(gui.close().is_empty());
}

#[test]
fn every_go_gets_one_bestmove_in_any_race() {
    let commands = [
        "go infinite",
        "go ponder byoyomi 9000",
        "go nodes 300",
        "go",
        "go depth x",
        "stop",
        "ponderhit",
        "isready",
        "usinewgame",
        "gameover draw",
    ];
    let mut rng = fastrand::Rng::with_seed(1);
    let script: Vec<_> = (0..120).map(|_| rng.choice(commands).unwrap().to_owned()).collect();
    let mut gui = Gui::new();
    gui.send(format!("setoption name USI_Hash value 1\n{}", script.join("\n")));
    let heard = gui.close();
    assert_eq!(
        (count(&heard, "bestmove"), count(&heard, "readyok")),
        (count(&script, "go"), count(&script, "isready"))
    );
}

#[test]
fn a_bad_line_gets_a_complaint_and_changes_nothing() {
    let mut gui = Gui::new();
    gui.send("position sfen +R+B7/3GKG1+P1/2+PS1S+P1+P/9/9/9/9/4k4/9 b R5Pb2g2s4n4l9p 1");
    let long = vec![b'x'; 3 << 20];
    for bad in [&b"\xff\xfe"[..], b"setoption name Threads value 0", b"setoption", &long] {
        let heard = gui.ask([bad, b"\nisready"].concat(), "readyok");
        assert_eq!((heard.len(), count(&heard, "info string ")), (2, 1), "{heard:?}");
    }
    assert_eq!(gui.ask("go byoyomi 100", "bestmove"), ["bestmove win"]);
    gui.close();
}

#[test]
fn a_refused_position_is_not_answered_with_the_one_before() {
    let mut gui = Gui::new();
    let long = format!("startpos moves {}", "2h3h 8b7b 3h2h 7b8b ".repeat(60_000));
    for bad in [
        "sfen 9/9",
        "startpos moves 7g7e",
        "startpos moves pass 7g7f",
        "startpos moves pass x",
        &long,
    ] {
        for (go, answer) in [("depth 1", "bestmove resign"), ("mate 100", "checkmate timeout")] {
            let heard =
                gui.ask(format!("position startpos\nposition {bad}\ngo {go}"), &answer[..8]);
            assert_eq!((count(&heard, "info string"), count(&heard, answer)), (2, 1), "{heard:?}");
        }
    }
    gui.close();
}

#[test]
fn a_pass_gives_the_turn_away() {
    let mut gui = Gui::new();
    for moves in ["pass", "0000", "1a1b pass 1b1a pass 0000"] {
        let position = format!("position sfen 4k3g/9/4P4/9/9/9/9/9/4K4 w G 1 moves {moves}");
        let heard = gui.ask(position + "\ngo depth 2", "bestmove");
        assert_eq!(heard.last().unwrap(), "bestmove G*5b", "{heard:?}");
    }
    gui.close();
}

#[test]
fn a_king_that_could_only_walk_into_attack_resigns() {
    let mut gui = Gui::new();
    let heard = gui.ask("position sfen 8k/6G2/7G1/9/9/9/9/9/K8 w - 1\ngo depth 1", "bestmove");
    assert_eq!(heard.last().unwrap(), "bestmove resign");
    gui.close();
}

#[test]
fn the_table_is_cleared_for_a_new_game_but_never_on_the_clock() {
    let mut gui = Gui::new();
    gui.send("setoption name USI_OwnBook value false");
    let mut nodes = |before: &str, clock: &str| {
        let heard = gui.ask(format!("{before}\ngo depth 6 {clock}"), "bestmove");
        let mut words = heard[heard.len() - 2].split(' ').skip_while(|&word| word != "nodes");
        words.nth(1).unwrap().to_owned()
    };
    let clock = "btime 0 wtime 0 byoyomi 600000";
    let fresh = nodes("", clock);
    assert_ne!(nodes("usinewgame", clock), fresh);
    assert_eq!(nodes("usinewgame", ""), fresh);
    assert_eq!(nodes("gameover win\nisready\nusinewgame", clock), fresh);
    gui.close();
}

#[test]
fn it_plays_on_past_a_repetition_and_takes_a_king() {
    let mut gui = Gui::new();
    let heard = gui.ask(
        format!("position startpos moves {}\ngo depth 1", "2h3h 8b7b 3h2h 7b8b ".repeat(7)),
        "bestmove",
    );
    assert_eq!((count(&heard, "info depth"), count(&heard, "info string")), (1, 0));
    let heard = gui.ask("position sfen 4k4/9/9/9/4R4/9/9/9/4K4 b - 1\ngo depth 1", "bestmove");
    assert!(heard.last().unwrap().starts_with("bestmove 5e5a"));
    gui.close();
}

#[test]
fn go_mate_answers_with_checkmate() {
    let mut gui = Gui::new();
    let mut solve = |position| {
        gui.ask(format!("position {position}\ngo mate infinite"), "checkmate").pop().unwrap()
    };
    assert_eq!(solve("sfen 4k4/9/4P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1"), "checkmate G*5b");
    assert_eq!(solve("startpos"), "checkmate nomate");
    assert_eq!(solve("sfen 7k1/9/6NG1/9/9/9/9/9/9 w G2r2b2g4s3n4l18p 1"), "checkmate 2a3a G*3b");
    assert_eq!(solve("sfen 4k4/9/9/9/4R4/9/9/9/4K4 b G 1"), "checkmate timeout");
    assert_eq!(count(&gui.close(), "bestmove"), 0);
}

#[test]
#[cfg(target_os = "linux")]
fn many_threads_take_their_memory_from_the_table() {
    let peak_megabytes = |threads| {
        let mut gui = Gui::new();
        gui.send(format!(
            "setoption name USI_Hash value 128\nsetoption name Threads value {threads}"
        ));
        gui.ask("position startpos\ngo nodes 5000", "bestmove");
        let status = std::fs::read_to_string(format!("/proc/{}/status", gui.engine.id())).unwrap();
        gui.close();
        let peak = status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap();
        peak.parse::<u32>().unwrap() / 1024
    };
    let (six, sixteen) = (peak_megabytes(6), peak_megabytes(16));
    assert!(six > 128 && sixteen.abs_diff(six) < 15, "{six} and {sixteen} MB");
}

#[test]
fn a_book_is_played_from_but_never_its_illegal_move() {
    let book = tempfile::NamedTempFile::new().unwrap();
    let start = narikin_core::Position::default();
    std::fs::write(&book, format!("sfen {start}\n5i5g none 999 9 9\n9i9h 5a5c 5 7 1\n")).unwrap();
    let mut gui = Gui::new();
    let option = format!("setoption name BookFile value {}\nisready", book.path().display());
    let heard = gui.ask(option, "readyok");
    assert!(heard.len() == 2 && heard[0].contains("5i5g"), "{heard:?}");
    let mut answer = |lines: &str| gui.ask(lines, "bestmove").pop().unwrap();
    assert_eq!(answer("position startpos\ngo btime 0 wtime 0 byoyomi 100"), "bestmove 9i9h");
    assert!(answer("go depth 1 searchmoves 2g2f").starts_with("bestmove 2g2f"));
    assert!(!answer("setoption name USI_OwnBook value false\ngo depth 4").contains("9i9h"));
    gui.close();
}
