//! Finds the table of a friend through their presence, with no invite.

use std::future::pending;
use std::time::Duration;

use sealbound_net::PublicKey;
use sealbound_net::link::{InviteCode, Status};
use tokio::sync::watch;
use tokio::time::timeout;

use super::Connector;
use crate::profile::random;
use crate::session::presence::{Entry, Sightings, Wish};
use crate::session::{Notice, SessionError};

/// How long a friend who is called may be nowhere to be seen.
const ABSENCE_TIMEOUT: Duration = Duration::from_secs(20);

/// Watches one friend, who sees the player for as long as this is kept.
pub(super) struct FriendWatch {
    key: PublicKey,
    sightings: watch::Receiver<Sightings>,
    last_table: Option<InviteCode>,
    has_internet: bool,
    _entry: Entry,
}

impl FriendWatch {
    fn status(&mut self) -> Option<Status> {
        Some(self.sightings.borrow_and_update().get(&self.key)?.status.clone())
    }

    async fn changed(&mut self) {
        if self.sightings.changed().await.is_err() {
            pending().await
        }
    }

    /// The friend's table if it is new, and as far as the player lets it lead.
    fn new_table(&mut self) -> Option<InviteCode> {
        let table = self.status()?.table.filter(|table| table.invite.key == self.key.into())?;
        if self.last_table.replace(table.clone()).as_ref() == Some(&table) {
            return None;
        }
        Some(if self.has_internet { table } else { InviteCode::new(table.local_part(), None) })
    }

    /// Cancelling this loses nothing.
    pub(super) async fn next_table(&mut self) -> InviteCode {
        loop {
            match self.new_table() {
                Some(table) => return table,
                None => self.changed().await,
            }
        }
    }

    /// Waits until the friend has turned down `challenge`.
    pub(super) async fn declines(&mut self, challenge: u32) {
        while self.status().is_none_or(|status| status.declined != Some(challenge)) {
            self.changed().await;
        }
    }
}

impl Connector<'_> {
    pub(super) fn watch_friend(&self, key: PublicKey, wish: Wish) -> FriendWatch {
        FriendWatch {
            key,
            sightings: self.presence.sightings(),
            last_table: None,
            has_internet: self.internet.is_some(),
            _entry: self.presence.add(Wish { friend: Some(key), ..wish }),
        }
    }

    /// The friend's open table. If they are online with none, they are challenged to open one.
    pub(super) async fn call(&self, key: PublicKey) -> Result<InviteCode, SessionError> {
        let name = || self.friend_name(key);
        let wish =
            Wish { on_local_network: true, internet: self.internet.clone(), ..Wish::default() };
        let mut friend = self.watch_friend(key, wish.clone());
        let (challenge, mut challenging) = (new_challenge(), None);
        let answer = async {
            loop {
                if let Some(table) = friend.new_table() {
                    self.presence.answer(key, true);
                    return Ok(table);
                }
                let Some(status) = friend.status() else {
                    let appears = async {
                        while friend.status().is_none() {
                            friend.changed().await;
                        }
                    };
                    let appeared = timeout(ABSENCE_TIMEOUT, appears).await;
                    appeared.map_err(|_| SessionError::FriendOffline(name()))?;
                    continue;
                };
                if status.declined == Some(challenge) {
                    return Err(SessionError::ChallengeDeclined(name()));
                }
                challenging.get_or_insert_with(|| {
                    self.notifier.notify(Notice::AwaitingFriend(name()));
                    self.watch_friend(key, Wish { challenge: Some(challenge), ..wish.clone() })
                });
                friend.changed().await;
            }
        };
        let outcome = timeout(self.opponent_timeout.unwrap_or(Duration::MAX), answer).await;
        outcome.unwrap_or_else(|_| match challenging {
            Some(_) => Err(SessionError::ChallengeUnanswered(name())),
            None => Err(SessionError::FriendOffline(name())),
        })
    }

    pub(super) fn friend_name(&self, key: PublicKey) -> String {
        self.friends.get(key).map(|friend| friend.name().to_owned()).unwrap_or_default()
    }
}

pub(in crate::session) fn new_challenge() -> u32 {
    u32::from_le_bytes(random())
}
