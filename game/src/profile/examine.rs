//! Finds what is wrong with a profile, without changing it.

use std::io::Write;
use std::path::Path;

use super::{DATABASE_FILE, Database, Profile, ProfileError};

impl Profile {
    /// Whether the profile is undamaged and writable, or else can be made.
    pub(crate) fn examine(&self) -> Result<(), ProfileError> {
        let existing = self.dir.ancestors().find(|dir| dir.exists()).unwrap_or(Path::new("."));
        // This file has no name, or loses it at once.
        tempfile::tempfile_in(existing)
            .and_then(|mut file| file.write_all(&[0]))
            .map_err(|error| ProfileError::io(&self.dir, error))?;
        let database = self.dir.join(DATABASE_FILE);
        if database.exists() { Database::examine(&database) } else { Ok(()) }
    }
}
