//! The opponent's deck after a game, with a button that copies its code.

use egui::{Align, Layout, Ui, vec2};
use sealbound_rules::decklist;

use crate::window::app_state::AppState;
use crate::window::game_summary::GameSummary;
use crate::window::ui::{self, Button, VirtualList, theme};

#[derive(Default)]
pub(crate) struct OpponentDeck {
    list: VirtualList,
    copied: String,
}

impl OpponentDeck {
    /// Fills what is left of `ui`.
    pub(crate) fn show(&mut self, ui: &mut Ui, app: &mut AppState, summary: &GameSummary) {
        let frame = theme::parchment();
        let sheet = ui.available_rect_before_wrap();
        let inner = sheet - frame.total_margin();
        ui.painter().add(frame.paint(inner));
        let mut ui = ui::ink_area(ui, "deck", inner, Layout::top_down(Align::Min));
        let (cards, language) = (&summary.cards, app.locale.language());
        let Some(deck) = &summary.decks[summary.seat.other()] else {
            return ui::hint(&mut ui, app.locale.text("ending-deck-closed"));
        };

        let code = decklist::code(deck, cards);
        let label = if self.copied == code { "page-copied" } else { "ending-copy-deck" };
        let button = Button::new(app.locale.text(label)).size(vec2(inner.width(), 36.0));
        if ui::register(ui.add(button), app, "ending-copy-deck").clicked() {
            ui.ctx().copy_text(code.clone());
            self.copied = code;
        }
        let counts = ui::sorted_cards(deck, cards, language);
        ui::card_list(&mut ui, app, (&mut self.list, "ending.deck"), cards, &counts);
    }
}
