//! A spectator's notices as lines in the terminal.

use sealbound_net::control::single_line;
use sealbound_net::{Record, Report};
use sealbound_rules::Seat;
use serde_json::json;

use super::notice_printer::print_step;
use crate::cli::{CliResult, Output, Status, result_event};
use crate::session::{MAX_NAME_CHARS, Notice};

pub(super) struct WatchPrinter {
    output: Output,
    is_introduced: bool,
    /// The status that the match's result calls for, once it has one.
    pub(super) status: Option<Status>,
    has_unwritten_file: bool,
}

impl WatchPrinter {
    pub(super) fn new(output: Output) -> Self {
        Self { output, is_introduced: false, status: None, has_unwritten_file: false }
    }

    /// Prints a notice, and gives the command's outcome if it is the last.
    pub(super) fn print(&mut self, notice: &Notice) -> Option<CliResult> {
        let output = self.output;
        match (notice, self.status) {
            (Notice::Closed, Some(Status::Success)) if self.has_unwritten_file => {
                return Some(Ok(Status::Failed));
            }
            (Notice::Closed, status) => return Some(Ok(status.unwrap_or(Status::Failed))),
            (Notice::Failed(failure), None) => return Some(Err(failure.clone().into())),
            (Notice::Failed(failure), Some(status)) => {
                output.note(format_args!("sealbound: {failure}"));
                return Some(Ok(status));
            }
            // A rematch is not followed, so that the result stays the last event.
            (_, Some(_)) => {}
            (Notice::Admitted, _) => output.event("watching", json!({}), "Watching."),
            (Notice::WatchedSteps(steps), _) => {
                steps.iter().for_each(|(_, step)| print_step(&step.line, output))
            }
            (Notice::WatchedRecord(record, report), _) => {
                self.take_record(record, report.as_deref())
            }
            (Notice::LinkLost(cause), _) => {
                output.note("The host is away. Waiting for the link.");
                output.json_only("link_lost", json!({ "cause": cause.to_string() }));
            }
            (Notice::Warning(failure), _) => {
                self.has_unwritten_file = true;
                output.note(format_args!("sealbound: {failure}"));
            }
            _ => {}
        }
        None
    }

    fn take_record(&mut self, record: &Record, report: Option<&Report>) {
        let names = Seat::BOTH.map(|seat| single_line(&record.player(seat).name, MAX_NAME_CHARS));
        if !std::mem::replace(&mut self.is_introduced, true) {
            self.output.note(format_args!("{} against {}; {}", names[0], names[1], record.terms()));
        }
        let extra = |_| json!({ "match": record.match_id(), "names": names });
        self.status =
            report.map(|it| result_event::print(self.output, it, it.terms.best_of() > 1, extra));
    }
}
