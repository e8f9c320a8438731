//! What the host sends to members, and how each gets on with it.

use narikin_core::{Move, Position};
use serde::{Deserialize, Serialize};

use super::poll::Poll;
use super::{Club, ClubError, News, from_json};
use crate::drills::{Drill, Key, Kind, Schedule, Stage};
use crate::lessons::course;
use crate::locale::Lang;
use crate::people::{Person, PersonId};
use crate::puzzles::Puzzle;

/// Older tasks are forgotten. What members solved in them still counts as theirs.
const KEPT: i64 = 12;

pub type TaskId = i64;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Work {
    /// By its id.
    Lesson(String),
    /// By their names, as the sender knows them.
    Puzzles(Vec<String>),
    /// As SFEN. Each member answers with a move.
    Position(String),
}

pub struct Task {
    pub id: TaskId,
    pub work: Work,
    sender: PersonId,
    /// By member, and then in the order of the drills.
    pub answers: Vec<Answer>,
}

pub struct Answer {
    pub person: PersonId,
    pub opened: bool,
    /// Wrong moves and hints.
    pub misses: u32,
    /// The move that solved the drill.
    pub solved: Option<Move>,
}

impl Work {
    pub fn title(&self, lang: Lang) -> String {
        match self {
            Work::Lesson(id) => {
                let title = course().lesson(id).map_or_else(|| id.clone(), |it| it.title(lang));
                t!(lang, "club-task-lesson", title = title)
            }
            Work::Puzzles(names) => t!(lang, "club-task-puzzles", count = names.len()),
            Work::Position(_) => t!(lang, "club-poll"),
        }
    }

    fn len(&self) -> usize {
        match self {
            Work::Lesson(id) => course().lesson(id).map_or(0, |lesson| lesson.steps.len()),
            Work::Puzzles(names) => names.len(),
            Work::Position(_) => 1,
        }
    }

    /// `None` past the last, or if it no longer exists.
    async fn drill(&self, sender: &Person, number: usize) -> rusqlite::Result<Option<Drill>> {
        Ok(match self {
            Work::Lesson(id) => {
                course().lesson(id).and_then(|it| Some(it.steps.get(number)?.drill()))
            }
            Work::Puzzles(names) => {
                match names.get(number).map(|it| Puzzle::find(sender, it)).transpose()?.flatten() {
                    Some(puzzle) => puzzle.drill(sender).await,
                    None => None,
                }
            }
            Work::Position(sfen) => {
                sfen.parse::<Position>().ok().filter(|_| number == 0).map(|it| Drill {
                    key: Key { kind: Kind::Poll, item: sfen.clone() },
                    judge: Box::new(Poll(it)),
                    schedule: Schedule::UntilSolved,
                })
            }
        })
    }
}

impl Club {
    pub async fn send(
        &self,
        sender: &Person,
        work: Work,
        to: &[PersonId],
    ) -> Result<(), ClubError> {
        let mut keys = Vec::new();
        for number in 0..work.len() {
            let drill = work.drill(sender, number).await?;
            keys.push(drill.ok_or(ClubError::Refused("club-nothing-to-send"))?.key);
        }
        if keys.is_empty() {
            return Err(ClubError::Refused("club-nothing-to-send"));
        }
        let work = serde_json::to_string(&work).expect("a task is JSON");
        self.change(|db| {
            db.execute("INSERT INTO tasks (sender, work) VALUES (?, ?)", (sender.id, work))?;
            let (task, mut sent) = (db.last_insert_rowid(), 0);
            let mut insert = db.prepare(
                "INSERT OR IGNORE INTO answers (task, person, number, kind, item)
                 SELECT ?, person, ?, ?, ? FROM members WHERE person = ?",
            )?;
            for person in to {
                for (number, key) in (0..).zip(&keys) {
                    sent += insert.execute((task, number, key.kind.name(), &key.item, person))?;
                }
            }
            db.execute("DELETE FROM tasks WHERE id <= ?", [task - KEPT])?;
            if sent == 0 { Err(ClubError::Refused("club-no-one-chosen")) } else { Ok(()) }
        })
    }

    pub fn withdraw_task(&self, id: TaskId) -> Result<(), ClubError> {
        self.change(|db| Ok(db.execute("DELETE FROM tasks WHERE id = ?", [id]).map(drop)?))
    }

    /// The newest first: all of them, or those of one member with their answers alone.
    pub fn tasks(&self, member: Option<PersonId>) -> rusqlite::Result<Vec<Task>> {
        let tasks = "SELECT id, sender, work FROM tasks ORDER BY id DESC";
        let answers = "SELECT person, opened, misses, solved FROM answers
                       WHERE task = ?1 AND person BETWEEN coalesce(?2, 0) AND coalesce(?2, 1 << 62)
                       ORDER BY person, number";
        self.store().read(|db| {
            let (mut found, mut tasks) = (Vec::new(), db.prepare_cached(tasks)?);
            for row in tasks.query_map([], |row| row.try_into())? {
                let (id, sender, work) = row?;
                let mut answers = db.prepare_cached(answers)?;
                let answers = answers.query_map((id, member), |row| {
                    let (person, opened, misses, usi): (_, _, _, Option<String>) =
                        row.try_into()?;
                    Ok(Answer {
                        person,
                        opened,
                        misses,
                        solved: usi.and_then(|it| it.parse().ok()),
                    })
                })?;
                let answers = answers.collect::<Result<Vec<_>, _>>()?;
                if !answers.is_empty() {
                    found.push(Task { id, work: from_json(work)?, sender, answers });
                }
            }
            Ok(found)
        })
    }

    pub async fn drill(&self, task: &Task, number: usize) -> rusqlite::Result<Option<Drill>> {
        let Some(sender) = self.0.people.find(task.sender)? else { return Ok(None) };
        task.work.drill(&sender, number).await
    }

    pub fn open_task(&self, member: PersonId, task: TaskId) -> rusqlite::Result<()> {
        let update = "UPDATE answers SET opened = 1 WHERE person = ? AND task = ?";
        self.store().write(|db| db.execute(update, [member, task]))?;
        self.tell(News::Activity);
        Ok(())
    }

    /// Takes note of a member's try at any drill, whether or not it was sent to them.
    pub fn observe(
        &self,
        member: PersonId,
        key: &Key,
        stage: Stage,
        mv: Option<Move>,
    ) -> rusqlite::Result<()> {
        if stage == Stage::Open {
            return Ok(());
        }
        self.note_try(member, key, stage);
        let solved = mv.filter(|_| stage == Stage::Solved).map(|mv| mv.to_string());
        let is_miss = matches!(stage, Stage::Wrong | Stage::Hint | Stage::Shown);
        let update = "UPDATE answers SET opened = 1, misses = misses + ?, solved = ?
                      WHERE person = ? AND kind = ? AND item = ? AND solved IS NULL";
        let values = (is_miss, solved, member, key.kind.name(), &key.item);
        self.store().write(|db| db.prepare_cached(update)?.execute(values))?;
        self.tell(News::Activity);
        Ok(())
    }
}
