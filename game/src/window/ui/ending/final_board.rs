//! The heroes and minions as they stood at the end.

use egui::{Align2, Color32, Pos2, Rect, Ui, Vec2, vec2};
use sealbound_rules::{CardId, Unit};

use super::Scene;
use crate::art::{self, Bitmap, CardFace, FrameLayout, Sprite};
use crate::window::app_state::AppState;
use crate::window::ui::{paint_sprite, theme};

const MAT: Color32 = Color32::from_rgb(0x1c, 0x3a, 0x34);
const TALLEST_PIECE: f32 = 150.0;

/// The frame of a kind of unit, and the function that composes a card in it.
type Look = (FrameLayout, fn(&CardFace, u32) -> Bitmap);

/// Returns the places of the minions.
pub(super) fn paint(
    ui: &Ui,
    app: &mut AppState,
    scene: Scene<'_>,
    area: Rect,
) -> Vec<(Rect, CardId)> {
    let mood = scene.heading.mood;
    mood.paint_panel(ui, area, Some(MAT.lerp_to_gamma(mood.frame().fill, 0.35)));
    let line = (1.0, mood.accent().gamma_multiply(0.2));
    ui.painter().hline(area.x_range().shrink(14.0), area.center().y, line);

    let mut places = Vec::new();
    let rows: [Rect; 2] = area.split_top_bottom_at_fraction(0.5).into();
    for (seat, row) in scene.seats().into_iter().zip(rows) {
        let (side, row) = (&scene.summary.board.sides[seat], row.shrink2(vec2(14.0, 6.0)));
        let height = row.height().min(TALLEST_PIECE);
        let size = vec2(height * art::PORTRAIT.aspect, height);
        let hero = Rect::from_center_size(row.left_center() + vec2(size.x / 2.0, 0.0), size);
        paint_unit(ui, app, scene, &side.hero, (art::PORTRAIT, art::portrait), hero);
        if side.hero.life <= 0 {
            let skull = Rect::from_center_size(hero.center(), Vec2::splat(0.55 * height));
            paint_sprite(ui, app, Sprite::Skull, skull);
        }

        let field = row.with_min_x(hero.right() + 14.0);
        if side.board.is_empty() {
            let (text, font) = (app.locale.text("ending-no-minions"), theme::body(17.0));
            ui.painter().text(field.center(), Align2::CENTER_CENTER, text, font, theme::MUTED);
        }
        let count = side.board.len() as f32;
        let width = (height * art::MINION.aspect).min(field.width() / count);
        for (index, minion) in side.board.iter().enumerate() {
            let centre = field.center() + vec2(width * (index as f32 + 0.5 - count / 2.0), 0.0);
            let rect = Rect::from_center_size(centre, vec2(width, width / art::MINION.aspect));
            paint_unit(ui, app, scene, minion, (art::MINION, art::minion), rect);
            places.push((rect, minion.card));
        }
    }
    places
}

fn paint_unit(ui: &Ui, app: &mut AppState, scene: Scene<'_>, unit: &Unit, look: Look, rect: Rect) {
    let (cards, card, language) = (scene.summary.cards.clone(), unit.card, app.locale.language());
    let (frame, compose) = look;
    let key = ("unit", cards.digest().0, card, rect.height().round() as u32);
    let folder = app.library.art_folder(&cards[card]).to_owned();
    app.textures.show(ui.painter(), key, (rect, 0.0), move |_, height| {
        compose(&CardFace::of(&cards, card, language, Some(&folder)), height)
    });
    for (badge, number) in [(frame.attack, unit.attack), (frame.health, unit.life.max(0))] {
        if let Some(place) = badge {
            let size = (frame.digit_height * rect.height()).round();
            paint_number(ui, number, rect.lerp_inside(place), size);
        }
    }
}

/// White, with a dark outline.
fn paint_number(ui: &Ui, number: i16, centre: Pos2, size: f32) {
    let outline = [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].map(|offset| (offset, Color32::BLACK));
    for (offset, colour) in outline.into_iter().chain([(Vec2::ZERO, Color32::WHITE)]) {
        let font = theme::bold(size);
        ui.painter().text(centre + offset, Align2::CENTER_CENTER, number, font, colour);
    }
}
