//! Card files: a set that loads has text for every card, and loads again from its canonical form.
#![no_main]

use sealbound_rules::{CardSet, Language};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(cards) = CardSet::load([("fuzz.json", text)]) else { return };
    assert_eq!(CardSet::load([("again", cards.canonical())]).unwrap().digest(), cards.digest());
    for (card, _) in cards.iter() {
        Language::ALL.into_iter().for_each(|language| drop(cards.text(card, language)));
    }
});
