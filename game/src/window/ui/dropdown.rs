//! Popup menus and dropdowns. A long menu has a search field.

use std::fmt::Display;

use egui::accesskit::HasPopup;
use egui::{Key, Popup, PopupCloseBehavior, Rect, Response, Sense, Ui, UiBuilder, vec2};

use super::{
    ChipIcon, ListCell, VirtualList, accessibility, chip, highlight_row, paint_line, text_field,
    theme,
};
use crate::locale::Locale;
use crate::window::automation;

const NAME: &str = "picker";
const TILE: f32 = 68.0;
const GRID_COLUMNS: usize = 9;
const ROW: f32 = 28.0;
const VISIBLE_ROWS: usize = 11;

#[derive(Clone, Default)]
struct MenuState {
    text: String,
    list: VirtualList,
}

/// A menu under `button`. Returns the picked value. `options` runs only while the menu is open.
pub(crate) fn popup_menu<T: Display>(
    button: &Response,
    locale: Locale,
    options: impl FnOnce() -> Vec<(T, String)>,
) -> Option<T> {
    popup(button, button.rect.width().max(300.0), |ui, state| state.show(ui, locale, options()))
}

/// Like [`popup_menu`], but a grid of images, which `paint` draws from each option's second part.
pub(crate) fn popup_grid<T: Display, P>(
    button: &Response,
    options: impl FnOnce() -> Vec<(T, P)>,
    mut paint: impl FnMut(&Ui, &P, Rect),
) -> Option<T> {
    popup(button, TILE * GRID_COLUMNS as f32 + 14.0, |ui, MenuState { list, .. }| {
        let (mut options, mut grid) = (options(), child_area(ui, TILE * 5.5));
        let draw = |ui: &mut Ui, cell: ListCell| {
            let (value, picture) = &options[cell.index];
            cell.item.say(ui, value);
            decorate_option(ui, value, cell.rect, cell.is_pointed);
            if !cell.is_scrolling_fast {
                paint(ui, picture, cell.rect.shrink(3.0));
            }
        };
        let pressed = list.show(&mut grid, NAME, (options.len(), GRID_COLUMNS, TILE), draw);
        focus_list(&grid);
        pressed.map(|(index, _)| options.swap_remove(index).0)
    })
}

fn popup<T>(
    button: &Response,
    width: f32,
    contents: impl FnOnce(&mut Ui, &mut MenuState) -> Option<T>,
) -> Option<T> {
    let popup = Popup::from_toggle_button_response(button)
        .gap(3.0)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let (id, is_open) = (popup.get_id(), popup.is_open());
    accessibility::edit(button, |node| {
        node.set_has_popup(HasPopup::Listbox);
        node.set_expanded(is_open);
    });
    let picked = popup
        .show(|ui| {
            let stored =
                ui.data(|data| data.get_temp::<MenuState>(id)).filter(|_| !button.clicked());
            let mut state = stored.unwrap_or_default();
            if button.clicked() {
                state.list.set_cursor(0);
            }
            automation::expose("picking", || !ui.is_sizing_pass());
            ui.set_width(width);
            let picked = contents(ui, &mut state);
            ui.data_mut(|data| data.insert_temp(id, state));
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

/// A button that shows `value` and offers the other `options`. Returns whether one was picked.
pub(crate) fn dropdown<T: PartialEq + Clone>(
    ui: &mut Ui,
    (name, width): (&str, f32),
    locale: Locale,
    value: &mut T,
    options: &[(T, String)],
) -> bool {
    let shown = options.iter().find(|(option, _)| option == value).map_or("", |(_, text)| text);
    let button = chip(ui, name, shown, ChipIcon::Dropdown, width);
    let numbered = || options.iter().map(|(_, text)| text.clone()).enumerate().collect();
    popup_menu(&button, locale, numbered).map(|index| *value = options[index].0.clone()).is_some()
}

impl MenuState {
    fn show<T: Display>(
        &mut self,
        ui: &mut Ui,
        locale: Locale,
        mut options: Vec<(T, String)>,
    ) -> Option<T> {
        let rows = options.len().clamp(1, VISIBLE_ROWS);
        let mut search_field = None;
        if options.len() > VISIBLE_ROWS {
            let field = text_field(&mut self.text, locale.text("dropdown-search"));
            let field =
                ui.add(field.font(theme::body(17.0)).char_limit(64).desired_width(f32::INFINITY));
            if field.changed() {
                self.list.set_cursor(0);
            }
            if !field.has_focus() {
                field.request_focus();
            }
            let wanted = self.text.trim().to_lowercase();
            options.retain(|(_, text)| text.to_lowercase().contains(&wanted));
            self.list.handle_keys(ui, 1, VISIBLE_ROWS);
            search_field = Some(field);
        }
        let has_search = !self.text.is_empty() || options.len() > VISIBLE_ROWS;
        let entered = ui.input(|input| input.key_pressed(Key::Enter));
        let cursor = self.list.cursor.min(options.len().saturating_sub(1));
        let mut area = child_area(ui, ROW * rows as f32);
        let pressed = self.list.show(&mut area, NAME, (options.len(), 1, ROW), |ui, cell| {
            let (value, text) = &options[cell.index];
            cell.item.say(ui, text);
            if let Some(field) = search_field.as_ref().filter(|_| cell.index == cursor) {
                cell.item.read_with(field);
            }
            decorate_option(
                ui,
                value,
                cell.rect,
                cell.is_pointed || (has_search && cell.index == cursor),
            );
            let (corner, width) = (cell.rect.min + vec2(10.0, 3.5), cell.rect.width() - 16.0);
            paint_line(ui, corner, width, text, theme::body(18.0), theme::CREAM);
        });
        if !has_search {
            focus_list(&area);
        }
        let index = pressed.map(|(index, _)| index).or(entered.then_some(cursor))?;
        options.into_iter().nth(index).map(|(value, _)| value)
    }
}

fn child_area(ui: &mut Ui, height: f32) -> Ui {
    let (area, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    ui.new_child(UiBuilder::new().max_rect(area))
}

/// Gives the focus to the virtual list in `list`.
fn focus_list(list: &Ui) {
    let keys = list.id().with(NAME);
    if !list.memory(|memory| memory.has_focus(keys)) {
        list.memory_mut(|memory| memory.request_focus(keys));
    }
}

fn decorate_option(ui: &Ui, value: impl Display, rect: Rect, is_highlighted: bool) {
    automation::expose_rect(format_args!("pick.{value}"), rect);
    if is_highlighted {
        highlight_row(ui, rect);
    }
}
