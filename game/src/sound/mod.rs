//! Sounds and music, all synthesised when the game starts.

mod device;
mod mix;
mod music;
mod output;
mod retry;
mod sounds;
mod synth;
#[cfg(test)]
mod tests;

use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Instant;

pub(crate) use device::Device;
use mix::Volumes;
pub(crate) use sounds::Sound;

enum AudioCommand {
    /// A sound, and when it was asked for.
    Play(Sound, Instant),
    Volumes(Volumes),
    DeviceError,
    Stop,
}

/// The handle to the audio thread. Without a sound device, it accepts every call and stays silent.
pub(crate) struct Audio(Sender<AudioCommand>);

impl Audio {
    /// Opens the default device on a thread of its own, since that can take a second.
    /// Nothing is heard before the first [`set_volumes`](Self::set_volumes).
    pub(crate) fn open() -> Self {
        let (sender, commands) = mpsc::channel();
        let errors = sender.clone();
        let run = move || output::run(&commands, errors);
        let _ = thread::Builder::new().name("sound".into()).spawn(run);
        Self(sender)
    }

    pub(crate) fn play(&self, sound: Sound) {
        let _ = self.0.send(AudioCommand::Play(sound, Instant::now()));
    }

    /// Sets both volumes, from 0 to 1.
    pub(crate) fn set_volumes(&self, sounds: f32, music: f32) {
        let _ = self.0.send(AudioCommand::Volumes(Volumes { sounds, music }));
    }
}

impl Drop for Audio {
    fn drop(&mut self) {
        let _ = self.0.send(AudioCommand::Stop);
    }
}
