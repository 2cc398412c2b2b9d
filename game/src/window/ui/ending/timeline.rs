//! When each part of the ending appears, with its sound.

use egui::{Key, Modifiers, Ui};

use super::Scene;
use crate::sound::Sound;
use crate::window::app_state::AppState;

/// All times are in seconds, at the usual animation speed.
const OPENING: f32 = 1.9;
const FADE: f32 = 0.4;
const FIRST_CARD: f32 = OPENING + FADE + 0.3;
const CARD: f32 = 0.75;
/// Many cards turn faster, so that together they take no longer than this.
const ALL_CARDS: f32 = 7.0;
/// The sparks and the ash have gone by then, and the window can rest.
pub(super) const PARTICLES: f32 = 5.0;
const MAX_FRAME: f32 = 0.1;

#[derive(Default)]
pub(super) struct Timeline {
    /// `None` before the first frame.
    seconds: Option<f32>,
    cards: usize,
    is_over: bool,
    is_motion_reduced: bool,
}

impl Timeline {
    pub(super) fn rewind_to_cards(&mut self) {
        (self.seconds, self.is_over) = (Some(OPENING + FADE), false);
    }

    pub(super) fn skip(&mut self) {
        (self.seconds, self.is_over) = (Some(f32::MAX), true);
    }

    pub(super) fn advance(&mut self, ui: &Ui, app: &AppState, scene: Scene<'_>) {
        self.cards = scene.summary.face_down.len();
        self.is_motion_reduced = app.settings.reduced_motion;
        if self.is_over {
            return;
        }
        let before = self.seconds.unwrap_or_else(|| {
            scene.heading.mood.sound().into_iter().for_each(|sound| app.audio.play(sound));
            if self.is_motion_reduced { OPENING + FADE } else { 0.0 }
        });
        let elapsed = ui.input(|input| input.unstable_dt).min(MAX_FRAME);
        let now = before + elapsed * app.settings.animation_speed;
        self.seconds = Some(now);

        for (index, set) in scene.summary.face_down.iter().enumerate() {
            if (before..now).contains(&self.start_of(index))
                && let Some(is_bluff) = set.is_bluff(&scene.summary.cards)
            {
                app.audio.play(if is_bluff { Sound::Unveil } else { Sound::SealBreak });
            }
        }
        let last_card = self.start_of(self.cards);
        let end = if self.is_motion_reduced { last_card } else { last_card.max(PARTICLES) };
        let is_waiting = self.arrival() < 1.0 || (self.cards > 0 && now < last_card);
        if now >= end || (is_waiting && wants_to_skip(ui)) {
            self.skip();
        }
        ui.ctx().request_repaint();
    }

    pub(super) fn seconds(&self) -> f32 {
        self.seconds.unwrap_or_default()
    }

    pub(super) fn is_over(&self) -> bool {
        self.is_over
    }

    pub(super) fn has_motion(&self) -> bool {
        !self.is_over && !self.is_motion_reduced
    }

    /// From 0 during the opening to 1 once the rest has replaced it.
    pub(super) fn arrival(&self) -> f32 {
        if self.has_motion() {
            1.0 - ((OPENING + FADE - self.seconds()) / FADE).clamp(0.0, 1.0)
        } else {
            1.0
        }
    }

    /// How far the face-down card with this index has turned over, from 0 to 1.
    pub(super) fn turned(&self, index: usize) -> f32 {
        let share = ((self.seconds() - self.start_of(index)) / self.card_time()).clamp(0.0, 1.0);
        if self.is_motion_reduced { share.ceil() } else { share }
    }

    fn card_time(&self) -> f32 {
        CARD.min(ALL_CARDS / self.cards as f32)
    }

    fn start_of(&self, index: usize) -> f32 {
        FIRST_CARD + index as f32 * self.card_time()
    }
}

/// Takes the key, so that it does not also press the default button or leave the screen.
fn wants_to_skip(ui: &Ui) -> bool {
    let has_keys = !ui.ctx().text_edit_focused();
    ui.input_mut(|input| {
        let mut keys = [Key::Space, Key::Enter, Key::Escape].into_iter();
        input.pointer.any_click()
            || (has_keys && keys.any(|key| input.consume_key(Modifiers::NONE, key)))
    })
}
