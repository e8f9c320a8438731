//! A review as comments and variations in its record.

use narikin_core::Move;
use narikin_kifu::{NodeId, Record};

use super::{Review, Voice};

impl Review<'_> {
    /// The record that was reviewed, with all that it held, and the review added.
    pub fn annotate(&self, record: &Record, voice: Voice) -> Record {
        let (mut record, lang) = (record.clone(), voice.lang);
        let main = Vec::from_iter(record.line(NodeId::START));
        voice.summary(self).iter().for_each(|line| append(&mut record, NodeId::START, line));
        for (index, note) in self.notes.iter().enumerate() {
            let (before, after) = (main[index], main[index + 1]);
            let comment = voice.comment(self.subject, index, note);
            if !note.label.is_fault() {
                append(&mut record, after, &comment);
                continue;
            }
            let comment = t!(
                lang,
                "review-export-fault",
                label = voice.label(note.label),
                chances = voice.chances(note),
                comment = comment,
            );
            append(&mut record, after, &comment);
            for (from, line, key) in
                [(before, &note.better, "better"), (after, &note.follows, "follows")]
            {
                if let Some(branch) = add_line(&mut record, from, line, &main) {
                    append(&mut record, branch, &t!(lang, &format!("review-line-{key}")));
                }
            }
        }
        record
    }
}

/// Adds a line to a comment, unless an earlier review has.
fn append(record: &mut Record, id: NodeId, text: &str) {
    let old = record.comment(id);
    if !old.contains(text) {
        let joined = if old.is_empty() { text.to_owned() } else { format!("{old}\n{text}") };
        record.set_comment(id, &joined);
    }
}

/// Adds moves as a variation, and returns the first that leaves the main line.
fn add_line(record: &mut Record, mut at: NodeId, line: &[Move], main: &[NodeId]) -> Option<NodeId> {
    let mut branch = None;
    for &mv in line {
        // Moves after the last would seem to have been played.
        if main.last() == Some(&at) {
            break;
        }
        let Ok(next) = record.add_move(at, mv) else { break };
        at = next;
        branch = branch.or((!main.contains(&at)).then_some(at));
    }
    branch
}
