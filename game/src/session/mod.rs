//! A sealed match over the network, for the window and the headless commands alike.
//!
//! A [`Session`] runs on a thread of its own. It takes [`Request`]s and gives [`Notice`]s, and
//! between them it connects, stores, reconnects and ends the match.

mod active_match;
mod auto_play;
mod card_offer;
mod connector;
mod countdown;
mod decision;
mod error;
mod handshake;
mod internet_play;
mod lan_hosts;
mod link_io;
mod match_files;
mod notice;
mod notifier;
mod player_name;
mod presence;
mod request;
mod runner;
mod setup;
mod startup;
#[cfg(test)]
mod tests;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, MutexGuard, PoisonError, mpsc};
use std::thread::{self, JoinHandle};

use tokio::runtime::{Builder, Runtime};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

pub(crate) use card_offer::CardOffer;
pub(crate) use error::SessionError;
pub(crate) use internet_play::InternetPlay;
pub(crate) use lan_hosts::{FoundHost, LanSearch};
pub(crate) use notice::{Ending, GuestId, MatchStart, Notice, Opponent, PendingGuest, TermsOffer};
use notifier::Notifier;
pub(crate) use player_name::{MAX_NAME_CHARS, nickname};
pub(crate) use presence::{Challenge, Entry, Presence, Wish};
pub(crate) use request::Request;
pub(crate) use setup::{AskAboutTerms, BotSetup, Resume, Setup, Start};

/// The handle of a running session. Dropping it leaves the match, which can be resumed.
pub(crate) struct Session {
    requests: UnboundedSender<Request>,
    notices: mpsc::Receiver<Notice>,
    thread: Option<JoinHandle<()>>,
}

impl Session {
    /// Starts to host, join or resume. `wake` is called after each new notice.
    pub(crate) fn start(
        setup: Setup,
        start: Start,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        let (requests, inbox) = unbounded_channel();
        let (notifier, notices) = Notifier::new(wake);
        let earlier = std::mem::take(&mut *stopping_threads());
        let thread = thread::spawn(move || {
            // They may still hold the port or the seat that this session wants.
            wait_for(earlier);
            let outcome = runtime().and_then(|runtime| {
                let run = || runtime.block_on(startup::run(setup, start, inbox, notifier.clone()));
                // Without a last notice, the window or terminal would wait for ever.
                let outcome =
                    catch_unwind(AssertUnwindSafe(run)).unwrap_or(Err(SessionError::Panic));
                // A name lookup or a router that hangs must not hold up the exit.
                runtime.shutdown_background();
                outcome
            });
            notifier.notify(outcome.map_or_else(Notice::Failed, |()| Notice::Closed));
        });
        Self { requests, notices, thread: Some(thread) }
    }

    pub(crate) fn send(&self, request: Request) {
        // A session that has stopped has said why in its last notice.
        let _ = self.requests.send(request);
    }

    /// The next notice, if there is one.
    pub(crate) fn poll(&self) -> Option<Notice> {
        self.notices.try_recv().ok()
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.send(Request::Leave);
        stopping_threads().extend(self.thread.take());
    }
}

/// The threads of dropped sessions, which still close their links and release the router's port.
fn stopping_threads() -> MutexGuard<'static, Vec<JoinHandle<()>>> {
    static STOPPING: Mutex<Vec<JoinHandle<()>>> = Mutex::new(Vec::new());
    STOPPING.lock().unwrap_or_else(PoisonError::into_inner)
}

fn wait_for(threads: Vec<JoinHandle<()>>) {
    threads.into_iter().for_each(|thread| drop(thread.join()));
}

/// Lets dropped sessions finish before the process ends: a round trip, or seconds at worst.
pub(crate) fn wait_for_shutdown() {
    // A session that stops may drop the last handle of the presence, whose thread stops in turn.
    let take_threads = || Some(std::mem::take(&mut *stopping_threads()));
    std::iter::from_fn(take_threads).take_while(|threads| !threads.is_empty()).for_each(wait_for);
}

/// QUIC gets a thread to itself, so a slow disk or a thinking bot never delays a keep-alive.
fn runtime() -> Result<Runtime, SessionError> {
    let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build();
    runtime.map_err(|error| SessionError::Io(error.into()))
}
