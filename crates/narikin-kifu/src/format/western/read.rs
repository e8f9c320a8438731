//! Reading one Western move list.

use narikin_core::{Color, Ending, Handicap, Setup};

use super::{Tag, color_named, read_move, starts_moves, tag};
use crate::format::builder::Builder;
use crate::format::ending::{self, Dialect};
use crate::format::error::{Reading, fault};
use crate::format::{Problem, number, offset, read_time, trim};
use crate::notation::eat;
use crate::record::headers::{HANDICAP, SIDES, handicap_named};
use crate::record::lines;
use crate::{Cause, End, MoveError};

pub(in crate::format) fn read<'a>(text: &'a str, builder: &mut Builder<'a>) -> Reading<'a> {
    let mut rest = read_preamble(text, builder)?;
    let mut numbering = Numbering::new(builder);
    let (mut open, mut scored, mut numbered) = (Vec::new(), false, false);
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || ",;.…*#\u{feff}".contains(c));
        let start = rest;
        let word = || word_at(start);
        let after_number = std::mem::take(&mut numbered);
        if rest.is_empty() {
            break;
        } else if eat(&mut rest, "{") {
            let comment = read_comment(&mut rest).ok_or_else(|| fault(start, Problem::Unclosed))?;
            lines(&comment).for_each(|line| builder.comment(line));
        } else if let Some((millis, after)) = read_time(rest) {
            builder.time(millis);
            rest = after;
        } else if eat(&mut rest, "(") {
            open.push((start, builder.suspend().ok_or_else(|| fault(start, Problem::Variation))?));
        } else if eat(&mut rest, ")") {
            builder.resume(open.pop().ok_or_else(|| fault(start, Problem::Unexpected))?.1);
        } else if let Some((clue, after)) = read_move(rest) {
            builder.play_clue(&clue, &start[..start.len() - after.len()])?;
            rest = after;
        } else if rest.starts_with(['!', '?']) {
            rest = rest.trim_start_matches(['!', '?']);
            builder.comment(&start[..start.len() - rest.len()]);
        } else if let Some(winner) = read_score(word()) {
            score(builder, winner, open.is_empty(), word())?;
            scored |= open.is_empty();
            rest = &rest[word().len()..];
        } else if let Some((verdict, after)) = read_verdict(rest) {
            let seat = builder.seat();
            match read_end(&mut { verdict }, seat.mover) {
                Some(End { winner: winner @ Some(_), .. }) => {
                    score(builder, winner, open.is_empty(), verdict)?;
                    scored |= open.is_empty();
                }
                Some(end) => builder.end(end, verdict)?,
                None => builder.end(ending::read(verdict, Dialect::Kif, seat), verdict)?,
            }
            rest = after;
        } else if let Some(number) = number(&mut rest) {
            numbered = true;
            if !rest.is_empty()
                && !rest.starts_with(|c: char| c.is_whitespace() || ".…):".contains(c))
                && read_move(rest).is_none()
            {
                return Err(fault(word(), MoveError::Unreadable));
            }
            let _ = eat(&mut rest, ":") || open.is_empty() && eat(&mut rest, ")");
            let due = numbering.check(number, builder.depth());
            due.map_err(|due| {
                fault(start.lines().next().unwrap_or(start), Problem::MoveNumber(due))
            })?;
        } else {
            let end = read_end(&mut rest, builder.seat().mover).or_else(|| {
                rest = start;
                read_other_end(&mut rest, builder, after_number)
            });
            builder.end(end.ok_or_else(|| fault(word(), MoveError::Unreadable))?, word())?;
        }
    }
    if let Some((at, _)) = open.pop() {
        return Err(fault(at, Problem::Unclosed));
    }
    stated_result(builder)
        .filter(|_| !scored)
        .map_or(Ok(()), |winner| score(builder, winner, true, rest))
}

/// Ends the line with this winner, or gives its end that winner.
fn score<'a>(
    builder: &mut Builder<'a>,
    winner: Option<Color>,
    on_main_line: bool,
    at: &'a str,
) -> Reading<'a> {
    let plain = if winner.is_some() { Cause::Game(Ending::Resignation) } else { Cause::Draw };
    // A last move that mates or is a foul tells the cause itself.

    let evident =
        || on_main_line.then(|| builder.record.result())?.filter(|end| end.winner == winner);
    let cause = builder.ended().cloned().or_else(evident).map_or(plain, |end| end.cause);
    builder.amend(End::new(cause, winner), at)
}

/// The winner by a `Result` header: a score, `White wins`, `Sente resigns` or `draw`.
fn stated_result(builder: &Builder) -> Option<Option<Color>> {
    let names = |key: &str| ["result", "resultado"].iter().any(|it| key.eq_ignore_ascii_case(it));
    let (_, mut value) = builder.record.headers().find(|(key, _)| names(key))?;
    read_score(&value.replace(' ', "")).or_else(|| {
        let end = read_end(&mut value, builder.seat().mover)?;
        (end.winner.is_some() || end.is_draw()).then_some(end.winner)
    })
}

fn word_at(text: &str) -> &str {
    let first = text.chars().next().map_or(0, char::len_utf8);
    let length = text[first..].find(|c: char| c.is_whitespace() || "(){,;.!".contains(c));
    &text[..length.map_or(text.len(), |length| first + length)]
}

/// Whether the moves start on this line. If it has any, a damaged first one must not pass as a title.
pub(super) fn opens_moves(line: &str) -> bool {
    line.starts_with('{')
        || line.starts_with("1.")
        || starts_moves(line)
        || read_score(line).is_some()
        || read_end(&mut { line }, Color::Black).is_some()
            && line.split_whitespace().nth(2).is_none()
        || !line.contains(':') && line.split_whitespace().any(|word| read_move(word).is_some())
}

/// Reads tags, `Name: value` lines and titles, sets the start, and returns the text of the moves.
fn read_preamble<'a>(text: &'a str, builder: &mut Builder<'a>) -> Reading<'a, &'a str> {
    let (mut start, mut names) = (None, Vec::new());
    let mut moves = &text[text.len()..];
    for line in text.lines().map(trim).filter(|line| !matches!(*line, "" | "*")) {
        let (name, value) = match (tag(line), line.split_once([':', '：'])) {
            (Some((name, value)), _) => (name, unescape(value)),
            _ if opens_moves(line) => {
                moves = &text[offset(text, line)..];
                break;
            }
            (_, Some((name, value))) if !value.starts_with("//") => (name.trim(), value.to_owned()),
            _ => {
                builder.comment(line);
                continue;
            }
        };
        let named = || handicap(&value).map(|handicap| (handicap.position().to_setup(), line));
        match Tag::named(name) {
            Tag::Sfen => start = Some((value.parse::<Setup>().map_err(|e| fault(line, e))?, line)),
            Tag::Handicap => {
                start = start.or(Some(named().ok_or_else(|| fault(line, Problem::Handicap))?))
            }
            Tag::Player(color) => names.push((color, value, line)),
            Tag::Header(key) => {
                if name == HANDICAP {
                    start = start.or_else(named);
                }
                builder.header(key, &value, line)?;
            }
        }
    }
    let (setup, at) = start.unwrap_or_else(|| (builder.position().to_setup(), text));
    builder.begin_from(&setup, at)?;
    for (color, name, line) in names.into_iter().filter(|name| !matches!(name.1.trim(), "" | "?")) {
        let taken = SIDES[color].into_iter().find(|key| builder.record.header(key).is_some());
        builder.header(taken.unwrap_or(builder.record.title(color)), &name, line)?;
    }
    Ok(moves)
}

/// Reads a name such as `two-pieces`, `Rook and Lance`, `6-piece` or 角落ち.
fn handicap(name: &str) -> Option<Handicap> {
    const NUMBERS: [&str; 9] =
        ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    let words = |name: &str| -> String {
        let name = name.to_lowercase();
        let words = name.split(|c: char| !c.is_alphanumeric()).filter(|&word| word != "and");
        let spelt = |word: &str| NUMBERS.get(word.parse::<usize>().ok()?.checked_sub(2)?).copied();
        words.map(|word| spelt(word).unwrap_or(word.trim_end_matches('s'))).collect()
    };
    let wanted = if matches!(&*words(name), "" | "none") { "even".into() } else { words(name) };
    let english = Handicap::ALL.iter().copied().find(|known| words(known.name()) == wanted);
    english.or_else(|| handicap_named(name.trim()))
}

fn unescape(text: &str) -> String {
    let mut chars = text.chars().peekable();
    let mut next = || match chars.next()? {
        '\\' => chars.next_if(|c| "\\\"{}".contains(*c)).or(Some('\\')),
        c => Some(c),
    };
    std::iter::from_fn(&mut next).collect()
}

/// Consumes a comment and its closing brace.
fn read_comment(text: &mut &str) -> Option<String> {
    let mut escaped = false;
    let length = text.bytes().position(|byte| {
        let closes = byte == b'}' && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    })?;
    let comment = unescape(&text[..length]);
    *text = &text[length + 1..];
    Some(comment)
}

fn read_score(word: &str) -> Option<Option<Color>> {
    match word {
        "1-0" | "1–0" => Some(Some(Color::Black)),
        "0-1" | "0–1" => Some(Some(Color::White)),
        "1/2-1/2" | "½-½" | "½–½" => Some(None),
        _ => None,
    }
}

/// The words of a last line such as `--Black Won--`, and what follows it.
fn read_verdict(text: &str) -> Option<(&str, &str)> {
    let (words, rest) = text.strip_prefix("--")?.trim_start_matches('-').split_once("--")?;
    (!words.contains('\n')).then(|| (words.trim(), rest.trim_start_matches('-')))
}

/// Consumes an end in the words of other formats or, after a move's number, in unknown words.
/// What is left of a damaged move is too short for those, or has a digit.
fn read_other_end(text: &mut &str, builder: &Builder, numbered: bool) -> Option<End> {
    let length = text.find(|c: char| !c.is_alphabetic() && !matches!(c, ' ' | '-'));
    let words = text[..length.unwrap_or(text.len())].trim_end();
    *text = &text[words.len()..];
    let whole = !text.starts_with(|c: char| c.is_ascii_digit() || "*'".contains(c));
    let long = words.chars().take_while(|c| c.is_alphabetic()).count() > 3;
    let unknown =
        || (numbered && whole && long).then(|| End::new(Cause::Other(words.into()), None));
    ending::meaning(words, Dialect::Kif, builder.seat()).or_else(unknown)
}

/// Consumes an end such as `Resigns`, `White resigns` or `Sennichite`.
fn read_end(text: &mut &str, mover: Color) -> Option<End> {
    let mut next_word = || {
        let word = word_at(text.trim_start());
        *text = &text[offset(text, word) + word.len()..];
        word.to_lowercase()
    };
    let first = next_word();
    let (side, word) = color_named(&first).map_or((mover, first), |side| (side, next_word()));
    let cause = ending::cause_named(match word.as_str() {
        "loses" | "lost" | "perdem" => "resignation",
        "wins" | "won" | "vencem" => {
            return Some(End::new(Cause::Game(Ending::Resignation), Some(side)));
        }
        "resigns" | "resign" | "resigned" | "abandona" | "abandonam" | "desiste" | "desistem"
        | "投了" => "resignation",
        "mate" | "tsumi" | "xeque-mate" => "checkmate",
        "sennichite" => "repetition",
        "jishogi" => "impasse",
        "empate" => "draw",
        name => name,
    })?;
    let lost =
        matches!(cause, Cause::Game(Ending::Resignation | Ending::Checkmate | Ending::Timeout));
    Some(End::new(cause, lost.then_some(!side)))
}

/// The ways of numbering that the list has kept to so far, so that a missing move is noticed.
struct Numbering {
    /// What to add to a move's place in the line, and how many moves share a number.
    ways: Vec<(u64, u64)>,
}

impl Numbering {
    fn new(builder: &Builder) -> Numbering {
        let start = builder.record.start();
        let played = u64::from(start.move_number() - 1);
        let skipped = u64::from(start.turn() == Color::White);
        Numbering { ways: vec![(0, 1), (played, 1), (0, 2), (skipped, 2), (played, 2)] }
    }

    /// Fails with the number that is due.
    fn check(&mut self, number: u32, depth: usize) -> Result<(), u32> {
        let due = |&(added, sharing): &(u64, u64)| (depth as u64 + added) / sharing + 1;
        let expected = self.ways.first().map_or(1, due);
        self.ways.retain(|way| due(way) == u64::from(number));
        if self.ways.is_empty() { Err(expected as u32) } else { Ok(()) }
    }
}
