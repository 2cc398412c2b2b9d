//! The wait before a pass that the player has no choice about.

use std::ops::RangeInclusive;

/// Long enough to hold, and spread widely enough to hide a quick decision among the pauses.
const SECONDS: RangeInclusive<f32> = 1.2..=3.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pause {
    pub(crate) seconds_left: f32,
    /// The player has stopped the clock, and will pass by hand.
    pub(crate) is_held: bool,
}

impl Pause {
    pub(super) fn random() -> Self {
        let share = getrandom::u32().map_or(0.5, |number| number as f32 / u32::MAX as f32);
        Self { seconds_left: egui::lerp(SECONDS, share), is_held: false }
    }

    pub(super) fn has_run_out(&mut self, seconds: f32) -> bool {
        if !self.is_held {
            self.seconds_left -= seconds;
        }
        self.seconds_left <= 0.0
    }
}
