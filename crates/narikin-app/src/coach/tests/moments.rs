//! The choice of moments, on games whose scores the tests write.

use narikin_core::{Color, RuleSet};

use super::{moves, position, record};
use crate::coach::evidence::Outlook;
use crate::coach::{Evidence, Moment, Praise, Review, Subject, Theme, Voice};
use crate::locale::Lang;

/// Both kings step to and fro. Each of Black's moves loses so many centipawns to this better line.
fn reviewed<T>(black: &[(i32, &str)], read: impl Fn(&Review) -> T) -> T {
    let start = position("k1a K9i P2g P3g P4g P6g P7g P5e p5d g5c");
    let steps = ["9i9h 1a1b ", "9h9i 1b1a "].into_iter().cycle().take(black.len());
    let subject =
        Subject::of(&record(start, RuleSet::Standard, &String::from_iter(steps))).unwrap();
    let evidence = subject.moves.iter().enumerate().map(|(index, &played)| {
        let (loss, better) = if index % 2 == 0 { black[index / 2] } else { (0, "") };
        let line = if better.is_empty() { vec![played] } else { moves(better) };
        // No two replies are alike, so only the better moves tie faults together.
        let reply =
            vec![format!("P*{}{}", index / 2 % 9 + 1, ["e", "f"][index / 18]).parse().unwrap()];
        let after = Outlook { score: loss, line: reply, ..Outlook::default() };
        Evidence { before: Outlook { line, ..Outlook::default() }, after, ..Evidence::default() }
    });
    read(&Review::new(&subject, &Vec::from_iter(evidence)))
}

fn indices(review: &Review) -> Vec<usize> {
    review.moments(Color::Black).iter().map(|moment| moment.index).collect()
}

#[test]
fn a_pawn_tension_that_lasts_six_moves_is_one_moment_with_a_cause() {
    reviewed(&[(300, "5e5d 5c5d"); 6], |review| {
        let moment = Moment { index: 0, repeats: vec![2, 4, 6, 8, 10] };
        let repeats = Voice::plain(Lang::English).repeats(&moment).unwrap();
        assert_eq!(repeats, "The same fault at moves 3, 5, 7, 9 and 11.");
        assert_eq!(review.moments(Color::Black), [moment]);
        assert_eq!(review.to_practise(Color::Black), Some(Theme::PawnClash));
        assert_eq!(review.moments(Color::White), []);
        assert_eq!(review.praise(Color::White), Some((1, Praise::Punishment)));
    });
}

#[test]
fn there_are_five_moments_at_most_and_inaccuracies_only_make_up_three() {
    let betters = ["2g2f", "3g3f", "4g4f", "6g6f", "7g7f", "5e5d 5c5d"];
    let game = |losses: [i32; 6]| Vec::from_iter(losses.into_iter().zip(betters));
    // The last is the slightest, and the only one with a cause.
    assert_eq!(reviewed(&game([400, 300, 500, 600, 700, 250]), indices), [0, 4, 6, 8, 10]);
    assert_eq!(reviewed(&game([110, 150, 500, 120, 130, 0]), indices), [2, 4, 8]);
}

#[test]
fn a_game_without_a_fault_still_has_its_praise_and_advice() {
    reviewed(&[(0, ""); 6], |review| {
        assert_eq!(review.praise(Color::Black), Some((0, Praise::Streak(6))));
        for lang in Lang::ALL {
            assert_eq!(Voice::plain(lang).lesson(review, Color::Black).len(), 2);
        }
    });
}
