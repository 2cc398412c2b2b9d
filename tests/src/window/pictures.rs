//! Pictures of the screens that a test passes, for a person to look at.
//!
//! They are taken only when `SEALBOUND_PICTURES` names a folder.

use std::path::PathBuf;
use std::time::Duration;
use std::{env, thread};

use super::{Config, GameWindow};

/// Time for images to be painted, and for an ending to play.
const SETTLING_TIME: Duration = Duration::from_secs(3);

fn folder() -> Option<PathBuf> {
    env::var_os("SEALBOUND_PICTURES").map(PathBuf::from)
}

impl Config {
    /// The default, in this language, and on a monitor that can be read if pictures are wanted.
    pub fn for_pictures(language: &str) -> Self {
        let mut config = Self::default();
        config.settings["language"] = language.into();
        if folder().is_some() {
            config.monitor = "1280x720";
        }
        config
    }
}

impl GameWindow<'_> {
    /// Saves the monitor as `name.png`, if pictures are wanted.
    pub fn keep_picture(&self, name: &str) {
        if let Some(folder) = folder() {
            thread::sleep(SETTLING_TIME);
            self.screenshot(&folder.join(format!("{name}.png")));
        }
    }
}
