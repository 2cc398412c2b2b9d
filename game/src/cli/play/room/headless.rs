//! A room with no window. A bot plays each of the player's matches, and accepts every challenge.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use sealbound_net::Verdict;
use sealbound_net::control::room::Dispute;
use sealbound_net::tournament::{Phase, Tournament};
use sealbound_rules::Hash;
use serde_json::json;
use tokio::sync::Notify;
use tokio::time::{Instant, sleep_until};

use super::typed_commands;
use crate::cli::play::interruption::interruption;
use crate::cli::play::notice_printer::NoticePrinter;
use crate::cli::{CliError, CliResult, Output, Status, standings_event};
use crate::session::{
    Notice, Role, Room, RoomRequest, RoomStart, RoomView, Session, SessionError, Setup, Start,
};

const RETRY_PAUSE: Duration = Duration::from_secs(1);

struct Attendee {
    room: Room,
    setup: Setup,
    output: Output,
    csv: Option<PathBuf>,
    woken: Arc<Notify>,
    /// Prints what the room says about its own link.
    room_printer: NoticePrinter,
    playing: Option<Playing>,
    /// The table at which nothing is left to play.
    ended_table: Option<Hash>,
    retry_at: Option<Instant>,
    /// Standings wait for the result of the player's match.
    unprinted: Vec<Arc<Tournament>>,
    paired_round: usize,
    disputes: Vec<(Hash, Dispute)>,
    has_printed_final: bool,
    has_unwritten_file: bool,
    stopped: Option<Result<(), SessionError>>,
}

struct Playing {
    table: Hash,
    session: Session,
    printer: NoticePrinter,
    has_begun: bool,
}

pub(super) fn attend(
    setup: Setup,
    start: RoomStart,
    csv: Option<PathBuf>,
    takes_commands: bool,
    output: Output,
) -> CliResult {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        let mut interrupted = std::pin::pin!(interruption()?);
        let mut typed = takes_commands.then(typed_commands::lines);
        let woken = Arc::new(Notify::new());
        let wake = woken.clone();
        let mut attendee = Attendee {
            room: Room::start(setup.clone(), start, move || wake.notify_one()),
            room_printer: NoticePrinter::without_input(output),
            woken: woken.clone(),
            playing: None,
            ended_table: None,
            retry_at: None,
            unprinted: Vec::new(),
            paired_round: 0,
            disputes: Vec::new(),
            has_printed_final: false,
            has_unwritten_file: false,
            stopped: None,
            setup,
            output,
            csv,
        };
        loop {
            let retry_at = attendee.retry_at;
            tokio::select! {
                () = woken.notified() => {}
                () = sleep_until(retry_at.unwrap_or_else(Instant::now)), if retry_at.is_some() => attendee.retry_at = None,
                Some(line) = async { typed.as_mut()?.recv().await } => attendee.take_line(&line),
                () = &mut interrupted => {
                    output.note("Left the room. The same command goes back to it.");
                    return Ok(if attendee.has_printed_final { Status::Success } else { Status::Failed });
                }
            }
            if let Some(outcome) = attendee.follow().transpose() {
                return outcome;
            }
        }
    })
}

impl Attendee {
    fn take_line(&self, line: &str) {
        match typed_commands::parse(line, &self.room.view()) {
            Ok(request) => self.room.send(request),
            Err(error) => self.output.note(format_args!("sealbound: {error}")),
        }
    }

    /// Gives the command's status once it is over.
    fn follow(&mut self) -> CliResult<Option<Status>> {
        self.take_room_notices();
        self.follow_match()?;
        // With the room gone, nothing would bring the opponent or close the table.
        self.playing.take_if(|playing| self.stopped.is_some() && !playing.has_begun);
        let view = self.room.view();
        if self.playing.is_none() {
            self.print_standings(&view)?;
        }
        self.print_news(&view);
        let is_over =
            self.stopped.is_some() || self.has_printed_final && view.role != Role::Organiser;
        if self.playing.is_some() {
            return Ok(None);
        }
        if !is_over {
            self.take_seat(&view);
            return Ok(None);
        }
        if self.has_printed_final {
            self.room.send(RoomRequest::Quit);
        }
        match self.stopped.take() {
            Some(Err(failure)) if !self.has_printed_final => Err(failure.into()),
            _ if self.has_unwritten_file
                || view.tournament.is_some() && !self.has_printed_final =>
            {
                Ok(Some(Status::Failed))
            }
            _ => Ok(Some(Status::Success)),
        }
    }

    fn take_room_notices(&mut self) {
        while let Some(notice) = self.room.poll() {
            self.has_unwritten_file |= matches!(notice, Notice::Warning(SessionError::File(..)));
            match notice {
                Notice::Closed => self.stopped = Some(Ok(())),
                Notice::Failed(failure) => self.stopped = Some(Err(failure)),
                // Scripts read the final standings as the last event.
                _ if self.has_printed_final => {}
                Notice::Standings(tournament) => self.unprinted.push(tournament),
                other => self.room_printer.print_room_progress(&other),
            }
        }
    }

    fn take_seat(&mut self, view: &RoomView) {
        if let Some(challenger) = view.challengers.first() {
            self.room.send(RoomRequest::Answer { challenger: challenger.key, accept: true });
        }
        let due = view.seat.as_ref().filter(|(seat, _)| Some(seat.table) != self.ended_table);
        let Some((seat, _)) = due.filter(|_| self.retry_at.is_none()) else { return };
        let (table, start) = (seat.table, Start::Room(Box::new(seat.clone())));
        let printer = NoticePrinter::new(&self.setup, &start, false, None, self.output);
        let wake = self.woken.clone();
        let session = Session::start(self.setup.clone(), start, move || wake.notify_one());
        self.playing = Some(Playing { table, session, printer, has_begun: false });
    }

    fn follow_match(&mut self) -> CliResult<()> {
        let Some(Playing { table, session, printer, has_begun }) = &mut self.playing else {
            return Ok(());
        };
        while let Some(notice) = session.poll() {
            *has_begun |= matches!(notice, Notice::Started(_));
            if matches!(&notice, Notice::Ended(it) if !matches!(it.report.verdict, Verdict::Unfinished | Verdict::Unverified))
            {
                self.ended_table = Some(*table);
            }
            let Some(outcome) = printer.print(notice) else { continue };
            match outcome {
                // Trying again would not help with these.
                Err(
                    error @ CliError::Session(
                        SessionError::Profile(_) | SessionError::OwnCardsInRoom,
                    ),
                ) => return Err(error),
                Err(error) => self.output.note(format_args!("sealbound: {error}")),
                Ok(_) => {}
            }
            self.retry_at =
                (self.ended_table != Some(*table)).then(|| Instant::now() + RETRY_PAUSE);
            self.playing = None;
            break;
        }
        Ok(())
    }

    fn print_standings(&mut self, view: &RoomView) -> CliResult<()> {
        // A tournament that had finished before this run gives no notice.
        let is_missed = self.unprinted.iter().all(|it| it.phase() != Phase::Finished);
        let missed = view.finished_tournament().filter(|_| is_missed).cloned();
        for tournament in std::mem::take(&mut self.unprinted).into_iter().chain(missed) {
            if !self.has_printed_final {
                self.has_printed_final = tournament.phase() == Phase::Finished;
                standings_event::print_tables(&tournament, tournament.ranked_round(), self.output);
                standings_event::write_csv(&tournament, self.csv.as_deref())?;
                standings_event::print(&tournament, self.output);
            }
        }
        Ok(())
    }

    /// The pairings of each new round, and for the organiser each table that waits for a ruling.
    fn print_news(&mut self, view: &RoomView) {
        let running = view.tournament.as_ref().filter(|it| it.open_tables().next().is_some());
        let Some(tournament) = running.filter(|_| self.unprinted.is_empty()) else { return };
        let round = tournament.rounds().len();
        if std::mem::replace(&mut self.paired_round, round) != round {
            standings_event::print_tables(tournament, round, self.output);
        }
        let known = std::mem::replace(&mut self.disputes, view.roster.disputes.clone());
        for table in tournament.open_tables().filter(|_| view.role == Role::Organiser) {
            if let Some(dispute) = view
                .roster
                .dispute(table.id)
                .filter(|&it| it != Dispute::Unsigned && !known.contains(&(table.id, it)))
            {
                let (number, reason) = (table.number, view.reason_for_ruling(table));
                let text = format_args!(
                    "Table {number} may need a ruling ({reason}); --commands lets you type one."
                );
                self.output.event(
                    "dispute",
                    json!({ "round": round, "table": number, "dispute": dispute }),
                    text,
                );
            }
        }
    }
}
