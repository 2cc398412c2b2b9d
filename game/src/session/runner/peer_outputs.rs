//! Stores, sends and shows what the peer produces, up to the match's result.

use super::Runner;
use crate::session::link_io::send;
use crate::session::{Ending, Notice, SessionError, match_files};

impl Runner<'_> {
    /// Stores, sends and shows all that the last event caused, in that order.
    pub(super) fn advance(&mut self) -> Result<(), SessionError> {
        let Some(active) = &mut self.active else { return Ok(()) };
        if let Err(error) = active.store_and_send(&mut self.store, self.link.as_ref()) {
            // The peer is now ahead of the disk, so nothing of it may leave, not even in a record.
            self.active = None;
            return Err(error.into());
        }
        if !active.is_shown && active.should_be_shown() {
            self.show_match()?;
        }
        self.report_link();
        self.feed_spectators();
        self.give_notices();
        // With no timeout, show the result so far now, and again if the opponent returns.
        let has_stopped = self.active.as_ref().is_some_and(|active| !active.peer.is_running());
        if has_stopped && self.link.is_none() && self.setup.opponent_timeout.is_none() {
            self.show_ending();
        }
        self.finish_match()
    }

    fn give_notices(&mut self) {
        let shown = self.active.as_mut().filter(|active| active.is_shown);
        for notice in shown.map(|active| std::mem::take(&mut active.notices)).unwrap_or_default() {
            if let (Notice::Step(step), Some(log)) = (&notice, &mut self.hash_log) {
                let logged = log.append(&step.line);
                if self.or_warn(logged).is_none() {
                    self.hash_log = None;
                }
            }
            self.notify(notice);
        }
    }

    /// Neither side leaves before both have stored the end, or a crash would cost one its verdict.
    fn finish_match(&mut self) -> Result<(), SessionError> {
        let Some(active) = self.active.as_mut().filter(|active| active.details.progress.ended)
        else {
            return Ok(());
        };
        if let Some(link) = &self.link
            && let Some(done) = active.rematch.finish()
        {
            send(link, done);
        }
        let is_settled_now =
            active.rematch.is_opponent_finished() && !active.details.progress.settled;
        self.show_ending();
        if let (true, Some(active)) = (is_settled_now, &mut self.active) {
            active.settle(&mut self.store)?;
            self.notify(Notice::Settled);
        }
        Ok(())
    }

    /// Writes the match's files and gives its result, unless nothing has changed since the last time.
    fn show_ending(&mut self) {
        let Some(active) = self.active.as_mut().filter(|active| !active.is_ending_shown) else {
            return;
        };
        (active.is_ending_shown, self.playing) = (true, None);
        let (report, bytes_sent) = (active.peer.report(), active.peer.bytes_sent());
        let (record, desync) = (active.peer.record().to_bytes(), active.peer.desync());
        let record_path = self.setup.profile.record_path(active.seat());
        let report_path = self.setup.profile.report_path(active.seat());

        if let Some(copy) = &self.setup.record {
            self.or_warn(match_files::write(copy, &record));
        }
        let record = self
            .or_warn(match_files::write_atomically(&record_path, &record))
            .map(|()| record_path);
        if let Some(active) = &mut self.active {
            // On a full disk this fails too, and the match then stays among the unfinished.
            let _ = active.note_record(&mut self.store, record.is_some());
        }
        let desync_report = desync.as_ref().and_then(|desync| {
            let write = |(name, bytes): (String, Vec<u8>)| {
                match_files::write_atomically(&report_path.join(name), &bytes)
            };
            self.or_warn(desync.files().into_iter().try_for_each(write))?;
            Some(report_path)
        });
        let ending = Ending { report, bytes_sent, record, desync, desync_report };
        self.hand_in_record();
        self.notify(Notice::Ended(Box::new(ending)));
    }

    /// Drops the link. A match that exists gets its result so far.
    pub(super) fn shut_down(&mut self) {
        // The guest may have kept a match that an earlier run began, so that one stays stored.
        self.active.take_if(|active| active.is_restored && !active.is_shown);
        let forgotten = self.detach();
        self.or_warn(forgotten);
        self.show_ending();
    }

    /// Reports a failure that does not stop the match.
    pub(super) fn or_warn<T>(&self, outcome: Result<T, SessionError>) -> Option<T> {
        outcome.map_err(|failure| self.notify(Notice::Warning(failure))).ok()
    }
}
