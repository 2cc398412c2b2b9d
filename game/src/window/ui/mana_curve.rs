//! A deck's mana curve.

use egui::{Align2, Color32, Rect, Sense, Ui, Vec2, pos2, vec2};
use sealbound_rules::{CardSet, Deck};

use super::{paint_sprite, theme};
use crate::art::Sprite;
use crate::window::app_state::AppState;
use crate::window::automation;

/// Cards that cost more are counted at this cost.
pub(crate) const MAX_COST: u8 = 7;

pub(crate) fn cost_label(cost: u8) -> String {
    if cost == MAX_COST { format!("{cost}+") } else { cost.to_string() }
}

/// How many cards the deck has at each cost.
fn costs(deck: &Deck, cards: &CardSet) -> [u16; MAX_COST as usize + 1] {
    let mut counts = [0; _];
    for card in deck.cards() {
        counts[usize::from(cards[*card].cost().min(MAX_COST))] += 1;
    }
    counts
}

pub(crate) fn show(ui: &mut Ui, app: &mut AppState, deck: &Deck, cards: &CardSet) {
    let counts = costs(deck, cards);
    automation::expose("curve", || counts.to_vec());
    let (area, _) = ui.allocate_exact_size(vec2(ui.available_width(), 92.0), Sense::hover());
    let (pitch, floor) = (area.width() / counts.len() as f32, area.bottom() - 27.0);
    let unit = 46.0 / f32::from(counts.into_iter().fold(8, u16::max));
    for (cost, count) in (0..).zip(counts) {
        let (x, top) =
            (area.left() + pitch * (f32::from(cost) + 0.5), floor - unit * f32::from(count));
        let bar = Rect::from_x_y_ranges(x - 11.0..=x + 11.0, top - 1.0..=floor);
        ui.painter().rect_filled(bar, 2, theme::WAX);
        if count > 0 {
            let font = theme::bold(16.0);
            ui.painter().text(pos2(x, top), Align2::CENTER_BOTTOM, count, font, theme::INK);
        }
        let gem = Rect::from_center_size(pos2(x, floor + 14.0), Vec2::splat(25.0));
        paint_sprite(ui, app, Sprite::ManaFull, gem);
        let (label, font) = (cost_label(cost), theme::bold(15.0));
        ui.painter().text(gem.center(), Align2::CENTER_CENTER, label, font, Color32::WHITE);
    }
}
