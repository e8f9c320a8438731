//! What differs on the static site, and what it needs to know before it runs.

use maud::{Markup, html};
use narikin_app::lessons::course;
use narikin_app::locale::Lang;

use crate::shell::Section;

/// Whatever needs the operating system is then left out of the pages.
pub const IS_SITE: bool = cfg!(target_family = "wasm");

/// As SVG, for the page that is shown before any asset can be.
pub const LOGO: &str = include_str!("../assets/app/logo.svg");

/// The addresses that someone is likely to be given before their first visit. A plain host knows
/// only files, so each gets one.
pub fn linked_paths() -> Vec<String> {
    let lessons = course().lessons().map(|lesson| format!("/learn/{}", lesson.id));
    let others = [
        "/learn/next",
        "/learn/sheet",
        "/openings",
        "/progress",
        "/puzzles/themes",
        "/report",
        "/settings",
        "/study/edit",
    ];
    let sections = Section::ALL.iter().map(|section| section.path);
    sections.chain(others).map(str::to_owned).chain(lessons).collect()
}

/// On the site, says what is left out and where to get it.
pub fn program_note(lang: Lang) -> Markup {
    html! {
        @if IS_SITE {
            p #program .note {
                (t!(lang, "site-program")) " "
                @match option_env!("NARIKIN_DOWNLOADS") {
                    Some(address) => a href=(address) { (t!(lang, "site-program-link")) },
                    None => (t!(lang, "site-program-source")),
                }
            }
        }
    }
}
