//! Finds what is wrong with a profile, without changing it.

use std::io::{self, Write};
use std::path::Path;

use super::{DATABASE_FILE, Database, Profile, ProfileError};

impl Profile {
    /// Whether the profile is undamaged and writable, or else can be made.
    pub(crate) fn examine(&self) -> Result<(), ProfileError> {
        let existing = self.dir.ancestors().find(|dir| dir.exists()).unwrap_or(Path::new("."));
        check_writable(existing).map_err(|error| ProfileError::io(&self.dir, error))?;
        let database = self.dir.join(DATABASE_FILE);
        if database.exists() { Database::examine(&database) } else { Ok(()) }
    }
}

/// Writes to a file in `folder` that has no name, or loses it at once.
pub(super) fn check_writable(folder: &Path) -> io::Result<()> {
    tempfile::tempfile_in(folder)?.write_all(&[0])
}
