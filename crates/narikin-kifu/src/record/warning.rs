//! What a person should check in a record that was read without an error.

use super::{Cause, End, NodeId, Record, Step};

/// Something in a record that is kept as the file had it, and may not be what its writer meant.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    /// This node is an illegal move, which may as well be damage as a real foul.
    Foul(NodeId),
    /// A line ends with this word, whose meaning is not known.
    UnknownEnd(String),
    /// This text, such as `03/04/2020`, can be more than one day, so the record has no date.
    AmbiguousDate(String),
    /// A header or a comment has U+FFFD, which stands for bytes that were not text.
    Undecodable,
}

impl Record {
    /// What a person should check: the first of each kind.
    ///
    /// ```
    /// use narikin_kifu::Warning;
    ///
    /// let record = &narikin_kifu::read(b"Date: 03/04/2020\n1.P-76 P-34")?[0];
    /// assert_eq!(record.warnings(), [Warning::AmbiguousDate("03/04/2020".into())]);
    /// # Ok::<(), narikin_kifu::ReadError>(())
    /// ```
    pub fn warnings(&self) -> Vec<Warning> {
        let foul = self.nodes().find(|&id| matches!(self.step(id), Step::Foul(..)));
        let unknown_end = self.nodes().find_map(|id| match self.step(id) {
            Step::End(End { cause: Cause::Other(word), .. }) => Some(word.clone()),
            _ => None,
        });
        let comments = self.nodes().map(|id| self.comment(id));
        let mut texts = self.headers().map(|(_, value)| value).chain(comments);
        let warnings = [
            foul.map(Warning::Foul),
            unknown_end.map(Warning::UnknownEnd),
            self.ambiguous_date().map(|text| Warning::AmbiguousDate(text.to_owned())),
            texts.any(|text| text.contains('\u{fffd}')).then_some(Warning::Undecodable),
        ];
        warnings.into_iter().flatten().collect()
    }
}
