//! Handles each request of the player, and those that a bot or the clock makes for them.

use sealbound_net::Peer;
use sealbound_net::control::{ChatMessage, Control};
use tokio::time::Instant;

use super::{CONTINUE, Flow, Runner, STOP};
use crate::session::{Notice, Request};

impl Runner<'_> {
    pub(super) fn take_request(&mut self, request: Request) -> Flow {
        match request {
            Request::Leave => return STOP,
            Request::Claim => return self.claim(),
            Request::Command(command) => self.decide(|peer| peer.command(command), Notice::Illegal),
            Request::Pick(card) => self.decide(|peer| peer.pick(card), Notice::ChoiceRefused),
            Request::ChooseDeck { deck, first } => {
                self.decide(|peer| peer.choose_deck(deck, first), Notice::ChoiceRefused);
            }
            Request::Concede => self.active.iter_mut().for_each(|it| it.peer.concede_game()),
            Request::ConcedeMatch => self.active.iter_mut().for_each(|it| it.peer.concede()),
            Request::Chat(message) => self.say(message),
            Request::Mute(muted) => self.chat.set_muted(muted),
            Request::Rematch(deck) => self.request_rematch(deck)?,
            Request::Answer { .. }
            | Request::AcceptTerms(_)
            | Request::AcceptCards(_)
            | Request::Punch(_)
            | Request::Redirect(_) => {
                let _ = self.channels.to_connector.try_send(request);
            }
        }
        CONTINUE
    }

    fn decide<E>(
        &mut self,
        decision: impl FnOnce(&mut Peer) -> Result<(), E>,
        refused: fn(E) -> Notice,
    ) {
        if let Some(Err(refusal)) = self.active.as_mut().map(|active| decision(&mut active.peer)) {
            self.notify(refused(refusal));
        }
    }

    fn say(&mut self, message: ChatMessage) {
        match self.chat.outgoing(message, Instant::now().into_std()) {
            Some(message) if self.link.is_some() => {
                self.send(Control::Chat { message: message.clone() });
                self.notify(Notice::Chat(self.seat, message));
            }
            Some(_) => {}
            None => self.notify(Notice::ChatTooFast),
        }
    }

    /// Gives the time of the next automatic request. A paused match stops the bot and the clock.
    pub(super) fn plan_auto_play(&mut self) -> Option<Instant> {
        let playing = self.active.as_ref().filter(|active| active.is_shown && self.link.is_some());
        if self.auto_play.update(playing.map(|active| &active.peer), Instant::now()) {
            self.notify(Notice::Clock(self.auto_play.clock().map(Instant::into_std)));
        }
        self.auto_play.next_move()
    }

    pub(super) fn play_automatically(&mut self) -> Flow {
        let peer = self.active.as_ref().map(|active| &active.peer);
        let request = peer.and_then(|peer| self.auto_play.choose(peer, Instant::now()));
        request.map_or(CONTINUE, |request| self.take_request(request))
    }
}
