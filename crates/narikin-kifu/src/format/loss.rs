//! What each format cannot hold.

use narikin_core::RuleSet;

use super::Format::{self, *};
use super::{csa, kif, usen, usi, western};
use crate::{Cause, NodeId, Record, Step};

/// Something that a record has and a file leaves out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Loss {
    /// The moves: the format holds one position.
    Moves,
    /// The variations.
    Variations,
    /// The comments.
    Comments,
    /// The bookmarks.
    Bookmarks,
    /// The times.
    Times,
    /// Fractions of a second.
    Fractions,
    /// Names, dates or other headers, all or some.
    Headers,
    /// How the game ended.
    Ending,
    /// That the game is one of king capture.
    Rules,
    /// The exact form of `☗☖〜−¥‾`, which Shift_JIS has only as `▲△～－￥￣`.
    Characters,
}

use Loss::*;

impl Loss {
    /// The variant's name in lower case.
    pub const fn name(self) -> &'static str {
        #[rustfmt::skip]
        const NAMES: [&str; 10] = [
            "moves", "variations", "comments", "bookmarks", "times", "fractions", "headers",
            "ending", "rules", "characters",
        ];
        NAMES[self as usize]
    }
}

/// Adds what writing this record loses, if it is not yet listed.
pub(super) fn note(losses: &mut Vec<Loss>, record: &Record, format: Format) {
    let lacks: &[Loss] = match format {
        Jkf => &[],
        Kif | Kifu => &[Fractions],
        Ki2 | Ki2u => &[Times],
        Csa => &[Variations, Bookmarks],
        Csa22 => &[Variations, Bookmarks, Fractions],
        Western | Hodges | Hosking => &[Bookmarks, Times],
        Usen => &[Comments, Bookmarks, Times],
        Usi => &[Variations, Comments, Bookmarks, Times, Ending],
        Sfen | Bod => &[Moves, Variations, Comments, Bookmarks, Times, Ending],
    };
    let has = |loss: Loss, id: NodeId| match loss {
        Moves => record.step(id).attempt().is_some(),
        Variations => record.next_sibling(id).is_some(),
        Comments => !record.comment(id).is_empty(),
        Bookmarks => !record.bookmark(id).is_empty(),
        Times => record.time(id).is_some_and(|time| !time.is_zero()),
        Fractions => record.time(id).is_some_and(|time| time.subsec_millis() > 0),
        Ending => matches!(record.step(id), Step::End(_)),
        Headers | Rules | Characters => false,
    };
    let holds_header = |key: &str| match format {
        Jkf => true,
        Kif | Kifu | Ki2 | Ki2u => kif::holds_header(key),
        Csa | Csa22 => csa::holds_header(key),
        Western | Hodges | Hosking => western::holds_header(key),
        Usi | Sfen | Bod | Usen => false,
    };
    let unlisted =
        |id| matches!(record.step(id), Step::End(end) if matches!(end.cause, Cause::Other(_)));
    let plain = || record.rule_set != RuleSet::Standard && usi::is_plain(record, format);
    let mut lose = |loss: Loss, lost: &dyn Fn() -> bool| {
        if !losses.contains(&loss) && lost() {
            losses.push(loss);
        }
    };
    lacks.iter().for_each(|&loss| lose(loss, &|| record.nodes().any(|id| has(loss, id))));
    lose(Headers, &|| !record.headers().all(|(key, _)| holds_header(key)));
    lose(Ending, &|| matches!(format, Western | Hodges | Hosking) && record.nodes().any(unlisted));
    lose(Ending, &|| format == Usen && usen::loses_an_end(record));
    lose(Headers, &|| format == Usen && usen::loses_the_move_number(record));
    lose(Rules, &|| matches!(format, Usi | Sfen) && plain());
}
