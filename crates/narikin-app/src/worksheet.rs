//! Exercises for paper: a position, what is asked in it, and its answer.

use narikin_core::{Move, Position};
use narikin_kifu::{NodeId, Record, Step};

use crate::drills::{Action, Request};
use crate::library;
use crate::locale::Lang;
use crate::people::Person;
use crate::plan::{Plan, Selection};
use crate::puzzles::Puzzle;
use crate::puzzles::mistakes::Fault;
use crate::study::Note;

/// Moves of a study's answer, which may go on to the end of a game.
const LONGEST_ANSWER: usize = 5;

pub struct Exercise {
    pub position: Position,
    pub task: String,
    /// The move of the person's own that the task asks them to improve on.
    pub played: Option<Move>,
    /// It is empty if a study gives none.
    pub answer: Vec<Move>,
    /// A study's comment on the answer.
    pub comment: String,
}

/// As many as there are, up to `count`, of the puzzles that suit this person.
pub async fn of_puzzles(
    person: &Person,
    selection: &Selection,
    count: usize,
    lang: Lang,
) -> Result<Vec<Exercise>, library::Error> {
    let plan = Plan::load(person, crate::store::now())?;
    let mut exercises = Vec::new();
    for name in plan.batch(person, selection, count, &mut fastrand::Rng::new())? {
        if let Some(puzzle) = Puzzle::find(person, &name)? {
            exercises.extend(of_puzzle(person, &puzzle, lang).await);
        }
    }
    Ok(exercises)
}

async fn of_puzzle(person: &Person, puzzle: &Puzzle, lang: Lang) -> Option<Exercise> {
    // A mistake's drill would search for the sequel, and a class has too many for that.
    if let Puzzle::Mistake(mistake) = puzzle {
        let is_mate = mistake.fault == Fault::MissedMate;
        return Some(Exercise {
            position: mistake.position.clone(),
            task: t!(lang, if is_mate { "worksheet-missed-mate" } else { "worksheet-find-better" }),
            played: Some(mistake.played),
            answer: vec![mistake.better],
            comment: String::new(),
        });
    }
    let judge = puzzle.drill(person).await?.judge;
    let [look, solve] =
        [Action::Look, Action::Solution].map(|action| Request { moves: Vec::new(), action, lang });
    let solution = judge.answer(&solve, &person.searches).await?;
    Some(Exercise {
        position: judge.start().clone(),
        task: judge.answer(&look, &person.searches).await?.status,
        played: None,
        answer: solution.frames.iter().filter_map(|frame| Some(frame.last.as_ref()?.1)).collect(),
        comment: String::new(),
    })
}

/// One for each move with a comment, in variations too. With no such move, one for the start.
pub fn of_study(record: &Record, count: usize, lang: Lang) -> Vec<Exercise> {
    let comment = |id| Note::of(record.comment(id)).text.trim().to_owned();
    let move_at = |id| if let Step::Move(mv) = record.step(id) { Some(*mv) } else { None };
    let exercise = |before: NodeId, first: Option<NodeId>| {
        let line = std::iter::successors(first, |&id| record.children(id).next());
        Exercise {
            position: record.position(before),
            task: t!(lang, "worksheet-next-move"),
            played: None,
            answer: line.map_while(move_at).take(LONGEST_ANSWER).collect(),
            comment: first.map(comment).unwrap_or_default(),
        }
    };
    let asked = record.nodes().filter(|&id| move_at(id).is_some() && !comment(id).is_empty());
    let mut exercises = Vec::from_iter(
        asked.take(count).filter_map(|id| Some(exercise(record.parent(id)?, Some(id)))),
    );
    if exercises.is_empty() {
        exercises.push(exercise(NodeId::START, record.children(NodeId::START).next()));
    }
    exercises
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::mistakes;
    use crate::testing::{self, block_on};

    fn usi(moves: &[Move]) -> String {
        Vec::from_iter(moves.iter().map(Move::to_string)).join(" ")
    }

    #[test]
    fn a_study_asks_for_each_move_that_has_words() {
        let mut record = Record::default();
        let mut add = |at, usi: &str, comment| {
            let id = record.add_move(at, usi.parse().unwrap()).unwrap();
            record.set_comment(id, comment);
            id
        };
        let first = add(NodeId::START, "7g7f", "[%draw 2g2f]");
        let second = add(first, "3c3d", "Abre a diagonal.");
        add(second, "2g2f", "");
        add(first, "8c8d", "Também serve.\n[%draw 8d]");
        let found = of_study(&record, 6, Lang::English).into_iter();
        let found =
            Vec::from_iter(found.map(|it| {
                format!("{} {} {}", it.position.move_number(), usi(&it.answer), it.comment)
            }));
        assert_eq!(found, ["2 3c3d 2g2f Abre a diagonal.", "2 8c8d Também serve."]);
        assert_eq!(of_study(&Record::default(), 6, Lang::English)[0].answer, []);
    }

    #[test]
    fn a_sheet_has_different_puzzles_whose_answers_do_what_is_asked() {
        let dir = tempfile::tempdir().unwrap();
        let person = testing::app(dir.path()).people.usual().unwrap();
        let sheet =
            |selection| block_on(of_puzzles(&person, &selection, 24, Lang::English)).unwrap();
        let mates = sheet(Selection { length: Some(3), ..Selection::default() });
        assert_eq!(
            std::collections::BTreeSet::from_iter(mates.iter().map(|it| it.position.to_string()))
                .len(),
            24
        );
        for Exercise { mut position, task, answer, .. } in mates {
            answer.iter().for_each(|&mv| position.play(mv).unwrap());
            assert!(task == "Mate in 3" && answer.len() == 3 && position.is_checkmate());
        }

        let own = || sheet(Selection { own: true, ..Selection::default() });
        assert!(own().is_empty());
        let [played, better] = ["1g1f", "7g7f"].map(|usi| usi.parse().unwrap());
        mistakes::add(&person, &Position::default(), played, better, Fault::Blunder).unwrap();
        assert_eq!((own()[0].played, &own()[0].answer[..]), (Some(played), &[better][..]));
    }
}
