//! What a player keeps between runs.

mod error;

use std::fs::DirBuilder;
use std::io;
use std::path::{Path, PathBuf};

use directories::ProjectDirs;

pub(crate) use error::ProfileError;

/// The folder that holds one player's key, settings, decks and matches.
#[derive(Clone, Debug)]
pub(crate) struct Profile {
    dir: PathBuf,
}

impl Profile {
    /// The profile in `dir`, or in the system's usual place for a program's data.
    pub(crate) fn open(dir: Option<&Path>) -> Result<Self, ProfileError> {
        let usual = || Some(ProjectDirs::from("", "", "Sealbound")?.data_dir().to_owned());
        let dir = dir.map(Path::to_owned).or_else(usual).ok_or(ProfileError::NoHome)?;
        // Commands that only read must work on a read-only disk; whatever writes reports the cause.
        let _ = create_private_dir(&dir);
        Ok(Self { dir })
    }

    pub(crate) fn dir(&self) -> &Path {
        &self.dir
    }
}

fn create_private_dir(dir: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(dir)
}
