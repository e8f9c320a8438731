//! What the application needs of the place where it runs: the program, or a browser.

use std::task::Poll;
use std::time::Duration;

use futures::future::BoxFuture;

pub trait Host: Send + Sync + 'static {
    /// How many things can really run at once.
    fn cores(&self) -> usize;

    /// Runs a task to its end. The task may block, as on the database.
    fn spawn(&self, task: BoxFuture<'static, ()>);

    fn sleep(&self, time: Duration) -> BoxFuture<'static, ()>;
}

/// Interrupts long work, so that whoever awaits it can pass on its progress or serve someone else.
pub async fn yield_now() {
    let mut has_yielded = false;
    std::future::poll_fn(|context| {
        if std::mem::replace(&mut has_yielded, true) {
            return Poll::Ready(());
        }
        context.waker().wake_by_ref();
        Poll::Pending
    })
    .await;
}
