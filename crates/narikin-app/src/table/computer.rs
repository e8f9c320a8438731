//! The computer's moves and hints, as questions for the queue.

use std::time::Duration;

use narikin_core::{Color, Game};
use narikin_engine::{Clock, Decision, Limits};

use super::attendant::Event;
use super::{Action, Seat, Table, Trouble};
use crate::engines::{self, EngineError, Fault};
use crate::people::Person;
use crate::searches::{Answer, Progress, Question, Searches, Thought, Ticket, Urgency};
use crate::store;

/// The longest that anyone waits for a move in a game without a clock.
const UNTIMED: Duration = Duration::from_secs(5);
/// Kept back from the computer's clock for storing the move.
const MARGIN: Duration = Duration::from_millis(200);
const HINT: Duration = Duration::from_millis(700);

/// Sets the computer thinking about its turn. `tell` hears how that goes.
pub(super) fn think(
    person: &Person,
    table: &Table,
    tell: impl Fn(Event) + Send + Sync + 'static,
) -> Result<Ticket, EngineError> {
    let seat = &table.seats[table.game.position().turn()];
    let name = seat.engine().map(str::to_owned);
    let engine = name.as_deref().map(|name| engines::find(person, name)).transpose()?;
    let (game, limits) = (table.game.clone(), limits(table, seat));
    let thought = Thought { game, limits, engine, playing: Some(table.id), threads: 0 };
    Ok(person.searches.ask_with(Urgency::Move, thought.into(), move |progress| match progress {
        Progress::Waiting => tell(Event::Delayed(None)),
        Progress::Loading => tell(Event::Delayed(name.clone())),
        Progress::Started => tell(Event::Thinking),
        Progress::Done(Answer::Decision(decision)) => tell(Event::Chose(action(decision))),
        Progress::Done(Answer::Failure(error)) if error.fault != Fault::Crashed => {
            tell(Event::Failed(Trouble::Engine(error)));
        }
        Progress::Done(_) => tell(Event::Failed(Trouble::Crashed)),
        Progress::Report(_) | Progress::Solving(_) => {}
    }))
}

fn limits(table: &Table, seat: &Seat) -> Limits {
    let mut limits = Limits::default();
    limits.seed = fastrand::u64(..);
    if let Seat::Computer(level) = *seat {
        (limits.level, limits.opening) = (Some(level), table.opening);
    }
    match table.time_to_flag(store::now()) {
        None if limits.level.is_some() => limits.time = Some(UNTIMED),
        // Given a clock, an engine may answer early from its book or when the move is forced.
        None => limits.clock = Some(Clock::new(Duration::ZERO, UNTIMED, Duration::ZERO)),
        Some(left) => {
            let left = left.saturating_sub(MARGIN);
            let byoyomi = table.time_control.byoyomi.min(left);
            limits.clock = Some(Clock::new(left - byoyomi, byoyomi, table.time_control.increment));
        }
    }
    limits
}

/// Tells the registered engines at a table how their game has ended.
pub(super) fn tell_result(person: &Person, table: &Table) {
    let winner = table.game.outcome().and_then(|outcome| outcome.winner());
    for color in Color::ALL {
        if let Some(Ok(engine)) = table.seats[color].engine().map(|it| engines::find(person, it)) {
            let has_won = winner.map(|winner| winner == color);
            let news = Question::GameOver { engine, game: table.id, has_won };
            person.searches.ask_with(Urgency::Move, news, drop).detach();
        }
    }
}

/// What the engine at full strength would do, after under a second's thought.
pub async fn hint(searches: &Searches, game: &Game) -> Result<Action, EngineError> {
    let mut limits = Limits::default();
    limits.time = Some(HINT);
    Ok(action(searches.think(Urgency::Hint, game, &limits, None).await?.0))
}

fn action(decision: Decision) -> Action {
    match decision {
        Decision::Play { best, .. } => Action::Play(best),
        Decision::Declare => Action::Declare,
        _ => Action::Resign,
    }
}
