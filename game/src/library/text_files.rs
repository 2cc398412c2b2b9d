//! Reads and writes a player's text files, within limits.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::LibraryError;
use crate::text_encoding;

/// Levels of folders that are looked through, which also ends a circle of links.
const MAX_DEPTH: usize = 4;
const MAX_ENTRIES: usize = 10_000;

/// The files in `folder` and below it, the shallowest first and then by name. Hidden files and the
/// backups of editors are left out.
pub(super) fn list(folder: &Path) -> Result<Vec<PathBuf>, LibraryError> {
    let mut level = entries(folder).map_err(|error| LibraryError::io(folder, error))?;
    let mut files = Vec::new();
    for _ in 0..MAX_DEPTH {
        level.sort();
        let (folders, others): (Vec<_>, _) = level.into_iter().partition(|path| path.is_dir());
        files.extend(others.into_iter().filter(|path| path.is_file()));
        let below = folders.iter().flat_map(|folder| entries(folder).unwrap_or_default());
        level = below.take(MAX_ENTRIES).collect();
    }
    Ok(files)
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let is_wanted = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_backup = name.ends_with('~') || has_extension(path, &["bak", "tmp"]);
        !(name.starts_with(['.', '~'])
            || is_backup
            || ["desktop.ini", "thumbs.db"].contains(&&*name))
    };
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    Ok(paths.collect::<io::Result<Vec<_>>>()?.into_iter().filter(is_wanted).collect())
}

pub(crate) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let extension = path.extension().unwrap_or_default();
    extensions.iter().any(|wanted| extension.eq_ignore_ascii_case(wanted))
}

pub(crate) fn read(path: &Path, max_bytes: usize) -> Result<String, LibraryError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(max_bytes as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| LibraryError::io(path, error))?;
    if bytes.len() > max_bytes {
        return Err(LibraryError::TooLarge(path.to_owned(), max_bytes));
    }
    text_encoding::decode(&bytes).ok_or_else(|| LibraryError::NotUtf8(path.to_owned()))
}

pub(super) fn replace(path: &Path, content: impl AsRef<[u8]>) -> Result<(), LibraryError> {
    crate::atomic_file::replace(path, content).map_err(|error| LibraryError::io(path, error))
}

/// Shows a folder of the profile in the desktop's file manager.
#[cfg(feature = "window")]
pub(crate) fn open_folder(folder: &Path) -> Result<(), LibraryError> {
    let shown = fs::create_dir_all(folder).and_then(|()| open::that_detached(folder));
    shown.map_err(|error| LibraryError::io(folder, error))
}

/// Whether Windows keeps `stem`, which is in lower case, for a device, whatever follows its dot.
pub(super) fn is_reserved_on_windows(stem: &str) -> bool {
    let port = stem.strip_suffix(|last: char| last.is_ascii_digit());
    matches!(stem, "con" | "prn" | "aux" | "nul") || matches!(port, Some("com" | "lpt"))
}
