//! What the screens share: the backdrop, a titled sheet of parchment, and the keyboard's ways.

use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align, Align2, Color32, FocusDirection, FontId, Frame, Key, Label, Layout, Margin, Pos2, Rect,
    Response, RichText, Stroke, Ui, UiBuilder, Vec2, vec2,
};

use crate::art::{self, Sprite};
use crate::sound::Sound;
use crate::window::theme::{self, Button};
use crate::window::{Shared, probe, stage};

const BANNER: Vec2 = vec2(420.0, 84.0);
const FOOTER: f32 = 62.0;

pub(in crate::window) fn backdrop(ui: &Ui, shared: &mut Shared) {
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

/// Gives a widget its sounds, and the name by which tests find it: `menu.host` for `menu-host`.
pub(in crate::window) fn control(response: Response, shared: &Shared, id: &str) -> Response {
    probe::mark(id.replacen('-', ".", 1), response.rect);
    if response.has_focus() {
        probe::fact("focus", || id.replacen('-', ".", 1));
    }
    if response.clicked() {
        shared.audio.play(Sound::Click);
    } else if response.gained_focus() {
        response.scroll_to_me(None);
        shared.audio.play(Sound::Hover);
    }
    response
}

/// Lets the up and down arrows leave a one-line field, which egui would keep them in.
pub(in crate::window) fn pass_arrows(field: &Response) {
    for (key, direction) in
        [(Key::ArrowUp, FocusDirection::Up), (Key::ArrowDown, FocusDirection::Down)]
    {
        if field.has_focus()
            && !field.gained_focus()
            && field.ctx.input(|input| input.key_pressed(key))
        {
            field.ctx.memory_mut(|memory| memory.move_focus(direction));
        }
    }
}

/// Takes the keyboard if no widget has it, so that the arrow keys always start from somewhere.
pub(in crate::window) fn keep_focus(response: &Response) {
    let is_free = response.ctx.memory(|memory| memory.focused().is_none());
    // Tab passes through a moment in which nothing has the focus.
    let is_busy =
        response.ctx.input(|input| input.key_pressed(Key::Tab) || input.pointer.any_down());
    if is_free && !is_busy && response.enabled() {
        response.request_focus();
        response.ctx.request_repaint();
    }
}

pub(in crate::window) fn heading(ui: &mut Ui, text: impl Into<String>) {
    ui.label(RichText::new(text).font(theme::bold(23.0)).color(theme::WAX));
}

/// A remark in a smaller, paler hand.
pub(in crate::window) fn aside(ui: &mut Ui, text: impl Into<String>) {
    ui.label(RichText::new(text).font(theme::body(18.0)).color(theme::SEPIA));
}

/// Text that a player chose, on one line however long it is.
pub(in crate::window) fn one_line(ui: &mut Ui, text: impl Into<String>, size: f32) {
    ui.add(Label::new(RichText::new(text).font(theme::bold(size))).truncate());
}

/// Text that a player may have written, cut off after `rows` lines.
pub(in crate::window) fn few_lines(ui: &mut Ui, text: &str, rows: usize) {
    let mut job =
        LayoutJob::simple(text.to_owned(), theme::body(18.0), theme::SEPIA, ui.available_width());
    job.wrap.max_rows = rows;
    ui.label(ui.painter().layout_job(job));
}

/// Paints one line from `corner`, cut off at `width`.
pub(in crate::window) fn line_at(
    ui: &Ui,
    corner: Pos2,
    width: f32,
    text: &str,
    font: FontId,
    colour: Color32,
) {
    let mut job = LayoutJob::simple_singleline(text.to_owned(), font, colour);
    job.wrap = TextWrapping::truncate_at_width(width);
    ui.painter().galley(corner, ui.painter().layout_job(job), colour);
}

/// The switch for internet play. Says whether it was thrown.
pub(in crate::window) fn internet_switch(
    ui: &mut Ui,
    shared: &Shared,
    on: &mut bool,
    id: &str,
) -> bool {
    let row = ui.horizontal(|ui| {
        let switch = control(theme::switch(ui, on), shared, id);
        ui.label(RichText::new(shared.locale.text("lobby-internet")).font(theme::bold(20.0)));
        switch.changed()
    });
    row.inner
}

/// A box across the page, tinted with `colour`.
pub(in crate::window) fn inset(ui: &mut Ui, colour: Color32, content: impl FnOnce(&mut Ui)) {
    let frame = Frame::new()
        .fill(colour.gamma_multiply(0.1))
        .stroke(Stroke::new(1.2, colour.gamma_multiply(0.7)));
    frame.corner_radius(5).inner_margin(Margin::symmetric(14, 9)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        content(ui);
    });
}

/// Something that went wrong.
pub(in crate::window) fn trouble(ui: &mut Ui, text: &str) {
    probe::fact("error", || text);
    inset(ui, theme::WAX, |ui| {
        drop(ui.label(RichText::new(text).font(theme::body(19.0)).color(theme::WAX)))
    });
}

/// How one step or check came out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::window) enum Tick {
    Passed,
    Failed,
    Open,
    /// Neither good nor bad.
    Note,
}

/// One line of a checklist.
pub(in crate::window) fn check(ui: &mut Ui, tick: Tick, text: impl Into<String>) {
    ui.horizontal_top(|ui| {
        let centre = ui.allocate_space(vec2(22.0, 22.0)).1.center();
        let (colour, strokes): (_, &[[f32; 4]]) = match tick {
            Tick::Passed => (theme::MOSS, &[[-5.0, 0.0, -1.0, 4.5], [-2.0, 4.5, 5.0, -4.0]]),
            Tick::Failed => (theme::WAX, &[[-4.0, -4.0, 4.0, 4.0], [4.0, -4.0, -4.0, 4.0]]),
            Tick::Note => (theme::SEPIA, &[[0.0, -6.0, 0.0, -3.5], [0.0, -1.5, 0.0, 6.0]]),
            Tick::Open => (theme::SEPIA, &[[0.0, -6.0, 0.0, 1.0], [0.0, 0.0, 4.5, 3.0]]),
        };
        ui.painter().circle_filled(centre, 10.0, colour);
        for [x, y, to_x, to_y] in strokes {
            ui.painter().line_segment(
                [centre + vec2(*x, *y), centre + vec2(*to_x, *to_y)],
                Stroke::new(2.0, theme::CREAM),
            );
        }
        ui.add(Label::new(RichText::new(text).font(theme::body(19.0))).wrap());
    });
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
