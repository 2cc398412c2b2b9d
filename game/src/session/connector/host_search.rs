//! Where a guest looks for its host: an invite, old addresses, the player's hint and the local network.

use std::future::pending;
use std::net::SocketAddr;
use std::time::Duration;

use sealbound_net::link::{
    Destination, DialError, Endpoint, Invite, InviteCode, KeyPin, LanBrowser, Link, RelayAddress,
};
use tokio::time::sleep;
use tracing::debug;

use crate::session::InternetPlay;

const REDIAL_PAUSE: Duration = Duration::from_millis(100);
const MAX_ADDRESSES: usize = 24;

/// Everywhere that a host may be reached.
#[derive(Clone, Debug, Default)]
pub(super) struct HostLocation {
    pub(super) addresses: Vec<SocketAddr>,
    pub(super) relay: Option<RelayAddress>,
}

impl HostLocation {
    /// As much of `destination` as the player has agreed to contact.
    pub(super) async fn of(
        destination: &Destination,
        internet: Option<&InternetPlay>,
    ) -> Result<Self, DialError> {
        Ok(match destination.invite_code() {
            Some(code) => Self::of_invite(code, internet),
            None => Self { addresses: destination.resolve().await?, relay: None },
        })
    }

    pub(super) fn of_invite(code: InviteCode, internet: Option<&InternetPlay>) -> Self {
        if code.relay.is_some() && internet.is_none() {
            return Self { addresses: code.local_part().addresses, relay: None };
        }
        let relay = code.relay.filter(|relay| internet.is_some_and(|it| it.allows(relay.url())));
        Self { addresses: code.invite.addresses, relay }
    }

    /// What the player typed, unless it is the invite of someone other than `key`.
    pub(super) async fn of_hint(
        hint: &Destination,
        key: KeyPin,
        internet: Option<&InternetPlay>,
    ) -> Result<Self, DialError> {
        match hint.invite() {
            Some(Invite { addresses, key: other, .. }) if *other != key => Err(addresses
                .first()
                .map_or(DialError::NoAnswer(Vec::new()), |&at| DialError::WrongKey(at))),
            _ => Self::of(hint, internet).await,
        }
    }

    /// A relay's key lasts for one session of the host, so the old one is of no more use.
    pub(super) fn update(&mut self, fresh: Self) {
        (self.addresses, self.relay) = (merged(&fresh.addresses, &self.addresses), fresh.relay);
    }

    pub(super) async fn dial(&self, endpoint: &Endpoint, key: KeyPin) -> Result<Link, DialError> {
        match &self.relay {
            Some(relay) => endpoint.dial_with_relay(&self.addresses, key, relay).await,
            None => endpoint.dial(&self.addresses, Some(key)).await,
        }
    }

    /// Dials for as long as nobody answers.
    pub(super) async fn keep_dialling(
        &self,
        endpoint: &Endpoint,
        key: KeyPin,
    ) -> Result<Link, DialError> {
        loop {
            match self.dial(endpoint, key).await {
                Err(DialError::NoAnswer(_)) => sleep(REDIAL_PAUSE).await,
                outcome => return outcome,
            }
        }
    }
}

/// Where the local network lists the host with one key.
pub(super) struct LanAddresses {
    lan: Option<LanBrowser>,
    key: KeyPin,
    /// Anyone may list anything under a key, so these go beside the known addresses and displace none.
    pub(super) addresses: Vec<SocketAddr>,
}

impl LanAddresses {
    /// A guest on loopback does not look.
    pub(super) fn start(endpoint: &Endpoint, key: KeyPin) -> Self {
        let is_local = endpoint.local_address().ip().is_loopback();
        let lan = if is_local {
            None
        } else {
            LanBrowser::start().inspect_err(|error| debug!("{error}")).ok()
        };
        Self { lan, key, addresses: Vec::new() }
    }

    /// Waits until the list has an address that is neither `known` nor seen before.
    pub(super) async fn next(&mut self, known: &[SocketAddr]) {
        let Some(lan) = &mut self.lan else { return pending().await };
        loop {
            let hosts = lan.changed().await.into_iter().filter(|host| host.invite.key == self.key);
            let listed = hosts.flat_map(|host| host.invite.addresses);
            let found: Vec<_> =
                listed.filter(|at| !known.contains(at)).take(MAX_ADDRESSES).collect();
            if found.iter().any(|address| !self.addresses.contains(address)) {
                self.addresses = found;
                return;
            }
        }
    }
}

/// The `fresh` addresses, then the `old`, each once.
pub(super) fn merged(fresh: &[SocketAddr], old: &[SocketAddr]) -> Vec<SocketAddr> {
    let mut all = Vec::new();
    for &address in fresh.iter().chain(old) {
        if !all.contains(&address) && all.len() < MAX_ADDRESSES {
            all.push(address);
        }
    }
    all
}
