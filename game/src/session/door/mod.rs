//! Getting a link to the opponent, and a new one whenever the table has lost it.
//!
//! The table says what it [`Need`]s; the host's or the guest's door answers with [`Arrival`]s.

mod guest;
mod host;
mod search;
mod visitors;

use std::net::SocketAddr;
use std::time::Duration;

use sealbound_net::link::{Bind, Destination, Endpoint, Internet, Link};
use sealbound_net::{Peer, PublicKey};
use tokio::sync::{mpsc, watch};

use super::opening::Player;
use super::text::tidy_name;
use super::{Admission, Failure, Notifier, Opponent, Request};
use crate::profile::{Friends, Route};

/// What the table wants from the door.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Need {
    /// Whether a new match may begin. It may until one exists.
    pub(super) new_match: bool,
    /// The match on the table.
    pub(super) reunion: Option<Reunion>,
    pub(super) linked: bool,
}

/// A match that can go on, and where its opponent was last.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Reunion {
    pub(super) id: String,
    pub(super) key: PublicKey,
    pub(super) addresses: Vec<SocketAddr>,
}

/// An opponent who is ready to play.
pub(super) struct Arrival {
    pub(super) link: Link,
    pub(super) route: Route,
    /// Whether a copied invite vouches for the link, so that no words need comparing.
    pub(super) invited: bool,
    pub(super) purpose: Purpose,
}

pub(super) enum Purpose {
    New(Box<Peer>),
    /// The id of the stored match that goes on.
    Resume(String),
}

pub(super) enum Role {
    Host {
        bind: Bind,
        admission: Admission,
    },
    Guest {
        destination: Option<Destination>,
        /// The local port to take again, which the routers may remember.
        port: u16,
        /// Stored matches that the host may turn out to be resuming.
        unfinished: Vec<Reunion>,
    },
}

/// What both doors work with.
pub(super) struct Door<'a> {
    pub(super) player: Player,
    pub(super) friends: &'a Friends,
    pub(super) stun_servers: Option<Vec<Destination>>,
    pub(super) patience: Option<Duration>,
    pub(super) need: watch::Receiver<Need>,
    pub(super) arrivals: mpsc::Sender<Result<Arrival, Failure>>,
    pub(super) notifier: Notifier,
}

/// The socket, and what must be undone before the session ends.
#[derive(Default)]
struct Network {
    endpoint: Option<Endpoint>,
    internet: Option<Internet>,
}

impl Network {
    async fn close(&mut self) {
        let (endpoint, internet) = (self.endpoint.take(), self.internet.take());
        if let Some(endpoint) = endpoint {
            endpoint.close().await;
        }
        if let Some(internet) = internet {
            internet.release().await;
        }
    }
}

impl Door<'_> {
    /// Works until the table stops taking arrivals.
    pub(super) async fn run(self, role: Role, requests: mpsc::Receiver<Request>) {
        let arrivals = self.arrivals.clone();
        let mut network = Network::default();
        let work = async {
            let Err(failure) = match role {
                Role::Host { bind, admission } => {
                    host::run(self, &mut network, bind, admission, requests).await
                }
                Role::Guest { destination, port, unfinished } => {
                    let guest =
                        guest::Guest { door: self, network: &mut network, port, unfinished };
                    guest.run(destination, requests).await
                }
            };
            let _ = arrivals.send(Err(failure)).await;
        };
        tokio::select! {
            biased;
            () = arrivals.closed() => {}
            () = work => {}
        }
        network.close().await;
    }

    fn route(&self, bind: Bind, opponent: Vec<SocketAddr>) -> Route {
        let as_text = |servers: &Vec<_>| servers.iter().map(Destination::to_string).collect();
        Route { bind, opponent, internet: self.stun_servers.as_ref().map(as_text) }
    }

    /// Someone who goes by `name`, before any match.
    fn introduce(&self, link: &Link, name: &str) -> Opponent {
        let name = tidy_name(name);
        let acquaintance = self.friends.recognise(link.peer_key(), &name);
        Opponent { name, acquaintance, check_words: Some(link.check_words()) }
    }

    async fn hand_over(&self, arrival: Arrival) {
        // If the table has stopped, the door is about to be stopped too.
        let _ = self.arrivals.send(Ok(arrival)).await;
    }

    /// Waits until the table needs something else.
    async fn next_need(&mut self) -> Need {
        match self.need.changed().await {
            Ok(()) => self.need.borrow_and_update().clone(),
            Err(_) => std::future::pending().await,
        }
    }
}
