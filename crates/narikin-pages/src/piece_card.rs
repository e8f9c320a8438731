//! The card that names a selected piece and shows how it moves. `app/board.js` shows it.

use maud::{Markup, html};
use narikin_core::{Color, Piece, PieceKind, Square, SquareSet, attacks};

use crate::preferences::Preferences;
use crate::widgets::piece_url;
use narikin_app::locale::{Lang, shogi};

/// An empty card, and a template for each piece.
pub fn piece_card(preferences: &Preferences) -> Markup {
    let lang = preferences.lang;
    // White's pieces use Black's cards, but for the king, whose name differs.
    let pieces = PieceKind::ALL.map(|kind| Piece::new(Color::Black, kind));
    html! {
        #piece-card .piece-card hidden {}
        @for piece in pieces.into_iter().chain([Piece::new(Color::White, PieceKind::King)]) {
            @let (written, spoken) = shogi::japanese_name(piece);
            template data-card=(piece.to_string()) {
                (reach(preferences, Piece::new(Color::Black, piece.kind())))
                div {
                    h2 { (shogi::capitalized(&shogi::piece(lang, piece))) " "
                        @if lang != Lang::Japanese {
                            small { span lang="ja" { (written) } " " (spoken) }
                        }
                    }
                    p { (shogi::movement(lang, piece.kind())) }
                }
            }
        }
    }
}

/// The five by five squares around the piece on an empty board. Dots are steps; lines are slides.
pub fn reach(preferences: &Preferences, piece: Piece) -> Markup {
    let at = |x: i8, y: i8| Square::new((5 - x) as u8, (5 + y) as u8);
    let reached = at(0, 0).map_or(SquareSet::EMPTY, |it| attacks(piece, it, SquareSet::EMPTY));
    let reaches = |x, y| at(x, y).is_some_and(|square| reached.contains(square));
    let near = (-1..=1).flat_map(|x| (-2..=1).map(move |y| (x, y)));
    html! {
        svg.reach viewBox="-2.5 -2.5 5 5" aria-hidden="true" {
            @for line in [-1.5, -0.5, 0.5, 1.5] {
                path.rule d={ "M-2.5 " (line) "h5M" (line) " -2.5v5" } {}
            }
            @for (x, y) in near.filter(|&(x, y)| reaches(x, y)) {
                @if y.abs() < 2 && reaches(2 * x, 2 * y) {
                    path.slide d={ "M0 0L" (f32::from(x) * 2.2) " " (f32::from(y) * 2.2) } {}
                } @else if y.abs() < 2 || x != 0 {
                    circle cx=(x) cy=(y) r="0.24" {}
                }
            }
            image href=(piece_url(preferences.pieces, piece)) x="-0.7" y="-0.76" width="1.4" height="1.52" {}
        }
    }
}
