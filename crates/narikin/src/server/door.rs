//! Where connections come in: who is calling, and how much of the server a guest may take.

use std::collections::HashMap;
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll, ready};
use std::time::Duration;

use axum::extract::connect_info::Connected;
use axum::serve::{IncomingStream, Listener};
use narikin_app::store::lock;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{Instant, Sleep, sleep};

/// Of all guests together. The host's own are not counted, so guests cannot lock the host out.
pub const CONNECTIONS: usize = 1024;
/// A browser opens six, and one more for each game that it shows.
const CONNECTIONS_PER_DEVICE: usize = 32;
/// A device may make this many requests at once (a page takes about 60), and then 20 a second.
const BURST: u32 = 300;
const INTERVAL: Duration = Duration::from_millis(50);
/// A guest who sends nothing for this long, not even the answer to a ping, has gone.
const SILENCE: Duration = Duration::from_secs(20);
/// Bytes that a guest may send before it has had an answer, which bounds a request's head.
const UNANSWERED: usize = 32 * 1024;
/// Small, so that a phone that comes back into range gets the present position and no backlog.
const SEND_BUFFER: usize = 32 * 1024;

/// Told from the two ends of the connection, never from what the caller says.
#[derive(Clone)]
pub enum Caller {
    /// From this computer, to 127.0.0.1.
    Host,
    /// With no device if it is this computer at its network address, which needs no rationing.
    Guest(Option<Arc<Device>>),
}

/// What one address has used.
pub struct Device {
    connections: Arc<Semaphore>,
    /// When it will again have a whole burst to spend.
    rested: Mutex<Instant>,
    /// Held while a request of its is worked on, so that it never has more than one core.
    pub turn: Mutex<()>,
}

impl Device {
    fn new(now: Instant) -> Arc<Device> {
        let connections = Arc::new(Semaphore::new(CONNECTIONS_PER_DEVICE));
        Arc::new(Device { connections, rested: Mutex::new(now), turn: Mutex::default() })
    }

    /// Counts a request, unless it is one too many.
    pub fn may_ask(&self, now: Instant) -> bool {
        let mut rested = lock(&self.rested);
        let later = now.max(*rested) + INTERVAL;
        let allowed = later <= now + INTERVAL * BURST;
        if allowed {
            *rested = later;
        }
        allowed
    }
}

/// What all doors share.
pub struct Guests {
    pub are_welcome: AtomicBool,
    connections: Arc<Semaphore>,
    devices: Mutex<HashMap<IpAddr, Arc<Device>>>,
}

impl Default for Guests {
    fn default() -> Guests {
        let connections = Arc::new(Semaphore::new(CONNECTIONS));
        Guests { are_welcome: AtomicBool::new(true), connections, devices: Mutex::default() }
    }
}

pub struct Door {
    listener: TcpListener,
    guests: Arc<Guests>,
}

impl Door {
    pub fn new(listener: std::net::TcpListener, guests: Arc<Guests>) -> io::Result<Door> {
        listener.set_nonblocking(true)?;
        Ok(Door { listener: TcpListener::from_std(listener)?, guests })
    }

    /// `None` hangs up.
    fn admit(&self, stream: TcpStream, peer: IpAddr) -> Option<Connection> {
        // A move is a small packet that should not wait for another.
        stream.set_nodelay(true).ok()?;
        let local = stream.local_addr().ok()?.ip();
        if peer.is_loopback() && local == Ipv4Addr::LOCALHOST {
            return Some(Connection { stream, caller: Caller::Host, lease: None });
        }
        let (now, mut devices) = (Instant::now(), lock(&self.guests.devices));
        devices.retain(|_, it| Arc::strong_count(it) > 1 || *lock(&it.rested) > now);
        let device = (peer != local)
            .then(|| devices.entry(peer).or_insert_with(|| Device::new(now)).clone());
        let quotas = device.iter().map(|it| &it.connections).chain([&self.guests.connections]);
        let permits = quotas.map(|quota| quota.clone().try_acquire_owned().ok());
        let lease = Lease {
            _permits: permits.collect::<Option<_>>()?,
            gone: Box::pin(sleep(SILENCE)),
            unanswered: 0,
            guests: self.guests.clone(),
        };
        socket2::SockRef::from(&stream).set_send_buffer_size(SEND_BUFFER).ok()?;
        Some(Connection { stream, caller: Caller::Guest(device), lease: Some(lease) })
    }
}

impl Listener for Door {
    type Io = Connection;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (Connection, SocketAddr) {
        loop {
            let (stream, peer) = Listener::accept(&mut self.listener).await;
            if let Some(connection) = self.admit(stream, peer.ip()) {
                return (connection, peer);
            }
        }
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }
}

impl Connected<IncomingStream<'_, Door>> for Caller {
    fn connect_info(incoming: IncomingStream<'_, Door>) -> Caller {
        incoming.io().caller.clone()
    }
}

/// A connection, which fails once a guest has been silent too long, has said too much or is
/// no longer welcome.
pub struct Connection {
    stream: TcpStream,
    caller: Caller,
    lease: Option<Lease>,
}

struct Lease {
    _permits: Vec<OwnedSemaphorePermit>,
    gone: Pin<Box<Sleep>>,
    unanswered: usize,
    guests: Arc<Guests>,
}

impl Lease {
    fn wait<T>(&mut self, context: &mut Context<'_>) -> Poll<io::Result<T>> {
        ready!(self.gone.as_mut().poll(context));
        Poll::Ready(Err(io::ErrorKind::TimedOut.into()))
    }
}

impl AsyncRead for Connection {
    fn poll_read(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let (connection, before) = (self.get_mut(), buffer.filled().len());
        if connection.lease.as_ref().is_some_and(|lease| lease.unanswered > UNANSWERED) {
            return Poll::Ready(Err(io::ErrorKind::QuotaExceeded.into()));
        }
        let read = Pin::new(&mut connection.stream).poll_read(context, buffer);
        let Some(lease) = &mut connection.lease else { return read };
        if read.is_pending() {
            return lease.wait(context);
        }
        // Only once the guest speaks, so that a page is still told that the club has closed.
        if !lease.guests.are_welcome.load(Ordering::Relaxed) {
            buffer.set_filled(before);
            return Poll::Ready(Err(io::ErrorKind::ConnectionAborted.into()));
        }
        lease.gone.as_mut().reset(Instant::now() + SILENCE);
        lease.unanswered += buffer.filled().len() - before;
        read
    }
}

impl AsyncWrite for Connection {
    fn poll_write(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let connection = self.get_mut();
        let written = Pin::new(&mut connection.stream).poll_write(context, bytes);
        let Some(lease) = &mut connection.lease else { return written };
        if written.is_pending() {
            return lease.wait(context);
        }
        lease.unanswered = 0;
        written
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}

#[cfg(test)]
mod tests {
    use std::future::poll_fn;

    use super::*;

    #[test]
    fn a_device_has_a_burst_and_then_a_steady_rate() {
        let start = Instant::now();
        let device = Device::new(start);
        let granted = |seconds| {
            let now = start + Duration::from_secs(seconds);
            (0..1000).filter(|_| device.may_ask(now)).count()
        };
        assert_eq!([0, 0, 1, 3, 3600].map(granted), [300, 0, 20, 40, 300]);
    }

    #[tokio::test]
    async fn a_guest_who_neither_speaks_nor_listens_is_cut_off_and_its_place_freed() {
        let door =
            Door::new(std::net::TcpListener::bind("127.0.0.1:0").unwrap(), Arc::default()).unwrap();
        let _silent = TcpStream::connect(door.local_addr().unwrap()).await.unwrap();
        let stream = door.listener.accept().await.unwrap().0;
        // It is the peer's address that makes a guest, even of one who reaches 127.0.0.1.
        let mut connection = door.admit(stream, [192, 168, 0, 9].into()).unwrap();
        assert_eq!(door.guests.connections.available_permits(), CONNECTIONS - 1);
        connection.lease.as_mut().unwrap().gone.as_mut().reset(Instant::now());

        let mut bytes = [0; 4096];
        let read =
            poll_fn(|cx| Pin::new(&mut connection).poll_read(cx, &mut ReadBuf::new(&mut bytes)));
        assert_eq!(read.await.unwrap_err().kind(), io::ErrorKind::TimedOut);
        let failure = loop {
            if let Err(failure) =
                poll_fn(|cx| Pin::new(&mut connection).poll_write(cx, &bytes)).await
            {
                break failure;
            }
        };
        assert_eq!(failure.kind(), io::ErrorKind::TimedOut);
        drop(connection);
        assert_eq!(door.guests.connections.available_permits(), CONNECTIONS);
    }
}
