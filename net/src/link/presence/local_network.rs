//! The socket for heartbeats on the local network, and the other games' sockets, found through mDNS.
//!
//! The record that is announced holds a port and a random name, and nothing of the player.

use std::future::pending;
use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};

use tokio::net::UdpSocket;

use crate::link::interfaces::{is_on_local_network, on_each_interface};
use crate::link::mdns::{Announcer, Browser, Record, Service};
use crate::link::socket::{bind_udp, canonical, in_family_of};
use crate::logging::rate_limited;

/// A service's name has at most 15 characters, and the library silently announces no longer one.
const SERVICE: &str = "_sealboundfriend._udp.local.";
/// Heartbeats tell who has left, so the record can last long and be repeated seldom.
const RECORD_LIFETIME_SECONDS: u32 = 120;
const ADDRESSES_PER_NEIGHBOUR: usize = 3;
/// Each gets one heartbeat for each absent friend, so this bounds what forged records can cause.
const MAX_NEIGHBOUR_ADDRESSES: usize = 96;
const MAX_HEARTBEAT_BYTES: usize = 1500;

pub(super) enum Event {
    Heartbeat(SocketAddr, Vec<u8>),
    NewNeighbour,
}

pub(super) struct LocalNetwork {
    socket: UdpSocket,
    bound: SocketAddr,
    neighbours: Vec<SocketAddr>,
    browser: Browser,
    _announcer: Option<Announcer>,
}

impl LocalNetwork {
    /// A failure is only logged: friends are then not seen here, and invites still work.
    pub(super) fn open() -> Option<Self> {
        let opened =
            open_socket(Ipv6Addr::UNSPECIFIED).or_else(|_| open_socket(Ipv4Addr::UNSPECIFIED));
        let (bound, socket) = opened
            .inspect_err(|error| rate_limited!(WARN, %error, "cannot open a socket for friends"))
            .ok()?;
        let lifetime_seconds = RECORD_LIFETIME_SECONDS;
        let service =
            Service { kind: SERVICE, label: "friend", bound, text: &[], lifetime_seconds };
        let (_announcer, browser) =
            (Announcer::start(&service).ok()?, Browser::start(SERVICE).ok()?);
        Some(Self { socket, bound, neighbours: Vec::new(), browser, _announcer })
    }

    /// Waits for ever if there is no `network`. Cancelling this loses nothing.
    pub(super) async fn next(network: &mut Option<Self>) -> Event {
        let Some(Self { socket, neighbours, browser, .. }) = network else {
            return pending().await;
        };
        let mut buffer = [0; MAX_HEARTBEAT_BYTES];
        loop {
            tokio::select! {
                received = socket.recv_from(&mut buffer) => {
                    if let Ok((length, source)) = received {
                        return Event::Heartbeat(canonical(source), buffer[..length].to_vec());
                    }
                }
                records = browser.changed() => {
                    let before = std::mem::replace(neighbours, addresses_of(&records));
                    if neighbours.iter().any(|address| !before.contains(address)) {
                        return Event::NewNeighbour;
                    }
                }
            }
        }
    }

    /// Nothing is sent beyond the local network, whatever a sender claims.
    pub(super) fn send(&self, heartbeat: &[u8], target: SocketAddr) {
        if is_on_local_network(target.ip()) {
            self.send_unchecked(heartbeat, target);
        }
    }

    pub(super) fn send_to_neighbours(&self, heartbeat: &[u8]) {
        self.neighbours.iter().for_each(|&neighbour| self.send_unchecked(heartbeat, neighbour));
    }

    fn send_unchecked(&self, heartbeat: &[u8], target: SocketAddr) {
        // A heartbeat may be lost, as any datagram may.
        let _ = self.socket.try_send_to(heartbeat, in_family_of(self.bound, target));
    }
}

fn open_socket(wildcard: impl Into<std::net::IpAddr>) -> io::Result<(SocketAddr, UdpSocket)> {
    let socket = bind_udp(SocketAddr::new(wildcard.into(), 0))?;
    socket.set_nonblocking(true)?;
    let socket = UdpSocket::from_std(socket.into())?;
    Ok((socket.local_addr()?, socket))
}

/// The latest records come first.
fn addresses_of(records: &[Record]) -> Vec<SocketAddr> {
    let likeliest =
        records.iter().rev().flat_map(|it| it.addresses.iter().take(ADDRESSES_PER_NEIGHBOUR));
    likeliest.copied().flat_map(on_each_interface).take(MAX_NEIGHBOUR_ADDRESSES).collect()
}
