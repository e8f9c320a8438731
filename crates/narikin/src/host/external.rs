//! Searching with a registered engine, and checking all that it says against the rules.

use std::time::{Duration, Instant};

use narikin_app::engines::{Fault, Program};
use narikin_app::searches::{Answer, Job, Progress, Question, Report, Thought, Variation};
use narikin_core::{Game, RuleSet};
use narikin_engine::{Control, Decision, Limits};

use crate::usi::host::{Choice, Host, Info};

/// Ends a search by depth or nodes, which not every engine heeds.
const LONGEST_COUNT: Duration = Duration::from_secs(60);

/// The worker of one registered engine. It keeps the process, since loading it again may be slow.
#[derive(Default)]
pub struct External(Option<Loaded>);

struct Loaded {
    program: Program,
    host: Host,
    /// The stored game that it was last told of as a new one.
    game: Option<i64>,
    /// 0 while it has those that it was registered with.
    threads: usize,
}

impl External {
    /// Blocks until the job is done.
    pub fn work(&mut self, job: Job) {
        let answer = match &*job.question {
            Question::Thought(thought) if let Some(engine) = &thought.engine => {
                let decision =
                    self.consult(&engine.program, thought, &job.control, &*job.listener());
                decision.map_or_else(|it| Answer::Failure(it.of(&engine.name)), Answer::Decision)
            }
            &Question::GameOver { game, has_won, .. } => {
                if let Some(loaded) = self.0.as_mut().filter(|it| it.game == Some(game)) {
                    loaded
                        .host
                        .game_over(has_won.map_or("draw", |won| if won { "win" } else { "lose" }));
                    loaded.game = None;
                }
                Answer::Nothing
            }
            _ => Answer::Nothing,
        };
        job.finish(answer);
    }

    /// Takes out the engine, running and ready for this game or for analysis.
    fn load(
        &mut self,
        program: &Program,
        game: Option<i64>,
        control: &Control,
        tell: &dyn Fn(Progress),
    ) -> Result<Loaded, Fault> {
        if let Some(mut loaded) = self.0.take()
            && loaded.program == *program
            && loaded.host.is_running()
        {
            if game.is_some() && loaded.game != game {
                tell(Progress::Waiting);
                loaded.host.new_game().map_err(Fault::Host)?;
                loaded.game = game;
            }
            return Ok(loaded);
        }
        tell(Progress::Loading);
        let host = Host::start_ready(program, control).map_err(Fault::Host)?;
        Ok(Loaded { program: program.clone(), host, game, threads: 0 })
    }

    /// An engine that fails is not put back, and so is ended.
    fn consult(
        &mut self,
        program: &Program,
        Thought { game, limits, playing, threads, .. }: &Thought,
        control: &Control,
        tell: &dyn Fn(Progress),
    ) -> Result<Decision, Fault> {
        if game.rules().set != RuleSet::Standard {
            return Err(Fault::OtherRules);
        }
        if game.outcome().is_some() {
            return Ok(Decision::Resign);
        }
        // Only a new start is sure to give it back its own number.
        self.0
            .take_if(|it| *threads == 0 && it.threads != 0)
            .into_iter()
            .for_each(|it| it.host.quit());
        let mut loaded = self.load(program, *playing, control, tell)?;
        if std::mem::replace(&mut loaded.threads, *threads) != *threads {
            loaded.host.set_threads(*threads, control).map_err(Fault::Host)?;
        }
        tell(Progress::Started);
        let host = &mut loaded.host;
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
                    tell(Progress::Report(findings.report()));
                }
            }
            control.is_stopped()
                || time.is_some_and(|time| began.elapsed() >= time)
                || limits.nodes.is_some_and(|nodes| findings.latest.nodes >= nodes)
                || limits.depth.is_some_and(|depth| findings.latest.depth > depth)
        });
        let decision = checked(game, choice.map_err(Fault::Host)?)?;
        if unreported {
            tell(Progress::Report(findings.report()));
        }
        self.0 = Some(loaded);
        Ok(decision)
    }
}

impl Drop for External {
    fn drop(&mut self) {
        self.0.take().into_iter().for_each(|loaded| loaded.host.quit());
    }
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
    lines: Vec<Option<Variation>>,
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
        *slot = Some(Variation { score, moves });
        self.latest.depth = info.depth.unwrap_or(self.latest.depth);
        true
    }

    /// A move that has risen in rank also stands, for a while, where it was.
    fn report(&self) -> Report {
        let mut report = self.latest.clone();
        for line in self.lines.iter().flatten() {
            if report.variations.iter().all(|better| better.moves[0] != line.moves[0]) {
                report.variations.push(line.clone());
            }
        }
        report
    }
}
