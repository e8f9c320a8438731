//! Reading what a player types in the board's move field. `assets/board/typing.js` asks.

use axum::Json;
use axum::extract::Query;
use narikin_app::locale::{Lang, record};
use narikin_core::{Game, Move, RuleSet, Setup, Square};
use narikin_kifu::{MoveError, Notation, read_move};
use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::roles::Anyone;
use crate::routes::Routes;

pub fn routes() -> Routes {
    Routes::default().get("/typed", read)
}

/// All that a text's meaning and the answer's words depend on. A board is given it with its state
/// and sends it back, so one route serves every page, and guests too.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Context {
    sfen: String,
    /// The move before, in USI, or nothing.
    previous: String,
    rules: String,
    lang: String,
    notation: String,
}

impl Context {
    pub fn of(game: &Game, lang: Lang) -> Context {
        Context {
            sfen: game.position().to_string(),
            previous: game.moves().last().map(|mv| mv.to_string()).unwrap_or_default(),
            rules: game.rules().set.name().to_owned(),
            lang: lang.tag().to_owned(),
            notation: lang.notation().name().to_owned(),
        }
    }

    fn open(&self) -> Option<(Game, Lang)> {
        let rules: RuleSet = self.rules.parse().ok()?;
        let game = Game::from_setup(&self.sfen.parse::<Setup>().ok()?, rules.into()).ok()?;
        let notation = *Notation::ALL.iter().find(|it| it.name() == self.notation)?;
        Some((game, Lang::from_tag(&self.lang)?.with_notation(notation)))
    }
}

#[derive(Deserialize)]
struct Typed {
    text: String,
    /// In USI, if the text is a square alone.
    square: Option<String>,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(untagged)]
enum Reading {
    /// It may be illegal: the page then says why, as it does for a move made by hand.
    Move {
        usi: String,
        /// The text leaves promotion open, so the player is asked if there is a choice.
        open: bool,
    },
    Refusal {
        refusal: String,
    },
}

async fn read(
    _: Anyone,
    Query(context): Query<Context>,
    Query(typed): Query<Typed>,
) -> Result<Json<Reading>, Error> {
    reading(&context, &typed).map(Json).ok_or(Error::NotFound)
}

fn reading(context: &Context, typed: &Typed) -> Option<Reading> {
    let (game, lang) = context.open()?;
    let meant = match &typed.square {
        Some(square) => arriving(&game, square.parse().ok()?),
        None => written(&game, &typed.text, context.previous.parse().ok()),
    };
    let mv = match meant {
        Ok(mv) => mv,
        Err(MoveError::Illegal(refusal)) => refusal.attempt(),
        Err(MoveError::Ambiguous(moves)) if differ_in_promotion_alone(&moves) => {
            return Some(Reading::Move { usi: moves[0].to_string(), open: true });
        }
        Err(MoveError::Unreadable) => {
            return Some(Reading::Refusal { refusal: t!(lang, "board-entry-unreadable") });
        }
        Err(error) => {
            let refusal = record::move_error(lang, game.position(), &error);
            return Some(Reading::Refusal { refusal });
        }
    };
    // In a record `8822` declines to promote. A player who types it has more likely not said.
    let says = typed.text.trim_end().ends_with(['+', '＋', '=', '＝', '成', '生']);
    Some(Reading::Move { usi: mv.to_string(), open: !says })
}

fn written(game: &Game, text: &str, previous: Option<Move>) -> Result<Move, MoveError> {
    let read = |text: &str| read_move(text, game.position(), previous, game.rules().set);
    match read(text) {
        // Two squares as the board labels them in kanji, `８八２二成`, which no notation writes.
        Err(MoveError::Unreadable) => {
            let digit = |c| "一二三四五六七八九".chars().zip('1'..).find(|it| it.0 == c);
            let text = text.replace("不成", "=").replace('成', "+");
            read(&String::from_iter(text.chars().map(|c| digit(c).map_or(c, |it| it.1))))
        }
        other => other,
    }
}

fn arriving(game: &Game, square: Square) -> Result<Move, MoveError> {
    let moves = Vec::from_iter(game.legal_moves().iter().copied().filter(|mv| mv.to() == square));
    match moves[..] {
        [] => Err(MoveError::Unreadable),
        [only] => Ok(only),
        _ => Err(MoveError::Ambiguous(moves)),
    }
}

fn differ_in_promotion_alone(moves: &[Move]) -> bool {
    matches!(moves, [a, b] if a.from().is_some() && a.from() == b.from())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The move, with `?` if promotion is left open, or the refusal.
    fn read(moves: &str, text: &str) -> String {
        let mut game = Game::default();
        moves.split_whitespace().for_each(|usi| game.play(usi.parse().unwrap()).unwrap());
        let lang = Lang::English.with_notation(Notation::Hodges);
        let context = Context::of(&game, lang);
        let square = text.parse::<Square>().ok().map(|it| it.to_string());
        match reading(&context, &Typed { text: text.to_owned(), square }).unwrap() {
            Reading::Move { usi, open } => usi + if open { "?" } else { "" },
            Reading::Refusal { refusal } => refusal,
        }
    }

    #[test]
    fn every_notation_is_read() {
        for text in ["7f", "7776", "77-76", "P-76", "p7f", "７六歩", "▲７六歩", "７七７六"]
        {
            assert_eq!(read("", text), "7g7f?", "{text}");
        }
        assert_eq!(read("", "５八金右"), "4i5h?");
        assert_eq!(read("7g7f", "△３四歩"), "3c3d?");
        assert_eq!(read("7g7f 3c3d 8h2b+", "同銀"), "3a2b?");
        assert_eq!(read("7g7f 3c3d 8h2b+ 3a2b", "５五角打"), "B*5e?");
    }

    #[test]
    fn promotion_is_open_unless_the_text_settles_it() {
        let read = |text| read("7g7f 3c3d", text);
        for text in ["2b", "8822", "Bx22", "２二角"] {
            assert_eq!(read(text).replace('+', ""), "8h2b?", "{text}");
        }
        assert_eq!(["Bx22+", "２二角成", "８八２二成"].map(read), ["8h2b+"; 3]);
        assert_eq!(["8hx2b= ", "２二角不成"].map(read), ["8h2b"; 2]);
    }

    #[test]
    fn an_illegal_move_is_passed_on_and_anything_else_is_explained() {
        assert_eq!(["P*55", "R-26"].map(|text| read("", text)), ["P*5e?", "2h2f?"]);
        assert!(read("", "G-58").contains("G6i-5h"));
        assert!(read("", "5h").contains("K-5h"));
        assert!(read("", "S-55").contains("No silver can go to 5e"));
        assert!(read("", "△３四歩").contains("Black’s turn"));
        assert!(read("", "hello").contains("P*5e"));
    }
}
