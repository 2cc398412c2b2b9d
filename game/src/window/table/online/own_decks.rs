//! The choice among the decks of the player, between two constructed games.

use egui::Ui;
use sealbound_rules::{CardSet, Deck, Format};

use crate::window::app_state::AppState;
use crate::window::ui::{self, ChipIcon};

/// A menu of the player's decks that can replace `deck` in a match with these `cards`.
pub(super) struct OwnDecks(Vec<(Deck, String)>);

impl OwnDecks {
    pub(super) fn new(deck: &Deck, cards: &CardSet, app: &AppState) -> Self {
        // A match may have decks of another size. Its life does not bear on what is legal.
        let size = u8::try_from(deck.cards().len()).ok();
        let format = size.and_then(|size| Format::new(size, 1)).unwrap_or(Format::STANDARD);
        let usable = ui::sorted_decks(app.library.decks()).into_iter().filter_map(|saved| {
            let deck = saved.deck().remapped(app.library.cards(), cards)?;
            let name = saved.name(app.locale.language()).to_owned();
            deck.problems(cards, format).is_empty().then_some((deck, name))
        });
        let mut decks = Vec::from_iter(usable);
        if decks.iter().all(|(usable, _)| usable != deck) {
            decks.insert(0, (deck.clone(), app.locale.text("series-same-deck")));
        }
        Self(decks)
    }

    pub(super) fn show(&self, ui: &mut Ui, app: &AppState, chosen: &mut Deck) {
        let label = |(deck, name): &(Deck, String)| {
            format!("{name} · {}", deck.class().name(app.locale.language()))
        };
        let current = self.0.iter().find(|(deck, _)| deck == chosen).map(label).unwrap_or_default();
        let button = ui::chip(ui, "series.deck", &current, ChipIcon::Dropdown, 280.0);
        let options = || self.0.iter().map(label).enumerate().collect();
        if let Some(index) = ui::popup_menu(&button, app.locale, options) {
            chosen.clone_from(&self.0[index].0);
            ui.ctx().request_repaint();
        }
    }
}
