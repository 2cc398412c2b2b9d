//! What the table's tests share.

use std::sync::Arc;

use sealbound_rules::scenario::Scenario;
use sealbound_rules::simulation::random_deck;
use sealbound_rules::{
    CardSet, Dealer, Deck, Dice, Format, Game, Hash, Ledger, PerSeat, Seat, View,
};

use super::controls::Situation;
use super::show::Show;

pub(super) fn shipped_cards() -> Arc<CardSet> {
    Arc::new(CardSet::load(sealbound_assets::CARDS.files()).unwrap())
}

/// The board of a scenario, and its show as the host sees it.
pub(super) fn board(scenario: &str) -> (Dealer, Show) {
    let dealer = Scenario::parse(scenario, &shipped_cards()).unwrap().dealer();
    let show = Show::new(dealer.view(Seat::Host));
    (dealer, show)
}

/// A match of random decks, and a show from before the deal that has the deal's events queued.
pub(super) fn random_match(cards: &Arc<CardSet>, seed: u64) -> (Dealer, Show, Dice) {
    let (format, seat) = (Format::STANDARD, Seat::BOTH[seed as usize % 2]);
    let mut dice = Dice::new(Hash::derive("table test", &[&seed.to_le_bytes()]));
    let decks = PerSeat::from_fn(|_| random_deck(cards, format, &mut dice));
    let decks = PerSeat(decks.0.each_ref());
    let start = Game::new(cards.clone(), format, PerSeat(decks.0.map(Deck::class))).unwrap();
    let mut show = Show::new(View::new(&start, seat, &Ledger::new(decks[seat])));
    let mut events = Vec::new();
    let dealer = Dealer::new(cards.clone(), format, decks, dice.seed(), Some(&mut events)).unwrap();
    show.queue(events);
    (dealer, show, dice)
}

pub(super) fn situation<'a>(dealer: &'a Dealer, show: &'a Show) -> Situation<'a> {
    Situation { view: dealer.view(show.layout.me), show, confirm_end_turn: false, is_online: false }
}
