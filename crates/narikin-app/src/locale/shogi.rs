//! Words for what the rules library states as data: pieces, refusals, outcomes, bad positions.

use narikin_core::{
    Color, Declaration, Handicap, MoveView, Outcome, Piece, PieceKind, PointRule, Position, Reason,
    Refusal, SetupError, SfenError, Square, between,
};
use narikin_kifu::Notation;

use super::Lang;

/// A square as the reader's board is labelled: `76`, `7f` or `７六`.
pub fn square(lang: Lang, square: Square) -> String {
    let files = if lang.notation() == Notation::Japanese {
        "１２３４５６７８９"
    } else {
        "123456789"
    };
    nth(files, square.file()) + &rank(lang, square)
}

/// The label of a square's rank: `6`, `f` or `六`.
pub fn rank(lang: Lang, square: Square) -> String {
    let ranks = match lang.notation() {
        Notation::Japanese => "一二三四五六七八九",
        Notation::Hodges => "abcdefghi",
        _ => "123456789",
    };
    nth(ranks, square.rank())
}

fn nth(labels: &str, n: u8) -> String {
    labels.chars().nth(usize::from(n) - 1).into_iter().collect()
}

/// "Black", "pretas" or "先手". Portuguese is in lower case, as inside a sentence.
pub fn color(lang: Lang, color: Color) -> String {
    t!(lang, &format!("color-{}", color.name()))
}

/// The name of a kind, in lower case. In Portuguese all are masculine but the rook.
pub fn kind(lang: Lang, kind: PieceKind) -> String {
    t!(lang, &format!("piece-{}", kind.name()))
}

/// The same with its article, where the language has one.
pub fn the(lang: Lang, kind: PieceKind) -> String {
    t!(lang, "the-piece", name = self::kind(lang, kind), kind = kind.name())
}

/// Like [`kind`], but Japanese tells White's king from Black's.
pub fn piece(lang: Lang, piece: Piece) -> String {
    if lang == Lang::Japanese {
        japanese_name(piece).0.to_owned()
    } else {
        kind(lang, piece.kind())
    }
}

/// The Japanese name: as written, and in Latin letters.
pub fn japanese_name(piece: Piece) -> (&'static str, &'static str) {
    match piece.kind() {
        PieceKind::Pawn => ("歩兵", "fuhyō"),
        PieceKind::Lance => ("香車", "kyōsha"),
        PieceKind::Knight => ("桂馬", "keima"),
        PieceKind::Silver => ("銀将", "ginshō"),
        PieceKind::Bishop => ("角行", "kakugyō"),
        PieceKind::Rook => ("飛車", "hisha"),
        PieceKind::Gold => ("金将", "kinshō"),
        PieceKind::King => [("玉将", "gyokushō"), ("王将", "ōshō")][piece.color()],
        PieceKind::Tokin => ("と金", "tokin"),
        PieceKind::PromotedLance => ("成香", "narikyō"),
        PieceKind::PromotedKnight => ("成桂", "narikei"),
        PieceKind::PromotedSilver => ("成銀", "narigin"),
        PieceKind::Horse => ("龍馬", "ryūma"),
        PieceKind::Dragon => ("龍王", "ryūō"),
    }
}

/// A sentence on how a kind moves.
pub fn movement(lang: Lang, kind: PieceKind) -> String {
    t!(lang, &format!("movement-{}", kind.name()))
}

pub fn handicap(lang: Lang, handicap: Handicap) -> String {
    t!(lang, &format!("handicap-{}", handicap.name()))
}

/// A sentence with the result and its cause.
pub fn outcome(lang: Lang, outcome: Outcome) -> String {
    let ending = outcome.ending().name();
    match outcome.winner() {
        Some(winner) => {
            t!(
                lang,
                &format!("won-by-{ending}"),
                winner = color(lang, winner),
                loser = color(lang, !winner)
            )
        }
        None => t!(lang, &format!("drawn-by-{ending}")),
    }
}

/// Why a move was refused in `position`, in a sentence or two that teach the rule.
pub fn refusal(lang: Lang, position: &Position, refusal: &Refusal) -> String {
    let (attempt, us) = (refusal.attempt(), position.turn());
    let moved = match attempt.view() {
        MoveView::Board { from, .. } => {
            position.piece_at(from).map_or(PieceKind::Pawn, Piece::kind)
        }
        MoveView::Drop { kind, .. } => kind,
    };
    if refusal.is_double_check() && moved != PieceKind::King {
        return t!(lang, "refused-double-check");
    }
    // A check that goes unanswered matters more than a pin that the move also breaks.
    let checker = (refusal.squares() & position.checkers()).first();
    let checker = checker.filter(|_| refusal.reason() == Reason::KingInCheck);
    let cause = checker.or(refusal.squares().first()).unwrap_or(attempt.to());
    let can_be_blocked = position.king(us).is_some_and(|king| !between(king, cause).is_empty());
    let other = position.piece_at(cause).map_or(moved, Piece::kind);
    let case = match refusal.reason() {
        Reason::KingInCheck if moved == PieceKind::King => "king-steps-into-check",
        Reason::KingInCheck if checker.is_none() => "pinned",
        Reason::KingInCheck if !can_be_blocked => "unblockable-check",
        reason => reason.name(),
    };
    let definite = |kind| the(lang, kind);
    capitalized(&t!(
        lang,
        &format!("refused-{case}"),
        piece = definite(moved),
        name = kind(lang, moved),
        movement = movement(lang, moved),
        other = definite(other),
        square = square(lang, cause),
        to = square(lang, attempt.to()),
        turn = color(lang, us),
    ))
}

/// The same for one of a list of moves, naming the move and its number.
pub fn illegal_move(lang: Lang, position: &Position, number: usize, refused: &Refusal) -> String {
    let why = refusal(lang, position, refused);
    t!(lang, "illegal-move", number = number, move = refused.attempt().to_string(), why = why)
}

/// The first condition for declaring that is not met; `None` if the declaration is valid.
pub fn unmet_declaration(lang: Lang, declaration: &Declaration, rule: PointRule) -> Option<String> {
    if declaration.verdict(rule).is_some() {
        return None;
    }
    Some(match declaration {
        Declaration { king_entered: false, .. } => t!(lang, "declaration-needs-king"),
        Declaration { in_check: true, .. } => t!(lang, "declaration-needs-no-check"),
        Declaration { pieces: pieces @ ..10, .. } => {
            t!(lang, "declaration-needs-pieces", pieces = *pieces)
        }
        Declaration { points, color, .. } => {
            t!(
                lang,
                "declaration-needs-points",
                points = *points,
                needed = rule.points_needed(*color)
            )
        }
    })
}

/// Why an arrangement of pieces is impossible.
pub fn setup_error(lang: Lang, error: &SetupError) -> String {
    let at = |at| square(lang, at);
    match *error {
        SetupError::TooMany(many) => {
            t!(lang, "setup-too-many", name = kind(lang, many), limit = many.count_in_set())
        }
        SetupError::TwoKings(a, b) => t!(lang, "setup-two-kings", first = at(a), second = at(b)),
        SetupError::TwoPawns(a, b) => t!(lang, "setup-two-pawns", first = at(a), second = at(b)),
        SetupError::DeadPiece(dead) => t!(lang, "setup-dead-piece", square = at(dead)),
        SetupError::ExposedKing(king) => t!(lang, "setup-exposed-king", square = at(king)),
        _ => error.to_string(),
    }
}

/// Why a text is not the SFEN of a possible position.
pub fn sfen_error(lang: Lang, error: &SfenError) -> String {
    match error {
        SfenError::Incomplete => t!(lang, "sfen-incomplete"),
        SfenError::RankCount(count) => t!(lang, "sfen-rank-count", count = *count),
        SfenError::RankLength(rank) => t!(lang, "sfen-rank-length", rank = *rank),
        SfenError::Piece(rank, text) => t!(lang, "sfen-piece", rank = *rank, text = text),
        SfenError::Turn(text) => t!(lang, "sfen-turn", text = text),
        SfenError::Hands(text) => t!(lang, "sfen-hands", text = text),
        SfenError::Unexpected(text) => t!(lang, "sfen-unexpected", text = text),
        SfenError::Move(number, text) => t!(lang, "sfen-move", number = *number, text = text),
        SfenError::Impossible(error) => setup_error(lang, error),
        _ => error.to_string(),
    }
}

/// The text with a capital first letter, for a name that starts a sentence or stands alone.
pub fn capitalized(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refused(lang: Lang, sfen: &str, mv: &str) -> String {
        let position: Position = sfen.parse().unwrap();
        refusal(lang, &position, &position.check(mv.parse().unwrap()).unwrap_err())
    }

    #[test]
    fn a_pin_names_the_pinner_with_its_gender() {
        assert_eq!(
            refused(Lang::Portuguese, "8k/4r4/9/9/9/9/4G4/9/4K4 b - 1", "5g4g"),
            "O general de ouro não pode sair da linha: a torre em 52 atacaria o seu rei."
        );
    }

    #[test]
    fn an_ignored_check_is_not_called_a_pin() {
        assert_eq!(
            refused(Lang::English, "8k/9/9/9/8b/9/9/9/4K4 b G 1", "G*1b"),
            "Your king is in check from the bishop on 15. Move the king, capture the attacker or block it."
        );
    }

    #[test]
    fn an_ignored_check_comes_before_a_missing_promotion() {
        let words = refused(Lang::English, "8k/6P2/9/1N7/4r4/9/2P6/9/L3K4 b G 1", "3b3a");
        assert!(words.starts_with("Your king is in check from the rook on 55."), "{words}");
    }

    #[test]
    fn blocking_is_advised_only_where_there_is_one_line_to_block() {
        // The drop blocks one of the two checks.
        assert_eq!(
            refused(Lang::English, "8k/9/9/9/4r3b/9/9/9/4K4 b G 1", "G*5h"),
            "Double check: two pieces attack your king at once, so only a move of the king can answer it."
        );
        assert_eq!(
            refused(Lang::English, "8k/9/9/9/9/9/3n5/9/4K4 b G 1", "G*5h"),
            "Your king is in check from the knight on 67, which cannot be blocked. Move the king or capture the attacker."
        );
    }

    #[test]
    fn every_kind_and_handicap_has_words() {
        for lang in Lang::ALL {
            let mut words =
                Vec::from_iter(PieceKind::ALL.map(|each| kind(lang, each) + &movement(lang, each)));
            words.extend(Handicap::ALL.iter().map(|&each| handicap(lang, each)));
            assert_eq!(std::collections::HashSet::<_>::from_iter(&words).len(), 30);
        }
    }
}
