//! What every screen can reach.

use std::error::Error;

use egui::{UserAttentionType, ViewportCommand};
use sealbound_rules::{CardId, Format};

use super::Display;
use super::theme::{self, Gallery};
use crate::art::{Face, fonts};
use crate::library::{Library, SavedDeck, Watch};
use crate::locale::Locale;
use crate::options::Options;
use crate::profile::Profile;
use crate::settings::{Settings, SettingsError, SettingsFile};
use crate::sound::Audio;

/// The state that outlives any one screen.
pub(super) struct Shared {
    /// A clone of this wakes the window from any thread, with `request_repaint`.
    pub(super) egui: egui::Context,
    pub(super) profile: Profile,
    pub(super) library: Library,
    pub(super) settings: Settings,
    /// Why the settings are not being kept, if they are not.
    pub(super) settings_error: Option<SettingsError>,
    pub(super) locale: Locale,
    /// Whether the window is in English only because the system has no Chinese font.
    pub(super) lacks_font: bool,
    pub(super) audio: Audio,
    pub(super) gallery: Gallery,
    settings_file: SettingsFile,
    watch: Watch,
}

impl Shared {
    pub(super) fn new(options: &Options, egui: &egui::Context) -> Result<Self, Box<dyn Error>> {
        let profile = Profile::open(options.data_dir.as_deref())?;
        let (settings_file, settings, settings_error) = SettingsFile::open(profile.dir());
        let library = Library::open(options.cards.as_deref(), &profile)?;
        let audio = Audio::open();
        audio.set_volumes(settings.effects_volume, settings.music_volume);
        theme::install(egui);
        let wanted = options.lang.unwrap_or_else(|| settings.language());
        let waker = egui.clone();
        Ok(Self {
            watch: Watch::start(&library, move || waker.request_repaint()),
            egui: egui.clone(),
            locale: Locale::readable(wanted),
            lacks_font: !fonts::can_write(wanted),
            gallery: Gallery::default(),
            profile,
            library,
            settings,
            settings_error,
            audio,
            settings_file,
        })
    }

    /// The face of one of the library's cards, in the window's language.
    pub(super) fn face(&self, card: CardId) -> Face {
        let cards = self.library.cards();
        Face::of(cards, card, self.locale.language(), Some(self.library.art_folder(&cards[card])))
    }

    /// The deck that the player chose last, if it can still be played, or else the default one.
    pub(super) fn current_deck(&self) -> SavedDeck {
        let playable =
            |deck: &SavedDeck| deck.problems(self.library.cards(), Format::STANDARD).is_empty();
        let chosen = |deck: &SavedDeck| Some(&deck.id) == self.settings.last_deck.as_ref();
        let last = self.library.decks().into_iter().find(|deck| chosen(deck) && playable(deck));
        last.unwrap_or_else(|| self.library.default_deck().clone())
    }

    /// Takes in changes to the profile's cards and decks, and says whether there were any. The
    /// library's card ids may then mean other cards, so only a screen that keeps none calls this.
    pub(super) fn follow_profile(&mut self) -> bool {
        self.watch.catch_up(&mut self.library)
    }

    /// The name that opponents see.
    pub(super) fn player_name(&self) -> String {
        match self.settings.name.trim() {
            "" => self.locale.text("settings-nameless"),
            name => name.to_owned(),
        }
    }

    /// A function that wakes the window from any thread.
    pub(super) fn waker(&self) -> impl Fn() + Send + Sync + use<> {
        let egui = self.egui.clone();
        move || egui.request_repaint()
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
