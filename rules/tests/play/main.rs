//! The rules in play: scenarios, their format, the bots, pools, and checked games.

mod bots;
mod coach;
mod expert;
mod first_player;
mod pools;
mod random_games;
mod scenario_format;
mod scenarios;
mod slow_cards;

use std::sync::{Arc, LazyLock};

use sealbound_rules::CardSet;
use sealbound_rules::scenario::{Scenario, ScenarioError};

fn parse(text: &str) -> Result<Scenario, ScenarioError> {
    static CARDS: LazyLock<Arc<CardSet>> = LazyLock::new(shipped_cards);
    Scenario::parse(text, &CARDS)
}

fn shipped_cards() -> Arc<CardSet> {
    Arc::new(CardSet::load(sealbound_assets::CARDS.files()).expect("the shipped cards are valid"))
}
