//! A game as one viewer's page shows it. `assets/game/types.js` describes each field.

use std::time::Duration;

use narikin_core::Color;
use serde::Serialize;

use super::company::{Company, Question};
use super::viewer::Viewer;
use crate::board::{BoardState, sound};
use narikin_app::locale::{Lang, shogi};
use narikin_app::store;
use narikin_app::table::{Powers, Role, Table, Wish};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub version: i64,
    revision: i64,
    pub board: BoardState,
    moves: Vec<TimedMove>,
    to_move: Option<&'static str>,
    status: String,
    detail: Option<String>,
    trouble: Option<String>,
    spoken: Option<String>,
    sound: &'static str,
    clocks: Option<Clocks>,
    seats: Seats,
    company: Option<Company>,
    offer: Option<Question>,
    rematched: bool,
}

#[derive(Serialize)]
struct TimedMove {
    text: String,
    seconds: u64,
}

/// In milliseconds.
#[derive(Serialize)]
struct Clocks {
    black: u128,
    white: u128,
    byoyomi: u128,
    thinking: u128,
    running: bool,
}

/// For each thing that the viewer may ask for now, the seat to ask as.
#[derive(Serialize)]
struct Seats {
    play: Option<&'static str>,
    takeback: Option<&'static str>,
    resign: Option<&'static str>,
    declare: Option<&'static str>,
    rematch: Option<&'static str>,
    agree: Option<&'static str>,
    decline: Option<&'static str>,
}

impl View {
    pub fn of(table: &Table, viewer: &Viewer) -> View {
        let (own, preferences) = (&table.sides(viewer.role), &viewer.preferences);
        let (game, lang) = (&table.game, preferences.lang);
        let line = |(index, spent): (usize, &Duration)| TimedMove {
            text: table.written_move(preferences.notation, index),
            seconds: spent.as_secs(),
        };
        View {
            version: table.version,
            revision: table.revision(),
            board: BoardState::of_game(game, own, lang),
            moves: table.times.iter().enumerate().map(line).collect(),
            to_move: table.to_move().map(Color::name),
            status: table.status(lang, own),
            detail: game.outcome().map(|outcome| shogi::outcome(lang, outcome)),
            trouble: table.trouble.as_ref().map(|trouble| trouble.words(lang)),
            spoken: table.spoken_move(lang, game.moves().len()),
            sound: if table.is_over() { "end" } else { sound(game.positions()) },
            clocks: table.time_control.is_limited().then(|| Clocks {
                black: table.main_time(Color::Black).as_millis(),
                white: table.main_time(Color::White).as_millis(),
                byoyomi: table.time_control.byoyomi.as_millis(),
                thinking: table.thinking_time(store::now()).as_millis(),
                running: table.is_clock_running(),
            }),
            seats: Seats::of(table, own),
            company: Company::of(table, own, lang),
            offer: Question::of(table, own, lang),
            rematched: table.has_guest() && table.rematch.is_some() && viewer.role != Role::Watcher,
        }
    }
}

impl Seats {
    fn of(table: &Table, own: &[Color]) -> Seats {
        let Powers { play, takeback, resign, declare } = table.powers(own);
        let asker = |wish| own.first().copied().filter(|&seat| table.may_ask(seat, wish));
        let takeback = if table.has_guest() { asker(Wish::Takeback) } else { takeback };
        let open = table.offer.filter(|offer| !offer.declined).zip(own.first());
        Seats {
            rematch: asker(Wish::Rematch).map(Color::name),
            agree: open.filter(|(offer, seat)| offer.by != **seat).map(|(_, seat)| seat.name()),
            decline: open.map(|(_, seat)| seat.name()),
            play: play.map(Color::name),
            takeback: takeback.map(Color::name),
            resign: resign.map(Color::name),
            declare: declare.map(Color::name),
        }
    }
}

/// An earlier position, for replay.
#[derive(Serialize)]
pub struct Moment {
    board: BoardState,
    spoken: String,
}

impl Moment {
    /// After `ply` moves, or after the last if a takeback has left fewer.
    pub fn of(table: &Table, ply: usize, lang: Lang) -> Moment {
        let ply = ply.min(table.game.moves().len());
        let last_move = table.game.moves()[..ply].last().copied();
        Moment {
            board: BoardState::of_position(&table.game.positions()[ply], last_move, lang),
            spoken: table.spoken_move(lang, ply).unwrap_or_else(|| t!(lang, "replay-first")),
        }
    }
}
