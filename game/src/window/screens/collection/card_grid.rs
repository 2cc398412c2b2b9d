//! The grid of cards, and the enlarged card under the mouse.

use egui::Ui;
use sealbound_rules::CardId;

use super::Collection;
use crate::window::app_state::AppState;
use crate::window::automation;
use crate::window::ui::library_error_text::explain_library;
use crate::window::ui::{self, EnlargedCard, ListCell, Press};

const COLUMNS: usize = 7;
const ROW: f32 = 177.0;

impl Collection {
    /// The filters and the cards. Returns the card that the player wants to edit.
    pub(super) fn cards(&mut self, ui: &mut Ui, app: &mut AppState) -> Option<CardId> {
        let card_index = self.card_index.as_ref()?;
        let class = self.open_deck.as_ref().map(|open_deck| open_deck.deck().class());
        let before = self.filter.clone();
        self.filter.show(ui, app, card_index, class);
        if self.filter != before {
            self.shown = None;
            self.grid.set_cursor(0);
        }
        card_file_errors(ui, app);
        let shown =
            self.shown.get_or_insert_with(|| self.filter.apply(card_index, &app.library, class));
        automation::expose("shown", || shown.len());
        if shown.is_empty() {
            ui.add_space(180.0);
            ui.vertical_centered(|ui| ui::hint(ui, app.locale.text("collection-none")));
            return None;
        }
        let draw = |ui: &mut Ui, cell: ListCell| {
            let card = shown[cell.index];
            let (cards, id) = (&card_index.cards, card_index.cards[card].id());
            let rect = ui::card_cell(ui, app, cards, card, &cell);
            automation::expose_rect(format_args!("collection.card.{id}"), rect);
            if cell.is_pointed {
                self.pointed = Some((card, cell.rect));
            }
            if let Some(open_deck) = &self.open_deck {
                let allowed = card_index.cards[card].copies_allowed(open_deck.deck().class());
                cell.item.say(ui, format_args!("{} / {allowed}", open_deck.copies(card)));
                ui::copy_badge(ui, rect, open_deck.copies(card), allowed);
            }
        };
        let (index, press) =
            self.grid.show(ui, "collection.cards", (shown.len(), COLUMNS, ROW), draw)?;
        let card = shown[index];
        match (&self.open_deck, press) {
            (None, _) => return Some(card),
            (_, Press::Primary) => self.add(card, app),
            (_, Press::Secondary) => self.remove(card, app),
        }
        None
    }

    pub(super) fn show_enlarged(&mut self, ui: &Ui, app: &mut AppState) {
        let Some((card, beside)) = self.pointed.take() else { return };
        let is_in_deck = beside.height() < ROW / 2.0;
        if is_in_deck || ui::is_mouse_resting(ui) {
            let cards = &app.library.cards().clone();
            EnlargedCard { cards, card }.show_beside(ui, app, beside);
        }
    }
}

/// The errors of the player's card files that could not be loaded.
fn card_file_errors(ui: &mut Ui, app: &AppState) {
    let errors = app.library.skipped_files().iter();
    let errors: Vec<_> = errors.map(|error| explain_library(error, app.locale)).collect();
    if !errors.is_empty() {
        let text = format!("{}\n{}", app.locale.text("collection-left-out"), errors.join("\n"));
        egui::ScrollArea::vertical()
            .id_salt("left out")
            .max_height(110.0)
            .show(ui, |ui| ui::error_box(ui, &text));
    }
}
