//! Takes the other side's messages, and brings it up to date on a new link.

use sealbound_rules::{Pile, PrivateCards};

use super::log_lines::{MessageSummary, short_id};
use super::{ConnectionState, Output, Peer, Step};
use crate::BadInput;
use crate::evidence::{AppliedFrame, Handled};
use crate::logging::{Untrusted, rate_limited};
use crate::protocol::{Head, Message, encode};

impl Peer {
    /// Takes one message from the other side.
    ///
    /// # Errors
    /// If it is bad input, which changes nothing and blames nobody.
    pub fn receive(&mut self, bytes: &[u8]) -> Result<(), BadInput> {
        self.handle_message(bytes).inspect_err(|error| {
            let (id, steps) = (short_id(self.match_id()), self.frames());
            let bytes = bytes.len();
            rate_limited!(WARN, id, steps, bytes, error = ?Untrusted(error), "bad input");
        })
    }

    fn handle_message(&mut self, bytes: &[u8]) -> Result<(), BadInput> {
        let message = Message::read(bytes)?;
        let summary = MessageSummary::of(&message);
        summary.log("received", bytes.len());
        let message = match message {
            Message::Resume(head) => return self.resend_after(head),
            Message::State { seat, .. } if seat == self.seat => return Err(BadInput::Unexpected),
            message => message,
        };
        let (pile, was_stopped) = (self.pile(), self.referee.desync_frame().is_some());
        let handled = self.referee.handle_message(message)?;
        if matches!(handled, Handled::Ignored) {
            summary.log("ignored", bytes.len());
            return Ok(());
        }
        self.outputs.push_back(Output::Store(bytes.to_vec()));
        if let Handled::Applied(applied) = handled {
            self.update_private_cards(&pile);
            if !was_stopped {
                self.emit(applied);
            }
        }
        self.advance();
        Ok(())
    }

    /// Resumes on a new link, after both sides have proved the same keys. Both must call it.
    pub fn reconnect(&mut self) {
        self.outputs.retain(|output| !matches!(output, Output::Send(_)));
        self.connection = ConnectionState::Resuming;
        let (id, steps) = (short_id(self.match_id()), self.frames());
        rate_limited!(DEBUG, id, steps, "resuming");
        self.outputs.push_back(Output::Send(encode(&Message::Resume(self.referee.head()))));
    }

    /// Answers only one `Resume` for each reconnection, so that repeats cannot cause more traffic.
    fn resend_after(&mut self, theirs: Head) -> Result<(), BadInput> {
        if self.connection != ConnectionState::Resuming {
            return Err(BadInput::Unexpected);
        }
        self.connection = ConnectionState::Connected;
        let first_missing = match self.referee.head_at(theirs.frames) {
            // Their chain has forked. Send everything: both forks together prove a violation.
            Ok(ours) if ours != theirs => 0,
            _ => theirs.frames,
        };
        let missing = self.referee.messages.iter().filter(|message| match message {
            Message::Frame(frame) => frame.number >= first_missing,
            other => other.seat() == Some(self.seat),
        });
        let missing: Vec<_> = missing.map(encode).collect();
        rate_limited!(
            DEBUG,
            id = short_id(self.match_id()),
            their_steps = theirs.frames,
            from_step = first_missing,
            resent = missing.len(),
            "resumed"
        );
        for bytes in missing {
            self.send(bytes);
        }
        Ok(())
    }

    /// Follows a frame that this run did not sign: one that begins a game, or our own commitment
    /// from before a restart.
    ///
    /// `pile` is our deck before that frame.
    pub(super) fn update_private_cards(&mut self, pile: &Pile) {
        self.begin_private_cards();
        if self.view().state().decks[self.seat].commits() > pile.commits() {
            let match_seat = self.referee.series.sealed().match_seat(self.seat);
            self.game_secret().commit_deck(match_seat, &mut self.private_cards, pile);
        }
    }

    /// Starts afresh if a game has just begun.
    pub(super) fn begin_private_cards(&mut self) {
        let begun = usize::from(self.referee.series.games_begun());
        if begun > self.earlier_private_cards.len() {
            let fresh = PrivateCards::new(self.deck());
            self.earlier_private_cards.push(std::mem::replace(&mut self.private_cards, fresh));
        }
    }

    /// Gives the caller the step and the result that a frame has brought.
    pub(super) fn emit(&mut self, applied: AppliedFrame) {
        if let Some(step) = applied.step {
            let (view, game) = (self.view().to_owned(), self.referee.series.games_begun());
            let state = view.view().state();
            if applied.seat != self.seat {
                self.disputable_states.clear();
            }
            self.disputable_states.push((applied.number, state.clone()));
            let (line, events) = step.into_parts(state);
            self.outputs.push_back(Output::Step(Box::new(Step { line, events, view, game })));
        }
        self.outputs.extend(applied.result.filter(|_| self.is_running()).map(Output::GameOver));
    }
}
