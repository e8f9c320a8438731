//! Chapters, lessons and steps, read from the files in `lessons/`.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use anyhow::Context;
use narikin_core::{PieceKind, Position};
use narikin_kifu::Notation;
use serde::Deserialize;

use super::Attempt;
use super::exercise::{self, Exercise};
use super::goal::{Kind, Word};
use crate::locale::Lang;

/// One chapter to a file, in the order of their names.
#[derive(rust_embed::Embed)]
#[folder = "lessons"]
struct Files;

pub struct Course {
    pub chapters: Vec<Chapter>,
}

/// A way through the course.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Track {
    #[default]
    Beginner,
    /// Only what differs from chess.
    Chess,
    /// The second course, for someone who has played.
    Club,
}

pub struct Chapter {
    pub id: String,
    pub track: Track,
    pub lessons: Vec<Lesson>,
}

pub struct Lesson {
    pub id: String,
    pub track: Track,
    /// The piece that stands for it in the list.
    pub emblem: PieceKind,
    /// The notation that it teaches, which its words and its board use whatever the reader prefers.
    pub notation: Option<Notation>,
    pub steps: Vec<Step>,
    /// Where its last step ends, if the learner is to play on from there.
    pub game: Option<Position>,
}

/// Something to read, and an exercise. Two steps may introduce one exercise in different words.
pub struct Step {
    pub id: String,
    pub exercise: Arc<Exercise>,
}

pub fn course() -> &'static Course {
    static COURSE: LazyLock<Course> = LazyLock::new(Course::read);
    &COURSE
}

impl Course {
    pub fn lessons(&self) -> impl Iterator<Item = &Lesson> + Clone {
        self.chapters.iter().flat_map(|chapter| &chapter.lessons)
    }

    pub fn track(&self, track: Track) -> impl Iterator<Item = &Lesson> + Clone {
        self.lessons().filter(move |lesson| lesson.track == track)
    }

    pub fn lesson(&self, id: &str) -> Option<&Lesson> {
        self.lessons().find(|lesson| lesson.id == id)
    }

    pub fn step(&self, id: &str) -> Option<&Step> {
        self.lessons().flat_map(|lesson| &lesson.steps).find(|step| step.id == id)
    }

    /// The lesson that has the step of this id.
    pub fn holding(&self, step: &str) -> Option<&Lesson> {
        self.lessons().find(|lesson| lesson.steps.iter().any(|it| it.id == step))
    }

    /// The lesson that follows this one in its track.
    pub fn after(&self, lesson: &Lesson) -> Option<&Lesson> {
        self.track(lesson.track).skip_while(|each| each.id != lesson.id).nth(1)
    }

    /// The files are compiled in and tested, so a fault in one is our own mistake.
    fn read() -> Course {
        let mut names = Vec::from_iter(Files::iter());
        names.sort();
        let mut exercises = HashMap::new();
        let chapters = names.iter().filter_map(|name| {
            let text: ChapterText = serde_json::from_slice(&Files::get(name)?.data)
                .unwrap_or_else(|error| panic!("{name}: {error}"));
            let lessons = text.lessons.into_iter().map(|it| it.build(text.track, &mut exercises));
            let lessons = lessons.map(|it| it.unwrap_or_else(|error| panic!("{name}: {error:#}")));
            Some(Chapter { id: text.id, track: text.track, lessons: lessons.collect() })
        });
        Course { chapters: chapters.collect() }
    }
}

impl Chapter {
    pub fn title(&self, lang: Lang) -> String {
        t!(lang, &format!("chapter-{}", self.id))
    }

    pub fn summary(&self, lang: Lang) -> String {
        t!(lang, &format!("chapter-{}-summary", self.id))
    }
}

impl Lesson {
    pub fn title(&self, lang: Lang) -> String {
        t!(lang, &format!("lesson-{}", self.id))
    }
}

impl Step {
    /// What the learner reads before the task.
    pub fn teaching(&self, lang: Lang) -> String {
        t!(lang, &format!("step-{}", self.id))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ChapterText {
    id: String,
    #[serde(default)]
    track: Track,
    lessons: Vec<LessonText>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonText {
    id: String,
    emblem: Word<Kind>,
    notation: Option<String>,
    #[serde(default)]
    game: bool,
    steps: Vec<serde_json::Value>,
}

/// A step that borrows the exercise of an earlier one.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Loan {
    id: String,
    like: String,
}

impl LessonText {
    fn build(
        self,
        track: Track,
        known: &mut HashMap<String, Arc<Exercise>>,
    ) -> anyhow::Result<Lesson> {
        let steps = self.steps.iter();
        let steps = steps.map(|text| step(text, known).context(format!("step {}", text["id"])));
        let steps: Vec<Step> = steps.collect::<Result<_, _>>()?;
        let named = |name: String| Notation::ALL.iter().copied().find(|it| it.name() == name);
        let notation = self.notation.map(|name| named(name).context("no such notation"));
        let ending = || Some(Attempt::model_ending(&steps.last()?.exercise)?.position().clone());
        let game = self.game.then(|| ending().context("no game can follow")).transpose()?;
        let (id, emblem) = (self.id, self.emblem.0.0);
        Ok(Lesson { id, track, emblem, notation: notation.transpose()?, steps, game })
    }
}

fn step(
    text: &serde_json::Value,
    known: &mut HashMap<String, Arc<Exercise>>,
) -> anyhow::Result<Step> {
    let earlier = |id: &str| known.get(id).cloned().ok_or_else(|| anyhow::anyhow!("no step {id}"));
    let (id, exercise) = if text.get("like").is_some() {
        let loan = Loan::deserialize(text)?;
        (loan.id, earlier(&loan.like)?)
    } else {
        let text = exercise::Text::deserialize(text)?;
        let previous = text.after.as_deref().map(earlier).transpose()?;
        let exercise = text.build(previous.as_deref())?;
        (exercise.id.clone(), Arc::new(exercise))
    };
    anyhow::ensure!(known.insert(id.clone(), exercise.clone()).is_none(), "the id is taken");
    Ok(Step { id, exercise })
}
