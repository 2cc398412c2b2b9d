//! Reaching a host at whichever of its addresses answers first.

use std::net::SocketAddr;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::{interval, sleep};

use super::{Endpoint, KeyPin, Link, interfaces, internet};

const DIAL_TIMEOUT: Duration = Duration::from_secs(10);
/// A handshake backs off quickly under loss, so fresh ones run beside it.
const FRESH_ATTEMPT_EVERY: Duration = Duration::from_secs(2);
const MAX_TARGETS: usize = 48;

/// Why no link came about.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DialError {
    /// The host name has no address.
    #[error("no computer named {0} was found; check the spelling, or use the host's invite")]
    UnknownName(String),
    /// None of these addresses answered.
    #[error(
        "no host answered at {}; check the address, that the host is waiting, and that its \
         firewall lets UDP in",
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
        let mut targets: Vec<_> =
            addresses.iter().copied().flat_map(interfaces::on_each_link).collect();
        targets.retain(|&target| self.socket.reaches(target));
        targets.truncate(MAX_TARGETS);

        let mut failure = DialError::NoAnswer(addresses.to_vec());
        let mut attempts = JoinSet::new();
        let mut rounds = interval(FRESH_ATTEMPT_EVERY);
        let mut side_packets = self.socket.side_packets();
        let mut deadline = std::pin::pin!(sleep(DIAL_TIMEOUT));
        while !targets.is_empty() {
            tokio::select! {
                () = &mut deadline => break,
                _ = rounds.tick() => for &target in &targets {
                    attempts.spawn(connect(self.clone(), target));
                },
                Ok((packet, source)) = side_packets.recv() => {
                    let is_punch = key.is_some_and(|key| packet == internet::punch_packet(key));
                    if is_punch && !targets.contains(&source) && targets.len() < MAX_TARGETS {
                        targets.push(source);
                        attempts.spawn(connect(self.clone(), source));
                    }
                }
                Some(attempt) = attempts.join_next() => {
                    let Ok(Some((target, link))) = attempt else { continue };
                    if key.is_none_or(|key| key == link.peer_key().into()) {
                        return Ok(link);
                    }
                    targets.retain(|&other| other != target);
                    failure = DialError::WrongKey(target);
                }
            }
        }
        Err(failure)
    }
}

async fn connect(endpoint: Endpoint, target: SocketAddr) -> Option<(SocketAddr, Link)> {
    let connection = endpoint.quic.connect(target, "sealbound").ok()?.await.ok()?;
    let streams = connection.open_bi().await.ok()?;
    Some((target, Link::new(connection, streams, &endpoint.writers)?))
}
