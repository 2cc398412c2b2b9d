//! The events of `--json`, for sessions that the window runs.

use std::sync::{Mutex, PoisonError};

use super::notice_printer::NoticePrinter;
use super::watch_printer::WatchPrinter;
use crate::cli::{Output, standings_event};
use crate::session::{Activity, Notice, Observer};

pub(in crate::cli) fn observer(output: Output) -> Observer {
    let printers = Mutex::new((NoticePrinter::without_input(output), WatchPrinter::new(output)));
    Observer::new(move |activity, notice| {
        let (printer, watch_printer) =
            &mut *printers.lock().unwrap_or_else(PoisonError::into_inner);
        match (activity, notice) {
            (_, Notice::Failed(failure)) => output.error(failure),
            (_, Notice::Standings(tournament)) => standings_event::print(tournament, output),
            (Activity::Match, Notice::Ended(ending)) => drop(printer.print_result(ending)),
            (Activity::Match, _) => printer.print_progress(notice),
            (Activity::Room, _) => printer.print_room_progress(notice),
            (Activity::Watching, _) => drop(watch_printer.print(notice)),
        }
    })
}
