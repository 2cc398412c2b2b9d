//! What every screen can reach.

use std::error::Error;

use egui::{UserAttentionType, ViewportCommand};

use super::Display;
use super::theme::{self, Gallery};
use crate::cli::Options;
use crate::locale::Locale;
use crate::profile::Profile;
use crate::settings::{Settings, SettingsError, SettingsFile};
use crate::sound::Audio;

/// The state that outlives any one screen.
pub(super) struct Shared {
    /// A clone of this wakes the window from any thread, with `request_repaint`.
    pub(super) egui: egui::Context,
    pub(super) profile: Profile,
    pub(super) settings: Settings,
    /// Why the settings are not being kept, if they are not.
    pub(super) settings_error: Option<SettingsError>,
    pub(super) locale: Locale,
    pub(super) audio: Audio,
    pub(super) gallery: Gallery,
    settings_file: SettingsFile,
}

impl Shared {
    pub(super) fn new(options: &Options, egui: &egui::Context) -> Result<Self, Box<dyn Error>> {
        let profile = Profile::open(options.data_dir.as_deref())?;
        let (settings_file, settings, settings_error) = SettingsFile::open(profile.dir());
        let audio = Audio::open();
        audio.set_volumes(settings.effects_volume, settings.music_volume);
        theme::install(egui);
        Ok(Self {
            egui: egui.clone(),
            locale: Locale::new(options.lang.unwrap_or_else(|| settings.language())),
            gallery: Gallery::default(),
            profile,
            settings,
            settings_error,
            audio,
            settings_file,
        })
    }

    pub(super) fn save_settings(&mut self) {
        self.settings_error = self.settings_file.save(&self.settings).err();
    }

    /// How the player wants the window.
    pub(super) fn display(&self) -> Display {
        Display { full_screen: self.settings.full_screen, scale: self.settings.scale }
    }

    pub(super) fn toggle_full_screen(&mut self) {
        self.settings.full_screen ^= true;
        self.save_settings();
    }

    /// Asks the desktop for the player's attention if the window is in the background.
    pub(super) fn call_player(&self) {
        if !self.egui.input(|input| input.focused) {
            let request = ViewportCommand::RequestUserAttention(UserAttentionType::Informational);
            self.egui.send_viewport_cmd(request);
        }
    }
}
