//! Enlarges the small card that the mouse or the arrow keys point at.

use std::sync::Arc;

use egui::{Rect, Sense, Ui};
use sealbound_rules::{CardId, CardSet};

use crate::window::app_state::AppState;
use crate::window::ui::accessibility::Choices;
use crate::window::ui::{Axis, EnlargedCard, arrow_step, focus_ring, register};

/// Makes a group of cards one Tab stop.
#[derive(Default)]
pub(super) struct CardCursor(usize);

impl CardCursor {
    pub(super) fn show(
        &mut self,
        ui: &Ui,
        app: &mut AppState,
        name: &str,
        cards: &Arc<CardSet>,
        places: &[(Rect, CardId)],
    ) {
        let Some(area) = places.iter().map(|place| place.0).reduce(Rect::union) else { return };
        let group = ui.interact(area, ui.id().with(name), Sense::focusable_noninteractive());
        let group = register(group, app, name);
        let step = arrow_step(ui, &group, Axis::Horizontal);
        self.0 = self.0.saturating_add_signed(step).min(places.len() - 1);
        let choices = Choices::list(&group, places.len());
        for (index, &(rect, card)) in places.iter().enumerate() {
            let item = choices.item(index, rect, index == self.0);
            item.say_card(ui, app.locale, cards, card);
            if item.is_clicked || item.wants_focus {
                self.0 = index;
            }
        }
        let hovered = group
            .hover_pos()
            .and_then(|pointer| places.iter().rfind(|(rect, _)| rect.contains(pointer)));
        let focused = group.has_focus().then(|| &places[self.0]);
        if let Some((rect, _)) = focused {
            focus_ring(ui, *rect);
        }
        if let Some(&(rect, card)) = hovered.or(focused) {
            EnlargedCard { cards, card }.show_beside(ui, app, rect);
        }
    }
}
