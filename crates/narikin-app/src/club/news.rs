//! Telling the club's open pages that something has changed. They then read what they show.

use std::time::Duration;

use futures::channel::mpsc;
use futures::future::BoxFuture;
use futures::{Stream, StreamExt, stream};

use super::Club;

/// A page is drawn again no sooner, so that sixty phones cost no more than one.
const PAUSE: Duration = Duration::from_millis(300);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// The meeting, the members, a task, a challenge, a game's start or end, or the tournament.
    Programme,
    /// Who is here, and what they are doing.
    Activity,
    Move,
    Projection,
}

#[derive(Default)]
pub(super) struct Listeners(Vec<(&'static [News], mpsc::Sender<()>)>);

impl Club {
    /// Yields at once, and then after each change of these kinds. Changes close together are one.
    pub fn news(&self, kinds: &'static [News]) -> impl Stream<Item = ()> + Send + use<> {
        let (bell, changes) = mpsc::channel(0);
        let listeners = &mut self.memory().listeners.0;
        listeners.retain(|(_, bell)| !bell.is_closed());
        listeners.push((kinds, bell));
        let (host, no_pause) = (self.0.host.clone(), None::<BoxFuture<()>>);
        let later =
            stream::unfold((changes, host, no_pause), |(mut changes, host, pause)| async move {
                if let Some(pause) = pause {
                    pause.await;
                }
                changes.next().await?;
                let pause = Some(host.sleep(PAUSE));
                Some(((), (changes, host, pause)))
            });
        stream::iter([()]).chain(later)
    }

    pub fn tell(&self, news: News) {
        for (kinds, bell) in &mut self.memory().listeners.0 {
            if kinds.contains(&news) {
                let _ = bell.try_send(());
            }
        }
    }
}
