//! Tunnels, which let one QUIC connection move between a relay and direct paths.
//!
//! QUIC cannot move a host, so it is given a made-up address that stands for the tunnel. Each packet
//! travels behind a header with the tunnel's id, on whichever [`Path`] the sender has chosen.

mod path_selector;
#[cfg(test)]
mod path_selector_tests;
mod probing;

use std::collections::VecDeque;
use std::fmt;
use std::net::{IpAddr, SocketAddr};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll};

use tokio::sync::{mpsc, watch};

pub(super) use probing::{OwnAddresses, keep_best_path};

use super::{RelayAddress, interfaces, random};

/// Tunnels whose connection is not made yet, or is over. The oldest makes room for the next.
const MAX_UNCLAIMED: usize = 256;
const MAX_QUEUED_PACKETS: usize = 512;
const MAX_QUEUED_PROBES: usize = 64;

/// One way to the other side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Path {
    Direct(SocketAddr),
    Relay(RelayAddress),
}

impl Path {
    pub(super) fn kind(&self) -> PathKind {
        match self {
            Self::Direct(_) => PathKind::Direct,
            Self::Relay(_) => PathKind::Relay,
        }
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Direct(address) => address.fmt(f),
            Self::Relay(address) => address.url().fmt(f),
        }
    }
}

/// Whether `address` may be that of a router that translates addresses.
pub(super) fn may_be_nat(address: SocketAddr) -> bool {
    address.is_ipv4() && !interfaces::is_on_local_network(address.ip())
}

/// How the packets of a link travel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathKind {
    /// From one player's socket to the other's.
    Direct,
    /// Through a relay.
    Relay,
}

/// The first byte of a packet in a tunnel. Neither has the bit that marks plain QUIC.
#[derive(Clone, Copy)]
pub(super) enum Payload {
    Quic = 5,
    Probe = 6,
}

impl Payload {
    pub(super) fn begins(packet: &[u8]) -> bool {
        [Self::Quic, Self::Probe].iter().any(|&payload| packet.first() == Some(&(payload as u8)))
    }
}

/// Chosen by the guest for each attempt. It is no secret, since QUIC and the probes have their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TunnelId([u8; 5]);

impl TunnelId {
    /// An address in 0.0.0.0/8, which no computer has.
    pub(super) fn address(self) -> SocketAddr {
        let [a, b, c, port @ ..] = self.0;
        ([0, a, b, c], u16::from_be_bytes(port)).into()
    }

    pub(super) fn of(address: SocketAddr) -> Option<Self> {
        let IpAddr::V4(ip) = address.ip().to_canonical() else { return None };
        let ([first, a, b, c], [d, e]) = (ip.octets(), address.port().to_be_bytes());
        (first == 0).then_some(Self([a, b, c, d, e]))
    }

    pub(super) fn packet(self, payload: Payload, contents: &[u8]) -> Vec<u8> {
        [&[payload as u8], self.0.as_slice(), contents].concat()
    }
}

/// A probe that is still encrypted, and the path that it came by.
type ReceivedProbe = (Path, Vec<u8>);

#[derive(Debug)]
struct Tunnel {
    id: TunnelId,
    /// At first that of the first packet; later, only whoever has claimed the tunnel changes it.
    path: watch::Sender<Path>,
    probes: Option<mpsc::Sender<ReceivedProbe>>,
}

impl Tunnel {
    fn is_claimed(&self) -> bool {
        self.probes.as_ref().is_some_and(|probes| !probes.is_closed())
    }
}

/// The right to choose a tunnel's path, until this is dropped.
struct Claim {
    path: watch::Sender<Path>,
    probes: mpsc::Receiver<ReceivedProbe>,
}

/// The tunnels of one socket, and the QUIC packets that have come out of them.
#[derive(Debug)]
pub(super) struct Tunnels {
    all: Mutex<VecDeque<Tunnel>>,
    arriving: mpsc::Sender<(TunnelId, Vec<u8>)>,
    arrived: Mutex<mpsc::Receiver<(TunnelId, Vec<u8>)>>,
}

impl Default for Tunnels {
    fn default() -> Self {
        let (arriving, arrived) = mpsc::channel(MAX_QUEUED_PACKETS);
        Self { all: Mutex::default(), arriving, arrived: Mutex::new(arrived) }
    }
}

impl Tunnels {
    /// A new tunnel that begins on `path`.
    pub(super) fn open(&self, path: Path) -> TunnelId {
        // QUIC dials neither the address 0.0.0.0 nor port 0.
        let id = TunnelId(random::<5>().map(|byte| byte.max(1)));
        add(&mut self.all(), id, path);
        id
    }

    pub(super) fn path(&self, id: TunnelId) -> Option<Path> {
        self.all().iter().find(|tunnel| tunnel.id == id).map(|tunnel| tunnel.path.borrow().clone())
    }

    /// Takes a packet that came by `path`, if it is one of a tunnel.
    pub(super) fn receive(&self, path: Path, packet: &[u8]) {
        let Some((&[payload, id @ ..], contents)) = packet.split_first_chunk::<6>() else { return };
        let (id, mut all) = (TunnelId(id), self.all());
        let known = all.iter().find(|tunnel| tunnel.id == id);
        if payload == Payload::Quic as u8 && !contents.is_empty() {
            if known.is_none() {
                add(&mut all, id, path);
            }
            let _ = self.arriving.try_send((id, contents.to_vec()));
        } else if payload == Payload::Probe as u8
            && let Some(probes) = known.and_then(|tunnel| tunnel.probes.as_ref())
        {
            let _ = probes.try_send((path, contents.to_vec()));
        }
    }

    /// The next QUIC packet.
    pub(super) fn poll_packet(&self, context: &mut Context) -> Poll<(TunnelId, Vec<u8>)> {
        match self.arrived.lock().unwrap_or_else(PoisonError::into_inner).poll_recv(context) {
            Poll::Ready(Some(packet)) => Poll::Ready(packet),
            Poll::Ready(None) | Poll::Pending => Poll::Pending,
        }
    }

    /// Fails for a tunnel that another connection has, so that a stranger cannot take one over.
    fn claim(&self, id: TunnelId) -> Option<Claim> {
        let mut all = self.all();
        let tunnel = all.iter_mut().find(|tunnel| tunnel.id == id && !tunnel.is_claimed())?;
        let (sender, probes) = mpsc::channel(MAX_QUEUED_PROBES);
        tunnel.probes = Some(sender);
        Some(Claim { path: tunnel.path.clone(), probes })
    }

    fn all(&self) -> MutexGuard<'_, VecDeque<Tunnel>> {
        self.all.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn add(all: &mut VecDeque<Tunnel>, id: TunnelId, path: Path) {
    while all.iter().filter(|tunnel| !tunnel.is_claimed()).count() >= MAX_UNCLAIMED
        && let Some(oldest) = all.iter().position(|tunnel| !tunnel.is_claimed())
    {
        all.remove(oldest);
    }
    all.push_back(Tunnel { id, path: watch::Sender::new(path), probes: None });
}

#[cfg(test)]
mod tests {
    use super::*;

    fn direct(port: u16) -> Path {
        Path::Direct(([192, 0, 2, 1], port).into())
    }

    #[test]
    fn an_id_is_its_address_and_no_real_address_is_an_id() {
        let id = Tunnels::default().open(direct(1));
        assert_eq!(TunnelId::of(id.address()), Some(id));
        assert_eq!(
            TunnelId::of("[::ffff:0.1.2.3]:1029".parse().unwrap()),
            Some(TunnelId([1, 2, 3, 4, 5]))
        );
        assert_eq!(TunnelId::of("10.1.2.3:1029".parse().unwrap()), None);
    }

    #[test]
    fn a_stranger_neither_moves_nor_takes_nor_displaces_a_claimed_tunnel() {
        let tunnels = Tunnels::default();
        let id = tunnels.open(direct(1));
        let claim = tunnels.claim(id).unwrap();
        tunnels.receive(direct(2), &id.packet(Payload::Quic, b"forged"));
        for _ in 0..4 * MAX_UNCLAIMED {
            tunnels.receive(direct(2), &TunnelId(random()).packet(Payload::Quic, b"flood"));
        }
        assert_eq!(tunnels.path(id), Some(direct(1)));
        assert!(tunnels.claim(id).is_none());
        assert_eq!(tunnels.all().len(), MAX_UNCLAIMED + 1);

        drop(claim);
        tunnels.open(direct(3));
        assert_eq!(tunnels.path(id), None);
    }
}
