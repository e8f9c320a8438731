//! The page of a drill, or of a series of them. `assets/drill/drill.js` brings it to life.

use maud::{Markup, html};
use narikin_app::drills::Drill;
use narikin_core::{Color, Piece, PieceKind};
use serde::Serialize;
use serde_json::json;

use crate::board_page::{BoardPage, Player, coach};
use crate::piece_card::piece_card;
use crate::preferences::Preferences;
use crate::shell::{Page, Section};
use crate::widgets::icon;

/// How a drill begins, and where its requests go.
#[derive(Serialize)]
pub struct Opening<V> {
    path: String,
    side: &'static str,
    subject: Option<String>,
    view: V,
}

impl<V> Opening<V> {
    /// The card of the `subject` is shown while no piece is selected.
    pub fn new(path: String, drill: &Drill, subject: Option<PieceKind>, view: V) -> Opening<V> {
        let side = drill.judge.start().turn();
        let subject = subject.map(|kind| Piece::new(side, kind).to_string());
        Opening { path, side: side.name(), subject, view }
    }
}

pub enum Drills<V> {
    /// The words head the panel, and give way to the card of a selected piece.
    One(Opening<V>),
    /// The same with no help and no second try, and with this in place of the hint button.
    Unaided(Opening<V>, Markup),
    /// The words stay in view, under a header with a `.pip` for each step.
    Series { header: Markup, steps: Vec<Opening<V>>, first: usize },
}

/// The header or what lies below may have the buttons `#hint`, `#solution` and `#takeback`.
pub struct DrillPage<'a, V> {
    pub title: String,
    pub section: Section,
    /// The class by which the style sheets know it.
    pub class: &'a str,
    pub styles: &'a [&'static str],
    pub drills: Drills<V>,
    /// The address and the words of the link that follows the last drill.
    pub onward: (String, String),
    /// The rest of the panel.
    pub below: Markup,
    pub dialogs: Markup,
}

impl<V: Serialize> DrillPage<'_, V> {
    pub fn render(self, preferences: &Preferences) -> Markup {
        let lang = preferences.lang;
        let words = |button: Markup| {
            html! {
                .standing {
                    h2 #status {}
                    p #detail {}
                    p #task {}
                    #after .row hidden {
                        button #retry .button type="button" { (t!(lang, "puzzle-retry")) }
                        (button)
                        a #onward .button.primary href=(self.onward.0) { (self.onward.1) }
                    }
                }
            }
        };
        let (side, heading, by_player, top, data) = match &self.drills {
            Drills::One(opening) => {
                let hint = html! {
                    button #near-hint .button type="button" { (icon("hint")) (t!(lang, "game-hint")) }
                };
                let reveal = html! { button #reveal .button type="button" { (t!(lang, "puzzle-solution")) } };
                let top = coach(preferences, words(reveal));
                (opening.side, Some(self.title.as_str()), hint, top, json!(opening))
            }
            Drills::Unaided(opening, by_player) => {
                let top = coach(preferences, words(html! {}));
                let mut data = json!(opening);
                data["hasOneTry"] = true.into();
                (opening.side, Some(self.title.as_str()), by_player.clone(), top, data)
            }
            Drills::Series { header, steps, first } => {
                let next = html! {
                    button #continue .button.primary type="button" { (t!(lang, "learn-continue")) }
                };
                let top = html! {
                    (header)
                    section.card.speech { (words(next)) }
                    .card.subject { (piece_card(preferences)) }
                };
                let data = json!({ "steps": steps, "first": first });
                (steps[*first].side, None, html! { small #moves-left {} }, top, data)
            }
        };
        let players = Color::ALL.map(|color| match color.name() == side {
            true => {
                Player { name: t!(lang, "seat-you"), below: by_player.clone(), ..Player::default() }
            }
            false => Player { name: t!(lang, "puzzle-opponent"), ..Player::default() },
        });
        let page = BoardPage {
            class: self.class,
            heading,
            players: Some(players),
            panel: html! { (top) (self.below) },
            dialogs: self.dialogs.clone(),
            assets: &[self.styles, &["drill/drill.js"]].concat(),
        };
        page.render(Page::new(self.title.clone()).section(self.section).data(&data), preferences)
    }
}
