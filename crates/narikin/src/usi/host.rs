//! Running another program as a USI engine. Every wait has a deadline, and nothing it says is trusted.

use std::io::{self, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use narikin_core::{Game, Move};
use narikin_engine::Score;

use super::{quote, read_line};
use crate::locale::Lang;

/// Loading a large network from a slow disk takes this long.
const START_UP: Duration = Duration::from_secs(60);

/// How to start an engine.
#[derive(Clone, Debug)]
pub struct Program {
    pub path: PathBuf,
    pub args: Vec<String>,
    pub options: Vec<(String, String)>,
}

#[derive(Debug)]
pub enum Failure {
    CannotStart(io::Error),
    Silent,
    Died,
    UnknownOption(String),
    UnreadableMove(String),
}

impl Failure {
    pub fn worded(&self, lang: Lang, engine: &str) -> String {
        let (key, text) = match self {
            Failure::CannotStart(error) => ("host-cannot-start", error.to_string()),
            Failure::Silent => ("host-silent", String::new()),
            Failure::Died => ("host-died", String::new()),
            Failure::UnknownOption(name) => ("host-unknown-option", name.clone()),
            Failure::UnreadableMove(text) => ("host-unreadable-move", text.clone()),
        };
        t!(lang, key, engine = engine, text = text)
    }
}

/// An engine's `bestmove`, not yet checked against the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Play(Move),
    Declare,
    Resign,
}

/// A running engine. Dropping it ends the process.
pub struct Host {
    /// What it calls itself.
    pub name: String,
    child: Child,
    input: mpsc::Sender<String>,
    output: mpsc::Receiver<String>,
}

impl Host {
    /// Starts the program in its own folder, where it looks for its data, and sets its options.
    pub fn start(program: &Program) -> Result<Host, Failure> {
        let mut host = Host::spawn(program).map_err(Failure::CannotStart)?;
        host.send("usi");
        // Hosts set these two whether or not they are declared.
        let mut declared = vec!["USI_Hash".to_owned(), "USI_Ponder".to_owned()];
        let mut name = None;
        host.wait_for("usiok", START_UP, |line| {
            name = name.take().or_else(|| line.strip_prefix("id name ").map(quote));
            let option =
                line.strip_prefix("option name ").and_then(|rest| rest.split_once(" type "));
            declared
                .extend(option.filter(|_| declared.len() < 10_000).map(|(name, _)| quote(name)));
        })?;
        host.name = name.unwrap_or_else(|| program.path.display().to_string());
        for (name, value) in &program.options {
            if !declared.iter().any(|known| known.eq_ignore_ascii_case(name)) {
                return Err(Failure::UnknownOption(name.clone()));
            }
            host.send(&format!("setoption name {name} value {value}"));
        }
        Ok(host)
    }

    fn spawn(program: &Program) -> io::Result<Host> {
        // A bare name is looked for on the PATH.
        let path = if program.path.is_file() {
            std::path::absolute(&program.path)?
        } else {
            program.path.clone()
        };
        let folder = path.parent().filter(|folder| folder.is_dir()).unwrap_or(Path::new("."));
        let mut command = Command::new(&path);
        command.args(&program.args).current_dir(folder);
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let (mut stdin, stdout) =
            child.stdin.take().zip(child.stdout.take()).expect("both were piped");

        // A thread each way, since an engine that hangs blocks writes as well as reads.
        let (input, to_write) = mpsc::channel::<String>();
        std::thread::spawn(move || {
            to_write.iter().try_for_each(|line| stdin.write_all(line.as_bytes()))
        });
        let (read, output) = mpsc::sync_channel(64);
        std::thread::spawn(move || {
            let mut stdout = BufReader::new(stdout);
            std::iter::from_fn(|| read_line(&mut stdout)).try_for_each(|(line, _)| read.send(line))
        });
        Ok(Host { name: String::new(), child, input, output })
    }

    /// A dead engine shows at the next wait.
    fn send(&self, line: &str) {
        let _ = self.input.send(format!("{line}\n"));
    }

    /// Gives the rest of the first line that starts with `word`, and shows earlier lines to `meanwhile`.
    fn wait_for(
        &self,
        word: &str,
        patience: Duration,
        mut meanwhile: impl FnMut(&str),
    ) -> Result<String, Failure> {
        let start = Instant::now();
        loop {
            let left = patience.checked_sub(start.elapsed()).ok_or(Failure::Silent)?;
            let line = self.output.recv_timeout(left).map_err(|error| match error {
                RecvTimeoutError::Timeout => Failure::Silent,
                RecvTimeoutError::Disconnected => Failure::Died,
            })?;
            let line = line.trim();
            match line.split_once(char::is_whitespace).unwrap_or((line, "")) {
                (first, rest) if first == word => return Ok(rest.to_owned()),
                _ => meanwhile(line),
            }
        }
    }

    pub fn new_game(&self) -> Result<(), Failure> {
        self.send("isready");
        self.wait_for("readyok", START_UP, |_| {})?;
        // The second wait keeps whatever a new game costs off the first move's clock.
        self.send("usinewgame\nisready");
        self.wait_for("readyok", START_UP, |_| {}).map(drop)
    }

    /// Asks for a move with the limits in `go`, and gives it with the engine's last score.
    /// After a failure the engine may still answer, so it must not be asked again.
    pub fn think(
        &self,
        game: &Game,
        go: &str,
        patience: Duration,
    ) -> Result<(Choice, Option<Score>), Failure> {
        self.send(&format!("{}\ngo {go}", position_command(game)));
        let mut score = None;
        let answer =
            self.wait_for("bestmove", patience, |line| score = read_score(line).or(score))?;
        let choice = match answer.split_whitespace().next().unwrap_or_default() {
            "resign" => Choice::Resign,
            "win" => Choice::Declare,
            word => Choice::Play(word.parse().map_err(|_| Failure::UnreadableMove(quote(word)))?),
        };
        Ok((choice, score))
    }

    /// `result` is the engine's own: `win`, `lose` or `draw`.
    pub fn game_over(&self, result: &str) {
        self.send(&format!("gameover {result}"));
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.send("stop\nquit");
        let _ = self.wait_for("\n", Duration::from_millis(500), |_| {});
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn position_command(game: &Game) -> String {
    let start = match &game.positions()[0] {
        start if *start == Default::default() => "startpos".to_owned(),
        start => format!("sfen {start}"),
    };
    let moves: String = game.moves().iter().map(|mv| format!(" {mv}")).collect();
    format!("position {start}{}{moves}", if moves.is_empty() { "" } else { " moves" })
}

/// The score in an `info` line about the best move.
fn read_score(line: &str) -> Option<Score> {
    let words: Vec<_> = line
        .strip_prefix("info ")?
        .split_whitespace()
        .take_while(|&word| word != "string")
        .collect();
    let after = |key| words.iter().position(|&word| word == key).map(|at| &words[at + 1..]);
    match (after("multipv"), after("score")?) {
        (Some([nth, ..]), _) if *nth != "1" => None,
        (_, ["cp", score, ..]) => score.parse().ok().map(Score::Centipawns),
        // The length may be missing or 0, so the sign is read from the text.
        (_, ["mate", plies, ..]) => {
            let length = plies
                .trim_start_matches(['+', '-'])
                .parse::<u16>()
                .map_or(1, |length| length.max(1));
            Some(Score::Mate(i32::from(length) * if plies.starts_with('-') { -1 } else { 1 }))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scores_as_engines_write_them() {
        assert_eq!(
            read_score("info depth 3 score cp -12 lowerbound pv 7g7f"),
            Some(Score::Centipawns(-12))
        );
        assert_eq!(read_score("info score mate -0"), Some(Score::Mate(-1)));
        assert_eq!(read_score("info multipv 1 score mate +"), Some(Score::Mate(1)));
        assert_eq!(read_score("info multipv 2 score cp 5"), None);
        assert_eq!(read_score("info string score cp 5"), None);
    }
}
