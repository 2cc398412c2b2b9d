//! What every screen can reach.

use std::error::Error;

use egui::{UserAttentionType, ViewportCommand};

use super::Display;
use crate::cli::Options;

/// The state that outlives any one screen.
pub(super) struct Shared {
    /// A clone of this wakes the window from any thread, with `request_repaint`.
    pub(super) egui: egui::Context,
    display: Display,
}

impl Shared {
    pub(super) fn new(_options: &Options, egui: &egui::Context) -> Result<Self, Box<dyn Error>> {
        Ok(Self { egui: egui.clone(), display: Display::default() })
    }

    /// How the player wants the window.
    pub(super) fn display(&self) -> Display {
        self.display
    }

    pub(super) fn toggle_full_screen(&mut self) {
        self.display.full_screen ^= true;
    }

    /// Asks the desktop for the player's attention if the window is in the background.
    pub(super) fn call_player(&self) {
        if !self.egui.input(|input| input.focused) {
            let request = ViewportCommand::RequestUserAttention(UserAttentionType::Informational);
            self.egui.send_viewport_cmd(request);
        }
    }
}
