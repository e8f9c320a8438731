//! Links that hold a position or a game in their own text. Nothing is ever fetched.
//!
//! Sites name their parameters as they please, so a game is told by its content.

use narikin_core::Color;
use percent_encoding::percent_decode_str;

use super::builder::Builder;
use super::error::{Fault, Reading, fault};
use super::usen::{self, Branching};
use super::{Problem, offset, trim, usi};
use crate::{MoveError, NodeId, Record};

/// The parameters for each side's name in Shogi Playground, ShogiHome and sfenreader.
const NAMES: [[&str; 3]; 2] = [["bn", "bname", "sname"], ["wn", "wname", "gname"]];

/// The link on a line. Alone there, it may have spaces, as a browser's address bar shows them.
fn find(line: &str) -> Option<&str> {
    fn bare(text: &str) -> &str {
        text.trim_matches(['<', '>', '"', '(', ')'])
    }
    let is_link = |word: &str| {
        let host = word.split_once('/').map_or("", |parts| parts.0);
        word.contains("://") || host.contains('.') && host.starts_with(char::is_alphabetic)
    };
    let mut words = trim(line).split_whitespace().map(bare);
    if is_link(words.next()?) { Some(bare(trim(line))) } else { words.find(|word| is_link(word)) }
}

pub(super) fn claims(text: &str) -> bool {
    text.lines()
        .filter_map(find)
        .any(|link| link.contains("://") || Link::new(link).game().is_some())
}

/// Each line with a link is a game, and the other lines are the message that it came in.
pub(super) fn split(text: &str) -> (&str, &str) {
    let second = text.lines().filter(|line| find(line).is_some()).nth(1);
    text.split_at(second.map_or(text.len(), |line| offset(text, line)))
}

pub(super) fn read<'a>(text: &'a str, builder: &mut Builder<'a>) -> Reading<'a> {
    let at = text.lines().find_map(find).unwrap_or(text);
    let link = Link::new(at);
    let game = link.game().ok_or_else(|| fault(at, Problem::Link))?;
    // The decoded text is no part of the file, so it has a builder of its own.
    let mut inner = Builder::new(builder.record.rule_set);
    let read = match link.get("u") {
        _ if !usen::claims(&game) => usi::read(&game, &mut inner),
        Some(_) => usen::read(&game, &mut inner, Branching::FromMainLine),
        None => usen::read(&game, &mut inner, Branching::Nested),
    };
    read.map_err(|error| {
        let Fault { problem, position, .. } = inner.locate(error);
        Fault { at, problem, position }
    })?;
    builder.record = inner.record;
    for color in Color::ALL {
        if let Some(name) = NAMES[color].iter().find_map(|key| link.get(key)) {
            builder.record.set_player(color, &decode(&name.replace('+', " ")));
        }
    }
    link.add_branch(&mut builder.record, at)
}

struct Link<'a> {
    path: &'a str,
    /// The keys and values of the query and the fragment. A value alone has an empty key.
    parameters: Vec<(&'a str, &'a str)>,
}

impl<'a> Link<'a> {
    fn new(text: &'a str) -> Link<'a> {
        let mut parts = text.split(['?', '&', '#']);
        let path = parts.next().unwrap_or("");
        let parameters = parts.map(|part| part.split_once('=').unwrap_or(("", part))).collect();
        Link { path, parameters }
    }

    fn get(&self, key: &str) -> Option<&'a str> {
        self.parameters.iter().find(|it| it.0 == key && !it.1.is_empty()).map(|it| it.1)
    }

    /// The game, as USEN or as a USI `position` command.
    fn game(&self) -> Option<String> {
        let values = self.parameters.iter().map(|(_, value)| decode_words(value));
        let is_game = |text: &String| usen::claims(text) || usi::claims(text) && text != "sfen";
        let start = self.position_in_path().into_iter().chain(values).find(is_game);
        match (start, self.get("moves")) {
            (start, None) => start,
            (start, Some(moves)) => {
                let start = start.as_deref().unwrap_or("startpos");
                Some(format!("{start} moves {}", move_list(moves)))
            }
        }
    }

    /// The nine ranks of a board are the last nine segments of the path.
    fn position_in_path(&self) -> Option<String> {
        let path = decode(self.path.trim_end_matches('/'));
        let start = path.rmatch_indices('/').nth(8)?.0 + 1;
        Some(path[start..].to_owned()).filter(|sfen| sfen.contains(['_', ' ']))
    }

    /// Adds KENTO's one variation.
    fn add_branch(&self, record: &mut Record, at: &'a str) -> Reading<'a> {
        let (Some(moves), Some(played)) = (self.get("branch"), self.get("branchFrom")) else {
            return Ok(());
        };
        let from = played.parse().ok().and_then(|played| record.line(NodeId::START).nth(played));
        let mut id = from.ok_or_else(|| fault(at, Problem::Variation))?;
        for word in move_list(moves).split_whitespace() {
            let mv = word.parse().map_err(|_| fault(at, MoveError::Unreadable))?;
            id = record.add_move(id, mv).map_err(|refusal| Fault {
                position: Some(Box::new(record.position(id))),
                ..fault(at, MoveError::Illegal(refusal))
            })?;
        }
        Ok(())
    }
}

fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// A bare `+` is a promotion if something else parts the words, and otherwise a space.
fn decode_words(text: &str) -> String {
    let parted = text.contains(['_', ' ', '.', ',']) || text.contains("%20") || text.ends_with('+');
    if parted { decode(text) } else { decode(&text.replace('+', " ")) }
}

fn move_list(text: &str) -> String {
    decode_words(text).replace(['.', ',', '_'], " ")
}
