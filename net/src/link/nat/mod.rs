//! NAT traversal with no server of ours: port mapping, STUN and hole punching.

mod findings;
mod network_changes;
mod port_mapping;
mod reachability;
mod stun;
mod upkeep;

use std::net::SocketAddr;
use std::time::Duration;

use tokio::sync::watch;
use tokio::task::{JoinHandle, JoinSet};
use tokio::time::{sleep, timeout};
use tracing::debug;

use super::{Destination, Endpoint, KeyPin, interfaces};
use crate::logging::rate_limited;
use findings::Findings;
pub use reachability::{PortMapping, PublicAddress, Reachability};

const PUNCH_EVERY: Duration = Duration::from_millis(500);
const RELEASE_TIMEOUT: Duration = Duration::from_secs(8);

/// Keeps a socket reachable from the internet until it is released or dropped.
///
/// It asks again at intervals, and at once when the computer wakes or its network changes.
#[derive(Debug)]
pub struct NatTraversal {
    reach: watch::Receiver<Option<Reachability>>,
    addresses: watch::Receiver<Vec<SocketAddr>>,
    /// The task ends when this is dropped.
    running: watch::Receiver<()>,
    task: JoinHandle<()>,
}

impl NatTraversal {
    /// Starts to ask the router for a port, and `stun_servers` for the public address.
    ///
    /// An endpoint on loopback maps no port.
    pub fn start(endpoint: &Endpoint, stun_servers: Vec<Destination>) -> Self {
        let findings = Findings::default();
        let (reach, addresses) = (findings.reach(), findings.addresses());
        let (owner, running) = watch::channel(());
        let upkeep = upkeep::run(endpoint.socket.clone(), stun_servers, findings, owner);
        Self { reach, addresses, running, task: tokio::spawn(upkeep) }
    }

    /// The latest results of port mapping and STUN. The first are known after a few seconds.
    pub async fn reach(&mut self) -> Reachability {
        let reach = self.reach.wait_for(Option::is_some).await.ok().and_then(|reach| *reach);
        reach.unwrap_or(Reachability {
            mapping: PortMapping::NoAnswer,
            public: PublicAddress::NoAnswer,
        })
    }

    /// The results as they change: `None` until both port mapping and STUN have one.
    pub fn changes(&self) -> watch::Receiver<Option<Reachability>> {
        self.reach.clone()
    }

    /// The public addresses known so far. Each is there as soon as the router or one server names it.
    pub fn addresses(&self) -> watch::Receiver<Vec<SocketAddr>> {
        self.addresses.clone()
    }

    /// Gives the mapped port back to the router.
    pub async fn release(self) {
        drop(self.running);
        if timeout(RELEASE_TIMEOUT, self.task).await.is_err() {
            debug!("releasing the port mapping timed out");
        }
    }
}

/// Hole punching: keeps a host's router open to a guest's addresses until it is dropped.
#[derive(Debug)]
pub struct Punching {
    _task: JoinSet<()>,
}

impl Punching {
    /// Sends two small packets a second to each address, which carry the host's `key`.
    pub fn start(endpoint: &Endpoint, key: KeyPin, guest: &[SocketAddr]) -> Self {
        let socket = endpoint.socket.clone();
        let targets: Vec<_> =
            guest.iter().copied().flat_map(interfaces::on_each_interface).collect();
        rate_limited!(DEBUG, ?targets, "hole punching");
        let mut task = JoinSet::new();
        task.spawn(async move {
            loop {
                targets.iter().for_each(|&target| socket.send_raw(&punch_packet(key), target));
                sleep(PUNCH_EVERY).await;
            }
        });
        Self { _task: task }
    }
}

pub(super) fn punch_packet(key: KeyPin) -> Vec<u8> {
    [b"\x04sealbound punch".as_slice(), &key.0].concat()
}
