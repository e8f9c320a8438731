//! What people paste where a position is asked for: an SFEN, a link, USEN or a whole record.

use narikin_core::{Move, Setup, SfenError};
use narikin_kifu::{NodeId, Problem, ReadError, Reader};

use crate::locale::{Lang, record, shogi};

/// Why a pasted text gives no position.
#[derive(Debug)]
pub enum Unreadable {
    Sfen(SfenError),
    Record(ReadError),
    SeveralGames,
}

impl Unreadable {
    pub fn words(&self, lang: Lang) -> String {
        match self {
            Unreadable::Sfen(error) => shogi::sfen_error(lang, error),
            Unreadable::Record(error) => record::read_error(lang, error),
            Unreadable::SeveralGames => t!(lang, "record-several-games"),
        }
    }

    /// A fixed word for scripts.
    pub fn reason(&self) -> &'static str {
        match self {
            Unreadable::Sfen(SfenError::Move(..)) => "bad-move",
            Unreadable::Sfen(_) | Unreadable::SeveralGames => "bad-sfen",
            Unreadable::Record(error) => record::reason(error),
        }
    }
}

/// The start and the main line of a text. The caller judges both, under its own rules.
pub fn main_line(text: &str) -> Result<(Setup, Vec<Move>), Unreadable> {
    let as_sfen = match Setup::parse_usi(text) {
        Ok(line) => return Ok(line),
        Err(error) => Unreadable::Sfen(error),
    };
    let Ok(mut games) = Reader::new(text.as_bytes()) else { return Err(as_sfen) };
    let record = games.next().ok_or(as_sfen)?.map_err(|error| match error.problem() {
        Problem::Sfen(cause) => Unreadable::Sfen(cause.clone()),
        _ => Unreadable::Record(error),
    })?;
    if games.next().is_some() {
        return Err(Unreadable::SeveralGames);
    }
    let moves = record.line(NodeId::START).filter_map(|id| record.step(id).attempt());
    Ok((record.start().to_setup(), moves.collect()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_usen_and_a_record_give_what_their_sfen_does() {
        let expected = Setup::parse_usi("startpos moves 7g7f 3c3d").unwrap();
        for text in [
            "position startpos moves 7g7f 3c3d",
            "https://kento.example/?moves=7g7f.3c3d",
            " ~0.7ku2jm.r~1.36e.\n",
            "▲７六歩 △３四歩",
        ] {
            assert_eq!(main_line(text).unwrap(), expected, "{text}");
        }
    }

    #[test]
    fn a_refusal_speaks_of_what_was_pasted() {
        for (text, part) in [
            ("hello", "SFEN"),
            ("9/9/9/9/9/9/9/9/9 x -", "must be b or w"),
            ("https://lishogi.org/analysis/9/9/9/9/4K4/9/9/9/9_x_-", "must be b or w"),
            ("https://lishogi.org/abcd1234", "never goes online"),
            ("~0.7ku.\n~0.6y2.", "more than one game"),
        ] {
            let words = main_line(text).unwrap_err().words(Lang::English);
            assert!(words.contains(part), "{text}: {words}");
        }
    }
}
