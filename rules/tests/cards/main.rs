//! The card language, the shipped cards, their text, and deck lists.

mod shipped;

use std::sync::LazyLock;

use sealbound_assets::CARDS;
use sealbound_rules::CardSet;

static SHIPPED: LazyLock<CardSet> =
    LazyLock::new(|| CardSet::load(CARDS.files()).unwrap_or_else(|errors| panic!("{errors}")));
