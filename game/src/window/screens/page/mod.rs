//! What a screen is made from: a titled sheet of parchment, with its buttons and text.

mod focus;
mod writing;

use egui::{Align, Align2, Frame, Key, Layout, Margin, Rect, Response, Ui, UiBuilder, Vec2, vec2};

use crate::art::{self, Sprite};
use crate::window::theme::{self, Button};
use crate::window::{Shared, stage};
pub(in crate::window) use focus::{control, keep_focus, pass_arrows};
pub(in crate::window) use writing::{
    Tick, aside, check, few_lines, heading, inset, line_at, one_line, trouble,
};

const BANNER: Vec2 = vec2(420.0, 84.0);
const FOOTER: f32 = 62.0;

pub(in crate::window) fn backdrop(ui: &Ui, shared: &mut Shared) {
    // Plain wood stands in for the moment until the painted planks are ready.
    ui.painter().rect_filled(ui.max_rect(), 0, theme::WOOD);
    shared.gallery.show(ui.painter(), "backdrop", (ui.max_rect(), 0.0), art::backdrop);
}

pub(in crate::window) fn sprite(ui: &Ui, shared: &mut Shared, sprite: Sprite, rect: Rect) {
    let key = (sprite, rect.height() as u32);
    shared
        .gallery
        .show(ui.painter(), key, (rect, 0.0), move |_, height| art::sprite(sprite, height));
}

pub(in crate::window) fn parchment(ui: &Ui, shared: &mut Shared, rect: Rect) {
    // Plain paper keeps the ink readable for the moment until the painted sheet is ready.
    ui.painter().rect_filled(rect.shrink(18.0), 0, theme::PARCHMENT);
    let size = rect.size().round();
    let key = ("parchment", size.x as u32, size.y as u32);
    shared
        .gallery
        .show(ui.painter(), key, (rect, 0.0), move |_, height| art::parchment(size.into(), height));
}

/// A sheet of parchment under a ribbon that holds its title.
pub(in crate::window) struct Page {
    pub(in crate::window) body: Ui,
    /// The row of buttons at the foot, filled from the right.
    pub(in crate::window) footer: Ui,
}

impl Page {
    pub(in crate::window) fn open(
        ui: &mut Ui,
        shared: &mut Shared,
        title: &str,
        size: Vec2,
    ) -> Self {
        backdrop(ui, shared);
        let sheet = Rect::from_center_size(stage(ui.max_rect()).center() + vec2(0.0, 14.0), size);
        parchment(ui, shared, sheet);
        let banner = Rect::from_center_size(sheet.center_top() + vec2(0.0, 18.0), BANNER);
        sprite(ui, shared, Sprite::Banner, banner);
        for (drop, colour) in [(-2.0, theme::INK), (-4.0, theme::CREAM)] {
            ui.painter().text(
                banner.center() + vec2(0.0, drop),
                Align2::CENTER_CENTER,
                title,
                theme::bold(32.0),
                colour,
            );
        }

        let inner = sheet - Margin { left: 52, right: 52, top: 72, bottom: 32 };
        let (body, footer) = inner.split_top_bottom_at_y(inner.bottom() - FOOTER);
        Self {
            body: inked(ui, "body", body, Layout::top_down(Align::Min)),
            footer: inked(ui, "footer", footer, Layout::right_to_left(Align::Center)),
        }
    }

    /// Adds the button at the foot's left, and says whether it or Escape was pressed.
    pub(in crate::window) fn back(&mut self, shared: &Shared, id: &str) -> bool {
        let left = Layout::left_to_right(Align::Center);
        let button = self.footer.with_layout(left, |ui| action(ui, shared, id)).inner;
        keep_focus(&button);
        button.clicked() || self.footer.input(|input| input.key_pressed(Key::Escape))
    }
}

/// A part of the screen whose widgets are written in ink.
pub(in crate::window) fn inked(ui: &mut Ui, name: &str, rect: Rect, layout: Layout) -> Ui {
    let mut child = ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(layout));
    theme::use_ink(&mut child);
    child
}

/// A button with the message `id`.
pub(in crate::window) fn action(ui: &mut Ui, shared: &Shared, id: &str) -> Response {
    control(ui.add(Button::new(shared.locale.text(id))), shared, id)
}

/// The button that the screen expects; it takes the keyboard when nothing else has it.
pub(in crate::window) fn main_action(ui: &mut Ui, shared: &Shared, id: &str) -> Response {
    let button = Button::new(shared.locale.text(id)).primary(true).size(vec2(170.0, 46.0));
    let response = control(ui.add(button), shared, id);
    keep_focus(&response);
    response
}

/// Lets `content` scroll if it outgrows the page, as long messages and lists can.
pub(in crate::window) fn scrolling<R>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> R) -> R {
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
