//! Engine lines (読み筋) that other programs have left in comments.
//!
//! ShogiGUI writes `*解析 0 … 評価値 52 読み筋 ▲７六歩(77) △３四歩(33)`. ShogiHome gives `評価値=52` and
//! `読み筋=▲７六歩△３四歩` a line each.

use narikin_core::{Move, Position, RuleSet};
use narikin_kifu::{MoveError, NodeId, Record, read_move};

use super::last_played;

const MARKS: [char; 4] = ['▲', '☗', '△', '☖'];
const MOST_LINES: usize = 10;
const MOST_MOVES: usize = 64;

pub struct QuotedLine {
    /// Where it starts: the comment's own node, or the one before if it replaces that move.
    pub node: NodeId,
    /// Black's, in centipawns.
    pub score: Option<i32>,
    /// As far as they are legal. There is at least one.
    pub moves: Vec<Move>,
}

pub fn quoted_lines(record: &Record, id: NodeId) -> Vec<QuotedLine> {
    let (node, mut score) = (last_played(record, id), None);
    let line = |text: &str| {
        let value = text.split_once("評価値").map(|(_, rest)| rest.trim_start_matches([' ', '=']));
        if let Some(value) = value {
            score = value
                .split(|c: char| !c.is_ascii_digit() && !"+-".contains(c))
                .next()?
                .parse()
                .ok();
        }
        let text = text.split_once("読み筋")?.1;
        let (score, text) = (score.take(), &text[text.find(MARKS)?..]);
        let position = record.position(node);
        if text.starts_with([&MARKS[..2], &MARKS[2..]][position.turn()]) {
            let moves = moves(record, node, position, text);
            return (!moves.is_empty()).then_some(QuotedLine { node, score, moves });
        }
        // The engine was thinking about the move that the comment stands on.
        let parent = record.parent(node)?;
        let mut moves = moves(record, parent, record.position(parent), text);
        let is_played = moves.first().copied() == record.step(node).attempt();
        moves.drain(..usize::from(is_played));
        let node = if is_played { node } else { parent };
        (!moves.is_empty()).then_some(QuotedLine { node, score, moves })
    };
    record.comment(id).lines().filter_map(line).take(MOST_LINES).collect()
}

fn moves(record: &Record, node: NodeId, mut position: Position, text: &str) -> Vec<Move> {
    let mut previous = record.step(node).attempt();
    let read = |text: &str| {
        // Words such as "(100.00%)" or "投了" may follow a move, after a space.
        let whole = read_move(text, &position, previous, RuleSet::Standard);
        let first = || {
            read_move(text.split(' ').next().unwrap_or(""), &position, previous, RuleSet::Standard)
        };
        let mv = match whole.or_else(|_| first()) {
            Ok(mv) => mv,
            // A program always writes 成, so without it the piece stays as it is.
            Err(MoveError::Ambiguous(moves)) => match moves[..] {
                [promotion, plain] if promotion.from() == plain.from() => plain,
                _ => return None,
            },
            Err(_) => return None,
        };
        position.play(mv).ok()?;
        previous = Some(mv);
        previous
    };
    text.split(MARKS).skip(1).take(MOST_MOVES).map_while(read).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_played_from_where_the_engine_stood() {
        let mut record = narikin_kifu::read(b"startpos moves 7g7f 3c3d").unwrap().remove(0);
        let comment = "Good.\n*解析 0 ○ 候補1 時間 00:01.0 深さ 9/11 ノード数 99 評価値 -52 読み筋 ▲２二角成(88) △同　銀(31) ▲４五角打 (100.00%)\n\
            *対局 深さ 2 評価値 10 読み筋 △３四歩(33) ▲２六歩(27) \n\
            #評価値=+30\n#読み筋=☖８四歩☗３三角☖同　桂☗９一玉☖８五歩\n\
            *読み筋=△３四歩\n読み筋 none";
        record.set_comment(record.last(), comment);
        let found = quoted_lines(&record, record.last()).into_iter().map(|line| {
            let moves = Vec::from_iter(line.moves.iter().map(Move::to_string)).join(" ");
            format!("{} {:?} {moves}", record.path(line.node).len() - 1, line.score)
        });
        let expected =
            ["2 Some(-52) 8h2b+ 3a2b B*4e", "2 Some(10) 2g2f", "1 Some(30) 8c8d 8h3c 2a3c"];
        assert_eq!(Vec::from_iter(found), expected);
    }
}
