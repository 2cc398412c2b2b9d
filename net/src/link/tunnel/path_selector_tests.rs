//! Two selectors joined by a relay and by routers that behave as Linux does, on a made-up clock.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use serde_json::json;

use super::path_selector::{Outgoing, PathSelector, Probe};
use super::{Path, PathKind};
use crate::link::{RelayAddress, RelayKey};

const TICK: Duration = Duration::from_millis(250);

/// A router that accepts unsolicited UDP, which is the hardest kind that keeps its ports.
#[derive(Clone, Copy, PartialEq)]
enum Router {
    Closed,
    Open,
    /// A packet came in before one went out, so the mapping has another port and is of no use.
    Spoiled,
}

struct Network {
    selectors: [PathSelector; 2],
    routers: [Router; 2],
    has_udp: bool,
    has_relay: bool,
    now: Instant,
}

fn public(side: usize) -> SocketAddr {
    ([203, 0, 113, side as u8], 7777).into()
}

fn relay(side: usize) -> RelayAddress {
    RelayAddress { url: "http://relay.example".parse().unwrap(), key: RelayKey([side as u8; 32]) }
}

impl Network {
    fn new() -> Self {
        let now = Instant::now();
        let selectors =
            [1, 0].map(|other| PathSelector::new(Path::Relay(relay(other)), |_| true, now));
        Self { selectors, routers: [Router::Closed; 2], has_udp: true, has_relay: true, now }
    }

    fn with_addresses() -> Self {
        let mut network = Self::new();
        [0, 1].into_iter().for_each(|side| network.hear_from_stun(side));
        network
    }

    fn hear_from_stun(&mut self, side: usize) {
        self.selectors[side].set_own(Some(vec![public(side)]), Some(relay(side)));
    }

    /// The paths of both sides after that many seconds.
    fn after(&mut self, seconds: u32) -> [PathKind; 2] {
        for _ in 0..seconds * 4 {
            self.now += TICK;
            for side in [0, 1] {
                self.selectors[side].handle_time(self.now);
                while let Some(outgoing) = self.selectors[side].poll_outgoing() {
                    self.carry(side, outgoing);
                }
            }
        }
        self.selectors.each_ref().map(|selector| selector.current().kind())
    }

    fn carry(&mut self, from: usize, Outgoing { path, probe, hop_limit }: Outgoing) {
        let to = 1 - from;
        let source = match path {
            Path::Relay(_) if self.has_relay => Path::Relay(relay(from)),
            Path::Direct(_) if self.has_udp => {
                if self.routers[from] == Router::Closed {
                    self.routers[from] = Router::Open;
                }
                if hop_limit.is_none() && self.routers[to] == Router::Closed {
                    self.routers[to] = Router::Spoiled;
                }
                if hop_limit.is_some() || self.routers != [Router::Open; 2] {
                    return;
                }
                Path::Direct(public(from))
            }
            _ => return,
        };
        self.selectors[to].handle_probe(source, probe, self.now);
    }
}

const DIRECT: [PathKind; 2] = [PathKind::Direct; 2];
const RELAY: [PathKind; 2] = [PathKind::Relay; 2];

#[test]
fn neither_side_reaches_the_others_router_before_it_is_open() {
    for late_side in [0, 1] {
        let mut network = Network::new();
        network.hear_from_stun(1 - late_side);
        assert_eq!(network.after(30), RELAY);
        network.hear_from_stun(late_side);
        assert_eq!(network.after(3), DIRECT);
    }
}

#[test]
fn a_link_takes_the_relay_while_its_direct_path_is_dead() {
    let mut network = Network::with_addresses();
    assert_eq!(network.after(60), DIRECT);
    network.has_udp = false;
    assert_eq!(network.after(3), RELAY);
    assert_eq!(network.after(60), RELAY);
    network.has_udp = true;
    assert_eq!(network.after(6), DIRECT);
}

#[test]
fn a_dead_relay_is_not_taken() {
    let mut network = Network::with_addresses();
    network.after(3);
    network.has_relay = false;
    assert_eq!(network.after(20), DIRECT);
    network.has_udp = false;
    assert_eq!(network.after(5), DIRECT);
}

#[test]
fn an_old_ping_from_a_new_place_is_answered_and_nothing_more() {
    let mut network = Network::with_addresses();
    network.after(3);
    let (selector, elsewhere) = (&mut network.selectors[0], Path::Direct(public(9)));
    selector.handle_probe(elsewhere.clone(), Probe::Ping { number: 1, offer: None }, network.now);
    let sent =
        std::iter::from_fn(|| selector.poll_outgoing()).filter(|sent| sent.path == elsewhere);
    assert_eq!(sent.map(|sent| sent.probe).collect::<Vec<_>>(), [Probe::Pong { number: 1 }]);
}

#[test]
fn a_peer_that_names_ever_new_addresses_causes_few_packets_and_keeps_its_path() {
    let mut network = Network::with_addresses();
    network.after(3);
    let (selector, mut unasked) = (&mut network.selectors[0], 0);
    for port in 1..10_000 {
        let address = SocketAddr::from(([198, 51, 100, 1], port));
        let offer = json!({ "addresses": [address], "relay": null, "round": 0, "stage": 2 });
        let number = 1_000 + u64::from(port);
        let ping = Probe::Ping { number, offer: serde_json::from_value(offer).unwrap() };
        selector.handle_probe(
            Path::Direct((address.ip(), port + 10_000).into()),
            ping,
            network.now,
        );
        let sent = std::iter::from_fn(|| selector.poll_outgoing());
        unasked += sent.filter(|sent| sent.probe != Probe::Pong { number }).count();
    }
    assert!(unasked <= 64, "{unasked}");
    assert_eq!(*selector.current(), Path::Direct(public(1)));
}
