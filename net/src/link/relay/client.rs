//! The connection to one relay, which is watched and made again for as long as it is wanted.

use std::convert::Infallible;
use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use iroh_base::{EndpointId, SecretKey};
use iroh_dns::dns::DnsResolver;
use iroh_relay::client::{Client as Stream, ClientBuilder, ConnectError, DialError};
use iroh_relay::protos::relay::{ClientToRelayMsg, RelayToClientMsg};
use iroh_relay::tls::CaTlsConfig;
use tokio::sync::{mpsc, watch};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::system_dns::SystemDns;
use super::{Receive, RelayAddress, RelayKey, RelaySecret, RelayUrl};
use crate::link::random;
use crate::logging::{Untrusted, rate_limited};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(6);
/// A relay that sends nothing for this long after we did is pinged, since TCP notices no change of
/// network. With [`ANSWER_TIMEOUT`] it leaves time to reconnect before a link times out.
const PING_AFTER_SENDING: Duration = Duration::from_secs(2);
const PING_WHEN_IDLE: Duration = Duration::from_secs(20);
const ANSWER_TIMEOUT: Duration = Duration::from_secs(4);
const SHORTEST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(15);
/// A connection that lasted this long ends an outage, and the pauses are short again.
const STABLE_AFTER: Duration = Duration::from_secs(5);
const MAX_QUEUED_DATAGRAMS: usize = 512;
/// No game sends a longer one.
const MAX_DATAGRAM_BYTES: usize = 1500;

/// Why a relay cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RelayError {
    /// Its name has no address.
    #[error("its name was not found")]
    UnknownName,
    /// It took no connection, or stopped answering.
    #[error("it does not answer")]
    NoAnswer,
    /// TLS failed.
    #[error("its certificate or its TLS is not valid")]
    Tls,
    /// The server answered, but did not let us in as a relay would.
    #[error("it refused the connection, or is no iroh relay")]
    Refused,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Connection {
    /// The first attempt has not ended.
    Pending,
    Up,
    Down(RelayError),
}

/// Dropping it closes the connection.
pub(super) struct Client {
    pub(super) url: RelayUrl,
    outgoing: mpsc::Sender<ClientToRelayMsg>,
    connection: watch::Receiver<Connection>,
    _task: JoinSet<Infallible>,
}

impl Client {
    /// `changes` is signalled after each change of [`Client::connection`].
    pub(super) fn start(
        url: RelayUrl,
        secret: RelaySecret,
        receive: Receive,
        changes: watch::Sender<()>,
    ) -> Self {
        let (outgoing, queue) = mpsc::channel(MAX_QUEUED_DATAGRAMS);
        let (state, connection) = watch::channel(Connection::Pending);
        let publish = move |connection| {
            if state.send_replace(connection) != connection {
                changes.send_replace(());
            }
        };
        let mut task = JoinSet::new();
        task.spawn(stay_connected(url.clone(), secret, queue, receive, publish));
        Self { url, outgoing, connection, _task: task }
    }

    pub(super) fn connection(&self) -> Connection {
        *self.connection.borrow()
    }

    /// A datagram waits while the connection is being made, and is dropped if that fails.
    pub(super) fn send(&self, contents: &[u8], target: RelayKey) {
        if let Ok(dst_endpoint_id) = EndpointId::from_bytes(&target.0) {
            let datagrams = contents.into();
            let _ =
                self.outgoing.try_send(ClientToRelayMsg::Datagrams { dst_endpoint_id, datagrams });
        }
    }
}

impl RelayUrl {
    /// Connects under a key that is used once, and gives the time that a ping takes.
    pub async fn check(&self) -> Result<Duration, RelayError> {
        let mut stream = connect(self, SecretKey::from_bytes(&random())).await?;
        let sent = Instant::now();
        send(self, &mut stream, ClientToRelayMsg::Ping(random())).await?;
        let pong = async {
            while !matches!(next(self, &mut stream).await?, RelayToClientMsg::Pong(_)) {}
            Ok(sent.elapsed())
        };
        timeout(ANSWER_TIMEOUT, pong).await.unwrap_or(Err(RelayError::NoAnswer))
    }
}

async fn stay_connected(
    url: RelayUrl,
    secret: RelaySecret,
    mut queue: mpsc::Receiver<ClientToRelayMsg>,
    receive: Receive,
    publish: impl Fn(Connection),
) -> Infallible {
    let mut outage_began = Instant::now();
    loop {
        let error = match connect(&url, secret.0.clone()).await {
            Ok(stream) => {
                rate_limited!(INFO, %url, "relay connected");
                publish(Connection::Up);
                let connected = Instant::now();
                let Err(error) = exchange(&url, stream, &mut queue, &receive).await;
                rate_limited!(WARN, %url, %error, "relay lost");
                if connected.elapsed() >= STABLE_AFTER {
                    outage_began = Instant::now();
                }
                error
            }
            Err(error) => error,
        };
        publish(Connection::Down(error));
        while queue.try_recv().is_ok() {}
        sleep((outage_began.elapsed() / 8).clamp(SHORTEST_PAUSE, LONGEST_PAUSE)).await;
    }
}

async fn connect(url: &RelayUrl, secret: SecretKey) -> Result<Stream, RelayError> {
    #[allow(deprecated, reason = "ring has no post-quantum key exchange, as the manual says")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let tls = CaTlsConfig::embedded().client_config(provider);
    let tls = tls.map_err(|error| failed(url, error, RelayError::Tls))?;
    let builder = ClientBuilder::new(url.0.clone(), secret, DnsResolver::custom(SystemDns));
    let outcome = timeout(CONNECT_TIMEOUT, builder.tls_client_config(tls).connect()).await;
    outcome.map_err(|elapsed| failed(url, elapsed, RelayError::NoAnswer))?.map_err(|error| {
        let cause = match error {
            ConnectError::Dial { source: DialError::Dns { .. }, .. } => RelayError::UnknownName,
            ConnectError::Dial { .. } => RelayError::NoAnswer,
            ConnectError::Tls { .. } => RelayError::Tls,
            _ => RelayError::Refused,
        };
        failed(url, format_args!("{error:#}"), cause)
    })
}

/// Passes datagrams both ways until the connection fails.
async fn exchange(
    url: &RelayUrl,
    mut stream: Stream,
    queue: &mut mpsc::Receiver<ClientToRelayMsg>,
    receive: &Receive,
) -> Result<Infallible, RelayError> {
    let (mut deadline, mut is_pinged) = (Instant::now() + PING_WHEN_IDLE, false);
    loop {
        let message = tokio::select! {
            message = next(url, &mut stream) => {
                (deadline, is_pinged) = (Instant::now() + PING_WHEN_IDLE, false);
                let Some(answer) = take_message(url, message?, receive) else { continue };
                answer
            }
            Some(datagram) = queue.recv() => {
                if !is_pinged {
                    deadline = deadline.min(Instant::now() + PING_AFTER_SENDING);
                }
                datagram
            }
            () = sleep_until(deadline) => {
                if std::mem::replace(&mut is_pinged, true) {
                    return Err(RelayError::NoAnswer);
                }
                deadline = Instant::now() + ANSWER_TIMEOUT;
                ClientToRelayMsg::Ping(random())
            }
        };
        send(url, &mut stream, message).await?;
    }
}

/// Delivers a datagram, or gives the answer that the relay expects.
fn take_message(
    url: &RelayUrl,
    message: RelayToClientMsg,
    receive: &Receive,
) -> Option<ClientToRelayMsg> {
    match message {
        RelayToClientMsg::Ping(payload) => return Some(ClientToRelayMsg::Pong(payload)),
        RelayToClientMsg::Datagrams { remote_endpoint_id, datagrams }
            if datagrams.contents.len() <= MAX_DATAGRAM_BYTES =>
        {
            let key = RelayKey(*remote_endpoint_id.as_bytes());
            receive(RelayAddress { url: url.clone(), key }, &datagrams.contents);
        }
        RelayToClientMsg::Status(status) => rate_limited!(DEBUG, %url, ?status, "relay status"),
        _ => {}
    }
    None
}

async fn next(url: &RelayUrl, stream: &mut Stream) -> Result<RelayToClientMsg, RelayError> {
    // A relay that never stops sending must not starve the other tasks.
    tokio::task::consume_budget().await;
    let message = stream.next().await.ok_or(RelayError::NoAnswer)?;
    message.map_err(|error| failed(url, error, RelayError::NoAnswer))
}

async fn send(
    url: &RelayUrl,
    stream: &mut Stream,
    message: ClientToRelayMsg,
) -> Result<(), RelayError> {
    let sent = timeout(ANSWER_TIMEOUT, stream.send(message)).await;
    sent.map_err(|_| RelayError::NoAnswer)?
        .map_err(|error| failed(url, error, RelayError::NoAnswer))
}

/// Logs `error`, which can hold text of the relay's choosing, and gives the `cause` that stands for it.
fn failed(url: &RelayUrl, error: impl Display, cause: RelayError) -> RelayError {
    rate_limited!(DEBUG, %url, error = ?Untrusted(error), "a relay failed");
    cause
}
