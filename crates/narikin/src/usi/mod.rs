//! USI, the text protocol between shogi GUIs and engines: our side as an engine, and as a host.
//!
//! As an engine, one thread reads commands and never waits; another (`worker`) does the slow ones
//! in order. Every `go` becomes one job, and every job prints one answer, so no race can lose or
//! double a `bestmove`.

mod book;
mod go;
pub mod host;
mod options;
mod position;
mod worker;

use std::io::{self, BufRead, Read, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Instant;

use narikin_app::locale::Lang;
use narikin_core::{Color, Game};
use narikin_engine::Control;

use crate::output::printable;
use go::Go;
use options::Options;
use worker::{Job, Search};

/// Room for a game of 100,000 moves.
const MAX_LINE: u64 = 1 << 20;

/// Reads a line of whatever bytes, cut at `MAX_LINE`. Gives the line and whether it is whole.
fn read_line(input: &mut impl BufRead) -> Option<(String, bool)> {
    let mut bytes = Vec::new();
    let length =
        input.take(MAX_LINE).read_until(b'\n', &mut bytes).ok().filter(|&length| length > 0)?;
    let whole = length < MAX_LINE as usize || bytes.ends_with(b"\n");
    if !whole {
        input.skip_until(b'\n').ok()?;
    }
    Some((String::from_utf8_lossy(&bytes).into_owned(), whole))
}

/// If no one is listening, input ends soon too.
fn say(lines: &str) {
    let _ = writeln!(io::stdout(), "{lines}");
}

fn complain(text: &str) {
    say(&format!("info string {}", printable(text).replace('\n', " ")));
}

/// The start of a text that may be very long, to quote in a complaint.
fn quote(text: &str) -> String {
    text.chars().take(80).collect()
}

/// The reading thread's hold on the latest search.
struct Running {
    go: Go,
    control: Control,
    cancel: Arc<AtomicBool>,
    /// Dropping this lets an infinite or pondering search answer.
    hold: Option<mpsc::Sender<()>>,
    answered: Arc<AtomicBool>,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.control.stop();
        self.cancel.store(true, Ordering::Relaxed);
    }
}

struct Session {
    lang: Lang,
    jobs: mpsc::Sender<Job>,
    options: Options,
    /// `None` after a `position` that was refused: an answer for an earlier one would mislead.
    game: Option<Game>,
    seed: u64,
    running: Option<Running>,
}

/// Speaks USI on standard input and output until `quit` or the end of input.
pub fn run(lang: Lang) {
    let (jobs, queue) = mpsc::channel();
    std::thread::scope(|scope| {
        scope.spawn(move || worker::work(lang, queue));
        let (options, game) = (Options::default(), Some(Game::default()));
        let mut session =
            Session { lang, jobs, options, game, seed: fastrand::u64(..), running: None };
        while let Some((line, whole)) = read_line(&mut io::stdin().lock()) {
            let line = line.trim_start_matches('\u{feff}').trim();
            match line.split_once(char::is_whitespace).unwrap_or((line, "")) {
                ("quit", _) => break,
                (command, _) if !whole => {
                    session.game.take_if(|_| command == "position");
                    complain(&t!(lang, "usi-line-too-long"));
                }
                (command, rest) => session.obey(command, rest.trim()),
            }
        }
    });
}

impl Session {
    fn obey(&mut self, command: &str, rest: &str) {
        match command {
            "" | "debug" | "register" => {}
            "usi" => {
                let version = env!("CARGO_PKG_VERSION");
                say(&format!(
                    "id name Narikin {version}\nid author The Narikin authors\n{}usiok",
                    options::declarations()
                ));
            }
            "isready"
                if self.running.as_ref().is_some_and(|it| !it.answered.load(Ordering::Relaxed)) =>
            {
                say("readyok")
            }
            "isready" => {
                self.queue(Job::Ready(self.options.resources.clone(), self.options.book.clone()))
            }
            "setoption" => {
                if let Err(complaint) = self.options.set(self.lang, rest) {
                    complain(&complaint);
                }
            }
            "usinewgame" => {
                (self.running, self.seed) = (None, fastrand::u64(..));
                self.queue(Job::GameEnded);
            }
            "position" => {
                let read = position::read(self.lang, rest, &self.options);
                self.game = read.inspect_err(|why| complain(why)).ok();
            }
            "go" => self.go(rest),
            "ponderhit" => self.ponder_hit(rest),
            "stop" => self.running = None,
            "gameover" => {
                self.running = None;
                self.queue(Job::GameEnded);
            }
            _ => complain(&t!(self.lang, "usi-unknown-command", text = quote(command))),
        }
    }

    fn queue(&self, job: Job) {
        self.jobs.send(job).expect("the worker outlives the session");
    }

    fn go(&mut self, text: &str) {
        let go = self.read_go(text);
        let control = if go.ponder { Control::pondering() } else { Control::default() };
        let (hold, release) = mpsc::channel();
        let (cancel, answered) = (Arc::<AtomicBool>::default(), Arc::<AtomicBool>::default());
        // Analysis should show the engine's own opinion.
        let is_play = self.options.own_book && self.options.lines == 1 && !go.infinite;
        let search = Search {
            book: self.options.book.clone().filter(|_| is_play),
            game: self.game.clone(),
            limits: go.limits(&self.options, self.seed),
            mate: go.mate,
            on_clock_since: (!go.ponder).then(Instant::now),
            resources: self.options.resources.clone(),
            control: control.clone(),
            cancel: cancel.clone(),
            release,
            answered: answered.clone(),
        };
        let hold = (go.ponder || go.infinite).then_some(hold);
        // Replacing an earlier search stops it, and it answers first.
        self.running = Some(Running { go, control, cancel, hold, answered });
        self.queue(Job::Search(Box::new(search)));
    }

    fn read_go(&self, text: &str) -> Go {
        let turn = self.game.as_ref().map_or(Color::Black, |game| game.position().turn());
        let (go, unread) = Go::parse(text, turn);
        if !unread.is_empty() {
            complain(&t!(self.lang, "usi-words-ignored", text = quote(&unread.join(" "))));
        }
        go
    }

    fn ponder_hit(&mut self, text: &str) {
        let clock = self.read_go(text).clock(&self.options);
        if let Some(running) = self.running.as_mut().filter(|running| running.go.ponder) {
            running.control.ponder_hit(clock);
            if !running.go.infinite {
                running.hold = None;
            }
        }
    }
}
