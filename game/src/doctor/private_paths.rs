//! Keeps the user's name, which most paths hold, out of a report.

use std::path::{Path, PathBuf};

const HOME: &str = "~";
const PROFILE: &str = "[profile]";

/// Each folder to hide, with what stands for it.
#[derive(Clone, Debug)]
pub(super) struct PrivatePaths(Vec<(String, &'static str)>);

impl PrivatePaths {
    /// A profile in the home folder keeps its path from there. Any other loses all of it.
    pub(super) fn new(home: Option<&Path>, profile: Option<&Path>) -> Self {
        let home = home.filter(|home| home.parent().is_some());
        let is_elsewhere = |dir: &&Path| !home.is_some_and(|home| dir.starts_with(home));
        let profile = profile.filter(is_elsewhere).filter(|dir| dir.parent().is_some());
        let text = |dir: &Path| dir.components().collect::<PathBuf>().display().to_string();
        let folders = [(profile, PROFILE), (home, HOME)].into_iter();
        Self(folders.filter_map(|(dir, sign)| Some((text(dir?), sign))).collect())
    }

    pub(super) fn hide(&self, text: &str) -> String {
        self.0.iter().fold(text.to_owned(), |text, (dir, sign)| text.replace(dir, sign))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hidden(home: &str, profile: &str) -> String {
        let paths = PrivatePaths::new(Some(Path::new(home)), Some(Path::new(profile)));
        paths.hide(&format!("{profile}/settings.json"))
    }

    #[test]
    #[cfg(unix)]
    fn no_path_keeps_the_users_name() {
        assert_eq!(hidden("/home/ann/", "/home/ann/games"), "~/games/settings.json");
        assert_eq!(hidden("/home/ann", "/media/ann/stick"), "[profile]/settings.json");
        assert_eq!(hidden("/home/ann", "/home/anna"), "[profile]/settings.json");
        assert_eq!(hidden("/", "/srv/ann"), "[profile]/settings.json");
    }
}
