//! A menu under a button. A long one narrows as the player types.

use std::fmt::Display;

use egui::{Key, Popup, PopupCloseBehavior, Response, Ui, vec2};

use super::{Roster, Sign, chip};
use crate::locale::Locale;
use crate::window::screens::page;
use crate::window::{probe, theme};

const ROW: f32 = 28.0;
const ROWS_IN_SIGHT: usize = 11;

#[derive(Clone, Default)]
struct Search {
    text: String,
    roster: Roster,
}

/// The value that the player picked. `options` runs only while the menu is open.
pub(crate) fn pick<T: Display>(
    button: &Response,
    locale: Locale,
    options: impl FnOnce() -> Vec<(T, String)>,
) -> Option<T> {
    let popup = Popup::from_toggle_button_response(button)
        .gap(3.0)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let id = popup.get_id();
    let picked = popup
        .show(|ui| {
            let kept = ui.data(|data| data.get_temp::<Search>(id)).filter(|_| !button.clicked());
            let mut search = kept.unwrap_or_default();
            if button.clicked() {
                search.roster.go_to(0);
            }
            probe::fact("picking", || !ui.is_sizing_pass());
            ui.set_width(button.rect.width().max(300.0));
            let picked = search.show(ui, locale, options());
            ui.data_mut(|data| data.insert_temp(id, search));
            // The Enter that opened the menu picks nothing.
            picked.filter(|_| !button.clicked())
        })?
        .inner;
    let (escaped, entered) =
        button.ctx.input(|input| (input.key_pressed(Key::Escape), input.key_pressed(Key::Enter)));
    if picked.is_some() || escaped {
        Popup::close_id(&button.ctx, id);
        button.ctx.request_repaint();
        if escaped || entered {
            button.request_focus();
        }
    }
    picked
}

/// A button that shows `value` and offers the other `options`. Says whether it changed.
pub(crate) fn choose<T: PartialEq + Clone>(
    ui: &mut Ui,
    (name, width): (&str, f32),
    locale: Locale,
    value: &mut T,
    options: &[(T, String)],
) -> bool {
    let shown = options.iter().find(|(option, _)| option == value).map_or("", |(_, text)| text);
    let button = chip(ui, name, shown, Sign::Open, width);
    let numbered = || options.iter().map(|(_, text)| text.clone()).enumerate().collect();
    pick(&button, locale, numbered).map(|index| *value = options[index].0.clone()).is_some()
}

impl Search {
    fn show<T: Display>(
        &mut self,
        ui: &mut Ui,
        locale: Locale,
        mut options: Vec<(T, String)>,
    ) -> Option<T> {
        let rows = options.len().clamp(1, ROWS_IN_SIGHT);
        if options.len() > ROWS_IN_SIGHT {
            let field = theme::text_field(&mut self.text, locale.text("picker-search"));
            let field =
                ui.add(field.font(theme::body(17.0)).char_limit(64).desired_width(f32::INFINITY));
            if field.changed() {
                self.roster.go_to(0);
            }
            if !field.has_focus() {
                field.request_focus();
            }
            let wanted = self.text.trim().to_lowercase();
            options.retain(|(_, text)| text.to_lowercase().contains(&wanted));
            self.roster.follow_keys(ui, 1, ROWS_IN_SIGHT);
        }
        let has_search = !self.text.is_empty() || options.len() > ROWS_IN_SIGHT;
        let entered = ui.input(|input| input.key_pressed(Key::Enter));
        let cursor = self.roster.cursor.min(options.len().saturating_sub(1));
        let (area, _) = ui.allocate_exact_size(
            vec2(ui.available_width(), ROW * rows as f32),
            egui::Sense::hover(),
        );
        let mut list = ui.new_child(egui::UiBuilder::new().max_rect(area));
        let keys = list.id().with("picker");
        let pressed = self.roster.show(&mut list, "picker", (options.len(), 1, ROW), |ui, cell| {
            let (value, text) = &options[cell.index];
            probe::mark(format_args!("pick.{value}"), cell.rect);
            if cell.is_pointed || (has_search && cell.index == cursor) {
                ui.painter().rect_filled(cell.rect, 4, theme::BRASS.gamma_multiply(0.35));
            }
            let (corner, width) = (cell.rect.min + vec2(10.0, 3.5), cell.rect.width() - 16.0);
            page::line_at(ui, corner, width, text, theme::body(18.0), theme::CREAM);
        });
        if !has_search && !ui.memory(|memory| memory.has_focus(keys)) {
            ui.memory_mut(|memory| memory.request_focus(keys));
        }
        let index = pressed.map(|(index, _)| index).or(entered.then_some(cursor))?;
        options.into_iter().nth(index).map(|(value, _)| value)
    }
}
