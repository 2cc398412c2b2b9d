//! Lets two friends see each other, on the local network or through a relay.
//!
//! They exchange heartbeats that are encrypted with a key which only the two can derive. Anyone else
//! gets no answer, so only friends learn who is online.

mod friend;
#[cfg(test)]
mod friend_tests;
mod local_network;

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;
use tokio::time::{Interval, MissedTickBehavior, interval, sleep};

use super::relay::{RelaySecret, Relays};
use super::tunnel::Path;
use super::{InviteCode, PathKind, RelayAddress, RelayKey, RelayUrl};
use crate::{Identity, PublicKey};
use friend::{Friend, Target};
use local_network::LocalNetwork;

/// The friends that can be looked for at once, and the relays that can be used for them.
const MAX_FRIENDS: usize = 128;
const MAX_RELAYS: usize = 8;
const MAX_QUEUED_HEARTBEATS: usize = 256;
const TICK: Duration = Duration::from_secs(1);
/// Enough for the last heartbeats to leave.
const CLOSE_DELAY: Duration = Duration::from_millis(50);

/// How a player's friends reach them through a relay. Opponents exchange it in each match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contact {
    key: RelayKey,
    relay: Option<RelayUrl>,
}

impl Contact {
    /// The contact of `identity`, who uses `relay` in place of the public ones.
    pub fn new(identity: &Identity, relay: Option<RelayUrl>) -> Self {
        Self { key: relay_secret(identity).key(), relay }
    }

    /// The player's own relay, if they named one.
    pub fn relay(&self) -> Option<&RelayUrl> {
        self.relay.as_ref()
    }
}

fn relay_secret(identity: &Identity) -> RelaySecret {
    RelaySecret::derive(identity, b"friends")
}

/// What a player tells one friend.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Status {
    /// Whether the player is in a match.
    pub is_playing: bool,
    /// A table of the player's that this friend may join.
    pub table: Option<InviteCode>,
    /// Set while the player asks this friend for a match. The number tells one time from the next.
    pub challenge: Option<u32>,
    /// The id of the unfinished match that the challenge is to, if it is not to a new one.
    pub unfinished: Option<String>,
    /// The friend's challenge that the player has turned down.
    pub declined: Option<u32>,
}

/// Where one friend may see the player, and as what.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Visibility {
    /// The status on the local network, unless the player is hidden there.
    pub on_local_network: Option<Status>,
    /// The same through `relays`.
    pub through_relays: Option<Status>,
    /// The relays on which to be found and to look.
    pub relays: Vec<RelayUrl>,
    /// The friend's contact, without which they can find the player there but cannot be found.
    pub contact: Option<Contact>,
}

/// A friend who is online.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sighting {
    /// What the friend says.
    pub status: Status,
    /// A direct path is one on the local network.
    pub path: PathKind,
}

/// Keeps a player visible to friends, and watches for them, while [`Presence::changed`] is awaited.
pub struct Presence {
    identity: Identity,
    friends: BTreeMap<PublicKey, Friend>,
    local_network: Option<LocalNetwork>,
    relays: Relays,
    relayed: mpsc::Receiver<(Path, Vec<u8>)>,
    ticks: Interval,
    reported: BTreeMap<PublicKey, Sighting>,
}

impl Presence {
    /// Opens no socket before [`Presence::show`] needs one.
    pub fn new(identity: &Identity) -> Self {
        let (sender, relayed) = mpsc::channel(MAX_QUEUED_HEARTBEATS);
        let relays = Relays::new(relay_secret(identity), move |from, heartbeat| {
            let _ = sender.try_send((Path::Relay(from), heartbeat.to_vec()));
        });
        let mut ticks = interval(TICK);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let (friends, local_network, reported) = Default::default();
        Self {
            identity: identity.clone(),
            friends,
            local_network,
            relays,
            relayed,
            ticks,
            reported,
        }
    }

    /// Shows the player to the first 128 of these friends, and to nobody else.
    pub async fn show(&mut self, mut wanted: Vec<(PublicKey, Visibility)>) {
        wanted.retain(|(key, _)| *key != self.identity.public_key());
        wanted.truncate(MAX_FRIENDS);
        let now = Instant::now();
        self.friends.values_mut().for_each(|friend| {
            if wanted.iter().all(|(key, _)| *key != friend.key) {
                friend.set_visibility(Visibility::default(), now);
            }
        });
        let mut urls = Vec::new();
        for (key, visibility) in &wanted {
            if !self.friends.contains_key(key) {
                self.friends.extend(Friend::new(&self.identity, *key, now).map(|it| (*key, it)));
            }
            if let Some(friend) = self.friends.get_mut(key) {
                friend.set_visibility(visibility.clone(), now);
            }
            for url in visibility.relays.iter().filter(|_| visibility.through_relays.is_some()) {
                if urls.len() < MAX_RELAYS && !urls.contains(url) {
                    urls.push(url.clone());
                }
            }
        }
        self.send_heartbeats();
        self.friends.retain(|key, _| wanted.iter().any(|(wanted, _)| wanted == key));

        if self.relays.urls().iter().any(|url| !urls.contains(url)) {
            sleep(CLOSE_DELAY).await;
        }
        self.relays.connect_to(&urls);
        if wanted.iter().all(|(_, visibility)| visibility.on_local_network.is_none()) {
            self.local_network = None;
        } else if self.local_network.is_none() {
            self.local_network = LocalNetwork::open();
        }
        self.ticks.reset_immediately();
    }

    /// Waits until a friend comes, goes or says something new, and gives all who are online.
    ///
    /// Cancelling this loses nothing.
    pub async fn changed(&mut self) -> BTreeMap<PublicKey, Sighting> {
        loop {
            let seen = self.friends.values().filter_map(|it| Some((it.key, it.sighting()?)));
            let seen: BTreeMap<_, _> = seen.collect();
            if seen != self.reported {
                self.reported.clone_from(&seen);
                return seen;
            }
            tokio::select! {
                _ = self.ticks.tick(), if !self.friends.is_empty() => {
                    self.friends.values_mut().for_each(|it| it.handle_time(Instant::now()));
                }
                Some((path, heartbeat)) = self.relayed.recv() => self.take_heartbeat(&path, &heartbeat),
                () = self.relays.next_connection() => self.search_again(),
                event = LocalNetwork::next(&mut self.local_network) => match event {
                    local_network::Event::Heartbeat(source, heartbeat) => {
                        self.take_heartbeat(&Path::Direct(source), &heartbeat);
                    }
                    local_network::Event::NewNeighbour => self.search_again(),
                },
            }
            self.send_heartbeats();
        }
    }

    fn search_again(&mut self) {
        self.friends.values_mut().for_each(Friend::search_again);
    }

    fn take_heartbeat(&mut self, path: &Path, heartbeat: &[u8]) {
        let now = Instant::now();
        self.friends.values_mut().any(|friend| friend.handle_heartbeat(path, heartbeat, now));
    }

    fn send_heartbeats(&mut self) {
        for friend in self.friends.values_mut() {
            while let Some((target, heartbeat)) = friend.poll_heartbeat() {
                match (target, &self.local_network) {
                    (Target::Path(Path::Relay(address)), _) => {
                        self.relays.send(&heartbeat, &address)
                    }
                    (Target::Path(Path::Direct(address)), Some(lan)) => {
                        lan.send(&heartbeat, address)
                    }
                    (Target::Neighbours, Some(lan)) => lan.send_to_neighbours(&heartbeat),
                    (_, None) => {}
                }
            }
        }
    }
}

impl Visibility {
    fn on(&self, path: PathKind) -> Option<&Status> {
        match path {
            PathKind::Direct => self.on_local_network.as_ref(),
            PathKind::Relay => self.through_relays.as_ref(),
        }
    }

    fn relay_addresses(&self) -> Vec<RelayAddress> {
        let Some(Contact { key, .. }) = self.contact else { return Vec::new() };
        self.relays.iter().map(|url| RelayAddress { url: url.clone(), key }).collect()
    }
}
