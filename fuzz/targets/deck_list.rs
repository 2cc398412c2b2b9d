//! Deck lists and deck codes.
#![no_main]

use sealbound_fuzz::CARDS;
use sealbound_rules::Format;
use sealbound_rules::decklist::DeckList;

libfuzzer_sys::fuzz_target!(|text: &str| {
    DeckList::read(text, &CARDS).deck().problems(&CARDS, Format::STANDARD);
});
