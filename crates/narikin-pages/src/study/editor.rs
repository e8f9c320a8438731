//! The position editor. Anything may go anywhere, and the page says what is impossible.

use axum::Json;
use axum::extract::Query;
use maud::{Markup, html};
use narikin_app::table::read_start;
use narikin_core::{Color, Hand, Handicap, Piece, PieceKind, Position, RuleSet, Rules};
use narikin_core::{Setup, SetupError, Square, SquareSet};
use serde::{Deserialize, Serialize};

use super::play;
use crate::board::{BoardState, MarkKind};
use crate::board_page::{BoardPage, flip};
use crate::error::Error;
use crate::preferences::Preferences;
use crate::query::Fields;
use crate::roles::Me;
use crate::shell::{Page, Section};
use crate::widgets::{choice, choices, field, icon, link_tool, piece_url, tool};
use narikin_app::locale::{Lang, shogi};

/// Starts besides the handicaps. A mate problem's attacker has no king.
const STARTS: [(&str, &str); 2] =
    [("empty", "9/9/9/9/9/9/9/9/9 b -"), ("problem", "7k1/9/9/9/9/9/9/9/9 b -")];

#[derive(Deserialize)]
pub struct Request {
    sfen: String,
    change: Change,
}

/// Places are written as the board writes them: `7f`, `p*` in White's hand, `black` for a hand.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Change {
    /// With nowhere to go, the piece goes back in the box.
    Carry {
        from: String,
        to: Option<String>,
    },
    /// A piece from the box, by its letter.
    Put {
        piece: char,
        to: String,
    },
    /// Promotes a piece or, if it can go no further, hands it to the other side.
    Turn {
        square: String,
    },
    Mover {
        color: String,
    },
    Start {
        name: String,
    },
    /// White gets every piece that is not in use, as the defender of a mate problem does.
    Rest,
    Paste {
        text: String,
    },
}

#[derive(Serialize)]
pub struct View {
    sfen: String,
    board: BoardState,
    /// Why the position is impossible.
    problem: Option<String>,
    /// Why pasted text was not taken.
    unreadable: Option<String>,
}

impl View {
    fn of(setup: &Setup, lang: Lang) -> View {
        let error = Position::new(setup).err();
        let at_fault = match error {
            Some(SetupError::TwoKings(a, b) | SetupError::TwoPawns(a, b)) => {
                SquareSet::from_iter([a, b])
            }
            Some(SetupError::DeadPiece(square) | SetupError::ExposedKing(square)) => square.into(),
            Some(SetupError::TooMany(kind)) => {
                let alike = setup.pieces().filter(|(_, piece)| piece.kind().unpromoted() == kind);
                alike.map(|(square, _)| square).collect()
            }
            _ => SquareSet::EMPTY,
        };
        View {
            sfen: setup.to_string(),
            board: BoardState::of_setup(setup, lang).marking(at_fault, MarkKind::Cause),
            problem: error.map(|error| shogi::setup_error(lang, &error)),
            unreadable: None,
        }
    }
}

fn read(lang: Lang, sfen: &str) -> Result<Setup, String> {
    sfen.parse().map_err(|error| shogi::sfen_error(lang, &error))
}

/// Any arrangement, or the position that a link, a record or `position … moves …` leads to.
fn pasted(lang: Lang, text: &str) -> Result<Setup, String> {
    text.parse().or_else(|_| {
        let game = read_start(text, Rules::default()).map_err(|error| error.words(lang))?;
        Ok(game.position().to_setup())
    })
}

pub async fn change(
    Me { preferences, .. }: Me,
    Json(Request { sfen, change }): Json<Request>,
) -> Result<Json<View>, Error> {
    let lang = preferences.lang;
    let mut setup = read(lang, &sfen).map_err(Error::Refused)?;
    let mut unreadable = None;
    if let Change::Paste { text } = &change {
        if !text.trim().is_empty() {
            unreadable = pasted(lang, text).map(|pasted| setup = pasted).err();
        }
    } else {
        // A change that no longer makes sense, as after a double click, changes nothing.
        setup = change.applied_to(setup.clone()).unwrap_or(setup);
    }
    Ok(Json(View { unreadable, ..View::of(&setup, lang) }))
}

impl Change {
    pub fn applied_to(&self, mut setup: Setup) -> Option<Setup> {
        match self {
            Change::Carry { from, to } => {
                let piece = take(&mut setup, from)?;
                let displaced = to.as_ref().map_or(Some(None), |to| put(&mut setup, piece, to))?;
                // As in a game, a piece that is landed on is captured.
                if let Some(displaced) = displaced {
                    hold(&mut setup, piece.color(), displaced.kind());
                }
            }
            Change::Put { piece, to } => _ = put(&mut setup, lettered(*piece)?, to)?,
            Change::Turn { square } => {
                let slot = &mut setup[square.parse::<Square>().ok()?];
                let (color, kind) = slot.map(|piece| (piece.color(), piece.kind()))?;
                let promoted = kind.promoted().map(|kind| Piece::new(color, kind));
                *slot = Some(promoted.unwrap_or(Piece::new(!color, kind.unpromoted())));
            }
            Change::Mover { color } => setup.turn = side(color)?,
            Change::Start { name } => {
                let handicap = Handicap::ALL.iter().find(|handicap| handicap.name() == name);
                let other = || STARTS.iter().find(|start| start.0 == name)?.1.parse().ok();
                return handicap.map(|handicap| handicap.position().to_setup()).or_else(other);
            }
            Change::Rest => {
                setup.hands[Color::White] = Hand::EMPTY;
                setup.hands[Color::White] = setup.unused();
            }
            Change::Paste { .. } => {}
        }
        setup.move_number = 1;
        Some(setup)
    }
}

fn lettered(letter: char) -> Option<Piece> {
    let color = if letter.is_ascii_uppercase() { Color::Black } else { Color::White };
    Some(Piece::new(color, PieceKind::from_letter(letter.to_ascii_uppercase())?))
}

/// The side of this name, or whose hand has this slot.
fn side(place: &str) -> Option<Color> {
    let of_slot = || Some(lettered(place.strip_suffix('*')?.parse().ok()?)?.color());
    Color::ALL.into_iter().find(|color| color.name() == place).or_else(of_slot)
}

fn take(setup: &mut Setup, place: &str) -> Option<Piece> {
    let Some(letter) = place.strip_suffix('*') else {
        return setup[place.parse::<Square>().ok()?].take();
    };
    let piece = lettered(letter.parse().ok()?)?;
    let hand = &mut setup.hands[piece.color()];
    *hand = hand.with_count(piece.kind(), hand.count(piece.kind()).checked_sub(1)?);
    Some(piece)
}

/// Gives the piece that stood there, if any. A hand takes no king.
fn put(setup: &mut Setup, piece: Piece, place: &str) -> Option<Option<Piece>> {
    let Some(color) = side(place) else {
        return Some(setup[place.parse::<Square>().ok()?].replace(piece));
    };
    hold(setup, color, piece.kind());
    (piece.kind() != PieceKind::King).then_some(None)
}

fn hold(setup: &mut Setup, color: Color, kind: PieceKind) {
    let (hand, kind) = (&mut setup.hands[color], kind.unpromoted());
    *hand = hand.with_count(kind, hand.count(kind) + 1);
}

pub async fn page(me: Me, Query(fields): Query<Fields>) -> Result<Markup, Error> {
    let preferences = &me.preferences;
    let lang = preferences.lang;
    let sfen = if fields.has("sfen") { fields.get("sfen") } else { "startpos" };
    let view = View::of(&read(lang, sfen).map_err(Error::Refused)?, lang);
    let board = BoardPage {
        class: "editor",
        panel: panel(preferences),
        dialogs: play::dialog(&me, lang, RuleSet::Standard)?,
        assets: &["study/tools.css", "study/editor.css", "study/editor.js"],
        ..BoardPage::default()
    };
    let page = Page::new(t!(lang, "study-editor")).section(Section::STUDY).data(&view);
    Ok(board.render(page, preferences))
}

fn panel(preferences: &Preferences) -> Markup {
    let lang = preferences.lang;
    let text = |name: &str| t!(lang, &format!("study-{name}"));

    html! {
        h1 { (text("editor")) }
        section.card.stack {
            (piece_box(preferences))
            p #hint .note data-carry=(text("hint-carry")) data-erase=(text("hint-erase"))
                data-put=(text("hint-put")) {}
        }
        p #problem .problem role="alert" {}
        section.card.stack {
            (choices(&text("mover"), html! {
                @for name in Color::ALL.map(Color::name) {
                    (choice("mover", name, false, t!(lang, &format!("side-{name}"))))
                }
            }))
            .row {
                label.field {
                    select #start aria-label=(text("start")) {
                        option value="" { (text("start")) }
                        @for (name, _) in STARTS { option value=(name) { (text(&format!("start-{name}"))) } }
                        @for &it in Handicap::ALL { option value=(it.name()) { (shogi::handicap(lang, it)) } }
                    }
                }
                button #rest .button title=(text("rest-note")) { (text("rest")) }
            }
            (field("SFEN", html! { input #sfen autocomplete="off" autocapitalize="off" spellcheck="false"; }))
        }
        a #study .button.primary { (t!(lang, "library-study-position")) }
        .card.tools {
            (flip(lang))
            (tool("play", &text("play")))
            (link_tool("search", "search", &text("tab-games")))
            (link_tool("diagram", "download", &text("diagram")))
        }
    }
}

/// What a tap on the board does: carry a piece, erase it, or put one of these there.
fn piece_box(preferences: &Preferences) -> Markup {
    let lang = preferences.lang;
    let kinds = || [PieceKind::King].into_iter().chain(PieceKind::IN_HAND);
    let rows = [(Color::White, "erase", "remove"), (Color::Black, "carry", "carry")];
    html! {
        form #box .choices role="radiogroup" aria-label=(t!(lang, "study-box")) autocomplete="off" {
            @for (color, action, picture) in rows {
                (choice("held", action, action == "carry", html! {
                    (icon(picture)) span.unseen { (t!(lang, &format!("study-{action}-piece"))) }
                }))
                @for piece in kinds().map(|kind| Piece::new(color, kind)) {
                    @let name = t!(lang, "board-piece", color = color.name(), piece = shogi::piece(lang, piece));
                    (choice("held", &piece.to_string(), false, html! {
                        img src=(piece_url(preferences.pieces, piece)) alt=(name) data-piece=(piece);
                    }))
                }
            }
        }
    }
}
