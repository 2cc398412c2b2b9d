//! The exchange of heartbeats with one friend. It does no I/O.
//!
//! A heartbeat counts only if it repeats a recent time of ours, so a recorded one shows nobody as online.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::{Sighting, Status, Visibility};
use crate::link::cipher::{Cipher, Direction};
use crate::link::tunnel::Path;
use crate::link::{PathKind, random};
use crate::{Identity, PublicKey};

const ASK_EVERY: Duration = Duration::from_secs(5);
/// A friend who has missed three questions is gone.
const TIMEOUT: Duration = Duration::from_secs(17);
/// One who comes online looks for us, so a search for an absent friend can slow down.
const SHORTEST_SEARCH_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_SEARCH_PAUSE: Duration = Duration::from_secs(30);
/// A friend may have several addresses, relays and windows.
const MAX_SOURCES: usize = 8;
const MAX_ANSWERS_PER_TICK: u32 = 32;

#[derive(Serialize, Deserialize)]
struct Heartbeat {
    /// The sender's clock, in milliseconds from a random start.
    time: u64,
    /// The latest `time` that the sender has had from us.
    echo: Option<u64>,
    wants_answer: bool,
    /// `None` with an `echo` says goodbye.
    status: Option<Status>,
}

#[derive(Debug, PartialEq)]
pub(super) enum Target {
    Path(Path),
    /// Every game on the local network.
    Neighbours,
}

/// One place from which the friend answers.
struct Source {
    path: Path,
    time: u64,
    status: Status,
    heard: Instant,
    asked: Instant,
}

pub(super) struct Friend {
    pub(super) key: PublicKey,
    cipher: Cipher,
    visibility: Visibility,
    sources: Vec<Source>,
    /// Our clock reads the number at that instant.
    clock: (Instant, u64),
    searched: Option<Instant>,
    search_pause: Duration,
    answers_left: u32,
    outgoing: VecDeque<(Target, Vec<u8>)>,
}

impl Friend {
    /// `None` for a key with which no secret can be shared.
    pub(super) fn new(identity: &Identity, key: PublicKey, now: Instant) -> Option<Self> {
        let (own, theirs) = (Direction::From(identity.public_key()), Direction::From(key));
        Some(Self {
            key,
            cipher: Cipher::new(&identity.shared_secret(key)?, own, theirs),
            visibility: Visibility::default(),
            sources: Vec::new(),
            clock: (now, u64::from_le_bytes(random()) >> 12),
            searched: None,
            search_pause: SHORTEST_SEARCH_PAUSE,
            answers_left: MAX_ANSWERS_PER_TICK,
            outgoing: VecDeque::new(),
        })
    }

    pub(super) fn poll_heartbeat(&mut self) -> Option<(Target, Vec<u8>)> {
        self.outgoing.pop_front()
    }

    /// What the friend says, on the local network rather than a relay if both say as much.
    pub(super) fn sighting(&self) -> Option<Sighting> {
        let best = self.sources.iter().max_by_key(|Source { status, path, .. }| {
            let is_local = path.kind() == PathKind::Direct;
            (
                status.challenge.is_some(),
                status.table.is_some(),
                status.declined.is_some(),
                is_local,
            )
        })?;
        Some(Sighting { status: best.status.clone(), path: best.path.kind() })
    }

    /// Tells the friend at once, with a goodbye wherever we are now hidden.
    pub(super) fn set_visibility(&mut self, visibility: Visibility, now: Instant) {
        if visibility == self.visibility {
            return;
        }
        self.visibility = visibility;
        (0..self.sources.len()).for_each(|index| self.ask(index, now));
        self.sources.retain(|source| self.visibility.on(source.path.kind()).is_some());
        self.search_again();
    }

    pub(super) fn search_again(&mut self) {
        self.search_pause = SHORTEST_SEARCH_PAUSE;
    }

    /// To be called about once a second.
    pub(super) fn handle_time(&mut self, now: Instant) {
        self.answers_left = MAX_ANSWERS_PER_TICK;
        if self.sources.extract_if(.., |source| now >= source.heard + TIMEOUT).count() > 0 {
            self.search_again();
        }
        for index in 0..self.sources.len() {
            if now >= self.sources[index].asked + ASK_EVERY {
                self.ask(index, now);
            }
        }
        if self.searched.is_none_or(|searched| now >= searched + self.search_pause) {
            self.searched = Some(now);
            self.search_pause = LONGEST_SEARCH_PAUSE.min(2 * self.search_pause);
            self.search(now);
        }
    }

    /// Returns whether the heartbeat is this friend's.
    pub(super) fn handle_heartbeat(&mut self, path: &Path, datagram: &[u8], now: Instant) -> bool {
        let Some(heartbeat) = self.cipher.decrypt::<Heartbeat>(datagram) else { return false };
        let Some(own_status) = self.visibility.on(path.kind()).cloned() else { return true };
        let age = heartbeat.echo.and_then(|echo| self.time(now).checked_sub(echo));
        let is_fresh = age.is_some_and(|age| Duration::from_millis(age) < TIMEOUT);
        if heartbeat.wants_answer && self.answers_left > 0 {
            self.answers_left -= 1;
            let (time, echo, status) = (self.time(now), Some(heartbeat.time), Some(own_status));
            self.send(
                Target::Path(path.clone()),
                &Heartbeat { time, echo, wants_answer: !is_fresh, status },
            );
        }
        if is_fresh {
            self.take_status(path, heartbeat, now);
        }
        true
    }

    fn take_status(
        &mut self,
        path: &Path,
        Heartbeat { time, status, .. }: Heartbeat,
        now: Instant,
    ) {
        let known = self.sources.iter().position(|source| source.path == *path);
        // A clock that is far behind has started anew; one that is a little behind was overtaken.
        let behind = known.and_then(|index| self.sources[index].time.checked_sub(time));
        if behind.is_some_and(|behind| behind > 0 && Duration::from_millis(behind) < TIMEOUT) {
            return;
        }
        match (known, status) {
            (Some(index), Some(status)) => {
                let source = &mut self.sources[index];
                (source.time, source.status, source.heard) = (time, status, now);
            }
            (Some(index), None) => drop(self.sources.remove(index)),
            (None, Some(status)) if self.sources.len() < MAX_SOURCES => {
                self.sources.push(Source {
                    path: path.clone(),
                    time,
                    status,
                    heard: now,
                    asked: now,
                });
            }
            (None, _) => {}
        }
    }

    fn ask(&mut self, index: usize, now: Instant) {
        let source = &mut self.sources[index];
        source.asked = now;
        let (path, echo) = (source.path.clone(), Some(source.time));
        let status = self.visibility.on(path.kind()).cloned();
        let heartbeat =
            Heartbeat { time: self.time(now), echo, wants_answer: status.is_some(), status };
        self.send(Target::Path(path), &heartbeat);
    }

    fn search(&mut self, now: Instant) {
        let heartbeat =
            Heartbeat { time: self.time(now), echo: None, wants_answer: true, status: None };
        if self.is_wanted_on(PathKind::Direct) {
            self.send(Target::Neighbours, &heartbeat);
        }
        if self.is_wanted_on(PathKind::Relay) {
            for address in self.visibility.relay_addresses() {
                self.send(Target::Path(Path::Relay(address)), &heartbeat);
            }
        }
    }

    fn is_wanted_on(&self, kind: PathKind) -> bool {
        self.visibility.on(kind).is_some() && self.sources.iter().all(|it| it.path.kind() != kind)
    }

    fn time(&self, now: Instant) -> u64 {
        self.clock.1 + now.duration_since(self.clock.0).as_millis() as u64
    }

    fn send(&mut self, target: Target, heartbeat: &Heartbeat) {
        self.outgoing.push_back((target, self.cipher.encrypt(heartbeat)));
    }
}
