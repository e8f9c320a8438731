//! Searching with a registered engine, and checking all that it says against the rules.

use std::sync::{Mutex, Once};
use std::thread;
use std::time::{Duration, Instant};

use narikin_core::{Game, RuleSet};
use narikin_engine::{Control, Decision, Limits};

use super::registry::Registered;
use super::{EngineError, Fault, Line, Report};
use crate::store::lock;
use crate::usi::host::{Choice, Host, Info, Program};

/// Running engines that no one is using, the longest idle first. Loading one again may be slow.
static IDLE: Mutex<Vec<(Program, Host, Instant)>> = Mutex::new(Vec::new());
const IDLE_ENGINES: usize = 2;
/// After this an idle engine is ended, to give back its memory.
const IDLE_TIME: Duration = Duration::from_secs(15 * 60);
/// Ends a search by depth or nodes, which not every engine heeds.
const LONGEST_COUNT: Duration = Duration::from_secs(60);

pub struct External {
    engine: Registered,
    host: Option<Host>,
}

impl External {
    pub fn new(engine: Registered) -> External {
        External { engine, host: None }
    }

    pub fn load(&mut self, control: &Control, loading: impl FnOnce()) -> Result<(), EngineError> {
        let host = self.take_host(control, loading).map_err(|fault| fault.of(&self.engine.name))?;
        self.host = Some(host);
        Ok(())
    }

    fn take_host(&mut self, control: &Control, loading: impl FnOnce()) -> Result<Host, Fault> {
        let program = &self.engine.program;
        let running = self.host.take().or_else(|| {
            let mut idle = lock(&IDLE);
            let index = idle.iter().rposition(|(other, ..)| other == program)?;
            Some(idle.remove(index).1)
        });
        if let Some(mut host) = running
            && host.is_running()
        {
            return Ok(host);
        }
        loading();
        Host::start_ready(program, control).map_err(Fault::Host)
    }

    pub fn search(
        &mut self,
        game: &Game,
        limits: &Limits,
        control: &Control,
        report: &mut dyn FnMut(&Report),
    ) -> Result<Decision, EngineError> {
        self.consult(game, limits, control, report).map_err(|fault| fault.of(&self.engine.name))
    }

    /// An engine that fails is not put back, and so is ended.
    fn consult(
        &mut self,
        game: &Game,
        limits: &Limits,
        control: &Control,
        report: &mut dyn FnMut(&Report),
    ) -> Result<Decision, Fault> {
        if game.rules().set != RuleSet::Standard {
            return Err(Fault::OtherRules);
        }
        if game.outcome().is_some() {
            return Ok(Decision::Resign);
        }
        let mut host = self.take_host(control, || {})?;
        let wanted = host.set_lines(limits.lines.max(1)).min(game.legal_moves().len());
        let mut findings =
            Findings { game, limits, lines: vec![None; wanted], latest: Report::default() };
        let (go, time) = go(limits);
        let began = Instant::now();
        let mut unreported = false;
        let choice = host.search(game, &go, |info| {
            if let Some(info) = info {
                let ends_round = info.rank == wanted;
                unreported |= findings.note(info);
                if unreported && ends_round {
                    unreported = false;
                    report(&findings.report());
                }
            }
            control.is_stopped()
                || time.is_some_and(|time| began.elapsed() >= time)
                || limits.nodes.is_some_and(|nodes| findings.latest.nodes >= nodes)
                || limits.depth.is_some_and(|depth| findings.latest.depth > depth)
        });
        let decision = checked(game, choice.map_err(Fault::Host)?)?;
        if unreported {
            report(&findings.report());
        }
        self.host = Some(host);
        Ok(decision)
    }
}

impl Drop for External {
    fn drop(&mut self) {
        static SWEEPER: Once = Once::new();
        let Some(host) = self.host.take() else { return };
        lock(&IDLE).push((self.engine.program.clone(), host, Instant::now()));
        sweep();
        SWEEPER.call_once(|| {
            thread::spawn(|| {
                loop {
                    thread::sleep(IDLE_TIME / 15);
                    sweep();
                }
            });
        });
    }
}

fn sweep() {
    let mut idle = lock(&IDLE);
    let stale = idle.iter().take_while(|(.., since)| since.elapsed() > IDLE_TIME).count();
    let surplus = stale.max(idle.len().saturating_sub(IDLE_ENGINES));
    let ended: Vec<_> = idle.drain(..surplus).collect();
    // Ending an engine takes a moment, for which no one else need wait.
    drop(idle);
    drop(ended);
}

/// The words after `go`, and when to say `stop`.
///
/// `movetime` is not USI and some engines exit on it, so a fixed time is `infinite` and then `stop`.
fn go(limits: &Limits) -> (String, Option<Duration>) {
    let mut words = Vec::new();
    words.extend(limits.depth.map(|depth| format!("depth {depth}")));
    words.extend(limits.nodes.map(|nodes| format!("nodes {nodes}")));
    let mut time = limits.time.or((!words.is_empty()).then_some(LONGEST_COUNT));
    if let Some(clock) = &limits.clock {
        // Both clocks read as the mover's, since engines disagree on which is whose.
        let main = clock.remaining.saturating_sub(clock.increment).as_millis();
        words.push(match clock.increment.as_millis() {
            0 => format!("btime {main} wtime {main} byoyomi {}", clock.byoyomi.as_millis()),
            increment => format!("btime {main} wtime {main} binc {increment} winc {increment}"),
        });
        time = Some(time.unwrap_or(Duration::MAX).min(clock.remaining + clock.byoyomi));
    }
    if words.is_empty() {
        words.push("infinite".to_owned());
    }
    if !limits.only.is_empty() {
        words.push("searchmoves".to_owned());
        words.extend(limits.only.iter().map(ToString::to_string));
    }
    (words.join(" "), time)
}

fn checked(game: &Game, choice: Choice) -> Result<Decision, Fault> {
    match choice {
        Choice::Resign => Ok(Decision::Resign),
        Choice::Play(best) if game.legal_moves().contains(&best) => {
            Ok(Decision::Play { best, ponder: None })
        }
        Choice::Play(mv) => Err(Fault::IllegalMove(mv.to_string())),
        Choice::Declare => match game.position().declaration().verdict(game.rules().points) {
            Some(_) => Ok(Decision::Declare),
            None => Err(Fault::IllegalMove("win".to_owned())),
        },
    }
}

/// The latest line of each rank, as `info` gives them one by one.
struct Findings<'a> {
    game: &'a Game,
    limits: &'a Limits,
    lines: Vec<Option<Line>>,
    latest: Report,
}

impl Findings<'_> {
    /// Says whether a line has changed.
    fn note(&mut self, info: Info) -> bool {
        self.latest.nodes = info.nodes.unwrap_or(self.latest.nodes);
        let (Some(score), Some(slot)) = (info.score, self.lines.get_mut(info.rank.wrapping_sub(1)))
        else {
            return false;
        };
        // A line is kept as far as it is legal.
        let mut game = self.game.clone();
        let moves: Vec<_> =
            info.moves.into_iter().take_while(|&mv| game.play(mv).is_ok()).collect();
        let only = &self.limits.only;
        let Some(first) = moves.first().filter(|first| only.is_empty() || only.contains(first))
        else {
            return false;
        };
        // An exact score says more than a later bound for the same move.
        if info.is_bound && slot.as_ref().is_some_and(|line| line.moves[0] == *first) {
            return false;
        }
        *slot = Some(Line { score, moves });
        self.latest.depth = info.depth.unwrap_or(self.latest.depth);
        true
    }

    /// A move that has risen in rank also stands, for a while, where it was.
    fn report(&self) -> Report {
        let mut report = self.latest.clone();
        for line in self.lines.iter().flatten() {
            if report.lines.iter().all(|better| better.moves[0] != line.moves[0]) {
                report.lines.push(line.clone());
            }
        }
        report
    }
}
