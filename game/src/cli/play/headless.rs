//! A session with no window. It takes reply codes from the keyboard, and Ctrl-C closes it cleanly.

use std::sync::Arc;

use tokio::sync::{Notify, mpsc};

use super::card_offer;
use super::interruption::interruption;
use super::notice_printer::NoticePrinter;
use crate::cli::{CliResult, Output};
use crate::logging::take_crash;
use crate::profile::Profile;
use crate::session::{Notice, Request, Session, Setup, Start};

/// The flags that only a match in the terminal reads.
#[derive(Clone, Copy)]
pub(super) struct Flags {
    pub(super) accept_cards: bool,
    /// With `--best-of`, even one game ends with a `series` event.
    pub(super) asks_for_series: bool,
}

pub(super) fn play(setup: Setup, start: Start, flags: Flags, output: Output) -> CliResult {
    let Flags { accept_cards, asks_for_series } = flags;
    report_crash(&setup.profile, &start, output);
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        let mut interrupted = std::pin::pin!(interruption()?);
        let (replies, mut pasted) = mpsc::channel(1);
        let mut printer = NoticePrinter::new(&setup, &start, asks_for_series, Some(replies), output);
        let standard_cards = setup.standard_cards.clone();
        let woken = Arc::new(Notify::new());
        let wake = woken.clone();
        let session = Session::start(setup, start, move || wake.notify_one());
        let mut is_leaving = false;
        loop {
            tokio::select! {
                () = woken.notified() => while let Some(notice) = session.poll() {
                    if let Notice::CardOffer(offer) = notice {
                        session.send(card_offer::answer(offer, &standard_cards, accept_cards, output));
                    } else if let Some(outcome) = printer.print(notice) {
                        return outcome;
                    }
                },
                Some(reply) = pasted.recv() => match reply {
                    Ok(code) => session.send(Request::Punch(code)),
                    Err(error) => output.note(error),
                },
                () = &mut interrupted, if !is_leaving => {
                    is_leaving = true;
                    session.send(Request::Leave);
                }
            }
        }
    })
}

/// Says if the last run panicked, and how to go on with the latest unfinished match.
fn report_crash(profile: &Profile, start: &Start, output: Output) {
    let Some(crash) = take_crash(profile) else { return };
    output.note(format_args!("The last run crashed. The details are in {}", crash.log.display()));
    let latest = profile.unfinished_matches(1).unwrap_or_default().pop();
    if let Some(stored) = latest.filter(|_| !matches!(start, Start::Resume(_))) {
        let (id, opponent) = (stored.seat.short_id(), stored.opponent());
        output.note(format_args!(
            "`sealbound resume {id}` goes on with your match against {opponent}."
        ));
    }
}
