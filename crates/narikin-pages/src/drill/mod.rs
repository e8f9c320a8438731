//! What lessons and puzzles share: the page of a drill, and the requests that it makes.
//!
//! A try lives in the page, which sends its moves with each request. Only results are stored.

mod page;
mod view;

use narikin_app::drills::{Action, Drill, Effect, Request, Scene};
use narikin_app::locale::Lang;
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

impl Body {
    pub fn request(self, lang: Lang) -> Result<Request, Error> {
        let read = |usi: &String| usi.parse::<Move>().map_err(|_| unreadable(lang));
        let action = match self.asked {
            Asked::Look => Action::Look,
            Asked::Play { usi } => Action::Play(read(&usi)?),
            Asked::Hint { whole } => Action::Hint { whole },
            Asked::Solution => Action::Solution,
        };
        Ok(Request { moves: self.moves.iter().map(read).collect::<Result<_, _>>()?, action, lang })
    }
}

/// For a request that no page would send.
pub fn unreadable(lang: Lang) -> Error {
    Error::Refused(t!(lang, "error-bad-request"))
}

pub async fn answer(me: &Me, drill: &Drill, body: Body) -> Result<(Scene, Effect), Error> {
    let request = body.request(me.lang())?;
    let (scene, effect) = drill.answer(me, &request).await?.ok_or_else(|| unreadable(me.lang()))?;
    let played = if let Action::Play(mv) = request.action { Some(mv) } else { None };
    me.report_try(&drill.key, scene.stage, played)?;
    Ok((scene, effect))
}
