//! The time that is left for a decision.

use std::time::{Duration, Instant};

use egui::{RichText, Ui};

use crate::sound::Sound;
use crate::window::app_state::AppState;
use crate::window::automation;
use crate::window::ui::theme;

/// From this many seconds left, it ticks and changes colour.
const URGENT_SECONDS: u64 = 5;

#[derive(Default)]
pub(crate) struct Countdown {
    last_reading: u64,
}

/// Whether this is the last second in which a choice on the screen can be sent, before the session
/// makes one of its own.
pub(crate) fn is_nearly_due(deadline: Option<Instant>) -> bool {
    deadline.is_some_and(|deadline| deadline <= Instant::now() + Duration::from_secs(1))
}

impl Countdown {
    /// Shows the minutes and seconds to `deadline`, if there is one.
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
        let visuals = ui.visuals();
        let colour = if is_urgent { visuals.selection.stroke.color } else { visuals.text_color() };
        ui.label(text.font(theme::bold(28.0)).color(colour));
    }
}
