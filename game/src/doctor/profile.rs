//! Whether the profile and its settings can be read and written.

use super::Finding;
use crate::profile::{Profile, ProfileError};
use crate::settings::SettingsFile;

pub(super) fn check(located: Result<Profile, ProfileError>) -> Finding {
    let examined = located.and_then(|profile| {
        profile.examine()?;
        Ok(profile.dir().to_owned())
    });
    match examined {
        Err(error) => Finding::BadProfile(error),
        Ok(dir) if !dir.exists() => Finding::NoProfileYet(dir),
        Ok(dir) => {
            let (_, _, error) = SettingsFile::open(&dir);
            error.map_or(Finding::Profile(dir), Finding::BadSettings)
        }
    }
}
