//! USI `position` commands and bare SFEN, a game to a line.

use narikin_core::{Game, Move, Position, RuleSet, Setup};

use super::builder::Builder;
use super::ending::{self, Dialect};
use super::error::{Reading, fault};
use super::{Format, offset, put, trim};
use crate::record::headers::RULE_SET;
use crate::{NodeId, Record, referee};

/// The words that programs put after the moves, and the same in CSA.
const ENDS: [(&str, &str); 7] = [
    ("resign", "TORYO"),
    ("win", "KACHI"),
    ("timeout", "TIME_UP"),
    ("time_up", "TIME_UP"),
    ("rep_draw", "SENNICHITE"),
    ("draw", "HIKIWAKE"),
    ("break", "CHUDAN"),
];

pub(super) fn claims(line: &str) -> bool {
    let mut words = line.split(|c: char| c.is_whitespace() || c == '_').filter(|w| !w.is_empty());
    let of_board = |byte: u8| byte.is_ascii_alphanumeric() || b"+/".contains(&byte);
    let is_board = |word: &str| word.bytes().all(of_board) && word.matches('/').count() >= 5;
    let opens = |word: &str| matches!(word, "startpos" | "sfen") || is_board(word);
    words.find(|&word| word != "position").is_some_and(opens)
}

fn is_comment(line: &str) -> bool {
    line.is_empty() || line.starts_with('#')
}

/// A game is a line, with the comments before it and any moves that were wrapped after it.
pub(super) fn split(text: &str) -> (&str, &str) {
    let wrapped = |line: &str| {
        let word = line.split_whitespace().next().unwrap_or("");
        word == "moves" || word.parse::<Move>().is_ok() || ENDS.iter().any(|end| end.0 == word)
    };
    let mut end = None;
    for line in text.lines().filter(|line| !is_comment(trim(line))) {
        match end {
            Some(end) if !wrapped(line) => return text.split_at(end),
            _ => end = Some(offset(text, line) + line.len()),
        }
    }
    text.split_at(text.len())
}

/// The words of a game. Of its comments, only one that states the rules is read.
pub(super) fn words<'a>(text: &'a str, builder: &mut Builder<'a>) -> Reading<'a, Vec<&'a str>> {
    let mut words = Vec::new();
    for line in text.lines().map(trim) {
        match line.strip_prefix('#').map(|comment| comment.split_once(':')) {
            Some(Some((key, value))) if key.trim() == RULE_SET => {
                builder.header(key, value, line)?
            }
            Some(_) => {}
            None => words.extend(line.split_whitespace()),
        }
    }
    Ok(words)
}

pub(super) fn read<'a>(text: &'a str, builder: &mut Builder<'a>) -> Reading<'a> {
    let mut words = words(text, builder)?;
    let at = &text[words.first().map_or(0, |word| offset(text, word))..];
    let end = words.last().and_then(|&last| Some((last, ENDS.iter().find(|end| end.0 == last)?.1)));
    words.truncate(words.len() - usize::from(end.is_some()));
    let (setup, moves) = Setup::parse_usi(&words.join(" ")).map_err(|error| fault(at, error))?;
    // A bare SFEN is held to the same rules as one pasted anywhere else.
    if moves.is_empty() {
        Game::from_setup(&setup, builder.record.rules()).map_err(|error| fault(at, error))?;
    }
    builder.begin_from(&setup, at)?;
    // With underscores for spaces, a move is not a word of its own.
    let texts = words.len().checked_sub(moves.len()).map_or(&[][..], |first| &words[first..]);
    for (index, &mv) in moves.iter().enumerate() {
        builder.play(mv, texts.get(index).unwrap_or(&at))?;
    }
    end.map_or(Ok(()), |(at, word)| {
        builder.end(ending::read(word, Dialect::Csa, builder.seat()), at)
    })
}

/// Whether what is written reads as a game under the standard rules.
pub(super) fn is_plain(record: &Record, format: Format) -> bool {
    let possible = |position: &Position| Position::new(&position.to_setup()).ok();
    match format {
        Format::Sfen => possible(&record.position(record.last())).is_some(),
        _ => possible(record.start()).is_some_and(|mut position| {
            let mut attempts =
                record.line(NodeId::START).filter_map(|id| record.step(id).attempt());
            attempts.all(|mv| position.play(mv).is_ok())
        }),
    }
}

/// Engines want nothing but positions, so the rules are stated only if reading back needs them.
fn write_rules(out: &mut String, record: &Record, format: Format) {
    let evident = || {
        format == Format::Usi
            && Position::new(&record.start().to_setup()).is_ok()
            && record.moves().nth(1).is_some()
            && referee::king_taken(record.start(), &record.position(record.last()))
    };
    if record.rule_set != RuleSet::Standard && !is_plain(record, format) && !evident() {
        put!(out, "# {RULE_SET}: {}\n", record.rule_set.name());
    }
}

pub(super) fn write(out: &mut String, record: &Record) {
    write_rules(out, record, Format::Usi);
    if *record.start() == Position::default() {
        out.push_str("position startpos");
    } else {
        put!(out, "position sfen {}", record.start());
    }
    let attempts = record.line(NodeId::START).filter_map(|id| record.step(id).attempt());
    for (index, mv) in attempts.enumerate() {
        put!(out, "{} {mv}", if index == 0 { " moves" } else { "" });
    }
    out.push('\n');
}

pub(super) fn write_sfen(out: &mut String, record: &Record) {
    write_rules(out, record, Format::Sfen);
    put!(out, "{}\n", record.position(record.last()));
}
