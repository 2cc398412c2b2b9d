//! Mixes the sounds and the music into one signal that never clips.

use std::num::NonZero;
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::{Duration, Instant};

use rodio::buffer::SamplesBuffer;
use rodio::mixer::{self, Mixer};
use rodio::source::LimitSettings;
use rodio::{ChannelCount, Player, Source};

use super::synth::RATE;
use super::{Sound, music};

const MONO: ChannelCount = NonZero::<u16>::MIN;
/// A sound is not repeated within this time, so seven hits at once are no louder than one.
const REPEAT_GAP: Duration = Duration::from_millis(70);
/// In decibels below full scale. The rest is room for the system's resampling.
const LIMIT: f32 = -2.0;

static SOUNDS: LazyLock<[SamplesBuffer; Sound::ALL.len()]> =
    LazyLock::new(|| Sound::ALL.map(|sound| SamplesBuffer::new(MONO, RATE, sound.samples())));
static MUSIC: LazyLock<SamplesBuffer> =
    LazyLock::new(|| SamplesBuffer::new(MONO, RATE, music::samples()));

/// The settings' two volumes, from 0 to 1.
#[derive(Clone, Copy, Default)]
pub(super) struct Volumes {
    pub(super) sounds: f32,
    pub(super) music: f32,
}

pub(super) struct Mix {
    mixer: Mixer,
    music: Arc<Player>,
    sounds_gain: f32,
    last_played: [Option<Instant>; Sound::ALL.len()],
}

impl Mix {
    /// Starts the music, and gives the mix with its endless signal.
    pub(super) fn start(volumes: Volumes) -> (Self, impl Source + Send + 'static) {
        let (mixer, signal) = mixer::mixer(MONO, RATE);
        let music = Arc::new(Player::connect_new(&mixer));
        let mut mix =
            Self { mixer, music, sounds_gain: 0.0, last_played: [None; Sound::ALL.len()] };
        mix.set_volumes(volumes);
        LazyLock::force(&SOUNDS);
        // Synthesising the music takes a moment, and the first sounds must not wait for it.
        let player = Arc::clone(&mix.music);
        thread::spawn(move || player.append(MUSIC.clone().repeat_infinite()));
        let limit = LimitSettings::new().with_threshold(LIMIT).with_attack(Duration::ZERO);
        (mix, signal.limit(limit))
    }

    /// Each volume is squared, so that a slider's middle sounds about half as loud.
    pub(super) fn set_volumes(&mut self, volumes: Volumes) {
        self.sounds_gain = volumes.sounds.powi(2);
        self.music.set_volume(volumes.music.powi(2));
    }

    pub(super) fn play(&mut self, sound: Sound) {
        let last_played = &mut self.last_played[sound as usize];
        if last_played.is_none_or(|time| time.elapsed() > REPEAT_GAP) {
            *last_played = Some(Instant::now());
            self.mixer.add(SOUNDS[sound as usize].clone().amplify(self.sounds_gain));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn peak_of(sounds: &[Sound]) -> f32 {
        let (mut mix, signal) = Mix::start(Volumes { sounds: 1.0, music: 0.0 });
        sounds.iter().for_each(|sound| mix.play(*sound));
        signal.take(RATE.get() as usize).fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn one_sound_passes_unchanged_and_all_at_once_do_not_clip() {
        let (one, all) = (peak_of(&[Sound::Hit]), peak_of(&Sound::ALL));
        assert!((one - 0.45).abs() < 0.005, "{one}");
        assert!((0.7..0.85).contains(&all), "{all}");
    }
}
