//! The guest's door: it dials and knocks, and looks for the host again after a lost link.

use std::convert::Infallible;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use sealbound_net::link::{Bind, Destination, Endpoint, Internet, KeyPin, Link, ReplyCode};
use sealbound_rules::{CardSet, Seat};
use tokio::sync::mpsc;
use tokio::time::sleep;

use super::search::{Sightings, keep_dialling, merged, resolve_hint};
use super::{Arrival, Door, Network, Purpose, Reunion};
use crate::session::envelope::{Envelope, Knock, Talk, out_of_place, receive_known};
use crate::session::opening::receive_soon;
use crate::session::{Failure, Notice, Request, offer};

/// How long the invite alone is tried before a reply code is made.
const DIRECT_FIRST: Duration = Duration::from_secs(3);
/// How long a player at the window has to pass the reply code on.
const REPLY_PATIENCE: Duration = Duration::from_secs(300);
const RETRY_PAUSE: Duration = Duration::from_secs(1);
const MAX_MATCHES_NAMED: usize = 16;

pub(super) struct Guest<'a> {
    pub(super) door: Door<'a>,
    pub(super) network: &'a mut Network,
    pub(super) port: u16,
    pub(super) unfinished: Vec<Reunion>,
}

impl Guest<'_> {
    pub(super) async fn run(
        mut self,
        mut destination: Option<Destination>,
        mut requests: mpsc::Receiver<Request>,
    ) -> Result<Infallible, Failure> {
        let mut need = self.door.need.borrow_and_update().clone();
        loop {
            let arrival = match (&need.reunion, &destination) {
                _ if need.linked => None,
                (Some(reunion), hint) => tokio::select! {
                    arrival = self.find_again(reunion, hint.as_ref()) => Some(arrival?),
                    Some(Request::Redirect(fresh)) = requests.recv() => {
                        destination = Some(fresh);
                        continue;
                    }
                },
                (None, Some(destination)) => Some(self.join(destination, &mut requests).await?),
                (None, None) => None,
            };
            if let Some(arrival) = arrival {
                self.door.need.mark_unchanged();
                self.door.hand_over(arrival).await;
                // Whether the table keeps this link or loses it at once, it says what it needs next.
            }
            need = self.door.next_need().await;
        }
    }

    /// The first contact, where any failure is final.
    async fn join(
        &mut self,
        destination: &Destination,
        requests: &mut mpsc::Receiver<Request>,
    ) -> Result<Arrival, Failure> {
        let addresses = destination.resolve().await?;
        let invite = destination.invite();
        let key = invite.map(|invite| invite.key);
        let endpoint = self.endpoint_towards(&addresses).await?;
        let link = if key.is_some() && self.wants_internet(&endpoint) {
            tokio::select! {
                link = keep_dialling(&endpoint, &addresses, key) => link?,
                failure = self.offer_reply_code(&endpoint) => return Err(failure),
            }
        } else {
            endpoint.dial(&addresses, key).await?
        };
        let known = self.unfinished.iter().filter(|stored| stored.key == link.peer_key());
        let knock = Knock {
            name: self.door.player.name.clone(),
            token: invite.and_then(|invite| invite.token),
            new_match: true,
            unfinished: known.take(MAX_MATCHES_NAMED).map(|stored| stored.id.clone()).collect(),
            cards: Some(self.door.player.standard_cards.digest().to_string()),
        };
        self.knock(&endpoint, link, knock, addresses, Some(requests)).await
    }

    /// Tries the old addresses, the player's hint and the LAN's lists until the host is back.
    async fn find_again(
        &mut self,
        reunion: &Reunion,
        hint: Option<&Destination>,
    ) -> Result<Arrival, Failure> {
        let key = KeyPin::from(reunion.key);
        let mut addresses = reunion.addresses.clone();
        if let Some(hint) = hint {
            match resolve_hint(hint, key).await {
                Ok(fresh) => addresses = merged(&fresh, &addresses),
                Err(error) => self.door.notifier.tell(Notice::Setback(error.into())),
            }
        }
        let endpoint = self.endpoint_towards(&addresses).await?;
        let mut sightings = Sightings::start(&endpoint, key);
        let mut reply_code_is_due = self.wants_internet(&endpoint);
        let mut last_setback = String::new();
        loop {
            let targets = [addresses.as_slice(), &sightings.addresses].concat();
            let link = tokio::select! {
                link = keep_dialling(&endpoint, &targets, Some(key)) => link,
                () = sightings.next(&addresses) => continue,
                _ = self.offer_reply_code(&endpoint), if reply_code_is_due => {
                    reply_code_is_due = false;
                    continue;
                }
            };
            let name = self.door.player.name.clone();
            let unfinished = vec![reunion.id.clone()];
            let knock = Knock { name, token: None, new_match: false, unfinished, cards: None };
            let outcome = match link {
                Ok(link) => self.knock(&endpoint, link, knock, addresses.clone(), None).await,
                Err(error) => Err(error.into()),
            };
            match outcome {
                Ok(arrival) => return Ok(arrival),
                Err(failure @ Failure::Refused(_)) if failure.to_string() != last_setback => {
                    last_setback = failure.to_string();
                    self.door.notifier.tell(Notice::Setback(failure));
                }
                Err(_) => {}
            }
            sleep(RETRY_PAUSE).await;
        }
    }

    async fn knock(
        &self,
        endpoint: &Endpoint,
        mut link: Link,
        knock: Knock,
        addresses: Vec<SocketAddr>,
        answers: Option<&mut mpsc::Receiver<Request>>,
    ) -> Result<Arrival, Failure> {
        let (invited, new_match) = (knock.token.is_some(), knock.new_match);
        let unfinished = knock.unfinished.clone();
        Talk::Knock(knock).send(&link);
        let mut answer = receive_soon(&mut link).await?;
        if let (true, Envelope::Talk(Talk::Wait { name })) = (new_match, Envelope::open(&answer)?) {
            self.door.notifier.tell(Notice::AwaitingHost(self.door.introduce(&link, &name)));
            answer = receive_known(&mut link).await?;
        }
        let purpose = match (Envelope::open(&answer)?, answers) {
            (Envelope::Talk(Talk::Enter), Some(answers)) => {
                self.enter(&mut link, self.door.player.standard_cards.clone(), answers).await?
            }
            (Envelope::Cards(cards), Some(answers)) => {
                self.enter(&mut link, offer::read(cards)?, answers).await?
            }
            (Envelope::Talk(Talk::Resume { id }), _) if unfinished.contains(&id) => {
                Purpose::Resume(id)
            }
            (Envelope::Talk(Talk::Refused { reason }), _) => return Err(reason.into()),
            _ => return Err(out_of_place()),
        };
        let invited = invited || matches!(purpose, Purpose::Resume(_));
        let bind = Bind::Everywhere(endpoint.local_address().port());
        let route = self.door.route(bind, merged(&[link.peer_address()], &addresses));
        Ok(Arrival { link, route, invited, purpose })
    }

    /// Opens a match with the host's `cards`, asking the player if they are not the deck's.
    async fn enter(
        &self,
        link: &mut Link,
        cards: Arc<CardSet>,
        answers: &mut mpsc::Receiver<Request>,
    ) -> Result<Purpose, Failure> {
        let mut player = self.door.player.clone();
        if cards.digest() != player.cards.digest() {
            self.door.notifier.tell(Notice::Offer(player.consider(cards.clone())));
            if let Some(Request::TakeCards(Some(deck))) = answers.recv().await {
                (player.cards, player.deck) = (cards, deck);
            }
        }
        player.exchange_hellos(Seat::Guest, link).await.map(Purpose::New)
    }

    /// Keeps the socket that the routers know, unless it is on loopback and the host no longer is.
    async fn endpoint_towards(&mut self, addresses: &[SocketAddr]) -> Result<Endpoint, Failure> {
        if let Some(endpoint) = &self.network.endpoint {
            let own = endpoint.local_address().ip();
            if own.is_unspecified() || addresses.iter().all(|address| address.ip() == own) {
                return Ok(endpoint.clone());
            }
        }
        let bind = Bind::towards(addresses, self.port);
        Ok(self.network.endpoint.insert(Endpoint::bind(&self.door.player.identity, bind)?).clone())
    }

    fn wants_internet(&self, endpoint: &Endpoint) -> bool {
        self.door.stun_servers.is_some() && !endpoint.local_address().ip().is_loopback()
    }

    /// Gives the player a reply code, and ends when the time for using it is up.
    async fn offer_reply_code(&mut self, endpoint: &Endpoint) -> Failure {
        sleep(DIRECT_FIRST).await;
        let servers = self.door.stun_servers.clone().unwrap_or_default();
        let internet =
            self.network.internet.get_or_insert_with(|| Internet::start(endpoint, servers));
        let reach = internet.reach().await;
        let mut global = endpoint.addresses();
        global.retain(|own| matches!(own.ip(), IpAddr::V6(ip) if !ip.is_unicast_link_local()));
        let addresses = merged(&reach.addresses(), &global);
        if addresses.is_empty() {
            sleep(DIRECT_FIRST).await;
            return Failure::NoPublicAddress(reach);
        }
        self.door.notifier.tell(Notice::SendReplyCode { code: ReplyCode { addresses }, reach });
        sleep(self.door.patience.unwrap_or(REPLY_PATIENCE)).await;
        Failure::NoWayThrough(reach)
    }
}
