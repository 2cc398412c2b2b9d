//! What a peer asks its caller to do.

use std::fmt;

use sealbound_rules::{Event, OwnedView};

use crate::{GameResult, LogLine, Report};

/// An action for the caller. Each must be finished before the next is started.
#[non_exhaustive]
pub enum Output {
    /// Append this durably to the journal of this match and seat. It may hold the match secret.
    Store(Vec<u8>),
    /// Send this message. If it is lost, it is sent again after [`Peer::reconnect`](super::Peer::reconnect).
    Send(Vec<u8>),
    /// The game has advanced by one step.
    Step(Box<Step>),
    /// Nothing more is needed from the other side.
    Ended(Report),
    /// A game has ended, and the series goes on.
    GameOver(GameResult),
}

/// One step of a match, as one seat sees it.
#[derive(Clone)]
#[non_exhaustive]
pub struct Step {
    /// Its line in the hash log.
    pub line: LogLine,
    /// What happened in it.
    pub events: Vec<Event>,
    /// The view after it.
    pub view: OwnedView,
    /// The number of its game in the series, from 1.
    pub game: u8,
}

/// Gives only the size of an entry or a message, since either may hold the match secret.
impl fmt::Debug for Output {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Store(entry) => write!(f, "Store({} bytes)", entry.len()),
            Self::Send(message) => write!(f, "Send({} bytes)", message.len()),
            Self::Step(step) => f.debug_tuple("Step").field(step).finish(),
            Self::Ended(report) => f.debug_tuple("Ended").field(report).finish(),
            Self::GameOver(result) => f.debug_tuple("GameOver").field(result).finish(),
        }
    }
}

/// Leaves out the view, which holds the seat's hidden cards.
impl fmt::Debug for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Step")
            .field("line", &self.line)
            .field("events", &self.events)
            .finish_non_exhaustive()
    }
}
