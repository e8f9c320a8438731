//! Solving puzzles: which one comes next, its page, and the requests that the page makes.
//!
//! An attempt lives in the page, which sends its moves with each request. Only results are stored.

mod page;
mod puzzle;
mod view;

use axum::extract::{Path, Query, State};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use narikin_core::Move;
use serde::Deserialize;
use tokio::sync::Semaphore;

use super::preferences::Preferences;
use super::{App, Error};
use crate::puzzles::{COLLECTION, Mark, Progress, Ruling, exercises};
use crate::store;
use puzzle::Puzzle;
use view::{Scene, View};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/puzzles", get(next))
        .route("/puzzles/{name}", get(page::page).post(act))
        .route("/puzzles/{name}/dismiss", post(dismiss))
}

/// Which puzzles the player asked for. By default, due exercises alternate with problems.
#[derive(Clone, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
struct Wish {
    /// Problems of this length alone.
    length: Option<usize>,
    /// Exercises alone.
    own: bool,
    /// The name of the puzzle just left.
    after: String,
}

impl Wish {
    /// An address that carries the wish on.
    fn at(&self, path: &str) -> String {
        let length = self.length.map(|length| format!("length={length}"));
        let own = self.own.then(|| "own=true".to_owned());
        let after = (!self.after.is_empty()).then(|| format!("after={}", self.after));
        let query: Vec<String> = [length, own, after].into_iter().flatten().collect();
        if query.is_empty() { path.to_owned() } else { format!("{path}?{}", query.join("&")) }
    }

    fn after(&self, name: &str) -> Wish {
        Wish { after: name.to_owned(), ..self.clone() }
    }
}

async fn next(
    State(app): State<App>,
    preferences: Preferences,
    Query(wish): Query<Wish>,
) -> Result<Response, Error> {
    app.blocking(move |app| {
        app.store.read(|db| {
            let (now, left) = (store::now(), puzzle::exercise_id(&wish.after));
            let due = exercises::due(db, now)?;
            // Skipping goes round all that are due.
            let exercise = due.iter().skip_while(|&&id| Some(id) != left).nth(1).or(due.first());
            let name = match exercise {
                Some(&id) if wish.own || (wish.length, left) == (None, None) => {
                    puzzle::exercise_name(id)
                }
                None if wish.own => {
                    let days = exercises::days_to_next(db, now)?;
                    return Ok(page::nothing_due(&preferences, days).into_response());
                }
                _ => {
                    let problems = COLLECTION.iter().filter(|problem| {
                        let fits = wish.length.is_none_or(|it| it == problem.solution.len());
                        fits && problem.id != wish.after
                    });
                    let chosen =
                        Progress::load(db, now)?.choose(problems, &mut fastrand::Rng::new());
                    chosen.ok_or(Error::NotFound)?.id.clone()
                }
            };
            let address = wish.after("").at(&format!("/puzzles/{name}"));
            Ok::<_, Error>(Redirect::to(&address).into_response())
        })
    })
    .await
}

#[derive(Deserialize)]
struct Request {
    /// Both sides' moves so far, in USI.
    moves: Vec<String>,
    #[serde(flatten)]
    asked: Asked,
}

#[derive(Deserialize)]
#[serde(tag = "action", rename_all = "kebab-case")]
enum Asked {
    Look,
    Play {
        usi: String,
    },
    /// The piece to move or, if `whole`, its move.
    Hint {
        whole: bool,
    },
    Solution,
}

async fn act(
    State(app): State<App>,
    preferences: Preferences,
    Path(name): Path<String>,
    Json(request): Json<Request>,
) -> Result<Json<View>, Error> {
    // Each search holds a core and a table.
    static SEARCHES: Semaphore = Semaphore::const_new(2);
    let turn = SEARCHES.acquire().await;
    app.blocking(move |app| {
        let _turn = turn;
        let unreadable = || Error::Refused(t!(preferences.lang, "error-bad-request"));
        let read = |usi: &String| usi.parse::<Move>().map_err(|_| unreadable());
        let moves = request.moves.iter().map(read).collect::<Result<Vec<_>, _>>()?;
        let mut puzzle = Puzzle::open(&app.store, &name)?;
        let attempt = puzzle.task.resume(&moves).ok_or_else(unreadable)?;
        let scene = match request.asked {
            Asked::Look => Scene::Open,
            Asked::Play { usi } => {
                let mv = read(&usi)?;
                Scene::Judged(mv, puzzle.task.judge(&attempt, mv))
            }
            Asked::Hint { whole } => Scene::Hint { mv: puzzle.task.hint(&attempt), whole },
            Asked::Solution => Scene::Solution(puzzle.task.solution()),
        };
        if let Some(mark) = mark(&scene) {
            puzzle.record(&app.store, mark)?;
        }
        Ok::<_, Error>(Json(View::of(&puzzle, &attempt, &scene, &preferences)))
    })
    .await
}

/// A slip in the rules costs nothing, and nor does a question that the solver left open.
fn mark(scene: &Scene) -> Option<Mark> {
    match scene {
        Scene::Hint { mv: Some(_), .. } => Some(Mark::Helped),
        Scene::Judged(_, Ruling::Mates | Ruling::AsGood(_)) => Some(Mark::Solved),
        Scene::Judged(_, Ruling::Escapes(_) | Ruling::Repeats | Ruling::Worse(_))
        | Scene::Solution(_) => Some(Mark::Failed),
        _ => None,
    }
}

async fn dismiss(State(app): State<App>, Path(name): Path<String>) -> Result<Json<bool>, Error> {
    let id = puzzle::exercise_id(&name).ok_or(Error::NotFound)?;
    app.blocking(move |app| app.store.write(|db| exercises::dismiss(db, id))).await?;
    Ok(Json(true))
}
