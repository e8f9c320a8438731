//! Responses that are sent while blocking work goes on. `assets/library/stream.js` reads them.

use std::io::{self, Write};

use axum::body::Body;
use serde::Serialize;
use serde_json::json;
use tokio::sync::mpsc;

use super::Error;
use crate::locale::Lang;

/// Chunks that may wait for a slow reader, after which the work waits too.
const BACKLOG: usize = 16;

/// The way to the page. Writing fails once the page has gone.
#[derive(Clone)]
pub struct Pipe(mpsc::Sender<io::Result<Vec<u8>>>);

impl Pipe {
    /// Sends a line of JSON.
    pub fn say(&self, message: &impl Serialize) -> io::Result<()> {
        let mut line = serde_json::to_vec(message)?;
        line.push(b'\n');
        self.send(Ok(line))
    }

    fn send(&self, chunk: io::Result<Vec<u8>>) -> io::Result<()> {
        self.0.blocking_send(chunk).map_err(|_| io::ErrorKind::BrokenPipe.into())
    }
}

impl Write for Pipe {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.send(Ok(bytes.to_vec())).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// What `work` writes. Its error breaks the connection, so that half a file never passes for whole.
/// `held` is dropped when the page stops reading, or has read it all.
pub fn bytes(
    held: impl Send + 'static,
    work: impl FnOnce(Pipe) -> io::Result<()> + Send + 'static,
) -> Body {
    let (sender, receiver) = mpsc::channel(BACKLOG);
    let pipe = Pipe(sender);
    tokio::task::spawn_blocking(move || work(pipe.clone()).or_else(|error| pipe.send(Err(error))));
    Body::from_stream(futures_util::stream::unfold((receiver, held), |mut state| async {
        Some((state.0.recv().await?, state))
    }))
}

/// What `work` says, and then its error, if any, as `{"error": {"message"}}`.
pub fn messages(
    lang: Lang,
    held: impl Send + 'static,
    work: impl FnOnce(&Pipe) -> Result<(), Error> + Send + 'static,
) -> Body {
    bytes(held, move |pipe| {
        let message = match work(&pipe) {
            Ok(()) => return Ok(()),
            Err(Error::Refused(message)) => message,
            Err(Error::Failed(cause)) => t!(lang, "error-failed", cause = cause),
            Err(_) => t!(lang, "error-not-found"),
        };
        pipe.say(&json!({ "error": { "message": message } }))
    })
}
