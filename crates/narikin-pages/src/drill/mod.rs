//! What lessons and puzzles share: the page of a drill, and the requests that it makes.
//!
//! A try lives in the page, which sends its moves with each request. Only results are stored.

mod page;
mod view;

use narikin_app::drills::{Action, Drill, Effect, Request, Scene};
use narikin_core::Move;
use serde::Deserialize;

pub use page::{DrillPage, Drills, Opening};
pub use view::View;

use crate::error::Error;
use crate::roles::Me;

/// The default asks to look at the start.
#[derive(Default, Deserialize)]
pub struct Body {
    /// The `moves` of the last view.
    pub moves: Vec<String>,
    #[serde(flatten)]
    pub asked: Asked,
}

#[derive(Default, Deserialize)]
#[serde(tag = "action", rename_all = "kebab-case")]
pub enum Asked {
    #[default]
    Look,
    Play {
        usi: String,
    },
    Hint {
        whole: bool,
    },
    Solution,
}

pub async fn answer(me: &Me, drill: &Drill, body: Body) -> Result<(Scene, Effect), Error> {
    let lang = me.lang();
    let unreadable = || Error::Refused(t!(lang, "error-bad-request"));
    let read = |usi: &String| usi.parse::<Move>().map_err(|_| unreadable());
    let action = match body.asked {
        Asked::Look => Action::Look,
        Asked::Play { usi } => Action::Play(read(&usi)?),
        Asked::Hint { whole } => Action::Hint { whole },
        Asked::Solution => Action::Solution,
    };
    let moves = body.moves.iter().map(read).collect::<Result<_, _>>()?;
    let answer = drill.answer(me, &Request { moves, action, lang }).await?;
    let (scene, effect) = answer.ok_or_else(unreadable)?;
    me.report_try(
        &drill.key,
        scene.stage,
        if let Action::Play(mv) = action { Some(mv) } else { None },
    )?;
    Ok((scene, effect))
}
