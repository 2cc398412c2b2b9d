//! One ordered stream of messages, each behind its length as four big-endian bytes.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use quinn::{Connection, ConnectionError, ReadError, RecvStream, SendStream, VarInt};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc, oneshot, watch};
use tokio::time::{sleep, timeout};

use super::{CheckWords, socket, tls};
use crate::{MAX_MESSAGE_BYTES, PublicKey};

const MAX_QUEUED_BYTES: usize = 4 * MAX_MESSAGE_BYTES;
/// What a queued message costs beyond its bytes, so that empty ones are bounded too.
const QUEUE_ENTRY_BYTES: usize = 64;
const WRITE_TIMEOUT: Duration = Duration::from_secs(30);
pub(super) const FLUSH_TIMEOUT: Duration = Duration::from_secs(3);

const GOODBYE: VarInt = VarInt::from_u32(0);
const NOT_READING: VarInt = VarInt::from_u32(1);

/// Has one receiver for each link of an endpoint that may still have something to deliver.
pub(super) type Writers = watch::Sender<()>;

/// A message behind its length, and its share of the queue.
type Queued = (Vec<u8>, OwnedSemaphorePermit);

/// Why a link carries no more messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LinkLost {
    /// The other side hung up.
    #[error("the other player left")]
    Closed,
    /// The other side vanished, or restarted.
    #[error("the other player stopped answering")]
    Silent,
    /// The other side took no more of our messages.
    #[error("the other player's game stopped reading")]
    NotReading,
    /// The other side announced a message past the limit.
    #[error("the other player's game sent a message that is too long")]
    Oversized,
}

/// An encrypted connection to a peer that proved its key.
///
/// Dropping it delivers what was sent, within a few seconds, and hangs up.
#[derive(Debug)]
pub struct Link {
    connection: Connection,
    peer_key: PublicKey,
    check_words: CheckWords,
    incoming: RecvStream,
    unread: Vec<u8>,
    outgoing: mpsc::UnboundedSender<Queued>,
    queue_room: Arc<Semaphore>,
    _held: oneshot::Sender<()>,
}

impl Link {
    pub(super) fn new(
        connection: Connection,
        streams: (SendStream, RecvStream),
        writers: &Writers,
    ) -> Option<Self> {
        let (outgoing, queue) = mpsc::unbounded_channel();
        let (_held, dropped) = oneshot::channel();
        let delivery = deliver(streams.0, queue);
        tokio::spawn(hang_up_after(delivery, dropped, connection.clone(), writers.subscribe()));
        Some(Self {
            peer_key: tls::peer_key(&connection)?,
            check_words: CheckWords::of(&connection)?,
            connection,
            incoming: streams.1,
            unread: Vec::new(),
            outgoing,
            queue_room: Arc::new(Semaphore::new(MAX_QUEUED_BYTES)),
            _held,
        })
    }

    /// The key that the peer proved.
    pub fn peer_key(&self) -> PublicKey {
        self.peer_key
    }

    /// Words that both ends share only if nobody sits between them.
    pub fn check_words(&self) -> CheckWords {
        self.check_words
    }

    /// Where the peer is now.
    pub fn peer_address(&self) -> SocketAddr {
        socket::canonical(self.connection.remote_address())
    }

    /// The smoothed time of a round trip.
    pub fn round_trip(&self) -> Duration {
        self.connection.rtt()
    }

    /// Queues a message and never waits. A failure shows in [`Link::receive`].
    ///
    /// A peer that leaves 4 MiB unread, or takes nothing for 30 seconds, loses the link.
    pub fn send(&self, message: &[u8]) {
        let queued = u32::try_from(message.len()).ok().and_then(|length| {
            let cost = length.saturating_add(QUEUE_ENTRY_BYTES as u32);
            let room = self.queue_room.clone().try_acquire_many_owned(cost).ok()?;
            Some(([&length.to_be_bytes(), message].concat(), room))
        });
        match queued {
            Some(entry) => drop(self.outgoing.send(entry)),
            None => self.connection.close(NOT_READING, &[]),
        }
    }

    /// The next message, of [`MAX_MESSAGE_BYTES`] at most. Cancelling this loses nothing.
    pub async fn receive(&mut self) -> Result<Vec<u8>, LinkLost> {
        self.receive_at_most(MAX_MESSAGE_BYTES).await
    }

    pub(super) async fn receive_at_most(&mut self, limit: usize) -> Result<Vec<u8>, LinkLost> {
        loop {
            let missing = match self.unread.split_first_chunk() {
                None => size_of::<u32>() - self.unread.len(),
                Some((&length, body)) => match u32::from_be_bytes(length) as usize {
                    length if length > limit => return Err(LinkLost::Oversized),
                    length if length > body.len() => length - body.len(),
                    _ => return Ok(std::mem::take(&mut self.unread).split_off(size_of::<u32>())),
                },
            };
            match self.incoming.read_chunk(missing, true).await {
                Ok(Some(chunk)) => self.unread.extend_from_slice(&chunk.bytes),
                Ok(None) => return Err(LinkLost::Closed),
                Err(error) => return Err(explain(&error)),
            }
        }
    }
}

fn explain(error: &ReadError) -> LinkLost {
    match error {
        ReadError::ConnectionLost(ConnectionError::LocallyClosed) => LinkLost::NotReading,
        ReadError::ConnectionLost(ConnectionError::TimedOut | ConnectionError::Reset) => {
            LinkLost::Silent
        }
        _ => LinkLost::Closed,
    }
}

/// Closes the connection when the delivery ends, or a moment after the link was dropped.
async fn hang_up_after(
    delivery: impl Future<Output = VarInt>,
    dropped: oneshot::Receiver<()>,
    connection: Connection,
    _counted: watch::Receiver<()>,
) {
    let grace = async {
        let _ = dropped.await;
        sleep(FLUSH_TIMEOUT).await;
    };
    let reason = tokio::select! {
        reason = delivery => reason,
        () = grace => GOODBYE,
    };
    connection.close(reason, &[]);
}

/// Writes all that is queued, until the peer has the last of it. Gives the reason to hang up.
async fn deliver(mut stream: SendStream, mut queue: mpsc::UnboundedReceiver<Queued>) -> VarInt {
    while let Some((bytes, _room)) = queue.recv().await {
        // After a failed write the link stays open: the peer's last words may be on their way.
        if timeout(WRITE_TIMEOUT, stream.write_all(&bytes)).await.is_err() {
            return NOT_READING;
        }
    }
    if stream.finish().is_ok() {
        let _ = stream.stopped().await;
    }
    GOODBYE
}
