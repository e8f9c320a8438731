//! Playing on from a position of the study board or the editor.

use axum::Form;
use axum::response::Redirect;
use maud::{Markup, html};
use narikin_core::{Color, RuleSet};
use narikin_engine::Level;

use crate::error::Error;
use crate::home::LAST_OPTIONS;
use crate::roles::Me;
use crate::widgets::{choice, choices, field};
use narikin_app::locale::Lang;
use narikin_app::table::Options;

/// `assets/study/play.js` fills in the position. The level is the one last played.
pub fn dialog(me: &Me, lang: Lang, rules: RuleSet) -> Result<Markup, Error> {
    let usual: Options = me.recall(LAST_OPTIONS)?.unwrap_or_default();
    Ok(html! {
        dialog #play-on aria-labelledby="play-title" {
            form.stack method="post" action="/study/play" {
                h2 #play-title { (t!(lang, "study-play-title")) }
                input type="hidden" name="sfen";
                input type="hidden" name="rules" value=(rules.name());
                (choices(&t!(lang, "new-opponent"), html! {
                    (choice("opponent", "computer", true, t!(lang, "opponent-computer")))
                    (choice("opponent", "friend", false, t!(lang, "study-both-sides")))
                }))
                .stack.against-computer {
                    (field(&t!(lang, "new-level"), html! {
                        select name="level" {
                            @for level in 1..=Level::MAX.number() {
                                option selected[level == usual.level] { (level) }
                            }
                        }
                    }))
                    (choices(&t!(lang, "new-side"), html! {
                        @for name in Color::ALL.map(Color::name) {
                            (choice("side", name, false, t!(lang, &format!("side-{name}"))))
                        }
                    }))
                }
                .row {
                    button.button type="button" data-close { (t!(lang, "library-cancel")) }
                    button.button.primary { (t!(lang, "new-start")) }
                }
            }
        }
    })
}

/// Unlike the home page's form, this leaves the player's usual options as they were.
pub async fn play(me: Me, Form(options): Form<Options>) -> Result<Redirect, Error> {
    let preferences = &me.preferences;
    let seating =
        options.seating().map_err(|error| Error::Refused(error.words(preferences.lang)))?;
    let table = me.tables.create(&seating)?;
    Ok(Redirect::to(&format!("/games/{}", table.id)))
}
