//! Helpers for the unit tests of several screens.

use std::sync::Arc;

use sealbound_net::{Pair, Stage, Terms};
use sealbound_rules::decklist::DeckList;
use sealbound_rules::{CardSet, Format, Hash, PerSeat, RulesVersion, Seat};
use tempfile::TempDir;

use crate::library::Library;
use crate::profile::Profile;

/// The library of a new profile, which lasts as long as the returned folder.
pub(super) fn empty_library() -> (TempDir, Library) {
    let home = tempfile::tempdir().unwrap();
    let profile = Profile::open(Some(home.path())).unwrap();
    (home, Library::open(None, &profile).unwrap())
}

/// A best of three in which each of `losers` in turn has conceded a game before its first move.
pub(super) fn conceded_series(losers: &[Seat]) -> Pair {
    let cards = Arc::new(CardSet::load(sealbound_assets::CARDS.files()).unwrap());
    let (_, list) = sealbound_assets::DECKS.files().next().unwrap();
    let deck = DeckList::read(list, &cards).into_deck();
    let (rules, terms) = (RulesVersion::LATEST, Terms::default().with_best_of(3).unwrap());
    let decks = PerSeat([&deck; 2]);
    let mut pair =
        Pair::with_terms(rules, terms, &cards, Format::STANDARD, decks, Hash([7; 32])).unwrap();
    for &loser in losers {
        // Either seat may be the first to choose.
        for seat in [Seat::BOTH; 2].concat() {
            if matches!(pair.peer(seat).stage(), Stage::ChooseDeck(_)) {
                pair.act(seat, |peer| peer.choose_deck(deck.clone(), seat)).unwrap();
            }
        }
        pair.act(loser, |peer| peer.concede_game());
    }
    pair
}
