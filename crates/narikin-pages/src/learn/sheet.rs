//! One page to print and keep beside a wooden board: the pieces, the set-up and the main rules.

use maud::{Markup, html};
use narikin_core::{Piece, PieceKind};
use narikin_kifu::PieceSet;

use crate::piece_card::reach;
use crate::preferences::Preferences;
use crate::roles::Me;
use crate::shell::{Page, Section};
use crate::widgets::piece_url;
use narikin_app::lessons::LEARNER;
use narikin_app::locale::{Lang, shogi};

const RULES: [&str; 6] = ["aim", "promotion", "forced", "drops", "limits", "repetition"];

pub async fn page(Me { preferences, .. }: Me) -> Markup {
    use PieceKind::*;
    let lang = preferences.lang;
    let main = html! {
        main.sheet {
            header {
                h1 { (t!(lang, "sheet-title")) }
                button #print .button.primary type="button" { (t!(lang, "sheet-print")) }
                p { (t!(lang, "sheet-key")) }
            }
            .pieces {
                h2 { (t!(lang, "sheet-fixed")) }
                @for kind in [King, Gold] { (entry(kind, &preferences)) }
                h2 { (t!(lang, "sheet-promoting")) }
                @for kind in [Rook, Bishop, Silver, Knight, Lance, Pawn] {
                    @for face in [kind].into_iter().chain(kind.promoted()) { (entry(face, &preferences)) }
                }
            }
            footer {
                img.board-picture src="/handicaps/even" alt=(t!(lang, "sheet-setup"));
                ul { @for rule in RULES { li { (t!(lang, &format!("sheet-rule-{rule}"))) } } }
            }
        }
    };
    let assets = ["app/board-page.css", "learn/sheet.css", "learn/sheet.js"];
    Page::new(t!(lang, "sheet-title"))
        .section(Section::LEARN)
        .assets(&assets)
        .render(&preferences, main)
}

/// The face as a wooden set has it, beside its moves in the reader's own set.
fn entry(kind: PieceKind, preferences: &Preferences) -> Markup {
    let (piece, lang) = (Piece::new(LEARNER, kind), preferences.lang);
    let mut names =
        vec![shogi::japanese_name(piece), shogi::japanese_name(Piece::new(!LEARNER, kind))];
    names.dedup();
    html! {
        article.promoted[kind.is_promoted()] {
            img src=(piece_url(PieceSet::Kanji, piece)) alt="";
            div {
                h3 {
                    @if lang == Lang::Japanese {
                        (Vec::from_iter(names.iter().map(|name| name.0)).join("・"))
                    } @else {
                        (shogi::capitalized(&shogi::kind(lang, kind)))
                        @for (written, spoken) in names {
                            " " small { span lang="ja" { (written) } " " (spoken) }
                        }
                    }
                }
                @if kind.is_promoted() && !matches!(kind, PieceKind::Dragon | PieceKind::Horse) {
                    p { (t!(lang, "sheet-like-gold")) }
                } @else {
                    p { (shogi::movement(lang, kind)) }
                }
            }
            (reach(preferences, piece))
        }
    }
}
