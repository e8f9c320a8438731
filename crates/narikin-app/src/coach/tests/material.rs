//! Themes that rest on the engine's lines. The tests write those lines, so no network can move them.

use narikin_core::RuleSet;

use super::{comment, moves, position, record, themes};
use crate::coach::evidence::Outlook;
use crate::coach::{Evidence, Label, Review, Subject};

/// Black plays the first move of `played`, and its score falls from one number to the other.
fn judge(pieces: &str, played: &str, better: &str, scores: (i32, i32)) -> (Label, String, String) {
    judge_with(pieces, played, better, scores, |_| {})
}

pub fn judge_with(
    pieces: &str,
    played: &str,
    better: &str,
    scores: (i32, i32),
    add: impl Fn(&mut Evidence),
) -> (Label, String, String) {
    let (first, follows) = played.split_once(' ').unwrap();
    let start = position(&format!("k1a {pieces}"));
    for line in [played, better] {
        assert_eq!(
            record(start.clone(), RuleSet::Standard, line).moves().count(),
            moves(line).len()
        );
    }
    let subject = Subject::of(&record(start, RuleSet::Standard, first)).unwrap();
    let before = Outlook { score: scores.0, line: moves(better), ..Outlook::default() };
    let after = Outlook { score: -scores.1, line: moves(follows), ..Outlook::default() };
    let mut evidence = Evidence { before, after, ..Evidence::default() };
    add(&mut evidence);
    let review = Review::new(&subject, &[evidence]);
    (review.notes[0].label, themes(&review.notes[0]).join(" "), comment(&review, 0))
}

#[track_caller]
pub fn holds(themes: &str, pieces: &str, played: &str, better: &str, sentence: &str) {
    let (label, found, comment) = judge(pieces, played, better, (700, -700));
    assert_eq!((label.is_fault(), found.as_str()), (true, themes), "{comment}");
    assert!(comment.starts_with(sentence), "{comment}");
}

#[track_caller]
pub fn has_no_cause(pieces: &str, played: &str, better: &str) {
    holds("", pieces, played, better, "The engine answers");
}

#[test]
fn a_piece_hangs_in_five_ways() {
    let hangs =
        |pieces, played, sentence| holds("hangs-piece", pieces, played, "9i8i 1a2a", sentence);
    let loose =
        "This leaves the silver on 46 unprotected: the rook on 42 can take it. Better was K-89";
    hangs("K9i S5g r4b", "5g4f 4b4f 9i8h", loose);
    let outpriced = "This lets the pawn on 55 take the rook on 56, which is worth more.";
    hangs("K9i R5h G4g p5e", "5h5f 5e5f 4g5f 1a2a", outpriced);
    let outnumbered = "The silver on 56 has too little protection";
    hangs("K9i S5g G4g s4e r5b", "5g5f 4e5f 4g5f 5b5f 9i8h", outnumbered);
    hangs("K9i R5h p5d g5c", "5h5d 5c5d 9i8h", "This takes the pawn but gives up the rook");
    let pinned = "This lets the bishop on 14 take the silver on 47: the gold on 58 is pinned";
    holds("hangs-piece pin", "K5i G5h S3h r5b b1d", "3h4g 1d4g+ 5i6i", "5i6i 1a2a", pinned);
}

#[test]
fn a_piece_that_is_attacked_need_not_hang() {
    // It is protected; the engine will not take it; it is an even trade; more falls elsewhere.
    has_no_cause("K9i S5g P4g r4b", "5g4f 4b4f 4g4f 1a2a", "9i8i");
    has_no_cause("K9i S5g r4b", "5g4f 1a2a 9i8h", "9i8i");
    has_no_cause("K9i S5e s5d g5c", "5e5d 5c5d 9i8h", "9i8i");
    has_no_cause("K9i S5g L9h r4b b9c", "5g4f 4b4f 9h9c+ 1a2a", "9i8i");
    // The guard is not pinned, and takes back even where the line stops short of that.
    has_no_cause("K5i G5h S3h b1d", "3h4g 1d4g+", "5i6i");
    // The better move loses it too.
    has_no_cause("K9i S4f r4b", "9i9h 4b4f 9h8h", "9i8h 4b4f 8h7h");
}

#[test]
fn a_piece_hangs_even_if_the_better_move_has_it_traded() {
    let (pieces, loose) = ("K5i B8h S7i G6i b2b", "This leaves the bishop on 88 unprotected");
    holds("hangs-piece", pieces, "7i6h 2b8h+ 5i4i", "6i7h 2b8h+ 7i8h 1a2a", loose);
    // Nor is it lost if it takes first.
    holds(
        "hangs-piece",
        &format!("{pieces} g3b"),
        "7i6h 2b8h+ 5i4i",
        "6i7h 2b3c 8h3c+ 3b3c",
        loose,
    );
}

#[test]
fn a_missed_capture_must_win_something_that_is_otherwise_not_won() {
    let missed =
        |pieces, better, sentence| holds("missed-capture", pieces, "9i8h 5d4e", better, sentence);
    missed(
        "K9i R5h s5d",
        "5h5d 1a2a",
        "Rx54 would have taken the silver on 54, which was unprotected.",
    );
    missed(
        "K9i P5e s5d g5c",
        "5e5d 5c5d 9i8h",
        "Px54 would have taken the silver on 54 with a piece",
    );
    missed(
        "K9i S5e L5h s5d g5c",
        "5e5d 5c5d 5h5d 1a2a",
        "Sx54 would have won material, since the silver on 54 had too little protection",
    );
    let pinned = "Sx23+ would have taken the gold on 23: the silver on 12 was pinned";
    holds("missed-capture pin", "K9i L1h S3d s1b g2c", "9i8h 2c2b", "3d2c+ 1a2a", pinned);

    has_no_cause("K9i S5e s5d g5c", "9i8h 5d4c", "5e5d 5c5d 9i8h");
    has_no_cause("K9i R5h s5d", "9i8h 1a2a 5h5d 2a3a", "5h5d 1a2a");
    // The right piece was taken, with the wrong one.
    has_no_cause("K9i R5h G4e s5d", "4e5d 1a2a", "5h5d 1a2a");
}

#[test]
fn a_fork_must_attack_two_pieces_and_win_one() {
    let (pieces, safe) = ("K9i G4g G6g n*", "4g4h 1a2a");
    let allowed = "This allows a fork: N*55 attacks the gold on 47 and the gold on 67 at once.";
    holds("fork", pieces, "9i9h N*5e 4g4h 5e6g+ 9h9i", safe, allowed);
    let missed = "There was a fork: B*44 would have attacked the king on 11 and the rook on 62";
    holds("fork", "K9i B* r6b", "9i9h 6b6a", "B*4d 1a2a 4d6b+ 2a1a", missed);
    let (label, themes, made) = judge("K9i B* r6b", "B*4d 1a2a 4d6b+ 2a1a", "B*4d", (0, 0));
    assert_eq!((label, themes.as_str()), (Label::Best, "fork"));
    assert!(made.starts_with("A fork: this attacks the king on 11"), "{made}");

    // The better move allows the same fork.
    let line = "9i9h N*5e 4g4h 5e6g+ 9h9i";
    assert_ne!(judge(pieces, line, "9i8i N*5e 4g4h 1a2a", (700, -700)).1, "fork");
    // The knight is taken; both pieces get away; the other piece is a protected pawn.
    has_no_cause("K9i G4g G6g P5f n*", "9i9h N*5e 5f5e 1a2a", safe);
    has_no_cause("K9i R4g G6g n*", "9i9h N*5e 4g1g 1a2a 6g6h 2a3a", "4g4h");
    holds(
        "loses-material",
        "K9i P4g L4i G6g n*",
        "9i9h N*5e 9h9i 5e6g+ 9i9h",
        "6g6h",
        "This loses material: with N*55",
    );
}

#[test]
fn a_pin_must_have_something_behind_it_and_win_the_piece() {
    let (pieces, safe) = ("K4i G5e P9g l*", "5e4e 1a2a");
    let allowed =
        "This allows L*53, which wins the gold on 55 by a pin: it is shielding the king on 59.";
    holds("pin", pieces, "4i5i L*5c 9g9f 5c5e 5i4i 1a2a", safe, allowed);
    let missed =
        "B*66 would have won the silver on 44 by a pin: it would be shielding the rook on 22.";
    holds("pin", "K9h B* s4d r2b", "9h9i 2b2a", "B*6f 2b2a 6f4d 1a1b 9h9i", missed);
    assert_eq!(judge("K9i L* g1d", "L*1f 1a2a 1f1d 2a3a", "L*1f", (0, 0)).1, "pin");
    // A pawn joins in against a piece that is pinned already.
    holds("pin", "K4i G5f l5a p4d s*", "4i5i S*4e 5i6i 4e5f 6i7i", "5f6f", "This allows S*45");

    // Nothing is behind it; only a pawn is; the line goes on to nothing.
    let count = "This loses material: with L*53 P-96 Lx55, the opponent wins a gold.";
    holds("loses-material", pieces, "4i3i L*5c 9g9f 5c5e 3i2i 1a2a", safe, count);
    holds("loses-material", "K4i G5e P5g P9g l*", "4i3i L*5c 9g9f 5c5e 3i2i 1a2a", safe, count);
    has_no_cause("K4i G5e P* l*", "4i5i L*5c P*5d 1a2a 5i4i", safe);
}

#[test]
fn a_promotion_must_be_safe_and_avoidable() {
    let (pieces, guarding) = ("K5i G7h r8b", "5i4i 1a2a 4i3i 2a3a");
    let now = "The opponent's rook breaks through on file 8: R-87+.";
    holds("rook-breakthrough", pieces, "7h6h 8b8g+ 5i4i 1a2a", guarding, now);
    // No piece is named by a square where it does not stand yet.
    let later = "This lets the opponent promote the bishop safely: K-21 K-49 B-87+.";
    holds("allows-promotion", "K5i G7h b5d", "7h6h 1a2a 5i4i 5d8g+ 4i3i", guarding, later);

    let missed = "There was a safe way to promote the bishop: B-23+.";
    holds("missed-promotion", "K5i B5f", "5i4i 1a2a 4i3i", "5f2c+", missed);

    has_no_cause("K5i R2h", "5i4i 1a1b 2h2d 1b1a 2d2c+", "2h2c+");
    has_no_cause(pieces, "5i6i 8b8g+ 7h8g 1a2a", guarding);
    // The rook promotes either way, so that is not what is said.
    let unguarded = "The gold was the only guard of 87";
    holds("unguarded-square", pieces, "7h6h 8b8g+ 5i4i 1a2a", "5i4h 8b8i+ 4h3h", unguarded);
    has_no_cause("K5i G6h s8f", "6h5h 8f8g+ 5i4i 1a2a", guarding);
}

#[test]
fn material_is_counted_once_the_captures_have_ended() {
    let trade =
        "This loses material: with L*53 K-99 Lx55 Gx55, the opponent wins a rook for a lance.";
    holds("loses-material", "K9i R5e G5f l*", "9i9h L*5c 9h9i 5c5e 5f5e 1a2a", "5e4e", trade);
    let missed = "There was a way to win a gold: L*57 K-21 Lx55.";
    holds("missed-material", "K9i L* g5e", "9i9h 5e4e", "L*5g 1a2a 5g5e 2a3a", missed);
    // What is taken back after two quiet moves was not won.
    let line = "9i9h L*5c 9h9i 5c5e 9i9h 1a1b 3e5e 1b1a";
    let later = "This loses material: with L*53 K-99 Lx55, the opponent wins";
    let comment = judge("K9i L5e R3e l*", line, "3e4e", (200, -200)).2;
    assert!(!comment.starts_with(later), "{comment}");
    // The line stops just before the lance is taken back, for a pawn.
    has_no_cause("K9i P5e G5f l*", "9i9h L*5c 9h9i 5c5e", "5f4f");
}

#[test]
fn a_pawn_does_not_explain_a_disaster() {
    let judged = |after| judge("K9i P4f r4b", "9i9h 4b4f 9h8h", "4f4e 1a2a", (200, after)).1;
    assert_eq!([judged(-200), judged(-2500)], ["hangs-piece", ""]);
}

#[test]
fn a_piece_thrown_away_is_pointed_out_even_in_a_decided_game() {
    let judged = |played| judge("K9i S5g r4b", played, "9i8i 1a2a", (12_000, 11_000));
    assert_eq!(
        (judged("5g4f 4b4f 9i8h").0, judged("5g6f 1a2a").0),
        (Label::Inaccuracy, Label::Good)
    );
}
