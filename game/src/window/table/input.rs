//! Hands the window's input to the controls, and does what they ask for.

use egui::{Event, Order, Pos2, Ui};

use super::controls::{Intent, MatchContext};
use super::{Menu, Table, match_context, refusals};
use crate::sound::Sound;
use crate::window::app_state::AppState;
use crate::window::display::stage;

impl Table {
    /// Gives the controls the input that no panel takes.
    pub(super) fn take_input(&mut self, ui: &Ui, app: &AppState) {
        let (context, egui) = (match_context!(self, app), ui.ctx());
        if self.menu != Menu::Closed {
            return self.controls.move_mouse(None, context);
        }
        let origin = stage(ui.max_rect()).min.to_vec2();
        let on_table = |point: Pos2| {
            let layer = egui.layer_id_at(point);
            layer.is_none_or(|layer| layer.order == Order::Background).then_some(point - origin)
        };
        let (events, now) = ui.input(|input| (input.events.clone(), input.time));
        for event in &events {
            match *event {
                Event::PointerMoved(pos) | Event::PointerButton { pos, .. } => {
                    self.controls.move_mouse(on_table(pos), context);
                }
                Event::PointerGone => self.controls.move_mouse(None, context),
                Event::Key { .. } if self.chat.is_open() => continue,
                _ => {}
            }
            self.controls.handle(event, now, context);
        }
    }

    pub(super) fn handle_intents(&mut self, app: &AppState) {
        while !self.controls.intents.is_empty() {
            match self.controls.intents.remove(0) {
                Intent::Command(command) => {
                    self.toast = None;
                    self.driver.play(command);
                }
                Intent::ShowRefusal(refusal, piece) => {
                    piece.into_iter().for_each(|id| self.animator.pieces.shake(id));
                    self.show_error(refusals::refusal_text(refusal, app.locale), app);
                }
                Intent::ShowHint(text_id) => self.show_error(app.locale.text(text_id), app),
                Intent::ShowLessonHint => {
                    self.show_error(app.locale.text(self.driver.lesson_hint()), app)
                }
                Intent::MarkChanged => self.tooltip.invalidate(),
                Intent::PlayClick => app.audio.play(Sound::Click),
                Intent::OpenMenu => self.menu = Menu::Open,
                Intent::ToggleChat => self.chat.toggle(),
            }
            app.egui.request_repaint();
        }
    }
}
