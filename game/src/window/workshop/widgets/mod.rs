//! What the workshop's screens are made of.

mod controls;
mod note;
mod picker;

use std::ops::RangeInclusive;
use std::sync::Arc;

use egui::{Align, Key, Layout, Margin, Popup, Rect, Response, Ui, Vec2, vec2};
use sealbound_rules::{CardId, CardSet};

use crate::art::{self, Face, Numbers};
use crate::window::screens::page;
use crate::window::{Shared, stage, theme};
pub(super) use controls::{HEIGHT, Sign, chip, stepper};
pub(super) use note::Note;
pub(super) use picker::{choose, pick, pick_tile};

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
    let folder = shared.library.art_folder(&cards[card]).to_owned();
    shared.gallery.show(painter, key, (rect, 0.0), move |_, height| {
        art::card(&Face::of(&cards, card, language, Some(&folder)), Numbers::Printed, height)
    });
}
