//! The page for people and backups, which `assets/settings/settings.js` brings to life.

use maud::{Markup, html};
use narikin_app::locale::Lang;
use narikin_app::people::{LONGEST_NAME, Person};
use serde_json::json;

use crate::error::Error;
use crate::roles::Owner;
use crate::shell::{Page, newcomer_form};
use crate::widgets::{confirmation, icon};

pub async fn page(Owner { me, people, backups }: Owner) -> Result<Markup, Error> {
    let (lang, everyone) = (me.lang(), people.household()?);
    let main = html! {
        main.settings-page {
            h1 { (t!(lang, "people-title")) }
            section.card.stack {
                h2 { (t!(lang, "people-heading")) }
                p.note { (t!(lang, "people-lead")) }
                @for person in &everyone { (row(lang, person, person.id == me.id)) }
                (newcomer_form(lang))
            }
            section.card.stack {
                h2 { (t!(lang, "backup-heading")) }
                p.note { (t!(lang, "backup-lead")) }
                .row {
                    a #back-up .button.primary href="/backup" download { (icon("download")) (t!(lang, "backup-save")) }
                    label.button { (icon("import")) (t!(lang, "backup-restore")) input #restore .unseen type="file"; }
                }
                p #restored role="status" {}
            }
        }
        (confirmation("remove-question", "", &t!(lang, "people-remove"), &t!(lang, "library-cancel")))
        (confirmation("restore-question", &t!(lang, "backup-question"), &t!(lang, "backup-replace"),
            &t!(lang, "library-cancel")))
    };
    let page =
        Page::new(t!(lang, "people-title")).data(&json!({ "keepsCopy": backups.keeps_a_copy() }));
    let assets = ["settings/settings.css", "settings/settings.js"];
    Ok(page.assets(&assets).render(&me.preferences, main))
}

fn row(lang: Lang, person: &Person, is_me: bool) -> Markup {
    let label = t!(lang, if is_me { "people-your-name" } else { "people-name" });
    html! {
        form.row.person data-rename=(person.id) autocomplete="off" {
            label.field {
                input name="name" value=(person.name) maxlength=(LONGEST_NAME) required
                    placeholder=(label) aria-label=(label);
            }
            button.button { (t!(lang, "study-save")) }
            @if !is_me {
                @let question = t!(lang, "people-remove-question", name = person.name_in(lang));
                button.button type="button" data-remove=(question) aria-label=(t!(lang, "people-remove"))
                    title=(t!(lang, "people-remove")) { (icon("remove")) }
            }
        }
    }
}
