//! Shows the player to their friends, and sees which of them are online.
//!
//! A process has one [`Presence`], since a relay takes each key once. The window and each session
//! say where they want the player seen by holding an [`Entry`], and a thread does what all add up to.

mod wishes;

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use sealbound_net::PublicKey;
use sealbound_net::link::{self, Sighting};
use tokio::sync::watch;
use tokio::time::interval;
use tracing::{debug, warn};

pub(crate) use wishes::Wish;
use wishes::Wishes;

use super::{SessionError, runtime, stopping_threads};
use crate::profile::Profile;

/// Another process on the profile may add or remove a friend.
const RELOAD_EVERY: Duration = Duration::from_secs(30);

/// The friends who are online.
pub(crate) type Sightings = BTreeMap<PublicKey, Sighting>;

/// Clones share the thread, which starts with the first [`Entry`] and stops with the last clone.
#[derive(Clone)]
pub(crate) struct Presence(Arc<Shared>);

struct Shared {
    profile: Profile,
    wishes: watch::Sender<Wishes>,
    sightings: watch::Sender<Sightings>,
    wake: Arc<dyn Fn() + Send + Sync>,
    thread: OnceLock<JoinHandle<()>>,
}

impl Drop for Shared {
    fn drop(&mut self) {
        stopping_threads().extend(self.thread.take());
    }
}

/// A [`Wish`] that holds until this is dropped.
pub(crate) struct Entry {
    presence: Presence,
    id: u64,
}

impl Entry {
    pub(crate) fn change(&self, wish: Wish) {
        self.presence.0.wishes.send_if_modified(|wishes| wishes.replace(self.id, wish));
    }
}

impl Drop for Entry {
    fn drop(&mut self) {
        self.presence.0.wishes.send_modify(|wishes| wishes.remove(self.id));
    }
}

/// A friend's request for a match, which the player has not answered.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Challenge {
    pub(crate) friend: PublicKey,
    /// With a table in its status the friend hosts; without one they wait for the player's.
    pub(crate) sighting: Sighting,
}

impl Presence {
    /// `wake` is called whenever the [`Presence::sightings`] change.
    pub(crate) fn new(profile: Profile, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let (wishes, sightings, thread) = Default::default();
        Self(Arc::new(Shared { profile, wishes, sightings, wake: Arc::new(wake), thread }))
    }

    pub(crate) fn add(&self, wish: Wish) -> Entry {
        let mut id = 0;
        self.0.wishes.send_modify(|wishes| id = wishes.add(wish));
        self.0.thread.get_or_init(|| self.start_thread());
        Entry { presence: self.clone(), id }
    }

    /// To be called after a friend was added or removed.
    pub(crate) fn reload_friends(&self) {
        self.0.wishes.send_modify(|_| {});
    }

    pub(crate) fn sightings(&self) -> watch::Receiver<Sightings> {
        self.0.sightings.subscribe()
    }

    pub(crate) fn challenges(&self) -> Vec<Challenge> {
        let (wishes, sightings) = (self.0.wishes.borrow(), self.0.sightings.borrow());
        let open = sightings.iter().filter(|&(&key, seen)| wishes.is_unanswered(key, &seen.status));
        open.map(|(&friend, sighting)| Challenge { friend, sighting: sighting.clone() }).collect()
    }

    /// Takes the friend's challenge, if any, off the list. A friend who is not accepted is told.
    pub(crate) fn answer(&self, friend: PublicKey, is_accepted: bool) {
        let Some(Sighting { status, .. }) = self.0.sightings.borrow().get(&friend).cloned() else {
            return;
        };
        self.0.wishes.send_modify(|wishes| wishes.answer(friend, &status, is_accepted));
        (self.0.wake)();
    }

    fn start_thread(&self) -> JoinHandle<()> {
        let Shared { profile, wishes, sightings, wake, .. } = &*self.0;
        let (profile, wishes) = (profile.clone(), wishes.subscribe());
        let (sightings, wake) = (sightings.clone(), wake.clone());
        let publish = move |seen| {
            sightings.send_replace(seen);
            wake();
        };
        thread::spawn(move || {
            if let Err(failure) = run(&profile, wishes, publish) {
                warn!("friends cannot be looked for: {failure}");
            }
        })
    }
}

/// Until a friend is to be shown something, it needs neither the player's key nor the network.
fn run(
    profile: &Profile,
    mut wishes: watch::Receiver<Wishes>,
    publish: impl Fn(Sightings),
) -> Result<(), SessionError> {
    let runtime = runtime()?;
    runtime.block_on(async {
        let mut presence: Option<link::Presence> = None;
        let mut reloads = interval(RELOAD_EVERY);
        loop {
            tokio::select! {
                changed = wishes.changed() => if changed.is_err() {
                    break;
                },
                _ = reloads.tick() => {}
                Some(seen) = async { Some(presence.as_mut()?.changed().await) } => {
                    publish(seen);
                    continue;
                }
            }
            let wishes = wishes.borrow_and_update().clone();
            if let Err(failure) = show(profile, &wishes, &mut presence).await {
                debug!("the friends cannot be read: {failure}");
            }
        }
        if let Some(presence) = &mut presence {
            presence.show(Vec::new()).await;
        }
    });
    runtime.shutdown_background();
    Ok(())
}

async fn show(
    profile: &Profile,
    wishes: &Wishes,
    presence: &mut Option<link::Presence>,
) -> Result<(), SessionError> {
    let wanted = wishes.visibilities(&profile.friends()?);
    let presence = match presence {
        Some(presence) => presence,
        None if wanted.is_empty() => return Ok(()),
        None => presence.insert(link::Presence::new(&profile.store()?.identity()?)),
    };
    presence.show(wanted).await;
    Ok(())
}
