//! Importing what was dropped, chosen or pasted.
//!
//! The page sends a few files at a time: a line of JSON that lists them, then their bytes.

use std::path::Path;

use axum::body::{Body, Bytes};
use narikin_kifu::Limit;
use serde::Deserialize;
use serde_json::json;

use crate::error::Error;
use crate::roles::Me;
use crate::stream;
use narikin_app::library::{Import, News, Tally};

/// One file just past the limit, which is then refused by name, and room for the list.
pub const BODY_LIMIT: usize = Limit::Bytes.max() + (1 << 20);

#[derive(Deserialize)]
struct Contents {
    /// As the batch before left it.
    tally: Option<Tally>,
    files: Vec<File>,
}

#[derive(Deserialize)]
struct File {
    name: String,
    size: usize,
}

pub async fn upload(me: Me, body: Bytes) -> Body {
    let lang = me.lang();
    stream::messages(lang, move |pipe| async move {
        let unreadable = || Error::Refused(t!(lang, "error-bad-request"));
        let line = body.iter().position(|&byte| byte == b'\n').ok_or_else(unreadable)?;
        let contents: Contents = serde_json::from_slice(&body[..line]).map_err(|_| unreadable())?;
        let tally = contents.tally.unwrap_or_default();
        let mut import = Import::new(&me, lang, tally, |tally, news| {
            let (problem, remark) = match news {
                Some(News::Refused(refusal)) => (Some(refusal.message.as_str()), None),
                Some(News::Remark(words)) => (None, Some(words)),
                None => (None, None),
            };
            let words = tally.words(lang);
            pipe.say(
                &json!({ "tally": tally, "words": words, "problem": problem, "remark": remark }),
            );
            Ok(())
        })?;
        let mut rest = &body[line + 1..];
        for File { name, size } in contents.files {
            import.file(Path::new(&name), rest.split_off(..size).ok_or_else(unreadable)?).await?;
        }
        import.finish()?;
        me.backlog.wake();
        Ok(())
    })
}
