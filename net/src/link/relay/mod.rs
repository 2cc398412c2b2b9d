//! Relays: servers of the iroh project's protocol, which pass datagrams between two public keys.
//!
//! A relay is trusted with nothing. All that is sent through one is encrypted end to end.

mod address;
mod client;
mod system_dns;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use iroh_base::SecretKey;
use tokio::sync::watch;

pub(super) use address::RelayKey;
pub use address::{RelayAddress, RelayUrl, RelayUrlError};
pub use client::RelayError;
use client::{Client, Connection};

use super::short_hash;
use crate::Identity;

/// Takes each datagram that a relay delivers, with the sender that the relay names.
type Receive = Arc<dyn Fn(RelayAddress, &[u8]) + Send + Sync>;

/// The private half of a [`RelayKey`].
#[derive(Clone)]
pub(super) struct RelaySecret(SecretKey);

impl RelaySecret {
    /// Nobody can tell from the key whose it is, or link the keys of two `purpose`s.
    pub(super) fn derive(identity: &Identity, purpose: &[u8]) -> Self {
        let material = [identity.signing_key().as_bytes().as_slice(), purpose].concat();
        Self(SecretKey::from_bytes(&short_hash("sealbound relay key", &material)))
    }

    pub(super) fn key(&self) -> RelayKey {
        RelayKey(*self.0.public().as_bytes())
    }
}

/// The connections of one key to some relays. Each is made again whenever it is lost.
pub(super) struct Relays {
    secret: RelaySecret,
    receive: Receive,
    clients: Mutex<Vec<Client>>,
    changes: watch::Sender<()>,
}

impl Relays {
    /// Contacts nothing before [`Relays::connect_to`].
    pub(super) fn new(
        secret: RelaySecret,
        receive: impl Fn(RelayAddress, &[u8]) + Send + Sync + 'static,
    ) -> Self {
        let (clients, changes) = Default::default();
        Self { secret, receive: Arc::new(receive), clients, changes }
    }

    pub(super) fn key(&self) -> RelayKey {
        self.secret.key()
    }

    /// Connects to each of `urls`, and leaves every other relay.
    pub(super) fn connect_to(&self, urls: &[RelayUrl]) {
        let mut clients = self.clients();
        clients.retain(|client| urls.contains(&client.url));
        for url in urls {
            if clients.iter().all(|client| client.url != *url) {
                let (secret, receive) = (self.secret.clone(), self.receive.clone());
                clients.push(Client::start(url.clone(), secret, receive, self.changes.clone()));
            }
        }
    }

    /// Sends a datagram if its relay is one of ours. It may be lost, as any datagram may.
    pub(super) fn send(&self, contents: &[u8], target: &RelayAddress) {
        if let Some(client) = self.clients().iter().find(|client| client.url == target.url) {
            client.send(contents, target.key);
        }
    }

    pub(super) fn urls(&self) -> Vec<RelayUrl> {
        self.clients().iter().map(|client| client.url.clone()).collect()
    }

    /// A relay that is connected, or why the first is not. `None` while a first attempt may succeed.
    pub(super) fn connected(&self) -> Option<Result<RelayUrl, RelayError>> {
        let (mut failure, mut is_pending) = (None, false);
        for client in self.clients().iter() {
            match client.connection() {
                Connection::Up => return Some(Ok(client.url.clone())),
                Connection::Pending => is_pending = true,
                Connection::Down(error) => failure = failure.or(Some(error)),
            }
        }
        failure.filter(|_| !is_pending).map(Err)
    }

    /// Waits until a relay is connected or each has failed once. With no relay it waits for ever.
    pub(super) async fn first_outcome(&self) -> Result<RelayUrl, RelayError> {
        let mut changes = self.changes.subscribe();
        loop {
            if let Some(outcome) = self.connected() {
                return outcome;
            }
            let _ = changes.changed().await;
        }
    }

    /// Waits until the state of a connection changes, and some relay is connected.
    pub(super) async fn next_connection(&self) {
        let mut changes = self.changes.subscribe();
        while changes.changed().await.is_ok() && !matches!(self.connected(), Some(Ok(_))) {}
    }

    fn clients(&self) -> MutexGuard<'_, Vec<Client>> {
        self.clients.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl std::fmt::Debug for Relays {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(self.urls()).finish()
    }
}
