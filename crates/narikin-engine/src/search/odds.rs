//! How likely a search is to surprise us, which decides what is pruned, reduced and tried first.
//!
//! Odds are natural logarithms, in parts of [`ONE`]. The weights come from logistic regressions and
//! then from games; `docs/engine.md` has the method.

use narikin_core::{Hand, Position};

use super::tree::Node;
use crate::influence::Influence;
use crate::material::value;
use crate::network::policy::ONE;

/// So many hundredths, as odds.
const fn percent(hundredths: i32) -> i32 {
    hundredths * ONE / 100
}

/// `odds` times a weight in hundredths.
#[inline(always)]
fn times(hundredths: i32, odds: i32) -> i32 {
    (percent(hundredths) * odds) >> ONE.ilog2()
}

/// The binary logarithm, straight between powers of two: the same on every CPU.
#[inline(always)]
pub fn log2(n: i32) -> i32 {
    ONE * n.ilog2() as i32 + ((ONE * n) >> n.ilog2()) - ONE
}

/// How often `unit` must double to gain `centipawns`. Each doubling does the same to the odds.
#[inline(always)]
fn doublings(centipawns: i32, unit: i32) -> i32 {
    log2(ONE + centipawns.clamp(0, 3000) * ONE / unit) - log2(ONE)
}

/// One for each 1,000 centipawns in hand. The more there is to drop, the less an evaluation holds.
#[inline(always)]
fn wealth(hand: Hand) -> i32 {
    hand.iter().map(|(kind, count)| value(kind) * i32::from(count)).sum::<i32>() * ONE / 1000
}

/// What a move loses in odds if the exchange on its square loses material.
pub const SACRIFICE: i32 = percent(40);

/// The odds that each move of one node beats alpha, when those before it have not.
#[derive(Clone, Copy, Default)]
pub struct Odds {
    /// How far the evaluation lies below alpha, and that as `doublings`.
    deficit: i32,
    behind: i32,
    /// What all the node's moves share.
    shared: i32,
}

impl Odds {
    /// `eval` is `None` in check. `refuted` tells that the replies at this ply keep cutting off.
    #[inline(always)]
    pub fn new(position: &Position, node: Node, eval: Option<i32>, refuted: bool) -> Odds {
        let lead = eval.map_or(0, |eval| eval - node.alpha);
        let shared = times(82, lead.clamp(0, 200) * ONE / 200)
            + times(25, wealth(position.hand(position.turn())))
            + percent(30) * i32::from(refuted)
            - times(30, log2(node.depth));
        Odds { deficit: -lead, behind: doublings(-lead, 200), shared }
    }

    /// Whether a move that neither captures, checks nor promotes is too unlikely to be worth listing.
    #[inline(always)]
    pub fn need_force(&self, depth: i32) -> bool {
        self.behind > percent(30) + percent(38) * depth
    }

    #[inline(always)]
    fn behind_after(&self, gain: i32) -> i32 {
        if gain == 0 { self.behind } else { doublings(self.deficit - gain, 200) }
    }

    /// For a move that captures nothing, were it the first. `prior` is the policy's, if it was asked.
    #[inline(always)]
    pub fn quiet(&self, history: i32, prior: Option<i32>, checks: bool, gain: i32) -> i32 {
        let (learnt, behind) = (history >> 5, self.behind_after(gain));
        let weighed = |base, [a, b, c]: [i32; 3], prior: i32| {
            percent(base) + times(a, learnt) + times(b, prior) - times(c, behind)
        };
        self.shared
            + match (prior, checks) {
                (Some(prior), false) => weighed(18, [50, 78, 175], prior),
                (Some(prior), true) => weighed(14, [83, 45, 65], prior),
                (None, false) => weighed(-108, [90, 0, 216], 0),
                (None, true) => weighed(-49, [95, 0, 128], 0),
            }
    }

    /// What a quiet move loses by being the `nth` tried.
    #[inline(always)]
    pub fn lateness(nth: i32) -> i32 {
        times(101, log2(nth))
    }

    #[inline(always)]
    pub fn capture(&self, history: i32, checks: bool, gain: i32, nth: i32) -> i32 {
        let behind = self.behind_after(gain);
        let base = if checks {
            percent(-170) - times(38, behind)
        } else {
            percent(-210) - times(239, behind)
        };
        self.shared + base + times(189, history >> 5) - times(18, log2(nth))
    }
}

/// A move with lower odds is not searched at all. A miss costs more, the deeper the search.
#[inline(always)]
pub fn least_worth_trying(depth: i32, was_pv: bool, in_check: bool) -> i32 {
    -percent(269)
        - percent(67) * depth
        - percent(121) * i32::from(was_pv)
        - percent(49) * i32::from(in_check)
}

/// How much less deeply to search a move with these odds, in parts of a ply.
#[inline(always)]
pub fn reduction(odds: i32, depth: i32) -> i32 {
    times(33, (-percent(149) - odds) * log2(depth) / ONE)
}

/// Whether a node whose evaluation is `lead` above beta is so unlikely to fail low that it need not
/// be searched. `comforts` are: an improving evaluation, and a move from the table.
#[inline(always)]
pub fn is_safe(
    position: &Position,
    influence: &Influence,
    node: Node,
    lead: i32,
    [improving, hinted]: [bool; 2],
) -> bool {
    let (us, them) = (position.turn(), !position.turn());
    let near_king = (influence.rings[us] & influence.once[them]).len() as i32;
    let odds = percent(58) - times(175, doublings(lead, 100))
        + percent(9) * near_king
        + times(44, wealth(position.hand(them)))
        + times(11, wealth(position.hand(us)))
        + times(10, node.beta.abs() * ONE / 1000)
        - percent(136) * i32::from(node.cut)
        - percent(82) * i32::from(improving)
        - percent(45) * i32::from(hinted);
    odds < -percent(162) - times(129, log2(node.depth))
}
