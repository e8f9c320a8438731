//! Starting numbers for nodes not yet searched (df-pn+). They steer the search and prove nothing.
//!
//! Each grows with a power, below one, of the work that the network expects. Its odds of mate
//! count for little: a composer's key move is the one that looks worst. Only exactly rounded
//! arithmetic is used, so every machine searches the same nodes.

use narikin_core::{Move, Position};

use super::inputs::Surroundings;
use super::network::{CHECK, Hidden, Outlook, POSITION};
use crate::node::Value;

/// For a node disproved by repetition, when it is met on a path where that does not hold.
pub const REPEATED: Value = Value::open(8, 1);

/// A position with the attacker to move, as the network sees it.
pub struct Estimate {
    pub around: Surroundings,
    hidden: Hidden,
}

impl Estimate {
    /// There must be at least one check.
    #[inline(always)]
    pub fn of(position: &Position, checks: &[Move]) -> Estimate {
        let mut hidden = Hidden::default();
        let around = Surroundings::of(position, checks, |input| hidden.add(input));
        Estimate { around, hidden }
    }

    #[inline(always)]
    pub fn position(&self) -> Value {
        numbers(self.hidden.outlook(POSITION), 2.74, 1.57)
    }

    #[inline(always)]
    pub fn check(&self, position: &Position, check: Move) -> Value {
        let mut hidden = self.hidden;
        self.around.check(position, check, |input| hidden.add(input));
        numbers(hidden.outlook(CHECK), 1.22, 1.65)
    }
}

/// The last two arguments are the logarithms of the numbers of a node that costs nothing.
#[inline(always)]
fn numbers(Outlook { odds, proof, disproof }: Outlook, pn: f32, dn: f32) -> Value {
    // Minus the logarithms of the chances of an escape and of a mate, by a parabola.
    let bend = (3.0 - odds.abs()).max(0.0);
    let against_escape = odds.max(0.0) + bend * bend / 12.0;
    let against_mate = against_escape - odds;
    Value::open(
        power_of_two(pn + 0.23 * against_mate + 0.4 * proof),
        power_of_two(dn + 0.58 * against_escape + 0.7 * disproof),
    )
}

/// From 1 to about a million, and straight between whole exponents.
#[inline(always)]
fn power_of_two(exponent: f32) -> u32 {
    let sixteenths = ((16.0 * exponent) as i32).clamp(0, 16 * 20);
    (16 + sixteenths as u32 % 16) << (sixteenths / 16) >> 4
}
