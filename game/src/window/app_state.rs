//! The state that all screens share: the profile, the library, the settings and sound.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use egui::{UserAttentionType, ViewportCommand};
use sealbound_net::PublicKey;
use sealbound_net::link::Destination;
use sealbound_rules::{Format, Language};

use super::display::Display;
use super::error::WindowError;
use super::texture_cache::TextureCache;
use crate::art::fonts;
use crate::global_flags::Options;
use crate::library::{FileWatcher, Library, SavedDeck};
use crate::locale::Locale;
use crate::logging::{Crash, take_crash};
use crate::profile::Profile;
use crate::session::{Entry, InternetPlay, Observer, Presence, Setup, WatchSetup, Wish};
use crate::settings::{Settings, SettingsError, SettingsFile};
use crate::sound::Audio;

type WakeLoop = Arc<OnceLock<Box<dyn Fn() + Send + Sync>>>;

/// The state that outlives any one screen.
pub(crate) struct AppState {
    /// A clone of this wakes the window from any thread, with `request_repaint`.
    pub(crate) egui: egui::Context,
    pub(crate) profile: Profile,
    pub(crate) library: Library,
    pub(crate) settings: Settings,
    /// Why the settings could not be loaded or saved.
    pub(crate) settings_error: Option<SettingsError>,
    pub(crate) locale: Locale,
    /// Whether the window is in English only because the system has no Chinese font.
    pub(crate) lacks_font: bool,
    pub(crate) audio: Audio,
    pub(crate) textures: TextureCache,
    /// The id of the deck that the import screen just saved, for the screen under it to take.
    pub(crate) imported_deck: Option<String>,
    /// The name of the picture that the file browser just copied, for the editor under it to take.
    pub(crate) imported_picture: Option<String>,
    /// The largest scale that fits the monitor, once the window is on one.
    pub(crate) max_scale: Option<f32>,
    /// A panic of the last run, until the player has answered the notice of it.
    pub(crate) crash: Option<Crash>,
    pub(crate) presence: Presence,
    /// Shows the player to friends wherever the settings say, for as long as the window is open.
    visibility: Entry,
    /// Those of the command line, which hold for as long as the window is open.
    named_servers: Option<InternetPlay>,
    observer: Option<Observer>,
    settings_file: SettingsFile,
    watch: FileWatcher,
    wake_loop: WakeLoop,
}

impl AppState {
    pub(crate) fn new(
        options: &Options,
        egui: &egui::Context,
        named_servers: Option<InternetPlay>,
    ) -> Result<Self, WindowError> {
        let profile = Profile::open(options.data_dir.as_deref())?;
        let (settings_file, settings, settings_error) = SettingsFile::open(profile.dir());
        let library = Library::open(options.cards.as_deref(), &profile)?;
        let audio = Audio::open();
        audio.set_volumes(settings.effects_volume, settings.music_volume);

        let wanted = options.lang.unwrap_or_else(|| settings.language());
        let wake_loop = WakeLoop::default();
        let presence = Presence::new(profile.clone(), waker(egui, &wake_loop));
        let waker = egui.clone();
        let app = Self {
            watch: FileWatcher::start(&library, move || waker.request_repaint()),
            egui: egui.clone(),
            locale: Locale::readable(wanted),
            lacks_font: !fonts::can_write(wanted),
            textures: TextureCache::default(),
            imported_deck: None,
            imported_picture: None,
            max_scale: None,
            observer: options.window_observer.clone(),
            crash: take_crash(&profile),
            visibility: presence.add(Wish::default()),
            named_servers,
            presence,
            profile,
            library,
            settings,
            settings_error,
            audio,
            settings_file,
            wake_loop,
        };
        app.show_to_friends();
        Ok(app)
    }

    /// The deck that the player chose last, if it can still be played, or else the default one.
    pub(crate) fn current_deck(&self) -> SavedDeck {
        let last = self.settings.last_deck.as_deref().and_then(|id| self.playable_deck(id));
        last.unwrap_or_else(|| self.library.default_deck().clone())
    }

    pub(crate) fn playable_deck(&self, id: &str) -> Option<SavedDeck> {
        self.library.decks().into_iter().find(|deck| deck.id == id && self.is_playable(deck))
    }

    pub(crate) fn is_playable(&self, deck: &SavedDeck) -> bool {
        deck.problems(self.library.cards(), Format::STANDARD).is_empty()
    }

    /// Reloads the profile's cards and decks if their files changed, and returns whether they did.
    /// This can renumber the library's card ids, so only a screen that holds none may call it.
    pub(crate) fn reload_library(&mut self) -> bool {
        self.watch.apply_changes(&mut self.library)
    }

    /// The player's name, deck and turn timer, and their servers if they ask for the `internet`.
    pub(crate) fn setup(&self, internet: bool) -> Setup {
        let (saved, settings) = (self.current_deck(), &self.settings);
        Setup {
            deck_name: saved.name(Language::English).to_owned(),
            internet: internet.then(|| self.internet_play()),
            own_relay: self.internet_play().own_relay().cloned(),
            shows_table_through_relay: settings.friends_through_relay,
            turn_timer: settings.turn_timer.map(|seconds| Duration::from_secs(seconds.into())),
            default_name: self.locale.text("settings-default-name"),
            observer: self.observer.clone(),
            ..Setup::new(
                self.profile.clone(),
                &self.library,
                saved.deck().clone(),
                settings.name.clone(),
            )
        }
    }

    /// The player as a spectator, who waits for a lost host for as long as they like.
    pub(crate) fn watch_setup(
        &self,
        destination: Destination,
        internet: Option<InternetPlay>,
    ) -> Box<WatchSetup> {
        Box::new(WatchSetup {
            destination,
            name: self.player_name(),
            internet,
            host_timeout: None,
            record: None,
            observer: None,
        })
    }

    /// The name that opponents see.
    pub(crate) fn player_name(&self) -> String {
        match self.settings.name.trim() {
            "" => self.locale.text("settings-default-name"),
            name => name.to_owned(),
        }
    }

    /// What the player calls a friend.
    pub(crate) fn friend_name(&self, key: PublicKey) -> String {
        let friends = self.profile.friends().unwrap_or_default();
        friends.get(key).map(|friend| friend.name().to_owned()).unwrap_or_default()
    }

    /// A function that wakes the window from any thread.
    pub(crate) fn waker(&self) -> impl Fn() + Send + Sync + use<> {
        waker(&self.egui, &self.wake_loop)
    }

    /// Gives every [`waker`](Self::waker) the way to wake the event loop, once that exists.
    pub(super) fn set_wake_loop(&self, wake: impl Fn() + Send + Sync + 'static) {
        self.wake_loop.get_or_init(|| Box::new(wake));
    }

    pub(crate) fn save_settings(&mut self) {
        self.settings_error = self.settings_file.save(&self.settings).err();
        self.show_to_friends();
    }

    /// The servers for whenever the player asks for internet play.
    pub(crate) fn internet_play(&self) -> InternetPlay {
        self.named_servers.clone().unwrap_or_else(|| InternetPlay::usual(&self.settings))
    }

    fn show_to_friends(&self) {
        let internet = self.settings.friends_through_relay.then(|| self.internet_play());
        self.visibility.change(Wish { on_local_network: true, internet, ..Wish::default() });
    }

    /// The window mode in the settings.
    pub(crate) fn display(&self) -> Display {
        Display { full_screen: self.settings.full_screen, scale: self.settings.scale }
    }

    pub(crate) fn toggle_full_screen(&mut self) {
        self.settings.full_screen ^= true;
        self.save_settings();
    }

    /// Asks the desktop for the player's attention if the window is in the background.
    pub(crate) fn request_attention(&self) {
        if !self.egui.input(|input| input.focused) {
            let request = ViewportCommand::RequestUserAttention(UserAttentionType::Informational);
            self.egui.send_viewport_cmd(request);
        }
    }
}

fn waker(egui: &egui::Context, wake_loop: &WakeLoop) -> impl Fn() + Send + Sync + use<> {
    let (egui, wake_loop) = (egui.clone(), Arc::clone(wake_loop));
    move || {
        egui.request_repaint();
        // egui drops the request if a frame is already due, and in a hidden window that comes late.
        if let Some(wake_loop) = wake_loop.get() {
            wake_loop();
        }
    }
}
