//! Running another program as a USI engine. Every wait has a deadline, and nothing it says is trusted.

mod info;
mod option;
mod process;

use std::cell::{Cell, RefCell};
use std::io::{self, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

pub use narikin_app::engines::{Failure, Program};
use narikin_core::{Game, Move};
use narikin_engine::{Control, Score};

pub use info::Info;
use option::Declared;
use process::Process;

use super::{quote, read_line};

/// Loading a large network from a slow disk takes this long.
const START_UP: Duration = Duration::from_secs(60);

/// An engine that has not answered this long after `stop` has hung.
const STOPPING: Duration = Duration::from_secs(5);
/// How often a wait looks up to see whether it is still wanted.
const GLANCE: Duration = Duration::from_millis(10);
/// Lines that may be waiting to be read, before the engine has to wait for us.
const BACKLOG: usize = 64;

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
    process: Process,
    input: mpsc::Sender<String>,
    output: mpsc::Receiver<String>,
    /// The last thing it said for a person to read.
    remark: RefCell<String>,
    /// Its name for MultiPV, if it has that option, and the value that we last gave it.
    multi_pv: Option<(String, usize)>,
    /// Its name for its number of threads, if it has that option.
    threads: Option<String>,
    /// The commands that turn its opening book off, and back to what it was.
    book_switches: Vec<[String; 2]>,
    uses_book: Cell<bool>,
}

impl Host {
    /// Starts the program in its own folder, where it looks for its data, and sets its options.
    pub fn start(program: &Program) -> Result<Host, Failure> {
        Host::introduce(program, &Control::default())
    }

    /// Starts it and has it ready for a game, unless `control` calls the wait off.
    pub fn start_ready(program: &Program, control: &Control) -> Result<Host, Failure> {
        let host = Host::introduce(program, control)?;
        host.get_ready(control)?;
        Ok(host)
    }

    fn introduce(program: &Program, control: &Control) -> Result<Host, Failure> {
        let mut host =
            Host::spawn(program).map_err(|error| Failure::CannotStart(error.to_string()))?;
        host.send("usi");
        let mut declared = Declared::default();
        let mut name = None;
        host.wait_for("usiok", START_UP, |line| {
            name = name.take().or_else(|| line.strip_prefix("id name ").map(quote));
            declared.note(line);
            !control.is_stopped()
        })?;
        host.name = name.unwrap_or_else(|| program.path.display().to_string());
        for (name, value) in &program.options {
            let is_file = declared.find(name).is_some_and(|(_, kind)| kind.starts_with("filename"));
            let file = is_file.then(|| named_file(program, value)).filter(|file| file.is_file());
            let value = file.as_deref().and_then(Path::to_str).unwrap_or(value);
            host.send(&declared.command(name, value)?);
        }
        host.book_switches = declared.book_switches(&program.options);
        let threads =
            ["Threads", "USI_Threads", "Thread"].iter().find_map(|name| declared.find(name));
        host.threads = threads.map(|(name, _)| name.to_owned());
        let multi_pv = declared.find("MultiPV").or_else(|| declared.find("USI_MultiPV"));
        host.multi_pv = multi_pv.map(|(name, _)| (name.to_owned(), 0));
        Ok(host)
    }

    fn spawn(program: &Program) -> io::Result<Host> {
        let mut command = Command::new(program.located());
        command.args(&program.args).current_dir(folder(program));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut process = Process::spawn(&mut command)?;
        let child = &mut process.child;

        // A thread for each pipe, since an engine that hangs blocks writes as well as reads.
        let (input, to_write) = mpsc::channel::<String>();
        let mut stdin = child.stdin.take().expect("it was piped");
        std::thread::spawn(move || {
            to_write.iter().try_for_each(|line| stdin.write_all(line.as_bytes()))
        });
        let (read, output) = mpsc::sync_channel(BACKLOG);
        relay(child.stdout.take().expect("it was piped"), "", read.clone());
        relay(child.stderr.take().expect("it was piped"), "info string ", read);
        Ok(Host {
            name: String::new(),
            process,
            input,
            output,
            remark: RefCell::default(),
            multi_pv: None,
            threads: None,
            book_switches: Vec::new(),
            uses_book: Cell::new(true),
        })
    }

    pub fn is_running(&mut self) -> bool {
        matches!(self.process.child.try_wait(), Ok(None))
    }

    /// A dead engine shows at the next wait.
    fn send(&self, line: &str) {
        let _ = self.input.send(format!("{line}\n"));
    }

    /// Gives the rest of the first line that starts with `word`.
    ///
    /// `go_on` sees earlier lines, and an empty one now and then, and says whether to keep waiting.
    fn wait_for(
        &self,
        word: &str,
        patience: Duration,
        mut go_on: impl FnMut(&str) -> bool,
    ) -> Result<String, Failure> {
        let start = Instant::now();
        loop {
            let left = patience.checked_sub(start.elapsed()).ok_or(Failure::Silent)?;
            let line = match self.output.recv_timeout(left.min(GLANCE)) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => String::new(),
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(Failure::Died(self.remark.take()));
                }
            };
            let line = line.trim();
            match line.split_once(char::is_whitespace).unwrap_or((line, "")) {
                (first, rest) if first == word => return Ok(rest.to_owned()),
                ("info", rest) if !rest.starts_with("string ") => {}
                ("" | "id" | "option", _) => {}
                _ => drop(self.remark.replace(quote(line.trim_start_matches("info string ")))),
            }
            if !go_on(line) {
                return Err(Failure::Silent);
            }
        }
    }

    /// Sends `usinewgame`, and waits until the engine is ready for it.
    pub fn new_game(&self) -> Result<(), Failure> {
        self.get_ready(&Control::default())
    }

    fn get_ready(&self, control: &Control) -> Result<(), Failure> {
        // The second wait keeps whatever a new game costs off the first move's clock.
        for request in ["isready", "usinewgame\nisready"] {
            self.send(request);
            self.wait_for("readyok", START_UP, |_| !control.is_stopped())?;
        }
        self.remark.take();
        Ok(())
    }

    /// Asks for a move with the limits in `go`, and gives it with the engine's last score.
    /// After a failure the engine may still answer, so it must not be asked again.
    pub fn think(
        &self,
        game: &Game,
        go: &str,
        patience: Duration,
    ) -> Result<(Choice, Option<Score>), Failure> {
        self.send(&format!("{}\ngo {go}", game.to_usi()));
        let mut score = None;
        let answer = self.wait_for("bestmove", patience, |line| {
            score = Info::read(line)
                .filter(|info| info.rank == 1)
                .and_then(|info| info.score)
                .or(score);
            true
        })?;
        Ok((read_choice(&answer)?, score))
    }

    /// Has it search with so many threads from now on, if it has such an option.
    pub fn set_threads(&self, threads: usize, control: &Control) -> Result<(), Failure> {
        let Some(name) = &self.threads else { return Ok(()) };
        self.send(&format!("setoption name {name} value {threads}"));
        self.get_ready(control)
    }

    /// Asks for so many lines from now on, and says how many to expect.
    pub fn set_lines(&mut self, lines: usize) -> usize {
        let Some((name, set)) = self.multi_pv.take() else { return 1 };
        if set != lines {
            self.send(&format!("setoption name {name} value {lines}"));
        }
        self.multi_pv = Some((name, lines));
        lines
    }

    /// Like [`think`](Self::think), but it lasts until the engine answers or `enough` says so.
    ///
    /// `enough` sees each `info` line, and is also asked while the engine is silent.
    ///
    /// A search with no clock is analysis. The engine's book is off for it, since some answer from
    /// theirs with stored scores.
    pub fn search(
        &self,
        game: &Game,
        go: &str,
        mut enough: impl FnMut(Option<Info>) -> bool,
    ) -> Result<Choice, Failure> {
        self.use_book(go.contains("btime"));
        // Whatever it has said since its last answer is not about this position.
        self.output.try_iter().take(BACKLOG * 2).for_each(drop);
        self.send(&format!("{}\ngo {go}", game.to_usi()));
        let mut stopped = None;
        let answer = self.wait_for("bestmove", Duration::MAX, |line| {
            if enough(Info::read(line)) && stopped.is_none() {
                self.send("stop");
                stopped = Some(Instant::now());
            }
            stopped.is_none_or(|stopped| stopped.elapsed() < STOPPING)
        })?;
        read_choice(&answer)
    }

    fn use_book(&self, on: bool) {
        if self.uses_book.replace(on) != on {
            self.book_switches.iter().for_each(|switch| self.send(&switch[usize::from(on)]));
        }
    }

    /// `result` is the engine's own: `win`, `lose` or `draw`.
    pub fn game_over(&self, result: &str) {
        self.send(&format!("gameover {result}"));
    }

    /// Ends the engine, leaving it longer than a drop does to save what it has learnt.
    pub fn quit(self) {
        self.ask_to_quit(STOPPING);
    }

    fn ask_to_quit(&self, patience: Duration) {
        self.send("stop\nquit");
        // No line starts with this, so the wait ends when the engine does.
        let _ = self.wait_for("\n", patience, |_| true);
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.ask_to_quit(Duration::from_millis(500));
    }
}

/// Where the program runs.
fn folder(program: &Program) -> PathBuf {
    program.located().parent().filter(|folder| folder.is_dir()).unwrap_or(Path::new(".")).to_owned()
}

/// The file that an option's value names: one in the engine's folder, or else one in ours.
pub fn named_file(program: &Program, value: &str) -> PathBuf {
    let theirs = folder(program).join(value);
    let file = if theirs.is_file() { theirs } else { value.into() };
    std::path::absolute(&file).unwrap_or(file)
}

/// Passes on each line of a pipe, after `prefix`.
fn relay(pipe: impl Read + Send + 'static, prefix: &'static str, lines: SyncSender<String>) {
    std::thread::spawn(move || {
        let mut pipe = BufReader::new(pipe);
        std::iter::from_fn(|| read_line(&mut pipe))
            .try_for_each(|(line, _)| lines.send(format!("{prefix}{line}")))
    });
}

fn read_choice(answer: &str) -> Result<Choice, Failure> {
    match answer.split_whitespace().next().unwrap_or_default() {
        "resign" => Ok(Choice::Resign),
        "win" => Ok(Choice::Declare),
        word => word.parse().map(Choice::Play).map_err(|_| Failure::UnreadableMove(quote(word))),
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    /// An engine that answers `go` with its book's move while the book is on.
    const BOOKISH: &str = "move=7g7f; while read -r line; do case $line in \
        usi) echo option name USI_OwnBook type check default true; echo usiok;; \
        *OwnBook*false) move=2g2f;; *OwnBook*true) move=7g7f;; \
        go*) echo bestmove $move;; quit) exit;; esac; done";

    fn shell(script: &str, options: Vec<(String, String)>) -> Program {
        Program { path: "sh".into(), args: vec!["-c".into(), script.into()], options }
    }

    #[test]
    fn the_book_is_off_for_analysis_and_as_the_user_chose_for_a_game() {
        let no_book = vec![("usi_ownbook".into(), "false".into())];
        for (options, in_game) in [(Vec::new(), "7g7f"), (no_book, "2g2f")] {
            let host = Host::start(&shell(BOOKISH, options)).unwrap();
            let game = "btime 0 wtime 0 byoyomi 1000";
            for (go, expected) in [(game, in_game), ("depth 1", "2g2f"), (game, in_game)] {
                let choice = host.search(&Game::default(), go, |_| false);
                assert_eq!(choice, Ok(Choice::Play(expected.parse().unwrap())));
            }
        }
    }
}
