//! Attaches and detaches links, and begins or resumes a match on them.

use sealbound_net::control::{Control, JoinRefusal};
use sealbound_net::link::{Link, LinkLost};
use sealbound_rules::Seat;

use super::{CONTINUE, Flow, LinkState, RoundTrip, Runner, Timeouts};
use crate::profile::{LastConnection, SeatId};
use crate::session::active_match::ActiveMatch;
use crate::session::auto_play::AutoPlay;
use crate::session::connector::{Purpose, ReadyLink};
use crate::session::handshake::NewMatch;
use crate::session::link_io::send;
use crate::session::match_files::HashLogFile;
use crate::session::{MatchStart, Notice, Opponent, SessionError, Wish};

impl Runner<'_> {
    pub(super) fn attach(&mut self, ready: ReadyLink) -> Flow {
        let ReadyLink { link, connection, invited, purpose } = ready;
        let current_guest_has_priority = self.link.is_some() && self.invited && !invited;
        match purpose {
            Purpose::New(new_match) if self.is_open && !current_guest_has_priority => {
                self.send(Control::Refused { reason: JoinRefusal::TableFull });
                self.detach()?;
                (self.link, self.invited) = (Some(link), invited);
                self.begin(*new_match, connection)?;
            }
            Purpose::New(_) => send(&link, Control::Refused { reason: JoinRefusal::TableFull }),
            Purpose::Resume(id) => self.resume(link, connection, id)?,
        }
        self.publish_status();
        CONTINUE
    }

    pub(super) fn begin(
        &mut self,
        new_match: NewMatch,
        connection: LastConnection,
    ) -> Result<(), SessionError> {
        self.active = Some(ActiveMatch::begin(&self.store, &self.player, new_match, connection)?);
        (self.timeouts, self.link_state) = (Timeouts::default(), LinkState::default());
        self.publish_status();
        Ok(())
    }

    fn resume(
        &mut self,
        link: Link,
        connection: LastConnection,
        id: String,
    ) -> Result<(), SessionError> {
        if self.active.is_none() && self.seat == Seat::Guest {
            // The player pasted an invite, and its host turned out to be resuming.
            let seat = SeatId { id: id.clone(), seat: self.seat };
            self.active = Some(ActiveMatch::restore(&self.store, &self.player, seat)?);
            self.is_open = false;
            self.advance()?;
        }
        let Some(active) = self.active.as_mut().filter(|active| active.seat().id == id) else {
            return Ok(());
        };
        active.update_connection(&mut self.store, connection)?;
        active.peer.reconnect();
        active.rematch.reconnect();
        active.next_handshake = None;
        if active.is_shown {
            self.notify(Notice::LinkRestored);
        }
        (self.link, self.link_state) = (Some(link), LinkState::default());
        Ok(())
    }

    pub(super) fn lose_link(&mut self, cause: LinkLost) -> Flow {
        self.link = None;
        match &self.active {
            Some(active) if active.is_shown => self.notify(Notice::LinkLost(cause)),
            // The guest's first frame may have been on its way, so the host keeps its own.
            _ if self.seat == Seat::Host && self.is_open => {}
            _ => return Err(cause.into()),
        }
        self.publish_status();
        CONTINUE
    }

    /// The guest forgets a refused match only while it has shown nothing in it. Otherwise a host
    /// could look at the deal and start again without a trace.
    pub(super) fn take_refusal(&mut self, reason: JoinRefusal) -> SessionError {
        let unanswered = self.active.take_if(|active| active.is_unanswered());
        match unanswered.map(|active| active.discard(&mut self.store)) {
            Some(Err(failure)) => failure.into(),
            _ => reason.into(),
        }
    }

    /// Drops the link, and forgets a match that never came to exist.
    pub(super) fn detach(&mut self) -> Result<(), SessionError> {
        self.link = None;
        match self.active.take_if(|active| !active.is_shown) {
            Some(active) => Ok(active.discard(&mut self.store)?),
            None => Ok(()),
        }
    }

    /// Tells the player of a match that now exists.
    pub(super) fn show_match(&mut self) -> Result<(), SessionError> {
        let Some(active) = &mut self.active else { return Ok(()) };
        active.is_shown = true;
        let (name, key) =
            (active.details.names[self.seat.other()].clone(), active.details.opponent_key);
        self.store.remember_friend(key, &name)?;
        let start = MatchStart {
            seat: active.seat().clone(),
            terms: active.peer.terms(),
            own_name: active.details.names[self.seat].clone(),
            opponent: Opponent {
                acquaintance: self.friends.recognise(key, &name),
                check_words: self.link.as_ref().filter(|_| !self.invited).map(Link::check_words),
                name,
            },
            cards: active.peer.cards().clone(),
            past_steps: active.past_notices(|notice| matches!(notice, Notice::Step(_))) as u32,
            past_games: active.past_notices(|notice| matches!(notice, Notice::GameOver(_))) as u8,
        };
        self.notify(Notice::Started(start));
        if self.link.is_none() && !self.is_settled() {
            self.notify(Notice::LinkLost(LinkLost::Silent));
        }
        let hash_log = self.setup.hash_log.as_deref().map(HashLogFile::create);
        self.hash_log = hash_log.and_then(|file| self.or_warn(file));
        self.auto_play = AutoPlay::new(&self.setup);
        self.round_trip = RoundTrip::default();
        self.playing = Some(self.setup.presence.add(Wish { is_playing: true, ..Wish::default() }));
        self.is_open = false;
        self.publish_status();
        Ok(())
    }
}
