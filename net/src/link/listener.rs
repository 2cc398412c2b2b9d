//! Accepts connections concurrently, so that one which stalls cannot hold up another.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::task::{AbortHandle, JoinSet};
use tokio::time::timeout;

use super::connection::ConnectFailure;
use super::tunnel::{Path, TunnelId};
use super::{Endpoint, Link, socket};
use crate::logging::{Untrusted, rate_limited};

/// How long a new connection has for its handshake and its first message.
const FIRST_MESSAGE_TIMEOUT: Duration = Duration::from_secs(15);
const MAX_FIRST_MESSAGE_BYTES: usize = 4096;
const MAX_PENDING: usize = 64;

/// A host's source of links. Dropping it closes the connections that have sent no message yet.
#[derive(Debug)]
pub struct Listener {
    accepted: mpsc::Receiver<(Link, Vec<u8>)>,
    _task: JoinSet<()>,
}

impl Listener {
    pub(super) fn new(endpoint: Endpoint) -> Self {
        let (sender, accepted) = mpsc::channel(1);
        let mut task = JoinSet::new();
        task.spawn(accept_connections(endpoint, sender));
        Self { accepted, _task: task }
    }

    /// The next link whose peer proved a key and sent a first message, of 4 KiB at most.
    ///
    /// Cancelling this loses no link.
    pub async fn accept(&mut self) -> Option<(Link, Vec<u8>)> {
        self.accepted.recv().await
    }
}

async fn accept_connections(endpoint: Endpoint, accepted: mpsc::Sender<(Link, Vec<u8>)>) {
    let mut tasks = JoinSet::new();
    let mut pending: Vec<(IpAddr, AbortHandle)> = Vec::new();
    while let Some(incoming) = endpoint.quic.accept().await {
        let peer = socket::canonical(incoming.remote_address());
        while tasks.try_join_next().is_some() {}
        pending.retain(|(_, task)| !task.is_finished());
        // Under load a peer first proves its address, so that forged ones displace nobody.
        if pending.len() >= MAX_PENDING / 2 && !incoming.remote_address_validated() {
            rate_limited!(DEBUG, %peer, "many connections are pending; asking for a retry");
            let _ = incoming.retry();
            continue;
        }
        if pending.len() >= MAX_PENDING {
            drop_oldest_of_busiest_address(&mut pending);
        }
        rate_limited!(DEBUG, %peer, "incoming connection");
        let (ip, accepted) = (origin(&endpoint, peer), accepted.clone());
        let accepting = first_message(incoming, endpoint.clone());
        let task = tasks.spawn(async move {
            match timeout(FIRST_MESSAGE_TIMEOUT, accepting).await {
                Ok(Ok((link, message))) => {
                    rate_limited!(DEBUG, %peer, key = %link.peer_key(), "connection accepted");
                    let _ = accepted.send((link, message)).await;
                }
                Ok(Err(error)) => {
                    rate_limited!(DEBUG, %peer, error = ?Untrusted(error), "incoming connection failed");
                }
                Err(_) => rate_limited!(DEBUG, %peer, "incoming connection timed out"),
            }
        });
        pending.push((ip, task));
    }
}

/// The sender chooses a tunnel's address, so its real one counts. All of a relay's callers share one.
fn origin(endpoint: &Endpoint, peer: SocketAddr) -> IpAddr {
    match TunnelId::of(peer).map(|id| endpoint.socket.tunnels.path(id)) {
        None => peer.ip(),
        Some(Some(Path::Direct(source))) => source.ip(),
        Some(_) => Ipv4Addr::UNSPECIFIED.into(),
    }
}

fn drop_oldest_of_busiest_address(pending: &mut Vec<(IpAddr, AbortHandle)>) {
    let count_from = |ip| pending.iter().filter(|entry| entry.0 == ip).count();
    if let Some(index) = (0..pending.len()).rev().max_by_key(|&index| count_from(pending[index].0))
    {
        let (ip, task) = pending.remove(index);
        rate_limited!(DEBUG, %ip, "too many connections are pending; dropping one");
        task.abort();
    }
}

async fn first_message(
    incoming: quinn::Incoming,
    endpoint: Endpoint,
) -> Result<(Link, Vec<u8>), ConnectFailure> {
    let connection = incoming.await?;
    let streams = connection.accept_bi().await?;
    let mut link = Link::new(connection, streams, &endpoint)?;
    let message = link.receive_at_most(MAX_FIRST_MESSAGE_BYTES).await?;
    Ok((link, message))
}
