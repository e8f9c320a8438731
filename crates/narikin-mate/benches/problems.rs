//! Solves a table of problems, beside any USI mate solver, giving each the same CPU time.
//!
//! ```text
//! taskset -c 0 cargo bench -p narikin-mate --bench problems -- TABLE.tsv --peer PROGRAM --option NAME=VALUE
//! ```
//!
//! The table's columns are a name, an SFEN, and `mate`, `nomate` or `unknown`, under a heading; the
//! default is the tests' positions from games. The other flags are `--seconds 2`, `--hash 512`,
//! `--only NAME`, `--every N`, and `--shortest`, under which a mate is settled only once its line is
//! proved shortest. Both programs start each problem at once, so on one core they suffer the same
//! noise. CPU time is read from /proc, so this runs on Linux.

use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::num::NonZeroUsize;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use narikin_mate::{Goal, Limits, Solver, Verdict};

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

const POLL: Duration = Duration::from_millis(10);

/// A process's CPU seconds so far, in user and system mode.
fn cpu_seconds(process: u32) -> Result<f64> {
    let stat = std::fs::read_to_string(format!("/proc/{process}/stat"))?;
    let fields = stat.rsplit(')').next().unwrap_or_default().split_whitespace();
    let ticks: std::result::Result<f64, _> = fields.skip(11).take(2).map(str::parse::<f64>).sum();
    Ok(ticks? / 100.0)
}

fn peak_megabytes() -> Result<usize> {
    let status = std::fs::read_to_string("/proc/self/status")?;
    let peak = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1);
    Ok(peak.ok_or("no VmHWM in /proc/self/status")?.parse::<usize>()? >> 10)
}

/// Waits for a verdict, and calls `stop` once the process has used its time. A late one is void.
fn timed(
    process: u32,
    before: f64,
    seconds: f64,
    verdicts: &mpsc::Receiver<&'static str>,
    mut stop: impl FnMut() -> Result<()>,
) -> Result<(&'static str, f64)> {
    loop {
        let verdict = verdicts.recv_timeout(POLL);
        let used = cpu_seconds(process)? - before;
        match verdict {
            Ok(verdict) => return Ok((if used <= seconds { verdict } else { "unknown" }, used)),
            Err(mpsc::RecvTimeoutError::Timeout) if used < seconds => {}
            Err(mpsc::RecvTimeoutError::Timeout) => {
                stop()?;
                verdicts.recv()?;
                return Ok(("unknown", used));
            }
            Err(error) => return Err(error.into()),
        }
    }
}

struct Peer {
    child: Child,
    replies: mpsc::Receiver<&'static str>,
}

fn send(child: &mut Child, line: &str) -> Result<()> {
    Ok(writeln!(child.stdin.as_mut().ok_or("the peer has no input")?, "{line}")?)
}

impl Peer {
    fn start(program: &str, options: &[String]) -> Result<Peer> {
        let mut child =
            Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let output = BufReader::new(child.stdout.take().ok_or("the peer has no output")?);
        let (sender, replies) = mpsc::channel();
        thread::spawn(move || {
            for line in output.lines().map_while(std::io::Result::ok) {
                let reply = match line.split_whitespace().collect::<Vec<_>>()[..] {
                    ["readyok"] => "ready",
                    ["checkmate", "nomate"] => "nomate",
                    ["checkmate", "timeout" | "notimplemented"] => "unknown",
                    ["checkmate", ..] => "mate",
                    _ => continue,
                };
                let _ = sender.send(reply);
            }
        });
        send(&mut child, "usi")?;
        for option in options {
            send(&mut child, &format!("setoption name {}", option.replacen('=', " value ", 1)))?;
        }
        Ok(Peer { child, replies })
    }

    /// Lets it clear its table, off the clock.
    fn prepare(&mut self, sfen: &str) -> Result<()> {
        send(&mut self.child, "isready")?;
        self.replies.recv()?;
        send(&mut self.child, &format!("usinewgame\nposition sfen {sfen}"))
    }

    fn solve(&mut self, seconds: f64) -> Result<(&'static str, f64)> {
        let (process, child) = (self.child.id(), &mut self.child);
        let before = cpu_seconds(process)?;
        send(child, "go mate infinite")?;
        timed(process, before, seconds, &self.replies, || send(child, "stop"))
    }
}

fn solve(solver: &mut Solver, sfen: &str, goal: Goal, seconds: f64) -> Result<(&'static str, f64)> {
    let (position, process) = (sfen.parse()?, std::process::id());
    let cancel = Arc::new(AtomicBool::new(false));
    let limits = Limits::default().cancelled_by(cancel.clone());
    let (sender, verdicts) = mpsc::channel();
    let before = cpu_seconds(process)?;
    thread::scope(|scope| {
        scope.spawn(move || {
            let answer = solver.solve(&position, goal, &limits);
            let cut_short = goal == Goal::Composer
                && answer.verdict() == Verdict::Mate
                && !answer.is_shortest();
            sender.send(if cut_short { "unknown" } else { answer.verdict().name() })
        });
        timed(process, before, seconds, &verdicts, || {
            cancel.store(true, Ordering::Relaxed);
            Ok(())
        })
    })
}

fn main() -> Result<()> {
    let mut table = include_str!("../tests/data/games.tsv").to_owned();
    let (mut seconds, mut hash, mut only) = (2.0, 512, String::new());
    let (mut goal, mut every) = (Goal::Quick, NonZeroUsize::MIN);
    let (mut program, mut options) = (None, Vec::new());
    let mut args = std::env::args().skip(1);
    while let Some(arg) = args.next() {
        let mut value = || args.next().ok_or(format!("{arg} needs a value"));
        match arg.as_str() {
            "--bench" => {}
            "--seconds" => seconds = value()?.parse()?,
            "--hash" => hash = value()?.parse()?,
            "--only" => only = value()?,
            "--every" => every = value()?.parse()?,
            "--shortest" => goal = Goal::Composer,
            "--peer" => program = Some(value()?),
            "--option" => options.push(value()?),
            path => table = std::fs::read_to_string(path).map_err(|e| format!("{path}: {e}"))?,
        }
    }
    options.insert(0, format!("USI_Hash={hash}"));
    let mut peer = program.map(|program| Peer::start(&program, &options)).transpose()?;
    let mut solver = Solver::new(hash);

    let mut rows = Vec::new();
    for line in table.lines().skip(1).filter(|line| line.starts_with(&only)).step_by(every.get()) {
        let [name, sfen, expected, ..] = line.split('\t').collect::<Vec<_>>()[..] else {
            return Err(format!("fewer than three columns: {line}").into());
        };
        peer.iter_mut().try_for_each(|peer| peer.prepare(sfen))?;
        let results = thread::scope(|scope| -> Result<Vec<_>> {
            let theirs = peer.as_mut().map(|peer| scope.spawn(|| peer.solve(seconds)));
            let ours = solve(&mut solver, sfen, goal, seconds);
            let theirs = theirs.map(|thread| thread.join().expect("the peer's thread ends"));
            [ours].into_iter().chain(theirs).collect()
        })?;
        let cells = results.iter().map(|(verdict, time)| format!("\t{verdict}\t{time:.2}"));
        println!("{name}\t{expected}{}", cells.collect::<String>());
        // Where there is no label, the peer's verdict stands for one.
        let peers = results.get(1).filter(|_| expected == "unknown");
        rows.push((peers.map_or(expected, |&(verdict, _)| verdict), results));
    }

    let mut our_contradictions = 0;
    for (at, name) in ["narikin", "peer"].into_iter().take(1 + peer.iter().len()).enumerate() {
        let settled = rows.iter().filter(|(_, results)| results[at].0 != "unknown");
        let wrong = settled
            .clone()
            .filter(|(expected, results)| ![results[at].0, "unknown"].contains(expected))
            .count();
        let common = rows.iter().filter(|(_, results)| results.iter().all(|r| r.0 != "unknown"));
        let time = common.fold(0.0, |time, (_, results)| time + results[at].1);
        let (settled, all) = (settled.count(), rows.len());
        println!(
            "{name}: {settled} of {all} settled, {wrong} against the label, {time:.1} s on those that all settled"
        );
        our_contradictions += if at == 0 { wrong } else { 0 };
    }
    if let Some(mut peer) = peer {
        send(&mut peer.child, "quit")?;
        peer.child.wait()?;
    }
    let peak = peak_megabytes()?;
    println!("narikin: {peak} MB of memory at most, with a table of {hash} MB");
    if peak > hash + 50 {
        return Err("more memory was used than the table and 50 MB".into());
    }
    if our_contradictions > 0 { Err("a label was contradicted".into()) } else { Ok(()) }
}
