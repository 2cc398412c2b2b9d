//! What the table's tests share.

use std::sync::Arc;

use sealbound_rules::CardSet;

pub(super) fn shipped_cards() -> Arc<CardSet> {
    Arc::new(CardSet::load(sealbound_assets::CARDS.files()).unwrap())
}
