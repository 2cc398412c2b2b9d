//! The guest's choice among those of its decks that are legal with a set of cards.

use egui::Ui;
use sealbound_rules::decklist::DeckList;
use sealbound_rules::{CardSet, Deck, Format};

use crate::library::SavedDeck;
use crate::window::app_state::AppState;
use crate::window::ui;

pub(super) struct DeckOptions {
    /// Each deck, with where it is saved. One from the command line may be saved nowhere.
    decks: Vec<(Deck, Option<SavedDeck>)>,
    /// The index and the text of each deck.
    labels: Vec<(usize, String)>,
    /// The index of the deck that the guest came with.
    given: Option<usize>,
    chosen: usize,
}

impl DeckOptions {
    /// Starts at `given`, the deck that the guest came with, if that is legal with `cards`.
    pub(super) fn new(app: &AppState, cards: &CardSet, given: Option<Deck>) -> Self {
        let saved = ui::sorted_decks(app.library.decks()).into_iter();
        let mut decks: Vec<_> = saved
            .filter_map(|saved| Some((legal_deck(&saved, app, cards)?, Some(saved))))
            .collect();
        let given = given.map(|given| {
            decks.iter().position(|(deck, _)| *deck == given).unwrap_or_else(|| {
                decks.push((given, None));
                decks.len() - 1
            })
        });
        let language = app.locale.language();
        let label = |(deck, saved): &(Deck, Option<SavedDeck>)| match saved {
            Some(saved) => format!("{} · {}", saved.name(language), deck.class().name(language)),
            None => app.locale.text("offer-given-deck"),
        };
        let labels = decks.iter().map(label).enumerate().collect();
        Self { decks, labels, given, chosen: given.unwrap_or(0) }
    }

    /// `None` if no deck is legal.
    pub(super) fn chosen(&self) -> Option<&Deck> {
        self.decks.get(self.chosen).map(|(deck, _)| deck)
    }

    /// The chosen deck, if it is not the one that the guest came with.
    pub(super) fn changed(&self) -> Option<(&Deck, &SavedDeck)> {
        let (deck, saved) =
            self.decks.get(self.chosen).filter(|_| Some(self.chosen) != self.given)?;
        Some((deck, saved.as_ref()?))
    }

    /// A dropdown that tests find by `name`.
    pub(super) fn show(&mut self, ui: &mut Ui, app: &AppState, name: &str) {
        ui::dropdown(ui, (name, 340.0), app.locale, &mut self.chosen, &self.labels);
    }
}

fn legal_deck(saved: &SavedDeck, app: &AppState, cards: &CardSet) -> Option<Deck> {
    // A list may name cards that only the host has.
    let deck = match saved.file {
        Some(_) => Some(DeckList::read(&saved.text().ok()?, cards))
            .filter(|list| list.mistakes().is_empty())?
            .into_deck(),
        None => saved.deck().remapped(app.library.cards(), cards)?,
    };
    deck.problems(cards, Format::STANDARD).is_empty().then_some(deck)
}
