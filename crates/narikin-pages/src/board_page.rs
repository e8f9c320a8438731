//! The scaffold of every page with a board, and the parts that their panels share.
//!
//! `assets/app/board-page.css` styles it. `app/board.js` works the board and [`flip`],
//! `app/replay.js` the [`replay_buttons`], and `app/moves.js` the [`move_list`].

use maud::{Markup, html};
use narikin_app::locale::Lang;
use narikin_core::Color;

use crate::piece_card::piece_card;
use crate::preferences::Preferences;
use crate::shell::Page;
use crate::widgets::{icon_button, side_mark, tool};

/// A board with a panel: beside it in a wide window, below it in a tall one.
#[derive(Default)]
pub struct BoardPage<'a> {
    /// The class by which the page's own style sheet knows it.
    pub class: &'a str,
    /// For screen readers, unless the panel has a heading.
    pub heading: Option<&'a str>,
    /// Black and White, who lie beside their hands.
    pub players: Option<[Player; 2]>,
    pub panel: Markup,
    pub dialogs: Markup,
    /// As for [`Page::assets`].
    pub assets: &'a [&'static str],
}

/// Scripts find a player as `#black` or `#white`.
#[derive(Default)]
pub struct Player {
    pub name: String,
    /// A small sign after the name.
    pub badge: Markup,
    /// One line, such as a clock.
    pub below: Markup,
}

impl BoardPage<'_> {
    pub fn render(self, page: Page, preferences: &Preferences) -> Markup {
        let main = html! {
            main.board-page.(self.class) {
                @if let Some(heading) = self.heading { h1.unseen { (heading) } }
                shogi-board {
                    @for (color, player) in Color::ALL.into_iter().zip(self.players.iter().flatten()) {
                        .player id=(color.name()) slot=(color.name()) {
                            .name { (side_mark(preferences.lang, color)) span { (player.name) } (player.badge) }
                            (player.below)
                        }
                    }
                }
                .panel { (self.panel) }
            }
            (self.dialogs)
        };
        page.assets(&[&["app/board-page.css"], self.assets].concat()).render(preferences, main)
    }
}

/// Where the page speaks, in `.standing` parts. The card of a selected piece takes their place.
pub fn coach(preferences: &Preferences, standing: Markup) -> Markup {
    html! { section.card.coach { (standing) (piece_card(preferences)) } }
}

/// The card of the moves: a list, a row of tools and what lies below them.
pub fn record(lang: Lang, list: Markup, tools: Markup, below: Markup) -> Markup {
    html! {
        section.card.record aria-label=(t!(lang, "game-moves")) {
            (list)
            .tools { (replay_buttons(lang)) (tools) }
            (below)
        }
    }
}

/// An empty list, which says `empty` until a script fills it.
pub fn move_list(lang: Lang, empty: &str) -> Markup {
    html! { ol #moves .moves aria-label=(t!(lang, "game-moves")) data-empty=(empty) {} }
}

pub fn replay_buttons(lang: Lang) -> Markup {
    html! {
        @for step in ["first", "previous", "next", "last"] {
            (icon_button(step, &t!(lang, &format!("replay-{step}"))))
        }
    }
}

pub fn flip(lang: Lang) -> Markup {
    tool("flip", &t!(lang, "game-flip"))
}

/// The panel's last row, which ends in the switch of piece sets.
pub fn foot(preferences: &Preferences, beside: Markup) -> Markup {
    html! { .panel-foot { (beside) (preferences.piece_switch()) } }
}
