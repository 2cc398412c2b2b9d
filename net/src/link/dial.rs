//! Connects to a host on whichever path answers first.

use std::future::pending;
use std::net::SocketAddr;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::{interval, sleep, timeout};
use tracing::debug;

use super::connection::ConnectFailure;
use super::socket::OPENING_HOP_LIMITS;
use super::tunnel::{Path, may_be_nat};
use super::{Endpoint, KeyPin, Link, RelayAddress, interfaces, nat};
use crate::logging::{Untrusted, rate_limited};

const DIAL_TIMEOUT: Duration = Duration::from_secs(10);
/// A handshake backs off quickly under loss, so fresh ones run beside it.
const FRESH_ATTEMPT_EVERY: Duration = Duration::from_secs(2);
/// How long a relay has before the host's router is dialled too, which can spoil hole punching.
const RELAY_HEAD_START: Duration = Duration::from_secs(3);
const MAX_TARGETS: usize = 48;

/// Why dialling failed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DialError {
    /// The host name has no address.
    #[error("no computer named {0} was found; check the spelling, or use the host's invite")]
    UnknownName(String),
    /// None of these addresses answered.
    #[error(
        "no host answered at {}; check the address, that the host is waiting, that its \
         firewall lets UDP in, and that no VPN or tunnel on the way has an MTU under 1228",
        .0.iter().map(ToString::to_string).collect::<Vec<_>>().join(" or ")
    )]
    NoAnswer(Vec<SocketAddr>),
    /// Someone other than the expected host answered here.
    #[error("the host at {0} is not the one who made this invite; ask for a new invite")]
    WrongKey(SocketAddr),
}

impl Endpoint {
    /// Tries all `addresses` together for ten seconds, and takes the first host that shows `key`.
    ///
    /// With a key, the source of that host's hole punching is tried too.
    pub async fn dial(
        &self,
        addresses: &[SocketAddr],
        key: Option<KeyPin>,
    ) -> Result<Link, DialError> {
        self.dial_paths(addresses, key, None).await
    }

    /// As [`Endpoint::dial`], and through a relay that the endpoint [uses](Endpoint::use_relays).
    ///
    /// The link then takes a direct path whenever there is one, and the relay when there is none.
    pub async fn dial_with_relay(
        &self,
        addresses: &[SocketAddr],
        key: KeyPin,
        relay: &RelayAddress,
    ) -> Result<Link, DialError> {
        self.dial_paths(addresses, Some(key), Some(relay)).await
    }

    /// Waits until the host with `key` punches through to this socket, and gives the source.
    ///
    /// Meanwhile it opens only our own router to `addresses`, and nothing reaches the host's.
    pub async fn await_punch(&self, addresses: &[SocketAddr], key: KeyPin) -> SocketAddr {
        let mut raw_packets = self.socket.raw_packets();
        let mut rounds = interval(FRESH_ATTEMPT_EVERY);
        let (punch, hop_limit) = (nat::punch_packet(key), Some(OPENING_HOP_LIMITS[0]));
        loop {
            tokio::select! {
                _ = rounds.tick() => for &address in addresses {
                    self.socket.send_on(&Path::Direct(address), &[0], hop_limit);
                },
                Ok((packet, source)) = raw_packets.recv() => if packet == punch {
                    return source;
                },
            }
        }
    }

    async fn dial_paths(
        &self,
        addresses: &[SocketAddr],
        key: Option<KeyPin>,
        relay: Option<&RelayAddress>,
    ) -> Result<Link, DialError> {
        let direct = addresses.iter().copied().flat_map(interfaces::on_each_interface);
        let direct = direct.filter(|&target| self.socket.can_reach(target)).take(MAX_TARGETS);
        let (mut held_back, mut targets): (Vec<_>, Vec<_>) = direct.map(Path::Direct).partition(
            |path| matches!(path, Path::Direct(at) if relay.is_some() && may_be_nat(*at)),
        );
        targets.extend(relay.cloned().map(Path::Relay));
        let from = self.local_address();
        rate_limited!(DEBUG, %from, ?addresses, ?targets, pinned = key.is_some(), "dialling");

        let mut failure = DialError::NoAnswer(addresses.to_vec());
        let mut last_error = None;
        let mut attempts = JoinSet::new();
        let attempt = |path: &Path| connect(self.clone(), path.clone(), relay.is_some());
        let mut rounds = interval(FRESH_ATTEMPT_EVERY);
        let mut raw_packets = self.socket.raw_packets();
        let mut deadline = std::pin::pin!(sleep(DIAL_TIMEOUT));
        let mut head_start = std::pin::pin!(timeout(RELAY_HEAD_START, self.relay_fails()));
        while !targets.is_empty() {
            tokio::select! {
                () = &mut deadline => break,
                _ = rounds.tick() => for target in &targets {
                    attempts.spawn(attempt(target));
                },
                _ = &mut head_start, if !held_back.is_empty() => for target in held_back.drain(..) {
                    attempts.spawn(attempt(&target));
                    targets.push(target);
                },
                Ok((packet, source)) = raw_packets.recv() => {
                    let is_punch = key.is_some_and(|key| packet == nat::punch_packet(key));
                    let target = Path::Direct(source);
                    if is_punch && !targets.contains(&target) && targets.len() < MAX_TARGETS {
                        debug!(%source, "the host punched from a new address");
                        attempts.spawn(attempt(&target));
                        targets.push(target);
                    }
                }
                Some(attempt) = attempts.join_next() => {
                    let Ok((path, result)) = attempt else { continue };
                    let link = match result {
                        Ok(link) => link,
                        Err(error) => {
                            let error = last_error.insert(Untrusted(error));
                            rate_limited!(DEBUG, peer = %path, ?error, "dial attempt failed");
                            continue;
                        }
                    };
                    let (shown, rtt) = (link.peer_key(), link.round_trip());
                    if key.is_none_or(|key| key == shown.into()) {
                        rate_limited!(INFO, peer = %path, key = %shown, ?rtt, "connected");
                        return Ok(link);
                    }
                    rate_limited!(DEBUG, peer = %path, key = %shown, "a host with another key answered");
                    if let Path::Direct(peer) = path {
                        targets.retain(|other| *other != path);
                        failure = DialError::WrongKey(peer);
                    }
                }
            }
        }
        let cause = match failure {
            DialError::WrongKey(_) => "only a host with another key answered",
            _ if targets.is_empty() => "this socket can reach none of the addresses",
            _ => "no handshake finished in time",
        };
        let last_error = last_error.map(tracing::field::debug);
        rate_limited!(WARN, %from, ?addresses, cause, last_error, "cannot connect");
        Err(failure)
    }

    async fn relay_fails(&self) {
        if self.relay_outcome().await.is_ok() {
            pending().await
        }
    }
}

async fn connect(
    endpoint: Endpoint,
    path: Path,
    in_tunnel: bool,
) -> (Path, Result<Link, ConnectFailure>) {
    rate_limited!(DEBUG, peer = %path, "dial attempt");
    let address = match path {
        Path::Direct(address) if !in_tunnel => address,
        _ => endpoint.socket.tunnels.open(path.clone()).address(),
    };
    let link = async {
        let connection = endpoint.quic.connect(address, "sealbound")?.await?;
        let streams = connection.open_bi().await?;
        Link::new(connection, streams, &endpoint)
    };
    (path, link.await)
}
