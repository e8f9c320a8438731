//! What a page says of the other people at a game over the network.

use narikin_core::Color;
use serde::Serialize;

use narikin_app::locale::{Lang, shogi};
use narikin_app::table::{Offer, Table, Wish};

/// Who is missing.
#[derive(Serialize)]
pub struct Company {
    absent: Vec<&'static str>,
    note: Option<String>,
}

impl Company {
    /// `None` unless the table comes from the attendant of a game with a guest.
    pub fn of(table: &Table, own: &[Color], lang: Lang) -> Option<Company> {
        let present = table.present.filter(|_| table.has_guest())?;
        let absent: Vec<_> = Color::ALL.into_iter().filter(|&color| !present[color]).collect();
        let mut note = match absent[..] {
            _ if table.is_over() => None,
            [] => None,
            [color] if own == [!color] => Some(t!(lang, "company-opponent")),
            [color] => Some(t!(lang, "company-side", color = shogi::color(lang, color))),
            _ => Some(t!(lang, "company-both")),
        };
        if table.time_control.is_limited() && !table.is_clock_running() {
            note = note.map(|absent| t!(lang, "company-clocks-wait", absent = absent));
        }
        Some(Company { absent: absent.into_iter().map(Color::name).collect(), note })
    }
}

/// An offer as one of the two players sees it.
#[derive(Serialize)]
pub struct Question {
    wish: Wish,
    /// `received`, `sent` or `declined`.
    state: &'static str,
    text: String,
}

impl Question {
    pub fn of(table: &Table, own: &[Color], lang: Lang) -> Option<Question> {
        let Offer { by, wish, declined } = table.offer?;
        let state = match (*own.first()? == by, declined) {
            (true, true) => "declined",
            (true, false) => "sent",
            (false, false) => "received",
            (false, true) => return None,
        };
        let count = table.times.len() - table.last_move_of(by).unwrap_or_default();
        let text = t!(lang, &format!("offer-{}-{state}", wish.name()), count = count);
        Some(Question { wish, state, text })
    }
}
