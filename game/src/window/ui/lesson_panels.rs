//! The panels of the tutorial and the puzzles: the instructions, and the dialog at the end.

use egui::{Align2, Event, LayerId, Margin, Modal, Order, Pos2, Rect, RichText, Ui, pos2, vec2};

use super::error_text::explain;
use super::{Button, error_box, focus_by_default, is_clicked, rich_text, stage_area, theme};
use crate::sound::Sound;
use crate::window::app_state::AppState;
use crate::window::automation;

const PANEL_NAME: &str = "lesson";
/// The panel takes the top of the log's column, the only place where it hides nothing.
const PANEL_CORNER: Pos2 = pos2(4.0, 64.0);
const PANEL_WIDTH: f32 = 195.0;

/// The parchment panel at the left of the table, for a lesson's instructions. `text` may have
/// keywords between `**`, and `below` adds widgets under it.
pub(crate) fn lesson_panel<R>(
    ui: &Ui,
    title: &str,
    text: &str,
    below: impl FnOnce(&mut Ui) -> R,
) -> R {
    let frame = theme::parchment().inner_margin(Margin::symmetric(9, 8));
    let contents = |ui: &mut Ui| {
        theme::use_ink(ui);
        ui.set_width(PANEL_WIDTH - frame.total_margin().sum().x);
        ui.spacing_mut().item_spacing.y = 6.0;
        ui.label(RichText::new(title).font(theme::bold(20.0)).color(theme::WAX));
        ui.add(rich_text(text, 19.0, theme::INK));
        below(ui)
    };
    let area = stage_area(ui, PANEL_NAME, Align2::LEFT_TOP, PANEL_CORNER);
    let panel = area.show(ui.ctx(), |ui| frame.show(ui, contents).inner);
    automation::expose_rect(PANEL_NAME, panel.response.rect);
    panel.inner
}

/// Where the [`lesson_panel`] is, while there is one.
pub(crate) fn lesson_panel_rect(ui: &Ui) -> Option<Rect> {
    let layer = LayerId::new(Order::Middle, PANEL_NAME.into());
    ui.memory(|memory| memory.area_rect(layer.id).filter(|_| memory.areas().is_visible(&layer)))
}

/// The dialog at the end of a lesson.
pub(crate) struct LessonEndDialog {
    is_success: bool,
    /// Why the success could not be saved.
    error: Option<String>,
}

impl LessonEndDialog {
    /// Also saves the lesson `id` as done.
    pub(crate) fn success(id: &str, app: &AppState) -> Self {
        app.audio.play(Sound::Victory);
        let error = app.profile.finish_lesson(id).err();
        let error = error.map(|error| explain(&error.into(), app.locale));
        Self { is_success: true, error }
    }

    pub(crate) fn failure(app: &AppState) -> Self {
        app.audio.play(Sound::Defeat);
        Self { is_success: false, error: None }
    }

    pub(crate) fn is_success(&self) -> bool {
        self.is_success
    }

    /// Shows the messages `id` and `id-text`, and a button for each choice. Escape picks the last.
    pub(crate) fn show<T: Copy>(
        &self,
        ui: &Ui,
        app: &AppState,
        id: &str,
        choices: &[(&str, T)],
    ) -> Option<T> {
        automation::expose("closing", || id);
        let (locale, mut chosen) = (app.locale, None);
        let frame = theme::parchment().inner_margin(28);
        Modal::new(egui::Id::new(id)).frame(frame).show(ui.ctx(), |ui| {
            theme::use_ink(ui);
            ui.set_width(440.0);
            ui.vertical_centered(|ui| {
                let colour = if self.is_success { theme::MOSS } else { theme::WAX };
                ui.label(RichText::new(locale.text(id)).font(theme::bold(36.0)).color(colour));
                ui.label(locale.text(&format!("{id}-text")));
                self.error.iter().for_each(|error| error_box(ui, error));
                ui.add_space(10.0);
                for (index, &(id, choice)) in choices.iter().enumerate() {
                    let button = Button::new(locale.text(id)).primary(index == 0);
                    let button = ui.add(button.size(vec2(300.0, 44.0)));
                    focus_by_default(&button);
                    chosen = chosen.or(is_clicked(ui, button, app, id).then_some(choice));
                }
            });
        });
        let escape = choices.last().filter(|_| ui.input(|it| it.key_pressed(egui::Key::Escape)));
        // The table under the dialog must not act on its keys.
        ui.input_mut(|input| input.events.retain(|event| !matches!(event, Event::Key { .. })));
        chosen.or(escape.map(|&(_, choice)| choice))
    }
}
