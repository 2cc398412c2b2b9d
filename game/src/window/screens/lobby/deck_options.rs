//! The guest's choice among those of its decks that are legal with the match's cards.

use egui::Ui;
use sealbound_rules::decklist::DeckList;
use sealbound_rules::{CardSet, Deck, Format};

use crate::library::SavedDeck;
use crate::window::app_state::AppState;
use crate::window::ui;

pub(super) struct DeckOptions {
    /// Each deck with its name.
    decks: Vec<(Deck, String)>,
    /// `None` if no deck is legal.
    chosen: Option<Deck>,
}

impl DeckOptions {
    /// Starts at `given`, the deck that the guest came with, if that is legal with `cards`.
    pub(super) fn new(app: &AppState, cards: &CardSet, given: Option<Deck>) -> Self {
        let reread = |saved: SavedDeck| {
            // A list may name cards that only the host has.
            let deck = match saved.file {
                Some(_) => Some(DeckList::read(&saved.text().ok()?, cards))
                    .filter(|list| list.mistakes().is_empty())?
                    .into_deck(),
                None => saved.deck().remapped(app.library.cards(), cards)?,
            };
            let name = saved.name(app.locale.language()).to_owned();
            deck.problems(cards, Format::STANDARD).is_empty().then_some((deck, name))
        };
        let saved = ui::sorted_decks(app.library.decks());
        let mut decks: Vec<_> = saved.into_iter().filter_map(reread).collect();
        let unlisted = given.clone().filter(|deck| decks.iter().all(|(listed, _)| listed != deck));
        decks.extend(unlisted.map(|deck| (deck, app.locale.text("offer-given-deck"))));
        Self { chosen: given.or(decks.first().map(|(deck, _)| deck.clone())), decks }
    }

    pub(super) fn chosen(&self) -> Option<&Deck> {
        self.chosen.as_ref()
    }

    /// A dropdown that tests find by `name`.
    pub(super) fn show(&mut self, ui: &mut Ui, app: &AppState, name: &str) {
        if let Some(deck) = &mut self.chosen {
            ui::dropdown(ui, (name, 260.0), app.locale, deck, &self.decks);
        }
    }
}
