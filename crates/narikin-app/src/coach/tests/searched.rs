//! Reviews by the real engine and solver, of moves about which no network can be in doubt.

use futures::TryStreamExt;
use narikin_core::{Color, Handicap, Position, RuleSet};
use narikin_kifu::{NodeId, Record};

use super::{comment, position, record, themes};
use crate::coach::rows::{self, Key};
use crate::coach::{Evidence, Examiner, Label, Review, Subject, Voice};
use crate::locale::Lang;
use crate::table::Options;
use crate::testing::{self, block_on, searches};

/// White could have taken the horse, and is mated instead.
const FOOLS_MATE: &str = "7g7f 6a7b 8h3c+ 4a4b 3c4b 5a6a G*5b";

fn examine(record: &Record) -> (Subject, Vec<Evidence>) {
    let (subject, searches) = (Subject::of(record).unwrap(), searches());
    let examiner = Examiner::new(&subject, &searches, None).times(0.2);
    let evidence: Vec<_> = block_on(examiner.run().try_collect()).unwrap();
    assert_eq!(evidence.len(), subject.len());
    (subject, evidence)
}

/// The label, themes and comment of each move.
fn judge(start: Position, rules: RuleSet, line: &str) -> Vec<(Label, Vec<&'static str>, String)> {
    let (subject, evidence) = examine(&record(start, rules, line));
    let review = Review::new(&subject, &evidence);
    let notes = review.notes.iter().enumerate();
    notes.map(|(index, note)| (note.label, themes(note), comment(&review, index))).collect()
}

/// The comment on the last move, if that has this theme.
fn last(theme: &str, pieces: &str, line: &str) -> Option<String> {
    let (_, themes, comment) = judge(position(pieces), RuleSet::Standard, line).pop().unwrap();
    themes.contains(&theme).then_some(comment)
}

#[test]
fn a_bishop_is_left_hanging_and_not_taken() {
    let moves = judge(Position::default(), RuleSet::Standard, "7g7f 3c3d 7i6h 9c9d");
    assert!(moves[0].1.is_empty() && moves[2].0 >= Label::Mistake && moves[3].0 >= Label::Mistake);
    assert!(moves[2].2.starts_with("This leaves the bishop on 88 unprotected"), "{moves:?}");
    assert!(moves[3].1.contains(&"missed-capture"), "{moves:?}");
}

#[test]
fn a_mate_is_missed_only_if_there_was_one_and_it_is_gone() {
    let missed = |pieces, line| last("missed-mate", pieces, line);
    assert!(
        missed("K9i k5a P5c G*", "9i8h")
            .unwrap()
            .starts_with("Black had mate in 1, starting with G*52.")
    );
    let three = missed("K9i k5a s6a s4a S5c B1f S*", "9i8h");
    assert!(three.unwrap().starts_with("Black had mate in 3, starting with B-52+."));
    assert!(missed("K9i k5a P5c G*", "G*4b").is_some(), "a check that lets the king out");

    // The gold has no support; a pawn may not be dropped to mate; the mate is only slower.
    assert_eq!(missed("K9i k5a P5d G*", "9i8h"), None);
    assert_eq!(missed("K9i k1a n2a l2b N2d P* p3b", "9i8h"), None);
    let slower = judge(position("K9i k5a S5c G* G* G*"), RuleSet::Standard, "G*4b");
    assert_eq!((slower[0].0, slower[0].1.len()), (Label::Good, 0));
    // Either of two mates is the best move.
    for mate in ["G*5b", "4c5b"] {
        assert_eq!(
            judge(position("K9i k5a P5c G4c G*"), RuleSet::Standard, mate)[0].0,
            Label::Best
        );
    }
}

#[test]
fn a_mate_is_allowed_only_if_it_could_have_been_stopped() {
    let moves = judge(Position::default(), RuleSet::Standard, FOOLS_MATE);
    assert!(moves[5].2.starts_with("This allows mate in 1, starting with G*52."), "{moves:?}");
    assert_eq!((moves[5].1.as_slice(), moves[6].0), (["allows-mate"].as_slice(), Label::Best));
    // Every move is mated; the attacker has checks, and no mate.
    for mv in ["1g1f", "2g2f"] {
        assert_eq!(last("allows-mate", "K9i P1g P2g k1a g8g s7h g* g* g*", mv), None);
    }
    assert_eq!(last("allows-mate", "K5i P1g k1a p5f g*", "1g1f"), None);
}

#[test]
fn a_mate_that_can_be_blocked_is_not_called_mate_in_one() {
    let start = "6S1k/9/6N2/7N1/R8/9/9/9/4K4 b 2p 1".parse().unwrap();
    let comment = judge(start, RuleSet::Standard, "5i4i").remove(0).2;
    assert!(
        comment.contains("blocking can only delay") && !comment.contains("mate in 1"),
        "{comment}"
    );
}

#[test]
fn a_move_into_mate_in_one_is_pointed_out_even_in_a_lost_game() {
    let comment = last("faces-mate", "K9i P1g P2g k1a g8g s7h g* g* g*", "1g1f").unwrap();
    assert!(comment.contains("mate in 1"), "{comment}");
}

#[test]
fn a_threat_of_mate_is_one_that_a_pass_would_lose_to() {
    let threat = |pieces, line| last("threatens-mate", pieces, line);
    assert!(threat("K9i k5a P5d G*", "5d5c").unwrap().contains("mate in 1, starting with G*52."));
    // The square is guarded; a pawn will not do; the mover is mated first.
    assert_eq!(threat("K9i k5a r9b P5d G*", "5d5c"), None);
    assert_eq!(threat("K9i k5a P5d P*", "5d5c"), None);
    assert_eq!(threat("K9i k5a P5d G* p9g s8g g*", "5d5c"), None);
}

#[test]
fn kings_are_left_open_and_spared_under_king_capture() {
    let moves =
        judge(Position::default(), RuleSet::KingCapture, "7g7f 6a7b 8h3c+ 9c9d 1g1f 9d9e 3c5a");
    assert!(
        moves[3].2.starts_with("This leaves the king open to capture: +Bx51 takes it."),
        "{moves:?}"
    );
    assert!(moves[4].2.starts_with("+Bx51 would have captured the king"), "{moves:?}");
    let labels = Vec::from_iter(moves[3..].iter().map(|it| it.0));
    assert_eq!(labels, [Label::Blunder, Label::Blunder, Label::Blunder, Label::Best]);
}

#[test]
fn a_foul_is_a_blunder_with_its_rule() {
    let foul = judge(position("K9i k1a P5g P*"), RuleSet::Standard, "P*5e").pop().unwrap();
    assert_eq!((foul.0, foul.1), (Label::Blunder, vec!["foul"]));
    assert!(foul.2.contains("Two pawns (nifu)"), "{}", foul.2);
}

#[test]
fn a_repetition_throws_away_a_won_game_unless_play_goes_on() {
    let (start, rounds) = (Handicap::TenPieces.position(), "5a5b 2h3h 5b5a 3h2h ".repeat(3));
    let ended = judge(start.clone(), RuleSet::Standard, &rounds);
    assert_eq!((ended[11].0, ended[11].1.as_slice()), (Label::Blunder, ["ends-game"].as_slice()));
    let unnoticed = judge(start, RuleSet::Standard, &(rounds + "5a5b 7g7f"));
    assert!(unnoticed.iter().all(|it| !it.1.contains(&"ends-game")), "{unnoticed:?}");
}

#[test]
fn a_problem_with_one_king_can_be_reviewed() {
    let moves = judge(position("k5a P5c G* p*"), RuleSet::Standard, "G*4a 5a4a 5c5b+ 4a5b");
    assert!(moves[0].1.contains(&"missed-mate"));
}

#[test]
fn a_review_repeats() {
    let game = record(Position::default(), RuleSet::Standard, FOOLS_MATE);
    let (subject, evidence) = examine(&game);
    assert_eq!(examine(&game).1, evidence);

    let review = Review::new(&subject, &evidence);
    assert_eq!((review.graph().len(), review.graph()[7].round()), (8, 100.0));
    assert!(review.turning_points().contains(&5));
    assert!(review.accuracy(Color::White).unwrap() < 70.0);
}

#[test]
fn an_export_keeps_the_record_and_adds_nothing_twice() {
    let mut game = record(Position::default(), RuleSet::Standard, "7g7f 3c3d 7i6h");
    let last = game.last();
    game.set_comment(last, "Mine.");
    let (subject, evidence) = examine(&game);
    let (review, voice) = (Review::new(&subject, &evidence), Voice::plain(Lang::English));
    let annotated = review.annotate(&game, voice);
    assert!(annotated.moves().eq(game.moves()), "the refutation must not lengthen the game");
    assert!(
        annotated.comment(last).starts_with("Mine.\n")
            && annotated.comment(last).contains("bishop on 88")
    );
    assert!(annotated.comment(NodeId::START).contains("accuracy"));
    let better = annotated.children(annotated.parent(last).unwrap()).nth(1).unwrap();
    assert_eq!(annotated.step(better).attempt(), Some(review.notes[2].better[0]));
    assert_eq!(review.annotate(&annotated, voice), annotated);
}

#[test]
fn a_stored_review_lasts_until_the_moves_change_and_makes_exercises_of_ones_own_faults() {
    let dir = tempfile::tempdir().unwrap();
    let app = testing::app(dir.path());
    let person = app.people.usual().unwrap();
    let seating = Options::default().seating().unwrap();
    let game = Some(app.tables(&person).create(&seating).unwrap().id);
    let key = Key { game, record: None, engine: String::new(), effort: Default::default() };
    let reviewed =
        |line| examine(&record(position("K9i k5a P5c G* r1d p1g"), RuleSet::Standard, line));
    let (subject, evidence) = reviewed("9i8h");
    let exercises = |own: &[Color]| {
        rows::save(&person, &key, &subject, &evidence, own).unwrap();
        let query = "SELECT group_concat(fault || ' ' || better) FROM mistakes";
        person.read(|db| db.query_row(query, [], |row| row.get::<_, Option<String>>(0))).unwrap()
    };
    assert_eq!(exercises(&[Color::White]), None);
    assert_eq!(exercises(&[Color::Black]).unwrap(), "missed-mate G*5b");

    let query = "SELECT evidence ->> '$[0].label', evidence ->> '$[0].theme' FROM reviews";
    let (label, theme): (String, String) =
        person.read(|db| db.query_row(query, [], |row| row.try_into())).unwrap();
    assert_eq!((label.as_str(), theme.as_str()), ("blunder", "missed-mate"));

    let load = |key: &Key, subject: &Subject| {
        rows::load(&person, key, subject).unwrap().map(|it| it.evidence)
    };
    assert_eq!(load(&key, &subject).as_ref(), Some(&evidence));
    assert_eq!(load(&Key { engine: "other".to_owned(), ..key.clone() }, &subject), None);
    assert_eq!(load(&key, &reviewed("9i9h").0), None);

    // Another network's review still opens, and is made again.
    let is_current = || rows::load(&person, &key, &subject).unwrap().unwrap().is_current;
    assert!(is_current());
    for stamp in [" #0123abcd", ""] {
        let stamped = subject.fingerprint() + stamp;
        person.write(|db| db.execute("UPDATE reviews SET subject = ?", [stamped])).unwrap();
        assert!(!is_current());
    }
    assert_eq!(app.reviews(&person).evidence(&key, &subject).unwrap(), (evidence.clone(), false));

    let other = Key { engine: "Other".to_owned(), ..key.clone() };
    rows::save(&person, &other, &subject, &evidence, &[]).unwrap();
    assert!(load(&other, &subject).is_some());
    rows::forget_engine(&person, "other").unwrap();
    assert!(load(&other, &subject).is_none() && load(&key, &subject).is_some());
}

#[test]
fn the_stored_form_stays_readable() {
    let json = r#"{"before":{"score":32000,"line":"G*5b","proof":"shortest-mate"},
        "after":{"score":-900,"line":"5a4a 5c5b+","proof":null},"instead":null,"threat":null,"escapes":true}"#;
    let subject =
        Subject::of(&record(position("K9i k5a P5c G*"), RuleSet::Standard, "9i8h")).unwrap();
    let review = Review::new(&subject, &[serde_json::from_str(json).unwrap()]);
    assert_eq!(comment(&review, 0), "Black had mate in 1, starting with G*52.");
}

#[test]
fn a_mate_that_may_still_be_there_is_missed_only_if_the_move_is_a_mistake() {
    let start = position("K9i k5a P5c G*");
    let subject = Subject::of(&record(start, RuleSet::Standard, "9i8h")).unwrap();
    for (score, is_missed) in [(0, true), (-3000, false)] {
        let json = format!(
            r#"{{"before":{{"score":32000,"line":"G*5b","proof":"shortest-mate"}},
            "after":{{"score":{score},"line":"5a4a"}},"escapes":false}}"#
        );
        let review = Review::new(&subject, &[serde_json::from_str(&json).unwrap()]);
        assert_eq!(comment(&review, 0).contains("had mate in 1"), is_missed);
    }
}
