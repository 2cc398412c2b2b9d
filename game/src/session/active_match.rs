//! The match being played: its peer, and the journal that stores all that the peer signs.

use std::sync::Arc;

use sealbound_net::control::{Envelope, Rematch};
use sealbound_net::link::Link;
use sealbound_net::{Output, Peer, Stage};
use sealbound_rules::{PerSeat, Seat};

use super::connector::ResumableMatch;
use super::handshake::{LocalPlayer, NewMatch, PendingHandshake};
use super::link_io::send;
use super::player_name::sanitised_name;
use super::{Notice, SessionError};
use crate::profile::{
    Journal, LastConnection, MatchDetails, ProfileError, Progress, SeatId, Store,
};

/// A match exists once each side has signed a frame. Neither has shown anything by then.
const OPENING_FRAMES: u32 = 2;

pub(super) struct ActiveMatch {
    pub(super) peer: Peer,
    pub(super) details: MatchDetails,
    journal: Journal,
    /// What is stored, and has not been given to the player yet.
    pub(super) notices: Vec<Notice>,
    /// The last stage among the notices.
    stage: Option<Stage>,
    is_pool_given: bool,
    pub(super) is_restored: bool,
    pub(super) is_shown: bool,
    pub(super) is_ending_shown: bool,
    pub(super) rematch: Rematch,
    /// Our `Hello` for an agreed rematch, until theirs comes.
    pub(super) next_handshake: Option<PendingHandshake>,
}

impl ActiveMatch {
    pub(super) fn begin(
        store: &Store,
        player: &LocalPlayer,
        NewMatch { peer, deck_name }: NewMatch,
        connection: LastConnection,
    ) -> Result<Self, SessionError> {
        let seat = SeatId { id: peer.match_id().to_string(), seat: peer.seat() };
        let details = MatchDetails {
            names: PerSeat::from_fn(|seat| sanitised_name(&peer.player(seat).name)),
            classes: PerSeat::default(),
            deck: deck_name,
            terms: peer.terms(),
            opponent_key: peer.player(seat.seat.other()).key,
            connection,
            progress: Progress::default(),
        };
        let (journal, _) = store.open_journal(seat)?;
        Ok(Self::new(peer, details, journal, player))
    }

    pub(super) fn restore(
        store: &Store,
        player: &LocalPlayer,
        seat: SeatId,
    ) -> Result<Self, SessionError> {
        let (journal, entries) = store.open_journal(seat)?;
        let stored = store.profile().find_match(journal.seat())?;
        // The journal of a match that was settled long ago is gone.
        let details =
            stored.filter(|_| !entries.is_empty()).ok_or(SessionError::NothingToResume)?.details;
        let peer = Peer::restore(player.identity.clone(), &entries)
            .map_err(|error| SessionError::Unrestorable(Arc::new(error)))?;
        Ok(Self { is_restored: true, ..Self::new(peer, details, journal, player) })
    }

    fn new(mut peer: Peer, details: MatchDetails, journal: Journal, player: &LocalPlayer) -> Self {
        if let Some(step) = player.drift {
            peer.drift(step);
        }
        Self {
            peer,
            details,
            journal,
            notices: Vec::new(),
            stage: None,
            is_pool_given: false,
            is_restored: false,
            is_shown: false,
            is_ending_shown: false,
            rematch: Rematch::default(),
            next_handshake: None,
        }
    }

    /// Stores all that the peer has produced in one transaction, and only then sends any of it.
    pub(super) fn store_and_send(
        &mut self,
        store: &mut Store,
        link: Option<&Link>,
    ) -> Result<(), ProfileError> {
        // A guest has nothing to keep until it signs, and so never waits for a match that is not one.
        if self.seat().seat == Seat::Guest && !self.should_be_shown() && self.peer.frames() == 0 {
            return Ok(());
        }
        if let Some(pool) = (!self.is_pool_given).then(|| self.peer.pool()).flatten() {
            self.is_pool_given = true;
            self.notices.push(Notice::Pool(pool));
        }
        let (mut entries, mut messages) = (Vec::new(), Vec::new());
        while let Some(output) = self.peer.poll() {
            match output {
                Output::Store(entry) => entries.push(entry),
                Output::Send(message) => messages.push(message),
                Output::Step(step) => {
                    self.reach(Stage::Game(step.game));
                    self.notices.push(Notice::Step(step));
                }
                Output::GameOver(result) => self.notices.push(Notice::GameOver(result)),
                Output::Ended(_) => self.details.progress.ended = true,
                _ => {}
            }
        }
        if self.peer.is_running() {
            self.reach(self.peer.stage());
        }
        if !entries.is_empty() {
            self.details.classes = PerSeat::from_fn(|seat| self.peer.player(seat).class);
            self.details.progress.update(&self.peer.report());
            store.append(&mut self.journal, &entries, &self.details)?;
            // What is signed after the end can still be proof, and belongs in the record.
            self.is_ending_shown = false;
        }
        if let Some(link) = link {
            messages.iter().for_each(|message| send(link, Envelope::Peer(message)));
        }
        Ok(())
    }

    fn reach(&mut self, stage: Stage) {
        if self.stage.as_ref() != Some(&stage) {
            self.notices.push(Notice::Stage(self.stage.insert(stage).clone()));
        }
    }

    /// Stores where the two sides met again, for a crash that comes before the next frame.
    pub(super) fn update_connection(
        &mut self,
        store: &mut Store,
        connection: LastConnection,
    ) -> Result<(), ProfileError> {
        if connection == self.details.connection {
            return Ok(());
        }
        self.details.connection = connection;
        store.append(&mut self.journal, &[], &self.details)
    }

    /// Stores whether the match's record is written, if that has changed.
    pub(super) fn note_record(
        &mut self,
        store: &mut Store,
        is_written: bool,
    ) -> Result<(), ProfileError> {
        let lacked_record = std::mem::replace(&mut self.details.progress.lacks_record, !is_written);
        if lacked_record != is_written {
            return Ok(());
        }
        store.append(&mut self.journal, &[], &self.details)
    }

    /// Stores that neither side needs the other any more.
    pub(super) fn settle(&mut self, store: &mut Store) -> Result<(), ProfileError> {
        self.details.progress.settled = true;
        store.append(&mut self.journal, &[], &self.details)?;
        store.profile().write_missing_records();
        store.drop_old_journals()
    }

    pub(super) fn discard(self, store: &mut Store) -> Result<(), ProfileError> {
        store.discard(self.journal)
    }

    pub(super) fn seat(&self) -> &SeatId {
        self.journal.seat()
    }

    pub(super) fn exists(&self) -> bool {
        self.peer.frames() >= OPENING_FRAMES || !self.peer.is_running()
    }

    /// Whether the host may still have given the seat to another. The guest has shown nothing then.
    pub(super) fn is_unanswered(&self) -> bool {
        self.peer.frames() <= OPENING_FRAMES && self.peer.is_running()
    }

    /// A host's match that does not exist stays open, since the guest may not have kept it.
    pub(super) fn should_be_shown(&self) -> bool {
        self.exists() || self.is_restored && self.seat().seat == Seat::Guest
    }

    pub(super) fn can_claim(&self) -> bool {
        self.is_shown && !self.is_unanswered() && self.peer.can_claim()
    }

    /// How many of the notices not yet given fit `is_counted` and are from an earlier run.
    pub(super) fn past_notices(&self, is_counted: fn(&Notice) -> bool) -> usize {
        self.notices.iter().filter(|notice| self.is_restored && is_counted(notice)).count()
    }
}

pub(super) fn resumable(seat: &SeatId, details: &MatchDetails) -> ResumableMatch {
    ResumableMatch {
        id: seat.id.clone(),
        key: details.opponent_key,
        addresses: details.connection.opponent.clone(),
        relay: details.connection.host_relay.clone(),
    }
}
