//! The task that runs a link's [`PathSelector`]: it sends and reads the probes, and moves the tunnel.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use quinn::{Connection, Side};
use tokio::sync::watch;
use tokio::time::{MissedTickBehavior, interval};

use super::path_selector::{Outgoing, PathSelector};
use super::{Claim, Path, Payload, TunnelId, may_be_nat};
use crate::link::cipher::{Cipher, Direction};
use crate::link::code_format::MAX_ADDRESSES;
use crate::link::connection::ConnectFailure;
use crate::link::{Endpoint, NatTraversal, Reachability};
use crate::logging::rate_limited;

const TICK: Duration = Duration::from_millis(250);
/// Listing the interfaces takes milliseconds on Windows, so it is done only at every so many ticks.
const TICKS_BETWEEN_LISTINGS: u32 = 8;
/// After this long without a public address, the local ones are offered alone.
const PUBLIC_ADDRESS_TIMEOUT: Duration = Duration::from_secs(3);

/// What NAT traversal has found out about a socket so far.
#[derive(Clone)]
pub(in crate::link) struct OwnAddresses {
    public: watch::Receiver<Vec<SocketAddr>>,
    result: watch::Receiver<Option<Reachability>>,
    asked: Instant,
}

impl OwnAddresses {
    pub(in crate::link) fn of(traversal: &NatTraversal) -> Self {
        Self { public: traversal.addresses(), result: traversal.changes(), asked: Instant::now() }
    }

    /// The public addresses and then the `local`, unless a first public one may still come.
    fn beside(&self, local: &[SocketAddr]) -> Option<Vec<SocketAddr>> {
        let mut addresses = self.public.borrow().clone();
        let is_known = !addresses.is_empty()
            || self.result.borrow().is_some()
            || self.asked.elapsed() >= PUBLIC_ADDRESS_TIMEOUT;
        addresses.retain(|address| !local.contains(address));
        addresses.extend(local);
        addresses.truncate(MAX_ADDRESSES);
        is_known.then_some(addresses)
    }
}

/// If `connection` runs in a tunnel, keeps that on the best path while it lasts, and gives the path.
pub(in crate::link) fn keep_best_path(
    endpoint: &Endpoint,
    connection: &Connection,
) -> Result<Option<watch::Receiver<Path>>, ConnectFailure> {
    let Some(id) = TunnelId::of(connection.remote_address()) else { return Ok(None) };
    let claim = endpoint.socket.tunnels.claim(id).ok_or(ConnectFailure::TunnelTaken)?;
    let cipher = cipher(connection).ok_or(ConnectFailure::NoSessionKeys)?;
    let (path, endpoint, connection) =
        (claim.path.subscribe(), endpoint.clone(), connection.clone());
    tokio::spawn(async move {
        let mut prober = Prober { id, claim, cipher, endpoint };
        tokio::select! {
            _ = connection.closed() => {}
            // Without internet play, no address that the other side names is contacted.
            () = prober.run(), if prober.endpoint.own_addresses.get().is_some() => {}
        }
    });
    Ok(Some(path))
}

fn cipher(connection: &Connection) -> Option<Cipher> {
    let mut secret = [0; 32];
    connection.export_keying_material(&mut secret, b"EXPORTER-sealbound-probes", &[]).ok()?;
    Some(match connection.side() {
        Side::Client => Cipher::new(&secret, Direction::FromGuest, Direction::FromHost),
        Side::Server => Cipher::new(&secret, Direction::FromHost, Direction::FromGuest),
    })
}

struct Prober {
    id: TunnelId,
    claim: Claim,
    cipher: Cipher,
    endpoint: Endpoint,
}

impl Prober {
    async fn run(&mut self) {
        let first = self.claim.path.borrow().clone();
        let mut selector = PathSelector::new(first, may_be_nat, Instant::now());
        let mut ticks = interval(TICK);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let (mut local, mut tick_count) = (Vec::new(), (0..TICKS_BETWEEN_LISTINGS).cycle());
        loop {
            tokio::select! {
                _ = ticks.tick() => {
                    if tick_count.next() == Some(0) {
                        local = self.endpoint.addresses();
                    }
                    let own = self.endpoint.own_addresses.get().and_then(|own| own.beside(&local));
                    selector.set_own(own, self.endpoint.relay_address());
                    selector.handle_time(Instant::now());
                }
                Some((path, datagram)) = self.claim.probes.recv() => {
                    let Some(probe) = self.cipher.decrypt(&datagram) else { continue };
                    selector.handle_probe(path, probe, Instant::now());
                }
            }
            while let Some(Outgoing { path, probe, hop_limit }) = selector.poll_outgoing() {
                let packet = self.id.packet(Payload::Probe, &self.cipher.encrypt(&probe));
                self.endpoint.socket.send_on(&path, &packet, hop_limit);
            }
            let best = selector.current();
            if *best != *self.claim.path.borrow() {
                rate_limited!(INFO, path = %best, "the link has moved");
                self.claim.path.send_replace(best.clone());
            }
        }
    }
}
