//! What surrounds every page: the head, the navigation, the preferences and the error banners.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use narikin_app::locale::Lang;
use narikin_app::people::LONGEST_NAME;
use serde::Serialize;

use crate::preferences::{ClubRole, Household, Preferences};
use crate::widgets::{icon, menu};

/// An entry of the navigation. The message `nav-NAME` words it, and the icon `NAME` shows it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Section {
    name: &'static str,
    pub path: &'static str,
}

impl Section {
    pub const PLAY: Section = Section { name: "play", path: "/" };
    pub const LEARN: Section = Section { name: "learn", path: "/learn" };
    pub const PUZZLES: Section = Section { name: "puzzles", path: "/puzzles" };
    pub const LIBRARY: Section = Section { name: "library", path: "/library" };
    pub const STUDY: Section = Section { name: "study", path: "/study" };
    /// Only while there is one.
    pub const CLUB: Section = Section { name: "club", path: "/club" };

    pub const ALL: &[Section] =
        &[Section::PLAY, Section::LEARN, Section::PUZZLES, Section::LIBRARY, Section::STUDY];
}

#[derive(Default)]
pub struct Page {
    title: String,
    section: Option<Section>,
    assets: Vec<&'static str>,
    data: Option<String>,
    is_guests: bool,
    /// Where a guest's preferences are posted.
    preferences_path: Option<String>,
}

impl Page {
    pub fn new(title: String) -> Page {
        Page { title, ..Page::default() }
    }

    pub fn section(self, section: Section) -> Page {
        Page { section: Some(section), ..self }
    }

    /// With no way to the rest of the app. `link` is the path of the guest's game, if it has one.
    pub fn for_guest(self, link: Option<&str>) -> Page {
        let preferences_path = link.map(|link| format!("{link}/preferences"));
        Page { is_guests: true, preferences_path, ..self }
    }

    /// Scripts and style sheets under `assets/`, such as `game/game.js`.
    pub fn assets(self, paths: &[&'static str]) -> Page {
        Page { assets: paths.to_vec(), ..self }
    }

    /// What `pageData` of `app/page.js` returns, which saves the script its first request.
    pub fn data(self, data: &impl Serialize) -> Page {
        // With no `<` in it, no text can close the element that holds it.
        let json = serde_json::to_string(data).ok().map(|json| json.replace('<', "\\u003c"));
        Page { data: json, ..self }
    }

    /// `main` is the page's `<main>` element, and any dialogs.
    pub fn render(self, preferences: &Preferences, main: Markup) -> Markup {
        let Preferences { lang, theme, pieces, notation, figurines, sound, .. } = *preferences;
        let shared = [
            "app/tokens.css",
            "app/shell.css",
            "app/components.css",
            "app/figurines.js",
            "app/menus.js",
            "app/people.js",
            "app/preferences.js",
        ];
        let is_member = preferences.club == ClubRole::Member;
        let reader = if self.is_guests { "lan" } else { "app" };
        let offline = t!(lang, &format!("{}-offline", if is_member { "club" } else { reader }));
        let gone = t!(lang, &format!("{reader}-gone"));
        html! {
            (DOCTYPE)
            html lang=(lang.tag()) data-theme=(theme) data-pieces=(pieces.name())
                data-notation=(notation.name()) data-figurines=(figurines) data-sound=(sound)
                data-preferences-path=[&self.preferences_path] {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (self.title) " · Narikin" }
                    link rel="icon" href="/assets/app/logo.svg";
                    @for path in shared.iter().chain(&self.assets).chain(is_member.then_some(&"club/member.js")) {
                        @if path.ends_with(".css") {
                            link rel="stylesheet" href={ "/assets/" (path) };
                        } @else {
                            script type="module" src={ "/assets/" (path) } {}
                        }
                    }
                    @if let Some(json) = &self.data {
                        script #data type="application/json" { (PreEscaped(json)) }
                    }
                }
                body {
                    (self.header(preferences))
                    .banners {
                        p #offline .banner role="alert" hidden { (offline) }
                        p #gone .banner role="alert" hidden { (gone) }
                        p #failure .banner role="alert" hidden {}
                        @if is_member {
                            p #call .banner role="status" hidden {
                                a {} button type="button" aria-label=(t!(lang, "invite-close")) { "×" }
                            }
                        }
                    }
                    noscript { p.banner { (t!(lang, "app-needs-script")) } }
                    (main)
                }
            }
        }
    }

    fn header(&self, preferences: &Preferences) -> Markup {
        let lang = preferences.lang;
        let (is_hosts, club) = (!self.is_guests, preferences.club);
        let has_club = matches!(club, ClubRole::Host | ClubRole::Member)
            || self.section == Some(Section::CLUB);
        let club_section = has_club.then_some(&Section::CLUB);
        html! {
            header.top.guest[self.is_guests] {
                a.brand href=[is_hosts.then_some("/")] {
                    img src="/assets/app/logo.svg" alt="";
                    span { "Narikin" }
                }
                @if is_hosts {
                    nav {
                        @for &section in Section::ALL.iter().chain(club_section) {
                            @let here = (self.section == Some(section)).then_some("page");
                            a href=(section.path) aria-current=[here] {
                                (icon(section.name))
                                span { (t!(lang, &format!("nav-{}", section.name))) }
                            }
                        }
                    }
                }
                @if let Some(household) = &preferences.household { (person_menu(lang, household)) }
                @if is_hosts || self.preferences_path.is_some() {
                    button.settings aria-controls="preferences" aria-haspopup="dialog" aria-label=(t!(lang, "app-preferences")) {
                        (icon("language")) span { (t!(lang, "app-preferences")) } (icon("settings"))
                    }
                    (menu("preferences", &t!(lang, "app-preferences"), html! {
                        (preferences.panel())
                        @if is_hosts && club != ClubRole::Member { (settings_link(lang)) }
                        @if club == ClubRole::MayHost {
                            a.onward href="/club" { (icon("club")) (t!(lang, "club-title")) }
                        }
                    }))
                }
            }
        }
    }
}

fn person_menu(lang: Lang, Household { names, me }: &Household) -> Markup {
    let name = names.iter().find(|(id, _)| id == me).map_or("", |(_, name)| name);
    let label = t!(lang, "people-switch", name = name);
    html! {
        button.whoever aria-controls="people" aria-haspopup="dialog" aria-label=(label) title=(label) {
            b { (name.chars().next().unwrap_or_default()) } span { (name) }
        }
        (menu("people", &t!(lang, "people-heading"), html! {
            .stack {
                @for (id, name) in names {
                    button.button.primary[id == me] type="button" data-person=(id) { (name) }
                }
                (newcomer_form(lang))
            }
            (settings_link(lang))
        }))
    }
}

/// `app/people.js` works it.
pub fn newcomer_form(lang: Lang) -> Markup {
    let label = t!(lang, "people-newcomer");
    html! {
        form.row.person.newcomer autocomplete="off" {
            label.field { input name="name" maxlength=(LONGEST_NAME) required placeholder=(label) aria-label=(label); }
            button.button { (t!(lang, "people-add")) }
        }
    }
}

fn settings_link(lang: Lang) -> Markup {
    html! { a.onward href="/settings" { (icon("friend")) (t!(lang, "people-title")) } }
}
