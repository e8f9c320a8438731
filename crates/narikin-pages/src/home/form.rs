//! The form that starts a game.

use maud::{Markup, html};
use narikin_core::{Handicap, RuleSet};
use narikin_engine::{Level, Opening};

use crate::site;
use crate::widgets::{choice, choices, field, icon};
use narikin_app::locale::{Lang, shogi};
use narikin_app::table::{ClockKind, Opponent, Options, Side};

/// `home.css` hides whatever `data-chosen` makes meaningless, and `home.js` keeps that up to date.
pub fn form(
    lang: Lang,
    options: &Options,
    engines: &[String],
    // Whether Wi-Fi play is on; `None` for someone who cannot have it.
    wifi: Option<bool>,
    problem: Option<String>,
) -> Markup {
    let mut opponents = vec![
        (Opponent::Computer, "computer"),
        (Opponent::Friend, "friend"),
        (Opponent::Network, "network"),
    ];
    opponents.retain(|it| wifi.is_some() || it.0 != Opponent::Network);
    if !(site::IS_SITE || engines.is_empty()) {
        opponents.insert(1, (Opponent::Engine, "engine"));
    }
    let sides = [(Side::Black, "black"), (Side::Furigoma, "furigoma"), (Side::White, "white")];
    let fields = serde_json::json!(options);
    let chosen = ["opponent", "clock", "rules", "handicap"].map(|name| fields[name].as_str());
    let chosen = chosen.into_iter().flatten().chain(options.watching.then_some("watching"));
    let chosen = Vec::from_iter(chosen).join(" ");
    html! {
        form #new-game .card.stack method="post" action="/games" data-chosen=(chosen) {
            (choices(&t!(lang, "new-opponent"), html! {
                @for (opponent, name) in opponents {
                    (choice("opponent", name, opponent == options.opponent, html! {
                        (icon(name))
                        span { (t!(lang, &format!("opponent-{name}"))) }
                        small { (t!(lang, &format!("opponent-{name}-note"), levels = Level::MAX.number())) }
                    }))
                }
            }))
            label.field.level data-when="computer" {
                span { (t!(lang, "new-level")) " " output #level-number { (options.level) } }
                input type="range" name="level" min="1" max=(Level::MAX.number()) value=(options.level);
                small aria-hidden="true" {
                    span { (t!(lang, "level-lowest")) } span { (t!(lang, "level-highest")) }
                }
            }
            div data-when="engine" {
                (field(&t!(lang, "opponent-engine"), html! {
                    select name="engine" {
                        @for name in engines { option value=(name) selected[*name == options.engine] { (name) } }
                    }
                }))
            }
            div data-when="network" {
                @if wifi == Some(true) {
                    label.check {
                        input type="checkbox" name="watching" value="true" checked[options.watching];
                        (t!(lang, "new-watching"))
                    }
                } @else if problem.is_none() { p.aside { (t!(lang, "lan-off")) } }
            }
            .side {
                (choices(&t!(lang, "new-side"), html! {
                    @for (side, name) in sides {
                        (choice("side", name, side == options.side, html! {
                            span { (t!(lang, &format!("side-{name}"))) }
                            small { (t!(lang, &format!("side-{name}-note"))) }
                        }))
                    }
                }))
            }
            (more_options(lang, options))
            @if let Some(problem) = problem { p.problem role="alert" { (problem) } }
            button #start .button.primary.large { (t!(lang, "new-start")) }
            (site::program_note(lang))
        }
    }
}

/// Folded away, unless something in it would surprise the player.
fn more_options(lang: Lang, options: &Options) -> Markup {
    let plain = Options::default();
    let unusual = !options.opening.is_empty()
        || (options.clock, &options.handicap, &options.rules, options.points, &options.sfen)
            != (plain.clock, &plain.handicap, &plain.rules, plain.points, &plain.sfen);
    let clocks = [
        (ClockKind::None, "none"),
        (ClockKind::SuddenDeath, "sudden-death"),
        (ClockKind::Byoyomi, "byoyomi"),
        (ClockKind::Fischer, "fischer"),
    ];
    let number = |name, value: u32, range: std::ops::RangeInclusive<u32>| {
        field(
            &t!(lang, &format!("new-{name}")),
            html! {
                input type="number" name=(name) value=(value) min=(range.start()) max=(range.end()) required;
            },
        )
    };
    html! {
        details open[unusual] {
            summary { (t!(lang, "new-more")) }
            .stack {
                div data-when="computer" {
                    (field(&t!(lang, "new-opening"), html! {
                        select name="opening" {
                            option value="" { (t!(lang, "new-opening-surprise")) }
                            @for name in Opening::ALL.iter().map(|opening| opening.name()) {
                                option value=(name) selected[name == options.opening] { (t!(lang, &format!("review-opening-{name}"))) }
                            }
                        }
                    }))
                }
                (choices(&t!(lang, "new-clock"), html! {
                    @for (clock, name) in clocks {
                        (choice("clock", name, clock == options.clock, t!(lang, &format!("clock-{name}"))))
                    }
                }))
                .row.times {
                    (number("minutes", options.minutes, Options::MINUTES))
                    (number("seconds", options.seconds, Options::SECONDS))
                }
                @for (_, name) in &clocks[1..] {
                    p.note data-when=(name) { (t!(lang, &format!("clock-{name}-note"))) }
                }
                (field(&t!(lang, "new-handicap"), html! {
                    select name="handicap" {
                        @for &handicap in Handicap::ALL {
                            option value=(handicap.name()) selected[handicap.name() == options.handicap] {
                                (shogi::handicap(lang, handicap))
                            }
                        }
                    }
                }))
                p.note data-when="handicap" { (t!(lang, "new-handicap-note")) }
                (choices(&t!(lang, "new-rules"), html! {
                    @for name in RuleSet::ALL.iter().map(|set| set.name()) {
                        (choice("rules", name, name == options.rules, t!(lang, &format!("rules-{name}"))))
                    }
                }))
                p.note data-when="king-capture" { (t!(lang, "rules-king-capture-note")) }
                (choices(&t!(lang, "new-points"), html! {
                    @for points in [27, 24] {
                        (choice("points", &points.to_string(), points == options.points,
                            t!(lang, &format!("points-{points}"))))
                    }
                }))
                (field(&t!(lang, "new-sfen"), html! {
                    input name="sfen" value=(options.sfen) autocomplete="off"
                        autocapitalize="off" spellcheck="false";
                }))
            }
        }
    }
}
