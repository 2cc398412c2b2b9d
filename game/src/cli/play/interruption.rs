//! Ctrl+C, and the system's request to end.

use std::io;
use std::time::Duration;

use crate::cli::Status;

/// Leaving takes a round trip, or a few seconds with a stuck spectator or router.
const TIME_TO_LEAVE: Duration = Duration::from_secs(6);

/// Resolves at the first interruption. If leaving then takes too long, the process ends as in a
/// crash, which loses nothing that is signed.
pub(super) fn interruption() -> io::Result<impl Future<Output = ()>> {
    let signal = signal()?;
    Ok(async move {
        signal.await;
        std::thread::spawn(|| {
            std::thread::sleep(TIME_TO_LEAVE);
            std::process::exit(Status::Failed as i32);
        });
    })
}

#[cfg(unix)]
fn signal() -> io::Result<impl Future<Output = ()>> {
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
fn signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}
