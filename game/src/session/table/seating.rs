//! Links that come and go, and the matches that begin on them.

use sealbound_net::Peer;
use sealbound_net::link::{Link, LinkLost};
use sealbound_rules::Seat;

use super::{Flow, GO_ON, Rematch, RoundTrip, Table};
use crate::profile::{Route, SeatId};
use crate::session::autopilot::Autopilot;
use crate::session::door::{Arrival, Purpose};
use crate::session::duel::Duel;
use crate::session::envelope::Talk;
use crate::session::files::HashLogFile;
use crate::session::{Failure, MatchStart, Notice, Opponent, Refusal};

impl Table<'_> {
    pub(super) fn seat_arrival(&mut self, arrival: Arrival) -> Flow {
        let Arrival { link, route, invited, purpose } = arrival;
        let holder_outranks = self.link.is_some() && self.invited && !invited;
        match purpose {
            Purpose::New(peer) if self.is_open && !holder_outranks => {
                self.say(Talk::Refused { reason: Refusal::TableFull });
                self.unseat()?;
                (self.link, self.invited) = (Some(link), invited);
                self.begin(*peer, route)?;
            }
            Purpose::New(_) => Talk::Refused { reason: Refusal::TableFull }.send(&link),
            Purpose::Resume(id) => self.resume(link, route, id)?,
        }
        self.tell_door();
        GO_ON
    }

    pub(super) fn begin(&mut self, peer: Peer, route: Route) -> Result<(), Failure> {
        self.duel = Some(Duel::begin(&self.store, &self.player, peer, route)?);
        self.rematch = Rematch::default();
        self.tell_door();
        Ok(())
    }

    fn resume(&mut self, link: Link, route: Route, id: String) -> Result<(), Failure> {
        if self.duel.is_none() && self.seat == Seat::Guest {
            // The player pasted an invite, and its host turned out to be resuming.
            let seat = SeatId { id: id.clone(), seat: self.seat };
            self.duel = Some(Duel::restore(&self.store, &self.player, seat)?);
            self.is_open = false;
            self.advance()?;
        }
        let Some(duel) = self.duel.as_mut().filter(|duel| duel.seat().id == id) else {
            return Ok(());
        };
        duel.reroute(&mut self.store, route)?;
        duel.peer.reconnect();
        duel.said_done = false;
        if duel.is_shown {
            self.tell(Notice::LinkRestored);
        }
        self.link = Some(link);
        self.rematch = Rematch::default();
        self.waiting = None;
        Ok(())
    }

    pub(super) fn lose_link(&mut self, cause: LinkLost) -> Flow {
        self.link = None;
        match &self.duel {
            Some(duel) if duel.is_shown => self.tell(Notice::LinkLost(cause)),
            // The guest's commitment may have been on its way, so the host keeps its own.
            _ if self.seat == Seat::Host && self.is_open => {}
            _ => return Err(cause.into()),
        }
        self.tell_door();
        GO_ON
    }

    /// Drops the link, and forgets a match that this session began and that never came to exist.
    pub(super) fn unseat(&mut self) -> Result<(), Failure> {
        (self.link, self.waiting) = (None, None);
        match self.duel.take_if(|duel| !duel.is_shown) {
            Some(duel) => Ok(duel.discard(&mut self.store)?),
            None => Ok(()),
        }
    }

    /// Tells the player of a match that now exists.
    pub(super) fn show_match(&mut self) -> Result<(), Failure> {
        let Some(duel) = &mut self.duel else { return Ok(()) };
        duel.is_shown = true;
        let (name, key) =
            (duel.details.names[self.seat.other()].clone(), duel.details.opponent_key);
        self.store.remember_friend(key, &name)?;
        let start = MatchStart {
            seat: duel.seat().clone(),
            own_name: duel.details.names[self.seat].clone(),
            opponent: Opponent {
                acquaintance: self.friends.recognise(key, &name),
                check_words: self.link.as_ref().filter(|_| !self.invited).map(Link::check_words),
                name,
            },
            cards: duel.peer.cards().clone(),
            past_steps: duel.past_steps(),
        };
        self.tell(Notice::Started(start));
        if self.link.is_none() && !self.is_settled() {
            self.tell(Notice::LinkLost(LinkLost::Silent));
        }
        let hash_log = self.setup.hash_log.as_deref().map(HashLogFile::create);
        self.hash_log = hash_log.and_then(|file| self.or_setback(file));
        self.autopilot = Autopilot::new(&self.setup);
        self.round_trip = RoundTrip::default();
        self.is_open = false;
        self.tell_door();
        Ok(())
    }
}
