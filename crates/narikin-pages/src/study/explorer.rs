//! The explorer beside the study board: what games, studies or a book played in its position.

use axum::Json;
use axum::extract::Query;
use maud::{Markup, html};
use narikin_app::books::shelf::{self, Listed};
use narikin_app::library::{self, Filter, Player, Source};
use narikin_core::Position;

use crate::error::Error;
use crate::library::position::games_found;
use crate::query::Fields;
use crate::roles::Me;

/// `from` is `mine`, `library`, `studies` or a book's id. Without it, the library answers if it
/// knows the position, and otherwise our own book.
pub async fn panel(me: Me, Query(fields): Query<Fields>) -> Result<Json<String>, Error> {
    let (lang, position) = (me.lang(), fields.position("sfen").ok_or(Error::NotFound)?);
    let (books, mut from) = (shelf::list(&me, lang)?, fields.get("from").to_owned());
    let book = |from: &str| books.iter().find(|book| book.id.to_string() == from);
    let body = if let Some(book) = book(&from) {
        from_book(&me, book, &position)
    } else {
        let (mut filter, mut link) = (Filter::default(), Fields::default().with("sfen", &position));
        filter.position = Some(position.clone());
        match &*from {
            "mine" => (filter.of, link) = (Some(Player::me(&me)?), link.with("mine", 1)),
            "studies" => {
                (filter.source, link) = (Some(Source::Study), link.with("source", "study"))
            }
            _ => {}
        }
        let found = library::search(&me, &filter).await?;
        let ours = || books[0].look_up(&me, &position).is_ok_and(|page| !page.moves.is_empty());
        if from.is_empty() && found.scores.games() == 0 && ours() {
            from = shelf::OURS.to_string();
            from_book(&me, &books[0], &position)
        } else {
            games_found(&me, &link, &position, &found)?
        }
    };
    let records = ["library", "mine", "studies"]
        .map(|it| (it.to_owned(), t!(lang, &format!("explorer-{it}"))));
    let sources =
        records.into_iter().chain(books.iter().map(|it| (it.id.to_string(), it.name.clone())));
    let panel = html! {
        select #explored aria-label=(t!(lang, "explorer-source")) {
            @for (value, name) in sources { option value=(value) selected[value == from] { (name) } }
        }
        (body)
    };
    Ok(Json(panel.into_string()))
}

/// Values are Black's, as the engine's are.
fn from_book(me: &Me, book: &Listed, position: &Position) -> Markup {
    let (lang, notation) = (me.lang(), me.preferences.notation);
    let page = match book.look_up(me, position) {
        Ok(page) => page,
        Err(error) => return html! { p.problem { (error.words(lang, &book.name)) } },
    };
    let total = page.moves.iter().map(|it| it.count as f64).sum::<f64>().max(1.0);
    html! {
        ol.next-moves.book {
            @for it in &page.moves {
                @let after = Fields::default().with("sfen", position.after_unchecked(it.mv));
                @let value = format!("{:+}", i64::from(it.value) * [1, -1][position.turn()]);
                li {
                    a href=(after.address("/study")) data-usi=(it.mv) {
                        strong { (notation.write(position, it.mv, None)) }
                        span.count title=(t!(lang, "explorer-count")) { (it.count) }
                        svg.scores aria-hidden="true" {
                            rect width=(format!("{:.1}%", 100.0 * it.count as f64 / total)) height="100%" {}
                        }
                        span.count title=(t!(lang, "explorer-value")) {
                            @if it.value != 0 || it.depth > 0 { (value.replace('-', "−")) }
                        }
                    }
                }
            }
        }
        @if page.moves.is_empty() {
            p.note { (t!(lang, "explorer-not-in-book")) }
        } @else if book.id == shelf::OURS {
            p.note { (t!(lang, "book-ours-note")) }
        }
        @for damage in &page.damage { p.problem { (damage.words(lang)) } }
    }
}
