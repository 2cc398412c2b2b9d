//! A sealed match over the network, for the window and the headless commands alike.
//!
//! A [`Session`] runs on a thread of its own. It takes [`Request`]s and gives [`Notice`]s, and
//! between them it connects, stores, reconnects and ends the match.

mod autopilot;
mod chat;
mod door;
mod duel;
mod envelope;
mod failure;
mod files;
mod lan;
mod launch;
mod notice;
mod offer;
mod opening;
mod request;
mod setup;
mod table;
#[cfg(test)]
mod tests;
mod text;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread::{self, JoinHandle};

use tokio::runtime::{Builder, Runtime};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

pub(crate) use chat::{Emote, MAX_CHAT_CHARS, Remark};
pub(crate) use failure::{Failure, Refusal};
pub(crate) use lan::{FoundHost, LanWatch};
pub(crate) use notice::{Ending, Knocker, MatchStart, Notice, Opponent, VisitorId};
pub(crate) use offer::Offer;
pub(crate) use request::Request;
pub(crate) use setup::{Admission, BotSetup, Resume, Setup, Start, default_stun_servers};
pub(crate) use text::MAX_NAME_CHARS;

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
        let (sender, notices) = mpsc::channel();
        let notifier = Notifier { sender, wake: Arc::new(wake) };
        let earlier = std::mem::take(&mut *leaving());
        let thread = thread::spawn(move || {
            // They may still hold the port or the seat that this session wants.
            wait_for(earlier);
            let outcome = runtime().and_then(|runtime| {
                let outcome = runtime.block_on(launch::run(setup, start, inbox, notifier.clone()));
                // A name lookup or a router that hangs must not hold up the exit.
                runtime.shutdown_background();
                outcome
            });
            notifier.tell(outcome.map_or_else(Notice::Failed, |()| Notice::Closed));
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
        leaving().extend(self.thread.take());
    }
}

/// The threads of dropped sessions, which say goodbye and release the router's port unhurried.
fn leaving() -> MutexGuard<'static, Vec<JoinHandle<()>>> {
    static LEAVING: Mutex<Vec<JoinHandle<()>>> = Mutex::new(Vec::new());
    LEAVING.lock().unwrap_or_else(PoisonError::into_inner)
}

fn wait_for(threads: Vec<JoinHandle<()>>) {
    threads.into_iter().for_each(|thread| drop(thread.join()));
}

/// Lets dropped sessions finish before the process ends: a round trip, or seconds at worst.
pub(crate) fn wait_for_goodbyes() {
    let threads = std::mem::take(&mut *leaving());
    wait_for(threads);
}

/// The session's end of the notices.
#[derive(Clone)]
struct Notifier {
    sender: mpsc::Sender<Notice>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Notifier {
    fn tell(&self, notice: Notice) {
        if self.sender.send(notice).is_ok() {
            (self.wake)();
        }
    }
}

/// QUIC gets a thread to itself, so a slow disk or a thinking bot never delays a keep-alive.
fn runtime() -> Result<Runtime, Failure> {
    let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build();
    runtime.map_err(|error| Failure::System(error.to_string()))
}
