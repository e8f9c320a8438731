//! Causes other than the loss of a piece: each where it holds, and where it only seems to. The tests
//! write the engine's lines, so no network can move them.

use super::material::{has_no_cause, holds, judge_with};
use crate::coach::Evidence;

/// A better line in which nothing happens.
const CALM: &str = "9i8i 1a1b 8i9i 1b1a";

#[test]
fn a_piece_is_trapped_if_every_flight_loses_it() {
    let line = "9i9h P*5d 9h9i 5d5e 9i9h";
    let trapped = "The silver on 55 gets trapped: after P*54, it has no safe square.";
    holds("trapped-piece", "K9i S5e P4f P6f g5c p*", line, "5e6d 1a2a", trapped);
    // It could have stepped back.
    holds("loses-material", "K9i S5e P4f g5c p*", line, "5e6f 1a2a", "This loses material");
}

#[test]
fn a_rook_breaks_through_with_a_piece_that_it_backs() {
    let (pieces, line) = ("K5i G7h r8b s8f", "7h6h 8f8g+ 5i4i 1a2a");
    let broken = "The opponent's rook breaks through on file 8: S-87+.";
    holds("rook-breakthrough", pieces, line, "5i4i 1a2a", broken);
    has_no_cause(pieces, "5i4i 8f8g+ 4i3i 1a2a", "5i6i 8f8g+ 6i5i 1a2a");
}

#[test]
fn a_gap_is_an_unguarded_square_from_which_a_drop_gains() {
    let gap = "This leaves a gap on 38, where the opponent can drop the bishop: B*38 K-98 B-27+.";
    holds("drop-gap", "K9i G4h b*", "4h5h B*3h 9i9h 3h2g+ 9h9i", CALM, gap);
    has_no_cause("K9i G5g b*", "5g5h B*3h 9i9h 1a2a 9h9i", CALM);
    let invasion = "It was the moment to drop the rook into the opponent's camp: R*72.";
    holds("drop-gap", "K9i R*", "9i9h 1a2a", "R*7b 1a2a 9i9h 2a1a 9h9i", invasion);
}

#[test]
fn a_defender_leaves_only_if_the_opponent_uses_what_it_guarded() {
    let left = "The gold leaves the king's side and no longer guards 88";
    holds("defender-leaves", "K9i G8h p*", "8h7g P*8h 9i9h 1a2a", CALM, left);
    has_no_cause("K9i G8h p*", "8h7g P*2e 9i9h 1a2a", CALM);
    let only = "The silver was the only guard of 55, and now the opponent gets there: G-55.";
    holds("unguarded-square", "K9i S4f g5d", "4f3g 5d5e 9i9h 1a2a", CALM, only);
    has_no_cause("K9i S4f P5f g5d", "4f3g 5d5e 9i9h 1a2a", CALM);
}

#[test]
fn an_attack_with_an_uncastled_king_must_meet_a_check() {
    let (line, calm) = ("2f2e B*9e 5i4i 1a2a", "5i4h 1a2a 4h3h");
    let early = "This starts a fight with the king still uncastled on 59, and it is soon in check";
    holds("uncastled-king", "K5i P2f b*", line, calm, early);
    has_no_cause("K5i P2f b*", "2f2e B*9d 5i4h 1a2a", calm);
    has_no_cause("K5i P2g b*", "2g2f B*9e 5i4i 1a2a", calm);
}

#[test]
fn an_exchange_is_a_gift_if_the_opponent_lacked_the_piece_and_uses_it() {
    let line = "5f6d 6c6d 9i9h N*8f 9h9i";
    let gift = "The opponent is handed a knight, the very piece that was lacking";
    holds("bad-exchange", "K9i N5f n6d p6c", line, CALM, gift);
    has_no_cause("K9i N5f n6d p6c n*", line, CALM);
}

#[test]
fn pawn_tactics_are_told_apart() {
    let missed = |theme, pieces, better, sentence| {
        holds(theme, pieces, "9i9h 1a2a 9h9i", better, sentence);
    };
    let dangling = "Dangling a pawn on 54 would have made a tokin: P*54 K-21 P-53+.";
    missed("pawn-tactic", "K9i P*", "P*5d 1a2a 5d5c+ 2a1a", dangling);
    let striking = "It was the moment to strike the gold on 54 on the head with a pawn";
    missed("pawn-tactic", "K9i P* S* g5d", "P*5e 5d5e S*5d 1a2a", striking);
    let clash = "The pawns on file 5 were facing each other, and it was time to take: Px54.";
    missed("pawn-clash", "K9i P5e p5d g5c", "5e5d 5c5d 9i9h", clash);
    let opening = "It was the moment to open the fight on file 5 with a pawn: P-55 Px55.";
    missed("pawn-clash", "K9i P5f R5h p5d", "5f5e 5d5e 5h5e 1a2a", opening);
    // The pawn is taken for nothing; the move played comes to the same push.
    has_no_cause("K9i P* S* g5d", "9i9h 1a2a", "P*5e 5d5e 9i9h 1a2a");
    has_no_cause("K9i P5f R5h p5d", "9i9h 1a2a 5f5e 5d5e 5h5e", "5f5e 5d5e 5h5e 1a2a");
}

#[test]
fn a_slow_move_lets_the_opponent_threaten_mate_first() {
    let judged = |played, otherwise: &[usize]| {
        let threats = |evidence: &mut Evidence| {
            (evidence.after.threats, evidence.before.threats) = (vec![0], otherwise.to_vec());
        };
        judge_with("K9i P2g G6h p9f g*", played, "6h7h 1a2a", (700, -700), threats)
    };
    let slow = judged("2g2f 9f9g 2f2e", &[]);
    assert_eq!(slow.1, "slow-move");
    assert!(slow.2.starts_with("Too slow for the race: after P-97=, the opponent threatens mate."));
    assert_eq!(judged("6h6g 9f9g 2g2f", &[]).1, "allows-threat");
    // The threat comes after the better move too.
    assert_eq!(judged("2g2f 9f9g 2f2e", &[1]).1, "");
}

#[test]
fn a_check_chases_the_king_only_if_it_gains_room() {
    let chased = "Checking only chases the king to 22, where it has more room.";
    holds("chases-king", "K9i R5h p9c", "5h5a 1a2b 9i9h 2b3c", "9i9h 9c9d 9h9i", chased);
    has_no_cause("K9i R5h", "5h5a 1a2b 9i9h 2b3c", "9i9h 1a2b 9h9i");
    // The king takes the checker.
    has_no_cause("K9i S3c s2b p9c", "3c2b 1a2b 9i9h 9c9d", "9i9h 9c9d 9h9i");
}

#[test]
fn time_is_lost_to_an_attack_on_a_dearer_piece() {
    let again = "This loses time: the silver on 56 is attacked at once and has to move again";
    holds("loses-time", "K9i S5g p5d", "5g5f 5d5e 5f6g 1a2a", CALM, again);
    let rook = "The opponent gains time by attacking the rook on 28, which has to step away";
    holds("loses-time", "K9i R2h b4b", "9i9h 4b6d 2h5h 1a1b", CALM, rook);
    has_no_cause("K9i R2h b4b", "9i9h 4b6d 2h5h 1a1b", "9i8i 4b6d 2h5h 1a1b");
}

#[test]
fn the_castle_is_breached_only_if_it_ends_thinner() {
    let breach = "The castle gives way: the opponent takes the silver on 88, a guard of the king";
    let pieces = "K9i S8h P2g s7g";
    holds("castle-breach", pieces, "2g2f 7g8h+ 9i8h 1a2a", "8h9g 1a2a", breach);
    has_no_cause("K9i S5h G5i P2g s4g", "2g2f 4g5h+ 5i5h 1a2a", "5h6g 1a2a");
    let cheaper = "The opponent gets the silver on 58 for a cheaper piece: Nx58+ Gx58.";
    holds("uneven-trade", "K9i S5h G5i P2g n4f", "2g2f 4f5h+ 5i5h 1a2a", "5h6g 1a2a", cheaper);
}

#[test]
fn checks_and_the_order_of_moves_are_causes_only_if_the_other_line_lacks_them() {
    let (line, hunt) = ("2g2f 5b5i 9i9h 5i5h 9h9g", "The king is left open to checks");
    holds("king-hunt", "K9i P2g r5b", line, CALM, hunt);
    has_no_cause("K9i P2g r5b", line, "9i8i 5b5i 8i8h 5i5h 8h8g");
    let (better, order) = ("B*5e 1a2a P*2f 2a3a", "The right move, one turn too soon.");
    holds("move-order", "K9i P* B*", "P*2f 1a1b 9i9h", better, order);
    has_no_cause("K9i P* B* p9c", "P*2f 9c9d B*5e", "B*5e 1a2a P*2f 2a3a");
}

#[test]
fn a_siege_is_of_the_kings_guards_and_a_sacrifice_is_followed_up() {
    let siege = "It was the moment to attack the gold on 22, a guard of the king: S*31 P-94";
    let (idle, better) = ("9i9h 9c9d 9h9i", "S*3a 9c9d 9i9h");
    holds("castle-breach", "K9i S* g2b p9c", idle, better, siege);
    has_no_cause("K9i S* g4b p9c", idle, better);
    let given = "It was worth giving up the rook on 58 to keep the attack going: Rx54 Gx54 S*33.";
    holds("sacrifice", "K9i R5h s5d g5c p9c", idle, "5h5d 5c5d S*3c", given);
    has_no_cause("K9i R5h s5d g5c p9c", idle, "5h5d 5c5d 9i9h");
}

#[test]
fn a_drop_is_wasted_only_if_it_was_the_last_of_its_kind() {
    let wasted = "It was better to keep the silver in hand for 55: S*55.";
    holds("wasted-drop", "K9i S*", "S*2h 1a1b 9i9h", "S*5e 1a1b", wasted);
    has_no_cause("K9i S* S*", "S*2h 1a1b 9i9h", "S*5e 1a1b");
}

#[test]
fn a_king_strays_only_if_it_is_not_checked_anyway() {
    let (line, strays) = ("9i8h B*5e 8h7h", "The king steps to 88, and is checked there: B*55.");
    holds("king-hunt", "K9i b*", line, "9i9h 1a1b", strays);
    has_no_cause("K9i b*", line, "9i9h B*5d 9h9i");
}

#[test]
fn a_piece_is_given_away_if_the_line_does_not_take_back() {
    let (pieces, given) = ("K9i P* S4f g5d", "This gives away the pawn on 55");
    holds("loses-material", pieces, "P*5e 5d5e 9i9h 1a1b 9h9i", CALM, given);
    has_no_cause(pieces, "P*5e 5d5e 4f5e 1a1b 9i9h", CALM);
}

#[test]
fn a_piece_is_spared_if_the_better_move_takes_it_and_it_then_moves() {
    let (pieces, trade) = ("K9i S4g s5f g5e", "4g5f 5e5f 9i9h 1a2a");
    let spared = "The silver on 56 could have been taken, and now gets to move: S-67+.";
    holds("missed-capture", pieces, "9i9h 5f6g+ 9h9i 1a2a", trade, spared);
    has_no_cause(pieces, "9i9h 5f6e 9h9i 1a2a", trade);
}

#[test]
fn taking_a_pawn_invites_the_piece_that_takes_back() {
    let (pieces, line) = ("K9i P5f p5e s6d", "5f5e 6d5e 9i9h 1a2a 9h9i");
    let invited =
        "Taking the pawn helps the opponent, who takes back and so brings the silver to 55";
    holds("pawn-clash", pieces, line, CALM, invited);
    has_no_cause("K9i P5f p5e s6f", "5f5e 6f5e 9i9h 1a2a 9h9i", CALM);
}

#[test]
fn the_opponent_may_invade_a_move_later_unless_it_would_anyway() {
    let line = "9i9h 1a2a 9h9i R*3h 9i8i 2a1a 8i9i 1a2a";
    holds("drop-gap", "K9i r*", line, CALM, "The opponent gets the rook into the camp, on 38");
    has_no_cause("K9i r*", line, "9i8i R*2h 8i9i 1a2a 9i8i 2a1a");
}
