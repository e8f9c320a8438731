//! Takebacks and rematches over the network, which one player asks for and the other grants.

use narikin_core::Color;

use super::{Table, TableError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Wish {
    Takeback,
    Rematch,
}

/// It lapses with the next move or result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub by: Color,
    pub wish: Wish,
    /// It is kept, so that the asker hears the answer and cannot nag.
    pub declined: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Talk {
    Ask(Wish),
    /// Names the wish, so that one swapped in at the last moment is not granted unseen.
    Agree(Wish),
    /// The other's offer, or one's own.
    Decline,
}

impl Wish {
    pub fn name(self) -> &'static str {
        match self {
            Wish::Takeback => "takeback",
            Wish::Rematch => "rematch",
        }
    }
}

impl Table {
    pub fn may_ask(&self, seat: Color, wish: Wish) -> bool {
        let possible = match wish {
            Wish::Takeback => self.last_move_of(seat).is_some(),
            Wish::Rematch => self.is_over(),
        };
        let unanswered_or_refused =
            self.offer.is_some_and(|it| !it.declined || (it.by, it.wish) == (seat, wish));
        self.has_guest()
            && self.billing.is_none()
            && possible
            && self.rematch.is_none()
            && !unanswered_or_refused
    }

    /// Gives the other side's wish, if this grants it.
    pub(super) fn hear(&mut self, seat: Color, talk: Talk) -> Result<Option<Wish>, TableError> {
        let open = self.offer.filter(|offer| !offer.declined);
        let theirs = open.filter(|offer| offer.by != seat);
        let mut granted = None;
        self.offer = match talk {
            // Two who ask for a rematch at once have agreed.
            Talk::Agree(wish) | Talk::Ask(wish @ Wish::Rematch)
                if theirs.is_some_and(|offer| offer.wish == wish) =>
            {
                granted = Some(wish);
                None
            }
            Talk::Ask(wish) if self.may_ask(seat, wish) => {
                Some(Offer { by: seat, wish, declined: false })
            }
            Talk::Decline if open.is_some() => theirs.map(|it| Offer { declined: true, ..it }),
            _ => return Err(TableError::NotNow),
        };
        self.talks += 1;
        Ok(granted)
    }
}

impl Offer {
    pub(super) fn stored(self) -> String {
        let state = if self.declined { "declined" } else { "open" };
        format!("{}:{}:{state}", self.wish.name(), self.by.name())
    }

    pub(super) fn from_stored(text: &str) -> Option<Offer> {
        let mut parts = text.split(':');
        let (wish, by, state) = (parts.next()?, parts.next()?, parts.next()?);
        Some(Offer {
            by: Color::ALL.into_iter().find(|it| it.name() == by)?,
            wish: [Wish::Takeback, Wish::Rematch].into_iter().find(|it| it.name() == wish)?,
            declined: state == "declined",
        })
    }
}
