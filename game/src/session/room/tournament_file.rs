//! A tournament together with the text of its file, and the profile's copy of that.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use sealbound_net::tournament::{Phase, Tournament};

use crate::profile::open_private_file;
use crate::session::match_files::{self, failed};
use crate::session::{Notice, Notifier, SessionError};

pub(super) struct TournamentFile {
    pub(super) tournament: Arc<Tournament>,
    /// Whole lines, all of them stored.
    pub(super) text: String,
    /// An observer stores nothing.
    stored: Option<(File, PathBuf)>,
    outputs: Outputs,
}

/// Who is told of each round's end.
#[derive(Clone)]
pub(super) struct Outputs {
    pub(super) notifier: Notifier,
    /// A file that the player asked for, which is written again then.
    pub(super) copy: Option<PathBuf>,
}

impl TournamentFile {
    /// `tournament` has only its first `line`.
    pub(super) fn create(
        tournament: Tournament,
        line: String,
        path: Option<PathBuf>,
        outputs: Outputs,
    ) -> Result<Self, SessionError> {
        path.iter().try_for_each(|path| match_files::write_atomically(path, line.as_bytes()))?;
        let open = |path: &PathBuf| open_private_file(path).map_err(failed(path));
        let stored = path.as_ref().map(open).transpose()?.zip(path);
        Ok(Self { tournament: Arc::new(tournament), text: line, stored, outputs })
    }

    /// Reads and checks the file at `path`. A line that a crash cut short was never shown, and goes.
    pub(super) fn open(path: PathBuf, outputs: Outputs) -> Result<Self, SessionError> {
        let mut bytes = fs::read(&path).map_err(failed(&path))?;
        bytes.truncate(bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1));
        let text = String::from_utf8_lossy(&bytes).into_owned();
        let tournament = Arc::new(Tournament::read(&text)?);
        let cut =
            File::options().write(true).open(&path).and_then(|it| it.set_len(bytes.len() as u64));
        let file = cut.and_then(|()| open_private_file(&path)).map_err(failed(&path))?;
        Ok(Self { tournament, text, stored: Some((file, path)), outputs })
    }

    pub(super) fn path(&self) -> Option<PathBuf> {
        self.stored.as_ref().map(|(_, path)| path.clone())
    }

    /// Stores `line`, and only then goes on to `next`, which is the tournament after it.
    pub(super) fn append(&mut self, next: Tournament, line: &str) -> Result<(), SessionError> {
        if let Some((file, path)) = &mut self.stored {
            file.write_all(line.as_bytes())
                .and_then(|()| file.sync_data())
                .map_err(failed(path))?;
        }
        self.text += line;
        let ranked = |it: &Tournament| (it.ranked_round(), it.phase() == Phase::Finished);
        let has_new_standings = ranked(&next) != ranked(&self.tournament);
        self.tournament = Arc::new(next);
        if has_new_standings {
            self.write_copy();
            self.outputs.notifier.notify(Notice::Standings(self.tournament.clone()));
        }
        Ok(())
    }

    pub(super) fn write_copy(&self) {
        let written = self
            .outputs
            .copy
            .iter()
            .try_for_each(|it| match_files::write(it, self.text.as_bytes()));
        if let Err(failure) = written {
            self.outputs.notifier.notify(Notice::Warning(failure));
        }
    }
}
