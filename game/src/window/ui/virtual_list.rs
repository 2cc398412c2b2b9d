//! A scrolling list or grid that draws only its visible cells, and is a single Tab stop.

use egui::{EventFilter, Key, Rect, ScrollArea, Sense, Ui, Vec2, vec2};

use super::accessibility::{self, Choices, Item};
use super::{focus_by_default, focus_ring, theme};
use crate::window::automation;

/// What the player did to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Press {
    /// A click, Enter or Space.
    Primary,
    /// A right click, Delete or Backspace.
    Secondary,
}

#[derive(Clone, Default)]
pub(crate) struct VirtualList {
    /// The index of the cell that the keyboard selects.
    pub(crate) cursor: usize,
    offset: f32,
    /// Whether the next frame must scroll to the cursor.
    needs_scroll: bool,
    /// Whether it takes the focus when no other widget has it.
    takes_focus: bool,
}

pub(crate) struct ListCell {
    pub(crate) index: usize,
    pub(crate) rect: Rect,
    /// The cell for a screen reader, which whoever draws it must name.
    pub(crate) item: Item,
    /// Whether the mouse or the keyboard is on it.
    pub(crate) is_pointed: bool,
    /// Whether the list is scrolling too fast for costly images to be worth painting.
    pub(crate) is_scrolling_fast: bool,
}

impl VirtualList {
    /// A list that takes the focus when no other widget has it.
    pub(crate) fn focused_by_default() -> Self {
        Self { takes_focus: true, needs_scroll: true, ..Self::default() }
    }

    pub(crate) fn set_cursor(&mut self, index: usize) {
        (self.cursor, self.needs_scroll) = (index, true);
    }

    /// Fills `ui` with `count` cells, `columns` to a row of `height`.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        name: &str,
        (count, columns, height): (usize, usize, f32),
        mut draw: impl FnMut(&mut Ui, ListCell),
    ) -> Option<(usize, Press)> {
        let area = ui.available_rect_before_wrap();
        let focus = ui.interact(area, ui.id().with(name), Sense::focusable_noninteractive());
        automation::expose_rect(name, area);
        accessibility::name_by_id(&focus, name);
        let choices = Choices::list(&focus, count);
        if self.takes_focus {
            focus_by_default(&focus);
        }
        let mut pressed = None;
        if focus.has_focus() {
            automation::expose("focus", || name);
            let filter = EventFilter {
                horizontal_arrows: columns > 1,
                vertical_arrows: true,
                ..EventFilter::default()
            };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(focus.id, filter));
            self.handle_keys(ui, columns, (area.height() / height) as usize);
            for (key, end) in [(Key::Home, 0), (Key::End, count)] {
                if ui.input(|input| input.key_pressed(key)) {
                    self.set_cursor(end);
                }
            }
            pressed = key_press(ui);
        }
        self.cursor = self.cursor.min(count.saturating_sub(1));
        let mut pressed = pressed.filter(|_| count > 0).map(|press| (self.cursor, press));

        let mut scroll = ScrollArea::vertical().id_salt(name).auto_shrink(false);
        if std::mem::take(&mut self.needs_scroll) {
            let top = (self.cursor / columns) as f32 * height;
            scroll = scroll
                .vertical_scroll_offset(self.offset.max(top + height - area.height()).min(top));
        }
        scroll.show_viewport(ui, |ui, viewport| {
            let size = vec2(ui.available_width() / columns as f32, height);
            ui.set_height(count.div_ceil(columns) as f32 * height);
            let is_scrolling_fast =
                (std::mem::replace(&mut self.offset, viewport.top()) - viewport.top()).abs()
                    > height / 2.0;
            if is_scrolling_fast {
                ui.ctx().request_repaint_after_secs(0.08);
            }
            let rows = [viewport.top() / height, (viewport.bottom() / height).ceil()];
            let [first, last] = rows.map(|row| (row.max(0.0) as usize * columns).min(count));
            let origin = ui.max_rect().min;
            for index in first..last {
                let place = Vec2::new((index % columns) as f32, (index / columns) as f32);
                let rect = Rect::from_min_size(origin + size * place, size);
                let (id, has_focus) =
                    (focus.id.with(index), focus.has_focus() && index == self.cursor);
                let is_hovered = ui.ctx().read_response(id).is_some_and(|cell| cell.hovered());
                let item = choices.item(index, rect, index == self.cursor);
                draw(
                    ui,
                    ListCell {
                        index,
                        rect,
                        item,
                        is_pointed: has_focus || is_hovered,
                        is_scrolling_fast,
                    },
                );
                if has_focus {
                    focus_ring(ui, rect.shrink(4.0));
                }
                let cell = ui
                    .interact(rect, id, Sense::CLICK)
                    .on_hover_cursor(egui::CursorIcon::PointingHand);
                let primary = (cell.clicked() || item.is_clicked).then_some(Press::Primary);
                if let Some(press) =
                    primary.or(cell.secondary_clicked().then_some(Press::Secondary))
                {
                    self.cursor = index;
                    pressed = Some((index, press));
                } else if item.wants_focus {
                    self.set_cursor(index);
                }
            }
        });
        pressed
    }

    /// Moves the cursor as the arrow and page keys ask.
    pub(crate) fn handle_keys(&mut self, ui: &Ui, columns: usize, visible_rows: usize) {
        let pairs = [
            (Key::ArrowRight, Key::ArrowLeft, usize::from(columns > 1)),
            (Key::ArrowDown, Key::ArrowUp, columns),
            (Key::PageDown, Key::PageUp, columns * visible_rows),
        ];
        for (forward, back, stride) in pairs {
            let [forward, back] =
                [forward, back].map(|key| ui.input(|input| input.num_presses(key)) * stride);
            if forward != back {
                self.set_cursor((self.cursor + forward).saturating_sub(back));
            }
        }
    }
}

fn key_press(ui: &Ui) -> Option<Press> {
    let any = |keys: [Key; 2]| ui.input(|input| keys.iter().any(|key| input.key_pressed(*key)));
    let main = any([Key::Enter, Key::Space]).then_some(Press::Primary);
    main.or(any([Key::Delete, Key::Backspace]).then_some(Press::Secondary))
}

/// Fills the background of the selected row of a list.
pub(crate) fn highlight_row(ui: &Ui, row: Rect) {
    ui.painter().rect_filled(row, 4, theme::BRASS.gamma_multiply(0.35));
}
