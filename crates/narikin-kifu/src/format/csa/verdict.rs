//! The lines in which servers state a result that the end word leaves out or gets wrong.

use narikin_core::{Color, Ending};

use crate::format::ending::{self, Dialect, Seat};
use crate::{Cause, End};

/// Reads what follows shogi-server's `'summary:`, such as `illegal kachi:Lia win:Teo lose`.
pub(super) fn summary(text: &str, ended: Option<&End>, seat: Seat) -> Option<End> {
    let (word, players) = text.split_once(':')?;
    let winner = match players.split_whitespace().last()? {
        "win" => Some(Color::White),
        "lose" => Some(Color::Black),
        "draw" => None,
        _ => return None,
    };
    let known = ending::meaning(&word.replace(char::is_whitespace, "_"), Dialect::Csa, seat);
    let cause = known.or(ended.cloned()).map_or(Cause::Other(word.into()), |end| end.cause);
    Some(End::new(cause, winner))
}

/// The end as it stands after a message of the CSA protocol, such as `#TIME_UP` or 81Dojo's
/// `#SENTE_WIN`. `None` if the message adds nothing.
pub(super) fn message(word: &str, ended: Option<&End>, seat: Seat) -> Option<End> {
    let end = ending::read(word, Dialect::Csa, seat);
    match (word, ended) {
        // These are said to one player, and the file does not tell to which.
        ("WIN" | "LOSE" | "CENSORED", _) => None,
        (_, None) => Some(end),
        ("SENTE_WIN" | "GOTE_WIN" | "DRAW", Some(ended)) => {
            Some(End::new(ended.cause.clone(), end.winner))
        }
        ("ILLEGAL_MOVE", Some(End { cause: Cause::Game(Ending::Declaration), .. })) => {
            Some(End::new(Cause::Game(Ending::FalseDeclaration), Some(!seat.mover)))
        }
        _ => None,
    }
}
