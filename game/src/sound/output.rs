//! The thread that owns the sound device, and opens it again when it fails.

use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant};

use tracing::{debug, info, warn};

use super::mix::{Mix, Volumes};
use super::retry::Retry;
use super::{AudioCommand, Device, Sound};

/// A sound that has waited longer for a device no longer fits what is on the screen.
const MAX_DELAY: Duration = Duration::from_millis(500);

/// Runs commands until the [`Audio`](super::Audio) is dropped. `errors` leads to `commands`.
pub(super) fn run(commands: &Receiver<AudioCommand>, errors: Sender<AudioCommand>) {
    let mut output =
        Output { playing: None, volumes: Volumes::default(), retry: Retry::default(), errors };
    loop {
        let command = match output.time_until_attempt() {
            Some(pause) => commands.recv_timeout(pause).ok(),
            None => Some(commands.recv().unwrap_or(AudioCommand::Stop)),
        };
        match command {
            None => output.open(),
            Some(AudioCommand::Play(sound, asked)) => output.play(sound, asked),
            Some(AudioCommand::Volumes(volumes)) => output.set_volumes(volumes),
            Some(AudioCommand::DeviceError) => output.close_if_failed(),
            Some(AudioCommand::Stop) => return,
        }
    }
}

struct Output {
    playing: Option<(Device, Mix)>,
    volumes: Volumes,
    retry: Retry,
    errors: Sender<AudioCommand>,
}

impl Output {
    fn time_until_attempt(&self) -> Option<Duration> {
        self.retry.pause(Instant::now()).filter(|_| self.playing.is_none())
    }

    fn open(&mut self) {
        let is_first_attempt = self.retry.is_first_attempt();
        let errors = self.errors.clone();
        match Device::open(move || _ = errors.send(AudioCommand::DeviceError)) {
            Ok(device) => {
                info!(rate = device.config().sample_rate(), "opened the sound device");
                let (mix, signal) = Mix::start(self.volumes);
                device.play(signal);
                self.playing = Some((device, mix));
            }
            Err(error) if is_first_attempt => debug!(%error, "cannot open the sound device"),
            Err(_) => {}
        }
        self.retry.note_attempt(Instant::now());
    }

    fn close_if_failed(&mut self) {
        if let Some(error) = self.playing.as_ref().and_then(|(device, _)| device.failure()) {
            warn!(%error, "the sound device failed");
            self.playing = None;
            self.retry.note_failure(Instant::now());
        }
    }

    fn set_volumes(&mut self, volumes: Volumes) {
        self.volumes = volumes;
        if let Some((_, mix)) = &mut self.playing {
            mix.set_volumes(volumes);
        }
    }

    fn play(&mut self, sound: Sound, asked: Instant) {
        if self.playing.is_none() && self.retry.allows_attempt(Instant::now()) {
            self.open();
        }
        if let Some((_, mix)) = &mut self.playing
            && asked.elapsed() < MAX_DELAY
        {
            mix.play(sound);
        }
    }
}
