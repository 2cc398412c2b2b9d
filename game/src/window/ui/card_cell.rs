//! A card in a grid of cards, and the badges under it.

use std::sync::Arc;

use egui::{Align2, Color32, Rect, Ui, vec2};
use sealbound_rules::{CardId, CardSet};

use super::{ListCell, card_size, paint_card, paint_line, theme};
use crate::window::app_state::AppState;

/// The part of a cell's height that is left for a badge and a margin.
const SPARE_HEIGHT: f32 = 20.0;

/// Shows `card` in its cell, and returns its rectangle. Its name shows until its image is ready.
pub(crate) fn card_cell(
    ui: &Ui,
    app: &mut AppState,
    cards: &Arc<CardSet>,
    card: CardId,
    cell: &ListCell,
) -> Rect {
    cell.item.say_card(ui, app.locale, cards, card);
    let centre = cell.rect.center() - vec2(0.0, 5.0);
    let rect = Rect::from_center_size(centre, card_size(cell.rect.height() - SPARE_HEIGHT));
    if cell.is_pointed {
        ui.painter().rect_filled(cell.rect.shrink(1.0), 10, theme::BRASS.gamma_multiply(0.45));
    }
    let (placeholder, name) = (rect.shrink(14.0), cards[card].name(app.locale.language()));
    ui.painter().rect_filled(placeholder, 8, theme::LEATHER);
    let corner = placeholder.left_center() + vec2(6.0, -8.0);
    paint_line(ui, corner, placeholder.width() - 12.0, name, theme::bold(15.0), theme::MUTED);
    if !cell.is_scrolling_fast {
        paint_card(ui.painter(), app, cards, card, rect, 0.0);
    }
    rect
}

/// Shows under a card how many copies the deck has, and greys the card at its limit.
pub(crate) fn copy_badge(ui: &Ui, card: Rect, held: usize, allowed: usize) {
    if held == 0 {
        return;
    }
    if held >= allowed {
        fade_card(ui, card, 0.45);
    }
    let colour = if held >= allowed { theme::WAX } else { theme::MOSS };
    card_badge(ui, card, &format!("{held} / {allowed}"), colour);
}

/// Fades a card into the parchment, by a `strength` of up to 1.
pub(crate) fn fade_card(ui: &Ui, card: Rect, strength: f32) {
    ui.painter().rect_filled(card.shrink(5.0), 10, theme::PARCHMENT.gamma_multiply(strength));
}

/// A short label on the lower edge of a card.
pub(crate) fn card_badge(ui: &Ui, card: Rect, text: &str, colour: Color32) {
    let mut job = egui::text::LayoutJob::simple_singleline(
        text.to_owned(),
        theme::bold(16.0),
        Color32::WHITE,
    );
    job.wrap = egui::text::TextWrapping::truncate_at_width(card.width() - 30.0);
    let label = ui.painter().layout_job(job);
    let size = vec2(label.size().x + 24.0, 22.0);
    let badge = Rect::from_center_size(card.center_bottom() + vec2(0.0, 3.0), size);
    ui.painter().rect_filled(badge, 11, colour);
    let corner = Align2::CENTER_CENTER.anchor_size(badge.center(), label.size()).min;
    ui.painter().galley(corner, label, Color32::WHITE);
}
