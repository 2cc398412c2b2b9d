//! The thread that owns the sound device.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::thread;
use std::time::{Duration, Instant};

use rodio::buffer::SamplesBuffer;
use rodio::{DeviceSinkBuilder, MixerDeviceSink, Player, Source};

use super::synth::RATE;
use super::{Request, Sound, music};

/// Seven minions hit at once make one hit's noise, where seven copies would clip.
const REPEAT_GAP: Duration = Duration::from_millis(70);

/// Plays what is asked until the [`Audio`](super::Audio) is dropped; returns at once without a device.
pub(super) fn serve(requests: &Receiver<Request>) {
    let Some(device) = open_device() else { return };
    let mut effects = Sound::ALL.map(|sound| (buffer(sound.samples()), None::<Instant>));
    let mut effects_gain = 0.0;
    let player = Arc::new(Player::connect_new(device.mixer()));
    player.set_volume(0.0);
    // The music takes a moment to make, and the first clicks must not wait for it.
    let lute = Arc::clone(&player);
    thread::spawn(move || lute.append(buffer(music::samples()).repeat_infinite()));
    for request in requests {
        match request {
            // Squared, so that a slider's middle sounds about half as loud.
            Request::Volumes { effects, music } => {
                effects_gain = effects * effects;
                player.set_volume(music * music);
            }
            Request::Play(sound) => {
                let (samples, last_played) = &mut effects[sound as usize];
                if last_played.is_none_or(|time| time.elapsed() > REPEAT_GAP) {
                    *last_played = Some(Instant::now());
                    device.mixer().add(samples.clone().amplify(effects_gain));
                }
            }
        }
    }
}

fn open_device() -> Option<MixerDeviceSink> {
    // ALSA writes to standard error when there is no card, unless given another place for it.
    #[cfg(target_os = "linux")]
    let _complaints = alsa::Output::local_error_handler();
    let builder = DeviceSinkBuilder::from_default_device().ok()?.with_error_callback(|_| {});
    let mut device = builder.open_sink_or_fallback().ok()?;
    device.log_on_drop(false);
    Some(device)
}

fn buffer(samples: Vec<f32>) -> SamplesBuffer {
    SamplesBuffer::new(NonZero::<u16>::MIN, RATE, samples)
}
