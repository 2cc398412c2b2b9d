//! Writing a file so that neither a crash nor a full disk costs what it held.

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
    let mut draft = NamedTempFile::new_in(folder)?;
    draft.write_all(contents.as_ref())?;
    draft.as_file().sync_all()?;
    draft.persist(path).map(drop).map_err(|refusal| refusal.error)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_draft_stays_behind_whether_the_write_works_or_not() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/file");
        for contents in ["the first and longer", "the second"] {
            replace(&path, contents).unwrap();
            assert_eq!(fs::read_to_string(&path).unwrap(), contents);
        }
        assert!(replace(&folder.path().join("new"), "over a folder").is_err());
        for holder in [folder.path(), &folder.path().join("new")] {
            assert_eq!(holder.read_dir().unwrap().count(), 1);
        }
    }
}
