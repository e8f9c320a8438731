//! The server's half of `<shogi-board>`: the state that it draws, its words and its pieces.
//! `assets/board/types.js` describes each field.

use std::collections::BTreeMap;

use axum::extract::Path;
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::IntoResponse;
use narikin_core::{Color, Game, Move, MoveView, Piece, PieceKind, Position, Setup, SquareSet};
use narikin_kifu::{Notation, PieceSet};
use serde::Serialize;

use crate::roles::Anyone;
use crate::routes::Routes;
use crate::typed;
use narikin_app::locale::{Lang, shogi};

/// What the board shows. The page adds what is its own affair: orientation, piece set, mode.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct BoardState {
    squares: BTreeMap<String, String>,
    hands: BTreeMap<String, u8>,
    turn: &'static str,
    legal: Vec<String>,
    movable: Vec<&'static str>,
    last_move: Option<String>,
    check: Option<String>,
    marks: Vec<Mark>,
    arrows: Vec<Arrow>,
    /// As the reader's sentences name them.
    ranks: &'static str,
    /// Wherever a move can be made.
    typing: Option<typed::Context>,
    labels: Labels,
}

#[derive(Clone, Debug, Serialize)]
struct Mark {
    place: String,
    kind: MarkKind,
}

#[derive(Clone, Debug, Serialize)]
struct Arrow {
    from: String,
    to: String,
    kind: ArrowKind,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum MarkKind {
    /// Why a move was refused.
    Cause,
    Target,
    Good,
    Circle,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ArrowKind {
    Best,
    Other,
    Bad,
    Drawn,
}

impl BoardState {
    /// Any arrangement of pieces, to look at or to edit.
    pub fn of_setup(setup: &Setup, lang: Lang) -> BoardState {
        let squares = setup.pieces().map(|(square, piece)| (square.to_string(), piece.to_string()));
        let hands = Color::ALL.into_iter().flat_map(|color| {
            let held = setup.hands[color].iter();
            held.map(move |(kind, count)| (Piece::new(color, kind).to_string(), count))
        });
        BoardState {
            squares: squares.collect(),
            hands: hands.collect(),
            turn: setup.turn.name(),
            legal: Vec::new(),
            movable: Vec::new(),
            last_move: None,
            check: None,
            marks: Vec::new(),
            arrows: Vec::new(),
            ranks: match lang.notation() {
                Notation::Japanese => "kanji",
                Notation::Hodges => "letters",
                _ => "numbers",
            },
            typing: None,
            labels: Labels::new(lang),
        }
    }

    /// A position to look at, with its check, and the move that led to it.
    pub fn of_position(position: &Position, last_move: Option<Move>, lang: Lang) -> BoardState {
        let check = position.king(position.turn()).filter(|_| position.in_check());
        BoardState {
            last_move: last_move.map(|mv| mv.to_string()),
            check: check.map(|king| king.to_string()),
            ..BoardState::of_setup(&position.to_setup(), lang)
        }
    }

    /// A game as it stands, in which the user plays `sides` until it is over.
    pub fn of_game(game: &Game, sides: &[Color], lang: Lang) -> BoardState {
        let sides = sides.iter().filter(|_| game.outcome().is_none());
        BoardState {
            legal: game.legal_moves().iter().map(|mv| mv.to_string()).collect(),
            movable: sides.map(|color| color.name()).collect(),
            typing: Some(typed::Context::of(game, lang)),
            ..BoardState::of_position(game.position(), game.moves().last().copied(), lang)
        }
    }

    /// Marks these squares, such as those of a refusal.
    pub fn marking(mut self, squares: SquareSet, kind: MarkKind) -> BoardState {
        self.marks.extend(squares.into_iter().map(|at| Mark { place: at.to_string(), kind }));
        self
    }

    /// Adds an arrow for a move by `side`, from its hand if the move is a drop.
    pub fn pointing(mut self, mv: Move, side: Color, kind: ArrowKind) -> BoardState {
        let from = match mv.view() {
            MoveView::Board { from, .. } => from.to_string(),
            MoveView::Drop { kind, .. } => format!("{}*", Piece::new(side, kind)),
        };
        self.arrows.push(Arrow { from, to: mv.to().to_string(), kind });
        self
    }
}

/// Worded once for each state, so that the element needs no catalogue.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
struct Labels {
    board: String,
    instructions: String,
    entry: String,
    entry_closed: String,
    hands: BTreeMap<&'static str, String>,
    pieces: BTreeMap<String, String>,
    empty: String,
    selected: String,
    destination: String,
    last_move: String,
    check: String,
    marks: BTreeMap<&'static str, String>,
    promotion: String,
    promote: String,
    keep: String,
}

impl Labels {
    fn new(lang: Lang) -> Labels {
        let hand = |color: Color| (color.name(), t!(lang, "board-hand", color = color.name()));
        let piece = |piece: Piece| {
            let (color, name) = (piece.color().name(), shogi::piece(lang, piece));
            (piece.to_string(), t!(lang, "board-piece", color = color, piece = name))
        };
        let mark = |kind| (kind, t!(lang, &format!("board-mark-{kind}")));
        Labels {
            board: t!(lang, "board-name"),
            instructions: t!(lang, "board-instructions"),
            entry: t!(lang, "board-entry"),
            entry_closed: t!(lang, "board-entry-closed"),
            hands: Color::ALL.map(hand).into(),
            pieces: pieces().map(piece).collect(),
            empty: t!(lang, "board-empty"),
            selected: t!(lang, "board-selected"),
            destination: t!(lang, "board-destination"),
            last_move: t!(lang, "board-last-move"),
            check: t!(lang, "board-check"),
            marks: ["cause", "target", "good", "circle"].map(mark).into(),
            promotion: t!(lang, "board-promotion"),
            promote: t!(lang, "board-promote"),
            keep: t!(lang, "board-keep"),
        }
    }
}

/// The sound of the move that led to the last of these positions.
pub fn sound(positions: &[Position]) -> &'static str {
    match positions {
        [.., now] if now.in_check() => "check",
        [.., before, now] if now.occupied_by(now.turn()) != before.occupied_by(now.turn()) => {
            "capture"
        }
        _ => "move",
    }
}

fn pieces() -> impl Iterator<Item = Piece> {
    Color::ALL.into_iter().flat_map(|color| PieceKind::ALL.map(|kind| Piece::new(color, kind)))
}

/// The pieces' pictures, such as `/pieces/kanji/up/K` and `/pieces/symbols/down/+r`.
pub fn routes() -> Routes {
    Routes::default().get("/pieces/{set}/{pointing}/{piece}", picture)
}

async fn picture(_: Anyone, Path(path): Path<(String, String, String)>) -> impl IntoResponse {
    let svg = draw(&path.0, &path.1, &path.2).ok_or(StatusCode::NOT_FOUND);
    svg.map(|svg| ([(CONTENT_TYPE, "image/svg+xml"), (CACHE_CONTROL, "max-age=3600")], svg))
}

fn draw(set: &str, pointing: &str, name: &str) -> Option<String> {
    let set = PieceSet::from_name(set)?;
    let piece = pieces().find(|piece| piece.to_string() == name)?;
    match pointing {
        "up" => Some(set.svg(piece)),
        "down" => Some(set.opposing_svg(piece)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json, to_value};

    use super::*;

    fn game(moves: &str) -> Game {
        let mut game = Game::default();
        moves.split(' ').for_each(|usi| game.play(usi.parse().unwrap()).unwrap());
        game
    }

    fn state(game: &Game, lang: Lang) -> Value {
        to_value(BoardState::of_game(game, &[Color::White], lang)).unwrap()
    }

    #[test]
    fn a_game_gives_its_pieces_moves_and_check() {
        let mut game = game("7g7f 6a7b 8h3c+");
        let board = state(&game, Lang::English);
        assert_eq!(board["squares"].as_object().unwrap().len(), 39);
        assert_eq!((&board["squares"]["3c"], &board["hands"]), (&json!("+B"), &json!({"P": 1})));
        assert_eq!((&board["check"], &board["lastMove"]), (&json!("5a"), &json!("8h3c+")));
        assert_eq!((&board["turn"], &board["movable"]), (&json!("white"), &json!(["white"])));
        assert!(board["legal"].as_array().unwrap().contains(&json!("2b3c")));

        game.resign(Color::White);
        let over = state(&game, Lang::English);
        assert_eq!((&over["legal"], &over["movable"]), (&json!([]), &json!([])));
    }

    #[test]
    fn marks_and_arrows_name_squares_and_hands() {
        let position = game("7g7f").position().clone();
        let refusal = position.check("8b8d".parse().unwrap()).unwrap_err();
        let board = BoardState::of_position(&position, None, Lang::English)
            .marking(refusal.squares(), MarkKind::Cause)
            .pointing("P*5e".parse().unwrap(), Color::White, ArrowKind::Best);
        let board = to_value(board).unwrap();
        assert_eq!(board["marks"], json!([{"place": "8c", "kind": "cause"}]));
        assert_eq!(board["arrows"], json!([{"from": "p*", "to": "5e", "kind": "best"}]));
    }

    #[test]
    fn pieces_are_spoken_with_their_side() {
        let spoken = Lang::ALL.map(|lang| Labels::new(lang).pieces["r"].to_lowercase());
        assert_eq!(spoken, ["torre das brancas", "white rook", "後手の飛車"]);
    }

    #[test]
    fn only_real_pieces_are_drawn() {
        let dragon = Piece::new(Color::White, PieceKind::Dragon);
        assert_eq!(draw("kanji", "down", "+r"), Some(PieceSet::Kanji.opposing_svg(dragon)));
        for (set, pointing, name) in
            [("kanji", "up", "+K"), ("kanji", "left", "K"), ("", "up", "K")]
        {
            assert_eq!(draw(set, pointing, name), None);
        }
    }
}
