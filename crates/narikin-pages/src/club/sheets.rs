//! A worksheet for each member who has come, made of their own mistakes.

use maud::{Markup, html};
use narikin_app::plan::Selection;
use narikin_app::worksheet::of_puzzles;

use super::Host;
use crate::error::Error;
use crate::worksheet::{PER_PAGE, Sheet, render};

/// Puzzles that suit the member fill a page that their mistakes do not.
pub async fn page(Host(host, _): Host) -> Result<Markup, Error> {
    let (lang, mut sheets) = (host.me.lang(), Vec::new());
    for member in host.club.members()?.into_iter().filter(|member| member.has_come) {
        let own = Selection { own: true, ..Selection::default() };
        let mut exercises = of_puzzles(&member.person, &own, PER_PAGE, lang).await?;
        let room = PER_PAGE - exercises.len();
        exercises.extend(of_puzzles(&member.person, &Selection::default(), room, lang).await?);
        sheets.push(Sheet {
            title: t!(lang, "club-sheet"),
            name: Some(member.person.name),
            exercises,
        });
    }
    Ok(render(
        &host.me.preferences,
        &sheets,
        html! { p.note { (t!(lang, "club-sheets-note")) } },
        true,
    ))
}
