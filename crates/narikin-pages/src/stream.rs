//! Responses that are sent while work goes on. `assets/library/stream.js` reads them.

use std::convert::Infallible;
use std::io::{self, Write};
use std::task::Poll;

use axum::Extension;
use axum::body::Body;
use axum::response::{IntoResponse, Response};
use futures::channel::mpsc;
use futures::{FutureExt, Stream, StreamExt, stream};
use narikin_app::locale::Lang;
use serde::Serialize;
use serde_json::json;

use crate::error::Error;

/// Marks a response that goes on for as long as its page is open, with a message in each chunk.
/// The program sends those over a WebSocket.
#[derive(Clone, Copy)]
pub struct Live;

/// The way to the page.
#[derive(Clone)]
pub struct Pipe(mpsc::UnboundedSender<io::Result<Vec<u8>>>);

impl Pipe {
    /// Sends a line of JSON.
    pub fn say(&self, message: &impl Serialize) {
        let _ = self.0.unbounded_send(Ok(line(message)));
    }
}

impl Write for Pipe {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let _ = self.0.unbounded_send(Ok(bytes.to_vec()));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn line(message: &impl Serialize) -> Vec<u8> {
    let mut line = serde_json::to_vec(message).expect("our messages are JSON");
    line.push(b'\n');
    line
}

/// What `work` writes. Its error breaks the connection, so that half a file never passes for whole.
///
/// The work goes on only when the page has taken all that it wrote before its last `await`, and is
/// dropped when the page stops reading.
pub fn bytes<F>(work: impl FnOnce(Pipe) -> F) -> Body
where
    F: Future<Output = io::Result<()>> + Send + 'static,
{
    let (sender, mut written) = mpsc::unbounded();
    let work = work(Pipe(sender.clone()));
    let fail = move |error| drop(sender.unbounded_send(Err(error)));
    let mut work = work.map(|done| done.unwrap_or_else(fail)).boxed().fuse();
    Body::from_stream(stream::poll_fn(move |context| {
        if let chunk @ Poll::Ready(_) = written.poll_next_unpin(context) {
            return chunk;
        }
        let _ = work.poll_unpin(context);
        written.poll_next_unpin(context)
    }))
}

/// What `work` says, and then its error, if any, as `{"error": {"message"}}`.
pub fn messages<F>(lang: Lang, work: impl FnOnce(Pipe) -> F) -> Body
where
    F: Future<Output = Result<(), Error>> + Send + 'static,
{
    bytes(|pipe| {
        work(pipe.clone()).map(move |done| {
            let message = match done {
                Ok(()) => return Ok(()),
                Err(Error::Refused(message)) => message,
                Err(Error::Failed(cause)) => t!(lang, "error-failed", cause = cause),
                Err(_) => t!(lang, "error-not-found"),
            };
            pipe.say(&json!({ "error": { "message": message } }));
            Ok(())
        })
    })
}

pub fn live(messages: impl Stream<Item = impl Serialize> + Send + 'static) -> Response {
    let lines = messages.map(|message| Ok::<_, Infallible>(line(&message)));
    (Extension(Live), Body::from_stream(lines)).into_response()
}
