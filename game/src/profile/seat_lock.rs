//! The right to play one seat, as a locked file that goes away with its holder.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::{Profile, ProfileError, SeatId, create_private_dir, open_private_file, try_lock_file};

/// It ends with the process, however that ends.
#[derive(Debug)]
pub(super) struct SeatLock {
    file: File,
    folder: PathBuf,
}

impl SeatLock {
    pub(super) fn take(profile: &Profile, seat: &SeatId) -> Result<Self, ProfileError> {
        let folder = profile.dir().join("locks");
        let path = folder.join(seat.to_string());
        let failed = |error| ProfileError::io(&path, error);
        create_private_dir(&folder).map_err(|error| ProfileError::io(&folder, error))?;
        let _folder_lock = lock_folder(&folder).map_err(failed)?;
        let file = try_lock_file(&path).map_err(failed)?.ok_or(ProfileError::AlreadyOpen)?;
        Ok(Self { file, folder })
    }
}

/// Removes every file that nobody holds, and so those of crashes too. One that stays does no harm.
impl Drop for SeatLock {
    fn drop(&mut self) {
        let _ = self.file.unlock();
        let Ok(_folder_lock) = lock_folder(&self.folder) else { return };
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            if File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok()) {
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}

/// Keeps a file from being removed between its opening and its locking.
fn lock_folder(folder: &Path) -> std::io::Result<File> {
    let file = open_private_file(&folder.with_extension("lock"))?;
    file.lock().map(|()| file)
}
