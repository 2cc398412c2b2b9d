//! The task that keeps the port mapping and the result of STUN up to date.

use std::collections::BTreeSet;
use std::convert::Infallible;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Notify, watch};
use tokio::time::timeout;
use tracing::trace;

use super::findings::Findings;
use super::network_changes::NetworkChanges;
use super::port_mapping::Lease;
use super::{PortMapping, stun};
use crate::link::Destination;
use crate::link::interfaces::{self, Route};
use crate::link::socket::Socket;
use crate::logging::rate_limited;

/// Routers forget an idle UDP flow after about thirty seconds.
const STUN_REFRESH: Duration = Duration::from_secs(15);
/// The pause after a failure starts here, and doubles with each one in a row.
const FIRST_RETRY: Duration = Duration::from_secs(2);
const LONGEST_MAPPING_RETRY: Duration = Duration::from_secs(120);

struct Upkeep {
    socket: Arc<Socket>,
    findings: Findings,
    /// Closed when the traversal is released or dropped.
    owner: watch::Sender<()>,
    stun_is_stale: Notify,
    mapping_is_stale: Notify,
}

/// Works until `owner` is closed, and then releases the mapping.
pub(super) async fn run(
    socket: Arc<Socket>,
    stun_servers: Vec<Destination>,
    findings: Findings,
    owner: watch::Sender<()>,
) {
    let (stun_is_stale, mapping_is_stale) = (Notify::new(), Notify::new());
    let upkeep = Upkeep { socket, findings, owner, stun_is_stale, mapping_is_stale };
    tokio::select! {
        biased;
        never = upkeep.watch_network() => match never {},
        never = upkeep.keep_asking_stun(stun_servers) => match never {},
        () = upkeep.keep_port_mapped() => {}
    }
}

impl Upkeep {
    async fn watch_network(&self) -> Infallible {
        let mut changes = NetworkChanges::new(self.socket.address);
        loop {
            changes.next().await;
            self.stun_is_stale.notify_one();
            self.mapping_is_stale.notify_one();
        }
    }

    async fn keep_asking_stun(&self, servers: Vec<Destination>) -> Infallible {
        let mut servers = servers.into_iter().map(stun::Server::new).collect();
        let mut retry = Backoff::up_to(STUN_REFRESH);
        let mut known_ips = BTreeSet::new();
        loop {
            let on_answer = |address| self.findings.add_stun_answer(address);
            let seen = stun::ask_all(&self.socket, &mut servers, on_answer).await;
            trace!(?seen, "STUN answers");
            self.findings.finish_stun_round();

            let pause = if seen.is_empty() {
                retry.next()
            } else {
                // A router that has reconnected has a new address, and may have lost its mappings.
                let ips =
                    std::mem::replace(&mut known_ips, seen.iter().map(SocketAddr::ip).collect());
                if !ips.is_empty() && ips != known_ips {
                    self.mapping_is_stale.notify_one();
                }
                retry.reset();
                STUN_REFRESH
            };
            if timeout(pause, self.stun_is_stale.notified()).await.is_ok() {
                retry.reset();
            }
        }
    }

    async fn keep_port_mapped(&self) {
        let mut retry = Backoff::up_to(LONGEST_MAPPING_RETRY);
        let mut lease = None;
        loop {
            let outcome = self.renew_or_request(lease).await;
            self.findings
                .set_grant(outcome.as_ref().map(Lease::external).map_err(|&failure| failure));
            lease = outcome.ok();
            let pause = match &lease {
                Some(lease) => {
                    retry.reset();
                    lease.renew_after()
                }
                None => retry.next(),
            };
            tokio::select! {
                biased;
                () = self.owner.closed() => break,
                stale = timeout(pause, self.mapping_is_stale.notified()) => if stale.is_ok() {
                    retry.reset();
                },
            }
        }
        if let Some(lease) = lease {
            lease.release().await;
        }
    }

    async fn renew_or_request(&self, lease: Option<Lease>) -> Result<Lease, PortMapping> {
        let bound = self.socket.address;
        let route = Route::of(bound);
        if let Some(mut lease) = lease {
            if Some(lease.route) == route && lease.renew().await.is_ok() {
                return Ok(lease);
            }
            // Asking again takes seconds, in which no invite may carry the lost address.
            self.findings.set_grant(Err(PortMapping::NoAnswer));
            // Once the computer has left a network, that router's address is someone else's.
            if interfaces::is_own(lease.route.own.into()) {
                lease.release().await;
            }
        }
        let Some(route) = route else {
            rate_limited!(DEBUG, %bound, "no port mapping: no IPv4 router serves this socket");
            return Err(PortMapping::NoAnswer);
        };
        Lease::request(route, bound.port(), self.owner.closed()).await
    }
}

/// Pauses that double.
struct Backoff {
    next: Duration,
    longest: Duration,
}

impl Backoff {
    fn up_to(longest: Duration) -> Self {
        Self { next: FIRST_RETRY, longest }
    }

    fn next(&mut self) -> Duration {
        let pause = self.next;
        self.next = (pause * 2).min(self.longest);
        pause
    }

    fn reset(&mut self) {
        self.next = FIRST_RETRY;
    }
}
