//! Loads the profile's matches, the first few at once and the rest in the background.

use std::sync::mpsc::{self, Receiver};
use std::thread;

use crate::profile::{Profile, ProfileError, StoredMatch, Tally};
use crate::window::app_state::AppState;

/// Enough to fill the visible list. The rest are loaded on another thread.
const FIRST_MATCHES: u32 = 50;

#[derive(Default)]
pub(super) struct MatchLoader {
    /// The latest first.
    pub(super) matches: Vec<StoredMatch>,
    pub(super) friends: Vec<Tally>,
    pub(super) decks: Vec<Tally>,
    pub(super) error: Option<ProfileError>,
    pending: Option<Receiver<Self>>,
}

impl MatchLoader {
    pub(super) fn read(app: &AppState) -> Self {
        let first = Self::of(app.profile.latest_matches(FIRST_MATCHES));
        if first.matches.len() < FIRST_MATCHES as usize {
            return first.with_damage_of(&app.profile);
        }
        let (sender, receiver) = mpsc::channel();
        let (profile, wake) = (Profile::clone(&app.profile), app.waker());
        thread::spawn(move || {
            if sender.send(Self::of(profile.matches()).with_damage_of(&profile)).is_ok() {
                wake();
            }
        });
        // The tallies stay empty until they can count every match.
        Self { matches: first.matches, pending: Some(receiver), ..Self::default() }
    }

    fn of(matches: Result<Vec<StoredMatch>, ProfileError>) -> Self {
        match matches {
            Ok(matches) => Self {
                friends: Tally::all(&matches, StoredMatch::friend),
                decks: Tally::all(&matches, StoredMatch::deck),
                matches,
                ..Self::default()
            },
            Err(error) => Self { error: Some(error), ..Self::default() },
        }
    }

    fn with_damage_of(self, profile: &Profile) -> Self {
        Self { error: self.error.or_else(|| profile.damaged_matches().ok()?.pop()), ..self }
    }

    /// Switches to the full history once it is loaded.
    pub(super) fn poll(&mut self) {
        if let Some(pending) = self.pending.as_ref().and_then(|pending| pending.try_recv().ok()) {
            *self = pending;
        }
    }
}
