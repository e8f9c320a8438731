//! Every way to pick puzzles: the run and the streak, the themes, and the person's own sets.

use maud::{Markup, html};
use narikin_app::plan::Selection;
use narikin_app::puzzles::runs::Mode;
use narikin_app::puzzles::sets::Set;
use narikin_app::puzzles::{COLLECTION, Theme};

use super::{address, run, theme_address};
use crate::error::Error;
use crate::roles::Me;
use crate::shell::{Page, Section};
use crate::widgets::icon;

pub async fn page(me: Me) -> Result<Markup, Error> {
    let (lang, sets) = (me.lang(), Set::all(&me)?);
    let count = |theme| COLLECTION.iter().filter(|problem| problem.themes.contains(&theme)).count();
    let title = t!(lang, "puzzle-contents");
    let main = html! {
        main.overview {
            header {
                h1 { (title) }
                a.button href="/worksheet" { (icon("print")) (t!(lang, "worksheet-link")) }
                a.button href="/progress" { (icon("graph")) (t!(lang, "progress-link")) }
            }
            .cards {
                @for mode in Mode::ALL {
                    section.card {
                        h2 { (t!(lang, &format!("run-{}", mode.name()))) }
                        p { (run::rules(lang, mode)) }
                        .foot {
                            span.note { @if let best @ 1.. = mode.best(&me)? { (t!(lang, "run-best", count = best)) } }
                            (run::start_button(mode, &t!(lang, "run-start")))
                        }
                    }
                }
            }
            .cards {
                @for (task, ideas) in Theme::FAMILIES {
                    section.card {
                        h2 { a href=(theme_address(task)) { (task.words(lang)) } " " small { (count(task)) } }
                        p { (t!(lang, &format!("puzzle-about-{}", task.name()))) }
                        ul.chips {
                            li { a href=(theme_address(task)) { (t!(lang, "puzzle-any-idea")) } }
                            @for &idea in ideas {
                                li { a href=(theme_address(idea)) { (idea.words(lang)) " " small { (count(idea)) } } }
                            }
                        }
                    }
                }
                section #sets .card {
                    h2 { (t!(lang, "puzzle-sets")) }
                    p { (t!(lang, "puzzle-sets-explained")) }
                    ul.chips {
                        @for set in &sets {
                            @let selection = Selection { set: Some(set.name.clone()), ..Selection::default() };
                            @let (solved, total) = set.score();
                            li { a href=(address("/puzzles", &selection, None)) { (set.title(lang)) " " small { (solved) "/" (total) } } }
                        }
                        li { a href="/library" { (icon("import")) (t!(lang, "nav-library")) } }
                    }
                }
            }
        }
    };
    let page = Page::new(title).section(Section::PUZZLES).assets(&["puzzles/overview.css"]);
    Ok(page.render(&me.preferences, main))
}
