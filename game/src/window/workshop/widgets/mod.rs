//! The workshop's small controls and pictures.

mod picker;
mod roster;

use std::ops::RangeInclusive;
use std::sync::Arc;

use egui::{
    Align, Align2, CursorIcon, Event, Key, Layout, Margin, Popup, Rect, Response, Sense, Stroke,
    StrokeKind, Ui, Vec2, vec2,
};
use sealbound_rules::{CardId, CardSet};

use crate::art::{self, Face, Numbers};
use crate::window::screens::page;
use crate::window::theme::{self, Axis};
use crate::window::{Shared, probe, stage};
pub(super) use picker::{choose, pick};
pub(super) use roster::{Press, Roster};

pub(super) const HEIGHT: f32 = 30.0;
const WIDEST_TEXT: f32 = 260.0;

/// The sign at the end of a [`chip`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sign {
    Open,
    Add,
    Remove,
    Raise,
}

/// A flat button with a sign, and perhaps no text. Tests find it by `name`.
pub(super) fn chip(ui: &mut Ui, name: &str, text: &str, sign: Sign, least_width: f32) -> Response {
    let colour = if sign == Sign::Add { theme::MOSS } else { ui.visuals().text_color() };
    let mut job =
        egui::text::LayoutJob::simple_singleline(text.to_owned(), theme::bold(17.0), colour);
    let room = if least_width > 0.0 { least_width - 36.0 } else { WIDEST_TEXT };
    job.wrap = egui::text::TextWrapping::truncate_at_width(room);
    let label = ui.painter().layout_job(job);
    let width = if text.is_empty() { 28.0 } else { label.size().x + 36.0 };
    let (rect, response) =
        ui.allocate_exact_size(vec2(width.max(least_width), HEIGHT), Sense::click());
    let is_quiet = sign != Sign::Open && (text.is_empty() || sign == Sign::Add);
    if response.hovered() || !is_quiet {
        well(ui, rect, response.hovered());
    }
    let (text_x, sign_x) = match sign {
        Sign::Add => (rect.left() + 27.0, rect.left() + 14.0),
        _ => (rect.left() + 9.0, rect.right() - 14.0),
    };
    ui.painter().galley(egui::pos2(text_x, rect.center().y - label.size().y / 2.0), label, colour);
    let strokes: &[[f32; 4]] = match sign {
        Sign::Open => &[[-5.0, -2.0, 0.4, 3.0], [-0.4, 3.0, 5.0, -2.0]],
        Sign::Raise => &[[-5.0, 0.0, 0.4, -5.0], [-0.4, -5.0, 5.0, 0.0], [0.0, -5.0, 0.0, 6.0]],
        Sign::Add => &[[-5.0, 0.0, 5.0, 0.0], [0.0, -5.0, 0.0, 5.0]],
        Sign::Remove => &[[-4.0, -4.0, 4.0, 4.0], [4.0, -4.0, -4.0, 4.0]],
    };
    let centre = egui::pos2(sign_x, rect.center().y);
    let ink = Stroke::new(1.8, if sign == Sign::Remove { theme::WAX } else { colour });
    for [x, y, to_x, to_y] in strokes {
        ui.painter().line_segment([centre + vec2(*x, *y), centre + vec2(*to_x, *to_y)], ink);
    }
    finish(ui, name, response)
}

/// A whole number between a minus and a plus. The arrow keys and the digits change it too.
pub(super) fn stepper(ui: &mut Ui, name: &str, number: i64, range: &RangeInclusive<i64>) -> i64 {
    let (rect, response) = ui.allocate_exact_size(vec2(92.0, HEIGHT), Sense::click());
    let clicked = response.interact_pointer_pos().filter(|_| response.clicked());
    let step = clicked.map_or(0, |at| if at.x < rect.center().x { -1 } else { 1 });
    let mut wanted = number + step + theme::arrow_step(ui, &response, Axis::Horizontal) as i64;
    if response.has_focus() {
        let typed = |event: &Event| match event {
            Event::Text(text) => text.parse().ok(),
            _ => None,
        };
        wanted = ui.input(|input| input.events.iter().find_map(typed)).unwrap_or(wanted);
    }
    let wanted = wanted.clamp(*range.start(), *range.end());
    well(ui, rect, response.hovered());
    for (offset, text) in [(-31.0, "−".to_owned()), (0.0, wanted.to_string()), (31.0, "+".into())]
    {
        let colour = if offset == 0.0 { theme::INK } else { theme::WAX };
        let at = rect.center() + vec2(offset, 0.0);
        ui.painter().text(at, Align2::CENTER_CENTER, text, theme::bold(20.0), colour);
    }
    probe::mark(format_args!("{name}+"), rect.with_min_x(rect.right() - HEIGHT));
    finish(ui, name, response);
    wanted
}

fn well(ui: &Ui, rect: Rect, lit: bool) {
    let widgets = &ui.visuals().widgets;
    let look = if lit { widgets.hovered } else { widgets.inactive };
    ui.painter().rect(rect, 5, look.bg_fill, look.bg_stroke, StrokeKind::Inside);
}

/// Shows the keyboard's place, keeps it in sight, and names the widget for tests.
pub(super) fn finish(ui: &Ui, name: &str, response: Response) -> Response {
    probe::mark(name, response.rect);
    if response.has_focus() {
        theme::focus_ring(ui, response.rect.shrink(1.0));
        probe::fact("focus", || name);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// A button of the theme that fits a crowded row.
pub(super) fn small_action(ui: &mut Ui, shared: &Shared, id: &str, primary: bool) -> Response {
    let button = theme::Button::new(shared.locale.text(id)).primary(primary).size(vec2(84.0, 36.0));
    page::control(ui.add(button), shared, id)
}

/// A sheet of parchment of the stage's height, with a row for buttons at its foot.
pub(super) fn sheet(
    ui: &mut Ui,
    shared: &mut Shared,
    name: &str,
    across: RangeInclusive<f32>,
) -> [Ui; 2] {
    let origin = stage(ui.max_rect()).min.to_vec2();
    let sheet = Rect::from_x_y_ranges(across, 2.0..=718.0).translate(origin);
    page::parchment(ui, shared, sheet);
    let inner = sheet - Margin { left: 30, right: 30, top: 30, bottom: 26 };
    let (body, foot) = inner.split_top_bottom_at_y(inner.bottom() - 46.0);
    [
        page::inked(ui, name, body, Layout::top_down(Align::Min)),
        page::inked(ui, &format!("{name} foot"), foot, Layout::left_to_right(Align::Center)),
    ]
}

/// Whether Escape was pressed with no menu to close. Ask before the menus are shown.
pub(super) fn escaped(ui: &Ui) -> bool {
    !Popup::is_any_open(ui.ctx()) && ui.input(|input| input.key_pressed(Key::Escape))
}

pub(super) fn card_size(height: f32) -> Vec2 {
    vec2(height * art::CARD.aspect, height)
}

/// Shows a card of any set.
pub(super) fn card(
    painter: &egui::Painter,
    shared: &mut Shared,
    cards: &Arc<CardSet>,
    card: CardId,
    rect: Rect,
) {
    let (language, cards) = (shared.locale.language(), cards.clone());
    let key = (cards.digest().0, card, language, rect.height() as u32);
    let folder = shared.library.art_folder().map(ToOwned::to_owned);
    shared.gallery.show(painter, key, (rect, 0.0), move |_, height| {
        art::card(&Face::of(&cards, card, language, folder.as_deref()), Numbers::Printed, height)
    });
}

/// One line on how the last thing that the player did came out.
#[derive(Default)]
pub(super) struct Note {
    text: String,
    is_trouble: bool,
}

impl Note {
    pub(super) fn news(text: String) -> Self {
        Self { text, is_trouble: false }
    }

    pub(super) fn trouble(text: String) -> Self {
        Self { text, is_trouble: true }
    }

    /// Fills `ui` with two lines of the note, or of `hint` if there is none.
    pub(super) fn show(&self, ui: &mut Ui, hint: String) {
        probe::fact("note", || self.text.as_str());
        let (text, colour) = match self {
            Self { text, .. } if text.is_empty() => (hint, theme::SEPIA),
            Self { text, is_trouble: true } => (text.clone(), theme::WAX),
            Self { text, .. } => (text.clone(), theme::MOSS),
        };
        let mut job =
            egui::text::LayoutJob::simple(text, theme::body(17.0), colour, ui.available_width());
        job.wrap.max_rows = 2;
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.label(ui.painter().layout_job(job))
        });
    }
}

/// Shows a folder of the profile in the desktop's file manager.
pub(super) fn reveal(folder: &std::path::Path) -> Result<(), crate::library::LibraryError> {
    let shown = std::fs::create_dir_all(folder).and_then(|()| open::that_detached(folder));
    shown.map_err(|error| crate::library::LibraryError::File(folder.to_owned(), error.to_string()))
}
