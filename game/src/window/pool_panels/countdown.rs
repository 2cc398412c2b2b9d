//! The time that is left for a decision.

use std::time::{Duration, Instant};

use egui::{RichText, Ui};

use crate::sound::Sound;
use crate::window::app_state::AppState;
use crate::window::automation;
use crate::window::ui::theme;

/// From this many seconds left, it ticks and turns red.
const URGENT_SECONDS: u64 = 5;

#[derive(Default)]
pub(crate) struct Countdown {
    last_reading: u64,
}

impl Countdown {
    /// Shows the minutes and seconds to `deadline` on parchment, if there is one.
    pub(crate) fn show(&mut self, ui: &mut Ui, app: &AppState, deadline: Option<Instant>) {
        let Some(deadline) = deadline else { return };
        let left = deadline.saturating_duration_since(Instant::now());
        let seconds = left.as_secs_f32().ceil() as u64;
        let is_urgent = seconds <= URGENT_SECONDS;
        if std::mem::replace(&mut self.last_reading, seconds) != seconds && is_urgent {
            app.audio.play(Sound::Tick);
        }
        if !left.is_zero() {
            ui.ctx().request_repaint_after(Duration::new(0, left.subsec_nanos()));
        }
        automation::expose("seconds_left", || seconds);
        let text = RichText::new(format!("{}:{:02}", seconds / 60, seconds % 60));
        ui.label(text.font(theme::bold(28.0)).color(if is_urgent {
            theme::WAX
        } else {
            theme::INK
        }));
    }
}
