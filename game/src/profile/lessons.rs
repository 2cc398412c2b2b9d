//! Which puzzles and other lessons the player has done.

use std::collections::BTreeSet;

use super::{Profile, ProfileError};

impl Profile {
    /// The ids of the lessons that are done, those of other releases too.
    pub(crate) fn lessons(&self) -> Result<BTreeSet<String>, ProfileError> {
        self.read(|sql| {
            sql.prepare("SELECT id FROM lessons")?.query_map([], |row| row.get(0))?.collect()
        })
    }

    pub(crate) fn finish_lesson(&self, id: &str) -> Result<(), ProfileError> {
        let statement = "INSERT OR IGNORE INTO lessons VALUES (?1)";
        self.store()?.database.write(|sql| sql.execute(statement, [id]).map(drop))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lesson_is_kept_once_and_looking_makes_no_file() {
        let folder = tempfile::tempdir().unwrap();
        let open = || Profile::open(Some(folder.path())).unwrap();
        assert_eq!(open().lessons(), Ok(BTreeSet::new()));
        assert_eq!(folder.path().read_dir().unwrap().count(), 0);
        for id in ["thaw", "bait", "thaw"] {
            open().finish_lesson(id).unwrap();
        }
        assert_eq!(Vec::from_iter(open().lessons().unwrap()), ["bait", "thaw"]);
    }
}
