//! Effects and music, all synthesised when the game starts.

mod effects;
mod music;
mod output;
mod synth;

use std::sync::mpsc::{self, Sender};
use std::thread;

pub(crate) use effects::Sound;

enum Request {
    Play(Sound),
    Volumes { effects: f32, music: f32 },
}

/// The game's voice. Without a sound device, it takes every request and stays silent.
pub(crate) struct Audio(Sender<Request>);

impl Audio {
    /// Opens the default device on a thread of its own, since that can take a second.
    /// Nothing is heard before the first [`set_volumes`](Self::set_volumes).
    pub(crate) fn open() -> Self {
        let (sender, requests) = mpsc::channel();
        let _ = thread::Builder::new().name("sound".into()).spawn(move || output::serve(&requests));
        Self(sender)
    }

    pub(crate) fn play(&self, sound: Sound) {
        let _ = self.0.send(Request::Play(sound));
    }

    /// Sets both volumes, from 0 to 1.
    pub(crate) fn set_volumes(&self, effects: f32, music: f32) {
        let _ = self.0.send(Request::Volumes { effects, music });
    }
}
