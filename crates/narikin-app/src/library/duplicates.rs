//! Whether a stored record already holds all that an imported one would bring.
//!
//! A fingerprint finds the candidates. It cannot decide, since it leaves out the time of day and
//! the kind of ending, and since a record keeps its first one however it is edited.

use narikin_kifu::{Cause, NodeId, Record};

use super::Verdict;
use crate::locale::folded;

/// What one format says and another leaves out does not make two games of one.
pub fn repeats(new: &Record, stored: &Record) -> bool {
    let agree = |one: Option<u32>, other: Option<u32>| one.zip(other).is_none_or(|(a, b)| a == b);
    let (ours, theirs) = (start_time(new), start_time(stored));
    let cause = |record: &Record| {
        Some(record.result()?.cause().clone()).filter(|cause| !matches!(cause, Cause::Other(_)))
    };
    ours.into_iter().zip(theirs).all(|(one, other)| agree(one, other))
        && cause(new).zip(cause(stored)).is_none_or(|(one, other)| one == other)
        && [Verdict::None, Verdict::of(stored)].contains(&Verdict::of(new))
        && new.moves().zip(stored.moves()).all(|(one, other)| one == other)
        && is_within(new, stored)
}

/// The minute of the day and the second, as far as the record gives them.
pub fn start_time(record: &Record) -> [Option<u32>; 2] {
    let text = record.header(Record::STARTED).unwrap_or("").split_whitespace().map(folded);
    let text = Vec::from_iter(text).join(" ");
    let mut words = text.split(|c: char| !c.is_ascii_digit() && c != ':');
    let clock = words.find(|word| word.contains(':')).unwrap_or("");
    let mut parts = clock.split(':').map(|part| part.parse::<u8>().ok().map(u32::from));
    let [hour, minute, second] = [(); 3].map(|()| parts.next().flatten());
    [hour.zip(minute).map(|(hour, minute)| hour * 60 + minute), second]
}

/// Whether every move of `part`, with its comment, stands in `whole`.
fn is_within(part: &Record, whole: &Record) -> bool {
    let words =
        |record: &Record, id| Vec::from_iter(record.comment(id).split_whitespace()).join(" ");
    let mut pairs = vec![(NodeId::START, NodeId::START)];
    while let Some((ours, theirs)) = pairs.pop() {
        if !words(whole, theirs).contains(&words(part, ours)) {
            return false;
        }
        // A file may hold the same move twice, as variations of their own.
        let mut rivals = Vec::from_iter(whole.children(theirs));
        for child in part.children(ours) {
            let mv = part.step(child).attempt();
            match rivals.iter().position(|&rival| whole.step(rival).attempt() == mv) {
                Some(index) => pairs.push((child, rivals.remove(index))),
                // Not every format writes the end of a line.
                None if mv.is_none() => {}
                None => return false,
            }
        }
    }
    true
}
