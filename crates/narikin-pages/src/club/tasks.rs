//! Tasks: the host's form and the answers as they arrive, and the drill's page for a member.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use axum::Json;
use axum::extract::Path;
use axum::response::{IntoResponse, Redirect, Response};
use maud::{Markup, html};
use narikin_app::club::{Answer, Club, Member, Task, TaskId, Work};
use narikin_app::lessons::course;
use narikin_app::locale::{Lang, shogi};
use narikin_app::plan::Plan;
use narikin_app::store;
use narikin_core::Position;

use super::Clubgoer;
use super::actions::Asked;
use super::parts::{asking, dialog, roll};
use crate::board_page::foot;
use crate::drill::{self, Body, DrillPage, Drills, Opening, View};
use crate::error::Error;
use crate::puzzles::kinds;
use crate::roles::Me;
use crate::shell::Section;
use crate::widgets::{field, icon, icon_button};

const MOST_PUZZLES: usize = 12;

/// What the host's form asks to send.
pub fn work(host: &Clubgoer, asked: &Asked) -> Result<Work, Error> {
    let lang = host.me.lang();
    Ok(match asked.text("work") {
        "lesson" => Work::Lesson(asked.text("lesson").to_owned()),
        "position" => {
            let position = asked.text("sfen").parse::<Position>();
            let position =
                position.map_err(|error| Error::Refused(shogi::sfen_error(lang, &error)))?;
            Work::Position(position.to_string())
        }
        _ => Work::Puzzles(puzzles(host, asked)?),
    })
}

/// They suit the rating of the middle one of those who get them.
fn puzzles(host: &Clubgoer, asked: &Asked) -> Result<Vec<String>, Error> {
    let kind =
        kinds::all(&host.me, false)?.into_iter().find(|kind| kind.query == asked.text("puzzles"));
    let selection = kind.ok_or_else(|| asked.unreadable())?.selection;
    let (chosen, now) = (asked.members(), store::now());
    let members = host.club.members()?.into_iter().filter(|it| chosen.contains(&it.person.id));
    let mut plans = members.map(|it| Plan::load(&it.person, now)).collect::<Result<Vec<_>, _>>()?;
    plans.sort_by(|one, other| one.rating.points().total_cmp(&other.rating.points()));
    let plan = plans
        .get(plans.len() / 2)
        .ok_or_else(|| Error::Refused(t!(host.me.lang(), "club-no-one-chosen")))?;
    let (count, mut rng) =
        (asked.parsed::<usize>("count")?.min(MOST_PUZZLES), fastrand::Rng::new());
    Ok(plan.batch(&host.me, &selection, count, &mut rng)?)
}

/// The host's card.
pub fn sent(me: &Me, club: &Club, members: &[Member]) -> Result<Markup, Error> {
    let (lang, tasks) = (me.lang(), club.tasks(None)?);
    let form = |work: &str, fields: Markup| {
        let fields = html! { (fields) (roll(lang, &t!(lang, "club-recipients"), members)) };
        let (title, post) =
            (t!(lang, &format!("club-send-{work}")), format!("action=send&work={work}"));
        dialog(lang, &title, &post, &t!(lang, "club-send"), fields)
    };
    let sfen = club.study_board().and_then(|shown| Some(shown["sfen"].as_str()?.to_owned()));
    Ok(html! {
        section #tasks .card data-parts {
            h2 #tasks-title { (t!(lang, "club-tasks")) }
            #send .row.wrap {
                (form("lesson", field(&t!(lang, "club-send-lesson"), lessons(lang))))
                (form("puzzles", html! {
                    (field(&t!(lang, "puzzle-kinds"), kinds::list("puzzles", &kinds::all(me, false)?, "")))
                    (field(&t!(lang, "club-how-many"), html! {
                        input type="number" name="count" value="6" min="1" max=(MOST_PUZZLES) required;
                    }))
                }))
                (form("position", html! {
                    (field("SFEN", html! { input name="sfen" value=[sfen] required spellcheck="false"; }))
                    p.note { (t!(lang, "club-position-note")) }
                }))
            }
            @for task in &tasks { (answers(me, task, members)) }
        }
    })
}

fn lessons(lang: Lang) -> Markup {
    html! {
        select name="lesson" {
            @for chapter in &course().chapters {
                optgroup label=(chapter.title(lang)) {
                    @for lesson in &chapter.lessons { option value=(lesson.id) { (lesson.title(lang)) } }
                }
            }
        }
    }
}

fn answers(me: &Me, task: &Task, members: &[Member]) -> Markup {
    let (lang, id) = (me.lang(), format!("task-{}", task.id));
    let name = |own: &[Answer]| {
        members.iter().find(|it| it.person.id == own[0].person).map_or("", |it| &it.person.name)
    };
    let each = Vec::from_iter(task.answers.chunk_by(|one, other| one.person == other.person));
    let done = each.iter().filter(|own| own.iter().all(|it| it.solved.is_some())).count();
    let body = match &task.work {
        Work::Position(sfen) => poll(me, sfen, each.iter().map(|own| (name(own), &own[0]))),
        _ => html! {
            ul.rows.marks {
                @for own in &each {
                    li { span.grow { (name(own)) } @for answer in *own { (mark(lang, answer)) } }
                }
            }
            p.note { (t!(lang, "club-marks-note")) }
        },
    };
    html! {
        details.task id=(id) open data-parts {
            summary id={ (id) "-title" } {
                (task.work.title(lang)) " " small { (t!(lang, "club-finished", done = done, count = each.len())) }
            }
            div id={ (id) "-answers" } { (body) }
            div id={ (id) "-foot" } {
                (asking(&format!("action=withdraw&id={}", task.id), &t!(lang, "club-withdraw"), &t!(lang, "club-withdraw-question")))
            }
        }
    }
}

fn mark(lang: Lang, answer: &Answer) -> Markup {
    let state = match (answer.solved, answer.misses) {
        (Some(_), _) => "solved",
        (None, 1..) => "trying",
        (None, 0) => "waiting",
    };
    let words = t!(lang, &format!("club-mark-{state}"), count = answer.misses);
    html! { span.mark.(state) role="img" aria-label=(words) title=(words) { @if answer.misses > 0 { (answer.misses) } } }
}

/// The moves chosen, the commonest first, and who chose each.
fn poll<'a>(me: &Me, sfen: &str, answers: impl Iterator<Item = (&'a str, &'a Answer)>) -> Markup {
    let (position, mut moves) =
        (sfen.parse::<Position>().unwrap_or_default(), BTreeMap::<_, Vec<_>>::new());
    for (name, answer) in answers {
        let written = answer.solved.map(|mv| me.preferences.notation.write(&position, mv, None));
        moves.entry(written).or_default().push(name);
    }
    let mut moves = Vec::from_iter(moves);
    moves.sort_by_key(|(written, names)| (written.is_none(), Reverse(names.len())));
    let query: String =
        form_urlencoded::Serializer::new(String::new()).append_pair("sfen", sfen).finish();
    html! {
        .poll {
            a href={ "/study?" (query) } { img src={ "/study/diagram?" (query) } alt=(t!(me.lang(), "nav-study")); }
            ul.rows {
                @for (written, names) in moves {
                    li {
                        .grow {
                            b { (written.unwrap_or_else(|| t!(me.lang(), "club-no-answer"))) }
                            p.note { (names.join(", ")) }
                        }
                        (names.len())
                    }
                }
            }
        }
    }
}

fn own_task(member: &Clubgoer, id: TaskId) -> Result<Task, Error> {
    member
        .club
        .tasks(Some(member.me.id))?
        .into_iter()
        .find(|task| task.id == id)
        .ok_or(Error::NotFound)
}

pub async fn page(member: Clubgoer, Path(id): Path<TaskId>) -> Result<Response, Error> {
    let (task, me, lang) = (own_task(&member, id)?, &member.me, member.me.lang());
    member.club.open_task(me.id, id)?;
    if let Work::Lesson(lesson) = &task.work {
        return Ok(Redirect::to(&format!("/learn/{lesson}")).into_response());
    }
    let mut steps = Vec::new();
    for number in 0..task.answers.len() {
        let drill = member.club.drill(&task, number).await?.ok_or(Error::NotFound)?;
        let (scene, _) = drill::answer(me, &drill, Body::default()).await?;
        let view = View::of(&scene, &me.preferences);
        steps.push(Opening::new(format!("/club/tasks/{id}/{number}"), &drill, None, view));
    }
    let (title, is_poll) = (task.work.title(lang), matches!(task.work, Work::Position(_)));
    let header = html! {
        header.lesson-heading {
            h1 { (title) }
            nav.pips aria-label=(t!(lang, "learn-steps")) {
                @for (index, answer) in task.answers.iter().enumerate() {
                    @let name = t!(lang, "learn-step", number = index + 1);
                    button.pip.solved[answer.solved.is_some()] type="button" aria-label=(name) title=(name) hidden[is_poll] {}
                }
            }
            (icon_button("takeback", &t!(lang, "learn-restart")))
            button #hint .tool type="button" hidden[is_poll] { (icon("hint")) span { (t!(lang, "game-hint")) } }
        }
    };
    let first = task.answers.iter().position(|answer| answer.solved.is_none()).unwrap_or(0);
    let page = DrillPage {
        title,
        section: Section::CLUB,
        class: "lesson task",
        styles: &["learn/pips.css", "learn/lesson.css", "club/club.css"],
        drills: Drills::Series { header, steps, first },
        onward: ("/club".to_owned(), t!(lang, "club-back")),
        below: foot(&me.preferences, html! {}),
        dialogs: html! {},
    };
    Ok(page.render(&me.preferences).into_response())
}

pub async fn act(
    member: Clubgoer,
    Path((id, number)): Path<(TaskId, usize)>,
    Json(body): Json<Body>,
) -> Result<Json<View>, Error> {
    let drill = member.club.drill(&own_task(&member, id)?, number).await?.ok_or(Error::NotFound)?;
    let (scene, _) = drill::answer(&member.me, &drill, body).await?;
    Ok(Json(View::of(&scene, &member.me.preferences)))
}
