//! The player's settings, and the file in the profile that keeps them.

use std::fs::File;
use std::io::{self, Read};
use std::num::NonZeroU16;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use sealbound_net::Terms;
use sealbound_net::link::{RelayUrl, RelayUrlError};
use sealbound_rules::Language;
use sealbound_rules::bots::BotKind;
use sealbound_rules::pools::DeckFormat;
use serde::{Deserialize, Serialize};

use crate::io_error::IoError;
use crate::solo::Level;
use crate::{atomic_file, text_encoding};

const FILE_NAME: &str = "settings.json";
const VERSION: u32 = 1;
const MAX_FILE_BYTES: u64 = 64 * 1024;

pub(crate) const VOLUMES: RangeInclusive<f32> = 0.0..=1.0;
pub(crate) const ANIMATION_SPEEDS: RangeInclusive<f32> = 0.5..=3.0;
pub(crate) const SCALES: RangeInclusive<f32> = 1.0..=3.0;
const TURN_SECONDS: RangeInclusive<u32> = 15..=3600;

/// What the player chose on the settings screen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// The name that opponents see; empty until the player types one.
    pub(crate) name: String,
    /// Whether the player has been asked for a name, which happens once.
    pub(crate) name_asked: bool,
    /// `None` follows the system.
    #[serde(with = "language_code")]
    pub(crate) language: Option<Language>,
    pub(crate) effects_volume: f32,
    pub(crate) music_volume: f32,
    pub(crate) animation_speed: f32,
    pub(crate) reduced_motion: bool,
    /// The window's size as a multiple of 1280x720; `None` suits it to the screen.
    pub(crate) scale: Option<f32>,
    pub(crate) full_screen: bool,
    pub(crate) confirm_end_turn: bool,
    /// The seconds after which this player's own turn ends by itself.
    pub(crate) turn_timer: Option<u32>,
    /// Whether the table and the replay viewer show steps and hashes.
    pub(crate) technical_details: bool,
    pub(crate) last_deck: Option<String>,
    pub(crate) bot_level: Level,
    /// The id of the practice bot's deck; `None` is any starter.
    pub(crate) bot_deck: Option<String>,
    pub(crate) hosting: HostingTerms,
    /// The URL of the player's own relay, as it was typed. Empty for the public ones.
    pub(crate) relay: String,
    /// Whether an internet invite is followed without asking.
    pub(crate) allow_internet_invites: bool,
    /// Whether friends see the player through a relay, and not only on the local network.
    pub(crate) friends_through_relay: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: String::new(),
            name_asked: false,
            language: None,
            effects_volume: 0.8,
            music_volume: 0.5,
            animation_speed: 1.0,
            reduced_motion: false,
            scale: None,
            full_screen: false,
            confirm_end_turn: true,
            turn_timer: None,
            technical_details: false,
            last_deck: None,
            bot_level: Level(BotKind::Greedy),
            bot_deck: None,
            hosting: HostingTerms::default(),
            relay: String::new(),
            allow_internet_invites: false,
            friends_through_relay: false,
        }
    }
}

impl Settings {
    /// The chosen language, or else the system's.
    #[cfg(feature = "window")]
    pub(crate) fn language(&self) -> Language {
        self.language.unwrap_or_else(crate::locale::system_language)
    }

    /// The player's own relay. A URL with a mistake is an error, lest a public relay stand in for it.
    pub(crate) fn own_relay(&self) -> Result<Option<RelayUrl>, RelayUrlError> {
        (!self.relay.trim().is_empty()).then(|| self.relay.parse()).transpose()
    }

    /// An edited file can hold any number, and a scale of 0 would hide the screen that mends it.
    fn within_limits(self) -> Self {
        let clamp = |value: f32, to: RangeInclusive<f32>| value.clamp(*to.start(), *to.end());
        let (shortest, longest) = TURN_SECONDS.into_inner();
        Self {
            effects_volume: clamp(self.effects_volume, VOLUMES),
            music_volume: clamp(self.music_volume, VOLUMES),
            animation_speed: clamp(self.animation_speed, ANIMATION_SPEEDS),
            scale: self.scale.map(|scale| clamp(scale, SCALES)),
            turn_timer: self.turn_timer.map(|seconds| seconds.clamp(shortest, longest)),
            hosting: HostingTerms { best_of: self.hosting.terms().best_of(), ..self.hosting },
            ..self
        }
    }
}

/// The terms that the player last chose as a host in the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct HostingTerms {
    pub(crate) format: DeckFormat,
    pub(crate) best_of: u8,
    /// Seconds for a turn.
    pub(crate) clock: Option<NonZeroU16>,
    pub(crate) spectators: bool,
}

impl Default for HostingTerms {
    fn default() -> Self {
        Self { format: DeckFormat::Constructed, best_of: 1, clock: None, spectators: false }
    }
}

impl HostingTerms {
    /// A length that no series can have counts as one game.
    pub(crate) fn terms(self) -> Terms {
        let one_game = Terms::default()
            .with_format(self.format)
            .with_clock(self.clock)
            .with_spectators(self.spectators);
        one_game.with_best_of(self.best_of).unwrap_or(one_game)
    }
}

/// Why the settings could not be read or saved.
#[derive(Debug, thiserror::Error)]
pub(crate) enum SettingsError {
    #[error("the settings in {} cannot be read: {cause}", path.display())]
    Damaged { path: PathBuf, cause: UnreadableSettings },
    #[error("the settings in {} come from a newer release", path.display())]
    Newer { path: PathBuf },
    #[error("the settings cannot be saved to {}: {cause}", path.display())]
    Unsaved { path: PathBuf, cause: IoError },
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum UnreadableSettings {
    #[error(transparent)]
    Io(IoError),
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error("the file is over {MAX_FILE_BYTES} bytes")]
    TooLarge,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

/// Where a profile's settings are kept.
#[derive(Debug)]
pub(crate) struct SettingsFile(PathBuf);

impl SettingsFile {
    /// Reads the settings in `dir`. Where that fails, gives the defaults and the reason.
    pub(crate) fn open(dir: &Path) -> (Self, Settings, Option<SettingsError>) {
        let file = Self(dir.join(FILE_NAME));
        match file.read() {
            Ok(settings) => (file, settings, None),
            Err(error) => (file, Settings::default(), Some(error)),
        }
    }

    /// Replaces the file in one step, unless it holds something that this release cannot read.
    pub(crate) fn save(&self, settings: &Settings) -> Result<(), SettingsError> {
        self.read()?;
        serde_json::to_vec_pretty(&Versioned { version: VERSION, content: settings })
            .map_err(io::Error::from)
            .and_then(|json| atomic_file::replace(&self.0, json))
            .map_err(|cause| SettingsError::Unsaved { path: self.0.clone(), cause: cause.into() })
    }

    fn read(&self) -> Result<Settings, SettingsError> {
        let damaged =
            |cause: UnreadableSettings| SettingsError::Damaged { path: self.0.clone(), cause };
        let mut bytes = Vec::new();
        let read = File::open(&self.0)
            .and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes));
        match read {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Settings::default()),
            Err(error) => return Err(damaged(UnreadableSettings::Io(error.into()))),
            Ok(bytes) if bytes as u64 > MAX_FILE_BYTES => {
                return Err(damaged(UnreadableSettings::TooLarge));
            }
            Ok(_) => {}
        }
        let not_text = || io::Error::new(io::ErrorKind::InvalidData, "it is not UTF-8 text").into();
        let text = &text_encoding::decode(&bytes)
            .ok_or_else(|| damaged(UnreadableSettings::Io(not_text())))?;
        let json_error = |error: serde_json::Error| damaged(error.into());
        if serde_json::from_str::<Versioned<()>>(text).map_err(json_error)?.version > VERSION {
            return Err(SettingsError::Newer { path: self.0.clone() });
        }
        Ok(serde_json::from_str::<Settings>(text).map_err(json_error)?.within_limits())
    }
}

mod language_code {
    use sealbound_rules::Language;
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

    pub(super) fn serialize<S: Serializer>(
        language: &Option<Language>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        language.map(Language::code).serialize(serializer)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Option<Language>, D::Error> {
        let known = |code: String| {
            Language::from_code(&code)
                .ok_or_else(|| de::Error::custom("the language is not en or zh"))
        };
        Option::deserialize(deserializer)?.map(known).transpose()
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn folder_with(content: impl AsRef<[u8]>) -> tempfile::TempDir {
        let dir = tempfile::tempdir().unwrap();
        fs::write(dir.path().join(FILE_NAME), content).unwrap();
        dir
    }

    #[test]
    fn saved_settings_come_back() {
        let dir = tempfile::tempdir().unwrap();
        let (file, first, error) = SettingsFile::open(dir.path());
        assert!(error.is_none());
        let changed = Settings {
            name: "小明".into(),
            language: Some(Language::Chinese),
            turn_timer: Some(90),
            hosting: HostingTerms {
                spectators: false,
                format: DeckFormat::Draft,
                best_of: 3,
                clock: NonZeroU16::new(45),
            },
            ..first
        };
        file.save(&changed).unwrap();
        assert_eq!(SettingsFile::open(dir.path()).1, changed);
        assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 1);
    }

    #[test]
    fn an_edited_file_is_read_and_kept_within_limits() {
        let dir = folder_with("\u{feff}{\r\n \"version\": 1,\r\n \"scale\": 0\r\n}\r\n");
        let (_, settings, error) = SettingsFile::open(dir.path());
        assert!(error.is_none());
        assert_eq!(settings, Settings { scale: Some(1.0), ..Settings::default() });
    }

    #[test]
    fn a_series_of_an_impossible_length_becomes_one_game() {
        let dir = folder_with(r#"{"version": 1, "hosting": {"format": "sealed", "best_of": 4}}"#);
        let expected =
            HostingTerms { spectators: false, format: DeckFormat::Sealed, best_of: 1, clock: None };
        assert_eq!(SettingsFile::open(dir.path()).1.hosting, expected);
    }

    #[test]
    fn an_unreadable_file_is_reported_and_never_overwritten() {
        let oversized = format!("{{\"version\": 1}}{}", " ".repeat(MAX_FILE_BYTES as usize));
        let cases: [(&[u8], &str); 5] = [
            (b"{\"version\": 1, \"name\"", "line 1"),
            (b"{\"version\": 1, \"language\": \"xx\"}", "not en or zh"),
            (b"{\"name\": \"Ren\xe9\"}", "UTF-8"),
            (b"{\"version\": 2, \"scale\": \"huge\"}", "newer release"),
            (oversized.as_bytes(), "65536 bytes"),
        ];
        for (content, cause) in cases {
            let dir = folder_with(content);
            let (file, settings, error) = SettingsFile::open(dir.path());
            assert!(error.unwrap().to_string().contains(cause), "{cause}");
            assert!(file.save(&settings).is_err());
            assert_eq!(fs::read(dir.path().join(FILE_NAME)).unwrap(), content);
        }
    }
}
