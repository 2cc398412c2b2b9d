//! The layout of a screen: parchment pages, and scrolling and floating areas.

use std::ops::RangeInclusive;

use egui::{
    Align, Align2, Area, Frame, Key, Layout, Margin, Order, Pos2, Rect, Ui, UiBuilder, Vec2, vec2,
};

use super::{
    accessibility, button, focus_by_default, paint_backdrop, paint_parchment, paint_sprite, theme,
};
use crate::art::Sprite;
use crate::window::app_state::AppState;
use crate::window::display::stage;

const BANNER: Vec2 = vec2(420.0, 84.0);
/// The ribbon's width between its folded ends.
const TITLE_WIDTH: f32 = 320.0;
const FOOTER: f32 = 62.0;

/// A sheet of parchment under a ribbon that holds its title.
pub(crate) struct Page {
    pub(crate) body: Ui,
    /// The row of buttons at the bottom, filled from the right.
    pub(crate) footer: Ui,
}

impl Page {
    pub(crate) fn open(ui: &mut Ui, app: &mut AppState, title: &str, size: Vec2) -> Self {
        paint_backdrop(ui, app);
        let sheet = Rect::from_center_size(stage(ui.max_rect()).center() + vec2(0.0, 14.0), size);
        paint_parchment(ui, app, sheet);
        let banner = Rect::from_center_size(sheet.center_top() + vec2(0.0, 18.0), BANNER);
        paint_sprite(ui, app, Sprite::Banner, banner);
        accessibility::painted_text(ui, banner, title);
        paint_title(ui, banner.center(), title);

        let inner = sheet - Margin { left: 52, right: 52, top: 72, bottom: 32 };
        let (body, footer) = inner.split_top_bottom_at_y(inner.bottom() - FOOTER);
        Self {
            body: ink_area(ui, "body", body, Layout::top_down(Align::Min)),
            footer: ink_area(ui, "footer", footer, Layout::right_to_left(Align::Center)),
        }
    }

    /// Adds a button at the left of the footer, and returns whether it or Escape was pressed.
    pub(crate) fn back(&mut self, app: &AppState, id: &str) -> bool {
        back_button(&mut self.footer, app, id)
    }
}

/// A long title is made smaller, so that it stays on the ribbon.
fn paint_title(ui: &Ui, middle: Pos2, title: &str) {
    let (painter, full_size) = (ui.painter(), 32.0);
    let full = painter.layout_no_wrap(title.to_owned(), theme::bold(full_size), theme::INK);
    let font = theme::bold((full_size * TITLE_WIDTH / full.size().x).floor().min(full_size));
    for (drop, colour) in [(-2.0, theme::INK), (-4.0, theme::CREAM)] {
        painter.text(middle + vec2(0.0, drop), Align2::CENTER_CENTER, title, font.clone(), colour);
    }
}

/// The same as [`Page::back`], in any footer that is filled from the right.
pub(crate) fn back_button(footer: &mut Ui, app: &AppState, id: &str) -> bool {
    // A child takes no room from the footer, so the space between the buttons stays available.
    let left = UiBuilder::new().id_salt("back").layout(Layout::left_to_right(Align::Center));
    let button = button(&mut footer.new_child(left), app, id);
    focus_by_default(&button);
    button.clicked() || footer.input(|input| input.key_pressed(Key::Escape))
}

/// A child `Ui` in `rect`, with dark text for use on parchment.
pub(crate) fn ink_area(ui: &mut Ui, name: &str, rect: Rect, layout: Layout) -> Ui {
    let mut child = ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(layout));
    theme::use_ink(&mut child);
    child
}

/// Lets `content` scroll if it outgrows the page, as long messages and lists can.
pub(crate) fn scroll_area<R>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> R) -> R {
    let page = ui.input(|input| {
        i8::from(input.key_pressed(Key::PageUp)) - i8::from(input.key_pressed(Key::PageDown))
    });
    let scrolled = |ui: &mut Ui| {
        if page != 0 {
            ui.scroll_with_delta(vec2(0.0, 200.0 * f32::from(page)));
        }
        Frame::new().inner_margin(6).show(ui, content).inner
    };
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, scrolled).inner
}

/// An untitled page of the stage's full height, between the x positions `across`. Returns its body
/// and its footer.
pub(crate) fn column_page(
    ui: &mut Ui,
    app: &mut AppState,
    name: &str,
    across: RangeInclusive<f32>,
) -> [Ui; 2] {
    let origin = stage(ui.max_rect()).min.to_vec2();
    let sheet = Rect::from_x_y_ranges(across, 2.0..=718.0).translate(origin);
    paint_parchment(ui, app, sheet);
    let inner = sheet - Margin { left: 30, right: 30, top: 30, bottom: 26 };
    let (body, footer) = inner.split_top_bottom_at_y(inner.bottom() - 46.0);
    [
        ink_area(ui, name, body, Layout::top_down(Align::Min)),
        ink_area(ui, &format!("{name} foot"), footer, Layout::left_to_right(Align::Center)),
    ]
}

/// A floating area whose `pivot` is at `point` on the stage.
pub(crate) fn stage_area(ui: &Ui, name: &'static str, pivot: Align2, point: Pos2) -> Area {
    let position = stage(ui.max_rect()).min + point.to_vec2();
    Area::new(name.into()).order(Order::Middle).pivot(pivot).fixed_pos(position).fade_in(false)
}
