//! A card shown large over a page, with its keywords explained.

use std::sync::Arc;

use egui::{Align2, Id, LayerId, Order, Painter, Pos2, Rect, Ui, pos2, vec2};
use sealbound_rules::{CardId, CardSet};

use super::keywords::keywords_of;
use super::labels::MarkedText;
use super::{card_size, paint_card, theme};
use crate::window::app_state::AppState;
use crate::window::automation;
use crate::window::display::stage;

const HEIGHT: f32 = 400.0;
const KEYWORDS_WIDTH: f32 = 250.0;
/// The height of a page's footer, which the card must not cover.
const FOOTER_HEIGHT: f32 = 66.0;
/// How long the mouse stays still before it counts as resting.
const REST_SECONDS: f32 = 0.45;

#[derive(Clone, Copy)]
pub(crate) struct EnlargedCard<'a> {
    pub(crate) cards: &'a Arc<CardSet>,
    pub(crate) card: CardId,
}

/// Whether the mouse has stayed still for long enough to enlarge the card under it.
pub(crate) fn is_mouse_resting(ui: &Ui) -> bool {
    has_mouse_rested(ui, REST_SECONDS)
}

/// Whether the mouse has stayed still for `seconds`. If not, a frame comes when it would have.
pub(crate) fn has_mouse_rested(ui: &Ui, seconds: f32) -> bool {
    let left = seconds - ui.input(|input| input.pointer.time_since_last_movement());
    if left > 0.0 {
        ui.ctx().request_repaint_after_secs(left);
    }
    left <= 0.0
}

impl EnlargedCard<'_> {
    /// Shows the card and its keywords on the side of `beside` that has room.
    pub(crate) fn show_beside(self, ui: &Ui, app: &mut AppState, beside: Rect) {
        let (stage, size) = (stage(ui.max_rect()), card_size(HEIGHT));
        let side = if beside.center().x > stage.left() + 500.0 { -1.0 } else { 1.0 };
        let x = beside.center().x + side * (beside.width() + size.x + 12.0) / 2.0;
        let y_range = stage.with_max_y(stage.bottom() - FOOTER_HEIGHT).y_range();
        let centre = pos2(x, y_range.shrink(size.y / 2.0 + 8.0).clamp(beside.center().y));
        let rect = self.show_at(ui, app, centre);
        let x = centre.x + side * (size.x + KEYWORDS_WIDTH) / 2.0;
        self.show_keywords(ui, app, Align2::CENTER_TOP, pos2(x, rect.top() + 16.0));
    }

    /// Shows the card alone, and returns its rectangle.
    pub(crate) fn show_at(self, ui: &Ui, app: &mut AppState, centre: Pos2) -> Rect {
        automation::expose("enlarged", || self.cards[self.card].id());
        let rect = Rect::from_center_size(centre, card_size(HEIGHT));
        paint_card(&painter_above(ui), app, self.cards, self.card, rect, 0.0);
        rect
    }

    /// Explains the card's keywords in a panel whose `pivot` is at `point`.
    pub(crate) fn show_keywords(self, ui: &Ui, app: &AppState, pivot: Align2, point: Pos2) {
        let (Self { cards, card }, locale) = (self, app.locale);
        let ids = Vec::from_iter(keywords_of(cards, card, cards[card].tags(), locale));
        if ids.is_empty() {
            return;
        }
        let (painter, panel, width) = (painter_above(ui), theme::panel(), KEYWORDS_WIDTH - 36.0);
        let texts = Vec::from_iter(ids.iter().map(|id| {
            let (name, meaning) = (locale.text(id), locale.text(&format!("{id}-text")));
            MarkedText::new(&painter, &format!("**{name}**\n{meaning}"), 17.0, theme::CREAM, width)
        }));
        let gap = ui.spacing().item_spacing.y;
        let height = texts.iter().map(|text| text.size().y + gap).sum::<f32>() - gap;
        let (margin, window) = (panel.total_margin(), ui.ctx().content_rect());
        let wanted = pivot.anchor_size(point, vec2(width, height) + margin.sum());
        let corner = wanted.min.min(window.max - wanted.size()).max(window.min);
        let mut corner = corner + margin.left_top();
        painter.add(panel.paint(Rect::from_min_size(corner, vec2(width, height))));
        for text in texts {
            let advance = text.size().y + gap;
            text.paint(&painter, corner);
            corner.y += advance;
        }
    }
}

/// Paints over the page without a widget. Any widget, even one that takes no input, would swallow
/// a click that arrives in the same frame as the move that dismisses it.
fn painter_above(ui: &Ui) -> Painter {
    ui.ctx().layer_painter(LayerId::new(Order::Middle, Id::new("large card")))
}
