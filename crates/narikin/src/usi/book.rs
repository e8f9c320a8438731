//! The option `BookFile`.

use std::path::{Path, PathBuf};

use narikin_app::books::Book;
use narikin_app::locale::Lang;
use narikin_core::{Game, Move};
use narikin_engine::{Decision, Limits};

use super::{complain, say};

/// The book last named; `None` within if it could not be opened, which is said only once.
#[derive(Default)]
pub struct OpenBook(Option<(PathBuf, Option<Book>)>);

impl OpenBook {
    pub fn open(&mut self, lang: Lang, path: Option<&Path>) -> Option<&mut Book> {
        let path = path?;
        self.0.take_if(|(known, _)| known != path);
        let open = || {
            let name = path.display().to_string();
            let book = Book::open(path).inspect_err(|error| complain(&error.words(lang, &name)));
            for warning in book.iter().flat_map(|book| book.warnings(lang)) {
                complain(&format!("{name}: {warning}"));
            }
            (path.to_owned(), book.ok())
        };
        self.0.get_or_insert_with(open).1.as_mut()
    }
}

/// One of the book's moves that the limits allow, and that does not end the game, as a fourth
/// repetition would.
pub fn decision(lang: Lang, book: &mut Book, game: &Game, limits: &Limits) -> Option<Decision> {
    let page = book.look_up(game.position()).inspect_err(|error| complain(&error.to_string()));
    let mut page = page.ok()?;
    page.damage.iter().for_each(|damage| complain(&damage.words(lang)));
    let goes_on = |mv: Move| {
        let mut game = game.clone();
        game.play(mv).is_ok() && game.outcome().is_none()
    };
    page.moves
        .retain(|it| goes_on(it.mv) && (limits.only.is_empty() || limits.only.contains(&it.mv)));
    let chosen = page.choose(&mut fastrand::Rng::with_seed(limits.seed ^ game.position().key()))?;
    let after = game.position().after_unchecked(chosen.mv);
    let (best, ponder) = (chosen.mv, chosen.reply.filter(|&reply| after.is_legal(reply)));
    let reply = ponder.map_or(String::new(), |reply| format!(" {reply}"));
    say(&format!("info depth {} score cp {} pv {best}{reply}", chosen.depth, chosen.value));
    Some(Decision::Play { best, ponder })
}
