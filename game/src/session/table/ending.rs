//! Acting on what the peer has to say, up to the match's end.

use super::Table;
use crate::session::envelope::Talk;
use crate::session::{Ending, Failure, Notice, files};

impl Table<'_> {
    /// Stores, sends and shows all that the last event caused, in that order.
    pub(super) fn advance(&mut self) -> Result<(), Failure> {
        let Some(duel) = &mut self.duel else { return Ok(()) };
        if let Err(error) = duel.store_and_send(&mut self.store, self.link.as_ref()) {
            // The peer is now ahead of the disk, so nothing of it may leave, not even in a record.
            self.duel = None;
            return Err(error.into());
        }
        if !duel.is_shown && duel.is_worth_showing() {
            self.show_match()?;
        }
        self.show_steps();
        // One who would wait for ever is told how it stands, and told again if the opponent returns.
        let has_stopped = self.duel.as_ref().is_some_and(|duel| !duel.peer.is_running());
        if has_stopped && self.link.is_none() && self.setup.patience.is_none() {
            self.show_ending();
        }
        self.finish_match()
    }

    fn show_steps(&mut self) {
        let shown = self.duel.as_mut().filter(|duel| duel.is_shown);
        for step in shown.map(|duel| std::mem::take(&mut duel.steps)).unwrap_or_default() {
            let logged = self.hash_log.as_mut().map_or(Ok(()), |log| log.append(&step.line));
            if self.or_setback(logged).is_none() {
                self.hash_log = None;
            }
            self.tell(Notice::Step(Box::new(step)));
        }
    }

    /// Neither side leaves before both have stored the end, or a crash would cost one its verdict.
    fn finish_match(&mut self) -> Result<(), Failure> {
        let Some(duel) = self.duel.as_mut().filter(|duel| duel.details.progress.ended) else {
            return Ok(());
        };
        if let (false, Some(link)) = (duel.said_done, &self.link) {
            duel.said_done = true;
            Talk::Done.send(link);
        }
        let is_settled_now = duel.heard_done && !duel.details.progress.settled;
        self.show_ending();
        if let (true, Some(duel)) = (is_settled_now, &mut self.duel) {
            duel.settle(&mut self.store)?;
            self.tell(Notice::Settled);
        }
        Ok(())
    }

    /// Writes the match's files and gives its result, unless both stand as they were.
    fn show_ending(&mut self) {
        let Some(duel) = self.duel.as_mut().filter(|duel| !duel.is_ending_shown) else { return };
        duel.is_ending_shown = true;
        let (report, bytes_sent) = (duel.peer.report(), duel.peer.bytes_sent());
        let (record, desync) = (duel.peer.record().to_bytes(), duel.peer.desync());
        let record_path = self.setup.profile.record_path(duel.seat());
        let report_path = self.setup.profile.report_path(duel.seat());

        if let Some(copy) = &self.setup.record {
            self.or_setback(files::write(copy, &record));
        }
        let record = self.or_setback(files::keep(&record_path, &record)).map(|()| record_path);
        let desync_report = desync.as_ref().and_then(|desync| {
            let write =
                |(name, bytes): (String, Vec<u8>)| files::keep(&report_path.join(name), &bytes);
            self.or_setback(desync.files().into_iter().try_for_each(write))?;
            Some(report_path)
        });
        let ending = Ending { report, bytes_sent, record, desync, desync_report };
        self.tell(Notice::Ended(Box::new(ending)));
    }

    /// Leaves the table: a match that exists gets its result as it stands.
    pub(super) fn clear(&mut self) {
        let forgotten = self.unseat();
        self.or_setback(forgotten);
        self.show_ending();
    }

    /// For what may fail without stopping the match.
    pub(super) fn or_setback<T>(&self, outcome: Result<T, Failure>) -> Option<T> {
        outcome.map_err(|failure| self.tell(Notice::Setback(failure))).ok()
    }
}
