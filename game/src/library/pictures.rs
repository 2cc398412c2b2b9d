//! Brings a picture into the profile's `cards` folder, where a card can name it.

use std::fs;
use std::path::Path;

use super::deck_search::slug;
use super::{Library, LibraryError, text_files};

pub(crate) const PICTURE_EXTENSIONS: &[&str] = &["png", "svg"];

impl Library {
    /// Copies the picture at `path` unless the folder has it, and gives its name there.
    pub(crate) fn add_picture(&self, path: &Path) -> Result<String, LibraryError> {
        let bytes = fs::read(path).map_err(|error| LibraryError::io(path, error))?;
        let stem = slug(&path.file_stem().unwrap_or_default().to_string_lossy());
        let is_usable = !stem.is_empty() && !text_files::is_reserved_on_windows(&stem);
        let stem = if is_usable { &stem } else { "picture" };
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let numbered = (2..).map(|number| format!("{stem}-{number}.{extension}"));
        let mut names = [format!("{stem}.{extension}")].into_iter().chain(numbered);
        let is_free_or_same = |name: &String| {
            let other = self.card_folder.join(name);
            !other.exists() || fs::read(other).is_ok_and(|other| other == bytes)
        };
        let name = names.find(is_free_or_same).unwrap_or_default();
        text_files::replace(&self.card_folder.join(&name), bytes).map(|()| name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::profile::Profile;

    #[test]
    fn a_picture_is_copied_once_and_replaces_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let library = Library::open(None, &Profile::open(Some(folder.path())).unwrap()).unwrap();
        let path = folder.path().join("My Fox.PNG");
        let add = |bytes| fs::write(&path, bytes).map(|()| library.add_picture(&path).unwrap());
        let names = ["red", "red", "blue"].map(|bytes| add(bytes).unwrap());
        assert_eq!(names, ["my-fox.png", "my-fox.png", "my-fox-2.png"]);
        assert_eq!(fs::read(library.card_folder().join("my-fox.png")).unwrap(), b"red");
    }
}
