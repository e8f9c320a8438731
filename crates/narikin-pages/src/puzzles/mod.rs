//! Solving puzzles: which one comes next, its page, and the requests that the page makes.
//!
//! An attempt lives in the page, which sends its moves with each request. Only results are stored.

mod page;
mod puzzle;
mod view;

use axum::Json;
use axum::extract::{Path, Query};
use axum::response::{IntoResponse, Redirect, Response};
use narikin_core::Move;
use serde::Deserialize;

use crate::error::Error;
use crate::roles::Me;
use crate::routes::Routes;
use narikin_app::puzzles::{COLLECTION, Mark, Progress, Ruling, exercises};
use narikin_app::store;
use puzzle::Puzzle;
use view::{Scene, View};

pub fn routes() -> Routes {
    Routes::default()
        .get("/puzzles", next)
        .get("/puzzles/{name}", page::page)
        .post("/puzzles/{name}", act)
        .post("/puzzles/{name}/dismiss", dismiss)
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

async fn next(me: Me, Query(wish): Query<Wish>) -> Result<Response, Error> {
    let preferences = &me.preferences;
    let (now, left) = (store::now(), puzzle::exercise_id(&wish.after));
    let due = exercises::due(&me, now)?;
    // Skipping goes round all that are due.
    let exercise = due.iter().skip_while(|&&id| Some(id) != left).nth(1).or(due.first());
    let name = match exercise {
        Some(&id) if wish.own || (wish.length, left) == (None, None) => puzzle::exercise_name(id),
        None if wish.own => {
            let days = exercises::days_to_next(&me, now)?;
            return Ok(page::nothing_due(preferences, days).into_response());
        }
        _ => {
            let problems = COLLECTION.iter().filter(|problem| {
                let fits = wish.length.is_none_or(|it| it == problem.solution.len());
                fits && problem.id != wish.after
            });
            let chosen = Progress::load(&me, now)?.choose(problems, &mut fastrand::Rng::new());
            chosen.ok_or(Error::NotFound)?.id.clone()
        }
    };
    let address = wish.after("").at(&format!("/puzzles/{name}"));
    Ok(Redirect::to(&address).into_response())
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
    me: Me,
    Path(name): Path<String>,
    Json(request): Json<Request>,
) -> Result<Json<View>, Error> {
    let preferences = &me.preferences;
    let unreadable = || Error::Refused(t!(preferences.lang, "error-bad-request"));
    let read = |usi: &String| usi.parse::<Move>().map_err(|_| unreadable());
    let moves = request.moves.iter().map(read).collect::<Result<Vec<_>, _>>()?;
    let mut puzzle = Puzzle::open(&me, &name).await?;
    let attempt = puzzle.task.resume(&moves).ok_or_else(unreadable)?;
    let scene = match request.asked {
        Asked::Look => Scene::Open,
        Asked::Play { usi } => {
            let mv = read(&usi)?;
            Scene::Judged(mv, puzzle.task.judge(&attempt, mv, &me.searches).await)
        }
        Asked::Hint { whole } => {
            Scene::Hint { mv: puzzle.task.hint(&attempt, &me.searches).await, whole }
        }
        Asked::Solution => Scene::Solution(puzzle.task.solution(&me.searches).await),
    };
    if let Some(mark) = mark(&scene) {
        puzzle.record(&me, mark)?;
    }
    Ok(Json(View::of(&puzzle, &attempt, &scene, preferences)))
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

async fn dismiss(me: Me, Path(name): Path<String>) -> Result<Json<bool>, Error> {
    let id = puzzle::exercise_id(&name).ok_or(Error::NotFound)?;
    exercises::dismiss(&me, id)?;
    Ok(Json(true))
}
