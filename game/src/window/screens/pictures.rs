//! The library's cards and heroes, as the screens show them.

use egui::{Pos2, Rect, Ui, vec2};
use sealbound_rules::{CardId, Class};

use crate::art::{self, Numbers};
use crate::window::Shared;

/// Shows the whole card, turned by `angle` radians.
pub(in crate::window) fn card(
    ui: &Ui,
    shared: &mut Shared,
    card: CardId,
    centre: Pos2,
    height: f32,
    angle: f32,
) {
    let rect = Rect::from_center_size(centre, vec2(height * art::CARD.aspect, height));
    let (face, key) = (
        shared.face(card),
        (card, shared.library.cards().digest(), shared.locale.language(), height as u32),
    );
    shared.gallery.show(ui.painter(), key, (rect, angle), move |_, height| {
        art::card(&face, Numbers::Printed, height)
    });
}

/// Shows the hero of `class`.
pub(in crate::window) fn hero(
    ui: &Ui,
    shared: &mut Shared,
    class: Class,
    centre: Pos2,
    height: f32,
) {
    let Some(hero) = shared.library.cards().hero(class) else { return };
    let rect = Rect::from_center_size(centre, vec2(height * art::PORTRAIT.aspect, height));
    let face = shared.face(hero);
    shared.gallery.show(ui.painter(), (class, height as u32), (rect, 0.0), move |_, height| {
        art::likeness(&face, height)
    });
}
