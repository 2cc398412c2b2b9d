//! Gets a link to the opponent, and a new one whenever the runner has lost it.
//!
//! The runner publishes its [`RunnerStatus`], and the connector answers with [`ReadyLink`]s.

mod guest;
mod guest_entry;
mod host;
mod host_search;
mod pending_guests;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use sealbound_net::PublicKey;
use sealbound_net::control::AdmissionPolicy;
use sealbound_net::link::{Bind, Destination, Endpoint, Link, NatTraversal};
use sealbound_rules::CardSet;
use tokio::sync::{mpsc, watch};

use super::handshake::{LocalPlayer, NewMatch};
use super::player_name::sanitised_name;
use super::{AskAboutTerms, Notifier, Opponent, Request, SessionError};
use crate::profile::{Friends, LastConnection};

/// What the connector must know of the runner.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct RunnerStatus {
    /// Whether a new match may begin. It may until one exists.
    pub(super) new_match: bool,
    /// The match being played.
    pub(super) resumable: Option<ResumableMatch>,
    /// Whether the host may have dropped that match before it began.
    pub(super) is_unanswered: bool,
    pub(super) linked: bool,
}

/// A match that can go on, and where its opponent was last.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct ResumableMatch {
    pub(super) id: String,
    pub(super) key: PublicKey,
    pub(super) addresses: Vec<SocketAddr>,
}

/// A link to an opponent who is ready to play.
pub(super) struct ReadyLink {
    pub(super) link: Link,
    pub(super) connection: LastConnection,
    /// Whether a copied invite vouches for the link, so that no words need comparing.
    pub(super) invited: bool,
    pub(super) purpose: Purpose,
}

pub(super) enum Purpose {
    New(Box<NewMatch>),
    /// The id of the stored match that goes on.
    Resume(String),
}

pub(super) enum Side {
    Host {
        bind: Bind,
        admission: AdmissionPolicy,
    },
    Guest {
        destination: Option<Destination>,
        /// The local port to take again, which the routers may remember.
        port: u16,
        /// Stored matches that the host may turn out to be resuming.
        unfinished: Vec<ResumableMatch>,
    },
}

/// What the host and the guest both work with.
pub(super) struct Connector<'a> {
    pub(super) player: LocalPlayer,
    /// The cards of a deck that the player chooses anew.
    pub(super) all_cards: Arc<CardSet>,
    pub(super) ask_about_terms: AskAboutTerms,
    /// The ids of the matches that this profile has hosted.
    pub(super) hosted_matches: Vec<String>,
    pub(super) friends: &'a Friends,
    pub(super) stun_servers: Option<Vec<Destination>>,
    pub(super) opponent_timeout: Option<Duration>,
    pub(super) status: watch::Receiver<RunnerStatus>,
    pub(super) ready_links: mpsc::Sender<Result<ReadyLink, SessionError>>,
    pub(super) notifier: Notifier,
}

/// The socket, and what must be undone before the session ends.
#[derive(Default)]
struct Network {
    endpoint: Option<Endpoint>,
    nat_traversal: Option<NatTraversal>,
}

impl Network {
    async fn close(&mut self) {
        let (endpoint, nat_traversal) = (self.endpoint.take(), self.nat_traversal.take());
        if let Some(endpoint) = endpoint {
            endpoint.close().await;
        }
        if let Some(nat_traversal) = nat_traversal {
            nat_traversal.release().await;
        }
    }
}

impl Connector<'_> {
    /// Works until the runner stops taking links.
    pub(super) async fn run(self, side: Side, requests: mpsc::Receiver<Request>) {
        let ready_links = self.ready_links.clone();
        let mut network = Network::default();
        let work = async {
            let Err(failure) = match side {
                Side::Host { bind, admission } => {
                    host::run(self, &mut network, bind, admission, requests).await
                }
                Side::Guest { destination, port, unfinished } => {
                    let guest =
                        guest::Guest { connector: self, network: &mut network, port, unfinished };
                    guest.run(destination, requests).await
                }
            };
            let _ = ready_links.send(Err(failure)).await;
        };
        tokio::select! {
            biased;
            () = ready_links.closed() => {}
            () = work => {}
        }
        network.close().await;
    }

    fn connection(&self, bind: Bind, opponent: Vec<SocketAddr>) -> LastConnection {
        let as_text = |servers: &Vec<_>| servers.iter().map(Destination::to_string).collect();
        LastConnection { bind, opponent, internet: self.stun_servers.as_ref().map(as_text) }
    }

    /// Someone who goes by `name`, before any match.
    fn describe_opponent(&self, link: &Link, name: &str) -> Opponent {
        let name = sanitised_name(name);
        let acquaintance = self.friends.recognise(link.peer_key(), &name);
        Opponent { name, acquaintance, check_words: Some(link.check_words()) }
    }

    async fn deliver(&self, ready: ReadyLink) {
        // If the runner has stopped, the connector is about to be stopped too.
        let _ = self.ready_links.send(Ok(ready)).await;
    }

    /// Waits until the runner's status changes.
    async fn next_status(&mut self) -> RunnerStatus {
        match self.status.changed().await {
            Ok(()) => self.status.borrow_and_update().clone(),
            Err(_) => std::future::pending().await,
        }
    }
}
