//! An engine's `info` lines.

use narikin_app::searches::Variation;
use narikin_core::Move;
use narikin_engine::Score;

/// Longer than any line worth showing.
const MAX_MOVES: usize = 128;

/// What one line says, not yet checked against the rules.
#[derive(Debug, Default)]
pub struct Info {
    /// Its `multipv`: 1 for the best move.
    pub rank: usize,
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    pub score: Option<Score>,
    /// The score is only an upper or a lower bound.
    pub is_bound: bool,
    pub moves: Vec<Move>,
}

impl Info {
    pub fn read(line: &str) -> Option<Info> {
        let words = line.strip_prefix("info ")?.split_whitespace();
        let words: Vec<_> = words.take_while(|&word| word != "string").collect();
        let after =
            |key| words.iter().position(|&word| word == key).map_or(&[][..], |at| &words[at + 1..]);
        let number = |key| after(key).first()?.parse::<u64>().ok();
        Some(Info {
            rank: number("multipv").map_or(1, |rank| rank as usize),
            depth: number("depth").and_then(|depth| depth.try_into().ok()),
            nodes: number("nodes"),
            score: score(after("score")),
            is_bound: words.contains(&"lowerbound") || words.contains(&"upperbound"),
            moves: after("pv").iter().take(MAX_MOVES).map_while(|word| word.parse().ok()).collect(),
        })
    }
}

fn score(words: &[&str]) -> Option<Score> {
    match words {
        // Within bounds, so that whoever turns it round or subtracts it cannot overflow.
        ["cp", score, ..] => {
            Some(Score::Centipawns(score.parse::<i32>().ok()?.clamp(-100_000, 100_000)))
        }
        // The length may be missing or 0, so the sign is read from the text.
        ["mate", plies, ..] => {
            let length = plies.trim_start_matches(['+', '-']).parse::<u16>();
            let length = length.map_or(Variation::UNCOUNTED_MATE, |length| length.max(1).into());
            Some(Score::Mate(if plies.starts_with('-') { -length } else { length }))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scores_as_engines_write_them() {
        let score = |line| Info::read(line).unwrap().score;
        assert_eq!(
            score("info depth 3 score cp -12 lowerbound pv 7g7f"),
            Some(Score::Centipawns(-12))
        );
        assert_eq!(score("info score mate -0"), Some(Score::Mate(-1)));
        assert_eq!(
            score("info multipv 1 score mate +"),
            Some(Score::Mate(Variation::UNCOUNTED_MATE))
        );
        assert_eq!(
            score("info score mate - pv 7g7f"),
            Some(Score::Mate(-Variation::UNCOUNTED_MATE))
        );
        assert_eq!(score("info string score cp 5"), None);
    }

    #[test]
    fn a_line_ends_where_its_moves_do() {
        let info =
            Info::read("info depth 9 multipv 2 nodes 70 pv 7g7f 3c3d rep_draw 2g2f").unwrap();
        assert_eq!(
            (info.rank, info.depth, info.nodes, info.moves.len()),
            (2, Some(9), Some(70), 2)
        );
    }
}
