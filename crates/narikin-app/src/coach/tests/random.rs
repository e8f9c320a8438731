//! Lines of any length and of no sense, as another engine may give.

use std::collections::BTreeSet;

use narikin_core::{Move, Position, RuleSet};

use super::record;
use crate::coach::evidence::Outlook;
use crate::coach::play::Placed;
use crate::coach::{Cause, Evidence, Motif, Review, Role, Subject, Voice};
use crate::locale::Lang;

/// Half of the moves are captures, where there is one.
fn line(rng: &mut fastrand::Rng, start: &Position, length: usize) -> Vec<Move> {
    let mut position = start.clone();
    let step = |_| {
        let legal = position.legal_moves().to_vec();
        let captures =
            Vec::from_iter(legal.iter().filter(|mv| position.piece_at(mv.to()).is_some()));
        let mv = *rng.choice(captures).filter(|_| rng.bool()).or(rng.choice(&legal))?;
        position.play_unchecked(mv);
        Some(mv)
    };
    (0..length).map_while(step).collect()
}

#[test]
fn any_lines_give_sentences_whose_pieces_stand_where_they_are_said_to() {
    let (mut rng, mut themes) = (fastrand::Rng::with_seed(16), BTreeSet::new());
    for _ in 0..10 {
        let game = line(&mut rng, &Position::default(), 100);
        let game = Vec::from_iter(game.iter().map(Move::to_string)).join(" ");
        let subject = Subject::of(&record(Position::default(), RuleSet::Standard, &game)).unwrap();
        let mut outlook = |start| {
            let length = rng.usize(..=10);
            Outlook { score: 200, line: line(&mut rng, start, length), ..Outlook::default() }
        };
        let evidence = subject.positions.windows(2).map(|pair| Evidence {
            before: outlook(&pair[0]),
            after: outlook(&pair[1]),
            ..Evidence::default()
        });
        let review = Review::new(&subject, &Vec::from_iter(evidence));
        for (index, note) in review.notes.iter().enumerate() {
            for lang in Lang::ALL {
                let [now, better] = Voice::plain(lang).comment_in_parts(&subject, index, note);
                let opening = |text: &str| Vec::from_iter(text.split(' ').take(2)).join(" ");
                assert!(
                    !note.label.is_fault() || opening(&now) != opening(&better),
                    "{now}{better}"
                );
            }
            themes.extend(note.themes());
            for (role, placed) in note.causes.iter().filter_map(named_piece) {
                let start = &subject.positions[index + usize::from(role != Role::Missed)];
                assert_eq!(Placed::at(start, placed.square), Some(placed), "{start}: {note:?}");
            }
        }
    }
    assert!(themes.len() >= 15, "{themes:?}");
}

/// The piece that a cause's sentence names by its square.
fn named_piece(cause: &Cause) -> Option<(Role, Placed)> {
    use Motif::*;
    match cause {
        Cause::Tactic(role, tactic) => Some((*role, tactic.prey()?)),
        Cause::Idea(role, idea) => {
            let names = [
                StrikingPawn,
                PawnSacrifice,
                Breach,
                Harassment,
                Exchange,
                Tempo,
                Uncastled,
                Siege,
                Sacrifice,
                Straying,
                Giveaway,
                Sparing,
            ];
            let placed = Placed { kind: idea.kind, square: idea.square };
            names.contains(&idea.motif).then_some((*role, placed))
        }
        _ => None,
    }
}
