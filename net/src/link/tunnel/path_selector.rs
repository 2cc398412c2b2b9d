//! Finds the paths that work between two sockets, and chooses one. It does no I/O.
//!
//! Each side pings every address that the other names, which also opens its own router to it. A path
//! works while its pings are answered, and a direct one is preferred to the relay.

use std::collections::VecDeque;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::Path;
use crate::link::code_format::MAX_ADDRESSES;
use crate::link::socket::OPENING_HOP_LIMITS;
use crate::link::{RelayAddress, short_hash};

/// For the path in use, and for all others while a direct one is being looked for.
const PING_OFTEN: Duration = Duration::from_millis(500);
const PING_SELDOM: Duration = Duration::from_secs(5);
const SEARCH_TIME: Duration = Duration::from_secs(10);
/// Both are some missed pings, and the first leaves most of QUIC's ten seconds to go on elsewhere.
const DIRECT_TIMEOUT: Duration = Duration::from_millis(2500);
const RELAY_TIMEOUT: Duration = Duration::from_secs(12);
const MAX_CANDIDATES: usize = 2 * MAX_ADDRESSES;
/// A pong that takes longer than this many later pings on its path is not recognised.
const MAX_UNANSWERED: usize = 16;
const LAST_STAGE: usize = OPENING_HOP_LIMITS.len();

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(super) enum Probe {
    /// Only a ping on the path in use, or through the relay, carries an offer.
    Ping {
        number: u64,
        offer: Option<Offer>,
    },
    Pong {
        number: u64,
    },
}

/// Where a side can be reached, and how far it has opened its router.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Offer {
    /// `None` until the side has heard from STUN, or given up.
    addresses: Option<Vec<SocketAddr>>,
    relay: Option<RelayAddress>,
    /// Names the two lists of addresses that `stage` is about.
    round: u32,
    /// How many of [`OPENING_HOP_LIMITS`] the side has sent.
    stage: usize,
}

#[derive(Debug)]
pub(super) struct Outgoing {
    pub(super) path: Path,
    pub(super) probe: Probe,
    /// Set if the probe is only to open our own router.
    pub(super) hop_limit: Option<u8>,
}

struct Candidate {
    path: Path,
    /// Whether a full ping must wait until the other side has opened its router.
    waits_for_opening: bool,
    pinged: Option<Instant>,
    unanswered: VecDeque<u64>,
    answered: Option<Instant>,
}

impl Candidate {
    fn works(&self, now: Instant) -> bool {
        let timeout = if self.is_direct() { DIRECT_TIMEOUT } else { RELAY_TIMEOUT };
        self.answered.is_some_and(|answered| now < answered + timeout)
    }

    fn is_direct(&self) -> bool {
        matches!(self.path, Path::Direct(_))
    }
}

pub(super) struct PathSelector {
    current: Path,
    candidates: Vec<Candidate>,
    ours: Offer,
    theirs: Offer,
    /// The number of the latest ping that we sent, that came directly, and that held `theirs`.
    sent: u64,
    received_directly: u64,
    offered: u64,
    search_ends: Instant,
    next_round: Instant,
    /// Whether an address may be that of a router that translates addresses.
    may_be_nat: fn(SocketAddr) -> bool,
    outgoing: VecDeque<Outgoing>,
}

impl PathSelector {
    /// `first` has just carried a handshake.
    pub(super) fn new(first: Path, may_be_nat: fn(SocketAddr) -> bool, now: Instant) -> Self {
        let mut selector = Self {
            current: first.clone(),
            candidates: Vec::new(),
            ours: Offer::default(),
            theirs: Offer::default(),
            sent: 0,
            received_directly: 0,
            offered: 0,
            search_ends: now + SEARCH_TIME,
            next_round: now,
            may_be_nat,
            outgoing: VecDeque::new(),
        };
        selector.add_candidate(first, false);
        selector.candidates[0].answered = Some(now);
        selector
    }

    pub(super) fn current(&self) -> &Path {
        &self.current
    }

    pub(super) fn poll_outgoing(&mut self) -> Option<Outgoing> {
        self.outgoing.pop_front()
    }

    pub(super) fn set_own(
        &mut self,
        addresses: Option<Vec<SocketAddr>>,
        relay: Option<RelayAddress>,
    ) {
        (self.ours.addresses, self.ours.relay) = (addresses, relay);
    }

    pub(super) fn handle_probe(&mut self, path: Path, probe: Probe, now: Instant) {
        match probe {
            Probe::Ping { number, offer } => {
                // Somebody on the way can send an old ping again, and from anywhere.
                if matches!(path, Path::Direct(_)) && number > self.received_directly {
                    self.received_directly = number;
                    self.add_candidate(path.clone(), false);
                }
                if let Some(offer) = offer.filter(|_| number > self.offered) {
                    self.offered = number;
                    self.take_offer(offer);
                }
                let probe = Probe::Pong { number };
                self.outgoing.push_back(Outgoing { path, probe, hop_limit: None });
            }
            Probe::Pong { number } => {
                for candidate in &mut self.candidates {
                    if let Some(index) = candidate.unanswered.iter().position(|&n| n == number) {
                        candidate.unanswered.drain(..=index);
                        candidate.answered = Some(now);
                    }
                }
            }
        }
        self.handle_time(now);
    }

    /// To be called several times a second.
    pub(super) fn handle_time(&mut self, now: Instant) {
        self.choose_path(now);
        self.open_router(now);
        let is_settled = self.candidates.iter().any(|path| path.is_direct() && path.works(now));
        let is_searching = !is_settled && now < self.search_ends;
        let is_open = self.ours.stage == LAST_STAGE && self.their_stage() == LAST_STAGE;
        for index in 0..self.candidates.len() {
            let candidate = &self.candidates[index];
            let is_urgent = is_searching || candidate.path == self.current;
            let pause = if is_urgent { PING_OFTEN } else { PING_SELDOM };
            let is_due = candidate.pinged.is_none_or(|pinged| now >= pinged + pause);
            if is_due && (is_open || !candidate.waits_for_opening) {
                self.ping(index, now);
            }
        }
    }

    /// Keeps a direct path that works. If no path works, the one in use is as good as any.
    fn choose_path(&mut self, now: Instant) {
        let working = self.candidates.iter().filter(|candidate| candidate.works(now));
        let best = working.max_by_key(|path| (path.is_direct(), path.path == self.current));
        if let Some(best) = best.filter(|best| best.path != self.current) {
            self.current = best.path.clone();
            self.search_ends = now + SEARCH_TIME;
        }
    }

    /// Sends with the next hop limit once the other side has caught up.
    fn open_router(&mut self, now: Instant) {
        let (Some(ours), Some(theirs)) = (&self.ours.addresses, &self.theirs.addresses) else {
            return;
        };
        let round = fingerprint(ours) ^ fingerprint(theirs);
        if round != self.ours.round {
            // Each round sends to every address, and the other side can change its list at will.
            if now < self.next_round {
                return;
            }
            self.next_round = now + PING_OFTEN;
            (self.ours.round, self.ours.stage, self.search_ends) = (round, 0, now + SEARCH_TIME);
        }
        while self.ours.stage < LAST_STAGE && self.ours.stage <= self.their_stage() {
            let hop_limit = Some(OPENING_HOP_LIMITS[self.ours.stage]);
            self.ours.stage += 1;
            for candidate in &mut self.candidates {
                if candidate.waits_for_opening {
                    let (path, probe) = (candidate.path.clone(), Probe::Pong { number: 0 });
                    self.outgoing.push_back(Outgoing { path, probe, hop_limit });
                } else if candidate.path == self.current {
                    candidate.pinged = None;
                }
            }
        }
    }

    fn their_stage(&self) -> usize {
        if self.theirs.round == self.ours.round { self.theirs.stage.min(LAST_STAGE) } else { 0 }
    }

    fn ping(&mut self, index: usize, now: Instant) {
        self.sent += 1;
        let candidate = &mut self.candidates[index];
        candidate.pinged = Some(now);
        if candidate.unanswered.len() == MAX_UNANSWERED {
            candidate.unanswered.pop_front();
        }
        candidate.unanswered.push_back(self.sent);
        let carries_offer = candidate.path == self.current || !candidate.is_direct();
        let probe =
            Probe::Ping { number: self.sent, offer: carries_offer.then(|| self.ours.clone()) };
        self.outgoing.push_back(Outgoing { path: candidate.path.clone(), probe, hop_limit: None });
    }

    fn take_offer(&mut self, mut offer: Offer) {
        offer.addresses.iter_mut().for_each(|addresses| addresses.truncate(MAX_ADDRESSES));
        for &address in offer.addresses.iter().flatten() {
            self.add_candidate(Path::Direct(address), (self.may_be_nat)(address));
        }
        // A side has one relay, so a later offer cannot add more.
        if let Some(relay) = &offer.relay
            && self.candidates.iter().all(Candidate::is_direct)
        {
            self.add_candidate(Path::Relay(relay.clone()), false);
        }
        self.theirs = offer;
    }

    fn add_candidate(&mut self, path: Path, waits_for_opening: bool) {
        if let Some(known) = self.candidates.iter_mut().find(|known| known.path == path) {
            known.waits_for_opening &= waits_for_opening;
            return;
        }
        let (mut pinged, unanswered, answered) = Default::default();
        if self.candidates.len() == MAX_CANDIDATES {
            let spare =
                (0..MAX_CANDIDATES).filter(|&index| self.candidates[index].path != self.current);
            let least_useful = spare.min_by_key(|&index| self.candidates[index].answered);
            // It takes over the turn to be pinged, so that ever new addresses cause no more pings.
            pinged = self.candidates.remove(least_useful.unwrap_or_default()).pinged;
        }
        self.candidates.push(Candidate { path, waits_for_opening, pinged, unanswered, answered });
    }
}

fn fingerprint(addresses: &[SocketAddr]) -> u32 {
    let text = serde_json::json!(addresses).to_string();
    u32::from_le_bytes(short_hash("sealbound address list", text.as_bytes()))
}
