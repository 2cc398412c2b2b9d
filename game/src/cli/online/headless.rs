//! A session with no window. It takes reply codes from the keyboard, and Ctrl-C leaves in good order.

use std::io;
use std::sync::Arc;

use tokio::sync::{Notify, mpsc};

use super::terminal::Terminal;
use crate::cli::{Outcome, Output};
use crate::session::{Notice, Offer, Request, Session, Setup, Start};

pub(super) fn play(setup: Setup, start: Start, accept_cards: bool, output: Output) -> Outcome {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        let mut interrupted = std::pin::pin!(interruption()?);
        let (typist, mut typed) = mpsc::channel(1);
        let mut terminal = Terminal::new(&setup, &start, typist, output);
        let news = Arc::new(Notify::new());
        let wake = news.clone();
        let session = Session::start(setup, start, move || wake.notify_one());
        let mut is_leaving = false;
        loop {
            tokio::select! {
                () = news.notified() => while let Some(notice) = session.poll() {
                    if let Notice::Offer(offer) = notice {
                        session.send(answer(offer, accept_cards, output));
                    } else if let Some(outcome) = terminal.show(notice) {
                        return outcome;
                    }
                },
                Some(line) = typed.recv() => match line.parse() {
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

fn answer(offer: Offer, accept: bool, output: Output) -> Request {
    output.note(match (&offer.deck, accept) {
        (None, _) => "The host plays with other cards, among which your deck is not legal.",
        (_, false) => "The host plays with other cards. Add --accept-cards to agree to them.",
        (_, true) => "Playing with the host's cards.",
    });
    Request::TakeCards(offer.deck.filter(|_| accept))
}

#[cfg(unix)]
fn interruption() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn interruption() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}
