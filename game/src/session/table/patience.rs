//! How long the table waits for what the opponent owes it.

use std::time::Duration;

use sealbound_net::link::LinkLost;
use tokio::time::Instant;

use super::{Flow, STOP, Table};
use crate::session::Failure;

/// How long a connected opponent has for what needs no thought: a commitment, an audit, a `Done`.
const PROMPT_ANSWER: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wait {
    Link,
    Commitment,
    Ending,
}

impl Table<'_> {
    /// Notes what the opponent owes, and gives the moment at which the table stops waiting for it.
    pub(super) fn update_wait(&mut self) -> Option<Instant> {
        let wait = self.duel.as_ref().and_then(|duel| match self.link {
            None => (!self.is_open).then_some(Wait::Link),
            Some(_) if !duel.exists() => Some(Wait::Commitment),
            Some(_) => (!duel.peer.is_running() && !self.is_settled()).then_some(Wait::Ending),
        });
        if wait != self.waiting.map(|(wait, _)| wait) {
            self.waiting = wait.map(|wait| (wait, Instant::now()));
        }
        match self.waiting? {
            (Wait::Link, since) => since.checked_add(self.setup.patience?),
            (Wait::Commitment | Wait::Ending, since) => Some(since + PROMPT_ANSWER),
        }
    }

    pub(super) fn give_up(&mut self) -> Flow {
        match self.waiting.take() {
            Some((Wait::Commitment, _)) => self.lose_link(LinkLost::Silent),
            _ if self.duel.as_ref().is_some_and(|duel| duel.details.progress.ended) => STOP,
            _ => Err(Failure::OpponentGone),
        }
    }
}
