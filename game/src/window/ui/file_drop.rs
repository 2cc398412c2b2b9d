//! Files that the player drops on the window.

use std::path::PathBuf;

use egui::{Context, Id, Ui};
use ggez::winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use ggez::winit::window::Window;

#[derive(Clone, Copy)]
struct TakesDrops;

/// Notes whether `window` takes drops: ggez turns them off on Windows, and winit has none on Wayland.
pub(crate) fn detect_file_drop(egui: &Context, window: &Window) {
    use RawWindowHandle::{AppKit, Xcb, Xlib};
    if let Ok(AppKit(_) | Xcb(_) | Xlib(_)) = window.window_handle().map(|handle| handle.as_raw()) {
        egui.data_mut(|data| data.insert_temp(Id::NULL, TakesDrops));
    }
}

/// Whether a hint may offer to drop a file.
pub(crate) fn can_drop_files(ui: &Ui) -> bool {
    ui.data(|data| data.get_temp::<TakesDrops>(Id::NULL).is_some())
}

/// The file that has just been dropped on the window.
pub(crate) fn dropped_file(ui: &Ui) -> Option<PathBuf> {
    ui.input(|input| input.raw.dropped_files.first()?.path.clone())
}
