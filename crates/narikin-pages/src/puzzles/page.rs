//! What a puzzle's page adds to a drill's: tools, the moves, the rating and the kinds of puzzle.

use axum::extract::{Path, Query};
use maud::{Markup, html};
use narikin_app::locale::Lang;
use narikin_app::plan::{Selection, theme_named};
use narikin_app::puzzles::sets::Set;
use narikin_app::puzzles::{LENGTHS, Puzzle, Theme};

use super::{address, answer, find};
use crate::board_page::{foot, move_list, record};
use crate::drill::{Body, DrillPage, Drills, Opening};
use crate::error::Error;
use crate::preferences::Preferences;
use crate::roles::Me;
use crate::shell::{Page, Section};
use crate::widgets::{confirmation, icon, tool};

pub async fn page(
    me: Me,
    Path(name): Path<String>,
    Query(selection): Query<Selection>,
) -> Result<Markup, Error> {
    let (puzzle, preferences, lang) = (find(&me, &name)?, &me.preferences, me.lang());
    let name = puzzle.name();
    let (is_own, onward) =
        (matches!(puzzle, Puzzle::Mistake(_)), address("/puzzles", &selection, Some(&name)));
    let Some(drill) = puzzle.drill(&me).await else {
        return Ok(unsolvable(preferences, &puzzle, &onward));
    };
    let start = answer(&me, &puzzle, &drill, Body::default()).await?;
    let sfen = drill.judge.start().to_string().replace('+', "%2B").replace(' ', "%20");
    let no_moves = rules(lang, &puzzle);
    let below = html! {
        .card.tools {
            (tool("hint", &t!(lang, "game-hint")))
            (tool("solution", &t!(lang, "puzzle-solution")))
            (tool("takeback", &t!(lang, "puzzle-restart")))
            a.tool href={ "/study?sfen=" (sfen) } { (icon("study")) span { (t!(lang, "puzzle-study")) } }
            a.tool #skip href=(onward) { (icon("last")) span { (t!(lang, "puzzle-skip")) } }
        }
        (record(lang, move_list(lang, &no_moves), html! {}, html! {}))
        section.card.progress {
            .score {
                p { small { (t!(lang, "puzzle-rating")) } " " strong #rating {} " " span #change {} }
                ol #recent aria-label=(t!(lang, "puzzle-recent")) {}
            }
            (selections(lang, &selection))
        }
        (foot(preferences, html! {
            p.note {
                span #note {}
                @if is_own { " " button #dismiss type="button" { (t!(lang, "puzzle-dismiss")) } }
            }
        }))
    };
    let [question, yes, no] =
        ["puzzle-dismiss-question", "puzzle-dismiss", "puzzle-keep"].map(|key| t!(lang, key));
    let page = DrillPage {
        title: start.view.status.clone(),
        section: Section::PUZZLES,
        class: "puzzle",
        styles: &["puzzles/puzzle.css"],
        drills: Drills::One(Opening::new(format!("/puzzles/{name}"), &drill, None, start)),
        onward: (onward, t!(lang, "puzzle-next")),
        below,
        dialogs: confirmation("dismiss-question", &question, &yes, &no),
    };
    Ok(page.render(preferences))
}

/// What the list of moves says while it is empty.
pub fn rules(lang: Lang, puzzle: &Puzzle) -> String {
    let task = if let Puzzle::Problem(problem) = puzzle { Some(problem.task()) } else { None };
    match task {
        Some(Theme::Mate) => t!(lang, "puzzle-rules"),
        Some(Theme::Brinkmate) => t!(lang, "puzzle-rules-brinkmate"),
        _ => t!(lang, "game-no-moves"),
    }
}

/// Links to the kinds of puzzle, with the present one marked.
fn selections(lang: Lang, present: &Selection) -> Markup {
    let present = Selection { after: String::new(), ..present.clone() };
    let link = |length, own, name: Option<String>, label: Markup| {
        let selection = Selection { length, own, ..Selection::default() };
        let (href, current) = (address("/puzzles", &selection, None), selection == present);
        html! { a href=(href) aria-current=[current.then_some("true")] aria-label=[&name] title=[&name] { (label) } }
    };
    let theme = present.theme.as_deref().and_then(theme_named).map(|theme| theme.words(lang));
    let is_more = (theme.is_some() || present.set.is_some()).then_some("true");
    html! {
        nav.selections aria-label=(t!(lang, "puzzle-kinds")) {
            div {
                (link(None, false, None, html! { (t!(lang, "puzzle-for-you")) }))
                (link(None, true, None, html! { (t!(lang, "puzzle-own")) span #due {} }))
                a #more href="/puzzles/themes" aria-current=[is_more] {
                    span { (theme.unwrap_or_else(|| t!(lang, "puzzle-more"))) }
                }
            }
            div {
                span aria-hidden="true" { (t!(lang, "puzzle-length")) }
                @for length in LENGTHS {
                    @let name = t!(lang, "puzzle-mate-in", length = length);
                    (link(Some(length), false, Some(name), html! { (length) }))
                }
            }
        }
    }
}

/// For someone who asks for their own exercises when none is due.
pub fn nothing_due(preferences: &Preferences, days: Option<u64>) -> Markup {
    let lang = preferences.lang;
    let title = t!(lang, if days.is_some() { "puzzle-all-done" } else { "puzzle-own" });
    let main = html! {
        main.message {
            h1 { (title) }
            @if let Some(days) = days { p { (t!(lang, "puzzle-next-due", days = days)) } }
            p { (t!(lang, "puzzle-own-explained")) }
            .row {
                a.button href="/library" { (t!(lang, "nav-library")) }
                a.button.primary href="/puzzles" { (t!(lang, "puzzle-to-problems")) }
            }
        }
    };
    Page::new(title).section(Section::PUZZLES).render(preferences, main)
}

pub fn set_done(preferences: &Preferences, set: &Set) -> Markup {
    let (lang, title) = (preferences.lang, t!(preferences.lang, "puzzle-set-done"));
    let (name, (solved, total)) = (set.title(lang), set.score());
    let main = html! {
        main.message {
            h1 { (title) }
            p { (t!(lang, "puzzle-set-count", name = name, solved = solved, total = total)) }
            a.button.primary href="/puzzles/themes" { (t!(lang, "puzzle-contents")) }
        }
    };
    Page::new(title).section(Section::PUZZLES).render(preferences, main)
}

/// For an imported problem to which we have no answer.
fn unsolvable(preferences: &Preferences, puzzle: &Puzzle, onward: &str) -> Markup {
    let (lang, title) = (preferences.lang, t!(preferences.lang, "puzzle-unsolvable"));
    let main = html! {
        main.message {
            h1 { (title) }
            @if let Puzzle::Imported(imported) = puzzle {
                p { (imported.title) }
                p { (t!(lang, "puzzle-unsolvable-why")) }
                .row {
                    a.button href={ "/study/" (imported.id) } { (t!(lang, "puzzle-study")) }
                    a #skip .button.primary href=(onward) { (t!(lang, "puzzle-skip")) }
                }
            }
        }
    };
    Page::new(title).section(Section::PUZZLES).render(preferences, main)
}
