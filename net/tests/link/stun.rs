//! STUN against servers of the test's own, on loopback.
#![cfg(test)]

use std::net::SocketAddr;

use sealbound_net::Identity;
use sealbound_net::link::{Bind, Destination, Endpoint, NatTraversal, PublicAddress};
use tokio::net::UdpSocket;

const LOOPBACK: &str = "127.0.0.1:0";

struct Server(UdpSocket);

impl Server {
    async fn new() -> Self {
        Self(UdpSocket::bind(LOOPBACK).await.unwrap())
    }

    /// Waits for a request, and says that it came from 192.0.2.1 and `port`.
    async fn answer(&self, port: u16) -> SocketAddr {
        let mut request = [0; 20];
        let (_, client) = self.0.recv_from(&mut request).await.unwrap();
        let masked_port = (port ^ 0x2112).to_be_bytes();
        let attribute =
            [&b"\x00\x20\x00\x08\x00\x01"[..], &masked_port, b"\xe1\x12\xa6\x43"].concat();
        let answer = [b"\x01\x01\x00\x0c", &request[4..], &attribute].concat();
        self.0.send_to(&answer, client).await.unwrap();
        ([192, 0, 2, 1], port).into()
    }

    /// Takes the requests that have arrived, and counts them.
    fn ignore_requests(&self) -> usize {
        std::iter::from_fn(|| self.0.try_recv_from(&mut [0; 20]).ok()).count()
    }
}

fn start(servers: &[&Server]) -> (Endpoint, NatTraversal) {
    let bind = Bind::Exactly(LOOPBACK.parse().unwrap());
    let endpoint = Endpoint::open(&Identity::from_seed(&[1; 32]), bind).unwrap();
    let servers = servers.iter().map(|server| Destination::Address(server.0.local_addr().unwrap()));
    let traversal = NatTraversal::start(&endpoint, servers.collect());
    (endpoint, traversal)
}

#[tokio::test]
async fn a_silent_server_does_not_hold_back_the_answer_of_another() {
    let (silent, answering) = (Server::new().await, Server::new().await);
    let (_endpoint, mut traversal) = start(&[&silent, &answering]);
    let seen = answering.answer(1000).await;
    traversal.addresses().wait_for(|known| known == &[seen]).await.unwrap();
    assert_eq!(*traversal.changes().borrow(), None);

    assert_eq!(traversal.reach().await.public, PublicAddress::Seen(seen));
    assert_eq!(silent.ignore_requests(), 3);
}

#[tokio::test]
async fn a_server_that_answers_only_a_later_round_is_heard() {
    let server = Server::new().await;
    let (_endpoint, mut traversal) = start(&[&server]);
    assert_eq!(traversal.reach().await.public, PublicAddress::NoAnswer);
    server.ignore_requests();

    let seen = PublicAddress::Seen(server.answer(1000).await);
    let mut changes = traversal.changes();
    changes.wait_for(|reach| reach.is_some_and(|reach| reach.public == seen)).await.unwrap();

    traversal.release().await;
    assert!(changes.has_changed().is_err(), "a receiver that is kept must not keep the task alive");
}
