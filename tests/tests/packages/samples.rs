//! What a window is given to open, and what it must then show.

use std::fs;
use std::path::{Path, PathBuf};

use sealbound_tests::window::GameWindow;

pub(crate) const SCENARIO: &str = "version 1
cards own
card wolf minion 3/2 cost 1
card ox minion 2/9 cost 9
you hand: wolf
both deck: 5 ox";
/// The game only shows a link until the player connects.
pub(crate) const LINK: &str =
    "sealbound://join/seal-ah3qulagwtykaw73dcq3qgqite4acaicamcakagaaabacwhf2a";

pub(crate) fn write_record(folder: &Path) -> PathBuf {
    let file = folder.join("last night 对局.record");
    fs::write(&file, include_bytes!("../../fixtures/0.1.0/small.record")).unwrap();
    file
}

#[track_caller]
pub(crate) fn assert_shows_the_link(window: &GameWindow<'_>) {
    let shown = window.wait_for_screen("join");
    assert!(shown["error"].is_null() && shown["rects"]["join.connect"].is_array(), "{shown}");
}

pub(crate) fn assert_shows_the_record(window: &GameWindow<'_>) {
    window.wait_for("the viewer", |snapshot| snapshot["replay"].is_object());
}
