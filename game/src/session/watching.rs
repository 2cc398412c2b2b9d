//! A spectator's side: it reaches the host, judges what comes, and returns after a lost link.

use std::future::pending;
use std::path::PathBuf;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use sealbound_net::control::{Control, Envelope, EnvelopeError};
use sealbound_net::link::{Destination, Link};
use sealbound_net::{Identity, Spectator, Verdict};
use sealbound_rules::Hash;
use tokio::sync::oneshot;
use tokio::time::sleep;

use super::connector::Dialler;
use super::link_io::{receive_known, send};
use super::{InternetPlay, Notice, Notifier, SessionError, Worker, match_files};
use crate::profile::random;

/// A host may begin another match on a link this often, which bounds what it can make us keep.
const MAX_RESTARTS: u32 = 100;

#[derive(Clone)]
pub(crate) struct WatchSetup {
    pub(crate) observer: Option<super::Observer>,
    pub(crate) destination: Destination,
    /// What the players see.
    pub(crate) name: String,
    pub(crate) internet: Option<InternetPlay>,
    /// How long to wait for a host who is away; for ever if `None`.
    pub(crate) host_timeout: Option<Duration>,
    /// A file for the record.
    pub(crate) record: Option<PathBuf>,
}

/// The handle of a running spectator. Dropping it leaves.
pub(crate) struct Watching {
    notices: mpsc::Receiver<Notice>,
    leave: Option<oneshot::Sender<()>>,
    _worker: Worker,
}

impl Watching {
    /// `wake` is called after each new notice.
    pub(crate) fn start(setup: WatchSetup, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let (notifier, notices) =
            Notifier::new(wake, super::Activity::Watching, setup.observer.clone());
        let (leave, left) = oneshot::channel();
        let _worker = Worker::start(notifier, |notifier| run(setup, left, notifier));
        Self { notices, leave: Some(leave), _worker }
    }

    pub(crate) fn poll(&self) -> Option<Notice> {
        self.notices.try_recv().ok()
    }

    /// Stops, with a last record of the match so far.
    pub(crate) fn leave(&mut self) {
        self.leave = None;
    }
}

struct Watcher {
    setup: WatchSetup,
    notifier: Notifier,
    spectator: Spectator,
    /// What the last whole record that was given showed.
    given: Option<Progress>,
    /// The game of the latest step.
    game: u8,
}

#[derive(Clone, Copy, PartialEq)]
struct Progress {
    match_id: Hash,
    games_begun: u8,
    games_ended: usize,
    is_final: bool,
}

async fn run(
    setup: WatchSetup,
    left: oneshot::Receiver<()>,
    notifier: Notifier,
) -> Result<(), SessionError> {
    setup.record.iter().try_for_each(|path| match_files::check_writable(path))?;
    // Nothing is signed, so the player's own key is not shown.
    let identity = Identity::from_seed(&random());
    let mut dialler = Dialler::open(&identity, &setup.destination, setup.internet.as_ref()).await?;
    let mut watcher =
        Watcher { setup, notifier, spectator: Spectator::default(), given: None, game: 0 };
    let outcome = tokio::select! {
        _ = left => Ok(()),
        outcome = watcher.watch(&mut dialler) => outcome,
    };
    watcher.give_record(true);
    dialler.close().await;
    outcome
}

impl Watcher {
    async fn watch(&mut self, dialler: &mut Dialler) -> Result<(), SessionError> {
        let mut link = dialler.dial().await?;
        loop {
            let cause = match self.follow(&mut link).await {
                SessionError::LostBeforeStart(cause) if self.spectator.match_id().is_some() => {
                    cause
                }
                failure => return Err(failure),
            };
            // A win counts without the loser's audit, which may never come.
            if self.spectator.has_ended()
                || self.spectator.report().is_some_and(|it| it.verdict == Verdict::Verified)
            {
                return Ok(());
            }
            self.notifier.notify(Notice::LinkLost(cause));
            let timeout = async {
                let Some(time) = self.setup.host_timeout else { return pending().await };
                sleep(time).await;
            };
            link = tokio::select! {
                link = dialler.redial() => link,
                () = timeout => return Err(SessionError::HostGone),
            };
        }
    }

    /// Reads until the link is lost or the host fails. A rematch follows on the same link.
    async fn follow(&mut self, link: &mut Link) -> SessionError {
        let token = self.setup.destination.invite().and_then(|invite| invite.token);
        let (name, watched) = (self.setup.name.clone(), self.spectator.match_id());
        send(link, Control::Watch { name, token, watched });
        let mut restarts = 0;
        loop {
            let taken = receive_known(link).await.map_err(SessionError::from).and_then(|message| {
                match Envelope::from_bytes(&message)? {
                    Envelope::Control(Control::Watching) if restarts < MAX_RESTARTS => {
                        restarts += 1;
                        self.spectator.restart();
                        self.notifier.notify(Notice::Admitted);
                        Ok(())
                    }
                    Envelope::Record(piece) if restarts > 0 => self.take_piece(piece),
                    Envelope::Control(Control::Refused { reason }) => Err(reason.into()),
                    _ => Err(EnvelopeError::OutOfPlace.into()),
                }
            });
            if let Err(failure) = taken {
                return failure;
            }
            tokio::task::yield_now().await;
        }
    }

    fn take_piece(&mut self, piece: &[u8]) -> Result<(), SessionError> {
        let steps = self.spectator.receive(piece);
        let steps = steps.map_err(|error| SessionError::WatchedRecord(Arc::new(error)))?;
        if self.given.map(|given| given.match_id) != self.spectator.match_id() {
            self.game = 0;
            self.give_record(false);
        }
        if let Some(&(game, _)) = steps.last() {
            self.game = game;
            self.notifier.notify(Notice::WatchedSteps(steps));
        }
        self.give_record(self.spectator.has_ended());
        Ok(())
    }

    /// Gives the whole record, if more than steps have come since the last time.
    fn give_record(&mut self, is_final: bool) {
        let Some((match_id, report)) = self.spectator.match_id().zip(self.spectator.report())
        else {
            return;
        };
        let progress = Progress {
            match_id,
            games_begun: self.game,
            games_ended: report.games.len(),
            is_final,
        };
        let is_new = self.given.replace(progress) != Some(progress);
        let Some(record) = is_new.then(|| self.spectator.record()).flatten() else { return };
        if let (true, Some(path)) = (is_final, &self.setup.record)
            && let Err(failure) = match_files::write(path, &record.to_bytes())
        {
            self.notifier.notify(Notice::Warning(failure));
        }
        self.notifier
            .notify(Notice::WatchedRecord(Box::new(record), is_final.then(|| Box::new(report))));
    }
}
