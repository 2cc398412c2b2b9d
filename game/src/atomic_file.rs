//! Replaces a file in one step, so that a crash or a full disk cannot leave half of it.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

/// Puts `contents` in the file at `path` in one step, and returns once they are on the disk.
///
/// Missing folders are made. A reader sees the old contents or the new, and never a part.
pub(crate) fn replace(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    let folder = path.parent().ok_or(io::ErrorKind::InvalidInput)?;
    fs::create_dir_all(folder)?;
    let mut temporary = NamedTempFile::new_in(folder)?;
    temporary.write_all(contents.as_ref())?;
    temporary.as_file().sync_all()?;
    temporary.persist(path).map_err(|failed| failed.error)?;
    // The rename is on the disk only once its folder is. Windows and some file systems cannot
    // sync a folder, and the file is in place either way.
    let _ = fs::File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_temporary_file_stays_whether_the_write_works_or_not() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/file");
        for contents in ["the first and longer", "the second"] {
            replace(&path, contents).unwrap();
            assert_eq!(fs::read_to_string(&path).unwrap(), contents);
        }
        assert!(replace(&folder.path().join("new"), "over a folder").is_err());
        for checked in [folder.path(), &folder.path().join("new")] {
            assert_eq!(checked.read_dir().unwrap().count(), 1);
        }
    }
}
