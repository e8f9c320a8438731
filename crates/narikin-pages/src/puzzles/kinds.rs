//! The kinds of puzzle as one list, for a worksheet or a task.

use maud::{Markup, html};
use narikin_app::plan::Selection;
use narikin_app::puzzles::sets::Set;
use narikin_app::puzzles::{LENGTHS, Theme};

use super::address;
use crate::error::Error;
use crate::roles::Me;

pub struct Kind {
    pub title: String,
    pub selection: Selection,
    /// As `/puzzles` takes it.
    pub query: String,
}

/// Mates by length, the themes, this person's sets and, if `with_own`, their mistakes.
pub fn all(me: &Me, with_own: bool) -> Result<Vec<Kind>, Error> {
    let (lang, any) = (me.lang(), Selection::default);
    let mates = LENGTHS.map(|it| {
        (t!(lang, "puzzle-mate-in", length = it), Selection { length: Some(it), ..any() })
    });
    let themes = Theme::all()
        .map(|it| (it.words(lang), Selection { theme: Some(it.name().to_owned()), ..any() }));
    let sets = Set::all(me)?
        .into_iter()
        .map(|it| (it.title(lang), Selection { set: Some(it.name), ..any() }));
    let own = with_own.then(|| (t!(lang, "puzzle-own"), Selection { own: true, ..any() }));
    let kinds = mates.into_iter().chain(themes).chain(sets).chain(own).map(|(title, selection)| {
        Kind { title, query: address("", &selection, None).replacen('?', "", 1), selection }
    });
    Ok(kinds.collect())
}

pub fn list(name: &str, kinds: &[Kind], chosen: &str) -> Markup {
    html! {
        select name=(name) {
            @for kind in kinds { option value=(kind.query) selected[kind.query == chosen] { (kind.title) } }
        }
    }
}
