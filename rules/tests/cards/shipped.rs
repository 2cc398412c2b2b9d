//! What the shipped cards and starter decks promise.

use sealbound_assets::DECKS;
use sealbound_rules::Format;
use sealbound_rules::decklist::DeckList;

use crate::SHIPPED;

#[test]
fn starter_decks_are_legal() {
    for (name, text) in DECKS.files() {
        let list = DeckList::read(text, &SHIPPED);
        assert_eq!(list.mistakes(), [], "{name}");
        assert_eq!(list.deck().problems(&SHIPPED, Format::STANDARD), [], "{name}");
    }
}
