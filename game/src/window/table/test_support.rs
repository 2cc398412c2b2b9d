//! What the table's tests share.

use std::sync::Arc;

use sealbound_rules::scenario::Scenario;
use sealbound_rules::simulation::random_deck;
use sealbound_rules::{
    CardSet, Dealer, Deck, Format, Game, Hash, PerSeat, PrivateCards, RulesVersion, Seat,
    SeededRng, View,
};

use super::animator::Animator;
use super::controls::MatchContext;

/// The start of a scenario with two bluffs, a seal against attacks and one against cards.
pub(super) const FACE_DOWN_CARDS: &str = r#"version 2
cards own
card wolf minion 3/2 cost 3
card bolt spell cost 2 {"when": "played", "target": {}, "effects": [{"do": {"damage": 3}, "to": "target"}]}
card snare seal {"when": "attacks", "on": {"side": "enemy"}, "effects": [{"do": "counter"}]}
card hush seal {"when": "card_played", "on": {"side": "enemy", "zone": "cards"}, "effects": [{"do": "counter"}]}
both deck: 5 wolf
"#;

pub(super) fn shipped_cards() -> Arc<CardSet> {
    Arc::new(CardSet::load(sealbound_assets::CARDS.files()).unwrap())
}

/// The board of a scenario, and an animator for the host's view of it.
pub(super) fn board(scenario: &str) -> (Dealer, Animator) {
    let dealer = Scenario::parse(scenario, &shipped_cards()).unwrap().dealer();
    let animator = Animator::new(dealer.view(Seat::Host));
    (dealer, animator)
}

/// A match of random decks, and an animator that has the events of the deal queued. One seed in
/// five plays under the first rules, as a resumed match may.
pub(super) fn random_match(cards: &Arc<CardSet>, seed: u64) -> (Dealer, Animator, SeededRng) {
    let (format, seat) = (Format::STANDARD, Seat::BOTH[seed as usize % 2]);
    let mut rng = SeededRng::new(Hash::derive("table test", &[&seed.to_le_bytes()]));
    let decks = PerSeat::from_fn(|_| random_deck(cards, format, &mut rng));
    let decks = PerSeat(decks.0.each_ref());
    let rules = if seed.is_multiple_of(5) { RulesVersion::V1 } else { RulesVersion::LATEST };
    let start =
        Game::with_rules(rules, cards.clone(), format, PerSeat(decks.0.map(Deck::class))).unwrap();
    let mut animator = Animator::new(View::new(&start, seat, &PrivateCards::new(decks[seat])));
    let mut events = Vec::new();
    let dealer =
        Dealer::with_rules(rules, cards.clone(), format, decks, rng.seed(), Some(&mut events))
            .unwrap();
    animator.queue(events);
    (dealer, animator, rng)
}

pub(super) fn match_context<'a>(dealer: &'a Dealer, animator: &'a Animator) -> MatchContext<'a> {
    MatchContext {
        view: dealer.view(animator.layout.me),
        animator,
        confirm_end_turn: false,
        is_online: false,
        can_mark: true,
        shows_details: true,
    }
}
