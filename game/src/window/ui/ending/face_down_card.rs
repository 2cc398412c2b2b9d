//! One face-down card of an ending: how it turns over, and its captions.

use std::f32::consts::PI;
use std::sync::Arc;

use egui::layers::ShapeIdx;
use egui::text::LayoutJob;
use egui::{Align, Color32, Pos2, Rect, Shape, Ui, Vec2, pos2, vec2};

use super::Scene;
use crate::art::Sprite;
use crate::locale::Locale;
use crate::window::app_state::AppState;
use crate::window::game_summary::{FaceDownCard, Fate};
use crate::window::ui::{paint_card, paint_sprite, theme};

/// The width that a card's captions need. In a more crowded row they are smaller, and wrap.
pub(super) const CAPTION_WIDTH: f32 = 108.0;
/// In a row more crowded than this, captions would overlap, and are left out.
const LEAST_CAPTION_WIDTH: f32 = 36.0;
const BLUFF: Color32 = Color32::from_rgb(0xff, 0xb0, 0x4a);
const SEAL: Color32 = Color32::from_rgb(0x8f, 0xc8, 0xff);

/// What the card was, and what became of it.
pub(super) fn captions(
    locale: Locale,
    scene: Scene<'_>,
    set: &FaceDownCard,
) -> [(String, Color32); 2] {
    let is_bluff = set.is_bluff(&scene.summary.cards);
    let kind = match is_bluff {
        Some(true) => ("ending-bluff", BLUFF),
        Some(false) => ("ending-seal", SEAL),
        None => ("ending-secret", theme::MUTED),
    };
    let is_right = is_bluff == Some(true);
    let is_good_news = is_right == (set.owner != scene.summary.seat);
    let call_colour = if is_good_news { theme::GOOD } else { theme::BAD };
    let fate = match set.fate {
        _ if set.was_called && is_right => ("ending-called-right", call_colour),
        _ if set.was_called => ("ending-called-wrong", call_colour),
        Fate::Stayed => ("ending-stayed", theme::MUTED),
        Fate::Broken => ("ending-broken", theme::CREAM),
        Fate::Unveiled => ("ending-unveiled", theme::CREAM),
        Fate::TakenBack => ("ending-taken-back", theme::MUTED),
        Fate::Lost => ("ending-lost", theme::MUTED),
    };
    [kind, fate].map(|(id, colour)| (locale.text(id), colour))
}

pub(super) fn paint_captions(
    ui: &Ui,
    locale: Locale,
    scene: Scene<'_>,
    set: &FaceDownCard,
    top: Pos2,
    width: f32,
) {
    if width < LEAST_CAPTION_WIDTH {
        return;
    }
    let fonts = [theme::bold(18.0), theme::body(16.0)];
    let mut place = top + vec2(0.0, 2.0);
    for ((text, colour), mut font) in captions(locale, scene, set).into_iter().zip(fonts) {
        font.size = (font.size * width / CAPTION_WIDTH).clamp(13.0, font.size).round();
        let mut job = LayoutJob::simple(text, font, colour, width - 2.0);
        (job.halign, job.wrap.max_rows) = (Align::Center, 2);
        let galley = ui.painter().layout_job(job);
        let next = pos2(place.x, place.y + galley.size().y - 3.0);
        ui.painter().galley(place, galley, colour);
        place = next;
    }
}

/// A card that is `turned` from 0, its back, to 1, its face. An unknown card stays on its back.
pub(super) fn paint_turning(
    ui: &Ui,
    app: &mut AppState,
    scene: Scene<'_>,
    set: &FaceDownCard,
    rect: Rect,
    turned: f32,
) {
    let turned = if set.card.is_some() { turned } else { 0.0 };
    let lift = 1.0 + 0.35 * (PI * turned).sin();
    let turn = (PI * (2.0 * turned - 0.5).clamp(0.0, 1.0)).cos();
    // The side that faces away has no width. It is painted all the same, so that it is ready.
    if let Some(card) = set.card {
        paint_scaled(ui, rect.center(), lift * vec2((-turn).max(0.0), 1.0), || {
            paint_card(ui.painter(), app, &scene.summary.cards, card, rect, 0.0);
        });
    }
    paint_scaled(ui, rect.center(), lift * vec2(turn.max(0.0), 1.0), || {
        paint_sprite(ui, app, Sprite::SealedCard, rect);
        let wax = Rect::from_center_size(rect.center(), Vec2::splat(0.4 * rect.height()));
        paint_sprite(ui, app, Sprite::WaxSeal, wax);
    });
}

/// Stretches the pictures that `paint` adds. Painting them at another size would compose them anew.
fn paint_scaled(ui: &Ui, centre: Pos2, scale: Vec2, paint: impl FnOnce()) {
    let first = ui.ctx().graphics_mut(|layers| layers.entry(ui.layer_id()).next_idx());
    paint();
    ui.ctx().graphics_mut(|layers| {
        let shapes = layers.entry(ui.layer_id());
        for index in first.0..shapes.next_idx().0 {
            shapes.mutate_shape(ShapeIdx(index), |clipped| {
                if let Shape::Mesh(mesh) = &mut clipped.shape {
                    for vertex in &mut Arc::make_mut(mesh).vertices {
                        vertex.pos = centre + (vertex.pos - centre) * scale;
                    }
                }
            });
        }
    });
}
