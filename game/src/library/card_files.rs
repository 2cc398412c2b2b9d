//! Finds and reads the card files of a folder.

use std::path::{Path, PathBuf};

use sealbound_rules::limits;

use super::{LibraryError, text_files};

const MAX_CARD_FILES: usize = 256;

/// A card file's path as problems name it, and its text.
pub(super) type Source = (String, String);

/// The card files that lie directly in `folder`, and an error for each that looks meant as one.
pub(super) fn list(folder: &Path) -> Result<(Vec<PathBuf>, Vec<LibraryError>), LibraryError> {
    let is_read = |path: &PathBuf| {
        text_files::has_extension(path, &["json"]) && path.parent() == Some(folder)
    };
    let (files, others): (Vec<_>, Vec<_>) =
        text_files::list(folder)?.into_iter().partition(is_read);
    let is_meant = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        name.to_lowercase().contains(".json")
    };
    Ok((files, others.into_iter().filter(is_meant).map(LibraryError::MisplacedCardFile).collect()))
}

pub(super) fn read(path: &Path) -> Result<Source, LibraryError> {
    Ok((path.display().to_string(), text_files::read(path, limits::CARD_FILE_BYTES)?))
}

/// The one file at `path`, or all in the folder there, and the files that are passed over.
pub(super) fn read_all(path: &Path) -> Result<(Vec<Source>, Vec<LibraryError>), LibraryError> {
    let (paths, misplaced) =
        if path.is_file() { (vec![path.into()], Vec::new()) } else { list(path)? };
    if let ([], [first, ..]) = (&paths[..], &misplaced[..]) {
        return Err(first.clone());
    }
    if !(1..=MAX_CARD_FILES).contains(&paths.len()) {
        let (folder, found) = (path.to_owned(), paths.len());
        return Err(LibraryError::CardFileCount { folder, found, most: MAX_CARD_FILES });
    }
    Ok((paths.iter().map(|path| read(path)).collect::<Result<_, _>>()?, misplaced))
}
