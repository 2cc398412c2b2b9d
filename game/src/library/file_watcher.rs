//! Notices when another program changes the profile's cards or decks.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, SystemTime};
use std::{fs, thread};

use super::{Library, text_files};

const POLL_EVERY: Duration = Duration::from_millis(500);

/// Watches until it is dropped.
pub(crate) struct FileWatcher {
    changes: Receiver<Changed>,
    _stop: Sender<()>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Changed {
    Decks,
    Cards,
}

impl FileWatcher {
    /// `wake` is called after each change.
    pub(crate) fn start(library: &Library, wake: impl Fn() + Send + 'static) -> Self {
        let ((report, changes), (_stop, stopped)) = (mpsc::channel(), mpsc::channel());
        let mut folders =
            [(Changed::Cards, &library.card_folder), (Changed::Decks, &library.deck_folder)]
                .map(|(what, folder)| (what, folder.clone(), snapshot(folder)));
        thread::spawn(move || {
            while stopped.recv_timeout(POLL_EVERY) == Err(RecvTimeoutError::Timeout) {
                for (what, folder, seen) in &mut folders {
                    let now = snapshot(folder);
                    if now != *seen && report.send(*what).is_ok() {
                        *seen = now;
                        wake();
                    }
                }
            }
        });
        Self { changes, _stop }
    }

    /// Brings `library` up to date, and says whether cards or decks have changed.
    pub(crate) fn apply_changes(&self, library: &mut Library) -> bool {
        let changed = self.changes.try_iter().max();
        if changed == Some(Changed::Cards) {
            library.reload_cards();
        }
        changed.is_some()
    }
}

/// Each file's path, size and time of change.
fn snapshot(folder: &Path) -> Vec<(PathBuf, u64, Option<SystemTime>)> {
    let paths = text_files::list(folder).unwrap_or_default().into_iter();
    let describe = |path: PathBuf| {
        let file = fs::metadata(&path).ok()?;
        Some((path, file.len(), file.modified().ok()))
    };
    paths.filter_map(describe).collect()
}
