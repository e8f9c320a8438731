//! The last line, `まで77手で先手の勝ち`, which in KI2 alone gives the result.

use narikin_core::Ending;

use super::side;
use crate::format::ending::{self, Dialect, Seat};
use crate::format::{number, put};
use crate::notation::eat;
use crate::{Cause, End, Record};

/// Reads what follows `まで`: the number of moves and the end, where it gives them.
pub(super) fn read(text: &str, seat: Seat) -> (Option<u32>, Option<End>) {
    let filler = |c: char| c.is_whitespace() || matches!(c, '、' | '。');
    let mut text = text.trim_matches(filler);
    let count = number(&mut text);
    if count.is_some() {
        text = text.trim_start();
        eat(&mut text, "手");
        let _ = eat(&mut text, "で") || eat(&mut text, "にて");
    }
    let text = text.trim_matches(filler);
    (count, (!text.is_empty()).then(|| read_end(text, seat)))
}

fn read_end(text: &str, seat: Seat) -> End {
    verdict(text).unwrap_or_else(|| ending::read(text, Dialect::Kif, seat))
}

/// What an end word in the list of moves means. Shogi Club 24 names a side there: 先手 反則負け.
pub(super) fn meaning(word: &str, seat: Seat) -> Option<End> {
    ending::meaning(word, Dialect::Kif, seat).or_else(|| side(&mut { word }).and(verdict(word)))
}

/// The end in a text that names the winner or the loser.
fn verdict(text: &str) -> Option<End> {
    // In 先手の時間切れにより後手の勝ち, the verdict is on the side named last.
    let named = text.char_indices().rev().find_map(|(at, _)| side(&mut &text[at..]));
    let winner = match named {
        Some(color) if text.ends_with("勝ち") || text.ends_with('勝') => color,
        Some(color) if ["負け", "敗", "投了", "切れ", "反則"].iter().any(|w| text.ends_with(w)) => {
            !color
        }
        _ => return None,
    };
    let causes = [
        ("切れ", Cause::Game(Ending::Timeout)),
        ("反則", Cause::Game(Ending::Forfeit)),
        ("連続王手", Cause::Game(Ending::PerpetualCheck)),
        ("入玉", Cause::Game(Ending::Declaration)),
        ("宣言", Cause::Game(Ending::Declaration)),
        ("不戦", Cause::Walkover),
        ("詰", Cause::Game(Ending::Checkmate)),
    ];
    let cause = causes.into_iter().find(|(word, _)| text.contains(word));
    Some(End::new(cause.map_or(Cause::Game(Ending::Resignation), |found| found.1), Some(winner)))
}

/// Whether Kifu for JS reads the summary for this end word. It refuses a file that has another.
pub(super) fn exists(word: &str, seat: Seat) -> bool {
    word == "封じ手" || ending::meaning(word, Dialect::Ki2, seat).is_some()
}

/// Writes the summary of a line that `word` ends.
pub(super) fn write(out: &mut String, record: &Record, moves: usize, word: &str, seat: Seat) {
    let (mover, opponent) = (record.title(seat.mover), record.title(!seat.mover));
    put!(out, "まで{moves}手で");
    match word {
        "投了" => put!(out, "{opponent}の勝ち\n"),
        "切れ負け" => put!(out, "時間切れにより{opponent}の勝ち\n"),
        "反則勝ち" | "反則負け" => put!(out, "{mover}の{word}\n"),
        _ => put!(out, "{word}\n"),
    }
}
