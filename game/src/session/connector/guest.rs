//! The guest's connector: it dials, asks to join, and looks for the host again after a lost link.

use std::convert::Infallible;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use sealbound_net::control::{
    Control, Envelope, EnvelopeError, JoinRefusal, JoinRequest, read_offered_cards,
};
use sealbound_net::link::{Bind, Destination, Endpoint, KeyPin, Link, NatTraversal, ReplyCode};
use tokio::sync::mpsc;
use tokio::time::sleep;
use tracing::{debug, info};

use super::host_search::{LanAddresses, keep_dialling, merged, resolve_hint};
use super::{Connector, Network, Purpose, ReadyLink, ResumableMatch};
use crate::session::link_io::{receive_known, receive_with_timeout, send};
use crate::session::{Notice, Request, SessionError};

/// How long the invite alone is tried before a reply code is made.
const REPLY_CODE_DELAY: Duration = Duration::from_secs(3);
/// How long a player at the window has to pass the reply code on.
const REPLY_CODE_TIMEOUT: Duration = Duration::from_secs(300);
const RETRY_PAUSE: Duration = Duration::from_secs(1);

pub(super) struct Guest<'a> {
    pub(super) connector: Connector<'a>,
    pub(super) network: &'a mut Network,
    pub(super) port: u16,
    pub(super) unfinished: Vec<ResumableMatch>,
}

impl Guest<'_> {
    pub(super) async fn run(
        mut self,
        mut destination: Option<Destination>,
        mut requests: mpsc::Receiver<Request>,
    ) -> Result<Infallible, SessionError> {
        let mut status = self.connector.status.borrow_and_update().clone();
        loop {
            let ready = match (&status.resumable, &destination) {
                _ if status.linked => None,
                (Some(resumable), hint) => tokio::select! {
                    ready = self.reconnect(resumable, hint.as_ref()) => Some(ready?),
                    Some(Request::Redirect(fresh)) = requests.recv() => {
                        destination = Some(fresh);
                        continue;
                    }
                },
                (None, Some(destination)) => Some(self.join(destination, &mut requests).await?),
                (None, None) => None,
            };
            if let Some(ready) = ready {
                self.connector.status.mark_unchanged();
                self.connector.deliver(ready).await;
                // The runner publishes its status again, even if it loses this link at once.
            }
            status = self.connector.next_status().await;
        }
    }

    /// The first contact, where any failure is final.
    async fn join(
        &mut self,
        destination: &Destination,
        requests: &mut mpsc::Receiver<Request>,
    ) -> Result<ReadyLink, SessionError> {
        let addresses = destination.resolve().await?;
        let invite = destination.invite();
        let key = invite.map(|invite| invite.key);
        info!(?addresses, by_invite = invite.is_some(), "joining");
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
        let player = &self.connector.player;
        let request = JoinRequest::new(
            player.name.clone(),
            invite.and_then(|invite| invite.token),
            player.standard_cards.digest(),
            known.map(|stored| stored.id.clone()).collect(),
        );
        self.ask_to_join(&endpoint, link, request, addresses, Some(requests)).await
    }

    /// Tries the old addresses, the player's hint and the LAN's lists until the host is back.
    async fn reconnect(
        &mut self,
        resumable: &ResumableMatch,
        hint: Option<&Destination>,
    ) -> Result<ReadyLink, SessionError> {
        let key = KeyPin::from(resumable.key);
        let mut addresses = resumable.addresses.clone();
        if let Some(hint) = hint {
            match resolve_hint(hint, key).await {
                Ok(fresh) => addresses = merged(&fresh, &addresses),
                Err(error) => self.connector.notifier.notify(Notice::Warning(error.into())),
            }
        }
        info!(?addresses, "looking for the host again");
        let endpoint = self.endpoint_towards(&addresses).await?;
        let mut lan_addresses = LanAddresses::start(&endpoint, key);
        let mut reply_code_is_due = self.wants_internet(&endpoint);
        let mut last_refusal = None;
        loop {
            let targets = [addresses.as_slice(), &lan_addresses.addresses].concat();
            let link = tokio::select! {
                link = keep_dialling(&endpoint, &targets, Some(key)) => link,
                () = lan_addresses.next(&addresses) => continue,
                _ = self.offer_reply_code(&endpoint), if reply_code_is_due => {
                    reply_code_is_due = false;
                    continue;
                }
            };
            let name = self.connector.player.name.clone();
            let request = JoinRequest::resuming(name, resumable.id.clone());
            let outcome = match link {
                Ok(link) => {
                    self.ask_to_join(&endpoint, link, request, addresses.clone(), None).await
                }
                Err(error) => Err(error.into()),
            };
            match outcome {
                Ok(ready) => return Ok(ready),
                Err(failure @ SessionError::Refused(JoinRefusal::UnknownMatch))
                    if self.connector.status.borrow().is_unanswered =>
                {
                    return Err(failure);
                }
                Err(SessionError::Refused(reason)) if last_refusal != Some(reason) => {
                    last_refusal = Some(reason);
                    self.connector.notifier.notify(Notice::Warning(reason.into()));
                }
                Err(SessionError::Refused(_)) => {}
                Err(failure) => debug!("reconnecting failed: {failure}"),
            }
            sleep(RETRY_PAUSE).await;
        }
    }

    async fn ask_to_join(
        &self,
        endpoint: &Endpoint,
        mut link: Link,
        request: JoinRequest,
        addresses: Vec<SocketAddr>,
        answers: Option<&mut mpsc::Receiver<Request>>,
    ) -> Result<ReadyLink, SessionError> {
        let (invited, new_match) = (request.has_token(), request.allows_new_match());
        debug!(host = %link.peer_address(), invited, new_match, "asking to join");
        send(&link, Control::Join(request.clone()));
        let mut answer = receive_with_timeout(&mut link).await?;
        if let (true, Envelope::Control(Control::Wait { name })) =
            (new_match, Envelope::from_bytes(&answer)?)
        {
            self.connector
                .notifier
                .notify(Notice::AwaitingHost(self.connector.describe_opponent(&link, &name)));
            answer = receive_known(&mut link).await?;
        }
        let purpose = match (Envelope::from_bytes(&answer)?, answers) {
            (Envelope::Control(Control::Enter), Some(answers)) => {
                let cards = self.connector.player.standard_cards.clone();
                Purpose::New(self.connector.enter(&mut link, invited, cards, answers).await?)
            }
            (Envelope::Cards(cards), Some(answers)) => {
                let cards = Arc::new(read_offered_cards(cards)?);
                Purpose::New(self.connector.enter(&mut link, invited, cards, answers).await?)
            }
            (Envelope::Control(Control::Resume { id }), _) if request.allows_resuming(&id) => {
                Purpose::Resume(id)
            }
            (Envelope::Control(Control::Refused { reason }), _) => return Err(reason.into()),
            _ => return Err(EnvelopeError::OutOfPlace.into()),
        };
        let invited = invited || matches!(purpose, Purpose::Resume(_));
        let bind = Bind::Everywhere(endpoint.local_address().port());
        let connection =
            self.connector.connection(bind, merged(&[link.peer_address()], &addresses));
        Ok(ReadyLink { link, connection, invited, purpose })
    }

    /// Keeps the socket that the routers know, unless it is on loopback and the host no longer is.
    async fn endpoint_towards(
        &mut self,
        addresses: &[SocketAddr],
    ) -> Result<Endpoint, SessionError> {
        if let Some(endpoint) = &self.network.endpoint {
            let own = endpoint.local_address().ip();
            if own.is_unspecified() || addresses.iter().all(|address| address.ip() == own) {
                return Ok(endpoint.clone());
            }
        }
        let bind = Bind::towards(addresses, self.port);
        Ok(self
            .network
            .endpoint
            .insert(Endpoint::open(&self.connector.player.identity, bind)?)
            .clone())
    }

    fn wants_internet(&self, endpoint: &Endpoint) -> bool {
        self.connector.stun_servers.is_some() && !endpoint.local_address().ip().is_loopback()
    }

    /// Gives the player a reply code, and ends when the time for using it is up.
    async fn offer_reply_code(&mut self, endpoint: &Endpoint) -> SessionError {
        sleep(REPLY_CODE_DELAY).await;
        let servers = self.connector.stun_servers.clone().unwrap_or_default();
        let traversal = self
            .network
            .nat_traversal
            .get_or_insert_with(|| NatTraversal::start(endpoint, servers));
        let reach = traversal.reach().await;
        let mut global = endpoint.addresses();
        global.retain(|own| matches!(own.ip(), IpAddr::V6(ip) if !ip.is_unicast_link_local()));
        let addresses = merged(&reach.addresses(), &global);
        if addresses.is_empty() {
            sleep(REPLY_CODE_DELAY).await;
            return SessionError::NoPublicAddress(reach);
        }
        self.connector
            .notifier
            .notify(Notice::SendReplyCode { code: ReplyCode { addresses }, reach });
        sleep(self.connector.opponent_timeout.unwrap_or(REPLY_CODE_TIMEOUT)).await;
        SessionError::PunchingFailed(reach)
    }
}
