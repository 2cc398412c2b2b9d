//! What the opponent sends, and the agreement on a rematch.

use sealbound_rules::{Deck, DeckProblem, Seat};
use tokio::time::Instant;

use super::{Flow, GO_ON, Table};
use crate::session::envelope::{Envelope, Talk, out_of_place};
use crate::session::opening::Opening;
use crate::session::{Failure, Notice};

/// Each side says `Rematch`, and sends its `Hello` once both have.
#[derive(Default)]
pub(super) struct Rematch {
    ours: bool,
    theirs: bool,
    opening: Option<Opening>,
}

impl Table<'_> {
    pub(super) fn take_message(&mut self, message: &[u8]) -> Flow {
        match self.read_message(message) {
            Err(failure @ Failure::Unreadable(_)) if self.seat == Seat::Host && self.is_open => {
                self.tell(Notice::Setback(failure));
                self.unseat()?;
                self.tell_door();
                GO_ON
            }
            outcome => outcome.and(GO_ON),
        }
    }

    fn read_message(&mut self, message: &[u8]) -> Result<(), Failure> {
        let Some(duel) = &mut self.duel else { return Err(out_of_place()) };
        match Envelope::open(message)? {
            Envelope::Sealed(bytes) => duel.peer.receive(bytes)?,
            Envelope::Hello(hello) => {
                let route = duel.details.route.clone();
                let opening = self.rematch.opening.take().ok_or_else(out_of_place)?;
                self.begin(opening.finish(hello)?, route)?;
            }
            Envelope::Talk(Talk::Say { remark }) if duel.is_shown => {
                if let Some(remark) = self.chat.incoming(remark, Instant::now().into_std()) {
                    self.tell(Notice::Said(self.seat.other(), remark));
                }
            }
            Envelope::Talk(Talk::Done) => duel.heard_done = true,
            Envelope::Talk(Talk::Rematch) if duel.heard_done && !self.rematch.theirs => {
                self.rematch.theirs = true;
                self.tell(Notice::RematchOffered);
                self.open_rematch()?;
            }
            Envelope::Talk(Talk::Refused { reason }) if self.seat == Seat::Guest => {
                // Another guest was a moment quicker, and the host never saw our commitment.
                if let Some(duel) = self.duel.take_if(|duel| duel.is_unanswered()) {
                    duel.discard(&mut self.store)?;
                }
                return Err(reason.into());
            }
            Envelope::Talk(Talk::Say { .. } | Talk::Rematch | Talk::Unknown) => {}
            // These belong to the door. They are named, so that a new kind of talk must be handled.
            Envelope::Talk(
                Talk::Knock(_)
                | Talk::Wait { .. }
                | Talk::Enter
                | Talk::Resume { .. }
                | Talk::Refused { .. },
            )
            | Envelope::Cards(_) => return Err(out_of_place()),
        }
        Ok(())
    }

    pub(super) fn want_rematch(&mut self, deck: Option<(Deck, String)>) -> Result<(), Failure> {
        let Some(duel) = self.duel.as_ref().filter(|duel| duel.said_done) else { return Ok(()) };
        if self.rematch.opening.is_some() {
            return Ok(());
        }
        // A rematch keeps the cards that both sides have agreed on.
        self.player.cards = duel.peer.cards().clone();
        (self.player.deck, self.player.deck_name) = match deck {
            Some((deck, name)) => {
                let carried = deck.carried(&self.setup.cards, &self.player.cards);
                (carried.ok_or(DeckProblem::UnknownCard)?, name)
            }
            None => (duel.peer.deck().clone(), duel.details.deck.clone()),
        };
        if !std::mem::replace(&mut self.rematch.ours, true) {
            self.say(Talk::Rematch);
        }
        self.open_rematch()
    }

    fn open_rematch(&mut self) -> Result<(), Failure> {
        if let (true, true, Some(link)) = (self.rematch.ours, self.rematch.theirs, &self.link) {
            self.rematch.opening = Some(self.player.send_hello(self.seat, link)?);
        }
        Ok(())
    }
}
