//! The day's plan, which heads the home page of anyone who has been here before.

use maud::{Markup, html};
use narikin_app::lessons::Progress;
use narikin_app::locale::Lang;
use narikin_app::plan::{DAILY_PROBLEMS, Done, Plan, is_recent};
use narikin_app::table::{Opponent, Options, Side, Suggestion};
use narikin_app::{repertoire, store};
use narikin_core::Handicap;

use crate::error::Error;
use crate::puzzles::theme_address;
use crate::roles::Me;
use crate::widgets::icon;

/// `None` for a newcomer. `last` are the options of their last game.
pub fn plan(me: &Me, last: &Options) -> Result<Option<Markup>, Error> {
    let (lang, now) = (me.lang(), store::now());
    let (games, has_learnt) = (me.tables.against_levels()?, Progress::load(me)?.latest().is_some());
    let plan = Plan::load(me, now)?;
    let due = plan.due().count();
    let lines = repertoire::waiting(me, now)?.iter().filter(|(_, days)| *days == 0).count();
    if games.is_empty() && !has_learnt && plan.rating.entries.is_empty() && due + lines == 0 {
        return Ok(None);
    }
    let (done, theme) = (Done::load(me, now)?, plan.weakest_theme());
    let problems = match theme {
        Some(theme) => t!(lang, "plan-theme", count = DAILY_PROBLEMS, theme = theme.words(lang)),
        None => t!(lang, "plan-problems", count = DAILY_PROBLEMS),
    };
    let problems_note = match done.problems {
        0 => t!(lang, if theme.is_some() { "plan-theme-note" } else { "plan-problems-note" }),
        count => t!(lang, "plan-problems-done", count = count),
    };
    let has_played = games.last().is_some_and(|game| is_recent(game.at, now));
    Ok(Some(html! {
        h1 { (t!(lang, "plan-heading")) }
        ol.plan {
            @if due > 0 || done.mistakes > 0 {
                @let title = t!(lang, "plan-mistakes", count = due);
                (item("plan-mistakes", "/puzzles?own=true", due == 0, "takeback", &title, &t!(lang, "plan-mistakes-note")))
            }
            @if lines > 0 {
                @let title = t!(lang, "repertoire-plan", count = lines);
                (item("plan-lines", "/openings/lines", false, "library", &title, &t!(lang, "repertoire-plan-note")))
            }
            @if let Some(lesson) = plan.lesson {
                @let note = done.lesson.map(|it| t!(lang, "plan-lesson-done", lesson = it.title(lang)));
                @let note = note.unwrap_or_else(|| t!(lang, "home-learn-note"));
                @let title = t!(lang, "plan-lesson", lesson = lesson.title(lang));
                (item("first-lesson", "/learn/next", done.lesson.is_some(), "learn", &title, &note))
            }
            @let address = theme.map_or("/puzzles".to_owned(), theme_address);
            (item("plan-problems", &address, done.problems >= DAILY_PROBLEMS, "puzzles", &problems, &problems_note))
            li { (game(lang, Suggestion::after(&games), last, has_played)) }
        }
        a #to-progress href="/progress" { (icon("graph")) (t!(lang, "progress-link")) }
    }))
}

/// What is done is ticked off, and still leads to more of the same.
fn item(id: &str, href: &str, is_done: bool, symbol: &str, title: &str, note: &str) -> Markup {
    let symbol = if is_done { "solved" } else { symbol };
    html! { li { a.next-step.done[is_done] id=(id) href=(href) { (step(symbol, title, note)) } } }
}

/// Starts the suggested game, with the clock and the rules last chosen.
fn game(lang: Lang, suggestion: Suggestion, last: &Options, is_done: bool) -> Markup {
    let options = Options {
        opponent: Opponent::Computer,
        level: suggestion.level,
        handicap: suggestion.handicap.name().to_owned(),
        side: if suggestion.handicap == Handicap::Even { last.side } else { Side::Black },
        sfen: String::new(),
        ..last.clone()
    };
    let ([reason, game], fields) = (suggestion.words(lang), serde_json::json!(options));
    let id = if suggestion.is_a_guess() { "plan-game" } else { "suggestion" };
    html! {
        form method="post" action="/games" {
            @for (name, value) in fields.as_object().into_iter().flatten() {
                input type="hidden" name=(name) value=(value.as_str().map_or_else(|| value.to_string(), Into::into));
            }
            button.next-step.done[is_done] id=(id) {
                (step(if is_done { "solved" } else { "computer" }, &game, &reason))
            }
        }
    }
}

pub fn step(symbol: &str, title: &str, note: &str) -> Markup {
    html! { (icon(symbol)) span { strong { (title) } " " small { (note) } } (icon("next")) }
}
