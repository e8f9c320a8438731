//! The terminal's seat at a [`table`](narikin_app::table): a full screen, or plain lines of text.
//!
//! Both drive one [`Session`], and both wait on one [`Inbox`] for whatever happens next.

mod describe;
mod inbox;
mod lines;
mod plain;
mod screen;
mod session;
mod typed;

use std::io::{self, IsTerminal, Write};

use narikin_app::locale::{Lang, shogi};
use narikin_core::Piece;
use narikin_kifu::Notation;
use serde::{Deserialize, Serialize};

use crate::host::Running;
pub use describe::diagram;
use inbox::Inbox;
use narikin_app::people::Person;
use narikin_app::table::{Table, Tables};
use session::Session;

/// What stands for a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Faces {
    Kanji,
    Letters,
}

impl Faces {
    /// Always two columns wide.
    fn of(self, piece: Piece) -> String {
        match self {
            Faces::Kanji => piece.kanji().to_string(),
            Faces::Letters => format!("{:>2}", piece.to_string().to_uppercase()),
        }
    }

    fn other(self) -> Faces {
        if self == Faces::Kanji { Faces::Letters } else { Faces::Kanji }
    }
}

/// How the game is put to its player.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    lang: Lang,
    faces: Faces,
    notation: Notation,
}

const LAST_FACES: &str = "terminal-pieces";

impl Look {
    /// What was asked for, else the pieces last switched to, else what suits the language.
    pub fn chosen(
        person: &Person,
        lang: Lang,
        faces: Option<Faces>,
        notation: Option<Notation>,
    ) -> anyhow::Result<Look> {
        let usual = if lang == Lang::Japanese { Faces::Kanji } else { Faces::Letters };
        let faces = faces.or(person.recall(LAST_FACES)?).unwrap_or(usual);
        let notation = notation.unwrap_or(lang.notation());
        Ok(Look { lang: lang.with_notation(notation), faces, notation })
    }
}

/// Sits at `table` until the player leaves. `toss` is how furigoma fell, if it has just done so.
pub fn play(
    app: &Running,
    tables: Tables,
    table: Table,
    toss: Option<u8>,
    look: Look,
    plain: bool,
) -> anyhow::Result<()> {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    let plain = plain || is_dumb || !io::stdin().is_terminal() || !io::stdout().is_terminal();
    // A second signal cuts short a blocked write, which only plain mode can afford.
    let inbox = Inbox::hearing_signals(plain)?;
    let person = tables.person().clone();
    let tables = if plain { tables.without_pause() } else { tables };
    let mut session = Session::open(tables, table, toss, look, inbox.sender());

    let played =
        if plain { plain::run(&mut session, &inbox) } else { screen::run(&mut session, &inbox) };

    let (table, lang) = (&session.table, look.lang);
    let farewell = match table.game.outcome() {
        Some(outcome) => (!plain).then(|| shogi::outcome(lang, outcome)),
        None if table.times.is_empty() => None,
        None => Some(t!(lang, "play-saved", game = table.id.to_string())),
    };
    // The terminal may be gone.
    let _ = farewell.map(|farewell| writeln!(io::stdout(), "{farewell}"));
    let faces = session.look.faces;
    session.close();
    if faces != look.faces {
        person.remember(LAST_FACES, &faces)?;
    }
    app.store.settle()?;
    inbox.obey_signal()?;
    played
}
