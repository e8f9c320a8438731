//! Words for what goes wrong in reading and writing records.

use narikin_core::{Move, Position, SfenError};
use narikin_kifu::{
    Format, Limit, Loss, MoveError, NodeId, Problem, ReadError, Record, Step, Warning, WriteError,
};

use super::{Lang, shogi};

/// Why a file cannot be read, with the line and the text at fault.
pub fn read_error(lang: Lang, error: &ReadError) -> String {
    let why = match (error.problem(), error.position()) {
        (Problem::Move(cause), Some(position)) => move_error(lang, position, cause),
        (Problem::Limit(over), _) => limit(lang, *over),
        (Problem::Position(cause), _) => shogi::setup_error(lang, cause),
        (Problem::Sfen(cause), _) => shogi::sfen_error(lang, cause),
        (Problem::MoveNumber(due), _) => t!(lang, "record-move-number", number = *due),
        (Problem::Empty, _) => t!(lang, "record-empty"),
        (Problem::UnknownFormat, _) => t!(lang, "record-unknown-format"),
        (Problem::AfterEnd, _) => t!(lang, "record-after-end"),
        (Problem::Variation, _) => t!(lang, "record-variation"),
        (Problem::Unclosed, _) => t!(lang, "record-unclosed"),
        (Problem::Diagram, _) => t!(lang, "record-diagram"),
        (Problem::NoTurn, _) => t!(lang, "record-no-turn"),
        (Problem::Handicap, _) => t!(lang, "record-handicap"),
        (Problem::Json, _) => t!(lang, "record-json"),
        (Problem::Link, _) => t!(lang, "record-link"),
        _ => t!(lang, "record-unexpected"),
    };
    match error.line() {
        Some(line) => t!(lang, "record-at", line = line, text = error.text(), why = why),
        None => why,
    }
}

/// A fixed word for scripts: the rule that a move breaks, or the kind of damage.
pub fn reason(error: &ReadError) -> &'static str {
    match error.problem() {
        Problem::Move(MoveError::Illegal(refusal)) => refusal.reason().name(),
        Problem::Move(_) | Problem::Sfen(SfenError::Move(..)) => "bad-move",
        Problem::Sfen(_) | Problem::Position(_) => "bad-sfen",
        Problem::Limit(_) => "too-large",
        _ => "bad-record",
    }
}

/// Why a text, typed or in a file, is not a legal move in `position`.
pub fn move_error(lang: Lang, position: &Position, error: &MoveError) -> String {
    match error {
        MoveError::Illegal(refusal) => shogi::refusal(lang, position, refusal),
        MoveError::Ambiguous(moves) => {
            let moves: Vec<_> = moves.iter().map(|&mv| written(lang, position, mv)).collect();
            t!(lang, "record-move-ambiguous", moves = moves.join(" / "))
        }
        MoveError::NoSuchMove(kind, to) => {
            let (name, square) = (shogi::kind(lang, *kind), shogi::square(lang, *to));
            t!(lang, "record-move-impossible", name = name, kind = kind.name(), square = square)
        }
        MoveError::NoPreviousMove => t!(lang, "record-move-no-previous"),
        MoveError::OutOfTurn(color) => {
            t!(lang, "record-move-out-of-turn", turn = shogi::color(lang, !*color))
        }
        _ => t!(lang, "record-move-unreadable"),
    }
}

fn written(lang: Lang, position: &Position, mv: Move) -> String {
    lang.notation().write(position, mv, None)
}

/// What a person should check in a record that was just read, a sentence for each thing.
pub fn warnings(lang: Lang, record: &Record) -> Vec<String> {
    let quoted = |text: &str| text.chars().take(60).collect::<String>();
    let words = |warning| match warning {
        Warning::Foul(id) => foul(lang, record, id),
        Warning::UnknownEnd(word) => Some(t!(lang, "record-unknown-end", word = quoted(&word))),
        Warning::AmbiguousDate(text) => {
            Some(t!(lang, "record-ambiguous-date", text = quoted(&text)))
        }
        Warning::Undecodable => Some(t!(lang, "record-undecodable")),
        _ => None,
    };
    record.warnings().into_iter().filter_map(words).collect()
}

/// Which illegal move a node holds and why it is illegal; `None` if it holds none.
pub fn foul(lang: Lang, record: &Record, id: NodeId) -> Option<String> {
    let Step::Foul(mv, _) = *record.step(id) else { return None };
    let position = record.position(id);
    let refusal = narikin_core::Game::new(position.clone(), record.rules().set.into()).play(mv);
    Some(t!(
        lang,
        "record-foul",
        number = record.path(id).len() - 1,
        move = written(lang, &position, mv),
        why = shogi::refusal(lang, &position, &refusal.err()?),
    ))
}

fn limit(lang: Lang, limit: Limit) -> String {
    let (key, most) = match limit {
        Limit::Bytes => ("record-limit-bytes", limit.max() >> 20),
        Limit::LineLength => ("record-limit-line", limit.max()),
        Limit::Headers => ("record-limit-headers", limit.max()),
        Limit::Nesting => ("record-limit-nesting", limit.max()),
        _ => ("record-limit-moves", limit.max()),
    };
    t!(lang, key, limit = most)
}

/// Why records cannot be written in `format`, and which format to use instead.
pub fn write_error(lang: Lang, format: Format, error: &WriteError) -> String {
    match *error {
        WriteError::Unencodable(c) => t!(
            lang,
            "record-unencodable",
            character = c.to_string(),
            format = format.name(),
            other = format.in_utf8().name(),
        ),
        WriteError::Limit(over) => limit(lang, over),
        _ => error.to_string(),
    }
}

/// What a file in `format` leaves out or changes; `None` if nothing.
pub fn losses(lang: Lang, format: Format, losses: &[Loss]) -> Option<String> {
    let names = losses.iter().filter(|&&loss| loss != Loss::Characters);
    let names = Vec::from_iter(names.map(|loss| t!(lang, &format!("record-loss-{}", loss.name()))));
    let [comma, space] = if lang == Lang::Japanese { ["、", ""] } else { [", ", " "] };
    let left_out = (!names.is_empty())
        .then(|| t!(lang, "record-losses", format = format.name(), list = names.join(comma)));
    let changed = (losses.contains(&Loss::Characters))
        .then(|| t!(lang, "record-changed-characters", other = format.in_utf8().name()));
    left_out.into_iter().chain(changed).reduce(|first, second| first + space + &second)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    #[test]
    fn each_kind_of_damage_has_its_own_words_in_every_language() {
        let files = [
            "",
            "hello",
            "https://lishogi.org/abcd1234",
            "P-76 Q-34",
            "G-58",
            "S-76",
            "▲同歩",
            "△３四歩",
            "P-76 P-34 P*55 P-84",
            "1.P-76 5.P-34",
            "P-76 resigns P-34",
            "▲７六歩\n変化：9手",
            "P-76 {",
            "P1 *",
            "PI",
            "手合割：?",
            "{\"a\":",
            "PI\n?",
            "sfen 9/9 b -",
            "P+11OU12OU\n+",
        ];
        for lang in Lang::ALL {
            let why = |file: &str| {
                let error = narikin_kifu::read(file.as_bytes()).unwrap_err();
                read_error(lang, &error).replace(error.text(), "")
            };
            assert_eq!(HashSet::<_>::from_iter(files.map(why)).len(), files.len());
        }
    }
}
